"""A crosstable in codes such as +12W, as a notebook writes it and as a question shows it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from elotutor.language import InputError, _, in_round, points, show
from elotutor.language.inputs import whole
from elotutor.rules.games import ALL_PLAY_ALL, DRAW, LOSS, WIN, Kind, System, all_play_all
from elotutor.rules.ranking import left_early
from elotutor.rules.tiebreak_cards import Card, Entrant, Round, TiebreakRules, cards_of, is_finished
from elotutor.rules.tournament import Pairing, Player
from elotutor.sheet import Table
from elotutor.subjects.common import round_cells
from elotutor.subjects.common.rule_names import tiebreak_rules
from elotutor.subjects.common.tournament import Tournament, agree, place_of

Coded = Tournament | Mapping[str, str] | Sequence[str]
NO_GAME = "–"
_SIGNS = {WIN: "+", DRAW: "=", LOSS: "−"}
_BYES = {WIN: "FPB", DRAW: "HPB", LOSS: NO_GAME}
_MOST_PLAYERS, _MOST_ROUNDS, _MOST_SHOWN = 100, 30, 16


def code_of(opponent: int | None, kind: Kind, score: Decimal, colour: str = "-") -> str:
    """
    >>> code_of(12, Kind.PLAYED, DRAW, "w"), code_of(3, Kind.FORFEIT, WIN)
    ('=12W', '+F3')
    """
    if opponent is None:
        return "PAB" if kind is Kind.PAIRING_BYE else _BYES[score]
    if kind is Kind.FORFEIT:
        return f"{_SIGNS[score]}F{opponent}"
    return f"{_SIGNS[score]}{opponent}" + colour.upper() * (colour in ("w", "b"))


def _code_shown(one: Round) -> str:
    """With the reader's own letter for the colour, as in the questions on pairing."""
    code = code_of(one.opponent and one.opponent.number, one.kind, one.score)
    if one.opponent is None or one.kind is Kind.FORFEIT:
        return code
    return {"w": _("{game}W", game=code), "b": _("{game}B", game=code)}.get(one.colour, code)


def codes_in(card: Card) -> list[str]:
    return [*map(_code_shown, card.rounds)]


# Reading.


def _cells(row: object) -> list[str]:
    """Papi leaves a space after the sign, as in “+ 12B”."""
    if not isinstance(row, str):
        raise InputError(_("Write a player's rounds as one text, such as “+4W =2B -F3 HPB”."))
    joined = re.sub(r"(?i)([-−–+=<>]) (?=\d+[wbn](?:[\s,;]|$))", r"\1", row)
    cells = [cell for cell in re.split(r"[\s;|]+|,(?!5\b)", joined) if cell]
    whole(len(cells), _("Rounds"), 1, _MOST_ROUNDS)
    return cells


def _round(cell: str, letters: Mapping[str, str]) -> round_cells.Round:
    if re.fullmatch(r"[-−–+=][1-9]\d*", cell):  # A game whose colour is not given.
        return _round(f"{cell}w", letters)._replace(colour="-")
    found = round_cells.as_round(cell)
    _opponent, kind, score, _facts = found.pairing if found else Pairing(None, Kind.PENDING, LOSS)
    if kind is Kind.PENDING or (kind is Kind.PAIRING_BYE and score != WIN):
        message = _(
            "“{text}” is no result that a question can use. Write a game as +4W, =2B or -7W, a "
            "forfeit as +F3 or -F3, and a bye as PAB, HPB or ZPB.",
            text=cell[:40],
        )
        raise InputError(message)
    return round_cells.coloured_round(cell, letters)


def _players(rows: Sequence[tuple[str, object]]) -> Iterator[Player]:
    cells = [_cells(row) for _name, row in rows]
    letters = round_cells.colour_letters([cell for row in cells for cell in row])
    for number, ((name, _row), own) in enumerate(zip(rows, cells, strict=True), 1):
        rounds = [_round(cell, letters) for cell in own]
        colours = "".join(one.colour for one in rounds)
        yield Player(number, name, None, tuple(one.pairing for one in rounds), colours=colours)


def _refuse_disagreement(player: Player, players: Sequence[Player]) -> None:
    for place, one in enumerate(player.pairings):
        if one.opponent is None:
            continue
        colour = player.colours[place]
        if one.opponent != player.number and one.opponent <= len(players):
            other = players[one.opponent - 1]
            theirs, same_colour = other.pairings[place], other.colours[place] == colour != "-"
            if theirs.opponent == player.number and agree(one, theirs) and not same_colour:
                continue
        message = _(
            "No. {number} has {code}, but no other row tells of the same game.",
            number=player.number,
            code=code_of(one.opponent, one.kind, one.score, colour),
        )
        raise InputError(in_round(place + 1, message))


def _system(players: Sequence[Player]) -> System:
    """A round robin if all have met equally often, and no round without a game gave points."""
    rounds = [(player.number, one) for player in players for one in player.pairings]
    met = Counter((number, one.opponent) for number, one in rounds if one.opponent)
    all_met = len(met) == len(players) * (len(players) - 1) and len({*met.values()}) == 1
    if not all_met or any(one.score for _number, one in rounds if not one.opponent):
        return System.SWISS
    return all_play_all(max(met.values()))


