"""A drill for each lesson, such as `rules-10`. Each of its aims is one rule."""

from functools import cache
from typing import NamedTuple

from elotutor.rules.editions import TODAY, RuleSet
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.drill import DRAWN_FOR, Aim, Drill
from elotutor.subjects.rule_questions import events, more_tiebreaks, ratings, titles
from elotutor.subjects.rule_questions.model import Offer, RuleQuestion
from elotutor.tutor import Dice, Worksheet

FIRST_ASKED = "fide-2025"  # A stored question that names no edition was drawn under this one.


@cache
def _questions_of(edition: RuleSet) -> dict[str, RuleQuestion]:
    """As they are put while this edition is today's."""
    every = [*titles.QUESTIONS, *ratings.questions(edition), *events.QUESTIONS]
    every += more_tiebreaks.QUESTIONS
    return {one.mistake.name: one for one in every}


RULE_QUESTIONS = _questions_of(TODAY)


class RuleAsked(NamedTuple):
    """It keeps the edition that gave its choices and its key, so that no later one moves them."""

    rule: str
    offer: Offer = Offer()
    edition: str = FIRST_ASKED

    def question(self, rules: RuleSet) -> Worksheet:
        edition = rule_set(self.edition)
        return _questions_of(edition)[self.rule].under(rules, edition).question(self.offer)


def _edition_for(rules: RuleSet, today: RuleSet = TODAY) -> RuleSet:
    """An edition that is or was the default has questions of its own."""
    return rules if rules.start and rules.name in DRAWN_FOR else today


def ask(dice: Dice, rules: RuleSet, aim: Aim, today: RuleSet = TODAY) -> RuleAsked:
    edition, rule = _edition_for(rules, today), aim[0].name
    return RuleAsked(rule, _questions_of(edition)[rule].offer(dice), edition.name)


def _drill(lesson: str, number: int) -> Drill:
    def aims(rules: RuleSet) -> list[Aim]:
        edition = _edition_for(rules)
        own = [one for one in _questions_of(edition).values() if one.skill.lesson == lesson]
        return [[one.under(rules, edition).mistake] for one in own]

    return Drill(f"rules-{lesson}", lesson, RuleAsked, ask, aims, number=number)


# The lessons that have rule questions, by their numbers in homework codes.
_LESSONS = dict(enumerate([*range(1, 9), *range(10, 14), *range(18, 21)], 32)) | {55: 24}
_DRILLS = [_drill(f"{lesson:02}", number) for number, lesson in _LESSONS.items()]
RULE_DRILLS = {drill.name: drill for drill in _DRILLS}
