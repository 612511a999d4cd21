"""Where the learner's record is, and how a worksheet goes into it and comes back."""

import json
import sys
from collections.abc import Mapping
from functools import cache
from typing import Any

from elotutor.course.place import learners_folder
from elotutor.course.widgets.worksheet_box import Attempt
from elotutor.language import _
from elotutor.tutor.progress.record import FILE_NAME, Entry, Record
from elotutor.tutor.worksheets.evidence import evidence_in

_record_at = cache(Record)


class _PageRecord(Record):
    """Held by the site's Python, which serves every lesson until the page is left."""

    @property
    def notice(self) -> str:
        return _(
            "This browser cannot save your answers on this site. They are lost when you close or "
            "reload the page. To keep them, first go to lesson 16 in this same tab, and click "
            "“Save as a file”."
        )


_page_record = _PageRecord(None)


def learners_record() -> Record:
    if folder := learners_folder():
        return _record_at(folder / FILE_NAME)
    return _page_record if sys.platform == "emscripten" else Record(None)


def remember(
    record: Record, place: str, attempt: Attempt, question: Mapping[str, Any] | None = None
) -> Entry:
    """Only a cell's first check is evidence, and only if the figure was the learner's own."""
    question = json.loads(json.dumps(dict(question or {})))
    before = record.latest(place)
    if before and before.question != question:
        before = None
    helped = attempt.helped.union(before.helped if before else ())
    shown = attempt.shown.union(before.shown if before else ())
    judged = before.judged if before else frozenset()
    first_checks = {
        name
        for name, mark in attempt.marked.cells.items()
        if attempt.checked
        and mark.status not in ("blank", "unread")
        and name not in judged | attempt.supplied
    }
    state = {
        "answers": dict(attempt.answers),
        "checked": attempt.checked,
        "solved": attempt.checked and attempt.marked.solved,
        "helped": helped,
        "shown": shown,
        "supplied": attempt.supplied,
        "judged": judged.union(first_checks),
        "opened": attempt.opened,
    }
    if before and state.items() <= vars(before).items():
        return before
    if not first_checks:
        return record.add(place, question=question, **state)
    found = evidence_in(
        attempt.marked,
        new=first_checks,
        aided=helped | shown,
        given_away=_given_away(record, place, question) if judged else (),
    )
    return record.add(
        place,
        question=question,
        evidence=found.skills,
        mistakes=found.mistakes,
        avoided=found.avoided,
        doubts=found.doubts,
        **state,
    )


def _given_away(record: Record, place: str, question: Mapping[str, Any]) -> set[str]:
    """The skills in which this question's earlier checks found a fault, or offered a cause."""
    earlier = [one for one in record.entries if (one.place, one.question) == (place, question)]
    failed = {skill for one in earlier for skill, right in one.evidence.items() if not right}
    return failed | {skill for one in earlier for skill, causes in one.doubts.items() if causes}


def recall(record: Record, place: str) -> dict[str, Any]:
    """Keyword arguments that put a `WorksheetBox` back as it was."""
    entry = record.latest(place)
    names = ("answers", "checked", "helped", "shown", "supplied", "opened")
    return {name: getattr(entry, name) for name in names} if entry else {}
