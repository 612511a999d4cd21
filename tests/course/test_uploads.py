"""Tables and homework that are uploaded to an exam of lesson 17. The candidates are invented."""

import pytest

from elotutor.language import _, languages, speaking
from tests.course.test_teaching import (  # noqa: F401
    CARD,
    counted,
    entered,
    folder,
    handed_in,
    linked,
    mark,
    set_exam,
    upload,
)
from tests.exams.test_unguided import NORM
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised", "folder")

HEADINGS = b"candidate,paper,1.average,1.p,1.dp,1.rating\n"


def marta_unfinished():
    opened = set_exam().opened
    opened.desk.name.value = "Marta Gil"
    opened.desk.later.click()
    return opened


def test_other_answers_than_an_unfinished_papers_are_refused():
    opened = marta_unfinished()
    upload(opened.upload, HEADINGS + b"Rosa,2,2000\nmarta gil,1,1999\n")
    assert "“marta gil” has an unfinished paper" in opened.uploaded.value
    assert entered(opened.desk) == ["Marta Gil (1), unfinished"]
    assert counted(opened) == []


def test_the_same_answers_finish_a_paper():
    opened = marta_unfinished()
    upload(opened.upload, HEADINGS + b"Marta Gil,1,2000,0.75,+193,2193\n")
    assert "1 candidate was added" in opened.uploaded.value
    assert entered(opened.desk) == ["✓ Marta Gil (1)"]


def test_a_colleagues_marks_leave_a_paper_unfinished():
    opened = marta_unfinished()
    upload(opened.upload, b"candidate,paper,1.marks\nMarta Gil,1,3\n")
    assert "added to 1 paper" in opened.uploaded.value
    assert entered(opened.desk) == ["Marta Gil (1), unfinished"]
    opened.desk.entered.index = 1
    assert "3 of 4 so far" in opened.desk.total.value


def test_a_name_that_a_spreadsheet_doubles_is_pointed_out(folder):  # noqa: F811
    opened = marta_unfinished()
    (table,) = folder.glob("*/answers.csv")
    table.write_bytes(HEADINGS + b"Marta Gil,1,2000\n")
    opened.selected_index = 2
    assert "“Marta Gil” is entered twice" in opened.results.value
    assert "do not count" not in opened.results.value


@pytest.mark.parametrize("language", languages())
def test_the_headings_of_the_results_are_understood(language):
    with speaking(language):
        headings = f"{_('Candidate')};{_('Paper')};1.average;{_('Remarks')}"
    opened = set_exam().opened
    upload(opened.upload, f"{headings}\nAna;2;2000;Late\n".encode())
    assert [(one.paper, one.remarks) for one in opened.kept.scripts] == [(2, "Late")]


def test_a_choice_earns_its_marks_in_any_language():
    opened = set_exam(NORM).opened
    upload(opened.upload, "candidate;paper;1.verdict\nAna;1;Sí\n".encode())
    assert opened.kept.scripts[0].answers == {"1.verdict": "yes"}


def test_an_entry_that_cannot_be_read_is_named_at_once():
    opened = set_exam().opened
    upload(opened.upload, HEADINGS + b"Ana,1,2000 or so\n")
    assert "Ana, paper 1, 1.average earns nothing" in opened.uploaded.value


def test_homework_has_both_its_numbers_and_is_counted_apart():
    opened = set_exam(CARD + '\n[[question]]\nkind = "performance"').opened
    mark(opened.desk, "Ana")
    upload(opened.upload, handed_in(opened, "Ana", {"1.average": "7"}), name="ana.json")
    opened.homework.learner.index = 1
    assert opened.homework.question.label.startswith("2. ")
    assert opened.homework.question.label.endswith("the learner's question 1")
    opened.selected_index = 2
    results, slips, mistakes = (
        text_of(linked(opened.results.value, f"{name}.html"))
        for name in ("results", "slips", "mistakes")
    )
    assert "Passed: 1 of 1. Homework is counted apart: 0 of 1." in results
    assert "Question 1 Marks 0 Out of 4 The lecturer's number for it 2" in slips
    assert "out of 1." in mistakes
