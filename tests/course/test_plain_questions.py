"""A question that is only its answers says each thing once."""

import pytest

from elotutor.course import Lesson, Part
from elotutor.course.setting import exam_by
from elotutor.course.widgets.worksheet_box import WorksheetBox
from elotutor.exams.homework import homework_notes
from elotutor.exams.recipe import load_recipe
from elotutor.tutor.printing import working_html
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


@pytest.fixture(scope="module")
def exam():
    return exam_by(load_recipe("fide-full"), "s")


def answered_wrongly(box):
    for cell in box.sheet.cells:
        box.boxes[cell.name].value = next(key for key in cell.options if key != cell.answer)
    box.check()
    return text_of(box.grids[0].marks.value)


def test_the_working_gives_each_answer_once():
    parts = [Part("Fee", 83), Part("Paid by", "The club", choices=["The club", "The player"])]
    box = Lesson("club").question(1, text="Who pays what?", parts=parts, why="Article <4>.")
    shown = text_of(working_html(box.sheet))
    assert [shown.count(words) for words in ("83", "The club", "Article")] == [1, 1, 1]
    assert "<4>" not in working_html(box.sheet)


def test_a_stored_questions_working_has_its_reason(exam):
    assert text_of(working_html(exam.sheets[0][5])).count(" decides: ") == 3


def test_a_board_has_its_rule_once(exam):
    assert answered_wrongly(Lesson("23").question("three-colours").box).count(" decides: ") == 3
    shown = answered_wrongly(WorksheetBox("6", exam.sheets[0][5], exam=True))
    assert (shown.count(" decides: "), shown.count("The key has")) == (3, 6)


def test_the_homework_code_says_that_it_lacks_the_pairing(exam):
    titles = "Forbidden pairs in a group, Preferences and colours, Pairing a score group"
    which = f"Those are questions 5, 6, 7 ({titles}), with 10 of the 39 marks."
    assert homework_notes(exam)[1].endswith(which)
