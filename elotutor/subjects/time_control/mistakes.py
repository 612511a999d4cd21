"""The skills, and the typical mistakes, in judging a rate of play."""

from dataclasses import replace
from fractions import Fraction

from elotutor.language import phrase
from elotutor.rules.clock import Clock
from elotutor.rules.editions import RuleSet
from elotutor.sheet import Rule
from elotutor.tutor import Mistake, other
from elotutor.tutor.mistake import bent_rule
from elotutor.tutor.skills import Skill

MINUTES = Skill(
    "minutes",
    "10",
    "c02",
    phrase("Minutes for 60 moves"),
    phrase("Reckon on 60 moves, so that each second of increment adds a minute."),
)
WHICH_RATE = Skill(
    "rated-or-not",
    "10",
    "c05",
    phrase("Which rates of play are rated"),
    phrase("The minutes decide the list. In standard chess, higher ratings need more minutes."),
)
COEFFICIENT = Skill(
    "coefficient",
    "10",
    "c03",
    phrase("The coefficient c"),
    phrase("On the Argentine lists, the minutes give a coefficient c that multiplies the change."),
    is_old=True,
)


class _OnFortyMoves(Clock):
    """The same rate of play, so that a sheet with this mistake still states it as it was given."""

    @property
    def moves_with_increment(self) -> int:
        return max(0, 41 - self.increment_from)


def _with_moves_as_minutes(clock: Clock) -> Clock:
    first, *later = clock.periods
    longer = first._replace(minutes=first.minutes + (first.moves or 0))
    return replace(clock, periods=(longer, *later))


def _over_the_edge(on_list: Rule, minutes: Fraction, *others: object) -> object:
    seconds = 1 if minutes in (3, 10) else -1 if minutes == 60 else 0
    return on_list(minutes + Fraction(seconds, 60), *others)


INCREMENT_FORGOTTEN = Mistake(
    "increment-forgotten",
    MINUTES,
    phrase("The increment was left out. Each second of it adds a minute over 60 moves."),
    other(Clock, lambda clock: Clock(clock.periods)),
)
FORTY_MOVES = Mistake(
    "forty-moves",
    MINUTES,
    phrase("The increment was reckoned on 40 moves. The rules reckon on 60."),
    other(Clock, lambda clock: _OnFortyMoves(clock.periods, clock.increment, clock.increment_from)),
)
RATINGS_OVERLOOKED = Mistake(
    "ratings-overlooked",
    WHICH_RATE,
    phrase("The ratings were overlooked: 90 minutes are needed from 1800, and 120 from 2400."),
    other(RuleSet, lambda rules: replace(rules, minutes=rules.minutes and {0: rules.minutes[0]})),
)
FIRST_PERIOD_OVERLOOKED = Mistake(
    "first-period-overlooked",
    WHICH_RATE,
    phrase("The first period was overlooked. It must have at least 30 moves."),
    other(RuleSet, lambda rules: replace(rules, first_period_moves=None)),
)
ONE_CLOCK = Mistake(
    "one-clock",
    WHICH_RATE,
    phrase("Only one clock was counted. The 12 hours of a day are those of both players."),
    bent_rule("hours", lambda both_clocks, minutes: both_clocks(minutes) / 2),
)
DAY_OVERLOOKED = Mistake(
    "day-overlooked",
    WHICH_RATE,
    phrase("The length of the day was overlooked. It may have at most 12 hours of play."),
    other(RuleSet, lambda rules: replace(rules, hours_a_day=None)),
)
SECOND_PERIOD_FORGOTTEN = Mistake(
    "second-period-forgotten",
    MINUTES,
    phrase("The second period was left out. It begins before move 60, so its minutes count."),
    other(Clock, lambda clock: replace(clock, periods=clock.periods[:1])),
)
MOVES_AS_MINUTES = Mistake(
    "moves-as-minutes",
    MINUTES,
    phrase("The moves of the first period were added as minutes. They stay out of the sum."),
    other(Clock, _with_moves_as_minutes),
)
EDGE_MISPLACED = Mistake(
    "edge-misplaced",
    WHICH_RATE,
    phrase(
        "Take care at the limits: exactly 3 minutes is not rated, 10 is blitz, and 60 is not rapid."
    ),
    bent_rule("list", _over_the_edge),
)
