import pytest
from playwright.sync_api import expect

from tests.app.lecturers_course import write_course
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
