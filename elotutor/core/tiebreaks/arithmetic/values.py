"""The tie-breaks that each player has alone (C.07, 7 to 10 and 14).

Each takes a share from every round, or None from one that does not count. Some shares may be cut,
and the rest are added up or averaged.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any

from elotutor.core.games import LOSS, WIN
from elotutor.core.performance.arithmetic import average_of, perfect_performance, perform
from elotutor.core.tiebreaks.arithmetic.cards import Card, is_voluntary

Value = int | Decimal | Fraction | None
Shares = Sequence[Any]


def wins(card: Card) -> Shares:
    return [int(one.score == WIN) for one in card.rounds]


def games_won(card: Card) -> Shares:
    return [int(r.score == WIN) if card.is_game_for_counts(r) else None for r in card.rounds]


def games_with_black(card: Card) -> Shares:
    return [int(r.colour == "b") if card.is_game_for_counts(r) else None for r in card.rounds]


def wins_with_black(card: Card) -> Shares:
    both = zip(games_with_black(card), wins(card), strict=True)
    return [black and won for black, won in both]


def running_scores(card: Card) -> Shares:
    return [*accumulate(one.score for one in card.rounds)]


def rounds_elected(card: Card) -> Shares:
    return [int(card.is_game_for_counts(one) or not is_voluntary(one)) for one in card.rounds]


def opponents_scores(card: Card) -> Shares:
    """A round robin has no dummy, so its free round counts for nothing."""
    if card.all_play_all:
        return [one.opponent.adjusted if one.opponent else None for one in card.rounds]
    return [
        one.opponent.adjusted if one.opponent and card.is_game(one) else card.dummy(one)
        for one in card.rounds
    ]


def opponents_buchholz(card: Card) -> Shares:
    return [
        BUCHHOLZ.value(card.others[r.opponent.number]) if r.opponent and card.is_game(r) else None
        for r in card.rounds
    ]


def products(card: Card) -> Shares:
    pairs = zip(opponents_scores(card), card.rounds, strict=True)
    return [None if theirs is None else theirs * one.score for theirs, one in pairs]


def points_against_top_half(card: Card) -> Shares:
    def has_half(other: Card) -> bool:
        return 2 * other.own.points >= sum(map(other.is_game, other.rounds))

    return [
        one.score if one.opponent and has_half(card.others[one.opponent.number]) else None
        for one in card.rounds
    ]


def opponents_ratings(card: Card) -> Shares:
    return [
        one.opponent.rating if one.opponent and card.is_game_for_ratings(one) else None
        for one in card.rounds
    ]


def score_in_games(card: Card) -> Decimal:
    return sum([one.score for one in card.rounds if card.is_game_for_ratings(one)], LOSS)


def lowest_share(_card: Card, shares: Shares, left: Sequence[int]) -> int:
    return min(left, key=shares.__getitem__)


def first_round(_card: Card, _shares: Shares, left: Sequence[int]) -> int:
    return left[0]


def lowest_or_voluntary(card: Card, shares: Shares, left: Sequence[int]) -> int:
    """The lowest share of a VUR is cut before any other (16.5)."""
    return lowest_share(card, shares, _voluntary(card, left) or left)


def weakest_or_voluntary(card: Card, shares: Shares, left: Sequence[int]) -> int:
    """The higher of two: the lowest-scoring opponent's product, and the lowest of a VUR (16.5)."""
    scores = opponents_scores(card)
    weakest = min(left, key=lambda place: (scores[place], shares[place]))
    unplayed = _voluntary(card, left) or [weakest]
    voluntary = min(unplayed, key=lambda place: (shares[place], scores[place]))
    return max(voluntary, weakest, key=shares.__getitem__)


def _voluntary(card: Card, places: Sequence[int]) -> list[int]:
    return [] if card.all_play_all else [n for n in places if is_voluntary(card.rounds[n])]


def added(total: Any, _count: int, _card: Card) -> Any:
    return total


def mean(total: Decimal, count: int, _card: Card) -> Value:
    return Fraction(total) / count if count else None


def average_rating(total: int, count: int, _card: Card) -> Value:
    return average_of(total, count) if count else None


def by_the_table(total: int, count: int, card: Card) -> Value:
    return perform(score_in_games(card), count, average_of(total, count)).rating if count else None


def perfect(_total: int, count: int, card: Card) -> Value:
    ratings = [rating for rating in opponents_ratings(card) if rating]
    return perfect_performance(ratings, score_in_games(card)) if count else None


@dataclass(frozen=True)
class Tiebreak:
    base: str
    article: str
    shares: Callable[[Card], Shares]
    finish: Callable[[Any, int, Card], Value] = added  # From the total and count of those kept.
    lowest: Callable[[Card, Shares, Sequence[int]], int] = lowest_share
    low_cuts: int = 0
    high_cuts: int = 0

    @property
    def code(self) -> str:
        modifier = f"-{'M' if self.high_cuts else 'C'}{self.low_cuts}"
        return self.base + modifier * bool(self.low_cuts)

    def cut(self, card: Card, shares: Shares) -> list[int]:
        """The places of the shares that are cut: the lowest first, and then the highest (14)."""
        left = [place for place, share in enumerate(shares) if share is not None]
        gone = []
        for turn in range(min(self.low_cuts + self.high_cuts, len(left))):
            low = turn < self.low_cuts
            gone.append(
                self.lowest(card, shares, left) if low else max(left, key=shares.__getitem__)
            )
            left.remove(gone[-1])
        return gone

    def value(self, card: Card) -> Value:
        shares = self.shares(card)
        gone = self.cut(card, shares) if self.low_cuts else ()
        kept = [share for n, share in enumerate(shares) if share is not None and n not in gone]
        return self.finish(sum(kept), len(kept), card)


PROGRESSIVE = Tiebreak("PS", "7.5", running_scores, lowest=first_round)
BUCHHOLZ = Tiebreak("BH", "8.1", opponents_scores, lowest=lowest_or_voluntary)
SONNEBORN_BERGER = Tiebreak("SB", "9.1", products, lowest=weakest_or_voluntary)
AVERAGE_RATING = Tiebreak("ARO", "10.1", opponents_ratings, average_rating)
TIEBREAKS = {
    one.code: one
    for one in (
        Tiebreak("WIN", "7.1", wins),
        Tiebreak("WON", "7.2", games_won),
        Tiebreak("BPG", "7.3", games_with_black),
        Tiebreak("BWG", "7.4", wins_with_black),
        *(replace(PROGRESSIVE, low_cuts=n) for n in (0, 1)),
        Tiebreak("REP", "7.6", rounds_elected),
        *(replace(BUCHHOLZ, low_cuts=n) for n in (0, 1, 2)),
        *(replace(BUCHHOLZ, low_cuts=n, high_cuts=n) for n in (1, 2)),
        Tiebreak("AOB", "8.2", opponents_buchholz, mean),
        *(replace(SONNEBORN_BERGER, low_cuts=n) for n in (0, 1, 2)),
        Tiebreak("KS", "9.2", points_against_top_half),
        *(replace(AVERAGE_RATING, low_cuts=n) for n in (0, 1)),
        Tiebreak("TPR", "10.2", opponents_ratings, by_the_table),
        Tiebreak("PTP", "10.3", opponents_ratings, perfect),
    )
}
