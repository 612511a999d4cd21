"""Every kind of generated question, over many seeds."""

import sys

import pytest

from elotutor.tutor.dice import Dice
from elotutor.tutor.exams.exam import wrong_answers
from elotutor.tutor.first_rating.mistakes import WINDOW_FORGOTTEN
from elotutor.tutor.kinds import DRILLS, RULES, drill_rules, topics
from elotutor.tutor.marking import mark
from elotutor.tutor.mistake import RIGHT, Mistake

BY_RULES = [name for name, drill in DRILLS.items() if "05" <= drill.lesson <= "10"]
RUNS = [
    *((name, "fide-2025", 500) for name in DRILLS),
    *((name, "classic", 200) for name in BY_RULES),
    *((name, "ra", 40) for name in BY_RULES),
]


def replies(question):
    """The answers as a learner enters them."""
    pairs = zip(question.asks, question.answers, strict=True)
    return [answer if ask.options else ask.text(answer) for ask, answer in pairs]


@pytest.mark.parametrize(("name", "rules", "seeds"), RUNS)
def test_the_right_answer_is_accepted_and_each_trap_is_named(name, rules, seeds):
    marks, texts = set(), set()
    for seed in range(seeds):
        question = DRILLS[name].question(seed, drill_rules(rules))
        assert mark(question, replies(question)).status == "right"
        assert len(question.traps) in (2, 3)
        for trap, wrong in zip(question.traps, wrong_answers(question), strict=True):
            feedback = mark(question, replies(wrong.question))
            assert (feedback.status, feedback.mistake) == ("wrong", trap), seed
            assert feedback.parting, (seed, trap.name)
            assert wrong.marks < question.marks
        marks.add(question.marks)
        texts.add(repr((question.text, question.tables)))
    assert len(marks) == 1
    assert len(texts) > (10 if name == "rating-list" else seeds * 0.9)


@pytest.mark.parametrize("name", ["norm", "games-ignored"])
def test_the_traps_of_practice_alone_are_named(name):
    (aim,) = DRILLS[name].practice_aims(drill_rules("fide"))
    for seed in range(60):
        question = DRILLS[name].question(seed, drill_rules("fide"), aim)
        assert mark(question, replies(question)).status == "right"
        for trap in aim:
            assert mark(question, replies(question.made_with(trap))).mistake == trap, seed


@pytest.mark.parametrize("name", DRILLS)
def test_an_answer_that_no_mistake_explains_gets_no_diagnosis(name):
    for seed in range(20):
        question = DRILLS[name].question(seed, drill_rules("fide"))
        feedback = mark(question, ["7777"] * len(question.asks))
        assert (feedback.status, feedback.mistake) == ("wrong", None)


def test_every_lesson_has_a_drill_and_nearly_every_mistake_is_aimed_at():
    assert (
        {drill.lesson for drill in DRILLS.values()}
        == {*topics()}
        == {f"{n:02}" for n in range(1, 14)}
    )
    aims = [
        aim
        for d in DRILLS.values()
        for name in RULES
        for aim in d.aims_in_practice(drill_rules(name))
    ]
    known = {
        m
        for module in [sys.modules[name] for name in sys.modules if name.endswith(".mistakes")]
        for m in vars(module).values()
        if isinstance(m, Mistake) and m is not RIGHT
    }
    aimed = {mistake.name for aim in aims for mistake in aim}
    assert {mistake.name for mistake in known} - aimed == {WINDOW_FORGOTTEN.name}
    assert len(known) >= 20


def test_dice_are_fair_and_stay_in_bounds():
    dice = Dice("any")
    throws = [dice.between(-1, 1) for _throw in range(3000)]
    assert [900 < throws.count(face) < 1100 for face in (-1, 0, 1)] == [True] * 3
    assert sorted(dice.shuffled(range(9))) == [*range(9)]
