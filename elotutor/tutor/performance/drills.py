"""Drills for lessons 01 to 03. Every rule set works a performance out in the same way."""

from decimal import Decimal

from elotutor.core.rules import RuleSet
from elotutor.tutor import Aim, Dice, Drill, Question
from elotutor.tutor.invent import near
from elotutor.tutor.performance import framings
from elotutor.tutor.performance import mistakes as m
from elotutor.tutor.performance.questions import needed_question, performance_question


def _performance(dice: Dice, halves: int, games: int) -> Question:
    own = dice.between(1600, 2400)
    score, opponents = Decimal(halves) / 2, near(dice, own, games)
    question = performance_question(own, score, games, opponents)
    return question.also_put(framings.performance(own, score, opponents))


def _half_the_points(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    games = dice.between(4, 7)
    return _performance(dice, games, games)


def _any_score(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    games = dice.between(6, 9)
    return _performance(dice, dice.between(3, 2 * games - 2), games)


def _score_needed(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    target = 50 * dice.between(36, 50)
    gap = dice.between(20, 380) if dice.chance(75) else -dice.between(20, 150)
    facts = target, target - gap, dice.between(7, 13)
    return needed_question(*facts).also_put(framings.score_needed(*facts))


_AIMS: list[Aim] = [
    [m.P_CUT_OFF, m.AVERAGE_CUT_OFF, m.DP_WRONG_TABLE],
    [m.DP_SIGN, m.OWN_RATING, m.DP_WRONG_TABLE],
]
_PRACTICE_AIMS: list[Aim] = [[m.DP_STRAIGHT_LINE, m.DP_LEFT_OUT]]
_ESTIMATES = [m.HAND_ESTIMATE, m.TABLE_ESTIMATE]

KINDS = [
    Drill(
        "half-the-points", "01", _half_the_points, lambda _r: [[m.OWN_RATING, m.AVERAGE_CUT_OFF]]
    ),
    Drill("performance", "02", _any_score, lambda _r: _AIMS, lambda _r: _PRACTICE_AIMS),
    Drill(
        "score-needed", "03", _score_needed, lambda _r: [[e, m.GAP_REVERSED] for e in _ESTIMATES]
    ),
]
