"""What a candidate wrote, and the marks that it earns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from sys import intern
from typing import NamedTuple
from unicodedata import normalize

from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import OpenSheet
from elotutor.language import InputError, _, points
from elotutor.language.inputs import number, whole
from elotutor.tutor.facts import Facts
from elotutor.tutor.skills import Skill
from elotutor.tutor.worksheets.marked import CellMark, Marked
from elotutor.tutor.worksheets.reading import Status
from elotutor.tutor.worksheets.worksheet import Worksheet


@dataclass(frozen=True)
class Script:
    """`answers` go by heading, such as “1.average”; the lecturer's marks by question."""

    candidate: str
    paper: int
    answers: Mapping[str, str]
    overrides: Mapping[int, Decimal] = field(default_factory=dict)
    reasons: Mapping[int, str] = field(default_factory=dict)
    remarks: str = ""

    def answers_to(self, question: int) -> dict[str, str]:
        """By the name of the cell, without the blanks."""
        prefix = f"{question}."
        return {
            heading.removeprefix(prefix): text
            for heading, text in self.answers.items()
            if heading.startswith(prefix) and text != ""
        }


class CellResult(NamedTuple):
    status: Status
    marks: Decimal  # Earned.
    worth: Decimal
    mistake: str | None
    message: str
    skill: Skill
    label: str
    written: str
    key: str


class QuestionResult(NamedTuple):
    """All that is handed back of a marked worksheet, which is too large to keep for a class."""

    facts: Facts
    earned: Decimal | None  # None for an open question.
    out_of: Decimal
    cells: Mapping[str, CellResult]
    typed: Mapping[str, str]

    def marked_again(self) -> Marked:
        return worksheet_from(self.facts).mark(self.typed, exam=True)


def _question_result(facts: Facts, sheet: Worksheet, typed: Mapping[str, str]) -> QuestionResult:
    if isinstance(sheet, OpenSheet):
        return QuestionResult(facts, None, sheet.out_of, cells={}, typed={})
    marked = sheet.mark(typed, exam=True)

    def result(one: CellMark) -> CellResult:
        cell = one.cell
        return CellResult(
            status=one.status,
            marks=one.marks,
            worth=cell.marks,
            mistake=one.mistake,
            message=intern(one.message),
            skill=one.skill,
            label=intern(cell.label),
            written=cell.options.get(one.typed, one.typed[:20]),
            key=intern(cell.text(marked.sum.steps()[cell.name])),
        )

    cells = {intern(name): result(one) for name, one in marked.cells.items()}
    return QuestionResult(facts, marked.earned, marked.out_of, cells, typed)


@dataclass(frozen=True)
class Result:
    script: Script
    marked: Sequence[QuestionResult]
    out_of: Decimal
    pass_marks: Decimal
    numbers: Sequence[int]  # Each question's in the exam, of which homework may leave some out.
    is_homework: bool = False

    @property
    def candidate(self) -> str:
        return self.script.candidate

    @property
    def paper(self) -> int:
        return self.script.paper

    @cached_property
    def marks(self) -> list[Decimal | None]:
        overrides = self.script.overrides
        return [overrides.get(n, one.earned) for n, one in enumerate(self.marked, 1)]

    @cached_property
    def changed(self) -> dict[int, Decimal]:
        """What each question had earned, where the lecturer gave marks in place of that."""
        earned = {n: self.marked[n - 1].earned for n in self.script.overrides}
        return {n: marks for n, marks in earned.items() if marks is not None}

    @property
    def awaited(self) -> list[int]:
        """The open questions for which the lecturer has given no marks yet."""
        return [n for n, marks in enumerate(self.marks, 1) if marks is None]

    @property
    def earned(self) -> Decimal:
        """So far."""
        return sum(filter(None, self.marks), Decimal(0))

    @property
    def passed(self) -> bool | None:
        return None if self.awaited else self.earned >= self.pass_marks

    @property
    def cells(self) -> dict[str, CellResult]:
        """By heading."""
        questions = enumerate(self.marked, 1)
        return {f"{n}.{name}": cell for n, one in questions for name, cell in one.cells.items()}


def name_key(candidate: str) -> str:
    """Alike for one name in any letter case, and however its accents are encoded."""
    return normalize("NFKC", candidate).casefold()


def mark_script(exam: Exam, script: Script) -> Result:
    paper = whole(script.paper, _("Paper"), 1, len(exam.papers))
    questions = enumerate(zip(exam.papers[paper - 1], exam.sheets[paper - 1], strict=True), 1)
    marked = [_question_result(*question, script.answers_to(n)) for n, question in questions]
    return Result(script, marked, exam.marks, exam.pass_marks, numbers=range(1, len(marked) + 1))


def as_override(text: str, out_of: Decimal) -> Decimal:
    """The marks that the lecturer gives for a question."""
    halves = 2 * number(text)
    if halves.denominator > 1 or not 0 <= halves <= 2 * out_of:
        raise InputError(_("Give from 0 to {most} marks, in halves.", most=points(out_of)))
    return Decimal(int(halves)) / 2
