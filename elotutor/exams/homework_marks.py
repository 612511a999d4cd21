"""The marks for homework, and those that the lecturer gives in their place: homework-marks.csv."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from hashlib import sha256
from typing import NamedTuple

from elotutor.desk.readers import Source, table_rows
from elotutor.desk.readers.faults import Findings
from elotutor.exams.answer_table import CANDIDATE, entries_under, guarded, marks_given
from elotutor.exams.exam import Exam, Progress
from elotutor.exams.hand_ins import TakenIn
from elotutor.exams.homework import identity
from elotutor.exams.open_question import MARKS
from elotutor.exams.result_tables import reason_given
from elotutor.exams.results import Result, Script, mark_script
from elotutor.exams.spreadsheets import keeping_accents, local_csv, local_figure
from elotutor.language import InputError, _, listing, points
from elotutor.language.inputs import option, whole
from elotutor.language.names import plain

HOMEWORK, HOMEWORK_MARKS = "homework", "homework-marks.csv"  # In the exam's folder.
_NEEDED = CANDIDATE, "question", MARKS
_HEADINGS = *_NEEDED, "reason", "answers", "format"
FORMAT = "1"


class Override(NamedTuple):
    learner: str
    question: int  # As the exam numbers it.
    marks: Decimal
    reason: str = ""
    answers: str = ""  # The `answers_digest` that it was given for. Without one, it fits any.

    @property
    def place(self) -> tuple[str, int]:
        return identity(self.learner), self.question


def _numbers(exam: Exam) -> list[int]:
    return [number for number, kind in enumerate(exam.kinds, 1) if not kind.own]


def mark_homework(exam: Exam, taken: TakenIn, on_progress: Progress) -> list[Result]:
    """Each learner has a paper of their own, numbered in the order of the files."""
    results = []
    for paper, hand_in in enumerate(taken.hand_ins.values(), 1):
        result = mark_script(taken.papers, Script(hand_in.learner, paper, hand_in.answers))
        results.append(replace(result, numbers=_numbers(exam), is_homework=True))
        on_progress(paper, len(taken.hand_ins))
    return results


def answers_digest(result: Result, question: int) -> str:
    """It starts with a letter, so that a spreadsheet leaves it alone."""
    marked = result.marked[result.numbers.index(question)]
    work = json.dumps([json.loads(marked.facts.case), marked.typed], sort_keys=True)
    return "h" + sha256(work.encode()).hexdigest()[:12]


def overridden(
    results: Sequence[Result], overrides: Iterable[Override]
) -> tuple[list[Result], list[str]]:
    """There is a note for each override that does not count."""
    by_learner, notes = {identity(result.candidate): result for result in results}, []
    for one in overrides:
        result = by_learner.get(identity(one.learner))
        if result and one.answers in ("", answers_digest(result, one.question)):
            by_learner[identity(one.learner)] = _with(result, one)
        else:
            notes.append(_unused(one, has_handed_in=bool(result)))
    return [*by_learner.values()], notes


def _with(result: Result, override: Override) -> Result:
    n, script = result.numbers.index(override.question) + 1, result.script
    overrides = {**script.overrides, n: override.marks}
    reasons = {**script.reasons, n: override.reason}
    return replace(result, script=replace(script, overrides=overrides, reasons=reasons))


def _unused(override: Override, *, has_handed_in: bool) -> str:
    if not has_handed_in:
        return _(
            "{file} has marks for {name}, but no homework under that name was marked.",
            file=HOMEWORK_MARKS,
            name=override.learner,
        )
    note = _(
        "{name} has handed in other answers to question {number}, so the mark of {marks} that "
        "you gave for the earlier ones does not count.",
        name=override.learner,
        number=override.question,
        marks=points(override.marks),
    )
    return f"{note} {reason_given(override.reason)}"


def _are_headings(cells: Sequence[str]) -> bool:
    return {*_NEEDED} <= {*map(plain, cells)}


def read_overrides(exam: Exam, source: Source) -> list[Override]:
    """All the faults of the file are named at once."""
    findings, headings = Findings(), list[str]()
    overrides: dict[tuple[str, int], Override] = {}
    with table_rows(source, _are_headings) as rows:
        for row in rows:
            try:
                if _are_headings(row.cells):
                    headings = [_heading(text) for text in row.cells]
                elif headings:
                    one = _override(exam, entries_under(headings, row))
                    if overrides.setdefault(one.place, one) != one:
                        raise InputError(_("This question has marks on an earlier line too."))
            except InputError as error:
                findings.fault(row.line, error)
        findings.refuse_if_faulty()
        if not headings:
            raise InputError(_("No row has these headings: {names}.", names=listing(_NEEDED)))
    return [*overrides.values()]


def _heading(text: str) -> str:
    return option(plain(text), _HEADINGS, _("Heading")) if text else ""


def _override(exam: Exam, entries: Mapping[str, str]) -> Override:
    if entries.get("format", FORMAT) != FORMAT:
        raise InputError(_("This file was saved by a newer elotutor. Upgrade to mark it."))
    if missing := [name for name in _NEEDED if name not in entries]:
        raise InputError(_("It also needs: {names}.", names=listing(missing)))
    question = whole(entries["question"], _("Question"), 1, len(exam.kinds))
    if question not in _numbers(exam):
        raise InputError(_("Homework leaves question {number} out.", number=question))
    return Override(
        learner=entries[CANDIDATE],
        question=question,
        marks=marks_given(entries[MARKS], exam.sheets[0][question - 1].out_of),
        reason=entries.get("reason", ""),
        answers=entries.get("answers", "").lower(),
    )


def overrides_csv(overrides: Iterable[Override]) -> str:
    rows = (
        [guarded(name), question, local_figure(marks), guarded(reason), guarded(answers), FORMAT]
        for name, question, marks, reason, answers in overrides
    )
    return keeping_accents(local_csv([_HEADINGS, *rows]))
