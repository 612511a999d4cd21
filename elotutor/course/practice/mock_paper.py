"""What a mock exam asks, and what it takes to pass."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from elotutor.tutor.exams.exam import make_exam
from elotutor.tutor.exams.recipe import load_recipe
from elotutor.tutor.kinds import drill_rules
from elotutor.tutor.worksheets.worksheet import Worksheet

# Kept with the answers. Raise it whenever a seed comes to draw another paper.
PAPER_VERSION = 1


class MockPaper(NamedTuple):
    sheets: Sequence[Worksheet]
    marks: Decimal
    pass_marks: Decimal


def draw_paper(seed: str, rules: str) -> MockPaper:
    """FIDE's sample exam. Under the old rules, which lack its 12-hour day, the usual five kinds."""
    recipe = load_recipe("fide") if drill_rules(rules).hours_a_day else None
    exam = make_exam(1, seed, rules, recipe=recipe)
    return MockPaper(exam.sheets[0], exam.marks, exam.pass_marks)
