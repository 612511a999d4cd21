"""Three other figures that are called a performance. They are here for comparison only."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from elotutor.calculations.performance import Performance, performance_against
from elotutor.exact import decimal, half_up
from elotutor.tables import expectancy
from elotutor.working import Explained


@dataclass(frozen=True)
class Performances(Explained):
    fide: Performance
    perfect: int
    linear: int
    logistic: int | None  # There is none at 0% or 100%.


def four_performances(ratings: Sequence[int], score: Decimal) -> Performances:
    fide, games = performance_against(ratings, score), len(ratings)
    linear = half_up(fide.mean + 400 * Fraction(2 * score - games) / games)
    logistic = None
    if 0 < score < games:
        # The one inexact figure in elotutor: a logarithm, to 28 digits.
        logistic = half_up(decimal(fide.mean) + 400 * (score / (games - score)).log10())
    return Performances(fide, _perfect(ratings, score), linear, logistic)


def _perfect(ratings: Sequence[int], score: Decimal) -> int:
    """The lowest rating whose uncapped expected score reaches the score (C.07, 10.3)."""
    candidates = range(min(ratings) - 800, max(ratings) + 801)

    def expected(own: int) -> Decimal:
        return sum((expectancy(own - rating) for rating in ratings), Decimal(0))

    return candidates[bisect_left(candidates, score, key=expected)]
