"""What is typed is kept: through a reload, a kernel that is behind, and a second tab."""

import subprocess
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from elotutor.app.site.lite import live_address
from elotutor.tutor.contents import notebook_name
from tests.course.test_homework import CODE
from tests.support import needs_chromium
from tools.browser import LESSON, cell, course, start_lesson, static_server, wait_for_widgets
from tools.pyodide import add_pyodide

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
SAVED_NOTES = """async () => {
    const { path } = jupyterapp.shell.currentWidget.context;
    const { content } = await jupyterapp.serviceManager.contents.get(path, { content: true });
    const notes = content.cells.filter(cell => cell.cell_type === "raw");
    return notes.map(note => [note.source].flat().join("")).sort();
}"""

LEAVE_FORMAT_1 = """async ([path, draft]) => {
    const [shared] = Object.values(_JUPYTERLAB.elotutor.scope["@jupyterlab/coreutils"]);
    const { PageConfig } = (await shared.get())();
    const place = [PageConfig.getBaseUrl(), PageConfig.getOption("serverRoot"), path];
    localStorage.setItem(`elotutor-draft-1 ${place.join(" ")}`, JSON.stringify(draft));
}"""


class Host(NamedTuple):
    address: str
    token: str = ""  # The site has none.

    def show(self, page, number):
        name = notebook_name(number)
        in_lab = f"lab/workspaces/tab-{id(page)}/tree/en/{name}?reset&token={self.token}"
        page.goto(f"{self.address}/{in_lab if self.token else live_address('en', name)}")
        page.locator(f"{LESSON}:visible").wait_for()
        return page


