"""A class's results, of papers and homework alike: as a page, as text, as CSV and as JSON."""

import json
from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import ceil

from elotutor.desk.report.exports import csv_cell, csv_text
from elotutor.exams.answer_table import REASON, REMARKS
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import MARKS
from elotutor.exams.results import Result
from elotutor.exams.spreadsheets import keeping_accents, local_csv, local_figure
from elotutor.language import _, plural, points, show
from elotutor.sheet import Sheet, Table, page_html, sheet_text


def title_of(exam: Exam) -> str:
    return exam.title.strip() or _("Arbiter's exam: ratings and norms")


def name_of(result: Result) -> str:
    return result.candidate or _("No name")


def paper_of(result: Result) -> str:
    return _("Homework") if result.is_homework else show(result.paper)


def verdict_of(result: Result) -> str:
    if result.awaited:
        return _("Not yet marked")
    return _("Passed") if result.passed else _("Not passed")


def total_of(result: Result, usual: Decimal) -> str:
    """Homework may be out of fewer marks than the `usual`."""
    if result.awaited:
        return "?"
    earned = points(result.earned)
    return earned if result.out_of == usual else f"{earned} / {points(result.out_of)}"


def marks_of(result: Result) -> list[str]:
    """A star shows that the lecturer changed them."""
    return [
        "?" if marks is None else points(marks) + "*" * (n in result.changed)
        for n, marks in enumerate(result.marks, 1)
    ]


def reason_given(reason: str) -> str:
    return _("Reason: {reason}", reason=reason) if reason else _("No reason is given.")


def lecturers_notes(result: Result, numbers: Sequence[int]) -> Iterator[str]:
    """What the lecturer changed and why, or has still to mark. The questions get these numbers."""
    for n, number in enumerate(numbers, 1):
        reason = result.script.reasons.get(n, "")
        if n in result.awaited:
            yield _("Question {number} is not yet marked.", number=number)
        if n in result.changed:
            change = _(
                "Question {number}: the lecturer gave {marks} in place of {earned}.",
                number=number,
                marks=points(result.script.overrides[n]),
                earned=points(result.changed[n]),
            )
            yield f"{change} {reason_given(reason)}"
        elif reason:
            yield _("Question {number}: {comment}", number=number, comment=reason)


def class_notes(results: Sequence[Result]) -> list[str]:
    return [
        f"{name_of(result)} ({paper_of(result)}). {note}"
        for result in results
        for note in lecturers_notes(result, result.numbers)
    ]


def unread_notes(results: Sequence[Result]) -> list[str]:
    """An entry that is no figure earns nothing, though the fault may be the typist's."""
    of_a_paper = _(
        "{name}, paper {paper}, {heading} earns nothing, since it cannot be read: {cause}"
    )
    of_homework = _("{name}, homework, {heading} earns nothing, since it cannot be read: {cause}")
    return [
        (of_homework if result.is_homework else of_a_paper).format(
            name=name_of(result), paper=result.paper, heading=f"{number}.{name}", cause=cell.message
        )
        for result in results
        for number, question in zip(result.numbers, result.marked, strict=True)
        for name, cell in question.cells.items()
        if cell.status == "unread"
    ]


def with_remarks(table: Table, results: Sequence[Result]) -> Table:
    """With a last column for them, if anybody has any."""
    if not any(result.script.remarks for result in results):
        return table
    rows = [[*row, one.script.remarks] for row, one in zip(table.rows, results, strict=True)]
    return Table([*table.headings, _("Remarks")], rows, words=(*table.words, len(table.headings)))


def _questions(exam: Exam, results: Sequence[Result]) -> Sequence[int]:
    asked = {number for result in results for number in result.numbers}
    return sorted(asked) or range(1, len(exam.kinds) + 1)


def _passes(results: Sequence[Result]) -> dict[str, int]:
    return {
        "passed": sum(bool(result.passed) for result in results),
        "candidates": sum(not result.awaited for result in results),
    }


