"""A federation's rules on the desk, in practice, and on the lecturer's desk."""

import pytest

from elotutor.course import Lesson, rules_choice
from elotutor.course.practice import mock_exam
from elotutor.course.practice.by_topic import ByTopic
from elotutor.course.report.desk import Desk
from elotutor.course.report.shelf import EventShelf
from elotutor.tutor.contents import COURSE_MARK
from elotutor.tutor.progress.record import Record
from tests.course.test_teaching import upload
from tests.own_rules import CLUB, club, rules_file
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")
OWN = "Own rules (Club list)"


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / COURSE_MARK).write_text("{}")
    (tmp_path / "en").mkdir()
    monkeypatch.chdir(tmp_path / "en")
    rules_file(tmp_path / "rules", "floor = ", "broken.toml")
    return rules_file(tmp_path / "rules")


def send(menu, text):
    menu.menu.label = "From a file…"
    assert menu.upload in menu.children
    upload(menu.upload, text.encode(), name="ours.toml")


def test_the_desk_keeps_uploaded_rules_with_the_event(tmp_path):
    desk = Desk(EventShelf(tmp_path))
    desk.intake.samples["open.trf"].click()
    menu = desk.event.settings["rules"]
    send(menu, club("k_old = 1"))
    assert "ours.toml: Setting: “k_old” is not known" in text_of(menu.reply.value)
    assert (menu.menu.label, desk.event.result.rules) == ("As the file suggests", "fide-2025")
    send(menu, CLUB)
    again = Desk(EventShelf(tmp_path))
    assert again.event.settings["rules"].menu.label == OWN
    assert 30 in [line.k for line in again.event.result.players]
    again.intake.samples["round-robin.trf"].click()
    assert again.event.result.rules != "Club list"


def test_practice_opens_the_same_after_the_file_has_changed(file):
    record = Record(None)
    room = ByTopic(record)
    for lesson, box in room.topics.ticks.items():
        box.value = lesson == "06"
    room.rules.menu.label = OWN
    text = room.place.box.sheet.text
    assert "K of an established player: 30" in text
    file.write_text(CLUB.replace("= 30", "= 24"))
    again = ByTopic(record)
    assert (again.place.box.sheet.text, again.rules.menu.label) == (text, f"{OWN} · 2")


def test_practice_passes_over_what_the_rules_cannot_ask():
    room = ByTopic(Record(None))
    for lesson, box in room.topics.ticks.items():
        box.value = lesson in ("02", "09")
    send(room.rules, club("floor = 2200"))
    for _question in range(6):
        room.next.click()
        assert (room.warning.value, room.rules.menu.label) == ("", OWN)


def test_a_mock_exam_outlasts_the_file(file, monkeypatch):
    record = Record(None)
    monkeypatch.setattr(mock_exam, "learners_record", lambda: record)
    first = mock_exam.MockExam()
    first.rules.menu.label = OWN
    file.unlink()
    again = mock_exam.MockExam()
    assert again.rules.menu.label == OWN
    assert [box.sheet.text for box in again.boxes] == [box.sheet.text for box in first.boxes]
    assert "Club list" in again.boxes[2].sheet.text


@pytest.mark.usefixtures("saving")
def test_the_lecturer_sets_an_exam_under_the_courses_file(file):
    office = Lesson("17").panel()
    office.new.rules.menu.label = OWN
    office.make.click()
    file.unlink()
    kept = Lesson("17").panel()
    assert kept.opened.kept.exam.rules.k_established == 30


@pytest.mark.usefixtures("file")
def test_menus_have_plain_words():
    assert [words for words, _key in rules_choice("ra", "rules/club.toml", "ran").options] == [
        OWN,
        "Argentina, about 2005 (ra)",
        "An Argentine club, about 2005 (ran)",
    ]
