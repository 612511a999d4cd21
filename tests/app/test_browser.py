"""The course as a learner meets it: installed from a wheel, in JupyterLab, in Chromium."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from elotutor.tutor.contents import LESSONS, notebook_name
from tests.course.lessons import ANSWERS, first_shown
from tests.support import needs_chromium
from tools.browser import cell, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)

OUTPUTS = """[...jupyterapp.shell.currentWidget.context.model.cells]
  .flatMap(cell => cell.toJSON().outputs ?? [])"""


def answer(question, box, replies):
    """Type into the page the cells that `box` has in Python, and leave the others blank."""
    controls = question.locator(".elo-cells :is(input, select)")
    for place, name in enumerate(box.boxes):
        control = controls.nth(place)
        if hasattr(box.boxes[name], "options"):
            control.select_option(index=_place_of(control, replies[name]) if name in replies else 0)
        elif name in replies or name in box.answers:
            control.fill(replies.get(name, ""))
    question.locator(".elo-check").click()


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
def test_a_lesson_starts_by_itself_and_its_questions_can_be_answered(lab, page, number):
    lab.show(page, f"en/{notebook_name(number)}")
    start_lesson(page)
    expect(page.locator("h1").first).to_be_in_viewport()
    kinds = {output["output_type"] for output in page.evaluate(OUTPUTS)}
    assert kinds - {"display_data"} == {"execute_result"}
    expect(cell(page, "lesson.panel()").locator(".elo-live").first).to_be_visible()
    for asked, replies in ANSWERS.get(number, {}).items():
        question = cell(page, f"lesson.question({json.dumps(asked)})")
        box = first_shown(number, asked)
        answer(question, box, replies)
        for name in replies.keys() & box.boxes.keys():
            expect(question.locator(f'[data-cell="{name}"]')).to_have_text("✓ right")
    lab.stop_kernels(page)


def test_a_worksheet_is_filled_in_by_keys_alone_and_its_help_leads_to_the_rule(lab, page):
    lab.show(page, f"en/{notebook_name('02')}")
    start_lesson(page)
    question = cell(page, "lesson.question(2)")
    question.locator("input").first.focus()
    page.keyboard.type("2000")
    page.keyboard.press("Tab")
    page.keyboard.type(".62\n87\n2087\n")  # 5/8 taken as .62
    signs = ["✓ right", "✗ wrong", "→ follows", "→ follows"]
    expect(question.locator(".elo-sign")).to_have_text(signs)
    expect(question.locator(".elo-pane")).to_be_in_viewport()
    expect(question.locator(".elo-lit")).to_have_count(0)
    question.get_by_role("button", name="Help me").click(click_count=3)  # Cell, hint, rule.
    link = question.locator(".elo-help a")
    paragraph = link.get_attribute("data-paragraph")
    link.click()
    cells = "jupyterapp.shell.currentWidget.content.widgets"
    place = page.evaluate(f"id => {cells}.findIndex(cell => cell.model.id === id)", paragraph)
    assert place >= 0
    expect(page.locator(".jp-NotebookPanel:visible .jp-Cell").nth(place)).to_be_in_viewport()
    lab.stop_kernels(page)
