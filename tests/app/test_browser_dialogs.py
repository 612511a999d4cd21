"""Nothing of Jupyter's own shows through a lesson, and saves that overlap lose nothing."""

import json

import pytest
from playwright.sync_api import expect

from elotutor.tutor.contents import notebook_name
from tests.app.test_browser_reading import PANEL, expect_state
from tests.support import needs_chromium
from tools.browser import course

pytestmark = [pytest.mark.browser, needs_chromium]

NAME = f"es/{notebook_name('02')}"
WATCH = """new MutationObserver(() => {
    const has = (selector) => Boolean(document.querySelector(selector));
    const bare = has("#jp-top-panel") && !has(".elo-splash, .elo-book");
    window.jupyterWasSeen ||= bare || has(".jp-Dialog, #jupyterlab-splash");
}).observe(document, { childList: true, subtree: true })"""
SCROLL_PAST_ITS_TOP = """widget => {
    widget.scrollIntoView();
    widget.closest(".jp-WindowedPanel-outer").scrollBy(0, 80);
}"""
SAVE_THREE_AT_ONCE = f"""async () => {{
    const {{ context, model }} = {PANEL};
    const saves = [];
    for (const text of ["Uno", "Dos", "Tres"]) {{
        model.sharedModel.cells[0].setSource(text);
        saves.push(context.save());
        await new Promise((resolve) => setTimeout(resolve));
    }}
    await Promise.all(saves);
}}"""


def test_a_server_that_goes_away_is_told_in_the_lessons_words(python, page, tmp_path):
    page.add_init_script(WATCH)
    with course(tmp_path, "--lang", "es", python=python) as lab:
        lab.show(page, NAME)
        expect_state(page, "started")
        expect(page.locator("link[rel~=icon]").first).to_have_attribute("type", "image/svg+xml")
        page.evaluate(SAVE_THREE_AT_ONCE)
        expect(page.locator(".elo-unsaved")).to_have_count(0)
        saved = json.loads((tmp_path / "course" / NAME).read_bytes())
        assert "".join(saved["cells"][0]["source"]) == "Tres"
    expect(page.locator(".elo-dead").first).to_be_attached()
    page.locator(".elo-live[data-dead]").first.evaluate(SCROLL_PAST_ITS_TOP)
    expect(page.locator(".elo-dead").first).to_be_in_viewport()
    page.get_by_role("button", name="Añadir una nota").click()
    page.get_by_role("textbox", name="Mi nota").fill("Sin conexión.")
    page.evaluate(f"{PANEL}.context.save().catch(() => undefined)")
    page.evaluate("jupyterapp.serviceManager.kernels.refreshRunning().catch(() => undefined)")
    expect(page.locator(".elo-unsaved")).to_be_visible()
    assert not page.evaluate("window.jupyterWasSeen")
