"""Typical mistakes in a performance, and in the score that one needs."""

from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import NamedTuple

from elotutor.core.exact import hundredths
from elotutor.core.games import DRAW
from elotutor.core.performance.arithmetic import dp_at
from elotutor.core.tables import gaps_expecting
from elotutor.language import phrase
from elotutor.sheet import Steps, same
from elotutor.tutor import Alteration, Mistake, other, other_rule


class Start(NamedTuple):
    """The two ratings from which a learner might start."""

    own: int
    opponents: Fraction


class Aiming(NamedTuple):
    target: int
    average: int


def _dp_from_expectancy_table(p: Decimal) -> int:
    return gaps_expecting(int(100 * p))[0] * (1 if p >= DRAW else -1)


def _trusting(estimate: str) -> Alteration:
    def alter(steps: Steps) -> Steps:
        unchecked = Steps(step for step in steps if step.name not in ("too_little", "enough"))
        return unchecked.with_rule("score", same, estimate) if estimate in steps.named else steps

    return other(Steps, alter)


P_CUT_OFF = Mistake(
    "p-cut-off",
    "02",
    phrase("p was cut off after two decimals. Round it, and a half goes up."),
    other_rule("p", lambda score, games: hundredths(floor(100 * Fraction(score) / games))),
)
AVERAGE_CUT_OFF = Mistake(
    "average-cut-off",
    "02",
    phrase("The average was cut off. Round it to the nearest whole number, and a half goes up."),
    other_rule("average", floor),
)
DP_SIGN = Mistake(
    "dp-sign",
    "02",
    phrase("dp has the wrong sign. It is negative under 50% and positive over it."),
    other_rule("dp", lambda p: -dp_at(p)),
)
DP_WRONG_TABLE = Mistake(
    "dp-wrong-table",
    "02",
    phrase("dp was read from table 8.1.2. A performance uses table 8.1.1."),
    other_rule("dp", _dp_from_expectancy_table),
)
OWN_RATING = Mistake(
    "own-rating",
    "01",
    phrase("The player's own rating was used. A performance starts from the opponents' average."),
    other(Start, lambda start: start._replace(opponents=Fraction(start.own))),
)
HAND_ESTIMATE = Mistake(
    "hand-estimate",
    "03",
    phrase("The estimate from table 8.1.1 was taken as final. Check it forwards."),
    _trusting("hand_score"),
)
TABLE_ESTIMATE = Mistake(
    "table-estimate",
    "03",
    phrase("The estimate from table 8.1.2 was taken as final. Check it forwards."),
    _trusting("table_score"),
)
GAP_REVERSED = Mistake(
    "gap-reversed",
    "03",
    phrase("The difference was taken the wrong way round. It is the target minus the average."),
    other(Aiming, lambda aim: Aiming(aim.average, aim.target)),
)
