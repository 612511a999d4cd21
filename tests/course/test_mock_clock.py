"""The mock exam's clock."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor.course.practice import mock_exam
from elotutor.course.practice.mock_clock import reading
from elotutor.course.practice.mock_exam import MockExam
from elotutor.tutor.progress.record import Entry, Record
from tests.course.test_mock_exam import fill
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Each exam reads the file for itself, as another tab or a restarted Python does."""
    monkeypatch.setattr(mock_exam, "learners_record", lambda: Record(tmp_path / "record"))
    return tmp_path / "record"


def turned(path, **minutes_ago):
    record = Record(path)
    seed = record.latest("mock").question["seed"]
    for state, ago in minutes_ago.items():
        at = datetime.now(UTC) - timedelta(minutes=ago)
        record.add("mock/clock", at=at, question={"version": 1, "seed": seed, "state": state})


def face(exam):
    return text_of(exam.clock.face.value).strip()


@given(st.lists(st.tuples(st.sampled_from(["running", "stopped", "off"]), st.integers(1, 200))))
def test_only_the_time_that_it_ran_is_used(spells):
    now, entries = datetime(2026, 3, 1, tzinfo=UTC), []
    for state, minutes in spells:
        entries.append(Entry("", now, "mock/clock", {"seed": "s", "state": state}))
        now += timedelta(minutes=minutes)
    ran = sum(minutes for state, minutes in spells if state == "running")
    assert reading(entries, "s", now).used == timedelta(minutes=ran)
    assert not reading(entries, "another", now).used


def test_it_waits_for_a_click_or_an_answer(path):
    exam = MockExam()
    assert (face(exam), exam.clock.press.description) == ("Time left: 90:00", "Start the clock")
    exam.clock.press.click()
    assert MockExam().clock.press.description == "Pause"
    exam.recipe.value = "fide"
    assert (face(exam), exam.clock.press.description) == ("Time left: 45:00", "Start the clock")
    exam.boxes[3].boxes["rating"].value = "1500"
    assert MockExam().clock.press.description == "Pause"


def test_a_pause_outlasts_a_restart_and_the_result_gives_the_time(path):
    MockExam()
    turned(path, running=500, stopped=470.5)
    exam = MockExam()
    assert face(exam) in [f"Paused. Time left: 60:{seconds}" for seconds in (29, 30, 31)]
    assert exam.clock.press.description == "Resume"
    exam.hand_in.click()
    exam.leaving_gaps.yes.click()
    assert "you took 30 of the 90 minutes" in MockExam().verdict.value


def test_time_running_out_loses_nothing(path):
    MockExam()
    turned(path, running=91)
    exam = MockExam()
    assert face(exam).startswith("Time is up")
    fill(exam)
    exam.hand_in.click()
    assert "Passed: 39 of 39" in exam.verdict.value
    assert "90 minutes ran out" in exam.verdict.value


def test_switched_off_it_stays_off(path):
    exam = MockExam()
    exam.clock.press.click()
    exam.clock.switch.value = False
    exam.again.click()
    fill(exam)
    again = MockExam()
    assert (again.clock.switch.value, again.clock.layout.display) == (False, "none")
    again.hand_in.click()
    assert "minutes" not in again.verdict.value


def test_two_tabs_that_both_press_start_leave_it_running(path):
    first, second = MockExam(), MockExam()
    first.clock.press.click()
    second.clock.press.click()
    assert MockExam().clock.press.description == "Pause"


def test_a_paper_handed_in_takes_no_answer_from_another_tab(path):
    first, second = MockExam(), MockExam()
    fill(first)
    first.hand_in.click()
    second.boxes[3].boxes["rating"].value = "1234"
    for exam in (second, MockExam()):
        assert "Passed: 39 of 39" in exam.verdict.value
