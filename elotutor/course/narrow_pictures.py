"""A picture laid out again for a phone, where the whole of it shrunk would be illegible."""

from collections.abc import Sequence
from itertools import combinations
from textwrap import fill
from typing import Any

WIDTH = 386  # A phone's, in pixels.
_LETTERS = 12
_PANE = 200  # The height of each, where they go one below another.
POINTS_AN_INCH = 72
_LINE = 14  # Letters, where words must be wrapped.
_GAP = 3  # In points.


def make_narrow(figure: Any, panes: Sequence[Any], height: int) -> None:
    from matplotlib.text import Text

    if len(panes) > 1:
        height = _PANE * len(panes)
        for pane, place in zip(panes, figure.add_gridspec(nrows=len(panes)), strict=True):
            pane.set_subplotspec(place)
            pane.tick_params(labelleft=True)
    figure.set_dpi(POINTS_AN_INCH)
    figure.set_size_inches(WIDTH / POINTS_AN_INCH, height / POINTS_AN_INCH)
    for text in figure.findobj(Text):
        text.set_fontsize(min(text.get_fontsize(), _LETTERS))
    for pane in panes:
        pane.tick_params(labelsize=_LETTERS)
    figure.draw_without_rendering()
    for pane in panes:
        _turn_crowded_ticks(pane)
        _turn_wide_labels(pane)
        _wrap_crowded_words(pane)


def _turn_crowded_ticks(pane: Any) -> None:
    labels = pane.get_xticklabels()
    if _collide(labels):
        lines = [label.get_text().split("\n") for label in labels]
        if any(len(own) > 1 for own in lines):
            pane.set_xticks(pane.get_xticks(), [" · ".join(own) for own in lines])
        pane.tick_params(axis="x", labelrotation=90)


def _wrap_crowded_words(pane: Any) -> None:
    if _collide(pane.texts):
        for text in pane.texts:
            text.set_text("\n".join(fill(line, _LINE) for line in text.get_text().split("\n")))


def _collide(texts: Sequence[Any]) -> bool:
    boxes = [text.get_window_extent().padded(1) for text in texts]
    return any(one.overlaps(other) for one, other in combinations(boxes, 2))


def _turn_wide_labels(pane: Any) -> None:
    """The label of a bar stands on end if it is wider than the bar."""
    from matplotlib.text import Annotation

    bars = [bar.get_window_extent() for group in pane.containers for bar in group.get_children()]
    labels = [text for text in pane.texts if isinstance(text, Annotation)]
    for label in labels:
        box = label.get_window_extent()
        in_line = [bar for bar in bars if abs(bar.intervalx.mean() - box.intervalx.mean()) < 1]
        if in_line and box.width > abs(in_line[0].width):
            label.set_rotation(90)
            if label.get_verticalalignment() == "bottom" and label.xyann[1] < 0:  # Inside its top.
                label.set(verticalalignment="top", position=(0, -_GAP))
    if any(label.get_rotation() and label.get_verticalalignment() != "center" for label in labels):
        _make_room_for(labels, pane)


def _make_room_for(labels: Sequence[Any], pane: Any) -> None:
    to_data = pane.transData.inverted()
    boxes = [label.get_window_extent().padded(4 * _GAP).transformed(to_data) for label in labels]
    ends = [*pane.get_ylim(), *(end for box in boxes for end in box.intervaly)]
    pane.set_ybound(min(ends), max(ends))
