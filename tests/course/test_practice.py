"""The panels of lessons 16 and 17."""

from collections import Counter

import pytest

from elotutor.course import Lesson
from elotutor.tutor.dice import Dice
from elotutor.tutor.kinds import drill_rules
from elotutor.tutor.practice import Practice
from elotutor.tutor.rating_change.mistakes import CAP_ABOVE_2650
from tests.course.test_desk import saved
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


def check(box, figures):
    for name, figure in figures.items():
        box.boxes[name].value = figure
    box.check()


def test_the_tally_counts_first_tries_by_topic():
    room = Lesson("16").panel()
    for number, box in room.topics.ticks.items():
        box.value = number == "07"
    room.next.click()
    room.box.check()
    assert room.tally.value == ""
    question = room.box.question
    for figures in (room.box.sheet.worked_with(question.traps[0]), room.box.sheet.key):
        check(room.box, figures)
    assert f"07 Which games count 0 / 1 {question.traps[0].says}" in text_of(room.tally.value)
    room.next.click()
    check(room.box, room.box.sheet.key)
    assert "1 / 2" in room.tally.value
    room.topics.ticks["07"].value = False
    room.next.click()
    assert "at least one topic" in room.warning.value


def test_weak_points_come_up_more_often():
    practice = Practice(Dice(1))
    for _try in range(3):
        practice.note("01", True, None)
        practice.note("05", False, CAP_ABOVE_2650)
    asked = [practice.next(["01", "02", "05"], drill_rules("fide")) for _question in range(200)]
    times = Counter(lesson for lesson, _question in asked)
    assert times["05"] > 2 * times["02"] > 2 * times["01"] > 0
    assert all(CAP_ABOVE_2650 in question.traps for lesson, question in asked if lesson == "05")


def test_the_lecturer_makes_an_exam():
    press = Lesson("17").panel()
    press.variants.value = "many"
    press.make.click()
    assert "Variants: “many”" in press.output.value
    press.variants.value, press.seed.value = "3", "<i>"
    press.make.click()
    assert saved(press.output.value).count("<section") == 3
    assert "The seed is &lt;i&gt;" in press.output.value
