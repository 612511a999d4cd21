"""An entry of format 1 names its question by a seed. The record itself is never rewritten."""

from collections.abc import Mapping
from typing import Any

from elotutor.exams.asking import sound_facts
from elotutor.exams.borrowed import skills_behind
from elotutor.exams.exam import Paper
from elotutor.exams.practice import draws_under
from elotutor.exams.recipe import load_recipe
from elotutor.migrations.first_draw import first_draw
from elotutor.subjects.kinds import RULES, drill_rules
from elotutor.tutor.facts import Facts


def practice_facts(question: Mapping[str, Any]) -> Facts | None:
    """None if this release cannot set the question."""
    if "case" in question:
        sound = sound_facts([question])
        return next((facts for facts in sound if not facts.own or skills_behind(facts)), None)
    rules, seed = question.get("rules"), question.get("seed")
    if rules in RULES and isinstance(seed, int):
        for draw in draws_under(rules):
            if (draw.kind, draw.traps) == (question.get("kind"), question.get("aim")):
                return draw.facts(seed)
    return None


def mock_questions(mock: Mapping[str, Any]) -> Paper:
    """None at all, if this release cannot set them."""
    if "questions" in mock:
        return sound_facts(mock["questions"])
    rules, seed = mock.get("rules"), mock.get("seed")
    if mock.get("version") != 1 or rules not in ("fide", *RULES) or not isinstance(seed, str):
        return ()
    recipe = load_recipe("fide") if drill_rules(rules).hours_a_day else None
    return first_draw(1, seed, rules, (), recipe).papers[0]
