"""Controls behind a button. An accordion cannot be opened from the keyboard."""

from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import row, set_visible


class Fold(widgets.VBox):  # type: ignore[misc]
    def __init__(self, title: str, content: Any) -> None:
        self.switch = widgets.ToggleButton(
            description=title, tooltip=title, layout={"width": "auto"}
        )
        self._content = content
        super().__init__([row([self.switch]), content])
        self.add_class("elo-fold")
        self.switch.observe(self._draw, "value")
        self._draw()

    def _draw(self, _change: object = None) -> None:
        self.switch.icon = "caret-down" if self.switch.value else "caret-right"
        set_visible(self._content, self.switch.value)
