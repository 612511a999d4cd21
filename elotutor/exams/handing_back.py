"""What goes back to the class: the results, a slip for each candidate, and their mistakes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from elotutor.desk.readers.faults import some
from elotutor.desk.report.exports import csv_cell, csv_text
from elotutor.exams.exam import Exam
from elotutor.exams.lent import is_invented
from elotutor.exams.results import CellResult, QuestionResult, Result
from elotutor.exams.spreadsheets import local_csv, local_figure
from elotutor.language import _, plural, points, show
from elotutor.sheet import Sheet, Table, page_html, render, sheet_text
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.worksheets.marked import status_text

FILES = "results.html", "results.csv", "slips.html", "mistakes.html"
_MOST_ON_A_SLIP = 10  # Rows that fit one page.


def handing_back_files(exam: Exam, results: Sequence[Result]) -> dict[str, str]:
    """Excel reads a CSV file as Unicode only if it starts with the byte order mark."""
    table = "\ufeff" + local_csv(map(_local_cell, row) for row in _rows(exam, results))
    pages = slips_html(exam, results), mistakes_html(exam, results)
    return dict(zip(FILES, [results_html(exam, results), table, *pages], strict=True))


def _title(exam: Exam) -> str:
    return exam.title.strip() or _("Arbiter's exam: ratings and norms")


def _name(result: Result) -> str:
    return result.candidate or _("No name")


def _verdict(result: Result) -> str:
    return _("Passed") if result.passed else _("Not passed")


def _marks(result: Result) -> list[str]:
    """A star shows the lecturer's own marks."""
    overrides = result.script.overrides
    return [points(marks) + "*" * (n in overrides) for n, marks in enumerate(result.marks, 1)]


def unread_notes(results: Sequence[Result]) -> list[str]:
    """An entry that is no figure earns nothing, though the fault may be the typist's."""
    return [
        _(
            "{name}, paper {paper}, {heading} earns nothing, since it cannot be read: {cause}",
            name=_name(result),
            paper=result.paper,
            heading=heading,
            cause=cell.message,
        )
        for result in results
        for heading, cell in result.cells.items()
        if cell.status == "unread"
    ]


def _results_sheet(exam: Exam, results: Sequence[Result]) -> Sheet:
    numbers = [show(n) for n in range(1, len(exam.kinds) + 1)]
    table = Table(
        [_("Candidate"), _("Paper"), *numbers, _("Marks"), ""],
        [[_name(r), show(r.paper), *_marks(r), points(r.earned), _verdict(r)] for r in results],
        words=(0, len(numbers) + 3),
    )
    facts = plural(
        "Exam {code}. Pass: {needed} of {marks} mark. Passed: {passed} of {candidates}.",
        "Exam {code}. Pass: {needed} of {marks} marks. Passed: {passed} of {candidates}.",
        ceil(exam.marks),
        code=exam.code,
        needed=points(exam.pass_marks),
        marks=points(exam.marks),
        passed=sum(result.passed for result in results),
        candidates=len(results),
    )
    starred = any(result.script.overrides for result in results)
    notes = [_("* The lecturer set these marks.")] * starred + unread_notes(results)
    return Sheet(_title(exam), facts, tables=[table], notes=notes)


def results_text(exam: Exam, results: Sequence[Result]) -> str:
    return sheet_text(_results_sheet(exam, results)) + "\n"


def results_html(exam: Exam, results: Sequence[Result]) -> str:
    return page_html([_results_sheet(exam, results)])


def _plain(marks: Decimal) -> int | float:
    """A float holds a half exactly."""
    return float(marks) if marks % 1 else int(marks)


def _totals(result: Result) -> dict[str, object]:
    return {
        "candidate": result.candidate,
        "paper": result.paper,
        "earned": _plain(result.earned),
        "out_of": _plain(result.out_of),
        "passed": result.passed,
    }


def results_json(exam: Exam, results: Sequence[Result]) -> str:
    def entry(result: Result) -> dict[str, object]:
        cells = {
            heading: {"status": one.status, "marks": _plain(one.marks), "mistake": one.mistake}
            for heading, one in result.cells.items()
        }
        return {**_totals(result), "questions": [*map(_plain, result.marks)], "cells": cells}

    return json.dumps({"candidates": [*map(entry, results)]}, ensure_ascii=False) + "\n"


def results_csv(exam: Exam, results: Sequence[Result]) -> str:
    """For programs, and so the same in every language."""
    return csv_text(_rows(exam, results))


def _local_cell(value: object) -> object:
    return local_figure(value) if isinstance(value, float) else csv_cell(value)


def _rows(exam: Exam, results: Sequence[Result]) -> list[Sequence[object]]:
    questions = [f"{n}.marks" for n in range(1, len(exam.kinds) + 1)]
    headings = ["candidate", "paper", "earned", "out_of", "passed", *questions]
    rows = [[*_totals(result).values(), *map(_plain, result.marks)] for result in results]
    return [headings, *rows]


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
    marks = [[_("Marks"), *_marks(result)], [_("Out of"), *out_of]]
    tables = [Table([_("Question"), *numbers], marks, words=(0,))]
    faults = [
        (rank, n, row)
        for n, marked in enumerate(result.marked, 1)
        for rank, row in enumerate(_faults(marked))
    ]
    # Where there are too many, each question's first comes before any question's second.
    shown = sorted(sorted(faults)[:_MOST_ON_A_SLIP], key=lambda fault: fault[1])
    notes = [_("* The lecturer set these marks.")] * bool(result.script.overrides)
    if shown:
        headings = ["", _("Step"), _("Written"), _("Key"), _("What went wrong"), _("To reread")]
        rows = [[show(n), *row] for _rank, n, row in shown]
        tables.append(Table(headings, rows, words=(1, 2, 3, 4, 5)))
    else:
        notes.append(_("No step is wrong."))
    if more := len(faults) - len(shown):
        notes.append(_("Further faults: {n}.", n=more))
    if any(_with(marked, "follows") for marked in result.marked):
        notes.append(_("Steps that follow rightly from an earlier error have kept their marks."))
    verdict = plural(
        "{verdict}: {earned} of {marks} mark, where {needed} is a pass",
        "{verdict}: {earned} of {marks} marks, where {needed} are a pass",
        ceil(result.out_of),
        verdict=_verdict(result),
        earned=points(result.earned),
        marks=points(result.out_of),
        needed=points(result.pass_marks),
    )
    paper = _("Paper {code}-{number}", code=exam.code, number=result.paper)
    return Sheet(verdict, f"{_title(exam)} · {paper}", tables=tables, notes=notes)


def slips_html(exam: Exam, results: Sequence[Result]) -> str:
    slips = [(_name(result), _slip(exam, result)) for result in results]
    return render("exams/templates/slips.html", title=_title(exam), slips=slips)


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
        title=_title(exam),
        candidates=len(results),
        mistakes=class_mistakes(results),
        side_by_side=_side_by_side,
        reread=_reread,
    )
