"""Equal shares, the Hort system and prizes by tie-break (Arbiters' Manual 2025, pages 303-304).

The three differ in one figure: the part of each place's prize that goes into the pool.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from math import floor

from elotutor.core.exact import CENTS

POOLED = {"equal": Fraction(1), "hort": Fraction(1, 2), "tiebreak": Fraction(0)}


def tied_places(points: Sequence[Decimal], sharing: int) -> Iterator[range]:
    """Each run of equal scores, from place 0. A run stops at the last place that may share."""
    for _score, run in groupby(range(min(len(points), sharing)), points.__getitem__):
        first, *others = run
        yield range(first, first + len(others) + 1)


def prizes_of(places: range, prizes: Sequence[Decimal]) -> tuple[Decimal, ...]:
    """A place beyond the last prize has a prize of 0."""
    return tuple(prizes[place] if place < len(prizes) else CENTS for place in places)


def pool_of(fund: Decimal, pooled: Fraction) -> Fraction:
    return Fraction(fund) * pooled


def share_of(pool: Fraction, players: int) -> Fraction:
    return pool / players


def amounts_of(prizes: Sequence[Decimal], share: Fraction, pooled: Fraction) -> list[Decimal]:
    """What each keeps of the own prize, plus the share. The Manual does not say how to round:
    each amount is rounded down, and the cents left over go one each in tie-break order.

    >>> amounts_of([Decimal(100), Decimal(0), Decimal(0)], Fraction(100, 3), POOLED["equal"])
    [Decimal('33.34'), Decimal('33.33'), Decimal('33.33')]
    """
    exact = [100 * (Fraction(prize) * (1 - pooled) + share) for prize in prizes]
    cents = [*map(floor, exact)]
    left = floor(sum(exact)) - sum(cents)
    return [Decimal(own + (place < left)).scaleb(-2) for place, own in enumerate(cents)]


def shared(prizes: Sequence[Decimal], pooled: Fraction) -> list[Decimal]:
    share = share_of(pool_of(sum(prizes, CENTS), pooled), len(prizes))
    return amounts_of(prizes, share, pooled)
