"""Questions, the typical mistakes in answering them, their marking, and exams. No widgets."""

from elotutor.tutor.dice import Dice
from elotutor.tutor.drill import Aim, Drill
from elotutor.tutor.mistake import (
    NEVER,
    RIGHT,
    Alteration,
    Mistake,
    forfeit_as_played,
    other,
    other_games,
    other_rule,
)
from elotutor.tutor.question import Question
from elotutor.tutor.sums import Answer, Ask, LookUp, Sum
