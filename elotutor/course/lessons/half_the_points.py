"""Lesson 01: 4½ out of 9."""

from decimal import Decimal
from functools import cache

from elotutor.calculations.change import RatingChange, rating_change
from elotutor.calculations.performance import performance
from elotutor.course.parts import TODAY, ticks
from elotutor.display.charts import Chart, Mark, Plot
from elotutor.display.controls import slider
from elotutor.display.panel import Panel, View
from elotutor.exercises import mistakes
from elotutor.exercises.performance import performance_question
from elotutor.exercises.question import Ask, Question
from elotutor.language import _, signed
from elotutor.working import Sheet
from elotutor.workings import sheet_for

GAMES, K = 9, 20


def _change(own: int, average: int, games: int = GAMES) -> RatingChange:
    return rating_change(own, [(average, "½")] * games, k=K, rules=TODAY)


@cache
def _curve() -> tuple[tuple[float, float], ...]:
    return tuple((gap, float(_change(2000, 2000 - gap).change)) for gap in range(-600, 601, 5))


def _answer(own: int, average: int) -> View:
    result, change = performance(Decimal("4.5"), GAMES, average), _change(own, average)
    wanted = (_("Expected score"), _("Change"))
    steps = [
        sheet_for(result).steps[-1],
        *(s for s in sheet_for(change).steps if s.label in wanted),
    ]
    verdict = _(
        "Performance {rating}, rating change {change}",
        rating=result.rating,
        change=signed(change.change),
    )
    assumed = _("All nine opponents are rated {average}, and K is 20.", average=average)
    plot = Plot(
        _("Own rating minus the opponents' average"),
        _("Rating change"),
        ticks(-600, 600, 200, sign=True),
        ticks(-100, 100, 50, sign=True),
        _curve(),
    )
    alt = _("The change falls as the player's rating rises above the average, and is 0 at it.")
    return View(
        [Sheet(verdict, sheet_for(change).source, steps, assumptions=[assumed])],
        Chart(plot, [Mark(own - average, change.change, signed(change.change))], alt),
    )


def panel() -> Panel:
    return Panel(
        _answer,
        own=slider(_("Own rating"), 1900, 1500, 2600),
        average=slider(_("Opponents' average"), 1500, 1400, 2600),
    )


def questions() -> list[Question]:
    ways = {"1": _("It rises"), "0": _("It stays"), "-1": _("It falls")}
    direction = Question(
        _("A player rated 2000 draws six games against opponents rated 1900. What of the rating?"),
        _("Find the performance, and compare it with the player's own rating."),
        _change,
        {"own": 2000, "average": 1900, "games": 6},
        [Ask(_("The rating"), lambda r: str(r.change.compare(0)), options=ways)],
    )
    return [
        performance_question(1650, "4½", 9, 1820, guided=True),
        direction,
        performance_question(1900, 2, 4, [1710, 1850, 1905, 1655]),
        performance_question(2050, "3½", 7, 1930).as_colleagues_sheet(mistakes.OWN_RATING),
    ]
