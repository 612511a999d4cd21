"""The marks that the lecturer gives for one question, and the reason."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

import ipywidgets as widgets

from elotutor.course.widgets.controls import row, styled, text_box
from elotutor.course.widgets.live import Guard
from elotutor.exams.results import as_override
from elotutor.language import InputError, _, points
from elotutor.sheet import notice


class Given(NamedTuple):
    marks: Decimal | None = None
    reason: str = ""


class OwnMarks(widgets.VBox):  # type: ignore[misc]
    """`on_entry` is given a revision, to apply to what is stored by then."""

    def __init__(
        self,
        out_of: Decimal,
        on_entry: Callable[[Callable[[Given], Given]], None],
        *,
        is_open: bool = False,
    ) -> None:
        self._out_of, self._on_entry, self._is_open = out_of, on_entry, is_open
        self._filling = Guard()
        if is_open:
            labels = _("Your marks, out of {marks}", marks=points(out_of)), _("Comment (optional)")
        else:
            labels = _("Your own mark for it (optional)"), _("Your reason")
        self.marks = text_box(labels[0], typing=False)
        self.reason = text_box(labels[1], wide=True, typing=False)
        self.reply = widgets.HTML()
        super().__init__([styled(row([self.marks, self.reason]), "elo-own"), self.reply])
        self.marks.observe(self._filling.unless_held(self._read_marks), "value")
        self.reason.observe(self._filling.unless_held(self._read_reason), "value")
        self._shown = Given()

    def _read_marks(self) -> None:
        """A reason goes when its marks do. A comment stays."""
        try:
            typed = self.marks.value.strip()
            marks = as_override(typed, self._out_of) if typed else None
        except InputError as error:
            self.reply.value = notice(str(error), "wrong")
            return
        if marks is None and not self._is_open:
            self._on_entry(lambda _given: Given())
        else:
            reason = self._typed_reason()
            self._on_entry(lambda given: Given(marks, given.reason or reason))

    def _typed_reason(self) -> str:
        return " ".join(self.reason.value.split())

    def _read_reason(self) -> None:
        reason = self._typed_reason()
        self._on_entry(lambda given: given._replace(reason=reason))

    def show(self, given: Given) -> None:
        """A reason that was typed before its marks waits in its box."""
        with self._filling:
            self.marks.value = "" if given.marks is None else points(given.marks)
            if given != self._shown:
                self.reason.value = given.reason
        self._shown, self.reply.value = given, ""
        if given.marks is not None and not given.reason and not self._is_open:
            self.reply.value = notice(_("Give your reason. The results and the slip show it."))
