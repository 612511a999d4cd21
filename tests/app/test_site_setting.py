"""Setting an exam on the static site, whose lessons and folders are the browser's."""

import pytest
from playwright.sync_api import expect

from tests.app.test_site_browser import site, start  # noqa: F401
from tests.support import needs_chromium, text_of

pytestmark = [pytest.mark.browser, needs_chromium]


def test_an_exam_is_chosen_over_a_reload_removed_and_opened_from_its_file(site, page):  # noqa: F811
    room = start(page, site, "en", "17")
    room.get_by_role("combobox", name="Recipe").select_option("My own choice of questions")
    room.get_by_role("combobox", name="Lesson").select_option("23 · Who has White")
    room.get_by_role("combobox", name="Question").select_option("Who gets the bye")
    room.get_by_role("button", name="Add this question").click()
    room.get_by_role("button", name="Add an open question").click()
    room.get_by_label("The question", exact=True).press_sequentially("Why?")
    room.get_by_label("Model answer").press_sequentially("No game was played.")
    for marks in 3, 4:  # A box holds back its later letters until Python has read the first.
        room.get_by_label("Marks", exact=True).fill(str(marks))
        expect(room).to_contain_text(f"Marks in all: {marks + 1}")  # The bye has 1.

    room = start(page, site, "en", "17")
    expect(room.get_by_label("Model answer")).to_have_value("No game was played.")
    room.get_by_role("button", name="Make the exam").click()
    with page.expect_download() as stored:
        room.get_by_role("link", name="the exam's own file").click()
    room.get_by_role("button", name="Remove this exam").click()
    room.get_by_role("button", name="Remove it for good").click()
    expect(room).to_contain_text("is removed")

    with page.expect_file_chooser() as chooser:
        room.get_by_title("Open an exam from its files").click()
    chooser.value.set_files(stored.value.path())
    with page.expect_download() as papers:
        room.get_by_role("link", name="Save the papers").click()
    assert text_of(papers.value.path().read_text("utf-8")).count("Why?") == 4
