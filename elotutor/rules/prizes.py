"""Equal shares, the Hort system and prizes by tie-break (Arbiters' Manual 2025, pages 303-304).

The three differ in one figure: the part of each place's prize that goes into the pool.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby, takewhile
from math import floor

from elotutor.rules.exact import CENTS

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


def players_paid(prizes: Sequence[Decimal], pool: Fraction, minimum: Decimal) -> int:
    """The last of the tied players drop out until a share reaches the minimum.

    Nobody whose own place has a prize drops out (Livre de l'arbitre 2025, pages 157-159).

    >>> players_paid([Decimal(120), *[CENTS] * 4], Fraction(60), minimum=Decimal(20))
    3
    """
    if not minimum:
        return len(prizes)
    with_a_prize = max((place for place, prize in enumerate(prizes, 1) if prize), default=1)
    return max(with_a_prize, min(len(prizes), pool // Fraction(minimum)))


def share_of(pool: Fraction, players: int) -> Fraction:
    return pool / players


def _in_cents(prize: Decimal, share: Fraction, pooled: Fraction) -> Fraction:
    """What a player keeps of the own prize, plus the share."""
    return 100 * (Fraction(prize) * (1 - pooled) + share)


def cents_left(prizes: Sequence[Decimal], share: Fraction, pooled: Fraction) -> int:
    """The Manual does not say how to round. Each amount is rounded down, which leaves these."""
    exact = [_in_cents(prize, share, pooled) for prize in prizes]
    return floor(sum(exact)) - sum(map(floor, exact))


def amount_of(prize: Decimal, share: Fraction, pooled: Fraction, *, extra_cent: bool) -> Decimal:
    return Decimal(floor(_in_cents(prize, share, pooled)) + extra_cent).scaleb(-2)


def shared(prizes: Sequence[Decimal], pooled: Fraction, minimum: Decimal = CENTS) -> list[Decimal]:
    """The cents left over go one each in tie-break order.

    >>> shared([Decimal(100), Decimal(0), Decimal(0)], POOLED["equal"])
    [Decimal('33.34'), Decimal('33.33'), Decimal('33.33')]
    """
    pool = pool_of(sum(prizes, CENTS), pooled)
    own = prizes[: players_paid(prizes, pool, minimum)]
    share = share_of(pool, len(own))
    left = cents_left(own, share, pooled)
    paid = [amount_of(one, share, pooled, extra_cent=n < left) for n, one in enumerate(own)]
    return paid + [CENTS] * (len(prizes) - len(own))


@dataclass(frozen=True)
class MainList:
    """The main prizes, and the points of the players in the order of the standings."""

    prizes: Sequence[Decimal]
    points: Sequence[Decimal]
    system: str
    places: int  # Those that may share.
    minimum: Decimal = CENTS

    @property
    def runs(self) -> list[range]:
        """The ties, and the players alone, who cover a prize."""
        runs = tied_places(self.points, self.places)
        return [*takewhile(lambda run: run[0] < len(self.prizes), runs)]

    @property
    def amounts(self) -> list[Decimal]:
        paid = []
        for run in self.runs:
            paid += shared(prizes_of(run, self.prizes), POOLED[self.system], self.minimum)
        return paid + [CENTS] * (len(self.points) - len(paid))

    def amounts_without(self, gone: Container[int]) -> list[Decimal]:
        """Those who have left the list put nothing in a pool, and those below them move up."""
        points = [score for place, score in enumerate(self.points) if place not in gone]
        paid = iter(MainList(self.prizes, points, self.system, self.places, self.minimum).amounts)
        return [CENTS if place in gone else next(paid) for place in range(len(self.points))]
