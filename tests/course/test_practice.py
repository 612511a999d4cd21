"""The panels of lessons 16 and 17."""

import pytest

from elotutor.course import Lesson
from tests.course.test_desk import saved

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


def test_the_lecturer_makes_an_exam():
    press = Lesson("17").panel()
    press.variants.value = "many"
    press.make.click()
    assert "Variants: “many”" in press.output.value
    press.variants.value, press.seed.value = "3", "<i>"
    press.make.click()
    assert saved(press.output.value).count("<section") == 3
    assert "The seed is &lt;i&gt;" in press.output.value
