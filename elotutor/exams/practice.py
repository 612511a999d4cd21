"""The kinds of question that practice can draw, each with its traps."""

from collections.abc import Sequence
from dataclasses import dataclass

from elotutor.subjects.drill import Aim
from elotutor.subjects.kinds import DRILLS, PRACTICE_KINDS, TODAYS_TOPICS, drill_rules
from elotutor.tutor import Dice
from elotutor.tutor.facts import Facts
from elotutor.tutor.routes import PAIRING


@dataclass(frozen=True)
class Draw:
    """A kind of question, with the traps that it is to set."""

    kind: str
    rules: str
    aim: Aim

    @property
    def lesson(self) -> str:
        return PRACTICE_KINDS[self.kind].lesson

    @property
    def traps(self) -> list[str]:
        return [mistake.name for mistake in self.aim]

    @property
    def skills(self) -> set[str]:
        return {mistake.skill.name for mistake in self.aim}

    def facts(self, seed: object) -> Facts:
        return PRACTICE_KINDS[self.kind].draw(seed, drill_rules(self.rules), self.aim).facts

    def by_chance(self, dice: Dice) -> Facts:
        return self.facts(dice.between(1, 10**9))


def draws_under(rules: str) -> list[Draw]:
    """Every kind of question that these rules have, with each of its aims."""
    return [
        Draw(drill.name, rules, aim)
        for drill in (PRACTICE_KINDS if drill_rules(rules).start else DRILLS).values()
        if has_topic(rules, drill.lesson)
        for aim in drill.aims(drill_rules(rules))
    ]


def has_topic(rules: str, lesson: str) -> bool:
    """Only FIDE's dated editions go with the norms, tie-breaks, deadlines and pairings here."""
    is_dated = drill_rules(rules).edition.start is not None
    return is_dated or lesson not in {*TODAYS_TOPICS, *PAIRING}


def one_draw(draws: Sequence[Draw], dice: Dice) -> Draw:
    """Rule questions come up one time in four, and each kind of sum as often as another."""
    sums = [draw for draw in draws if draw.kind in DRILLS]
    rules = [draw for draw in draws if draw.kind not in DRILLS]
    offered = (rules if dice.chance(25) else sums) or draws
    kind = dice.one_of([*dict.fromkeys(draw.kind for draw in offered)])
    return dice.one_of([draw for draw in offered if draw.kind == kind])
