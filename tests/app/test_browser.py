"""The course as a learner meets it: installed from a wheel, in JupyterLab, in Chromium."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from elotutor.tutor.contents import LESSONS, notebook_name
from tests.course.answers import ANSWERS
from tests.support import needs_chromium
from tools.browser import cell, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)

OUTPUTS = """[...jupyterapp.shell.currentWidget.context.model.cells]
  .flatMap(cell => cell.toJSON().outputs ?? [])"""


def answer(question, replies):
    controls = question.locator("input, select")
    for place, reply in enumerate(replies):
        control = controls.nth(place)
        if control.evaluate("node => node.tagName") == "SELECT":
            control.select_option(index=_place_of(control, reply))
        else:
            control.fill(reply)
    question.get_by_role("button").first.click()


def _place_of(select, label):
    labels = [" ".join(text.split()) for text in select.locator("option").all_text_contents()]
    return labels.index(label)


def test_the_server_opens_on_lesson_00_and_asks_for_its_token(lab, page):
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"{lab.address}/api/contents")
    page.goto(f"{lab.address}/?token={lab.token}")
    expect(page.get_by_role("heading", name="00 · Start here")).to_be_visible()
    lab.stop_kernels(page)


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_starts_with_one_click_and_its_questions_can_be_answered(lab, page, number):
    lab.show(page, f"en/{notebook_name(number)}")
    start_lesson(page)
    expect(page.locator("h1").first).to_be_in_viewport()
    kinds = {output["output_type"] for output in page.evaluate(OUTPUTS)}
    assert kinds == {"execute_result"}
    expect(cell(page, "lesson.panel()").locator(".elo-live").first).to_be_visible()
    for place, replies in enumerate(ANSWERS.get(number, ()), 1):
        question = cell(page, f"lesson.question({place})")
        answer(question, replies)
        expect(question).to_contain_text("✓ Right.")
    lab.stop_kernels(page)
