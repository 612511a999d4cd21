"""Other ways of putting the questions of lesson 10."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from elotutor.language import _, phrase, show
from elotutor.rules.clock import Clock, Period
from elotutor.rules.editions import RuleSet
from elotutor.rules.time_control import (
    day_faults,
    hours_of_play,
    minutes_needed,
    period_fault,
    speed_fault,
)
from elotutor.subjects.common import invent
from elotutor.subjects.common.cards import rules_sentence
from elotutor.subjects.drill import Aim, Drill, no_such_question
from elotutor.subjects.subject import Subject
from elotutor.subjects.time_control import mistakes as m
from elotutor.subjects.time_control import questions
from elotutor.subjects.time_control.result import TimeControl
from elotutor.tutor import Dice, Worksheet
from elotutor.tutor.in_parts import cases_table, in_parts


def lists() -> list[str]:
    return [
        _(
            "A club sends you these games: “We would like them all rated. On which list does each "
            "go, if on any?”"
        ),
        _("Each row is one game. Name the list on which it is rated, or say that it is not rated."),
    ]


def coefficients() -> list[str]:
    return [
        _(
            "A club sends you these games: “Which coefficient c does each of them get?” Answer "
            "“none” for a game that is not rated."
        ),
        _("Each row is one game. Give its coefficient c, or “none” if it is not rated."),
    ]


def allowed(rating: int) -> list[str]:
    return [
        _(
            "An organiser writes: “The top seed of our standard open is rated {rating}, and we "
            "play twice a day. Here are our ideas for the clocks, all with the increment from "
            "move 1. Which of them may we use?”",
            rating=rating,
        ),
        _(
            "Standard chess, two games a day, increment from move 1. Highest rating: {rating}. "
            "State whether each rate of play is allowed.",
            rating=rating,
        ),
    ]


# The drill for lesson 10.


# Minutes and increment. The first list reaches each limit on 60 moves, and the second on 40.
_RATES = {
    30: ([(20, 10), (25, 5)], [(20, 15), (25, 10)]),
    60: ([(30, 30), (45, 15), (50, 10)], [(45, 30), (40, 30)]),
    90: ([(60, 30), (75, 15)], [(75, 30), (80, 30)]),
    120: ([(90, 30), (105, 15)], [(100, 30), (110, 15)]),
}
_OTHER_RATES = [(3, 2), (5, 3), (8, 3), (15, 10), (25, 10), (60, 15), (90, 10), (120, 0)]
_EDGES = [(3, 0), (2, 1), (10, 0), (8, 2), (5, 5)]


class Pairing(NamedTuple):
    minutes: int
    increment: int
    ratings: tuple[int, int]


class Pairings(NamedTuple):
    games: Sequence[Pairing]

    def question(self, rules: RuleSet) -> Worksheet:
        parts, rows = [], []
        for minutes, increment, (one, other) in self.games:
            parts.append(questions.clock_question(f"{minutes}+{increment}", (one, other), rules))
            rows.append([show(minutes), show(increment), f"{one} – {other}"])
        if rules.coefficients:
            task = _("What is c for each of these games? Answer “none” if it is not rated.")
            others = coefficients()
        else:
            task = _("On which list is each of these games rated, if any?")
            others = lists()
        return in_parts(
            f"{task} {rules_sentence(rules)}",
            [part.asking(part.asked[-1]) for part in parts],
            [cases_table([_("Minutes each"), _("Seconds a move"), _("Ratings")], rows)],
        ).also_put(others, rules_sentence(rules))


class Rates(NamedTuple):
    clocks: Sequence[Clock]
    highest: int

    def question(self, rules: RuleSet) -> Worksheet:
        question = questions.allowed_question(*self, rules)
        return question.also_put(allowed(self.highest), rules_sentence(rules))


def _rates_at(limit: int) -> Sequence[Sequence[tuple[int, int]]]:
    return _RATES.get(limit) or [[invent.rate_reaching(limit, moves)] for moves in (60, 40)]


def _time_control(dice: Dice, rules: RuleSet, aim: Aim) -> Pairings:
    limits = [*(rules.coefficients or rules.minutes.values() or _RATES)]
    if rules.own:
        limits += rules.minutes.values()
    rates = [dice.one_of(_rates_at(dice.one_of(limits))[side]) for side in (0, 1)]
    rates.append(dice.one_of(_EDGES if m.EDGE_MISPLACED in aim else _OTHER_RATES))
    games = []
    for minutes, increment in dice.shuffled(rates):
        one, other = invent.near(dice, dice.between(1550, 2450), 2, 150)
        games.append(Pairing(minutes, increment, (one, other)))
    return Pairings(games)


def _two_periods(dice: Dice, moves: Sequence[int], least: int, most: int) -> Clock:
    """With so many minutes for 60 moves."""
    while True:
        first, second = 15 * dice.between(4, 10), dice.one_of([15, 20, 30, 30, 45, 60])
        periods = Period(Fraction(first), dice.one_of(moves)), Period(Fraction(second))
        clock = Clock(periods, dice.one_of([15, 30, 30]))
        if least <= clock.minutes <= most and clock.minutes % 15 == 0:
            return clock


def _three_rates(dice: Dice, rules: RuleSet, _aim: Aim) -> Rates | None:
    """One is allowed, one has too short a first period, and one makes the day too long."""
    if not rules.hours_a_day:
        raise no_such_question("fide-time-control", rules)
    clocks = [
        _two_periods(dice, [30, 35, 40, 40], 90, 180),
        _two_periods(dice, [20, 20, 25], 90, 180),
        _two_periods(dice, [30, 40, 40], 181, 240),
    ]
    rates = Rates(dice.shuffled(clocks), dice.between(2050, 2399))
    return rates if all(_faults(clock, rates.highest, rules) < 2 for clock in clocks) else None


def _faults(clock: Clock, rating: int, rules: RuleSet) -> int:
    """With two against it, a rate would have two right answers."""
    faults = [
        speed_fault(clock.minutes, minutes_needed(rules, rating), rules),
        period_fault(clock.periods[0].moves, rules),
        any(day_faults(hours_of_play(clock.minutes, 2), 2, rules)),
    ]
    return sum(map(bool, faults))


def _time_control_aims(rules: RuleSet) -> list[Aim]:
    by_rating = [m.RATINGS_OVERLOOKED] if len(rules.minutes) > 1 else []
    edges: list[Aim] = [[m.EDGE_MISPLACED, m.INCREMENT_FORGOTTEN]] if rules.start else []
    return [[m.INCREMENT_FORGOTTEN, m.FORTY_MOVES, *by_rating], *edges]


_LONG_DAY_TRAPS = m.ONE_CLOCK, m.DAY_OVERLOOKED, m.SECOND_PERIOD_FORGOTTEN, m.MOVES_AS_MINUTES
SUBJECT = Subject(
    topics={"10": phrase("Time controls")},
    teaching=m,
    worksheets={TimeControl: questions.clock_worksheet},
    kinds=[
        Drill("time-control", "10", Pairings, _time_control, _time_control_aims, number=12, marks=3)
    ],
    # Question 19 of FIDE's sample exam, for recipes.
    samples=[
        Drill(
            "fide-time-control",
            "10",
            Rates,
            _three_rates,
            lambda _r: [[m.FIRST_PERIOD_OVERLOOKED, trap] for trap in _LONG_DAY_TRAPS],
            number=22,
            marks=3,
        )
    ],
)
