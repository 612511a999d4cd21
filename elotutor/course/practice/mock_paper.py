"""What a mock exam asks, and what it takes to pass."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import Paper, make_exam
from elotutor.exams.recipe import PASS_PERCENT, load_recipe
from elotutor.rules.exact import up_to_half_point
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.subjects.kinds import drill_rules
from elotutor.tutor.worksheets.worksheet import Worksheet


class MockPaper(NamedTuple):
    sheets: Sequence[Worksheet]
    marks: Decimal
    pass_marks: Decimal


def draw_questions(seed: str, rules: str) -> Paper:
    """FIDE's sample exam. Under rules that lack its 12-hour day, the usual five kinds."""
    if drill_rules(rules).hours_a_day:
        with suppress(NoSuchQuestionError):
            return make_exam(1, seed, rules, recipe=load_recipe("fide")).papers[0]
    return make_exam(1, seed, rules).papers[0]


def mock_paper(questions: Paper) -> MockPaper:
    sheets = [*map(worksheet_from, questions)]
    marks = sum((sheet.out_of for sheet in sheets), Decimal(0))
    return MockPaper(sheets, marks, up_to_half_point(marks * PASS_PERCENT / 100))
