"""A small Swiss, and one player's tie-break in a Swiss, as a notebook writes them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from elotutor.language import InputError, _, in_round
from elotutor.language.inputs import Number, as_score, rating_or_none, unknown_option, whole
from elotutor.rules.games import System
from elotutor.rules.tiebreaks import TIEBREAKS
from elotutor.rules.tournament import Pairing, Player
from elotutor.subjects.common.games import as_list
from elotutor.subjects.common.rule_names import tiebreak_rules
from elotutor.subjects.common.tournament import BYES, RESULTS, Tournament
from elotutor.subjects.tiebreaks.questions import Met, card_from
from elotutor.subjects.tiebreaks.result import TiebreakValue

_OUTCOMES = {"1-0": "10", "½-½": "½½", "0-1": "01", "+/-": "+-", "-/+": "-+", "-/-": "--"}
_GAME = re.compile(rf"(.+) ({'|'.join(map(re.escape, _OUTCOMES))}) (.+)")
_BY_SCORES = [code for code in TIEBREAKS if code.startswith(("BH", "SB"))]
_MOST_ROUNDS = 26  # The opponents are named by letters.
_Seat = tuple[str, Pairing, str]  # A name, that player's game, and the colour.


def swiss(ratings: Mapping[str, Number | None], rounds: Sequence[str]) -> Tournament:
    """An event for `standings`. The players are numbered in the order of `ratings`.

    A round is "Ana 1-0 Eva, Hugo ½-½ Dino", with White first. A forfeit is +/-, -/+ or -/-.
    "Gina U" is a pairing bye, and F, H and Z are the full, half and zero byes.
    """
    if not isinstance(ratings, Mapping) or not (rounds := as_list(rounds)):
        example = 'swiss({"Ana": 2200, "Eva": 2000}, ["Ana 1-0 Eva"])'
        raise InputError(_("Give the ratings and then the rounds: {example}.", example=example))
    numbers = {str(name): number for number, name in enumerate(ratings, 1)}
    seats = []
    for number, games in enumerate(rounds, 1):
        try:
            seats += _round(games, numbers)
        except InputError as error:
            raise InputError(in_round(number, error)) from None
    players = []
    for (name, number), rating in zip(numbers.items(), ratings.values(), strict=True):
        pairings = tuple(pairing for who, pairing, _colour in seats if who == name)
        colours = "".join(colour for who, _pairing, colour in seats if who == name)
        players.append(Player(number, name, rating_or_none(rating), pairings, colours=colours))
    return Tournament(tuple(players), System.SWISS, rounds=len(rounds))


def _entries(text: object) -> list[str]:
    plain = re.sub("[–−]", "-", str(text)).replace("1/2", "½")
    return [" ".join(entry.split()) for entry in re.split(r"[,\n]", plain) if entry.strip()]


def _round(games: object, numbers: Mapping[str, int]) -> list[_Seat]:
    seats = [seat for game in _entries(games) for seat in _seats(game, numbers)]
    seated = [name for name, _pairing, _colour in seats]
    for name in seated:
        if name not in numbers:
            raise unknown_option(name, numbers, _("Player"))
    for name in numbers:
        if seated.count(name) != 1:
            raise InputError(_("{name} needs exactly one game or bye.", name=name))
    return seats


def _seats(game: str, numbers: Mapping[str, int]) -> Iterator[_Seat]:
    name, _space, bye = game.rpartition(" ")
    if found := _GAME.fullmatch(game):
        white, outcome, black = found.groups()
        for_white, for_black = (RESULTS[code] for code in _OUTCOMES[outcome])
        yield white, Pairing(numbers.get(black), *for_white), "w"
        yield black, Pairing(numbers.get(white), *for_black), "b"
    elif bye.upper() in BYES:
        yield name, Pairing(None, *BYES[bye.upper()]), "-"
    else:
        raise InputError(_("Write a game as “Ana 1-0 Eva”, and a bye as “Ana H”."))


def tiebreak(
    code: str, games: str, *, missed: Mapping[int, int] | None = None, rules: str | None = None
) -> TiebreakValue:
    """One player's Buchholz or Sonneborn-Berger in a Swiss, with or without a cut.

    `games` is written as for `card`, with each opponent's final score in place of a rating.
    `missed={2: 3}` says that the opponent of round 2 withdrew, and missed the last 3 rounds.

    >>> print(tiebreak("BH", "2 1, 1½ ½, - H").value)
    5.0
    """
    if (name := str(code).strip().upper()) not in _BY_SCORES:
        raise unknown_option(code, _BY_SCORES, _("Tie-break"))
    entries = _entries(games)
    rounds = whole(len(entries), _("Rounds"), 1, _MOST_ROUNDS)
    absences = {whole(one, _("Round"), 1, rounds): n for one, n in dict(missed or {}).items()}
    card = []
    for number, entry in enumerate(entries, 1):
        try:
            absent = whole(absences.get(number, 0), _("Rounds missed"), 0, rounds - number)
            card.append(_met(entry, rounds, absent))
        except InputError as error:
            raise InputError(in_round(number, error)) from None
    return TiebreakValue(card_from(card, tiebreak_rules(rules)), TIEBREAKS[name])


def _met(entry: str, rounds: int, absent: int) -> Met:
    score, _space, outcome = entry.upper().rpartition(" ")
    if outcome in BYES and score in ("", "-") and not absent:
        return outcome, None
    if outcome in RESULTS and score.strip("-"):
        return outcome, as_score(score, rounds - absent), absent
    raise InputError(_("Write the opponent's score and the result, as “3½ 1”, or a bye as “- H”."))
