"""The controls that panels are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

import ipywidgets as widgets
import traitlets
from markupsafe import escape

from elotutor.course.pictures import tick_text
from elotutor.course.widgets.plain import Html
from elotutor.language import InputError, _, points, show
from elotutor.language.inputs import (
    Number,
    as_score,
    has_thousands_mark,
    number,
    unknown_option,
    whole,
)
from elotutor.rules.performance import scores_in

_LARGEST = 10**9


def styled(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(name)
    return widget


def row(children: Sequence[Any]) -> Any:
    return styled(widgets.HBox(list(children)), "elo-row")


def set_visible(widget: Any, visible: object) -> None:
    """With an empty text and not None, which the site's Python drops on its way to the page."""
    widget.layout.display = "" if visible else "none"


def replace_children(box: Any, children: Sequence[Any]) -> None:
    """Widgets live on in the kernel and the page until they are closed."""
    old, box.children = list(box.children), list(children)
    while old:
        widget = old.pop()
        old += getattr(widget, "children", ())
        widget.close()


class _Button(widgets.Button):  # type: ignore[misc]
    style = None  # For the reason that `plain` gives.


def button(label: str, action: Callable[[], None], *, main: bool = False) -> Any:
    made = _Button(description=label, button_style="primary" if main else "")
    made.on_click(lambda _button: action())
    return made


