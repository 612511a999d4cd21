"""Lesson 16's panel, on a record that outlives it."""

from datetime import UTC, datetime, timedelta

import pytest

from elotutor.course.practice.lesson_16 import PracticeRoom
from elotutor.subjects.kinds import SKILLS
from elotutor.tutor.progress.record import Record
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


def check(box, figures):
    """A half-filled or unguided question has no box for some of them."""
    for name in filter(box.boxes.get, figures):
        box.boxes[name].value = figures[name]
    box.check()


def ask(room, topic):
    for number, box in room.by_topic.topics.ticks.items():
        box.value = number == topic
    room.by_topic.help.value = "steps"
    room.by_topic.next.click()
    return room.by_topic.place.box


def upload(room, content):
    file = {"name": "r", "type": "", "size": 1, "last_modified": 0, "content": memoryview(content)}
    room.file.upload.set_state({"value": [file]})


def test_a_mistake_makes_a_skill_due_and_the_review_mends_it():
    room = PracticeRoom(Record(None))
    assert room.review.next.disabled
    box = ask(room, "01")
    check(box, box.sheet.worked_with(box.sheet.traps[0]))
    check(box, box.sheet.key)
    assert "◐ shaky · to review 01 Opponents' average" in text_of(room.skills.value)
    room.review.next.click()
    review = room.review.place.box
    room.review.next.click()
    assert room.review.place.box is review
    assert box.sheet.traps[0] in review.sheet.traps
    check(review, review.sheet.key)
    assert "Nothing more is due today" in room.review.status.value


def test_the_review_says_when_ten_minutes_are_up():
    record = Record(None)
    record.add("mock", at=datetime.now(UTC) - timedelta(9), evidence=dict.fromkeys(SKILLS, False))
    room, asked = PracticeRoom(record), 0
    while "ten minutes" not in room.review.status.value and asked < 20:
        room.review.next.click()
        check(room.review.place.box, room.review.place.box.sheet.key)
        asked += 1
    assert 2 <= asked <= 9  # A question is reckoned at 70 seconds or more.


def test_the_question_its_rules_and_its_answers_survive_a_restart(tmp_path):
    room = PracticeRoom(Record(tmp_path / "record"))
    ask(room, "06")
    room.by_topic.rules.value = "classic"
    box = room.by_topic.place.box
    assert "classic" in box.sheet.text
    check(box, box.sheet.key)
    again = PracticeRoom(Record(tmp_path / "record")).by_topic
    assert (again.rules.value, again.topics.lessons) == ("classic", ["06"])
    assert (again.place.box.sheet.text, again.place.box.answers) == (box.sheet.text, box.answers)


@pytest.mark.parametrize(("topic", "why"), [("11", "Tick another"), ("", "at least one topic")])
def test_rules_that_give_no_question_are_put_back(topic, why):
    room = PracticeRoom(Record(None))
    box = ask(room, topic)
    room.by_topic.rules.value = "classic"
    assert (room.by_topic.rules.value, room.by_topic.place.box) == ("fide-2025", box)
    assert why in room.by_topic.warning.value


def test_a_record_is_merged_once_and_another_file_is_refused():
    there, room = Record(None), PracticeRoom(Record(None))
    for days in (1, 2):
        there.add("mock", at=datetime.now(UTC) - timedelta(days), evidence={"cap": True})
    for added in (2, 0):
        upload(room, there.export())
        assert f"{added} new entries" in room.file.reply.value
    upload(room, b"hello")
    assert "another kind of file" in room.file.reply.value
    assert "● mastered: 1" in room.skills.value
    room.file.save.click()
    assert "elotutor-record.jsonl" in room.file.link.value
