"""Typical mistakes in judging a rate of play."""

from dataclasses import replace

from elotutor.core.clock import Clock
from elotutor.core.rules import RuleSet
from elotutor.language import phrase
from elotutor.tutor import Mistake, other, skills


class _OnFortyMoves(Clock):
    """The same rate of play, so that a sheet with this mistake still states it as it was given."""

    @property
    def moves_with_increment(self) -> int:
        return max(0, 41 - self.increment_from)


INCREMENT_FORGOTTEN = Mistake(
    "increment-forgotten",
    skills.MINUTES,
    phrase("The increment was left out. Each second of it adds a minute over 60 moves."),
    other(Clock, lambda clock: Clock(clock.periods)),
)
FORTY_MOVES = Mistake(
    "forty-moves",
    skills.MINUTES,
    phrase("The increment was reckoned on 40 moves. The rules reckon on 60."),
    other(Clock, lambda clock: _OnFortyMoves(**vars(clock))),
)
RATINGS_OVERLOOKED = Mistake(
    "ratings-overlooked",
    skills.WHICH_RATE,
    phrase("The ratings were overlooked: 90 minutes are needed from 1800, and 120 from 2400."),
    other(RuleSet, lambda rules: replace(rules, minutes=rules.minutes and {0: 60})),
)
