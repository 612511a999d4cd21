"""An unguided question in JupyterLab, answered from the keyboard."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import needs_chromium
from tools.browser import course, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]

QUESTION = """from elotutor import performance
from elotutor.course import Lesson
Lesson("club").question(1, performance(7, 9, 1500), unguided=True)"""


def test_a_wrong_answer_opens_the_steps_and_a_reload_keeps_what_is_typed(python, page, tmp_path):
    with course(tmp_path, "--lang", "en", python=python) as lab:
        path = next((tmp_path / "course").rglob("en/02-*.ipynb"))
        notebook = nbformat.read(path, 4)
        notebook.cells[1:] = [nbformat.v4.new_code_cell(QUESTION)]
        nbformat.write(notebook, path)
        lab.show(page, f"en/{path.name}")
        start_lesson(page)
        boxes = page.locator(".elo-cells input")
        expect(boxes).to_have_count(1, timeout=60_000)
        boxes.click()
        page.keyboard.type("1711\n")
        expect(boxes).to_have_count(4, timeout=20_000)
        expect(page.locator(".elo-check")).to_be_focused()
        boxes.first.click()
        page.keyboard.type("1500")
        page.reload()
        start_lesson(page)
        expect(boxes.first).to_have_value("1500", timeout=60_000)
        expect(boxes.last).to_have_value("1711")
