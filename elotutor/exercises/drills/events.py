"""Drills for lessons 09 and 10."""

from dataclasses import replace
from itertools import combinations

from elotutor.exercises import events as questions
from elotutor.exercises import mistakes as m
from elotutor.exercises.cards import Crosstable, crosstable_table, rules_sentence
from elotutor.exercises.dice import Dice
from elotutor.exercises.drills import invent
from elotutor.exercises.drills.drill import Aim, Drill
from elotutor.exercises.parts import cases_table, in_parts
from elotutor.exercises.question import Question
from elotutor.language import _, points, show
from elotutor.rules.model import RuleSet


def _crosstable(
    dice: Dice, rated: int, unrated: int, *, outclassed: bool = False, forfeit: bool = False
) -> Crosstable:
    """An outclassed player is unrated, and seldom makes a whole point."""
    level = dice.between(1700, 2200)
    ratings = sorted(invent.near(dice, level, rated, 170), reverse=True)
    strengths = [*ratings, *invent.near(dice, level, unrated, 100), *[level - 500] * outclassed]
    cells = [["*"] * len(strengths) for _player in strengths]
    pairs = list(combinations(range(len(strengths)), 2))
    for one, other in pairs:
        score = invent.result(dice, strengths[one] - strengths[other])
        cells[one][other], cells[other][one] = points(score), points(1 - score)
    if forfeit:
        one, other = dice.shuffled(dice.one_of(pairs))
        cells[one][other], cells[other][one] = "+", "-"
    listed = [*ratings, *[None] * (len(strengths) - rated)]
    return list(zip("ABCDEFGH", listed, map(" ".join, cells), strict=False))


def _round_robin(dice: Dice, rules: RuleSet, aim: Aim) -> Question | None:
    if not rules.round_robin:
        rows, name = _crosstable(dice, 5, 2), dice.one_of("ABCDE")
        return questions.round_robin_change_question(rows, name, 20, rules)
    forfeit = m.FORFEIT_OVERLOOKED in aim
    other = _crosstable(dice, 4, 1, forfeit=True) if forfeit else _crosstable(dice, 3, 2)
    cases = dice.shuffled([_crosstable(dice, 4, 1, outclassed=True), other])
    parts = [questions.round_robin_question(rows, rules) for rows in cases]
    tables = [
        replace(crosstable_table(rows), caption=f"({name})")
        for name, rows in zip("ab", cases, strict=True)
    ]
    text = _(
        "How is each of these round robins rated, and what is its average Ra? Answer “none” for "
        "Ra if it has no part to play. A forfeit is marked + and −."
    )
    return in_parts(f"{text} {rules_sentence(rules)}", parts, tables)


def _round_robin_aims(rules: RuleSet) -> list[Aim]:
    if rules.round_robin:
        return [[m.NOBODY_REMOVED, m.FORFEIT_OVERLOOKED], [m.NOBODY_REMOVED, m.QUOTA_FORGOTTEN]]
    return [[m.OLD_ROUND_ROBIN, m.OTHER_EXPECTATION]]


# Minutes and increment. The first list reaches each limit on 60 moves, and the second on 40.
_RATES = {
    30: ([(20, 10), (25, 5)], [(20, 15), (25, 10)]),
    60: ([(30, 30), (45, 15), (50, 10)], [(45, 30), (40, 30)]),
    90: ([(60, 30), (75, 15)], [(75, 30), (80, 30)]),
    120: ([(90, 30), (105, 15)], [(100, 30), (110, 15)]),
}
_OTHER_RATES = [(3, 2), (5, 3), (8, 3), (15, 10), (25, 10), (60, 15), (90, 10), (120, 0)]


def _time_control(dice: Dice, rules: RuleSet, _aim: Aim) -> Question:
    limits = [*(rules.coefficients or rules.minutes.values())]
    rates = [dice.one_of(_RATES[dice.one_of(limits)][side]) for side in (0, 1)]
    parts, rows = [], []
    for base, increment in dice.shuffled([*rates, dice.one_of(_OTHER_RATES)]):
        one, other = invent.near(dice, dice.between(1550, 2450), 2, 150)
        parts.append(questions.clock_question(f"{base}+{increment}", (one, other), rules))
        rows.append([show(base), show(increment), f"{one} – {other}"])
    if rules.coefficients:
        task = _("What is c for each of these games? Answer “none” if it is not rated.")
    else:
        task = _("On which list is each of these games rated, if any?")
    return in_parts(
        f"{task} {rules_sentence(rules)}",
        [replace(part, asks=part.asks[1:]) for part in parts],
        [cases_table([_("Minutes each"), _("Seconds a move"), _("Ratings")], rows)],
    )


def _time_control_aims(rules: RuleSet) -> list[Aim]:
    by_rating = [m.RATINGS_OVERLOOKED] if len(rules.minutes) > 1 else []
    return [[m.INCREMENT_FORGOTTEN, m.FORTY_MOVES, *by_rating]]


DRILLS = [
    Drill("round-robin", "09", _round_robin, _round_robin_aims),
    Drill("time-control", "10", _time_control, _time_control_aims),
]
