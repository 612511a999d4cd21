"""After an exam: the steps of an unguided question that was answered wrongly."""

import ipywidgets as widgets

from elotutor.course.memory import recall, remember
from elotutor.course.widgets.controls import button, replace_children, row
from elotutor.course.widgets.kept_answers import KeptAt
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.language import _


class SecondTry(widgets.VBox):  # type: ignore[misc]
    """It changes no mark, and earns no mastery, since the key has been shown.

    It is kept at the question's own place, followed by "/steps".
    """

    def __init__(self, handed_in: WorksheetBox, kept_at: KeptAt) -> None:
        self._handed_in = handed_in
        self._at = kept_at._replace(place=f"{kept_at.place}/steps")
        self.start = button(_("Find out why"), self._open)
        super().__init__([row([self.start])])
        if self._was_begun():
            self._open()

    def _was_begun(self) -> bool:
        last = self._at.record.latest(self._at.place)
        return last is not None and last.question == self._at.question

    def _open(self) -> None:
        sheet = self._handed_in.sheet
        fresh = {"answers": self._handed_in.answers, "helped": sheet.key, "opened": True}
        left = recall(self._at.record, self._at.place) if self._was_begun() else fresh
        self.box = WorksheetBox(
            _("Step by step:"), sheet, on_change=self._note, kept_at=self._at, **left
        )
        replace_children(self, [self.box])

    def _note(self, attempt: Attempt) -> None:
        remember(self._at.record, self._at.place, attempt, question=self._at.question)
        self.box.warn(self._at.record.notice)
