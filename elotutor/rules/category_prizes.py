"""Category prizes, trophies, and one prize a player.

An event's announced rules decide, and no FIDE text gives an order. This one fits the French
federation's exam keys: the largest prize first, and the main list shared again after each.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from elotutor.rules.exact import CENTS
from elotutor.rules.prizes import MainList


class CategoryPrize(NamedTuple):
    category: str
    rank: int  # Among the category's amounts, or among its trophies, from 1.
    amount: Decimal | None  # None is a trophy.
    eligible: Sequence[int]  # Places in the standings, from 0, the best first.

    @property
    def is_trophy(self) -> bool:
        return self.amount is None


Given = Sequence[tuple[CategoryPrize, int | None]]  # Each prize, and the place of who took it.


def in_order(announced: Iterable[CategoryPrize]) -> list[CategoryPrize]:
    """From the largest down, equal ones as announced, and the trophies last."""
    return sorted(announced, key=lambda prize: (prize.is_trophy, -(prize.amount or CENTS)))


def candidates(prize: CategoryPrize, given: Given, *, one_each: bool) -> list[int]:
    """Nobody takes two amounts, or two trophies, of one category. A trophy bars nothing else."""
    barred = {
        place
        for earlier, place in given
        if earlier.is_trophy == prize.is_trophy
        and (earlier.category == prize.category or (one_each and not prize.is_trophy))
    }
    return [place for place in prize.eligible if place not in barred]


def leavers(given: Given, *, one_each: bool) -> set[int]:
    """With one prize a player, whoever takes a category's money leaves the main list for good."""
    takers = {place for prize, place in given if place is not None and not prize.is_trophy}
    return takers if one_each else set()


def winner(
    prize: CategoryPrize, places: Iterable[int], shares: Sequence[Decimal], *, one_each: bool
) -> int | None:
    """The best-placed candidate. With one prize a player, the main share must be smaller."""
    for place in places:
        if not one_each or prize.amount is None or shares[place] < prize.amount:
            return place
    return None


def give_out(main: MainList, prizes: Iterable[CategoryPrize], *, one_each: bool) -> Given:
    given: list[tuple[CategoryPrize, int | None]] = []
    for prize in in_order(prizes):
        shares = main.amounts_without(leavers(given, one_each=one_each))
        places = candidates(prize, given, one_each=one_each)
        given.append((prize, winner(prize, places, shares, one_each=one_each)))
    return given


def received(place: int, share: Decimal, given: Given, *, one_each: bool) -> Decimal:
    won = [prize.amount for prize, taker in given if taker == place and prize.amount is not None]
    return sum(won, CENTS if won and one_each else share)


def amounts_paid(main: MainList, given: Given, *, one_each: bool) -> list[Decimal]:
    shares = main.amounts_without(leavers(given, one_each=one_each))
    return [received(place, share, given, one_each=one_each) for place, share in enumerate(shares)]
