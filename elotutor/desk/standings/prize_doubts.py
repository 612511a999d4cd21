"""What can be said of the prizes while a player's category, or a drawing of lots, is open."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from elotutor.rules.category_prizes import CategoryPrize, leavers
from elotutor.subjects.prizes.category_result import CategoryPrizes

Entry = tuple[str, int]  # A category, and the place of a player who may or may not be in it.
_MOST_CASES, _MOST_TURNS = 64, 6


class Settled(NamedTuple):
    """What holds however the doubts come out."""

    amounts: list[Decimal | None]
    open_prizes: set[int]  # By their turn, from 0.
    deciding: set[Entry]


def settled(result: CategoryPrizes, doubtful: set[Entry]) -> Settled:
    """`result` counts every doubtful player in. Each who then wins is tried both in and out."""
    cases: list[CategoryPrizes] = []
    deciding = set()
    waiting = [(result, doubtful)]
    while waiting and len(cases) < _MOST_CASES:
        case, unsure = waiting.pop()
        turn = _first_doubt(case, unsure)
        if turn is None:
            cases.append(case)
            continue
        prize, place = case.given[turn]
        entry = prize.category, place or 0
        deciding.add(entry)
        waiting += [(_without(case, entry), unsure - {entry}), (case, unsure - {entry})]
    if waiting:
        return _at_the_least(result, doubtful)
    amounts = zip(*(case.amounts for case in cases), strict=True)
    awards = zip(*(case.awards for case in cases), strict=True)
    return Settled(
        amounts=[own[0] if len({*own}) == 1 else None for own in amounts],
        open_prizes={turn for turn, own in enumerate(awards) if len({*own}) > 1},
        deciding=deciding,
    )


def _first_doubt(case: CategoryPrizes, unsure: Container[Entry]) -> int | None:
    winners = ((prize.category, place) for prize, place in case.given)
    return next((turn for turn, entry in enumerate(winners) if entry in unsure), None)


def _without(case: CategoryPrizes, entry: Entry) -> CategoryPrizes:
    prizes = [
        prize._replace(eligible=[one for one in prize.eligible if (prize.category, one) != entry])
        for prize in case.announced
    ]
    return replace(case, announced=prizes)


def _at_the_least(result: CategoryPrizes, doubtful: set[Entry]) -> Settled:
    """With too many cases to try, only what the first doubt cannot reach is taken as known."""
    first = _first_doubt(result, doubtful) or 0
    categories = {category for category, _place in doubtful}
    open_prizes = {
        turn: prize
        for turn, prize in enumerate(result.prizes[first:], first)
        if prize.category in categories or (result.one_each and not prize.is_trophy)
    }
    gone = leavers(result.given[:first], one_each=result.one_each)
    shares, scores = result.main.amounts_without(gone), result.main.points
    reach = min(len(result.main.prizes) + len(result.prizes), len(scores))
    lowest = scores[reach - 1]  # Nobody below this score can move up to a main prize.

    def within_reach(turn: int, prize: CategoryPrize) -> Iterator[int]:
        """Its players, as far as one who is sure to take it if it comes down so far."""
        is_the_one_prize = result.one_each and not prize.is_trophy
        taken_before = turn - first if is_the_one_prize else prize.rank - 1
        for place in prize.eligible:
            yield place
            is_free = not is_the_one_prize or (scores[place] < lowest and place not in gone)
            taken_before -= is_free and (prize.category, place) not in doubtful
            if taken_before < 0:
                return

    may_win = {
        (prize.category, place, prize.is_trophy)
        for turn, prize in open_prizes.items()
        for place in within_reach(turn, prize)
        if prize.amount is None
        or not result.one_each
        or (place not in gone and shares[place] < prize.amount)
    }
    unknown = {place for _category, place, is_trophy in may_win if not is_trophy}
    if unknown and result.one_each:
        highest = scores[min(unknown)]
        unknown |= {place for place, score in enumerate(scores) if lowest <= score <= highest}
    unknown -= gone
    amounts = [None if place in unknown else one for place, one in enumerate(result.amounts)]
    deciding = {(category, place) for category, place, _is_trophy in may_win}
    return Settled(amounts, {*open_prizes}, deciding & doubtful)


def waiting_for_lots(result: CategoryPrizes, ranks: Sequence[int]) -> Iterator[int]:
    """The shared places whose players would get something else in another order."""
    amounts, winners = result.amounts, [place for _prize, place in result.given]
    for rank, run in groupby(range(len(ranks)), ranks.__getitem__):
        level = [*run]
        if len(level) > 1 and any(amounts[place] or place in winners for place in level):
            turns = range(1, min(len(level), _MOST_TURNS))
            orders = [level[::-1], *(level[turn:] + level[:turn] for turn in turns)]
            moves = (dict(zip(level, order, strict=True)) for order in orders)
            if any(_changes_a_prize(result, move) for move in moves):
                yield rank


def _changes_a_prize(result: CategoryPrizes, move: dict[int, int]) -> bool:
    def moved(place: int) -> int:
        return move.get(place, place)

    prizes = [one._replace(eligible=sorted(map(moved, one.eligible))) for one in result.announced]
    other = replace(result, announced=prizes)
    winners = [None if place is None else moved(place) for _prize, place in result.given]
    amounts = other.amounts
    return winners != [place for _prize, place in other.given] or any(
        amounts[moved(place)] != amount for place, amount in enumerate(result.amounts)
    )
