"""Every lesson on a projector, in both themes, on a phone and to a screen reader; and on paper."""

import pytest
from playwright.sync_api import expect

from elotutor.tutor.contents import LESSONS, notebook_name
from tests.app import looks
from tests.app.looks import LESSON_PARTS, needs_axe, serious_faults
from tests.support import needs_chromium
from tools.browser import start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]

ALL_LIVE = """() => !document.querySelector(".jp-OutputArea-output .elo-saved")
    && [...document.querySelectorAll(".elo-live")].every(live => live.innerText.trim())"""
TOO_TALL = """() => {
    const room = jupyterapp.shell.currentWidget.content.node.clientHeight;
    return [...document.querySelectorAll(".elo-panel")].filter(panel => panel.offsetHeight > room)
        .map(panel => `a panel of ${panel.offsetHeight} px, with room for ${room}`);
}"""
COLOUR_RULES = ("color-contrast", "link-in-text-block")


def show_marks_and_help(page):
    """So that their colours are checked too."""
    for sheet in page.locator(".elo-worksheet:has(.elo-check, input):visible").all()[:1]:
        for box in sheet.locator("input[type=text]").all()[:1]:
            box.fill("1")
            box.blur()
        sheet.locator("button").nth(2).click()
        sheet.locator(".elo-help").wait_for()


def faults_of_lesson(page):
    start_lesson(page)
    page.wait_for_function(ALL_LIVE)
    show_marks_and_help(page)
    looks.resize(page, looks.PROJECTOR)
    faults = page.evaluate(TOO_TALL) + looks.too_wide(page, LESSON_PARTS)
    faults += serious_faults(page, LESSON_PARTS)
    dark = page.locator("body").get_attribute("data-jp-theme-light") == "false"
    looks.set_theme(page, "JupyterLab Light" if dark else "JupyterLab Dark")
    faults += serious_faults(page, LESSON_PARTS, *COLOUR_RULES)
    looks.resize(page, looks.PHONE)
    faults += looks.too_wide(page, LESSON_PARTS)
    looks.resize(page, looks.PROJECTOR)
    return faults


@needs_axe
def test_every_lesson_fits_and_can_be_read(lab, page):
    """In Spanish, whose words are the longest."""
    faults = []
    lab.show(page, f"es/{notebook_name('00')}")
    for number in LESSONS:
        path = f"es/{notebook_name(number)}"
        page.evaluate(
            "async path => { await jupyterapp.commands.execute('docmanager:open', {path}) }", path
        )
        faults += [f"{number}: {fault}" for fault in faults_of_lesson(page)]
        lab.stop_kernels(page)
    looks.set_theme(page, "JupyterLab Light")
    assert not faults, "\n".join(faults)


def test_the_browser_prints_what_is_read_and_the_notes_wherever_the_focus_is(lab, page, tmp_path):
    lab.show(page, f"en/{notebook_name('02')}")
    start_lesson(page)
    page.wait_for_function(ALL_LIVE)
    page.get_by_role("button", name="Add a note").click()
    page.get_by_label("My note").fill("Ask Marta <b>why</b>.\nA half goes up!")
    wanted = ["Seven out of nine", "Performance: 1720", "Share of the points", "To remember"]
    wanted += ["My note Ask Marta <b>why</b>. A half goes up!"]
    text = looks.printed_text(page, tmp_path / "reading.pdf")
    assert [words for words in wanted if text.count(words) == 0] == []
    assert text.count("Ask Marta") == 1
    assert [code for code in ("import", "assert", "lesson.panel") if code in text] == []

    page.get_by_label("Show the Python").click()
    page.evaluate(
        """async () => {
            const { commands, shell } = jupyterapp;
            const other = await commands.execute("launcher:create");
            shell.add(other, "main", { mode: "split-right" });
            shell.activateById(other.id);
        }"""
    )
    expect(page.locator(".jp-Launcher:visible")).to_have_count(1)
    page.wait_for_function("!jupyterapp.shell.currentWidget.hasClass('elo-lesson')")
    text = looks.printed_text(page, tmp_path / "python.pdf")
    assert [words for words in [*wanted, "lesson.panel()"] if words not in text] == []
    assert text.count("Ask Marta") == 1
    lab.stop_kernels(page)
