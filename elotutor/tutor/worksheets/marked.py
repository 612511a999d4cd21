"""Marking a worksheet: each cell against the key, and against the learner's earlier figures."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from elotutor.language import InputError, _, plural, points
from elotutor.sheet import Explained, Sheet, Steps, Table
from elotutor.tutor.form import marks_text
from elotutor.tutor.skills import Skill
from elotutor.tutor.sums import Sum
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.diagnosis import Diagnosis, Inquiry
from elotutor.tutor.worksheets.following import Figures, blanks_under
from elotutor.tutor.worksheets.reading import Reading, Status, by_own_choice, either_way_round
from elotutor.tutor.worksheets.unwritten import Unwritten

_NOTHING = Decimal(0)


def status_text(status: Status) -> str:
    return {
        "right": _("✓ right"),
        "follows": _("→ follows"),
        "wrong": _("✗ wrong"),
        "unread": _("? unread"),
        "blank": "",
    }[status]


@dataclass(frozen=True)
class CellMark:
    cell: Cell = field(repr=False)
    typed: str
    status: Status
    marks: Decimal  # Earned.
    message: str
    diagnosis: Diagnosis | None = field(default=None, repr=False)

    @property
    def mistake(self) -> str | None:
        named = self.diagnosis and self.diagnosis.mistake
        return named.name if named else None

    @property
    def skill(self) -> Skill:
        named = self.diagnosis and self.diagnosis.mistake
        return named.skill if named else self.cell.skill


def marks_for(cells: Iterable[tuple[Cell, Decimal]], groups: Mapping[str, Decimal]) -> Decimal:
    """The total, in whole halves. A group is worth its total at most, and loses no more."""
    worth: dict[str, Decimal] = defaultdict(Decimal)
    lost: dict[str, Decimal] = defaultdict(Decimal)
    for cell, earned in cells:
        worth[cell.blank.group] += cell.marks
        lost[cell.blank.group] += cell.marks - earned
    left = (min(total, groups.get(name, total)) - lost[name] for name, total in worth.items())
    return Decimal(int(2 * sum(max(marks, _NOTHING) for marks in left))) / 2


class Task(NamedTuple):
    """A result's facts, set as a question."""

    text: str
    tables: Sequence[Table] = ()


@dataclass(frozen=True, repr=False)
class Marked(Explained):
    task: Task
    sum: Sum
    cells: Mapping[str, CellMark]
    groups: Mapping[str, Decimal]
    worked: Figures  # What each step gives from the learner's earlier figures.

    def __getitem__(self, name: str) -> CellMark:
        return self.cells[name]

    def __repr__(self) -> str:
        return f"<Marked: {self.earned} of {self.out_of}>"

    @property
    def earned(self) -> Decimal:
        return marks_for(((one.cell, one.marks) for one in self.cells.values()), self.groups)

    @property
    def out_of(self) -> Decimal:
        return marks_for(((one.cell, one.cell.marks) for one in self.cells.values()), self.groups)

    def _with(self, *statuses: Status) -> list[CellMark]:
        return [one for one in self.cells.values() if one.status in statuses]

    @property
    def next_cell(self) -> str | None:
        unearned = [one for one in self._with("blank") if one.marks < one.cell.marks]
        return next((one.cell.name for one in self._with("wrong", "unread") + unearned), None)

    @property
    def solved(self) -> bool:
        return self.next_cell is None

    @property
    def summary(self) -> str:
        if self.solved:
            return _("✓ Right.")
        marks = {"earned": points(self.earned), "marks": points(self.out_of)}
        if self._with("wrong"):
            return plural(
                "✗ Not yet: {earned} of {marks} mark.",
                "✗ Not yet: {earned} of {marks} marks.",
                ceil(self.out_of),
                **marks,
            )
        return plural(
            "Nothing is wrong so far: {earned} of {marks} mark.",
            "Nothing is wrong so far: {earned} of {marks} marks.",
            ceil(self.out_of),
            **marks,
        )

    def set_out(self, steps: Steps) -> Sheet:
        rows = [
            [
                one.cell.label,
                one.cell.options.get(one.typed, one.typed),
                status_text(one.status),
                marks_text(one.marks),
            ]
            for one in self.cells.values()
        ]
        table = Table([_("Step"), _("Answer"), "", _("Marks")], rows, words=(0, 2))
        notes = [f"{one.cell.label}: {one.message}" for one in self._with("wrong", "unread")]
        return Sheet(self.summary, self.task.text, tables=[*self.task.tables, table], notes=notes)


