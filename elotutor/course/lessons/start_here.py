"""Lesson 00: finding a row in each table."""

from dataclasses import replace
from decimal import Decimal

from elotutor.course.parts import TODAY
from elotutor.display.controls import slider
from elotutor.display.panel import Panel, View
from elotutor.exact import hundredths
from elotutor.exercises import mistakes
from elotutor.exercises.question import Ask, Question, Worked
from elotutor.language import _, show, signed
from elotutor.rules.model import RuleSet
from elotutor.tables import dp_for, expectancy
from elotutor.working import Sheet, Step
from elotutor.workings.tables import dp_excerpt, expectancy_row


def _dp(percent: int) -> Worked:
    dp = dp_for(percent)
    verdict = f"p = {show(hundredths(percent))} → dp = {signed(dp)}"
    return Worked(dp, Sheet(verdict, tables=[dp_excerpt(percent)]))


def _pd(gap: int, rules: RuleSet = TODAY) -> Worked:
    pd = rules.expectancy(gap)
    steps = [
        Step(_("Row of table 8.1.2"), "D =", expectancy_row(int(100 * expectancy(abs(gap))))[0]),
        Step(_("Column"), "", "H" if pd >= Decimal("0.5") else "L"),
        Step(_("Expected score"), "PD =", show(pd)),
    ]
    return Worked(pd, Sheet(f"D = {signed(gap)} → PD = {show(pd)}", steps=steps))


def _answer(percent: int, gap: int) -> View:
    return View([_dp(percent).sheet, _pd(gap).sheet])


def panel() -> Panel:
    return Panel(
        _answer,
        percent=slider(_("Score in per cent"), 75, 0, 100),
        gap=slider(_("Rating difference"), 100, -800, 800),
    )


def questions() -> list[Question]:
    def dp_question(percent: int) -> Question:
        return Question(
            _("Which dp does table 8.1.1 give for p = {p}?", p=hundredths(percent)),
            _("Find p in a left-hand column and read the figure beside it, with its sign."),
            _dp,
            {"percent": percent},
            [Ask("dp", lambda r: r.figure, signed)],
        )

    expected = Question(
        _("A player rated 1840 meets one rated 1990. What score can the 1840 player expect?"),
        _("Find the difference in table 8.1.2. H is for the higher-rated player, L for the lower."),
        _pd,
        {"gap": -150, "rules": TODAY},
        [Ask(_("Expected score"), lambda r: r.figure)],
        [swapped := replace(mistakes.COLUMNS_SWAPPED, lesson="00")],
    )
    return [dp_question(67), dp_question(36), expected.as_colleagues_sheet(swapped)]
