"""The controls that panels are made of."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

import ipywidgets as widgets
import traitlets
from markupsafe import escape

from elotutor.core.performance.arithmetic import scores_in
from elotutor.language import points


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(name)
    return widget


def row(children: Sequence[Any]) -> Any:
    return styled(widgets.HBox(list(children)), "elo-row")


def replace_children(box: Any, children: Sequence[Any]) -> None:
    """Widgets live on in the kernel and the page until they are closed."""
    old, box.children = list(box.children), list(children)
    while old:
        widget = old.pop()
        old += getattr(widget, "children", ())
        widget.close()


def button(label: str, action: Callable[[], None], *, main: bool = False) -> Any:
    made = widgets.Button(description=label, button_style="primary" if main else "")
    made.on_click(lambda _button: action())
    return made


def slider(label: str, value: int, lowest: int, highest: int) -> Any:
    made = widgets.IntSlider(value, min=lowest, max=highest, description=label)
    return styled(made, "elo-control")


def score_slider(label: str, value: Decimal | int, games: Any) -> Any:
    """Half points from 0 up to `games`, which is a number or a slider to follow."""
    if isinstance(games, int):
        games = widgets.IntSlider(games)

    def options() -> list[tuple[str, Decimal]]:
        return [(points(score), score) for score in scores_in(games.value)]

    def follow(_change: object) -> None:
        score = min(made.value, games.value)
        made.options = options()
        made.value = Decimal(score)

    made = widgets.SelectionSlider(options=options(), value=Decimal(value), description=label)
    games.observe(follow, "value")
    return styled(made, "elo-control")


def choice(label: str, options: Mapping[Any, str], value: Any, *, wide: bool = False) -> Any:
    made = widgets.Dropdown(options=[(text, key) for key, text in options.items()])
    made.value, made.description = value, label
    return styled(made, "elo-control", *["elo-wide"] * wide) if label else made


def text_box(label: str, value: object = "", *, wide: bool = False, typing: bool = True) -> Any:
    """Figures are typed as text and read by `inputs`, because a number box turns 6,5 into 65.

    Without `typing`, the value changes only on Enter or on leaving the box.
    """
    text = "" if value is None else str(value)
    made = widgets.Text(text, description=label, continuous_update=typing)
    return styled(made, "elo-control", *["elo-wide"] * wide) if label else made


def tick(label: str, value: bool = False) -> Any:
    return widgets.Checkbox(value, description=label, indent=False)


class Grid(widgets.GridBox):  # type: ignore[misc]
    """Controls in labelled rows and columns, whose value is all their values, row by row."""

    value = traitlets.Tuple()

    def __init__(
        self, headings: Sequence[str], rows: Mapping[str, Sequence[Any]], widths: str
    ) -> None:
        self.rows = list(rows.values())
        cells = [widgets.HTML(f"<b>{escape(heading)}</b>") for heading in headings]
        for name, controls in rows.items():
            cells += [widgets.HTML(str(escape(name))), *controls]
            for heading, control in zip(headings[1:], controls, strict=True):
                control.tooltip = f"{headings[0]} {name}: {heading}"
                control.observe(self._gather, "value")
        super().__init__(cells, layout={"grid_template_columns": f"max-content {widths}"})
        self.add_class("elo-grid")
        self._gather()

    def _gather(self, _change: object = None) -> None:
        self.value = tuple(tuple(control.value for control in line) for line in self.rows)
