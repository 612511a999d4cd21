"""Every kind of generated question, over many seeds."""

import sys
from itertools import product

import pytest

from elotutor.subjects.first_rating.mistakes import WINDOW_FORGOTTEN
from elotutor.subjects.kinds import DRILLS, RECIPE_KINDS, RULES, drill_rules, topics
from elotutor.tutor.dice import Dice
from elotutor.tutor.mistake import RIGHT, Mistake

BY_RULES = [name for name, drill in DRILLS.items() if "05" <= drill.lesson <= "10"]
RUNS = [
    *((name, "fide-2025", 500) for name in DRILLS),
    *((name, "classic", 200) for name in BY_RULES),
    *((name, "ra", 40) for name in BY_RULES),
]


def assert_traps_are_named(question, seed):
    sheet = question
    assert sheet.mark(sheet.key, exam=True).solved
    for trap in question.traps:
        theirs = sheet.worked_with(trap)
        if theirs in (None, sheet.key):
            assert question.sum.steps(trap).named.keys() != question.sum.steps().named.keys()
        else:
            marked = sheet.mark(theirs, exam=True)
            assert marked.earned < marked.out_of, (seed, trap.name)
            said = " ".join(cell.message for cell in marked.cells.values())
            assert str(trap.says) in said, (seed, trap.name)


@pytest.mark.parametrize(("name", "rules", "seeds"), RUNS)
def test_the_right_answer_is_accepted_and_each_trap_is_named(name, rules, seeds):
    texts = set()
    for seed in range(seeds):
        question = DRILLS[name].question(seed, drill_rules(rules))
        assert len(question.traps) in (2, 3)
        answers = {question.answers, *map(question.answers_with, question.traps)}
        assert len(answers) == 1 + len(question.traps), seed
        if seed < 40:
            assert_traps_are_named(question, seed)
        texts.add(repr((question.framings, question.tables)))
    assert len(texts) > (10 if name == "rating-list" else seeds * 0.9)


@pytest.mark.parametrize("name", ["norm", "games-ignored", "rating-change", "time-control"])
def test_every_trap_of_a_card_is_named(name):
    for aim, seed in product(DRILLS[name].aims(drill_rules("fide")), range(15)):
        question = DRILLS[name].question(seed, drill_rules("fide"), aim)
        assert [*question.traps] == [*aim]
        assert_traps_are_named(question, seed)


@pytest.mark.parametrize("name", DRILLS)
def test_an_answer_that_no_mistake_explains_gets_no_diagnosis(name):
    for seed in range(20):
        sheet = DRILLS[name].question(seed, drill_rules("fide"))
        last = sheet.cells[-1]
        marked = sheet.mark({last.name: "7777"})[last.name]
        assert (marked.status, marked.mistake) == ("unread" if last.options else "wrong", None)


def test_every_lesson_has_a_drill_and_most_mistakes_are_aimed_at():
    assert (
        {drill.lesson for drill in DRILLS.values()}
        == {*topics()}
        == {f"{n:02}" for n in [*range(1, 14), 18, 19, 20, 24]}
    )
    aims = [
        aim for d in RECIPE_KINDS.values() for name in RULES for aim in d.aims(drill_rules(name))
    ]
    known = {
        m
        for module in [sys.modules[name] for name in sys.modules if name.endswith(".mistakes")]
        for m in vars(module).values()
        if isinstance(m, Mistake) and m is not RIGHT
    }
    aimed = {mistake.name for aim in aims for mistake in aim}
    assert {mistake.name for mistake in known} - aimed == {
        WINDOW_FORGOTTEN.name,
        # The marker names these, though no drill is built round them.
        "minimum-games-forgotten",
        "first-floor-forgotten",
        "each-event-rounded",
    }
    assert len(known) >= 20


def test_dice_are_fair_and_stay_in_bounds():
    dice = Dice("any")
    throws = [dice.between(-1, 1) for _throw in range(3000)]
    assert [900 < throws.count(face) < 1100 for face in (-1, 0, 1)] == [True] * 3
    assert sorted(dice.shuffled(range(9))) == [*range(9)]
