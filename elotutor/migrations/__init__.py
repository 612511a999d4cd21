"""Opens what earlier releases stored. Each name here takes today's format as well."""

from elotutor.migrations.exams import load_exam, recipe_today
from elotutor.migrations.homework import homework_paper, take_in
from elotutor.migrations.progress import mock_questions, practice_facts

__all__ = [
    "homework_paper",
    "load_exam",
    "mock_questions",
    "practice_facts",
    "recipe_today",
    "take_in",
]
