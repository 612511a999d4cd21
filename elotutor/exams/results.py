"""What a candidate wrote, and the marks that it earns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from sys import intern
from typing import NamedTuple
from unicodedata import normalize

from elotutor.exams.asking import worksheet_from
from elotutor.exams.borrowed import lesson_of, skills_behind, topic_of
from elotutor.exams.exam import Exam
from elotutor.exams.lesson_question import as_written
from elotutor.exams.open_question import OpenSheet
from elotutor.language import InputError, _, points
from elotutor.language.inputs import number, whole
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.facts import Facts
from elotutor.tutor.form import Role
from elotutor.tutor.mistake import Mistake
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.worksheets.following import blanks_under
from elotutor.tutor.worksheets.marked import CellMark, Marked
from elotutor.tutor.worksheets.reading import Status
from elotutor.tutor.worksheets.worksheet import Worksheet

WHOLE_TOPIC = "topic"  # The name of a skill that stands for all that a question asks.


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
    skill: Skill  # What to study. It is the question's whole topic if the figures say no more.
    label: str
    written: str
    key: str
    role: Role | None = None  # In an unguided question, where only such cells have a box.
    likely: tuple[str, ...] = ()  # The causes that its message offers, if none is certain.
    lacks_working: bool = False  # It is wrong, and rests on steps that were not written.


class QuestionResult(NamedTuple):
    """All that is handed back of a marked worksheet, which is too large to keep for a class."""

    facts: Facts
    earned: Decimal | None  # None for an open question.
    out_of: Decimal
    cells: Mapping[str, CellResult]
    typed: Mapping[str, str]

    def cells_with(self, *statuses: Status) -> list[CellResult]:
        return [one for one in self.cells.values() if one.status in statuses]

    def marked_again(self) -> Marked:
        return worksheet_from(self.facts).mark(self.typed, exam=True)


def _whole_topic(facts: Facts) -> Skill:
    lesson, topic = lesson_of(facts), as_written(topic_of(facts))
    return Skill(WHOLE_TOPIC, lesson if lesson in LESSONS else "", "", topic, rule=topic)


def _offered_causes(one: CellMark) -> list[Mistake]:
    """A cause that fits by mere chance, as with a yes or no, is not in the message."""
    suspects = one.diagnosis.suspects if one.diagnosis and not one.mistake else ()
    return [suspect for suspect in suspects if str(suspect.says) in one.message]


def _lacks_working(one: CellMark, marked: Marked) -> bool:
    if one.status != "wrong":
        return False
    written = {name for name, other in marked.cells.items() if other.status != "blank"}
    return not blanks_under(one.cell.name, marked.sum.steps(), written).isdisjoint(marked.cells)


def _to_study(one: CellMark, facts: Facts, *, lacks_working: bool) -> Skill:
    """A wrong figure may go back to any of the unwritten steps before it."""
    suspected = {cause.skill for cause in _offered_causes(one)}
    if len(suspected) == 1:
        return suspected.pop()
    if suspected or (lacks_working and not one.mistake):
        return _whole_topic(facts)
    if one.skill.name == OWN_QUESTION.name and skills_behind(facts):
        return replace(one.skill, label=skills_behind(facts)[-1].label)
    return one.skill


def _question_result(facts: Facts, sheet: Worksheet, typed: Mapping[str, str]) -> QuestionResult:
    if isinstance(sheet, OpenSheet):
        return QuestionResult(facts, None, sheet.out_of, cells={}, typed={})
    marked = sheet.mark(typed, exam=True)
    roles = {cell.name: cell.blank.role for cell in sheet.offered} if sheet.unguided else {}

    def result(one: CellMark) -> CellResult:
        cell = one.cell
        lacks_working = _lacks_working(one, marked)
        return CellResult(
            status=one.status,
            marks=one.marks,
            worth=cell.marks,
            mistake=one.mistake,
            message=intern(one.message),
            skill=_to_study(one, facts, lacks_working=lacks_working),
            label=intern(cell.label),
            written=cell.options.get(one.typed, one.typed[:20]),
            key=intern(cell.text(marked.sum.steps()[cell.name])),
            role=roles.get(cell.name),
            likely=tuple(intern(str(cause.says)) for cause in _offered_causes(one)),
            lacks_working=lacks_working,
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
