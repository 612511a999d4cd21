"""The performance rating, and the score that a given performance needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from elotutor.exact import half_up, hundredths, percentage, up_to_half_point
from elotutor.inputs import Number, as_average, as_games, as_rating, as_score
from elotutor.tables import dp_for, expectancy, percent_reaching
from elotutor.working import Explained


@dataclass(frozen=True)
class Performance(Explained):
    score: Decimal
    games: int
    mean: Fraction  # The average before it is rounded.
    average: int
    p: Decimal
    dp: int
    rating: int


def performance(score: Number, games: Number, average: Number) -> Performance:
    """Rp = Ra + dp, with the average and p both rounded half up.

    >>> performance(score=7, games=9, average=1500).rating
    1720
    """
    count = as_games(games)
    return perform(as_score(score, count), count, as_average(average))


def perform(
    score: Decimal,
    games: int,
    mean: Fraction,
    *,
    round_p: Callable[[Decimal, int], int] = percentage,
    round_average: Callable[[Fraction], int] = half_up,
    table: Callable[[int], int] = dp_for,
) -> Performance:
    """The sum itself. Exercises swap one of its three steps to repeat a learner's mistake."""
    percent, average = round_p(score, games), round_average(mean)
    dp = table(percent)
    return Performance(score, games, mean, average, hundredths(percent), dp, average + dp)


def performance_against(ratings: Sequence[int], score: Decimal) -> Performance:
    return perform(score, len(ratings), Fraction(sum(ratings), len(ratings)))


def scores_in(games: int) -> list[Decimal]:
    """Every score that can be made, from 0 upward."""
    return [Decimal(halves) / 2 for halves in range(2 * games + 1)]


def lowest_score(gap: int, games: int) -> Decimal | None:
    """The lowest score whose dp is at least the gap."""
    return next((s for s in scores_in(games) if dp_for(percentage(s, games)) >= gap), None)


@dataclass(frozen=True)
class Shortcut:
    """A hand method: a share of the points, times the games, rounded up to the half point."""

    p: Decimal
    points: Decimal
    score: Decimal


@dataclass(frozen=True)
class ScoreNeeded(Explained):
    target: int
    average: int
    games: int
    score: Decimal | None  # By the rule. None if a perfect score falls short.
    enough: Performance | None
    too_little: Performance | None
    by_hand: Shortcut | None  # Table 8.1.1 from right to left.
    by_expectancy: Shortcut  # Table 8.1.2.

    @property
    def estimate(self) -> Decimal | None:
        return self.by_hand.points if self.by_hand else None


def score_needed(target: Number, average: Number, games: Number) -> ScoreNeeded:
    """The lowest half-point score with Ra + dp at or above the target.

    >>> needed = score_needed(target=1900, average=1500, games=9)
    >>> needed.score, needed.estimate
    (Decimal('8.5'), Decimal('8.28'))
    """
    goal, mean, count = as_rating(target), as_average(average), as_games(games)
    gap = goal - half_up(mean)
    score, percent = lowest_score(gap, count), percent_reaching(gap)
    less = Decimal(count) if score is None else score - Decimal("0.5")
    return ScoreNeeded(
        target=goal,
        average=half_up(mean),
        games=count,
        score=score,
        enough=None if score is None else perform(score, count, mean),
        too_little=None if less < 0 else perform(less, count, mean),
        by_hand=None if percent is None else _shortcut(hundredths(percent), count),
        by_expectancy=_shortcut(expectancy(gap), count),
    )


def _shortcut(p: Decimal, games: int) -> Shortcut:
    return Shortcut(p, p * games, up_to_half_point(p * games))
