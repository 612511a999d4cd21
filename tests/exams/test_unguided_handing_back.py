"""Slips and the class's mistakes, where the steps were not written. The cards are invented."""

from decimal import Decimal

from bs4 import BeautifulSoup

from elotutor.exams.class_mistakes import class_mistakes
from elotutor.exams.exam import make_exam
from elotutor.exams.recipe import recipe_from
from elotutor.exams.results import Script, mark_script
from elotutor.exams.slips import slips_html
from tests.exams.saturday import NO_CAP, RECIPE
from tests.exams.test_unguided import NORM

EXAM = make_exam(1, "saturday", recipe=recipe_from(RECIPE), unguided=True)
# As in saturday.py. No cap gives We 0.54 and a change of −1. So does cutting −1.6 short.
RIGHT = {"1.rating": "2793", "2.rounded": "-2", "2.new_rating": "1998"}
ONE_LOST = RIGHT | {"2.rounded": "-1", "2.new_rating": "1999"}
UNCAPPED = ONE_LOST | {"2.expected": "0.54"}


def slip(exam, answers, overrides=None):
    result = mark_script(exam, Script("Ana", 1, answers, overrides or {}))
    return BeautifulSoup(slips_html(exam, [result]), "html.parser")


def faults(page):
    rows = [[cell.text for cell in row.select("td")] for row in page.select("tr")]
    return [row for row in rows if len(row) == 6]


def mistakes(*papers):
    scripts = [Script(f"Pupil {n}", 1, answers) for n, answers in enumerate(papers)]
    return class_mistakes([mark_script(EXAM, script) for script in scripts])


def test_right_answers_alone_leave_no_fault():
    page = slip(EXAM, RIGHT)
    assert faults(page) == []
    assert "No step is wrong." in page.text


def test_a_wrong_answer_is_one_fault_and_leads_to_the_likely_rule():
    page = slip(EXAM, UNCAPPED)
    (row,) = faults(page)
    assert (row[0], row[2], row[3]) == ("2", "0.54", "0.58")
    assert row[5] == "Lesson 05: The cap on differences"


def test_the_marks_of_unwritten_steps_are_accounted_for_in_one_note():
    page = slip(EXAM, RIGHT | {"1.rating": "2222"})
    (row,) = faults(page)
    assert row[2:4] == ["2222", "2793"]
    assert "In question 1, a wrong figure also cost" in page.text


def test_only_a_box_that_was_there_is_called_blank():
    (row,) = faults(slip(EXAM, RIGHT | {"1.rating": ""}))
    assert row[2:5] == ["", "2793", "Left blank."]


def test_a_verdict_alone_is_told_what_it_lacks():
    exam = make_exam(1, "s", recipe=recipe_from(NORM), unguided=True)
    (row,) = faults(slip(exam, {"1.verdict": "yes"}))
    assert "needs the figures that decide it" in row[4]
    assert faults(slip(exam, {"1.verdict": "yes"}, {1: Decimal(5)})) == []


def test_a_slip_does_not_tell_a_candidate_how_to_type():
    (row,) = faults(slip(EXAM, RIGHT | {"1.rating": "2793 or so"}))
    assert row[4:] == [
        "It is not clear which figure or choice this means, so it earned nothing.",
        "",
    ]


def test_a_likely_cause_is_shown_as_likely_and_apart_from_a_certain_one():
    likely, certain = mistakes(UNCAPPED, UNCAPPED, NO_CAP)
    assert (likely.candidates, likely.name, likely.skill.name) == (2, None, "cap")
    assert likely.says == "Likely, but not certain: The cap on rating differences was forgotten."
    assert (certain.candidates, certain.says) == (1, "The cap on rating differences was forgotten.")


def test_of_two_causes_that_fit_neither_is_preferred():
    (one,) = mistakes(ONE_LOST)
    assert str(one.skill.label) == "Rating change and K"
    assert one.says.startswith("Perhaps one of these: ")
    assert "The cap on rating differences was forgotten." in one.says


def test_an_unexplained_answer_is_not_put_down_to_its_last_step():
    (one,) = mistakes(RIGHT | {"2.rounded": "77", "2.new_rating": "2077"})
    assert str(one.skill.label) == "Rating change and K"
    assert one.says == "A wrong answer, with too little working to show why."
