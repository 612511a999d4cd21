"""A long list whose lines have controls of their own, a page at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, choice, refill, row, set_visible, styled
from elotutor.language import _
from elotutor.sheet import macro

PAGE = 20
cells_html = macro("course/report/lines.html", "cells")
heading_html = macro("course/report/lines.html", "heading")
remarks_html = macro("course/report/lines.html", "remarks")


class Line(widgets.HBox):  # type: ignore[misc]
    """It is filled again for each page, as widgets are slow to make."""

    def __init__(self, parts: Sequence[Any], on_open: Callable[[Any], None]) -> None:
        self.item: Any = None
        self.opener = button(_("Open"), lambda: on_open(self.item))
        super().__init__([*parts, self.opener])
        self.add_class("elo-line")

    def fill(self, item: Any) -> None:
        self.item = item


class Lines(widgets.VBox):  # type: ignore[misc]
    def __init__(self, headings: Sequence[Any], make: Callable[[], Line], style: str) -> None:
        self._make, self._items = make, list[Any]()
        self._made: list[Line] = []
        self._top = styled(widgets.HBox([*headings]), "elo-line", "elo-top")
        self._box = styled(widgets.VBox(), "elo-lines", style)
        self.page = choice(_("Lines shown"), {}, None)
        self._pager = row([self.page])
        super().__init__([self._box, self._pager])
        self.page.observe(self._draw, "value")

    @property
    def shown(self) -> Sequence[Line]:
        return [*self._box.children[1:]]

    def show(self, items: Sequence[Any]) -> None:
        self._items, count = [*items], len(items)
        pages = {n: f"{n + 1}–{min(n + PAGE, count)} / {count}" for n in range(0, count, PAGE)}
        refill(self.page, pages)
        set_visible(self, items)
        set_visible(self._pager, len(pages) > 1)
        self._draw()

    def _draw(self, _change: object = None) -> None:
        items = self._items[self.page.value or 0 :][:PAGE]
        self._made += [self._make() for _item in items[len(self._made) :]]
        for line, item in zip(self._made, items, strict=False):
            line.fill(item)
        self._box.children = [self._top, *self._made[: len(items)]]
