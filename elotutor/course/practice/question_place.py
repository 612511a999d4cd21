"""A place on the page for one generated question, which the record brings back."""

from typing import Any

import ipywidgets as widgets

from elotutor.course.memory import recall, remember
from elotutor.course.widgets.controls import replace_children
from elotutor.course.widgets.kept_answers import KeptAt
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.exams.asking import worksheet_from
from elotutor.exams.borrowed import lesson_of, practice_topics
from elotutor.exams.fading import Help
from elotutor.migrations import practice_facts
from elotutor.tutor.facts import Facts
from elotutor.tutor.progress.record import Record


class QuestionPlace(widgets.VBox):  # type: ignore[misc]
    def __init__(self, record: Record, place: str, title: str = "") -> None:
        super().__init__()
        self._title = title
        self._record, self._place = record, place
        self.facts: Facts | None = None

    def restore(self) -> bool:
        """Show the last question of this place as it was left, if there is one."""
        last = self._record.latest(self._place)
        facts = practice_facts(last.question) if last else None
        if last and facts:
            self.show(facts, dict(last.question), **recall(self._record, self._place))
        return facts is not None

    def ask(self, facts: Facts, given: Help = "steps", **settings: Any) -> None:
        facts = facts._replace(unguided=given == "unguided")
        stored = facts.stored() | settings
        if given == "half-filled":
            stored["half_filled"] = True
        self._record.add(self._place, question=stored)
        self.show(facts, stored)

    def show(self, facts: Facts, stored: dict[str, Any], **as_left: Any) -> None:
        def note(attempt: Attempt) -> None:
            remember(self._record, self._place, attempt, question=stored)
            self.box.warn(self._record.notice)

        lesson = lesson_of(facts)
        title = self._title or f"{lesson} · {practice_topics()[lesson]}:"
        self.facts = facts
        kept_at = KeptAt(self._record, self._place, stored)
        self.box = WorksheetBox(
            title,
            worksheet_from(facts._replace(marks=None)),
            half_filled=stored.get("half_filled") is True,
            on_change=note,
            kept_at=kept_at,
            **as_left,
        )
        self.box.warn(self._record.notice)
        replace_children(self, [self.box])
