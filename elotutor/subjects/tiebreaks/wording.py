"""The tie-breaks' names and rules in words, and how their figures are written."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from elotutor.language import Phrase, _, phrase, points, show
from elotutor.rules.exact import CENTS, decimal
from elotutor.rules.ranking import (
    PLAY_OFF,
)
from elotutor.rules.scoring import Scoring
from elotutor.rules.tiebreak_cards import Entrant, Round, TiebreakRules
from elotutor.subjects.common.games import Game
from elotutor.subjects.common.wording import result_text

_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    "DE": (phrase("Direct encounter"), phrase("The points from games among the tied players.")),
    "WIN": (phrase("Wins"), phrase("Rounds that gave a full point, played or not.")),
    "WON": (phrase("Games won"), phrase("Games won on the board.")),
    "BPG": (phrase("Games with Black"), phrase("Games played with Black.")),
    "BWG": (phrase("Wins with Black"), phrase("Games won on the board with Black.")),
    "PS": (phrase("Progressive score"), phrase("The running score after each round, added up.")),
    "REP": (
        phrase("Rounds elected to play"),
        phrase("All rounds but half-point byes, zero-point byes and forfeit losses."),
    ),
    "STD": (
        phrase("Standard points"),
        phrase("1 for each round with more points than the opponent, and ½ for as many."),
    ),
    "TPN": (phrase("Pairing number"), phrase("The player's number. The lower one goes first.")),
    "BH": (phrase("Buchholz"), phrase("The opponents' scores, added up.")),
    "AOB": (
        phrase("Opponents' mean Buchholz"),
        phrase("The average Buchholz of the opponents played."),
    ),
    "FB": (
        phrase("Fore Buchholz"),
        phrase("Buchholz, with the games of the last round taken as drawn."),
    ),
    "SB": (
        phrase("Sonneborn-Berger"),
        phrase("Each opponent's score times the points taken from them, added up."),
    ),
    "KS": (phrase("Koya"), phrase("The points against those who made at least 50%.")),
    "ARO": (
        phrase("Opponents' average"),
        phrase("The average rating of the opponents played. A half is rounded up."),
    ),
    "TPR": (
        phrase("Performance"),
        phrase("The opponents' average plus dp, from the games played."),
    ),
    "PTP": (
        phrase("Perfect performance"),
        phrase("The lowest rating whose expected score reaches the score made."),
    ),
    "APRO": (
        phrase("Opponents' mean performance"),
        phrase("The average performance of the opponents played. A half is rounded up."),
    ),
    "APPO": (
        phrase("Opponents' mean perfect performance"),
        phrase("The average perfect performance of the opponents played. A half is rounded up."),
    ),
    "RTNG": (phrase("Rating"), phrase("The player's own rating. The higher one goes first.")),
}


def tiebreak_name(code: str) -> str:
    if code == PLAY_OFF:
        return _("Play-off")
    base, _dash, modifier = code.partition("-")
    name = _WORDS[base][0]
    if modifier == "R":
        return _("{name}, reversed", name=name)
    if modifier == "F":
        return _("Opponents' mean Fore Buchholz")
    if modifier.startswith("M"):
        return _("{name} Median-{n}", name=name, n=modifier[1])
    return _("{name} Cut-{n}", name=name, n=modifier[1]) if modifier else str(name)


def tiebreak_rule(code: str) -> str:
    if code == PLAY_OFF:
        return _("A play-off orders the tied players, and adds no points.")
    if code.endswith("-R"):
        return _("In this event, the usual order is reversed.")
    return str(_WORDS[code.partition("-")[0]][1])


def scoring_text(scoring: Scoring) -> str:
    return _(
        "Win {win}, draw {draw}, loss {loss}, pairing bye {bye}",
        win=points(scoring.win),
        draw=points(scoring.draw),
        loss=points(scoring.loss),
        bye=points(scoring.pairing_bye),
    )


def edition_text(rules: TiebreakRules) -> str:
    return f"{rules.name}: {rules.source}"


def figure_text(code: str, value: Any) -> str:
    """Scores are written with halves, and Sonneborn-Berger with two decimals."""
    if value is not None and code.startswith("SB"):
        return show(value + CENTS)
    if isinstance(value, Fraction) and value.denominator <= 2:
        value = decimal(value)
    return points(value) if isinstance(value, Decimal) and 2 * value % 1 == 0 else show(value)


def player_text(player: Entrant | None) -> str:
    return "–" if player is None else player.name or _("No. {number}", number=player.number)


def outcome_text(one: Round) -> str:
    return result_text(Game(None, None)._ending(one.kind, one.score))
