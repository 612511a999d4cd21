"""An unguided question on screen, and help that fades. The figures were worked out by hand."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from elotutor import exercise, performance
from elotutor.course import Lesson, Part, questions
from elotutor.course.practice.lesson_16 import PracticeRoom
from elotutor.course.practice.second_try import SecondTry
from elotutor.course.widgets.kept_answers import KeptAt
from elotutor.course.widgets.worksheet_box import WorksheetBox
from elotutor.exams.mastery import standings
from elotutor.language import InputError
from elotutor.subjects.kinds import SKILLS
from elotutor.tutor.progress.record import Record
from tests.course.test_practice_room import check
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")

STEPS = ["average", "p", "dp", "rating"]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(questions, "learners_record", lambda: Record(tmp_path / "record"))
    return tmp_path / "record"


def asked():
    """7 of 9 is .78 and +220, so 1720. With p cut off at .77 it is +211."""
    return Lesson("club").question(1, performance(7, 9, 1500), unguided=True)


def test_a_right_answer_solves_it_and_counts_for_the_skills(path):
    box = asked()
    assert [*box.boxes] == ["rating"]
    check(box, {"rating": "1720"})
    assert "Right" in box.reply.value
    assert [*asked().boxes] == ["rating"]
    assert {*Record(path).entries[-1].evidence.values()} == {True}


def test_a_wrong_answer_opens_the_steps_and_only_they_name_the_cause(path):
    box = asked()
    check(box, {"rating": "1711"})
    assert [*box.boxes] == STEPS
    assert text_of(box.grids[0].marks.value).endswith("Fill in the steps to find out why.")
    assert not Record(path).entries[-1].evidence
    assert any(one.in_doubt for one in standings(Record(path).entries).values())
    again = asked()
    assert ([*again.boxes], again.answers) == (STEPS, {"rating": "1711"})
    check(again, {"average": "1500", "p": "0.77"})
    assert Record(path).entries[-1].mistakes == ("p-cut-off",)


def test_help_opens_the_steps_and_gives_no_hint_yet(path):
    box = asked()
    box.buttons["help"].click()
    assert ([*asked().boxes], box.helped) == (STEPS, set())


def test_an_answer_read_from_the_working_earns_no_mastery(path):
    box = asked()
    box.buttons["working"].click()
    check(box, {"rating": "1720"})
    assert not Record(path).entries[-1].evidence


def test_a_second_tab_loses_no_step_that_the_first_has_typed(path):
    first, second = asked(), asked()
    check(first, {"rating": "1711"})
    first.boxes["p"].value = "0.78"
    second.boxes["rating"].value = "1720"
    assert asked().answers == second.answers == {"p": "0.78", "rating": "1720"}


def test_a_verdict_asks_for_its_figures_and_waits_for_the_last_box(path):
    box = Lesson("club").question(1, "norm", unguided=True)
    check(box, {"verdict": box.sheet.key["verdict"]})
    assert "figures that decide" in box.reply.value
    check(box, {"verdict": "", "average": "1234"})
    assert not box.opened


def test_a_lecturer_marks_a_part_as_a_step_or_borrows_a_question(path):
    parts = [Part("Players", 40, is_step=True), Part("Fee", 80)]
    box = Lesson("club").question(1, text="What is the fee?", parts=parts, unguided=True)
    assert "Players" not in box.saved_html().partition("<details>")[0]
    check(box, {"part2": "80"})
    assert box.marked.earned == 2
    lesson = Lesson("02")
    assert [*lesson.question(1, unguided=True).boxes] == ["rating"]
    assert len(lesson.question(2).boxes) == 4


@pytest.mark.parametrize("setting", [{"half_filled": True}, {"mistake": "p-cut-off"}])
def test_it_cannot_also_show_steps(setting):
    with pytest.raises(InputError, match="shows no steps"):
        Lesson("club").question(1, performance(7, 9, 1500), unguided=True, **setting)


def test_a_second_try_after_an_exam_is_kept_and_changes_no_mark():
    sheet, record = replace(exercise(performance(7, 9, 1500)), unguided=True), Record(None)
    box = WorksheetBox("1", sheet, exam=True, answers={"rating": "1711"})
    assert not box.has_gaps
    box.reveal()
    at = KeptAt(record, "mock/1", {"seed": "1"})
    second = SecondTry(box, at)
    second.start.click()
    check(second.box, sheet.key)
    assert SecondTry(box, at).box.answers == sheet.key
    assert box.marked.earned == 3  # 1711 comes from a p that was cut off, one step of four.
    assert "A typical mistake" in box.reply.value
    assert not any(entry.evidence for entry in record.entries)


def practised(days):
    record = Record(None)
    for day in range(days):
        at = datetime.now(UTC) - timedelta(400 - day)
        record.add("mock", at=at, evidence=dict.fromkeys(SKILLS, True))
    return record


def next_on(room, topic):
    for number, box in room.by_topic.topics.ticks.items():
        box.value = number == topic
    while True:
        room.by_topic.next.click()
        if room.by_topic.place.box.sheet.cells[1:]:
            return room.by_topic.place.box


@pytest.mark.parametrize(("days", "boxes"), [(0, STEPS[2:]), (1, STEPS), (2, STEPS[3:])])
def test_help_fades_with_mastery_and_comes_back_as_it_was(days, boxes):
    record = practised(days)
    assert [*next_on(PracticeRoom(record), "02").boxes] == boxes
    assert [*PracticeRoom(record).by_topic.place.box.boxes] == boxes


def test_the_learner_may_choose_the_help():
    record = practised(0)
    room = PracticeRoom(record)
    room.by_topic.help.value = "unguided"
    assert [*next_on(room, "02").boxes] == ["rating"]
    assert PracticeRoom(record).by_topic.help.value == "unguided"


@pytest.mark.parametrize("was_right", [True, False])
def test_a_review_with_any_help_settles_a_skill_at_every_right_answer(was_right):
    record = practised(2)
    if not was_right:
        record.add("mock", evidence=dict.fromkeys(SKILLS, False))
    room = PracticeRoom(record)
    for _question in range(12):
        room.review.next.click()
        box = room.review.place.box
        check(box, box.sheet.key)
        assert {*record.entries[-1].evidence.values()} == {True}
