"""What the site keeps, with and without lasting storage, and through an upgrade."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from elotutor.app.site.lite import live_address
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.progress.record import Record
from tests.app.test_browser_reading import PANEL, released
from tests.support import needs_chromium
from tools.browser import LESSON, cell, hold_python_back, open_notebook, start_lesson, static_server
from tools.pyodide import add_pyodide

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=60_000)

# What a browser withholds from a page that comes over plain HTTP.
PLAIN_HTTP = "delete Navigator.prototype.serviceWorker; delete Crypto.prototype.subtle"


@pytest.fixture(scope="module")
def site(python, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    subprocess.run([python, "-m", "elotutor", "site", "--out", "curso"], cwd=host, check=True)
    add_pyodide(host / "curso/live")
    with static_server(host) as address:
        yield f"{address}/curso/"


def go_to(page, number):
    open_notebook(page, f"en/{notebook_name(number)}")
    page.get_by_role("heading", name=f"{number} ·").wait_for()
    start_lesson(page)
    return cell(page, "lesson.panel()")


def test_a_site_without_storage_says_so_and_offers_the_file(site, page, tmp_path):
    page.add_init_script(PLAIN_HTTP)
    page.goto(site + live_address("en", notebook_name("00")))
    expect(page.locator(LESSON)).to_have_attribute("data-lesson", "started", timeout=180_000)
    question = cell(page, "lesson.question(2)")
    expect(question).to_contain_text("cannot save your answers")
    question.locator("input").last.fill("-102")
    question.locator("input").last.press("Enter")
    expect(question).to_contain_text("✓")

    office = go_to(page, "17")
    office.get_by_role("button", name="Make the exam").click()
    expect(office).to_contain_text("cannot be saved")
    expect(office).not_to_contain_text("Every entry is saved")

    room = go_to(page, "16")
    expect(room).to_contain_text("cannot save your answers")
    room.get_by_role("button", name="Save as a file").click()
    with page.expect_download() as download:
        room.get_by_role("link", name="Click here to download it").click()
    assert Record(download.value.path()).latest("lesson/00/2").answers == {"dp": "-102"}


def test_a_lesson_that_the_site_stored_in_format_1_is_kept_before_it_is_upgraded(site, page):
    hold_python_back(page)
    path, old = f"en/{notebook_name('02')}", released()
    old["cells"][0]["source"] = "My own title"
    old["cells"].insert(3, {"id": "own", "cell_type": "markdown", "metadata": {}, "source": "Mine"})
    page.goto(site + live_address("en", notebook_name("01")))
    page.get_by_role("heading", name="01 ·").wait_for()
    contents = "jupyterapp.serviceManager.contents"
    stored = {"type": "notebook", "format": "json", "content": old}
    page.evaluate(f"file => {contents}.save('{path}', file)", stored)
    open_notebook(page, path)
    aside = path.replace(".ipynb", "-mine-1.ipynb")
    expect(page.locator(".jp-Dialog")).to_contain_text(aside)
    page.locator(".jp-Dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_role("heading", name="02 ·")).to_be_visible()
    expect(page.get_by_text("Mine", exact=True).last).to_be_visible()
    assert "My own title" in json.dumps(
        page.evaluate(f"{contents}.get('{aside}', {{content: true}})")
    )


def test_on_the_site_a_changed_cell_that_is_upgraded_becomes_a_note(site, page):
    hold_python_back(page)
    page.goto(site + live_address("en", notebook_name("02")))
    page.get_by_role("heading", name="02 ·").wait_for()
    page.evaluate(f"{PANEL}.model.sharedModel.getCell(0).setSource('My own title')")
    page.evaluate(f"{PANEL}.context.save()")

    def newer(route):
        notebook = json.loads(route.fetch().body())
        notebook["metadata"]["elotutor_edition"] = "later"
        notebook["cells"][0]["source"] = "# 02 · A newer lesson"
        route.fulfill(json=notebook)

    page.context.route("**/files/en/02-*", newer)
    page.reload()
    expect(page.locator(".jp-Dialog")).to_contain_text("Yours is now a note")
    page.locator(".jp-Dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_role("heading", name="A newer lesson")).to_be_visible()
    expect(page.get_by_label("My note")).to_have_value("My own title")
