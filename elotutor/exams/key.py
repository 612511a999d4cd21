"""The examiner's key: a grid of answers for each question, and then each paper worked out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import islice
from typing import NamedTuple

from elotutor.exams.exam import Exam
from elotutor.exams.lent import lesson_question
from elotutor.exams.open_question import OpenSheet
from elotutor.exams.spool import Spool
from elotutor.language import _, points
from elotutor.sheet import Sheet, render, render_pieces
from elotutor.tutor import Mistake
from elotutor.tutor.form import marks_text
from elotutor.tutor.worksheets import Cell, Worksheet
from elotutor.tutor.worksheets.marked import marks_for
from elotutor.tutor.worksheets.unguided import deciding

_PAPERS_A_PAGE = 25
_MOST_EXPECTED = 3


class Share(NamedTuple):
    """Steps that earn some marks together."""

    steps: str
    marks: str
    deductions: str


class Grid(NamedTuple):
    question: int
    out_of: Decimal
    labels: Sequence[str]
    answers: Mapping[int, Sequence[str]]  # By paper.
    schemes: Mapping[tuple[Share, ...], Sequence[int]]  # The papers that are marked by each.
    model: str  # An open question has this instead.
    deciding: Sequence[str]  # What must be given with an unguided verdict.


class WrongAnswer(NamedTuple):
    mistake: Mistake
    figures: Sequence[tuple[str, str]]
    earned: Decimal
    in_all: Decimal  # For a paper that has this mistake wherever it can, and no other.


class _Entry(NamedTuple):
    """What a grid shows of one paper's question."""

    paper: int
    out_of: Decimal
    labels: Mapping[str, str]
    answers: Mapping[str, str]
    scheme: tuple[Share, ...]
    model: str
    deciding: Sequence[str]


class Key:
    def __init__(self, exam: Exam, title: str, spool: Spool) -> None:
        self._exam = exam
        self._title = title
        self._spool = spool

    def add(self, number: int, sheets: Sequence[Worksheet], workings: Sequence[Sheet]) -> None:
        for question, sheet in enumerate(sheets, 1):
            self._spool.add((self, question), _entry(number, sheet))
        worked_out = render(
            "exams/templates/paper_key.html",
            exam=self._exam,
            number=number,
            sheets=sheets,
            workings=workings,
            from_lessons=[*map(lesson_question, self._exam.papers[number - 1])],
            expected=wrong_answers(sheets),
            points=points,
        )
        self._spool.add(self, worked_out)

    def text(self, headings: Sequence[str]) -> Iterator[str]:
        return render_pieces(
            "exams/templates/key.html",
            exam=self._exam,
            title=self._title,
            grids=self._grids(headings),
            papers=self._spool.read(self),
            points=points,
        )

    def _grids(self, headings: Sequence[str]) -> Iterator[Grid]:
        for question in range(1, len(self._exam.kinds) + 1):
            prefix = f"{question}."
            names = [one.removeprefix(prefix) for one in headings if one.startswith(prefix)]
            entries = self._spool.read((self, question))
            while page := [*islice(entries, _PAPERS_A_PAGE)]:
                yield _grid(question, names, page)
                if page[0].model:  # It is the same on every paper.
                    break


def _entry(paper: int, sheet: Worksheet) -> _Entry:
    return _Entry(
        paper=paper,
        out_of=sheet.out_of,
        labels={cell.name: cell.label for cell in sheet.cells},
        deciding=[cell.short for cell in deciding(sheet.offered) if sheet.unguided],
        answers={cell.name: cell.text(cell.step.figure) for cell in sheet.cells},
        scheme=tuple(_shares(sheet)),
        model=sheet.model if isinstance(sheet, OpenSheet) else "",
    )


