"""What goes back to the class: the results, a slip for each candidate, and their mistakes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from elotutor.desk.readers.faults import some
from elotutor.exams.exam import Exam
from elotutor.exams.homework import homework_code
from elotutor.exams.lent import is_invented
from elotutor.exams.result_tables import (
    lecturers_notes,
    marks_of,
    name_of,
    results_html,
    results_spreadsheet,
    title_of,
    verdict_of,
)
from elotutor.exams.results import CellResult, QuestionResult, Result
from elotutor.language import _, plural, points, show
from elotutor.sheet import Sheet, Table, render
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.worksheets.marked import status_text

FILES = "results.html", "results.csv", "slips.html", "mistakes.html"
_MOST_ON_A_SLIP = 10  # Rows that fit one page.


def handing_back_files(exam: Exam, results: Sequence[Result]) -> dict[str, str]:
    writers = results_html, results_spreadsheet, slips_html, mistakes_html
    return {name: write(exam, results) for name, write in zip(FILES, writers, strict=True)}


def _with(marked: QuestionResult, *statuses: str) -> list[CellResult]:
    return [one for one in marked.cells.values() if one.status in statuses]


def _reread(skill: Skill) -> str:
    if not skill.lesson:
        return str(skill.rule)
    return _("Lesson {number}: {skill}", number=skill.lesson, skill=skill.label)


def _faults(marked: QuestionResult) -> Iterator[list[str]]:
    """A row for each cause, shown at its first step, and one for all the blanks."""
    by_cause: dict[tuple[str, str], list[CellResult]] = defaultdict(list)
    for one in _with(marked, "wrong", "unread"):
        by_cause[one.message, one.skill.name].append(one)
    blanks = [one for one in _with(marked, "blank") if one.worth]
    for first, *others in filter(None, [*by_cause.values(), blanks]):
        cause = first.message
        if others:
            steps = some([one.label for one in others], 2)
            cause += " " + _("Likewise: {steps}", steps=steps)
        yield [first.label, first.written, first.key, cause, _reread(first.skill)]


def _slip(exam: Exam, result: Result) -> Sheet:
    numbers = [show(n) for n in range(1, len(result.marked) + 1)]
    out_of = [points(marked.out_of) for marked in result.marked]
    marks = [[_("Marks"), *marks_of(result)], [_("Out of"), *out_of]]
    tables = [Table([_("Question"), *numbers], marks, words=(0,))]
    faults = [
        (rank, n, row)
        for n, marked in enumerate(result.marked, 1)
        for rank, row in enumerate(_faults(marked))
    ]
    # Where there are too many, each question's first comes before any question's second.
    shown = sorted(sorted(faults)[:_MOST_ON_A_SLIP], key=lambda fault: fault[1])
    notes = [*lecturers_notes(result, range(1, len(result.marked) + 1))]
    if shown:
        headings = ["", _("Step"), _("Written"), _("Key"), _("What went wrong"), _("To reread")]
        rows = [[show(n), *row] for _rank, n, row in shown]
        tables.append(Table(headings, rows, words=(1, 2, 3, 4, 5)))
    elif result.cells:
        notes.append(_("No step is wrong."))
    if more := len(faults) - len(shown):
        notes.append(_("Further faults: {n}.", n=more))
    if any(_with(marked, "follows") for marked in result.marked):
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


class ClassMistake(NamedTuple):
    name: str | None  # None for wrong figures of one skill whose cause is not certain.
    says: str
    skill: Skill
    candidates: int
    example: QuestionResult


class _Cause(NamedTuple):
    mistake: str | None
    skill: str
    lesson: str = ""  # The questions of all lessons share a skill, and differ in its label.
    question: int = 0  # Of an invented one, where the causes seen only once are put together.


_Case = tuple[CellResult, QuestionResult]


def class_mistakes(results: Sequence[Result]) -> list[ClassMistake]:
    """Most common first. A candidate counts once for each, however often they made it."""
    found = []
    for cause, cases in _by_cause(results).items():
        one, clearest = min(cases.values(), key=lambda case: len(_with(case[1], "wrong", "blank")))
        if cause.question and len(cases) > 1:
            says = _(
                "Various errors in question {number}. One of them: {cause}",
                number=cause.question,
                cause=one.message,
            )
        elif one.mistake:
            says = one.message
        else:
            says = _("A careless error, or one whose cause cannot be seen from the figures.")
        found.append(ClassMistake(one.mistake, says, one.skill, len(cases), clearest))
    return sorted(found, key=lambda mistake: (-mistake.candidates, mistake.name is None))


def _by_cause(results: Sequence[Result]) -> dict[_Cause, dict[int, _Case]]:
    """An invented question's feedback may quote its figures, and so differ on every paper."""
    errors = [
        (place, number, one, marked)
        for place, result in enumerate(results)
        for number, marked in enumerate(result.marked, 1)
        for one in _with(marked, "wrong")
    ]
    makers = defaultdict(set)
    for place, _number, one, _marked in errors:
        makers[one.mistake].add(place)
    made: dict[_Cause, dict[int, _Case]] = defaultdict(dict)
    for place, number, one, marked in errors:
        lesson = str(one.skill.label) if one.skill.name == OWN_QUESTION.name else ""
        cause = _Cause(one.mistake, one.skill.name, lesson)
        if one.mistake and len(makers[one.mistake]) == 1 and is_invented(marked.facts):
            cause = cause._replace(mistake=None, question=number)
        made[cause].setdefault(place, (one, marked))
    return made


def _side_by_side(mistake: ClassMistake) -> Table:
    """One candidate's figures where they leave the key's, with this mistake's lit."""
    cells = _with(mistake.example, "wrong", "follows")
    rows = [[one.label, one.written, status_text(one.status), one.key] for one in cells]
    lit = frozenset(
        (row, 1)
        for row, one in enumerate(cells)
        if (one.status, one.mistake, one.skill) == ("wrong", mistake.name, mistake.skill)
    )
    return Table([_("Step"), _("Written"), "", _("Key")], rows, lit=lit, words=(0, 2))


def mistakes_html(exam: Exam, results: Sequence[Result]) -> str:
    """It names nobody, so that it can be projected."""
    return render(
        "exams/templates/mistakes.html",
        title=title_of(exam),
        candidates=len(results),
        mistakes=class_mistakes(results),
        side_by_side=_side_by_side,
        reread=_reread,
    )
