"""Ranking: each tie-break in turn parts every group that is still tied (C.07, 4 and 6)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from elotutor.core.tiebreaks.arithmetic.cards import Card
from elotutor.core.tiebreaks.arithmetic.values import Value

Group = Sequence[Card]
DIRECT_ENCOUNTER = "DE"


def parted(group: Group, values: Mapping[Card, Value]) -> list[Group]:
    """The higher value first. One that cannot be worked out comes last."""
    alike: dict[Value, list[Card]] = defaultdict(list)
    for card in group:
        alike[values[card]].append(card)
    order = sorted(alike, key=lambda value: (value is not None, value), reverse=True)
    return [alike[value] for value in order]


def places(groups: Sequence[Group]) -> Iterator[tuple[Card, int]]:
    """Players who are still tied share the best of their places."""
    place = 1
    for group in groups:
        yield from ((card, place) for card in group)
        place += len(group)


class Encounters(NamedTuple):
    """One player's games against the others of a tied group."""

    points: Fraction
    missing: int


def scores_among(group: Group) -> Iterator[dict[int, list[Decimal]]]:
    """For each player, the scores against each of the others. A Swiss's forfeits are left out."""
    tied = {card.own.number for card in group}
    for card in group:
        against = defaultdict(list)
        for one in card.rounds:
            if one.opponent and one.opponent.number in tied and card.is_game(one):
                against[one.opponent.number].append(one.score)
        yield against


def encounters(group: Group) -> list[Encounters]:
    """A pair that met twice counts its mean (6.1)."""
    return [
        Encounters(
            sum([Fraction(sum(scores)) / len(scores) for scores in against.values()], Fraction()),
            len(group) - 1 - len(against),
        )
        for against in scores_among(group)
    ]


def alone_on_top(table: Sequence[Encounters]) -> int | None:
    """Which player leads alone however the missing games might end, if any does (6.3)."""
    best = max(range(len(table)), key=lambda place: table[place].points)
    rivals = (one.points + one.missing for place, one in enumerate(table) if place != best)
    return best if all(table[best].points > most for most in rivals) else None


def first_encounter(group: Group) -> list[Group]:
    """If all have met, their games rank them (6.2). If not, only the sure places are given."""
    table = encounters(group)
    if not any(one.missing for one in table):
        return parted(group, {card: one.points for card, one in zip(group, table, strict=True)})
    leaders: list[Group] = []
    rest = list(group)
    while len(rest) > 1 and (leader := alone_on_top(table)) is not None:
        leaders.append([rest.pop(leader)])
        del table[leader]
    return [*leaders, rest]


def by_encounter(group: Group) -> list[Group]:
    """The rule is applied again inside each group that it leaves tied."""
    parts = first_encounter(group) if len(group) > 1 else [group]
    return parts if len(parts) == 1 else [inner for part in parts for inner in by_encounter(part)]


class Stage(NamedTuple):
    """One tie-break of the list: the groups that it found tied, and each player's value."""

    code: str
    tied: Sequence[Group]
    values: Mapping[Card, Value]
    left: Sequence[Group]


def by_values(code: str, tied: Sequence[Group], values: Mapping[Card, Value]) -> Stage:
    left = [part for group in tied for part in (parted(group, values) if group[1:] else [group])]
    return Stage(code, tied, values, left)


def by_encounters(tied: Sequence[Group]) -> Stage:
    """A player's value is the place within the group, or None where it parts nobody."""
    values: dict[Card, Value] = {}
    left: list[Group] = []
    for group in tied:
        parts = by_encounter(group)
        values.update(places(parts) if len(parts) > 1 else dict.fromkeys(group))
        left += parts
    return Stage(DIRECT_ENCOUNTER, tied, values, left)
