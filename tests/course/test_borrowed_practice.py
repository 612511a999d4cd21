"""Lesson 16 practises and reviews pairing with the questions of lessons 22 and 23."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from elotutor.course import Lesson, questions
from elotutor.course.borrowing import part_names
from elotutor.course.practice.lesson_16 import PracticeRoom
from elotutor.course.setting import LessonQuestions
from elotutor.exams.borrowed import BORROWED, all_standings
from elotutor.exams.lent import is_invented, lesson_question
from elotutor.language import languages, speaking
from elotutor.tutor.contents import notebook_name, shipped_notebooks
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.record import Record
from elotutor.tutor.routes import PAIRING
from tests.course.test_practice_room import ask, check
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


@pytest.fixture
def record(monkeypatch):
    kept = Record(None)
    monkeypatch.setattr(questions, "learners_record", lambda: kept)
    return kept


def with_a_wrong_choice(sheet):
    cell = next(cell for cell in sheet.cells if cell.options)
    return sheet.key | {cell.name: next(key for key in cell.options if key != cell.answer)}


def tried(record):
    return {name for name, one in all_standings(record.entries).items() if one.level != "new"}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", PAIRING)
def test_the_list_agrees_with_the_notebook(lesson, language):
    own = [one for one in BORROWED if one.lesson == lesson]
    named = {name for one in own for name in (one.name, one.fixed) if name}
    assert named == {*part_names(lesson, language, "question")}
    cells = json.loads((shipped_notebooks() / language / notebook_name(lesson)).read_bytes())
    assert {one.paragraph for one in own} <= {cell["id"] for cell in cells["cells"]}
    with speaking(language):
        assert all(is_invented(LessonQuestions(Course())(lesson, one.name, "s")) for one in own)


@pytest.mark.parametrize("topic", PAIRING)
def test_a_pairing_topic_is_asked_and_outlasts_a_restart(topic, tmp_path):
    room = PracticeRoom(Record(tmp_path / "record"))
    box = ask(room, topic)
    assert box.title.startswith(f"{topic} · Who ")
    check(box, box.sheet.key)
    again = PracticeRoom(Record(tmp_path / "record")).by_topic
    assert (again.place.box.sheet.text, again.place.box.answers) == (box.sheet.text, box.answers)
    assert [name[:2] for name in tried(room.record)] == [topic]


def test_the_old_rules_have_no_pairing():
    room = PracticeRoom(Record(None))
    ask(room, "22")
    room.by_topic.rules.value = "classic"
    assert "need today's rules" in text_of(room.by_topic.warning.value)


def test_a_question_missed_in_its_lesson_is_reviewed_with_new_figures(record):
    box = Lesson("23").question("three-colours").box
    check(box, with_a_wrong_choice(box.sheet))
    room = PracticeRoom(record)
    assert "1 skill is due" in room.review.status.value
    assert "◐ shaky · to review 23 Preferences and colours" in text_of(room.skills.value)
    room.review.next.click()
    review = room.review.place.box
    assert lesson_question(room.review.place.facts).name == "three-colours"
    assert review.sheet.tables != box.sheet.tables
    check(review, review.sheet.key)
    assert "Nothing more is due today" in room.review.status.value


def test_a_right_answer_is_reviewed_later_and_twice_is_mastery(record):
    box = Lesson("22").question("colleague")
    check(box, box.sheet.key)
    assert all_standings(record.entries)["22/first-round"].due > date.today()
    earlier = [replace(entry, at=entry.at - timedelta(3)) for entry in record.entries]
    assert all_standings([*earlier, *record.entries])["22/first-round"].level == "mastered"


def test_one_right_box_shows_nothing_yet(record):
    box = Lesson("23").question("small-group").box
    check(box, {"part1": box.sheet.key["part1"]})
    assert not tried(record)