def _from_codes(rows: Mapping[str, str] | Sequence[str]) -> Tournament:
    if isinstance(rows, str) or not isinstance(rows, Mapping | Sequence):
        example = '{"Ana": "+2W", "Eva": "-1B"}'
        raise InputError(_("Give a row of codes for each player: {example}.", example=example))
    whole(len(rows), _("Players"), 2, _MOST_PLAYERS)
    named = rows.items() if isinstance(rows, Mapping) else (("", row) for row in rows)
    players = tuple(_players([(str(name), row) for name, row in named]))
    rounds = len(players[0].pairings)
    for player in players:
        if len(player.pairings) != rounds:
            message = _(
                "The rows of No. 1 and No. {number} differ in length. Give every round, with a "
                "dash for an absence, and leave out the total.",
                number=player.number,
            )
            raise InputError(message)
    for player in players:
        _refuse_disagreement(player, players)
    return Tournament(players, _system(players), rounds=rounds)


def cards_in(crosstable: Coded, rules: str | None) -> list[Card]:
    """Only an event that a candidate can work out from its codes alone."""
    event = crosstable if isinstance(crosstable, Tournament) else _from_codes(crosstable)
    is_individual = event.system in (System.SWISS, System.UNKNOWN, *ALL_PLAY_ALL)
    is_plain = event.scoring.is_usual and not (event.scoring.penalties or event.play_off_after)
    is_whole = event.in_order and is_finished(event) and not event.single_card
    if not (is_individual and is_plain and is_whole):
        message = _(
            "A coded crosstable needs a whole, finished Swiss or round robin, round by round, "
            "with the usual points and no penalty or play-off."
        )
        raise InputError(message)
    if left := left_early(event):
        message = _(
            "No. {number} left this round robin before playing half of the games, so those games "
            "do not count. Take that player out first.",
            number=left[0].number,
        )
        raise InputError(message)
    return cards_of(event, tiebreak_rules(rules, event.start), None)


def card_of(cards: Sequence[Card], player: int | str) -> Card:
    return cards[place_of(player, [card.own for card in cards])]


def lone_card(row: str, rules: TiebreakRules) -> Card:
    """One row of a Swiss. It tells nothing of the opponents but their numbers."""
    (player,) = _players([("", row)])
    rounds = [
        Round(Entrant(number, "", None, LOSS, LOSS) if number else None, kind, score, colour)
        for (number, kind, score, _facts), colour in zip(
            player.pairings, player.colours, strict=True
        )
    ]
    total = sum((one.score for one in rounds), LOSS)
    return Card(Entrant(0, "", None, total, total), rounds, rules)


# Showing.


def _legend(rows: Sequence[Sequence[str]]) -> str:
    """It explains only the codes that the table has."""
    kinds = {re.sub(r"[+−]F\d+", "F", code) for row in rows for code in row}
    words = {
        "F": _("F: forfeit."),
        "PAB": _("PAB: pairing bye, 1 point."),
        "FPB": _("FPB: full-point bye."),
        "HPB": _("HPB: requested bye, ½ point."),
        NO_GAME: _("A dash: no game and no point."),
    }
    game = _("+ win, = draw, − loss; then the opponent's number; W is White and B is Black.")
    return " ".join([game, *(text for kind, text in words.items() if kind in kinds)])


def _round_numbers(card: Card) -> list[str]:
    return [*map(show, range(1, len(card.rounds) + 1))]


def row_table(card: Card) -> Table:
    codes = codes_in(card)
    headings = [_("Round"), *_round_numbers(card)]
    return Table(headings, [[_("Result"), *codes]], _legend([codes]), words=(0,))


def _shown(cards: Sequence[Card], card: Card) -> Sequence[Card]:
    """Of a large event, only the rows of this card's player and opponents."""
    met = {card.own, *(one.opponent for one in card.rounds)}
    return [other for other in cards if other.own in met or len(cards) <= _MOST_SHOWN]


def _table(cards: Sequence[Card]) -> Table:
    codes = [*map(codes_in, cards)]
    rows = [
        [f"{one.own.number}\xa0{one.own.name}".rstrip(), *own, points(one.own.points)]
        for one, own in zip(cards, codes, strict=True)
    ]
    headings = [_("Player"), *_round_numbers(cards[0]), _("Points")]
    return Table(headings, rows, _legend(codes), words=(0,))


def table_for(card: Card) -> Table:
    return _table(_shown([*card.others.values()], card))


def coded_crosstable(crosstable: Coded, *, player: int | str | None = None) -> Table:
    """An event's crosstable, in codes. The `player`'s row and the opponents' points are lit.

    >>> coded_crosstable({"Ana": "2w1", "Eva": "1b0"}).rows[1][1:]
    ['−1B', '0']
    """
    cards = cards_in(crosstable, None)
    if player is None:
        return _table(cards)
    card = card_of(cards, player)
    places = {one.own: place for place, one in enumerate(_shown(cards, card))}
    total = len(card.rounds) + 1
    lit = {(places[card.own], column) for column in range(total)}
    lit |= {(places[one.opponent], total) for one in card.rounds if one.opponent}
    return replace(table_for(card), lit=frozenset(lit))
