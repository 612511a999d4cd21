"""Lesson 02: 7 out of 9 against 1500."""

from dataclasses import replace
from decimal import Decimal

from elotutor.calculations.performance import performance
from elotutor.course.parts import share_ticks, ticks
from elotutor.display.charts import Chart, Mark, Plot
from elotutor.display.controls import score_slider, slider
from elotutor.display.panel import Panel, View
from elotutor.exercises import mistakes
from elotutor.exercises.performance import performance_question
from elotutor.exercises.question import Question
from elotutor.language import _, show, signed
from elotutor.tables import DP
from elotutor.workings import sheet_for
from elotutor.workings.tables import dp_excerpt

CURVE = tuple((percent / 100, dp) for percent, dp in enumerate(DP))


def _answer(score: Decimal, games: int, average: int) -> View:
    result = performance(score, games, average)
    plot = Plot(
        _("Share of the points"), "dp", share_ticks(), ticks(-800, 800, 400, sign=True), CURVE
    )
    mark = Mark(result.p, result.dp, f"{show(result.p)} → {signed(result.dp)}")
    alt = _("dp rises gently around 50%, and steeply towards 0% and 100%.")
    sheet = replace(sheet_for(result), tables=[dp_excerpt(int(100 * result.p))])
    return View([sheet], Chart(plot, [mark], alt))


def panel() -> Panel:
    games = slider(_("Games"), 9, 1, 13)
    return Panel(
        _answer,
        score=score_slider(_("Score"), 7, games),
        games=games,
        average=slider(_("Opponents' average"), 1500, 1400, 2800),
    )


def questions() -> list[Question]:
    return [
        performance_question(1800, 6, 9, 1750, guided=True),
        performance_question(2040, 5, 8, 2000),
        performance_question(1890, 2, 6, [1912, 2034, 1875, 2101, 1990, 1959]),
        performance_question(2480, "7½", 13, 2543).as_colleagues_sheet(mistakes.P_CUT_OFF),
    ]
