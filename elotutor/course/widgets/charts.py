"""Charts, as plain SVG. The axes and the line are drawn once; a move repaints only the marks."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, SupportsFloat

from markupsafe import escape

from elotutor.sheet import macro

WIDTH, HEIGHT = 440, 290
LEFT, RIGHT, TOP, BOTTOM = 66, 422, 16, 240
INK = "#767676"  # An image cannot take the theme's colour. This can be read on white and on black.

_axes_svg = macro("course/widgets/chart.html", "axes")
_marks_svg = macro("course/widgets/chart.html", "marks")

Ticks = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Plot:
    """The fixed part: two axes and a line. Floats here place ink and decide no figure."""

    x_label: str
    y_label: str
    x_ticks: Ticks
    y_ticks: Ticks
    line: tuple[tuple[float, float], ...] = ()
    stairs: bool = False

    def place(self, x: SupportsFloat, y: SupportsFloat) -> tuple[float, float]:
        """Where a point falls in the picture. One beyond the axes stays at their edge."""
        across, up = _share(float(x), self.x_ticks), _share(float(y), self.y_ticks)
        return round(LEFT + across * (RIGHT - LEFT), 1), round(BOTTOM - up * (BOTTOM - TOP), 1)


def _share(value: float, ticks: Ticks) -> float:
    return min(1, max(0, (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])))


class Mark(NamedTuple):
    x: SupportsFloat
    y: SupportsFloat
    label: str = ""
    hollow: bool = False


class Drawing:
    """A picture in two layers: one that stays, and one that a control repaints."""

    @property
    def alt(self) -> str:
        raise NotImplementedError

    def _fixed(self) -> str:
        raise NotImplementedError

    def _marks(self) -> str:
        raise NotImplementedError

    def fixed_svg(self) -> str:
        return _svg(self._fixed(), 'aria-hidden="true"')

    def marks_svg(self) -> str:
        return _svg(self._marks(), f'role="img" aria-label="{escape(self.alt)}"')

    def image(self) -> str:
        """The whole picture as a data address, which shows even in a notebook not yet trusted."""
        whole = _svg(self._fixed() + self._marks(), f'color="{INK}"')
        return f"data:image/svg+xml;base64,{b64encode(whole.encode()).decode()}"


@dataclass(frozen=True)
class Chart(Drawing):
    plot: Plot
    marks: Sequence[Mark]
    alt: str = ""
    spans: Sequence[tuple[float, float]] = ()

    def _fixed(self) -> str:
        return _axes(self.plot)

    def _marks(self) -> str:
        line = self.plot.line
        rising = not line or line[-1][1] > line[0][1]
        marks = []
        for mark in self.marks:
            x, y = self.plot.place(mark.x, mark.y)
            # A label sits above the line on its open side, or below where there is no room.
            side, lift, room = -1 if rising else 1, -9, 9 * len(mark.label)
            if not line:
                side, lift = 0, -11
            elif y < TOP + 14 or not LEFT <= x + side * room <= WIDTH - 9:
                side = -side if LEFT <= x - side * room <= WIDTH - 9 else side
                lift = 20 if y < BOTTOM - 24 else -24
            marks.append((x, y, mark.label, side, lift, mark.hollow))
        spans = [[self.plot.place(edge, 0)[0] for edge in span] for span in self.spans]
        return _marks_svg(marks, spans, TOP, BOTTOM)


def _svg(content: str, attributes: str) -> str:
    box = f"0 0 {WIDTH} {HEIGHT}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {attributes}>{content}</svg>'


@lru_cache(maxsize=128)
def _axes(plot: Plot) -> str:
    x_ticks = [(plot.place(x, 0)[0], label) for x, label in plot.x_ticks]
    y_ticks = [(plot.place(0, y)[1], label) for y, label in plot.y_ticks]
    line = [plot.place(x, y) for x, y in plot.line]
    return _axes_svg(plot, x_ticks, y_ticks, line, LEFT, RIGHT, TOP, BOTTOM)
