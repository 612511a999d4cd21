"""The controls that choose what generated questions are about."""

from collections.abc import Collection

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, row, styled, tick
from elotutor.course.widgets.rules_menu import RulesMenu, in_menu_order
from elotutor.exams.borrowed import practice_topics
from elotutor.language import _
from elotutor.subjects.kinds import RULES


def drill_rules_choice() -> RulesMenu:
    return RulesMenu(in_menu_order(RULES), RULES[0])


class Topics(widgets.VBox):  # type: ignore[misc]
    def __init__(self, ticked: Collection[str]) -> None:
        self.ticks = {n: tick(f"{n} {name}", n in ticked) for n, name in practice_topics().items()}
        buttons = [
            button(_("All topics"), lambda: self._set(True)),
            button(_("No topics"), lambda: self._set(False)),
        ]
        super().__init__([styled(widgets.Box([*self.ticks.values()]), "elo-topics"), row(buttons)])

    def _set(self, value: bool) -> None:
        for box in self.ticks.values():
            box.value = value

    @property
    def lessons(self) -> list[str]:
        return [number for number, box in self.ticks.items() if box.value]
