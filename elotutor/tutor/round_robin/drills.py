"""The drill for lesson 09."""

from dataclasses import replace
from itertools import combinations

from elotutor.core.rules import RuleSet
from elotutor.language import _, points
from elotutor.tutor import Aim, Dice, Drill, Question, invent
from elotutor.tutor.cards import Crosstable, crosstable_table, rules_sentence
from elotutor.tutor.in_parts import in_parts
from elotutor.tutor.rating_change.mistakes import OTHER_EXPECTATION
from elotutor.tutor.round_robin import framings, questions
from elotutor.tutor.round_robin import mistakes as m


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
        question = questions.round_robin_change_question(rows, name, 20, rules)
        return question.also_put(framings.one_change(name, 20), rules_sentence(rules))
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
    question = in_parts(f"{text} {rules_sentence(rules)}", parts, tables)
    return question.also_put(framings.old_method(), rules_sentence(rules))


def _round_robin_aims(rules: RuleSet) -> list[Aim]:
    if rules.round_robin:
        return [[m.NOBODY_REMOVED, m.FORFEIT_OVERLOOKED], [m.NOBODY_REMOVED, m.QUOTA_FORGOTTEN]]
    return [[m.OLD_ROUND_ROBIN, OTHER_EXPECTATION]]


KINDS = [Drill("round-robin", "09", _round_robin, _round_robin_aims)]
