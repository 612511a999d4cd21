"""Lesson 09: FIDE's round robin of players A to J."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from elotutor.core.round_robin.result import round_robin
from elotutor.course.shared import THEN, TODAY
from elotutor.course.widgets.controls import Grid, choice, text_box
from elotutor.course.widgets.panel import Panel, View
from elotutor.language import _
from elotutor.tutor import Question
from elotutor.tutor.round_robin.mistakes import NOBODY_REMOVED
from elotutor.tutor.round_robin.questions import round_robin_question

# The ratings and totals are FIDE's (November 2003). The single results are invented to fit.
CROSSTABLE = (
    ("A", 2600, "* ½ ½ 1 1 1 1 1 1 1"),
    ("B", 2500, "½ * ½ ½ ½ 1 1 1 1 1"),
    ("C", None, "½ ½ * ½ ½ 1 1 1 1 1"),
    ("D", 2400, "0 ½ ½ * ½ ½ 1 1 1 1"),
    ("E", None, "0 ½ ½ ½ * 1 ½ 1 1 1"),
    ("F", 2150, "0 0 0 ½ 0 * 1 ½ 1 1"),
    ("G", 2300, "0 0 0 0 ½ 0 * 1 1 ½"),
    ("H", None, "0 0 0 0 0 ½ 0 * ½ 1"),
    ("I", None, "0 0 0 0 0 0 0 ½ * ½"),
    ("J", 2300, "0 0 0 0 0 0 ½ 0 ½ *"),
)
NAMES = [name for name, _rating, _results in CROSSTABLE]
OPPOSITE = {"1": "0", "½": "½", "0": "1", "+": "−", "−": "+"}


def _answer(rules: str, crosstable: Sequence[Sequence[str]]) -> View:
    rows = [
        (name, rating, " ".join(results))
        for name, (rating, *results) in zip(NAMES, crosstable, strict=True)
    ]
    assumed = _("K goes by the rating shown, for an adult with 30 rated games or more.")
    result = round_robin(rows, rules=rules)
    assumptions = [*map(str, result.assumptions), *([assumed] if result.lines else [])]
    return View([replace(result.sheet(), assumptions=assumptions)])


def _mirror(control: Any) -> Any:
    """The same game from the opponent's side."""
    label = widgets.Label(layout={"padding": "0 0 0 8px"})
    widgets.dlink((control, "value"), (label, "value"), OPPOSITE.get)
    return label


def panel() -> Panel:
    rows: dict[str, list[Any]] = {}
    for own, (name, rating, results) in enumerate(CROSSTABLE):
        before = [_mirror(rows[other][own + 1]) for other in NAMES[:own]]
        after = [choice("", {r: r for r in OPPOSITE}, r) for r in results.split()[own + 1 :]]
        itself = widgets.Label("*", layout={"padding": "0 0 0 8px"})
        rows[name] = [text_box("", rating), *before, itself, *after]
    editions = {name: name for name in (THEN.name, "fide-2003", TODAY.name)}
    return Panel(
        _answer,
        broad=True,
        rules=choice(_("Rules"), editions, THEN.name),
        crosstable=Grid([_("Player"), _("Rating"), *NAMES], rows, "66px repeat(10, 52px)"),
    )


def _field(ratings: Sequence[int | None], *results: str) -> list[tuple[str, int | None, str]]:
    return list(zip(NAMES, ratings, results, strict=False))


def questions() -> list[Question]:
    plain = _field(
        [2100, 2000, None, 1900, 1800],
        *("* ½ ½ 1 1", "½ * ½ ½ 1", "½ ½ * 1 1", "0 ½ 0 * ½", "0 0 0 ½ *"),
    )
    forfeit = _field(
        [2050, 1980, 1940, None, 1870],
        *("* 1 ½ 1 1", "0 * ½ 1 +", "½ ½ * ½ 1", "0 0 ½ * 1", "0 - 0 0 *"),
    )
    few = _field(
        [1950, None, 1820, None, 1760],
        *("* ½ 1 1 1", "½ * ½ 1 ½", "0 ½ * ½ 1", "0 0 ½ * 1", "0 ½ 0 0 *"),
    )
    flawed = _field(
        [2200, 2100, 2000, None, 1900, None],
        *("* ½ ½ 1 1 1", "½ * ½ ½ 1 1", "½ ½ * ½ ½ 1"),
        *("0 ½ ½ * 0 1", "0 0 ½ 1 * ½", "0 0 0 0 ½ *"),
    )
    return [
        round_robin_question(plain, THEN),
        round_robin_question(forfeit, THEN),
        round_robin_question(few, THEN),
        round_robin_question(flawed, THEN).as_colleagues_sheet(NOBODY_REMOVED),
    ]
