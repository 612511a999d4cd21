"""The average and the score that a norm needs, and the games that it is credited with."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from elotutor.core.exact import up_to_half_point
from elotutor.core.performance.arithmetic import lowest_score
from elotutor.core.rules.requirements import NormRules

MOST_CREDITED = 13


def after_floor(ratings: Sequence[int], rules: NormRules) -> list[int]:
    """Raise one opponent, the lowest, to the adjusted floor (1.4.6).

    >>> from elotutor.core.rules.requirements import IM
    >>> after_floor([1400, 2300, 1400], IM)
    [2050, 2300, 1400]
    """
    raised = list(ratings)
    for _opponent in range(rules.most_raised):
        if not raised or (lowest := min(raised)) >= rules.floor:
            break
        raised[raised.index(lowest)] = rules.floor
    return raised


@cache
def least_norm_score(rules: NormRules, games: int) -> Decimal:
    """The 35% is tested before p is rounded, so 4½ out of 13 is too little."""
    return up_to_half_point(rules.lowest_share * games)


def norm_score(rules: NormRules, average: int, games: int) -> Decimal | None:
    """The score that a norm needs, or None under the lowest average, which no score makes up."""
    score = lowest_score(rules.performance - average, games)
    if score is None or average < rules.lowest_average:
        return None
    return max(score, least_norm_score(rules, games))


def average_needed(rules: NormRules, dp: int) -> int:
    """The target minus dp, and never under the lowest average (1.4.8)."""
    return max(rules.performance - dp, rules.lowest_average)


def total_needed(average: int, games: int) -> int:
    """Half a point under the average still rounds up to it (1.4.7)."""
    return average * games - games // 2


def games_credited(games: int, surplus: Decimal, rounds: int) -> int:
    """Each whole point over the score needed is one more game (1.4.1d). A long event gives 13."""
    credit = games + int(surplus)
    return min(credit, MOST_CREDITED) if rounds > MOST_CREDITED else credit