class Upload(widgets.FileUpload):  # type: ignore[misc]
    """ipywidgets writes a count after the label, “(0)”, so the styles show the tooltip instead."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(description=label, tooltip=label, **options)


class Slider(widgets.HBox):  # type: ignore[misc]
    """A handle to drag and a box to type in, which share one value.

    ipywidgets' own readout is parsed in the browser, which drops 6½ and −12 without a word.
    While the box holds something that `read` refuses, `refusal` says why.
    """

    value = traitlets.Any()
    refusal = traitlets.Unicode()

    def __init__(
        self, label: str, handle: Any, read: Callable[[str], object], write: Callable[[Any], str]
    ) -> None:
        self.handle, self._read, self._write = handle, read, write
        self.box = widgets.Text(write(handle.value), description=label, continuous_update=False)
        super().__init__([self.box, handle])
        self.description = label
        styled(self, "elo-control", "elo-slider")
        traitlets.link((handle, "value"), (self, "value"))
        handle.observe(self._fill_box, "value")  # After the link, so the answer is sent first.
        self.box.observe(self.read_box, "value")

    @property
    def label(self) -> str:
        return self._write(self.value)

    def read_box(self, _change: object = None) -> None:
        try:
            self.handle.value = self._read(self.box.value)
        except InputError as error:
            self.refusal = str(error)
        else:
            self.refusal = ""
            self._fill_box()

    def _fill_box(self, _change: object = None) -> None:
        self.box.value = self.label


def slider(label: str, value: int, lowest: int, highest: int) -> Any:
    def read(text: str) -> int:
        if has_thousands_mark(text) and lowest <= number(text) * 1000 <= highest:
            return int(number(text) * 1000)
        return whole(text, label, lowest, highest)

    ends = (whole(end, label, -_LARGEST, _LARGEST) for end in (lowest, highest))
    lowest, highest = sorted(ends)
    value = whole(value, label, lowest, highest)
    handle = widgets.IntSlider(value, min=lowest, max=highest, readout=False)
    return Slider(label, handle, read, show)


def figure_slider(label: str, value: float | Decimal) -> Any:
    """From 0 to twice a figure with decimals: in halves if it is one, or else in hundredths."""
    step = Decimal("0.01") if 2 * value % 1 else Decimal("0.5")
    reach = max(2 * abs(float(value)), 1)
    handle = widgets.FloatSlider(
        float(value), min=-reach if value < 0 else 0, max=reach, step=float(step), readout=False
    )

    def read(text: str) -> float:
        if not handle.min <= (figure := float(number(text))) <= handle.max:
            message = _("{what}: give a figure from {lowest} to {highest}.")
            ends = {"lowest": tick_text(handle.min), "highest": tick_text(handle.max)}
            raise InputError(message.format(what=label, **ends))
        return figure

    return Slider(label, handle, read, tick_text)


def score_slider(label: str, value: Number, games: Any) -> Any:
    """Half points from 0 up to `games`, which is a number or a slider to follow."""
    if isinstance(games, int):
        games = widgets.IntSlider(games)

    def options() -> list[tuple[str, Decimal]]:
        return [(points(score), score) for score in scores_in(games.value)]

    def follow(_change: object) -> None:
        score = min(made.value, games.value)
        typed = made.box.value if made.refusal else points(score)
        handle.options = options()
        handle.value = Decimal(score)
        made.box.value = typed  # A score that was too high may fit the new number of games.
        made.read_box()

    handle = widgets.SelectionSlider(
        options=options(), value=as_score(value, games.value), readout=False
    )
    made = Slider(label, handle, lambda text: as_score(text, games.value), points)
    games.observe(follow, "value")
    return made


def choice(
    label: str, options: Mapping[Any, str] | Iterable[Any], value: Any = None, *, wide: bool = False
) -> Any:
    """`options` is a list, or gives the words for each value. With no `value`, the first is set."""
    words = options if isinstance(options, Mapping) else {one: show(one) for one in options}
    if value is not None and value not in words:
        raise unknown_option(value, [*map(str, words)], label)
    made = widgets.Dropdown(options=[(text, key) for key, text in words.items()])
    made.value, made.description = next(iter(words), None) if value is None else value, label
    return styled(made, "elo-control", *["elo-wide"] * wide) if label else made


def text_box(label: str, value: object = "", *, wide: bool = False, typing: bool = True) -> Any:
    """Figures are typed as text and read by `inputs`, because a number box turns 6,5 into 65.

    Without `typing`, the value changes only on Enter or on leaving the box.
    """
    text = "" if value is None else str(value)
    made = widgets.Text(text, description=label, continuous_update=typing)
    if isinstance(value, int | float | Decimal):
        made.add_class("elo-figure")
    return styled(made, "elo-control", *["elo-wide"] * wide) if label else made


def text_area(label: str, text: str = "", *, typing: bool = True, **options: Any) -> Any:
    made = widgets.Textarea(text, description=label, continuous_update=typing, **options)
    return styled(made, "elo-control", "elo-whole")


def figure_box(label: str, value: object = "", *, typing: bool = True) -> Any:
    """A text box for which a phone brings up its number pad."""
    return styled(text_box(label, value, typing=typing), "elo-figure")


def tick(label: str, value: bool = False) -> Any:
    return widgets.Checkbox(value, description=label, indent=False)


class Grid(widgets.GridBox):  # type: ignore[misc]
    """Controls in labelled rows and columns, whose value is all their values, row by row.

    `read` turns that into what a panel's function gets.
    """

    value = traitlets.Tuple()

    def __init__(
        self,
        headings: Sequence[str],
        rows: Mapping[str, Sequence[Any]],
        widths: str,
        *,
        read: Callable[[Any], Any] = list,
    ) -> None:
        self._read = read
        self.headings = list(headings)
        self.names = list(rows)
        self.rows = list(rows.values())
        cells = [Html(f"<b>{escape(heading)}</b>") for heading in headings]
        for name, controls in rows.items():
            cells += [Html(str(escape(name))), *controls]
            for heading, control in zip(headings[1:], controls, strict=True):
                control.tooltip = f"{headings[0]} {name}: {heading}"
                if not isinstance(control, widgets.Label):
                    control.description = control.tooltip  # Hidden, but a screen reader says it.
                control.observe(self._gather, "value")
        super().__init__(cells, layout={"grid_template_columns": f"max-content {widths}"})
        self.add_class("elo-grid")
        self._gather()

    def read(self) -> Any:
        return self._read(self.value)

    def _gather(self, _change: object = None) -> None:
        self.value = tuple(tuple(control.value for control in line) for line in self.rows)


def refill(control: Any, options: Mapping[Any, str]) -> Any:
    """Give a list new options, and keep its choice if that is still among them."""
    pairs, chosen = tuple((text, key) for key, text in options.items()), control.value
    if pairs != tuple(control.options):
        control.options = pairs
        control.value = chosen if chosen in options else next(iter(options), None)
    return control.value
