"""Lesson 10: which rates of play are rated, and on which list."""

from elotutor.calculations.time_control import time_control
from elotutor.course.parts import THEN, TODAY
from elotutor.display.controls import slider
from elotutor.display.panel import Panel, View
from elotutor.exercises import mistakes
from elotutor.exercises.events import clock_question
from elotutor.exercises.question import Question
from elotutor.exercises.rating import change_question, history
from elotutor.games import Event
from elotutor.language import _
from elotutor.rules.classic import RA
from elotutor.workings import sheet_for


def _answer(base: int, increment: int, white: int, black: int) -> View:
    rate, rating = f"{base}+{increment}", max(white, black)
    results = [time_control(rate, rating=rating, rules=rules) for rules in (None, THEN, RA)]
    return View([sheet_for(result) for result in results])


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
        change_question(1900, history(70, 1940, 48), [club], RA),
        clock_question("30+30", (1650, 1720), TODAY).as_colleagues_sheet(mistakes.FORTY_MOVES),
    ]
