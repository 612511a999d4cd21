import json

import pytest
from playwright.sync_api import expect

from tests.app.lecturers_course import code, prose, save, write_course
from tests.app.test_browser_reading import press
from tools.browser import cell, course

pytestmark = pytest.mark.browser


def test_a_lecturers_lesson_is_listed_starts_unasked_and_is_counted(python, page, tmp_path):
    folder = write_course(tmp_path / "ours")
    started = page.locator('[data-lesson="started"]:visible')
    tile = page.locator(".elo-glance .elo-tile:visible", has_text="Plazos")
    with course(tmp_path, "--lang", "en", "--course", str(folder), python=python) as lab:
        lab.show(page, "en/00-start-here.ipynb")
        started.wait_for()
        tile.click()
        page.get_by_role("heading", name="Plazos").wait_for()
        started.wait_for()
        page.wait_for_function("document.querySelector('img[alt=Sello]').naturalWidth")
        expect(page.locator(".elo-to-previous[href]:visible")).to_have_count(1)
        question = cell(page, 'lesson.question("el aviso")')
        question.locator("input").fill("15")
        question.locator("input").press("Enter")
        question.get_by_text("✓ Correcto.").wait_for()
        page.locator(".elo-to-contents:visible").click()
        tile.filter(has_text="✓ done").wait_for()


def test_a_withdrawn_lesson_is_not_restored_to_ours_of_the_same_number(python, page, tmp_path):
    set_up = code('from elotutor.course import Lesson\nlesson = Lesson("our-k", language="en")')
    with course(tmp_path, "--lang", "en", python=python) as lab:
        withdrawn = tmp_path / "course/en/05b-our-k.ipynb"
        save(withdrawn, prose("# Our own K"), set_up)
        lesson = json.loads(withdrawn.read_bytes())
        lesson["metadata"] = {"elotutor": {"format": 1}}
        withdrawn.write_text(json.dumps(lesson))
        lab.show(page, "en/05b-our-k.ipynb")
        press(page, "Restore this lesson")
        page.get_by_text("so nothing was changed").wait_for()
        expect(page.get_by_role("heading", name="Our own K")).to_be_visible()
