"""A question that is asked before something that cannot be undone."""

from collections.abc import Callable

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, row, set_visible
from elotutor.language import _
from elotutor.sheet import notice


class Confirmation(widgets.VBox):  # type: ignore[misc]
    """It stands beside the button that raises it, where a double click cannot reach its answers."""

    def __init__(self, yes: str) -> None:
        self.question = widgets.HTML()
        self.no, self.yes = button(_("Go back"), self.withdraw, main=True), button(yes, self._agree)
        self._action: Callable[[], None] | None = None
        layout = {"display": "none", "flex": "1 1 360px"}
        super().__init__([self.question, row([self.no, self.yes])], layout=layout)

    def ask(self, question: str, action: Callable[[], None]) -> None:
        self._action, self.question.value = action, notice(question)
        set_visible(self, True)

    def withdraw(self) -> None:
        self._action, self.question.value = None, ""
        set_visible(self, False)

    def _agree(self) -> None:
        action = self._action
        self.withdraw()
        if action:
            action()
