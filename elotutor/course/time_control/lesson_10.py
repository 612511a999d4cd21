"""Lesson 10: which rates of play are rated, and on which list."""

from elotutor.core.games import Event
from elotutor.core.rules.classic import RA
from elotutor.core.time_control.result import time_control
from elotutor.course.shared import THEN, TODAY
from elotutor.course.widgets.controls import slider
from elotutor.course.widgets.panel import Panel, View
from elotutor.language import _
from elotutor.tutor import Question
from elotutor.tutor.rating_change.questions import History, change_question
from elotutor.tutor.time_control.mistakes import FORTY_MOVES
from elotutor.tutor.time_control.questions import clock_question


def _answer(base: int, increment: int, white: int, black: int) -> View:
    rate, rating = f"{base}+{increment}", max(white, black)
    results = [time_control(rate, rating=rating, rules=rules) for rules in (None, THEN, RA)]
    return View([result.sheet() for result in results])


def panel() -> Panel:
    return Panel(
        _answer,
        base=slider(_("Minutes"), 60, 1, 150),
        increment=slider(_("Seconds added each move"), 30, 0, 60),
        white=slider(_("White's rating"), 1750, 1400, 2850),
        black=slider(_("Black's rating"), 1820, 1400, 2850),
    )


def questions() -> list[Question]:
    club = Event([(1850, 1), (1950, 1), (1900, "½")], time_control="20+10")
    return [
        clock_question("45+15", (1900, 2050), RA),
        clock_question("60+30", (2100, 1950), THEN),
        clock_question("50+10", (1850, 1700), TODAY),
        change_question(1900, History(70, 1940, 48), [club], RA),
        clock_question("30+30", (1650, 1720), TODAY).as_colleagues_sheet(FORTY_MOVES),
    ]
