"""A value typed beside a slider gives the dragged result, or a message in its place."""

import pytest

from elotutor.course import Lesson
from elotutor.course.widgets.controls import Slider
from tests.course.test_panels import descendants, shown

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")
WITH_SLIDERS = ["00", "01", "02", "03", "04", "05", "06", "10", "12", "13", "14"]


def spellings(slider):
    if hasattr(slider.handle, "options"):
        return [(6.5, text) for text in ("6½", "6,5", "6.5", " 6 1/2 ")]
    low, high = slider.handle.min, slider.handle.max
    ways = [(low, str(low).replace("-", "−")), (high, f" +{high} ")]
    if high > 1000:
        ways += [(high, f"{high:,}"), (low, f"{low:,}".replace(",", "."))]
    return ways


@pytest.mark.parametrize("number", WITH_SLIDERS)
def test_every_slider_takes_what_is_typed_or_says_why_not(number):
    panel = Lesson(number).panel()
    sliders = [widget for widget in descendants(panel) if isinstance(widget, Slider)]
    assert sliders
    for slider in sliders:
        start = slider.value
        for value, text in spellings(slider):
            slider.handle.value = value
            dragged = shown(panel)
            slider.handle.value = start
            slider.box.value = text
            assert (slider.value, slider.handle.value, shown(panel)) == (value, value, dragged)
        for text in ("", "many", "9999", "−900", "6,3"):
            slider.box.value = text
            assert slider.refusal
            assert (slider.box.value, shown(panel)) == (text, slider.refusal)
        slider.handle.value = start
        slider.box.value = slider.label
        assert not slider.refusal


def test_dragging_replaces_a_refused_value():
    panel = Lesson("02").panel()
    average = panel.controls["average"]
    average.box.value = "170"
    assert "“170” will not do. Give a whole number from 1400 to 2800" in shown(panel)
    average.handle.value = 1700
    assert average.box.value == "1700"
    assert "Performance: 1920" in shown(panel)  # 7/9: .78, 1700 + 220


def test_a_score_typed_before_its_games_is_kept():
    panel = Lesson("02").panel()
    panel.controls["score"].box.value = "10"
    assert "too high" in shown(panel)
    panel.controls["games"].box.value = "13"
    assert "Performance: 1711" in shown(panel)  # 10/13: .77, 1500 + 211
