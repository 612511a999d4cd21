"""One question of one candidate's paper, to be typed over."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import ipywidgets as widgets

from elotutor.course.teaching.carrying import carried_through, typed_over
from elotutor.course.teaching.own_marks import Given, OwnMarks
from elotutor.course.widgets.cell_grid import CellGrid
from elotutor.course.widgets.controls import button, row, styled
from elotutor.course.widgets.live import Guard
from elotutor.course.widgets.worksheet_box import limit_on_losses
from elotutor.exams.open_question import OpenSheet
from elotutor.language import _
from elotutor.sheet import notice
from elotutor.tutor.printing import blocks
from elotutor.tutor.worksheets import Worksheet

Typed = dict[str, str]  # The figures that were typed over, by cell.


class Work(NamedTuple):
    answers: Mapping[str, str]  # Without the blanks.
    given: Given


OnEntry = Callable[[Callable[[Work], Work]], None]


def _give(on_entry: OnEntry, revise: Callable[[Given], Given]) -> None:
    on_entry(lambda work: work._replace(given=revise(work.given)))


class OpenQuestionDesk(widgets.VBox):  # type: ignore[misc]
    def __init__(self, sheet: OpenSheet, on_entry: OnEntry, on_next: Callable[[], None]) -> None:
        model = _("Model answer") + f"\n{sheet.model}"
        self.model = widgets.HTML(notice(sheet.text) + notice(model, "right"))
        self.own = OwnMarks(sheet.out_of, partial(_give, on_entry), is_open=True)
        super().__init__([self.model, self.own, row([button(_("Next question"), on_next)])])
        styled(self, "elo-marking")

    def show(self, work: Work) -> None:
        self.own.show(work.given)


def _only_what_was_written(sheet: Worksheet) -> str:
    """The boxes begin with the key's figures, which would earn marks for steps never shown."""
    if not sheet.hides_steps:
        return ""
    return _(
        "This question was unguided. Empty the box of any step that the candidate did not write. "
        "If there is no working, click “All left blank”, and type only the answer."
    )


class Sweep(NamedTuple):
    """What was typed before and after a button changed every box."""

    before: Typed
    after: Typed


class QuestionDesk(widgets.VBox):  # type: ignore[misc]
    """`on_entry` is given a revision, to apply to the work as it is stored by then."""

    def __init__(
        self,
        sheet: Worksheet,
        work: Work,
        on_entry: OnEntry,
        on_next: Callable[[], None],
        *,
        sweeps: list[Sweep] | None = None,
    ) -> None:
        self._sheet, self._on_entry, self._filling = sheet, on_entry, Guard()
        self._answers, self._typed = work.answers, typed_over(sheet, work.answers)
        self._sweeps = [] if sweeps is None else sweeps
        self._grids = [CellGrid(block, {}, ()) for block in blocks(sheet)]
        self.boxes = {name: box for grid in self._grids for name, box in grid.boxes.items()}
        self.own = OwnMarks(sheet.out_of, partial(_give, on_entry))
        self.blank = button(_("All left blank"), lambda: self._sweep(dict.fromkeys(self.boxes, "")))
        self.reset = button(_("Back to the key"), lambda: self._sweep({}))
        self.undo = button(_("Undo"), self._undo)
        self.reply = widgets.HTML()
        onward = button(_("Next question"), on_next)
        actions = [onward, self.blank, self.reset, self.undo]
        grids = styled(row(self._grids), "elo-asking")
        super().__init__([grids, row(actions), self.reply, self.own])
        styled(self, "elo-worksheet", "elo-marking")
        self.show(work)
        for name, box in self.boxes.items():
            box.observe(self._filling.unless_held(partial(self._type_over, name)), "value")

    def _catch_up(self, answers: Mapping[str, str]) -> None:
        if answers != self._answers:
            self._answers, self._typed = answers, typed_over(self._sheet, answers)

    def _retype(self, edit: Callable[[Typed], Typed]) -> None:
        def revise(work: Work) -> Work:
            self._catch_up(work.answers)
            self._typed = edit(self._typed)
            answers = carried_through(self._sheet, self._typed)
            self._answers = {name: text for name, text in answers.items() if text}
            return work._replace(answers=self._answers)

        self._on_entry(revise)

    def _type_over(self, name: str) -> None:
        text = self.boxes[name].value.strip()
        self._retype(lambda typed: typed | {name: text})

    def _sweep(self, wanted: Typed) -> None:
        def sweep(typed: Typed) -> Typed:
            if typed != wanted:
                self._sweeps.append(Sweep(before=typed, after=wanted))
            return wanted

        self._retype(sweep)

    def _undo(self) -> None:
        """A figure that was typed since the sweep stays."""

        def undo(typed: Typed) -> Typed:
            before, after = self._sweeps.pop()
            return before | dict(typed.items() - after.items())

        if self._sweeps:
            self._retype(undo)

    def show(self, work: Work) -> None:
        self._catch_up(work.answers)
        marked = self._sheet.mark(work.answers, exam=True)
        with self._filling:
            for name, mark in marked.cells.items():
                text = mark.typed
                if mark.cell.options:  # A spreadsheet may name the option by its label.
                    chosen = mark.status not in ("blank", "unread")
                    text = str(mark.cell.read(text)) if chosen else ""
                self.boxes[name].value = text
        self.own.show(work.given)
        limit = limit_on_losses(marked)
        said = f"{_only_what_was_written(self._sheet)} {limit}".strip()
        self.reply.value = notice(said) if said else ""
        self.undo.disabled = not self._sweeps
        for grid in self._grids:
            grid.show(marked.cells, None, exam=True)
