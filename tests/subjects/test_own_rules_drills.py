"""Questions under a federation's rules are right and can be answered, or are refused by name."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import exercise, first_rating, k_factor, rating_change
from elotutor.exams.asking import worksheet_from
from elotutor.language import InputError
from elotutor.subjects.common.rule_names import rules_in
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.subjects.kinds import RECIPE_KINDS
from tests.own_rules import CLUB, club, odd_rules
from tests.results import rating_results
from tests.tutor.test_worksheets import assert_sound

ON_RATINGS = [
    name
    for name, drill in RECIPE_KINDS.items()
    if "05" <= drill.lesson <= "10" and not name.startswith("rules-")
]


def assert_solvable(facts, question, rules):
    marked = question.mark(question.key)
    assert marked.earned == marked.out_of > 0
    assert worksheet_from(facts).key == question.key
    assert all(str(figure) in question.text for figure in rules.own.in_words)
    for cell in question.cells:
        assert not cell.options or question.key[cell.name] in (
            *cell.options,
            *cell.options.values(),
        )


@pytest.mark.parametrize("kind", ON_RATINGS)
@settings(max_examples=12)
@given(rules=odd_rules(), seed=st.integers(0, 10**9))
def test_a_question_under_odd_rules(kind, rules, seed):
    try:
        facts, question = RECIPE_KINDS[kind].draw(seed, rules)
    except NoSuchQuestionError as error:
        refusal = str(error)
    else:
        assert_solvable(facts, question, rules)
        assert question.traps
        assert all(question.answers_with(trap) != question.answers for trap in question.traps)
        return
    assert refusal == f"{kind}: There is no such question under Club list."


@settings(max_examples=20)
@given(rules=odd_rules(), seed=st.integers(0, 10**9))
def test_every_result_under_odd_rules_gives_a_sound_worksheet(rules, seed):
    for result in rating_results(Random(seed), rules):
        assert_sound(exercise(result), Random(seed))


@pytest.mark.parametrize("kind", RECIPE_KINDS)
def test_the_clubs_rules_have_every_kind_of_question(kind):
    rules = rules_in(CLUB)
    facts, question = RECIPE_KINDS[kind].draw(1, rules)
    assert worksheet_from(facts).key == question.key
    assert "Old rules" not in question.text
    if kind in ON_RATINGS:
        assert_solvable(facts, question, rules)
    elif kind.startswith("rules-"):
        assert "Under FIDE's rules of today: " in question.text


@pytest.mark.parametrize(
    ("kind", "line"),
    [("fide-time-control", "hours_a_day = false"), ("round-robin", "floor = 2200")],
)
def test_a_kind_that_cannot_apply_is_refused(kind, line):
    with pytest.raises(InputError, match=f"{kind}: There is no such question under Club list"):
        RECIPE_KINDS[kind].draw(1, rules_in(club(line)))


def test_fides_k_is_named_as_the_mistake():
    sheet = exercise(k_factor(1900, games_played=50, rules=CLUB))
    assert sheet.key["k"] == "30"
    said = str(sheet.mark({"listed_k": "20", "k": "20"}))
    assert "That is the figure under fide-2025. The rules “Club list” have their own." in said


def test_k_rounded_up_goes_by_the_files_limit():
    # 40 × 19 = 760 > 500, and 500 / 19 = 26.3; 500 / 18 = 27.8, which is 27 and not 28.
    factor = k_factor(1900, games_played=5, period_games=18, rules=club("k_times_games = 500"))
    sheet = exercise(factor)
    assert sheet.key["k"] == "27"
    assert "still over 500" in str(sheet.mark({"listed_k": "40", "k": "28"}))


def test_no_help_states_a_figure_of_fides_that_the_file_changed():
    changed = "cap = 500", "k_new = 33", "k_junior = 44", "junior_below = 2111"
    changed += "established_games = 18", "k_times_games = 555", "first_at_most = 2050"
    rules = club(*changed, "added_draws = 3", "added_draws_against = 1650")
    card = [(1900, 1), (2000, 0), (1850, "½"), (1700, 1), (1950, 0)]
    for result in rating_change(1800, card, rules=rules), first_rating(card, rules=rules):
        sheet = exercise(result)
        said = [sheet.hint, *(one.says for one in sheet.sum.mistakes)]
        said += [cell.skill.rule for cell in sheet.cells]
        assert not re.findall(
            r"\b(400|40|2300|30|700|2200|1800|2004)\b(?! ×)", " ".join(map(str, said))
        )
