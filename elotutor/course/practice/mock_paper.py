"""What a mock exam asks, and what it takes to pass."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from elotutor.course.setting import LessonQuestions, exam_by
from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import Paper
from elotutor.exams.lent import lesson_question, retold
from elotutor.exams.recipe import PASS_PERCENT, load_recipe
from elotutor.language import current_language
from elotutor.rules.exact import up_to_half_point
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.subjects.kinds import drill_rules
from elotutor.tutor.course_folder import Course
from elotutor.tutor.worksheets.worksheet import Worksheet

FULL, SHORT = "fide-full", "fide"
# FIDE's whole sample has 78 marks, and a real exam lasts three hours or more.
MINUTES = {FULL: 90, SHORT: 45}


class MockPaper(NamedTuple):
    sheets: Sequence[Worksheet]
    marks: Decimal
    pass_marks: Decimal


def draw_questions(seed: str, rules: str, recipe: str = SHORT) -> Paper:
    """FIDE's sample exam, or as much of it as the rules allow: at least the usual five kinds."""
    if drill_rules(rules).hours_a_day:
        for name in dict.fromkeys([recipe, SHORT]):
            with suppress(NoSuchQuestionError):
                return exam_by(load_recipe(name), seed, rules=rules).papers[0]
    return exam_by(None, seed, rules=rules).papers[0]


def recipe_of(questions: Paper) -> str:
    return FULL if any(map(lesson_question, questions)) else SHORT


def in_this_language(questions: Paper, seed: str) -> Paper:
    """A lesson's question is stored with its words, and the learner may have changed language."""
    languages = {one.language for one in map(lesson_question, questions) if one}
    items = load_recipe(FULL).items
    if languages <= {current_language()} or len(items) != len(questions):
        return questions
    papers, _changed = retold(seed, items, [questions], LessonQuestions(Course()))
    return papers[0]


def mock_paper(questions: Paper, *, steps: bool = False) -> MockPaper:
    sheets = [worksheet_from(facts._replace(unguided=not steps)) for facts in questions]
    marks = sum((sheet.out_of for sheet in sheets), Decimal(0))
    return MockPaper(sheets, marks, up_to_half_point(marks * PASS_PERCENT / 100))
