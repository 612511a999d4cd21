"""A learner's junk is marked wrong, and a fault of ours is never taken for it."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import exercise, first_rating, performance
from elotutor.language import InputError
from elotutor.sheet import Step, Steps
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.subjects.kinds import DRILLS, RULES
from elotutor.tutor.worksheets.following import follow
from tests.results import event_results, rating_results, title_results

JUNK = ["-", "-", "-", "0", "1", "7", "-22", "2.5", "0.37", "2350.5", "150", "999999", "1-30"]


def assert_junk_is_marked(sheet, random):
    for share in (0.1, 0.3, 0.8):
        answers = {name: text for name, text in sheet.key.items() if random.random() < 0.7}
        for cell in sheet.cells:
            if random.random() < share:
                answers[cell.name] = random.choice([*cell.options] or JUNK)
        marked = sheet.mark(answers)
        assert str(marked)
        assert 0 <= sheet.earned_by(answers) <= sheet.out_of
        for name, text in answers.items():
            assert marked[name].status != "blank", (name, text)


@pytest.mark.parametrize("kind", DRILLS)
@settings(max_examples=8, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**9), rules=st.sampled_from(RULES))
def test_junk_in_every_kind_of_question(kind, seed, rules):
    assert_junk_is_marked(exercise(kind, seed=seed, rules=rules), Random(seed))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**9), rules=st.sampled_from([*RULE_SETS]))
def test_junk_in_the_worksheet_of_every_kind_of_result(seed, rules):
    random, sheets = Random(seed), []
    for result in [*rating_results(random, rules), *title_results(random), *event_results(random)]:
        with suppress(InputError):  # Some results have no worksheet.
            sheets.append(exercise(result))
    assert len(sheets) > 10
    for sheet in sheets:
        assert_junk_is_marked(sheet, random)


@pytest.mark.parametrize("p", ["-", "-22"])
def test_after_a_p_that_no_row_has_the_keys_dp_is_still_right(p):
    marked = exercise(performance(5, 8, 2000)).mark({"p": p, "dp": "95"})
    assert (marked["p"].status, marked["dp"].status) == ("wrong", "right")


def test_a_first_rating_follows_from_an_average_that_was_not_rounded():
    # With the two added draws, 4 out of 7: p = 0.57 and dp = 50. 1600.4 + 50 rounds to 1650.
    sheet = exercise(first_rating([(1600, 1)] * 3 + [(1600, 0)] * 2, rules="fide-2024"))
    marked = sheet.mark({"average": "1600.4", "rating": "1650"})
    assert (marked["average"].status, marked["rating"].status) == ("wrong", "follows")


@pytest.mark.parametrize(
    ("rule", "fault"),
    [(lambda n: n and n.halved, AttributeError), (lambda n: n and n + "1", TypeError)],
)
def test_a_fault_in_a_rule_is_not_swallowed(rule, fault):
    steps = Steps([Step("games", given=0), Step("half", rule=rule, uses=["games"])])
    with pytest.raises(fault):
        follow(steps, {"games": 8})


def test_a_rule_is_handed_a_dash_only_if_it_takes_one():
    size = Step("size", rule=abs, uses=["pd.1"])
    counts = Step("counts", rule=bool, uses=["pd.1"], dashes=["pd"])
    worked = follow(Steps([Step("pd.1", given=-3), size, counts]), {"pd.1": None})
    assert (worked["size"], worked["counts"]) == (3, False)