def _grid(question: int, names: Sequence[str], page: Sequence[_Entry]) -> Grid:
    """A box whose label differs from paper to paper has it beside each answer, and not above."""
    labels: dict[str, str] = {}
    for entry in page:
        for name, label in entry.labels.items():
            labels[name] = label if labels.get(name, label) == label else ""
    names = [name for name in names if name in labels]
    answers, schemes = {}, defaultdict(list)
    for entry in page:
        answers[entry.paper] = [_answer(entry, name, labels[name]) for name in names]
        schemes[entry.scheme].append(entry.paper)
    headings = [labels[name] for name in names]
    figures = [*dict.fromkeys(label for entry in page for label in entry.deciding)]
    return Grid(question, page[-1].out_of, headings, answers, schemes, page[-1].model, figures)


def _answer(entry: _Entry, name: str, heading: str) -> str:
    if name not in entry.answers:
        return ""
    return entry.answers[name] if heading else f"{entry.labels[name]}: {entry.answers[name]}"


def _shares(sheet: Worksheet) -> Iterator[Share]:
    groups = defaultdict(list)
    for cell in sheet.cells:
        if cell.marks:
            groups[cell.blank.group or cell.name].append(cell)
    texts = [*map(_steps_text, groups.values())]
    for cells, text in zip(groups.values(), texts, strict=True):
        marks = marks_for(((cell, cell.marks) for cell in cells), sheet.form.groups)
        with_rounds = " · ".join(cell.label for cell in cells)
        yield Share(
            with_rounds if texts.count(text) > 1 else text, points(marks), _deductions(cells)
        )


def _steps_text(cells: Sequence[Cell]) -> str:
    return " · ".join(dict.fromkeys(cell.step.heading + cell.short for cell in cells))


def _deductions(cells: Sequence[Cell]) -> str:
    least = min(cell.marks for cell in cells)
    dearer = [f"{cell.label}: −{marks_text(cell.marks)}." for cell in cells if cell.marks > least]
    if dearer:
        return " ".join([*dearer, _("Any other: −{marks} each.", marks=marks_text(least))])
    return _("−{marks} each.", marks=marks_text(least)) if cells[1:] else f"−{marks_text(least)}"


def wrong_answers(sheets: Sequence[Worksheet]) -> list[list[WrongAnswer]]:
    """For each question of a paper: what its traps lead to, with the follow-through marks."""

    @cache
    def earned(place: int, mistake: Mistake) -> Decimal:
        sheet = sheets[place]
        if mistake not in [*sheet.traps, *sheet.mistakes]:
            return sheet.out_of
        return sheet.earned_by(_filled_in(sheet, mistake))

    def wrong_answer(place: int, mistake: Mistake) -> WrongAnswer:
        in_all = sum((earned(other, mistake) for other in range(len(sheets))), Decimal(0))
        return WrongAnswer(
            mistake, _changed(sheets[place], mistake), earned(place, mistake), in_all
        )

    return [
        [wrong_answer(place, mistake) for mistake in _to_expect(sheet)]
        for place, sheet in enumerate(sheets)
    ]


def _to_expect(sheet: Worksheet) -> Sequence[Mistake]:
    """A lecturer's own card was built round no trap, so its figures are tried for some."""
    shown = [one for one in sheet.traps or sheet.mistakes if _changed(sheet, one)]
    distinct: dict[str, Mistake] = {}  # A lesson may say the same of several wrong answers.
    for one in shown:
        distinct.setdefault(one.name, one)
    return [*distinct.values()][:_MOST_EXPECTED]


def _filled_in(sheet: Worksheet, mistake: Mistake) -> dict[str, str]:
    """A mistake that leads to other steps leaves blank the cells that it never comes to."""
    steps = sheet.sum.steps(mistake)
    reached = (cell for cell in sheet.cells if cell.name in steps.named)
    return sheet.worked_with(mistake) or {one.name: one.typed(steps[one.name]) for one in reached}


def _changed(sheet: Worksheet, mistake: Mistake) -> list[tuple[str, str]]:
    """The figures that are not the key's. Of the rounds, the first of them is enough to go by."""
    theirs, key = _filled_in(sheet, mistake), sheet.key
    cells = [cell for cell in sheet.cells if theirs.get(cell.name) not in (None, key[cell.name])]
    shown = [cell for cell in cells if cell.round in (None, cells[0].round)]
    return [(one.label, one.options.get(theirs[one.name], theirs[one.name])) for one in shown]
