"""One question of one candidate's paper, to be typed over."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.carrying import carried_through, typed_over
from elotutor.course.widgets.cell_grid import CellGrid
from elotutor.course.widgets.controls import button, row, styled, text_box
from elotutor.language import InputError, _, points
from elotutor.sheet import notice
from elotutor.tutor.exams.results import as_override
from elotutor.tutor.printing import blocks
from elotutor.tutor.worksheets import Worksheet


class QuestionDesk(widgets.VBox):  # type: ignore[misc]
    def __init__(
        self,
        sheet: Worksheet,
        answers: Mapping[str, str],
        override: Decimal | None,
        on_entry: Callable[[dict[str, str], Decimal | None], None],
        on_next: Callable[[], None],
    ) -> None:
        self._sheet, self._on_entry, self._override = sheet, on_entry, override
        self._typed, self._filling = typed_over(sheet, answers), False
        self._answers = {cell.name: answers.get(cell.name, "") for cell in sheet.cells}
        self._grids = [CellGrid(block, {}, ()) for block in blocks(sheet)]
        self.boxes = {name: box for grid in self._grids for name, box in grid.boxes.items()}
        own_mark = None if override is None else points(override)
        self.override = text_box(_("Your own mark for it (optional)"), own_mark, typing=False)
        self.blank = button(_("All left blank"), lambda: self._set(dict.fromkeys(self.boxes, "")))
        self.reset = button(_("Back to the key"), lambda: self._set({}))
        self.reply = widgets.HTML()
        actions = [button(_("Next question"), on_next), self.blank, self.reset, self.override]
        grids = styled(row(self._grids), "elo-asking")
        super().__init__([grids, row(actions), self.reply])
        styled(self, "elo-worksheet", "elo-marking")
        self._show()
        for name, box in self.boxes.items():
            box.observe(partial(self._type_over, name), "value")
        self.override.observe(self._read_override, "value")

    def _type_over(self, name: str, change: Any) -> None:
        if not self._filling:
            self._set(self._typed | {name: change.new.strip()})

    def _set(self, typed: dict[str, str]) -> None:
        self._typed, self._answers = typed, carried_through(self._sheet, typed)
        self._show()
        self._on_entry(self._answers, self._override)

    def _show(self) -> None:
        marked = self._sheet.mark(self._answers, exam=True)
        self._filling = True
        for name, mark in marked.cells.items():
            text = mark.typed
            if mark.cell.options:  # A spreadsheet may name the option by its label.
                chosen = mark.status not in ("blank", "unread")
                text = str(mark.cell.read(text)) if chosen else ""
            self.boxes[name].value = text
        self._filling = False
        for grid in self._grids:
            grid.show(marked.cells, None, exam=True)

    def _read_override(self, change: Any) -> None:
        try:
            typed = change.new.strip()
            self._override = as_override(typed, self._sheet.out_of) if typed else None
        except InputError as error:
            self.reply.value = notice(str(error), "wrong")
        else:
            self.reply.value = ""
            self._on_entry(self._answers, self._override)
