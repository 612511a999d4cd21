"""A panel whose grid of controls would push its answer off a projector's screen."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.panel import Panel, View


class TwoColumns(Panel):
    """The controls and the chart on the left, and the answer beside them from the top."""

    children: Any

    def __init__(self, answer: Callable[..., View], **controls: Any) -> None:
        super().__init__(answer, **controls)
        style, top, body = self.children
        self._chart.layout.flex, self._chart.layout.max_width = "none", "420px"
        others = [part for part in body.children if part is not self.sheets]
        left = widgets.VBox([top, *others], layout={"max_width": "100%"})
        body.children = [left, self.sheets]
        self.children = [style, body]
