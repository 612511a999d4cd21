"""A page for each candidate: their marks, where they lost some, and what to read again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil

from elotutor.desk.readers.faults import some
from elotutor.exams.exam import Exam
from elotutor.exams.homework import homework_code
from elotutor.exams.result_tables import lecturers_notes, marks_of, name_of, title_of, verdict_of
from elotutor.exams.results import CellResult, QuestionResult, Result
from elotutor.language import _, listing, plural, points, show
from elotutor.sheet import Sheet, Table, render
from elotutor.tutor.form import Role
from elotutor.tutor.skills import Skill

_MOST_ON_A_SLIP = 10  # Rows that fit one page.


def reread(skill: Skill) -> str:
    if not skill.lesson:
        return str(skill.rule)
    return _("Lesson {number}: {skill}", number=skill.lesson, skill=skill.label)


def _row(cells: Sequence[CellResult], cause: str, advice: str) -> list[str]:
    first, *others = cells
    if others:
        cause += " " + _("Likewise: {steps}", steps=some([one.label for one in others], 2))
    return [first.label, first.written, first.key, cause, advice]


def _costly_blanks(result: Result, n: int) -> list[CellResult]:
    marked = result.marked[n - 1]
    if result.marks[n - 1] == marked.out_of:
        return []
    return [one for one in marked.cells_with("blank") if one.marks < one.worth]


def _blank_rows(marked: QuestionResult, blanks: Sequence[CellResult]) -> Iterator[list[str]]:
    """An unguided question is blamed only for what it asked: its answers, and what decides them."""
    if marked.facts.unguided:
        answers = [one for one in marked.cells.values() if one.role is Role.ANSWER]
        is_answered = any(one.status != "blank" for one in answers)
        missing = [one for one in blanks if one.role is Role.DECIDING]
        if missing and is_answered:
            cause = _("An answer needs the figures that decide it, and this one is missing.")
            yield _row(missing, cause, reread(missing[0].skill))
        blanks = [one for one in blanks if one.role is Role.ANSWER]
    if blanks:
        yield _row(blanks, _("Left blank."), reread(blanks[0].skill))


def _faults(result: Result, n: int) -> Iterator[list[str]]:
    """A row for each cause, shown at its first step."""
    marked = result.marked[n - 1]
    by_cause: dict[tuple[str, str], list[CellResult]] = defaultdict(list)
    for one in marked.cells_with("wrong"):
        by_cause[one.message, one.skill.name].append(one)
    for cells in by_cause.values():
        yield _row(cells, cells[0].message, reread(cells[0].skill))
    if unread := marked.cells_with("unread"):  # The fault may be the typist's.
        cause = _("It is not clear which figure or choice this means, so it earned nothing.")
        yield _row(unread, cause, "")
    yield from _blank_rows(marked, _costly_blanks(result, n))


def _unwritten_steps(result: Result) -> list[str]:
    """A note, for the marks of steps that had no box."""
    numbers = [
        n
        for n, marked in enumerate(result.marked, 1)
        if marked.facts.unguided
        and n not in result.changed
        and any(not one.marks for one in marked.cells_with("wrong"))
        and any(not one.role for one in _costly_blanks(result, n))
    ]
    note = plural(
        "In question {numbers}, a wrong figure also cost the marks of steps that were not shown.",
        "In questions {numbers}, a wrong figure also cost the marks of steps that were not shown.",
        len(numbers),
        numbers=listing(numbers),
    )
    return [note] * bool(numbers)


def _marks_table(result: Result) -> Table:
    """Homework leaves some of the exam's questions out, and numbers the rest afresh."""
    own = [show(n) for n in range(1, len(result.marked) + 1)]
    out_of = [points(marked.out_of) for marked in result.marked]
    rows = [[_("Marks"), *marks_of(result)], [_("Out of"), *out_of]]
    if (lecturers := [*map(show, result.numbers)]) != own:
        rows.append([_("The lecturer's number for it"), *lecturers])
    return Table([_("Question"), *own], rows, words=(0,))


def _slip(exam: Exam, result: Result) -> Sheet:
    numbers = range(1, len(result.marked) + 1)
    tables = [_marks_table(result)]
    faults = [(rank, n, row) for n in numbers for rank, row in enumerate(_faults(result, n))]
    # Where there are too many, each question's first comes before any question's second.
    shown = sorted(sorted(faults)[:_MOST_ON_A_SLIP], key=lambda fault: fault[1])
    notes = [*lecturers_notes(result, numbers)]
    if shown:
        headings = ["", _("Step"), _("Written"), _("Key"), _("What went wrong"), _("To reread")]
        rows = [[show(n), *row] for _rank, n, row in shown]
        tables.append(Table(headings, rows, words=(1, 2, 3, 4, 5)))
    elif result.cells:
        notes.append(_("No step is wrong."))
    if more := len(faults) - len(shown):
        notes.append(_("Further faults: {n}.", n=more))
    notes += _unwritten_steps(result)
    if any(marked.cells_with("follows") for marked in result.marked):
        notes.append(_("Steps that follow rightly from an earlier error have kept their marks."))
    if result.is_homework:
        paper = _("Homework {code}", code=homework_code(exam))
    else:
        paper = _("Paper {code}-{number}", code=exam.code, number=result.paper)
    return Sheet(_outcome(result), f"{title_of(exam)} · {paper}", tables=tables, notes=notes)


def _outcome(result: Result) -> str:
    if result.awaited:
        return verdict_of(result)
    return plural(
        "{verdict}: {earned} of {marks} mark, where {needed} is a pass",
        "{verdict}: {earned} of {marks} marks, where {needed} are a pass",
        ceil(result.out_of),
        verdict=verdict_of(result),
        earned=points(result.earned),
        marks=points(result.out_of),
        needed=points(result.pass_marks),
    )


def slips_html(exam: Exam, results: Sequence[Result]) -> str:
    slips = [(name_of(result), _slip(exam, result)) for result in results]
    return render("exams/templates/slips.html", title=title_of(exam), slips=slips)