def _results_sheet(exam: Exam, results: Sequence[Result]) -> Sheet:
    numbers = _questions(exam, results)
    out_of, needed = max(
        ((result.out_of, result.pass_marks) for result in results),
        default=(exam.marks, exam.pass_marks),
    )

    def row(result: Result) -> list[str]:
        marks = dict(zip(result.numbers, marks_of(result), strict=True))
        each = [marks.get(number, "–") for number in numbers]
        total = total_of(result, out_of)
        return [name_of(result), paper_of(result), *each, total, verdict_of(result)]

    table = Table(
        [_("Candidate"), _("Paper"), *map(show, numbers), _("Marks"), ""],
        [*map(row, results)],
        words=(0, len(numbers) + 3),
    )
    papers = [result for result in results if not result.is_homework]
    homework = [result for result in results if result.is_homework]
    facts = plural(
        "Exam {code}. Pass: {needed} of {marks} mark. Passed: {passed} of {candidates}.",
        "Exam {code}. Pass: {needed} of {marks} marks. Passed: {passed} of {candidates}.",
        ceil(out_of),
        code=exam.code,
        needed=points(needed),
        marks=points(out_of),
        **_passes(papers or homework),
    )
    if waiting := sum(bool(result.awaited) for result in results):
        facts += " " + _("Not yet marked: {n}.", n=waiting)
    if papers and homework:
        apart = _("Homework is counted apart: {passed} of {candidates}.", **_passes(homework))
        facts += f" {apart}"
    notes = shorter_homework(results, out_of)
    notes += [_("* The lecturer set these marks.")] * any(result.changed for result in results)
    notes += [*class_notes(results), *unread_notes(results)]
    return Sheet(title_of(exam), facts, tables=[with_remarks(table, results)], notes=notes)


def shorter_homework(results: Sequence[Result], usual: Decimal) -> list[str]:
    """A note, if it is out of fewer marks."""
    return [
        _(
            "Homework has only some of the questions, and its pass is {needed} of {marks}.",
            needed=points(needed),
            marks=points(out_of),
        )
        for needed, out_of in {(result.pass_marks, result.out_of) for result in results}
        if out_of != usual
    ]


def results_text(exam: Exam, results: Sequence[Result]) -> str:
    return sheet_text(_results_sheet(exam, results)) + "\n"


def results_html(exam: Exam, results: Sequence[Result]) -> str:
    return page_html([_results_sheet(exam, results)])


def _plain(marks: Decimal | None) -> int | float | None:
    """A float holds a half exactly."""
    if marks is None:
        return None
    return float(marks) if marks % 1 else int(marks)


def _totals(result: Result) -> dict[str, object]:
    return {
        "candidate": result.candidate,
        "paper": result.paper,
        "earned": None if result.awaited else _plain(result.earned),
        "out_of": _plain(result.out_of),
        "passed": result.passed,
    }


def _entry(result: Result) -> dict[str, object]:
    script = result.script
    cells = {
        heading: {"status": one.status, "marks": _plain(one.marks), "mistake": one.mistake}
        for heading, one in result.cells.items()
    }
    overrides = {
        n: {
            "marks": _plain(marks),
            "in_place_of": _plain(result.changed.get(n)),
            "reason": script.reasons.get(n, ""),
        }
        for n, marks in script.overrides.items()
    }
    return _totals(result) | {
        "questions": [*map(_plain, result.marks)],
        "cells": cells,
        "homework": result.is_homework,
        "numbers": [*result.numbers],
        "overrides": overrides,
        REMARKS: script.remarks,
    }


def results_json(exam: Exam, results: Sequence[Result]) -> str:
    return json.dumps({"candidates": [*map(_entry, results)]}, ensure_ascii=False) + "\n"


def results_csv(exam: Exam, results: Sequence[Result]) -> str:
    """For programs, and so the same in every language."""
    return csv_text(_rows(exam, results))


def results_spreadsheet(exam: Exam, results: Sequence[Result]) -> str:
    return keeping_accents(local_csv(map(_local_cell, row) for row in _rows(exam, results)))


def _local_cell(value: object) -> object:
    return local_figure(value) if isinstance(value, float) else csv_cell(value)


def _columns(result: Result) -> dict[str, object]:
    """Only those in which it has something."""
    columns = _totals(result) | {"homework": result.is_homework, REMARKS: result.script.remarks}
    if result.awaited:
        columns["passed"] = "not yet marked"
    for n, number in enumerate(result.numbers, 1):
        columns[f"{number}.{MARKS}"] = _plain(result.marks[n - 1])
        columns[f"{number}.in_place_of"] = _plain(result.changed.get(n))
        columns[f"{number}.{REASON}"] = result.script.reasons.get(n)
    return {heading: value for heading, value in columns.items() if value not in (None, "")}


def _rows(exam: Exam, results: Sequence[Result]) -> list[Sequence[object]]:
    numbers, filled = _questions(exam, results), [*map(_columns, results)]
    headings = ["candidate", "paper", "earned", "out_of", "passed"]
    headings += [f"{number}.{MARKS}" for number in numbers]
    headings += ["homework"] * any(result.is_homework for result in results)
    optional = [f"{number}.{name}" for number in numbers for name in ("in_place_of", REASON)]
    headings += [name for name in [*optional, REMARKS] if any(name in one for one in filled)]
    return [headings, *([one.get(heading, "") for heading in headings] for one in filled)]