def _already_paid_for(name: str, reading: Reading, diagnoses: Mapping[str, Diagnosis]) -> bool:
    """FIDE's scheme takes a mark off once for a forfeit counted, and not again at the average."""
    mistake, steps = diagnoses[name].mistake, reading.sum.steps()
    earlier = (
        diagnoses[used].mistake for used in blanks_under(name, steps, ()) if used in diagnoses
    )
    return mistake is not None and mistake in earlier


def _one_rests_on_another(wrong: Collection[str], steps: Steps) -> bool:
    """Only then can the causes of wrong cells change the marks."""
    return any(not blanks_under(name, steps, ()).isdisjoint(wrong) for name in wrong)


def _blank_text(*, earned: bool, spoilt: bool) -> str:
    if spoilt:
        return _("Not written. A mistake in this step would give your answer.")
    return _("Not written, and earned by your answer.") if earned else _("Left blank.")


def mark_cells(
    whole: Sum,
    cells: Sequence[Cell],
    answers: Mapping[str, object],
    *,
    exam: bool,
    supplied: Collection[str] = (),
    explain: bool = True,
    offered: Sequence[Cell] = (),
) -> tuple[Reading, dict[str, CellMark]]:
    """`offered` are the only cells that had a box, if the question is unguided."""
    named = {cell.name: cell for cell in cells}
    typed = {name: "–" if entry is None else str(entry).strip() for name, entry in answers.items()}
    entered, unread = {}, {}
    for name in filter(typed.get, named):
        try:
            entered[name] = named[name].read(typed[name])
        except InputError as error:
            unread[name] = str(error)
    reading = by_own_choice(either_way_round(Reading(whole, named, entered)))
    inquiry = Inquiry(
        reading.sum,
        named,
        entered,
        reading.carried,
        reading.worked,
        reading.wrong,
        exam,
        supplied,
        unguided=bool(offered),
    )
    if explain or offered or _one_rests_on_another(reading.wrong, reading.sum.steps()):
        diagnoses = {name: inquiry.diagnose(name) for name in reading.wrong}
    else:
        diagnoses = dict.fromkeys(reading.wrong, Diagnosis(None, ""))
    said = {"right": _("Right."), "follows": _("This follows from your earlier figures.")}

    no_work = exam and reading.shows_no_work
    spoilt: set[str] = set()
    if offered and not no_work:
        unwritten = Unwritten(reading, offered, diagnoses if exam else {})
        vouched, spoilt = unwritten.earned, unwritten.spoilt
    else:
        vouched = set() if exam else reading.vouched_for()

    def mark(name: str, cell: Cell) -> CellMark:
        status = reading.statuses.get(name) or ("unread" if name in unread else "blank")
        text = typed.get(name, "")
        if status == "wrong":
            diagnosis = diagnoses[name]
            if exam and name not in reading.padding and _already_paid_for(name, reading, diagnoses):
                return CellMark(cell, text, "follows", cell.marks, said["follows"])
            marks = cell.marks if offered and name in vouched else _NOTHING
            return CellMark(cell, text, status, marks, diagnosis.message, diagnosis)
        if no_work and name in entered:
            return CellMark(
                cell,
                text,
                status,
                _NOTHING,
                _("An answer with only zeros or dashes earns nothing."),
            )
        marks = cell.marks if name in entered or name in vouched else _NOTHING
        blank = _blank_text(earned=exam and bool(marks), spoilt=name in spoilt)
        return CellMark(cell, text, status, marks, unread.get(name) or said.get(status, blank))

    return reading, {name: mark(name, cell) for name, cell in named.items()}
