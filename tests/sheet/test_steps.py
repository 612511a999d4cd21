"""A sum's steps, worked out by their rules, come to the figures that its result keeps."""

from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import performance
from elotutor.sheet.steps import Step, Steps
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.subjects.kinds import DRILLS, RULES, drill_rules
from tests.results import event_results, rating_results, title_results

# The attributes of each kind of result, with the step's name after a colon where that differs.
KEPT = {
    "Performance": "average p dp rating",
    "ScoreNeeded": "score",
    "ExpectedScore": "score:expected",
    "KFactor": "k listed:listed_k",
    "RatingChange": "k period_games change rounded new_rating",
    "FirstRating": "games:played_games provisional rating",
    "RoundRobin": "ra",
    "TimeControl": "needed hours kind:list rated",
    "Band": "p dp lowest:average",
    "NormScore": "score",
    "NormCheck": "games score score_needed:needed average performance verdict credited",
    "LastRound": "result",
    "Opponent": "rating",
    "TitleCheck": "verdict",
    "TiebreakValue": "value",
    "EventCalendar": "register_by report_due too_late_after",
}


def assert_redone(steps):
    steps = [*steps]
    figures = Steps(steps)
    assert len(figures.named) == len(steps) > 0
    for step in steps:
        if step.rule:
            assert step.rule(*(figures[name] for name in step.uses)) == step.figure, step.name


def assert_kept(result):
    assert_redone(result.steps())
    steps, kind = Steps(result.steps()), type(result).__name__
    for pair in KEPT.get(kind, "").split():
        attribute, _colon, name = pair.partition(":")
        assert steps.if_reached(name or attribute) == getattr(result, attribute), (kind, pair)
    if kind == "PrizeShares":
        paid = [step.figure for step in steps if step.topic in ("amount", "alone")]
        assert paid == result.amounts[: len(paid)]


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=25)
@given(seed=st.integers(0, 10**9))
def test_the_steps_of_ratings(rules, seed):
    for result in rating_results(Random(seed), rules):
        assert_kept(result)


@settings(max_examples=150)
@given(seed=st.integers(0, 10**9))
def test_the_steps_of_performances_norms_and_titles(seed):
    for result in title_results(Random(seed)):
        assert_kept(result)


@settings(max_examples=40)
@given(seed=st.integers(0, 10**9))
def test_the_steps_of_tiebreaks_prizes_and_the_calendar(seed):
    for result in event_results(Random(seed)):
        assert_kept(result)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("kind", DRILLS)
def test_the_steps_of_a_question_done_rightly_and_with_each_trap(kind, rules):
    for seed in range(5):
        question = DRILLS[kind].question(seed, drill_rules(rules))
        assert_redone(question.sum.steps())
        if type(question.sum.result).__name__ in KEPT:
            assert_kept(question.sum.result)
        for trap in question.traps:
            assert_redone(question.sum.steps(trap))


@pytest.mark.parametrize("stated", [{}, {"given": 1, "rule": abs}, {"given": 1, "uses": ["p"]}])
def test_a_step_has_either_its_figure_or_a_rule(stated):
    with pytest.raises(TypeError, match="dp takes either"):
        Step("dp", **stated)


def test_a_mistyped_name_is_an_error():
    steps = Steps(performance(5, 8, 2000).steps())
    for look_up in (steps.__getitem__, steps.line, steps.lines):
        with pytest.raises(KeyError, match="pd"):
            look_up("pd")
    with pytest.raises(KeyError, match="pd"):
        Steps([*steps, Step("size", rule=abs, uses=["pd"])])
    assert (steps.if_reached("pd"), steps.if_reached("dp")) == (None, 95)


def test_another_rule_moves_the_later_steps_and_their_lines():
    steps = Steps(performance(5, 8, 2000).steps()).with_rule("p", lambda *_: Decimal("0.62"))
    assert [steps[name] for name in ("average", "dp", "rating")] == [2000, 87, 2087]
    assert str(steps.line("rating")) == "Performance: Rp = Ra + dp = 2000 + 87 = 2087"
