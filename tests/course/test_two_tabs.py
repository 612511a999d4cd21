"""Two tabs, each with a kernel of its own, on one record. The learner is invented."""

import json

import pytest
from bs4 import BeautifulSoup

from elotutor.course import lesson, questions
from elotutor.course.practice import mock_exam
from elotutor.course.practice.lesson_16 import PracticeRoom
from elotutor.tutor.progress.record import Record
from tests.course.test_homework import opened

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")

ROOMS = {
    "lesson": lambda path: lesson.Lesson("02").question(2),
    "practice": lambda path: PracticeRoom(Record(path)).by_topic.place.box,
    "mock": lambda path: max(mock_exam.MockExam().boxes, key=lambda box: len(box.boxes)),
    "homework": lambda path: opened(PracticeRoom(Record(path)).homework).boxes[0],
}


@pytest.fixture
def path(tmp_path, monkeypatch):
    for module in (questions, mock_exam):
        monkeypatch.setattr(module, "learners_record", lambda: Record(tmp_path / "record"))
    return tmp_path / "record"


def typed_in(box):
    return [cell.name for cell in box.sheet.cells if not cell.options and cell.name in box.boxes]


def receipt(box):
    span = BeautifulSoup(box.children[-1].value, "html.parser").span
    return dict(json.loads(span["data-receipt"])["cells"])


@pytest.mark.parametrize("room", ROOMS)
def test_each_tab_changes_only_the_cells_that_were_typed_in_it(room, path):
    first, second = ROOMS[room](path), ROOMS[room](path)
    one, other, *_rest = typed_in(first)
    first.boxes[one].value = "11"
    second.boxes[other].value = "22"
    assert ROOMS[room](path).answers == {one: "11", other: "22"}
    first.boxes[other].value = "33"  # The later figure stands.
    second.boxes[one].value = ""
    assert ROOMS[room](path).answers == {other: "33"}


def test_help_in_an_older_tab_erases_nothing(path):
    first, second = ROOMS["lesson"](path), ROOMS["lesson"](path)
    name = typed_in(first)[0]
    first.boxes[name].value = "11"
    second.buttons["help"].click()
    assert ROOMS["lesson"](path).answers == {name: "11"}


def test_a_mock_exam_is_handed_in_with_the_other_tabs_answers(path):
    first, second = mock_exam.MockExam(), mock_exam.MockExam()
    for box in first.boxes:
        for name, field in box.boxes.items():
            field.value = box.sheet.key[name]
    second.hand_in.click()
    assert "Passed" in second.verdict.value


def test_a_mock_exam_keeps_the_steps_that_only_the_other_tab_shows(path):
    first, second = mock_exam.MockExam(), mock_exam.MockExam()
    first.steps.value = True
    first.boxes[3].boxes["dp"].value = "43"
    second.boxes[3].boxes["rating"].value = "1777"
    second.hand_in.click()
    second.leaving_gaps.yes.click()
    assert mock_exam.MockExam().boxes[3].answers == {"dp": "43", "rating": "1777"}


def test_homework_is_saved_with_the_other_tabs_answers(path):
    first, second = (opened(PracticeRoom(Record(path)).homework) for _tab in range(2))
    name = typed_in(first.boxes[0])[0]
    first.boxes[0].boxes[name].value = "11"
    for tab in (first, second):
        tab.save.click()
    assert second.link.value == first.link.value


def test_there_is_no_receipt_for_what_the_record_could_not_save(path):
    box = ROOMS["lesson"](path)
    name = typed_in(box)[0]
    box.boxes[name].value = '"<1'
    assert receipt(box)[name] == '"<1'
    path.write_text("Another kind of file.")
    box.boxes[name].value = "22"
    assert receipt(box)[name] == '"<1'
