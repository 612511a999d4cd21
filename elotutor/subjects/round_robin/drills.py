"""Other ways of putting the questions of lesson 09."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from elotutor.language import _, phrase, points
from elotutor.rules.editions import RuleSet
from elotutor.rules.rating_change import lowest_rating
from elotutor.subjects.common import invent
from elotutor.subjects.common.cards import Crosstable, crosstable_table, rules_sentence
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.rating_change.mistakes import (
    CHANGE_REVERSED,
    COLUMNS_SWAPPED,
    OTHER_EXPECTATION,
)
from elotutor.subjects.round_robin import mistakes as m
from elotutor.subjects.round_robin import questions
from elotutor.subjects.subject import Subject
from elotutor.tutor import Dice, Worksheet
from elotutor.tutor.in_parts import in_parts


def one_change(name: str, k: int) -> list[str]:
    return [
        _(
            "After this round robin, player {name} asks you: “My K is {k}. By how much does my "
            "rating change?” A dash is no rating.",
            name=name,
            k=k,
        ),
        _(
            "Round robin, with a dash for no rating. Player: {name}. K: {k}. Give the rating "
            "change.",
            name=name,
            k=k,
        ),
    ]


def old_method() -> list[str]:
    return [
        _(
            "Your federation has received these round robins, and asks you how each is rated and "
            "what its average Ra is. Answer “none” for Ra if it has no part to play. A forfeit is "
            "marked + and −."
        ),
        _(
            "Round robins, with + and − for a forfeit. For each, give the method of rating, and "
            "the average Ra, or “none” if it has no part to play."
        ),
    ]


# The drill for lesson 09.


class RoundRobins(NamedTuple):
    """With a `player`, that player's change is asked for. Otherwise how each of them is rated."""

    crosstables: Sequence[Crosstable]
    player: str = ""
    k: int = 0

    def question(self, rules: RuleSet) -> Worksheet:
        if not self.player:
            return _how_rated(self.crosstables, rules)
        (rows,) = self.crosstables
        question = questions.round_robin_change_question(rows, self.player, self.k, rules)
        return question.also_put(one_change(self.player, self.k), rules_sentence(rules))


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


def _round_robin(dice: Dice, rules: RuleSet, aim: Aim) -> RoundRobins | None:
    """None if a player who is meant to be rated is under the floor."""
    case = _round_robins(dice, rules, aim)
    ratings = [rating for rows in case.crosstables for _name, rating, _results in rows if rating]
    return case if min(ratings) >= lowest_rating(rules) else None


def _round_robins(dice: Dice, rules: RuleSet, aim: Aim) -> RoundRobins:
    if not rules.round_robin:
        return RoundRobins([_crosstable(dice, 5, 2)], player=dice.one_of("ABCDE"), k=20)
    forfeit = m.FORFEIT_OVERLOOKED in aim
    other = _crosstable(dice, 4, 1, forfeit=True) if forfeit else _crosstable(dice, 3, 2)
    return RoundRobins(dice.shuffled([_crosstable(dice, 4, 1, outclassed=True), other]))


def _how_rated(cases: Sequence[Crosstable], rules: RuleSet) -> Worksheet:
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
    return question.also_put(old_method(), rules_sentence(rules))


def _round_robin_aims(rules: RuleSet) -> list[Aim]:
    if rules.round_robin:
        traps = m.FORFEIT_OVERLOOKED, m.QUOTA_FORGOTTEN, m.FRACTION_FORGOTTEN
        return [[m.NOBODY_REMOVED, trap] for trap in traps]
    if rules.own:
        return [[COLUMNS_SWAPPED, CHANGE_REVERSED]]
    return [[m.OLD_ROUND_ROBIN, OTHER_EXPECTATION]]


SUBJECT = Subject(
    topics={"09": phrase("Round robin")},
    teaching=m,
    kinds=[Drill("round-robin", "09", RoundRobins, _round_robin, _round_robin_aims, number=11)],
)
