"""A place on the page for one generated question, which the record brings back."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.memory import recall, remember
from elotutor.course.widgets.controls import replace_children
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.tutor.kinds import topics
from elotutor.tutor.practice import Draw, stored_draw
from elotutor.tutor.progress.record import Record


class QuestionPlace(widgets.VBox):  # type: ignore[misc]
    def __init__(
        self, record: Record, place: str, on_change: Callable[[], None], title: str = ""
    ) -> None:
        super().__init__()
        self._title = title
        self._record, self._place, self._on_change = record, place, on_change
        self.draw: Draw | None = None

    def restore(self) -> bool:
        """Show the last question of this place as it was left, if there is one."""
        last = self._record.latest(self._place)
        draw = stored_draw(last.question) if last else None
        if last and draw:
            self.show(draw, dict(last.question), **recall(self._record, self._place))
        return draw is not None

    def ask(self, draw: Draw, **settings: Any) -> None:
        stored = draw.stored() | settings
        self._record.add(self._place, question=stored)
        self.show(draw, stored)

    def show(self, draw: Draw, stored: dict[str, Any], **as_left: Any) -> None:
        def note(attempt: Attempt) -> None:
            remember(self._record, self._place, attempt, question=stored)
            self._on_change()

        title = self._title or f"{draw.lesson} · {topics()[draw.lesson]}:"
        self.draw, self.box = draw, WorksheetBox(title, draw.question(), on_change=note, **as_left)
        replace_children(self, [self.box])
