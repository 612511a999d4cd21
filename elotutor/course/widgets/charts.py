"""Charts. matplotlib draws the fixed part once; a move of a slider repaints only the marks."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import StringIO
from typing import NamedTuple, SupportsFloat

from markupsafe import escape

from elotutor.sheet import render

WIDTH, HEIGHT = 440, 290
LEFT, RIGHT, TOP, BOTTOM = 66, 422, 16, 240
INK, LINE = "#767676", "#2b7bd6"  # Both can be read on white and on black.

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

    def place(self, x: SupportsFloat, y: SupportsFloat) -> tuple[int, int]:
        """Where a point falls in the picture. One beyond the axes stays at their edge."""
        across, up = _share(float(x), self.x_ticks), _share(float(y), self.y_ticks)
        return int(LEFT + across * (RIGHT - LEFT) + 0.5), int(BOTTOM - up * (BOTTOM - TOP) + 0.5)


def _share(value: float, ticks: Ticks) -> float:
    return min(1, max(0, (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])))


class Mark(NamedTuple):
    x: SupportsFloat
    y: SupportsFloat
    label: str = ""
    hollow: bool = False


@dataclass(frozen=True)
class Chart:
    plot: Plot
    marks: Sequence[Mark]
    alt: str
    spans: Sequence[tuple[float, float]] = ()

    def fixed_svg(self) -> str | None:
        """For a live page, where the text takes the theme's colour. None without matplotlib."""
        drawing = _draw(self.plot)
        return drawing and _svg(drawing.replace(INK, "currentColor"), 'aria-hidden="true"')

    def marks_svg(self) -> str:
        return _svg(self._marks(), f'role="img" aria-label="{escape(self.alt)}"')

    def image(self) -> str | None:
        """The whole chart as a data address, which shows even in a notebook not yet trusted."""
        drawing = _draw(self.plot)
        whole = drawing and b64encode(_svg(drawing + self._marks(), "").encode()).decode()
        return whole and f"data:image/svg+xml;base64,{whole}"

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
        return render(
            "course/widgets/chart_marks.html", marks=marks, spans=spans, top=TOP, bottom=BOTTOM
        )


def _svg(content: str, attributes: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" {attributes}>{content}</svg>'
    )


@lru_cache(maxsize=128)
def _draw(plot: Plot) -> str | None:
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError:
        return None
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "elotutor", "font.size": 13}):
        figure = Figure(figsize=(WIDTH / 72, HEIGHT / 72))
        size = ((RIGHT - LEFT) / WIDTH, (BOTTOM - TOP) / HEIGHT)
        axes = figure.add_axes((LEFT / WIDTH, 1 - BOTTOM / HEIGHT, *size))
        if plot.line:
            style = "steps-post" if plot.stairs else "default"
            axes.plot(*zip(*plot.line, strict=True), color=LINE, linewidth=2, drawstyle=style)
        axes.set_xticks(*zip(*plot.x_ticks, strict=True))
        axes.set_yticks(*zip(*plot.y_ticks, strict=True))
        axes.set_xlim(plot.x_ticks[0][0], plot.x_ticks[-1][0])
        axes.set_ylim(plot.y_ticks[0][0], plot.y_ticks[-1][0])
        axes.set_xlabel(plot.x_label, color=INK)
        axes.set_ylabel(plot.y_label, color=INK)
        axes.tick_params(colors=INK, length=0, pad=6)
        axes.tick_params(axis="x", pad=10)
        axes.grid(color=INK, alpha=0.2)
        axes.spines[:].set_visible(False)
        out = StringIO()
        figure.savefig(out, format="svg", transparent=True)
    # Keep the drawing alone: its style sheet would apply to the whole page.
    svg = out.getvalue()
    return re.sub(r"\s+", " ", svg[svg.index('<g id="figure_1"') : svg.rindex("</svg>")])