@pytest.fixture(scope="module")
def site(python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    subprocess.run([python, "-m", "elotutor", "site", "--out", "curso"], cwd=folder, check=True)
    add_pyodide(folder / "curso/live")
    with static_server(folder) as address:
        yield Host(f"{address}/curso")


@pytest.fixture
def laptop(python, tmp_path):
    with course(tmp_path, "--lang", "en", python=python) as lab:
        yield Host(lab.address, lab.token)


@pytest.fixture(params=["laptop", "site"])
def host(request):
    return request.getfixturevalue(request.param)


def live(page):
    start_lesson(page, timeout=180_000)
    wait_for_widgets(page)
    return page


def boxes(page):
    return cell(page, "lesson.question(2)").locator(".elo-cells input")


def hold_python_up(page):
    page.evaluate(f"() => {{ {KERNEL}.requestExecute({{code: 'while True: pass'}}); }}")


def restart_python(page):
    page.evaluate(f"() => {{ {KERNEL}.restart(); }}")
    expect(page.locator(".elo-dead").first).to_be_attached()
    expect(page.locator(".elo-dead")).to_have_count(0, timeout=180_000)


def expect_saved(page):
    expect(page.locator(".elo-unsaved")).to_have_count(0)


def add_note(page, text):
    page.get_by_role("button", name="Add a note").click()
    expect(page.locator(".elo-note-box textarea:focus")).to_have_value("")
    page.keyboard.insert_text(text)


def expect_saved_notes(page, *notes):
    for _attempt in range(50):
        if page.evaluate(SAVED_NOTES) == sorted(notes):
            break
        page.wait_for_timeout(200)
    assert page.evaluate(SAVED_NOTES) == sorted(notes)


def test_figures_outlast_a_reload_and_a_python_that_is_behind(host, page):
    live(host.show(page, "02"))
    boxes(page).first.press_sequentially("1775")
    page.reload()
    expect(boxes(live(page)).first).to_have_value("1775")
    expect_saved(page)

    hold_python_up(page)
    boxes(page).first.fill("")
    boxes(page).last.fill("1948")
    boxes(page).last.press("Enter")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    restart_python(page) if host.token else page.reload()
    expect(boxes(live(page)).last).to_have_value("1948")
    expect_saved(page)

    page.evaluate("localStorage.clear()")  # Now only the record can have them.
    page.reload()
    expect(boxes(live(page)).last).to_have_value("1948")
    expect(boxes(page).first).to_have_value("")


def test_practice_the_mock_exam_and_homework_outlast_a_python_that_dies(laptop, page):
    room = live(laptop.show(page, "16")).locator(LESSON)
    room.get_by_label("Homework code").fill(CODE)
    room.get_by_label("Your full name").fill("Ana Ruiz")
    room.get_by_role("button", name="Open homework").click()
    expect(room.get_by_role("button", name="Save to hand in")).to_be_visible()
    practice = cell(page, "lesson.panel()").locator(".elo-cells input")
    mock = room.locator(".elo-mock .elo-cells")
    typed = {"11": practice.first, "22": practice.last, "33": mock.locator("input").first}
    hold_python_up(page)
    mock.locator("select").first.select_option(index=1)
    for text, box in typed.items():
        box.fill(text)
    restart_python(page)
    for _source in ("the browser", "the record"):
        live(page)
        for text, box in typed.items():
            expect(box).to_have_value(text)
        expect(mock.locator("select").first).to_have_js_property("selectedIndex", 1)
        expect_saved(page)
        page.evaluate("localStorage.clear()")
        page.reload()


def test_two_tabs_keep_each_others_cells(host, page):
    first = live(host.show(page, "02"))
    second = live(host.show(page.context.new_page(), "02"))
    for box, text in ((boxes(first).first, "1775"), (boxes(second).last, "1948")):
        box.fill(text)
        box.press("Enter")
        expect(box.page.locator("[data-cell]").first).to_be_attached()
        expect_saved(box.page)
    expect(boxes(second).first).to_have_value("1775")
    first.reload()
    expect(boxes(live(first)).first).to_have_value("1775")
    expect(boxes(first).last).to_have_value("1948")


def test_two_tabs_keep_each_others_notes(host, page):
    first, second = host.show(page, "02"), host.show(page.context.new_page(), "02")
    add_note(first, "From the first tab.")
    expect_saved_notes(first, "From the first tab.")
    add_note(second, "From the second tab.")
    expect_saved_notes(second, "From the first tab.", "From the second tab.")
    for tab in (first, second):
        expect(tab.get_by_label("My note")).to_have_count(2)
        expect(tab.locator(".jp-Dialog")).to_have_count(0)

    # One note is rewritten in both, before either has saved it.
    other = first.get_by_label("My note").last.input_value()
    rewrite = """([kept, text]) => jupyterapp.shell.currentWidget.model.sharedModel.cells
        .find(cell => cell.cell_type === "raw" && cell.source !== kept).setSource(text)"""
    first.evaluate(rewrite, [other, "Round p first."])
    second.evaluate(rewrite, [other, "Mind the table."])
    expect_saved_notes(first, other, "Round p first.", "Mind the table.")
    expect(first.get_by_label("My note")).to_have_count(3)

    first.get_by_role("button", name="Remove this note").first.click()
    first.locator(".jp-Dialog").get_by_role("button", name="Remove this note").click()
    expect(second.get_by_label("My note")).to_have_count(2)


def test_two_tabs_that_cannot_save_each_keep_their_note(laptop, page):
    tabs = [laptop.show(page, "02"), laptop.show(page.context.new_page(), "02")]
    for number, tab in enumerate(tabs):
        tab.route("**/api/contents/**", lambda route: route.abort())
        add_note(tab, f"Note {number}.")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    third = page.context.new_page()
    for tab in tabs:
        tab.close()
    expect_saved_notes(laptop.show(third, "02"), "Note 0.", "Note 1.")


def test_a_draft_of_format_1_still_opens(laptop, page):
    add_note(laptop.show(page, "02"), "As saved.")
    expect_saved_notes(page, "As saved.")
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    (name,) = [one["id"] for one in cells if one["cell_type"] == "raw"]
    note = {"id": name, "cell_type": "raw", "metadata": {"elotutor": {"note": 1}}}
    edited, new = note | {"source": "As typed."}, note | {"id": "new", "source": "Added."}
    draft = [{"cell": edited, "above": []}, {"cell": new, "above": [name]}]
    expect_saved(page)
    page.evaluate(LEAVE_FORMAT_1, [f"en/{notebook_name('02')}", draft])
    expect_saved_notes(laptop.show(page, "02"), "As typed.", "Added.")
