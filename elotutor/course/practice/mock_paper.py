"""What a mock exam asks, and what it takes to pass."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from elotutor.tutor.exams.exam import PASS_PERCENT, make_exam
from elotutor.tutor.worksheets import Worksheet, worksheet_for

# Kept with the answers. Raise it whenever a seed comes to draw another paper.
PAPER_VERSION = 1


class MockPaper(NamedTuple):
    sheets: Sequence[Worksheet]
    marks: Decimal
    pass_marks: Decimal


def draw_paper(seed: str, rules: str) -> MockPaper:
    """Each cell keeps its own marks. The pass mark is rounded up to a half."""
    sheets = [worksheet_for(question) for question in make_exam(1, seed, rules).papers[0]]
    marks = sum((sheet.out_of for sheet in sheets), Decimal(0))
    halves = ceil(2 * marks * PASS_PERCENT / 100)
    return MockPaper(sheets, marks, Decimal(halves) / 2)
