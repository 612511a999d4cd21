"""Typical mistakes in a first rating."""

from dataclasses import replace

from elotutor.core.games import LOSS
from elotutor.core.rules import RuleSet
from elotutor.core.rules.fide import FIDE_2022
from elotutor.language import phrase
from elotutor.tutor import NEVER, Mistake, other

DRAWS_FORGOTTEN = Mistake(
    "draws-forgotten",
    "08",
    phrase("The two draws against 1800 were left out."),
    other(RuleSet, lambda rules: replace(rules, added_draws=0)),
)
OLD_FIRST_RATING = Mistake(
    "old-first-rating",
    "08",
    phrase("That is the formula used before March 2024, with 20 for each half point over 50%."),
    other(RuleSet, lambda rules: replace(rules, added_draws=0, bonus=FIDE_2022.bonus)),
)
CEILING_FORGOTTEN = Mistake(
    "ceiling-forgotten",
    "08",
    phrase("The upper limit was forgotten. A first rating is at most 2200."),
    other(RuleSet, lambda rules: replace(rules, first_at_most=None)),
)
PERFORMANCE_AS_PROVISIONAL = Mistake(
    "performance-as-provisional",
    "08",
    phrase("That is the performance. Over 50%, a provisional rating gains 12.5 a half point."),
    other(RuleSet, lambda rules: replace(rules, bonus=None)),
)
WEAK_EVENT_COUNTED = Mistake(
    "weak-event-counted",
    "08",
    phrase("An event was counted that does not qualify: look at its games and its score."),
    other(RuleSet, lambda rules: replace(rules, event_games=0, event_score=LOSS)),
)
WINDOW_FORGOTTEN = Mistake(
    "window-forgotten",
    "08",
    phrase("An event was counted that lies outside the time window."),
    other(RuleSet, lambda rules: replace(rules, window_months=NEVER)),
)
