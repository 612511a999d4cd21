import os

import pytest

from elotutor.app.kit.slides import slide_pages
from elotutor.language import languages, speaking
from elotutor.tutor.course_folder import Course
from tests.app.kit.test_slides import MARKED
from tools.browser import CHROMIUM, chromium

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not CHROMIUM and "CI" not in os.environ, reason="Chromium is missing"),
]
MISFITS = """slides.filter((slide, n) => {
  show(n);
  const box = slide.querySelector(".shown");
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth
    || parseInt(getComputedStyle(box).fontSize) < 24
    || box.querySelector("img")?.height < 360;
}).map((slide) => slide.querySelector("h1").textContent)"""


def test_every_slide_fits_and_each_click_shows_one_step_more(tmp_path):
    with chromium() as page:
        for language in languages():
            notebooks = Course().notebooks(language)
            with speaking(language):
                pages = slide_pages({number: notebooks[number] for number in MARKED})
            path = tmp_path / f"{language}.html"
            path.write_text(pages["slides.html"], encoding="utf-8")
            page.goto(path.as_uri())
            assert page.evaluate(MISFITS) == []

        def shows(figure):
            return figure in page.inner_text(".current .shown")

        page.keyboard.press("Home")
        page.click("a[href='#lesson-02']")
        page.locator("#lesson-02").wait_for()
        assert not shows("1720")
        page.mouse.click(900, 200)
        assert shows("1720")
        page.keyboard.press("ArrowRight")
        page.reload()
        for _step in range(2):
            page.keyboard.press("ArrowRight")
        assert shows("dp = 220")
        assert not shows("1720")
        page.mouse.click(100, 400)
        assert not shows("dp = 220")
        page.keyboard.press("n")
        assert "1720" in page.inner_text(".current aside:visible")
