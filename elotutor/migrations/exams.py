"""An exam.json of format 1 holds a seed, and the key as it was printed."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from elotutor.desk.readers.card_dashes import doubts_settled
from elotutor.exams.asking import refused_as, worksheet_from
from elotutor.exams.exam import MOST_VARIANTS, Exam, Paper, Progress, no_progress
from elotutor.exams.homework import code_for
from elotutor.exams.own_questions import OwnCard, OwnQuestion
from elotutor.exams.recipe import Item, Recipe, load_recipe, recipe_from
from elotutor.exams.stored import (
    EXAM,
    corrections,
    damaged_exam,
    exam_from,
    printed_key,
    read_exam_file,
)
from elotutor.language import InputError, _
from elotutor.language.inputs import whole
from elotutor.migrations.first_draw import ITS_RULES, first_draw
from elotutor.rules.games import System
from elotutor.subjects.rule_questions.drills import RULE_DRILLS

_FORMER_RECIPES = {"581e4c3218af9ebe": "fide-full"}  # By their text's digest. It had no pairing.


def recipe_today(recipe: Recipe) -> Recipe:
    """What a built-in recipe has become, so that its name still adds a paper to an older exam."""
    digest = sha256(recipe.text.encode(errors="replace")).hexdigest()[:16]
    return load_recipe(_FORMER_RECIPES[digest]) if digest in _FORMER_RECIPES else recipe


def load_exam(source: Path | bytes, on_progress: Progress = no_progress) -> tuple[Exam, list[str]]:
    """The exam in a folder or a file, and a sentence for each corrected figure of its key."""
    stored = read_exam_file(source)
    return (
        _from_seed(stored, on_progress) if stored["format"] == 1 else exam_from(stored, on_progress)
    )


def _from_seed(stored: Mapping[str, Any], on_progress: Progress) -> tuple[Exam, list[str]]:
    with refused_as(damaged_exam()):
        keys, text = [dict(key) for key in stored["key"]], stored["recipe"]
        seed, rules, title = (str(stored[name]) for name in ("seed", "rules", "title"))
        lessons = [str(lesson) for lesson in stored["topics"]]
        variants = whole(len(keys), "key", 1, MOST_VARIANTS)
    recipe = _recipe(str(text)) if text else None
    exam = first_draw(variants, seed, rules, lessons, recipe, on_progress)
    notes: list[str] = []
    for number, printed in enumerate(keys, 1):
        _refuse_other_questions(number, exam, printed)
        notes += corrections(number, printed_key(exam.sheets[number - 1]), printed)
    return replace(exam, title=title, homework=code_for(exam, version=1)), notes


def _recipe(text: str) -> Recipe:
    with doubts_settled():
        recipe = recipe_from(text)
    return replace(recipe, items=[*map(_as_printed, recipe.items)])


def _as_printed(item: Item) -> Item:
    """A card was a Swiss's. Choices were a, b, c in their order, even those that are letters."""
    if isinstance(item.own, OwnCard) and item.own.card.system is System.UNKNOWN:
        card = replace(item.own.card, system=System.SWISS)
        return item._replace(own=item.own._replace(card=card))
    if not isinstance(item.own, OwnQuestion) or not item.own.choices:
        return item
    text, answer, choices = item.own
    letters = dict(zip(choices, ascii_lowercase, strict=False))
    relettered = {letters[letter]: choice for letter, choice in choices.items()}
    return item._replace(own=OwnQuestion(text, letters[answer], relettered))


def _refuse_other_questions(number: int, exam: Exam, printed: Mapping[str, object]) -> None:
    """Only the key shows what was asked. The lecturer's own questions are in the recipe."""
    paper = exam.papers[number - 1]
    drawn = printed_key(exam.sheets[number - 1]) | _rules_as_keyed(paper)
    own = {str(place) for place, facts in enumerate(paper, 1) if facts.own}
    for heading, figure in printed.items():
        if drawn.get(heading) != figure and heading.partition(".")[0] not in own:
            message = _(
                "{name} holds only a seed, which now gives other questions than were printed: "
                "paper {paper} had {old} at {heading}, and would have {new}. Nothing is marked. "
                "Use the elotutor that made this exam, or mark by its printed key.",
                name=EXAM,
                paper=number,
                heading=heading[:40],
                old=str(figure)[:40],
                new=drawn.get(heading),
            )
            raise InputError(message)


def _rules_as_keyed(paper: Paper) -> dict[str, str]:
    return {
        f"{place}.answer": worksheet_from(facts._replace(rules=ITS_RULES.name)).key["answer"]
        for place, facts in enumerate(paper, 1)
        if facts.kind in RULE_DRILLS
    }
