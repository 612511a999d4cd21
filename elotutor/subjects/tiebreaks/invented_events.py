"""Small invented events, as the rows of a coded crosstable."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elotutor.rules.games import DRAW, LOSS, WIN, Kind
from elotutor.subjects.tiebreaks.coded import code_of
from elotutor.tutor import Dice

_FOR_THE_FAVOURITE = (WIN, WIN, WIN, DRAW, DRAW, LOSS)


@dataclass(eq=False)
class _Row:
    number: int
    codes: list[str] = field(default_factory=list)
    met: set[int] = field(default_factory=set)
    points: Decimal = LOSS
    whites: int = 0  # Less the games with Black.
    had_free_point: bool = False

    def enter(self, opponent: int | None, kind: Kind, score: Decimal, colour: str = "-") -> None:
        self.codes.append(code_of(opponent, kind, score, colour))
        self.points += score
        self.had_free_point |= kind is not Kind.PLAYED and score == WIN


def _play(dice: Dice, one: _Row, other: _Row, kind: Kind = Kind.PLAYED) -> None:
    """The lower number is the favourite, and White goes to whoever has had it less."""
    white, black = sorted(dice.shuffled([one, other]), key=lambda row: row.whites)
    score = dice.one_of(_FOR_THE_FAVOURITE if kind is Kind.PLAYED else (WIN, LOSS))
    score = score if white.number < black.number else WIN - score
    white.enter(black.number, kind, score, "w")
    black.enter(white.number, kind, WIN - score, "b")
    white.met.add(black.number)
    black.met.add(white.number)
    if kind is Kind.PLAYED:
        white.whites += 1
        black.whites -= 1


def _paired(waiting: Sequence[_Row]) -> list[tuple[_Row, _Row]] | None:
    """From the top down, each with the nearest player not yet met. This is no FIDE pairing."""
    if not waiting:
        return []
    first, *others = waiting
    for other in (row for row in others if row.number not in first.met):
        rest = _paired([row for row in others if row is not other])
        if rest is not None:
            return [(first, other), *rest]
    return None


def swiss_rows(dice: Dice, players: int, rounds: int) -> list[str] | None:
    """One player withdraws, one asks for a half-point bye, and one game is forfeited."""
    rows = [_Row(number) for number in range(1, players + 1)]
    leaver, rester, *_others = dice.shuffled(rows)
    last_played, rest_round = dice.between(2, rounds - 1), dice.between(1, rounds - 1)
    forfeit_round = dice.between(1, rounds)
    for number in range(1, rounds + 1):
        if number > last_played:
            leaver.enter(None, Kind.ZERO_BYE, LOSS)
        if number == rest_round:
            rester.enter(None, Kind.HALF_BYE, DRAW)
        present = dice.shuffled([row for row in rows if len(row.codes) < number])
        present.sort(key=lambda row: -row.points)
        if len(present) % 2:
            odd = next(row for row in reversed(present) if not row.had_free_point)
            odd.enter(None, Kind.PAIRING_BYE, WIN)
            present.remove(odd)
        if (pairs := _paired(present)) is None:
            return None
        forfeited = dice.one_of(pairs) if number == forfeit_round else None
        for pair in pairs:
            _play(dice, *pair, Kind.FORFEIT if pair == forfeited else Kind.PLAYED)
    return [" ".join(row.codes) for row in rows]


def round_robin_rows(dice: Dice, players: int) -> list[str]:
    """All but one move round a circle. With an odd field, that one's seat is the rest."""
    rows = [_Row(number) for number in range(1, players + 1)]
    circle = rows if players % 2 else rows[:-1]
    for turn in range(len(circle)):
        first, *others = circle[turn:] + circle[:turn]
        if players % 2:
            first.enter(None, Kind.ZERO_BYE, LOSS)
        else:
            _play(dice, first, rows[-1])
        for place in range(len(others) // 2):
            _play(dice, others[place], others[-1 - place])
    return [" ".join(row.codes) for row in rows]


def one_row(dice: Dice, rounds: int, unplayed: Sequence[tuple[Kind, Decimal]]) -> str:
    """In a large Swiss. The `unplayed` rounds keep their order, and none of them is the last."""
    places = sorted(dice.shuffled(range(rounds - 1))[: len(unplayed)])
    odd = dict(zip(places, unplayed, strict=True))
    opponents, colours = dice.shuffled(range(1, 41)), dice.shuffled("wb")
    codes = []
    for place in range(rounds):
        kind, score = odd.get(place) or (Kind.PLAYED, dice.one_of(_FOR_THE_FAVOURITE))
        opponent = opponents[place] if kind in (Kind.PLAYED, Kind.FORFEIT) else None
        codes.append(code_of(opponent, kind, score, colours[0]))
        if kind is Kind.PLAYED:
            colours.reverse()
    return " ".join(codes)
