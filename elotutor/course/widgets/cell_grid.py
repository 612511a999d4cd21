"""A worksheet's cells, set out like the pencil sheet: a row for each game, then the totals.

Only the boxes are widgets. A grid's words are one piece of HTML and its marks another, and each
takes its places among the boxes, so that marking a whole grid is a single message.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as widgets

from elotutor.course.widgets.controls import styled
from elotutor.course.widgets.plain import Html
from elotutor.language import _
from elotutor.sheet import macro
from elotutor.tutor.form import marks_text
from elotutor.tutor.printing import paragraph_link
from elotutor.tutor.skills import OWN_QUESTION
from elotutor.tutor.worksheets import Cell, CellMark, status_text
from elotutor.tutor.worksheets.blocks import Block

_words_html = macro("course/widgets/cell_grid.html", "words")
_marks_html = macro("course/widgets/cell_grid.html", "marks")


class Place(NamedTuple):
    """Where a box stands. Its mark is in the next column, and its message in the next line."""

    cell: Cell
    line: int
    column: int


def _box(place: Place, text: str, style: Any) -> Any:
    cell = place.cell
    common = {"description": cell.label, "layout": {"grid_area": f"{place.line} / {place.column}"}}
    if not cell.options:
        return widgets.Text(text, continuous_update=False, style=style, **common)
    options = [(_("Choose…"), ""), *((label, key) for key, label in cell.options.items())]
    return widgets.Dropdown(options=options, value=text if text in cell.options else "", **common)


def _loss_texts(mark: CellMark, *, priced: bool) -> tuple[str, str]:
    reason = status_text(mark.status) or _("✗ left blank")
    return reason, f" (−{marks_text(mark.cell.marks - mark.marks)})" if priced else ""


def _with_key(mark: CellMark) -> CellMark:
    key = _("The key has: {figure}.", figure=mark.cell.text(mark.cell.step.figure))
    return replace(mark, message=f"{mark.message} {key}".lstrip())


def _unless_told(mark: CellMark, told: set[str]) -> CellMark:
    """The parts of a notebook's own question may answer several wrong boxes with one rule."""
    if not mark.mistake or mark.skill.name != OWN_QUESTION.name:
        return mark
    if mark.message in told:
        return replace(mark, message="", diagnosis=None)
    told.add(mark.message)
    return mark


class CellGrid(widgets.GridBox):  # type: ignore[misc]
    def __init__(
        self, block: Block, answers: Mapping[str, str], given: Collection[str], lesson: str = ""
    ) -> None:
        self._link = partial(paragraph_link, asked_in=lesson)
        headings, rows = block
        lead, style = len(rows[0].words), widgets.widget_string.TextStyle()
        places = [
            Place(cell, 2 * number, lead + 1 + 2 * across)
            for number, row in enumerate(rows, 1)
            for across, cell in enumerate(row.cells)
            if cell
        ]
        self._places = [place for place in places if place.cell.name not in given]
        self.boxes = {
            place.cell.name: _box(place, answers.get(place.cell.name, ""), style)
            for place in self._places
        }
        shown = [(p, p.cell.text(p.cell.step.figure)) for p in places if p.cell.name in given]
        words = Html(_words_html(headings, rows, lead, shown))
        self.marks = Html()
        pairs = max(len(row.cells) for row in rows)
        sign = "minmax(var(--elo-sign, 5.5em), max-content)"
        columns = f"repeat({lead}, auto) repeat({pairs}, auto {sign}) 1fr"
        children = [words, self.marks, *self.boxes.values()]
        super().__init__(children, layout={"grid_template_columns": columns})
        styled(self, "elo-cells")

    def show(
        self,
        marks: Mapping[str, CellMark],
        pointed_at: str | None,
        *,
        exam: bool = False,
        priced: bool = True,
    ) -> None:
        """Losses are not `priced` where some are in steps with no box: they would not add up."""
        signs, messages = [], dict[int, list[CellMark]]()
        explained = {"wrong", "unread", "follows"}
        told = set[str]()
        for place in self._places:
            mark = marks.get(place.cell.name)
            status = mark.status if mark else "blank"
            if exam and mark and mark.marks < mark.cell.marks:
                signs.append((place, "wrong", *_loss_texts(mark, priced=priced)))
            elif status != "blank" or place.cell.name == pointed_at:
                signs.append((place, status, status_text(status), ""))
            if mark and status in explained:
                said = _unless_told(mark, told)
                said = _with_key(said) if exam and status != "follows" else said
                if said.message:
                    messages.setdefault(place.line + 1, []).append(said)
            if status == "follows":
                explained.discard(status)  # It is the same sentence every time.
        self.marks.value = _marks_html(signs, messages, pointed_at, self._link).strip()
