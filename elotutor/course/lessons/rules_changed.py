"""Lesson 14: one event under every edition."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from elotutor.calculations.change import RatingChange, rating_change
from elotutor.calculations.other_performances import four_performances
from elotutor.course.parts import TODAY, brief
from elotutor.display.controls import choice, slider, text_box
from elotutor.display.panel import Panel, View
from elotutor.exercises import mistakes
from elotutor.exercises.question import Ask, Question, Worked
from elotutor.exercises.rating import change_question, first_rating_question, history
from elotutor.games import Event
from elotutor.language import _, show, signed
from elotutor.rules import EDITIONS, rule_set
from elotutor.working import Sheet, Step, Table
from elotutor.workings import sheet_for
from elotutor.workings.editions import changes_table

CARD = ((1413, 1), (1649, 1), (1763, 1), (1777, 1), (2032, 1), (2222, 0.5), (2201, 0))
SINQUEFIELD_2014 = [2877, 2772, 2805, 2768, 2787] * 2  # The winner's opponents.


def _performances() -> Table:
    steps = sheet_for(four_performances(SINQUEFIELD_2014, Decimal("8.5"))).steps
    rows = [[step.label, step.lead, step.figure] for step in steps]
    return Table([], rows, _("Four figures called a performance"), words=(0, 1))


TABLES = {
    "standard": lambda: changes_table("standard"),
    "fast": lambda: changes_table("rapid", "blitz"),
    "performances": _performances,
}


def _every_edition(own: int, chosen: RatingChange) -> Table:
    results = [rating_change(own, CARD, rules=rules) for rules in EDITIONS["standard"]]
    rows = [[r.rules.name, show(r.expected), show(r.k), signed(r.change)] for r in results]
    lit = {(n, c) for n, r in enumerate(results) if r.rules is chosen.rules for c in range(4)}
    return Table([_("Rules"), "We", "K", _("Change")], rows, lit=frozenset(lit), words=(0,))


def _answer(own: int, start: str, rules: str) -> View:
    result = rating_change(own, Event(CARD, start=start), rules=rules or None)
    every = Sheet(_("Under every edition"), tables=[_every_edition(own, result)])
    return View([brief(result), every])


def panel() -> Panel:
    names = {rules.name: rules.name for rules in EDITIONS["standard"]}
    return Panel(
        _answer,
        own=slider(_("Own rating"), 2350, 1900, 2800),
        start=text_box(_("Start (year-month-day)"), "2024-02-24"),
        rules=choice(_("Rules"), {"": _("By the start date"), **names}, ""),
    )


def _edition(start: date) -> Worked:
    rules = rule_set(None, start)
    steps = [
        Step(_("Start"), "", show(start), "0.1"),
        Step(_("Rules"), _("In force from {day}.", day=rules.start), rules.name),
    ]
    return Worked(rules.name, Sheet(rules.name, str(rules.source), steps))


def questions() -> list[Question]:
    start = date(2025, 9, 27)
    options = {name: name for name in ("fide-2022", "fide-2024", "fide-2025")}
    which = Question(
        _(
            "An open runs from {start} to {end}. Which rules apply?",
            start=start,
            end=date(2025, 10, 5),
        ),
        _("Only the first day matters. Find it in the table of changes."),
        _edition,
        {"start": start},
        [Ask(_("Rules"), lambda r: r.figure, options=options)],
    )
    card, player = [Event([(1700, 1), (1780, 1), (2300, "½")])], history(200, 2310, 41)
    newcomer = Event([(1500, 1), (1550, 1), (1450, 1), (1600, 1), (1400, 0)])
    outdated = replace(mistakes.OLD_FIRST_RATING, lesson="14")
    return [
        which,
        change_question(2300, player, card, rule_set("fide-2022")),
        change_question(2300, player, card, TODAY),
        first_rating_question([newcomer], TODAY).as_colleagues_sheet(outdated),
    ]
