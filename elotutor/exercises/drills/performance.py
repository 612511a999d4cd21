"""Drills for lessons 01 to 04. Every rule set works a performance out in the same way."""

from dataclasses import replace
from decimal import Decimal

from elotutor.exercises import mistakes as m
from elotutor.exercises.dice import Dice
from elotutor.exercises.drills.drill import Aim, Drill
from elotutor.exercises.drills.invent import near
from elotutor.exercises.parts import cases_table, in_parts
from elotutor.exercises.performance import (
    needed_question,
    norm_score_question,
    performance_question,
)
from elotutor.exercises.question import Ask, Question
from elotutor.language import _, show, signed
from elotutor.rules.model import RuleSet
from elotutor.rules.titles import FIDE_NORMS, WGM, WIM


def _performance(dice: Dice, halves: int, games: int) -> Question:
    own = dice.between(1600, 2400)
    question = performance_question(own, Decimal(halves) / 2, games, near(dice, own, games))
    method = [
        Ask(_("Opponents' average"), lambda r: r.average),
        Ask("p", lambda r: r.p),
        Ask("dp", lambda r: r.dp, signed),
    ]
    return replace(question, method=method)


def _half_the_points(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    games = dice.between(4, 7)
    question = _performance(dice, games, games)
    return replace(question, method=question.method[:1])


def _any_score(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    games = dice.between(6, 9)
    return _performance(dice, dice.between(3, 2 * games - 2), games)


def _score_needed(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    target = 50 * dice.between(36, 50)
    gap = dice.between(20, 380) if dice.chance(75) else -dice.between(20, 150)
    method = [
        Ask(_("Difference"), lambda r: r.target - r.average, signed),
        Ask(_("Performance with that score"), lambda r: r.enough and r.enough.rating),
    ]
    return replace(needed_question(target, target - gap, dice.between(7, 13)), method=method)


def _norm_table(dice: Dice, _rules: RuleSet, aim: Aim) -> Question:
    # Only the women's titles have plausible fields so strong that 35% is what decides.
    title = dice.one_of([WGM, WIM] if m.SHARE_FORGOTTEN in aim else FIDE_NORMS)
    edge = title.lowest_average - dice.between(1, 40)
    edge = title.performance + dice.between(110, 190) if m.SHARE_FORGOTTEN in aim else edge
    averages = [edge, *(dice.between(title.lowest_average, title.performance) for _n in range(2))]
    cases = [(dice.one_of([9, 9, 10, 11]), average) for average in dice.shuffled(averages)]
    text = _(
        "What score does a {title} norm need in each of these events? Answer “none” if no score "
        "is enough.",
        title=title.title,
    )
    table = cases_table([_("Games"), _("Opponents' average")], [[*map(show, c)] for c in cases])
    return in_parts(text, [norm_score_question(title, *case) for case in cases], [table])


DRILLS = [
    Drill(
        "half-the-points", "01", _half_the_points, lambda _r: [[m.OWN_RATING, m.AVERAGE_CUT_OFF]]
    ),
    Drill(
        "performance",
        "02",
        _any_score,
        lambda _r: [
            [m.P_CUT_OFF, m.AVERAGE_CUT_OFF, m.DP_WRONG_TABLE],
            [m.DP_SIGN, m.OWN_RATING, m.DP_WRONG_TABLE],
        ],
    ),
    Drill(
        "score-needed",
        "03",
        _score_needed,
        lambda _r: [[m.HAND_ESTIMATE, m.GAP_REVERSED], [m.TABLE_ESTIMATE, m.GAP_REVERSED]],
    ),
    Drill(
        "norm-table",
        "04",
        _norm_table,
        lambda _r: [
            [m.LOWEST_AVERAGE_FORGOTTEN, m.TITLE_RATING_AS_TARGET],
            [m.SHARE_FORGOTTEN, m.TITLE_RATING_AS_TARGET],
        ],
    ),
]
