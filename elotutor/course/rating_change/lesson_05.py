"""Lesson 05: the expected score, against the average and game by game."""

from elotutor.core.rating_change.expected_result import expected_score
from elotutor.core.tables import expectancy
from elotutor.course.shared import THEN, TODAY, brief, share_ticks, ticks
from elotutor.course.widgets.charts import Chart, Mark, Plot
from elotutor.course.widgets.controls import slider
from elotutor.course.widgets.panel import Panel, View
from elotutor.language import _, show
from elotutor.tutor import Question
from elotutor.tutor.rating_change.mistakes import CAP_FORGOTTEN
from elotutor.tutor.rating_change.questions import expected_question

CURVE = tuple((gap, float(expectancy(gap))) for gap in range(-800, 801, 10))


def _answer(own: int, first: int, second: int, third: int) -> View:
    opponents = [first, second, third]
    today = expected_score(own, opponents, rules=TODAY)
    plot = Plot(
        _("Rating difference"), "PD", ticks(-800, 800, 400, sign=True), share_ticks(), CURVE
    )
    marks = [
        Mark(own - rating, pd, show(pd))
        for rating, pd in zip(opponents, today.rated.each, strict=True)
    ]
    alt = _("Table 8.1.2 as an S-shaped curve, with today's figure for each game marked.")
    sheets = [brief(today), brief(expected_score(own, opponents, rules=THEN))]
    return View(sheets, Chart(plot, marks, alt))


def panel() -> Panel:
    opponents = {
        name: slider(_("Opponent {number}", number=number), rating, 1400, 2850)
        for number, (name, rating) in enumerate(
            [("first", 1500), ("second", 1950), ("third", 2100)], 1
        )
    }
    return Panel(_answer, own=slider(_("Own rating"), 2000, 1400, 2850), **opponents)


def questions() -> list[Question]:
    flawed = expected_question(1800, [1750, 1900, 2350], THEN)
    return [
        expected_question(1900, [1800, 1950, 2100], TODAY),
        expected_question(2100, [1650, 2000, 2050, 2200], THEN),
        expected_question(2700, [2100, 2450, 2680], TODAY),
        flawed.as_colleagues_sheet(CAP_FORGOTTEN),
    ]
