"""Lesson 17's marking desk, under a lecturer's fingers."""

import re

import pytest
from playwright.sync_api import expect

from elotutor.tutor.contents import notebook_name
from tests.course.test_teaching import CARD
from tests.support import needs_chromium
from tools.browser import cell, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)


@pytest.fixture
def room(lab, page):
    lab.show(page, f"en/{notebook_name('17')}")
    start_lesson(page)
    room = cell(page, "lesson.panel()").locator(".elo-live")
    room.get_by_role("combobox", name="Exam").select_option("A new exam")
    room.get_by_role("combobox", name="Recipe").select_option("A recipe, uploaded or typed")
    room.get_by_role("textbox", name="Recipe").fill(CARD)
    room.get_by_role("button", name="Make the exam").click()
    room.get_by_role("tab", name="Marking").click()
    yield room
    lab.stop_kernels(page)


def last_two_boxes(room):
    """The difference, 193, and the performance, 2193."""
    boxes = room.locator(".elo-marking .elo-cells input")
    expect(boxes.last).to_have_value("2193")
    return boxes.nth(-2), boxes.last


@pytest.mark.parametrize("key", ["Enter", "Tab"])
def test_typing_replaces_a_figure_that_has_just_followed(page, room, key):
    difference, performance = last_two_boxes(room)
    difference.click()
    page.keyboard.type("184")
    page.keyboard.press(key)
    expect(performance).to_have_value("2184")
    page.keyboard.type("2444")
    assert performance.input_value() == "2444"


@pytest.mark.parametrize(("figure", "delay", "marks"), [("2444", 120, 2), ("2193", 0, 3)])
def test_a_figure_that_follows_late_leaves_what_is_typed(page, room, figure, delay, marks):
    """Each figure that is neither the key's nor follows costs a mark."""
    difference, performance = last_two_boxes(room)
    room.get_by_label("Candidate's name").fill("Ana")
    difference.click()
    page.keyboard.type(f"184\n{figure}\n", delay=delay)
    expect(room.locator(".elo-total")).to_contain_text(f"{marks} of 4")
    expect(performance).to_have_value(figure)


def test_the_figure_under_the_cursor_is_there_after_a_reload(page, room):
    difference, _performance = last_two_boxes(room)
    difference.click()
    page.keyboard.type("184")
    page.reload()
    start_lesson(page)
    room = cell(page, "lesson.panel()").locator(".elo-live")
    room.get_by_role("tab", name="Marking").click()
    room.get_by_label("Already entered").select_option("No name yet (1), unfinished")
    expect(room.locator(".elo-marking .elo-cells input").last).to_have_value("2184")


def test_a_name_and_then_a_paper_are_one_candidate_who_counts_once_marked(page, room):
    room.get_by_label("Candidate's name").fill("Ana")
    room.get_by_label("Candidate's name").press("Enter")
    room.get_by_role("combobox", name="Paper").select_option("3")
    room.get_by_role("tab", name="Handing back").click()
    expect(room).to_contain_text("No paper is marked yet")

    room.get_by_role("tab", name="Marking").click()
    room.get_by_role("button", name="This paper is marked").dblclick()
    room.get_by_role("tab", name="Handing back").click()
    rows = room.locator("tr:visible", has_text="✓")
    expect(rows).to_have_text([re.compile(r"^\s*Ana\s*3\s*4\s*✓")])


def test_a_reason_under_the_cursor_is_there_after_a_reload(page, room):
    room.get_by_label("Your own mark").fill("3")
    page.keyboard.press("Tab")
    expect(room).to_contain_text("Give your reason")
    page.keyboard.type("No working")
    page.reload()
    start_lesson(page)
    room = cell(page, "lesson.panel()").locator(".elo-live")
    room.get_by_role("tab", name="Marking").click()
    room.get_by_label("Already entered").select_option("No name yet (1), unfinished")
    expect(room.get_by_label("Your reason")).to_have_value("No working")
