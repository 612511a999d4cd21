"""The built site on a plain host, under a sub-path, with every other host blocked."""

import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from elotutor.exams.exam import make_exam
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import load_recipe
from elotutor.language import speaking
from elotutor.tutor.progress.record import Record
from elotutor.tutor.worksheets import status_text
from tests import events
from tests.app.walk import expect_lesson, walk
from tests.support import needs_chromium, text_of
from tools.browser import LESSON, cell, start_lesson, static_server, turn_to
from tools.pyodide import add_pyodide

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def site(python, tmp_path_factory):
    host = tmp_path_factory.mktemp("host")
    subprocess.run([python, "-m", "elotutor", "site", "--out", "club/curso"], cwd=host, check=True)
    add_pyodide(host / "club/curso/live")
    with static_server(host) as address:
        yield f"{address}/club/curso/"


def start(page, site, language, number):
    page.goto(f"{site}#{language}")
    page.locator(f"section[lang={language}]").get_by_role("link", name=f"{number} ·").click()
    page.get_by_role("heading", name=f"{number} ·").wait_for()
    start_lesson(page, timeout=180_000)
    return cell(page, "lesson.panel()")


def test_a_spanish_lesson_runs_in_the_browser_alone(site, page):
    panel = start(page, site, "es", "03")
    expect(page.locator("#jp-menu-panel")).to_contain_text("Pestañas")
    expect(panel).to_contain_text("8,28")
    expect(panel.locator(".elo-chart img")).to_be_visible()
    panel.locator(".noUi-handle").last.press("ArrowRight")
    expect(panel).to_contain_text("0,92 × 10 = 9,20")

    question = cell(page, "lesson.question(2)")
    question.locator("input").last.fill("6,5")
    question.locator("input").last.press("Enter")
    with speaking("es"):
        # The answer is 6. Only 6½, and never 65, is what the estimate leads to.
        expect(question.locator(".elo-message")).to_contain_text("8.1.1")
        question.locator("input").last.fill("6,0")
        question.locator("input").last.press("Enter")
        expect(question).to_contain_text(status_text("right"))


def test_a_workbook_is_read_in_the_browser(site, page, tmp_path):
    (tmp_path / "open.xlsx").write_bytes(events.workbook())
    desk = start(page, site, "it", "15")
    with page.expect_file_chooser() as chooser:
        desk.locator(".widget-upload").click()
    chooser.value.set_files(tmp_path / "open.xlsx")
    expect(desk).to_contain_text("Invented Open")
    desk.get_by_role("tab").nth(1).click()
    expect(desk).to_contain_text("+4,40")


def test_a_seed_gives_the_same_exam_in_the_browser(site, page):
    press = start(page, site, "en", "17")
    press.get_by_label("Seed").fill("1")
    press.get_by_role("button", name="Make the exam").click()
    with page.expect_download() as download:
        press.get_by_role("link", name="Save the papers").click()
    papers = text_of(download.value.path().read_text("utf-8"))
    exam = make_exam(4, "1", recipe=load_recipe("fide"))
    assert papers == text_of(exam_files(exam)["papers.html"])


def test_a_saved_lesson_is_readable_after_a_reload(site, page):
    expect(start(page, site, "en", "02").locator(".noUi-handle")).to_have_count(3)
    page.evaluate("jupyterapp.shell.currentWidget.model.setMetadata('note', 'Saved here')")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    page.get_by_role("heading", name="02 ·").wait_for()
    expect(cell(page, "lesson.panel()")).to_contain_text("Performance: 1720")
    saved = page.evaluate("""jupyterapp.serviceManager.contents
        .get(jupyterapp.shell.currentWidget.context.path, { content: true })
        .then(JSON.stringify)""")
    assert "Saved here" in saved
    assert "widget-view" not in saved
    expect(page.locator("body")).not_to_contain_text("model not found")


def wait_until_python_is_idle(page):
    page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'idle'"
    )


def test_a_web_page_is_read_in_the_browser_and_stays_on_the_shelf(site, page, tmp_path):
    rows = "".join("<tr><td>" + "<td>".join(map(str, row)) for row in events.CROSSTABLE)
    (tmp_path / "open.html").write_text(f"<table>{rows}</table>", "utf-8")
    desk = start(page, site, "en", "15")
    with page.expect_file_chooser() as chooser:
        desk.locator(".widget-upload").click()
    chooser.value.set_files(tmp_path / "open.html")
    desk.get_by_role("tab", name="All players").click()
    desk.get_by_label("K: Torre, Ugo").fill("10")
    desk.get_by_label("K: Torre, Ugo").press("Enter")
    expect(desk).to_contain_text("+2.20")  # Half of the +4.40 at K = 20.
    wait_until_python_is_idle(page)

    desk = start(page, site, "en", "15")
    expect(desk.get_by_label("Your events")).to_contain_text("open.html")
    desk.get_by_role("tab", name="All players").click()
    expect(desk).to_contain_text("+2.20")


def test_an_answer_survives_a_reload_and_a_change_of_language(site, page):
    start(page, site, "en", "03")
    for number, typed in ((1, "7"), (2, "6")):  # The second is added to a file that exists.
        question = cell(page, f"lesson.question({number})")
        question.locator("input").last.fill(typed)
        question.locator("input").last.press("Enter")
        expect(question.locator("[data-cell]").last).to_be_visible()
    wait_until_python_is_idle(page)
    page.reload()
    start_lesson(page, timeout=180_000)
    expect(cell(page, "lesson.question(1)").locator("input").last).to_have_value("7")
    expect(cell(page, "lesson.question(2)")).to_contain_text("✓ right")

    start(page, site, "it", "00")
    offer = page.locator(".elo-glance .elo-go-on a")
    offer.wait_for()
    offer.click()
    expect(page.locator("h1:visible").first).to_contain_text("03")
    start_lesson(page, timeout=180_000)
    expect(cell(page, "lesson.question(2)").locator("input").last).to_have_value("6")


def test_a_record_is_merged_reviewed_and_saved_in_the_browser(site, page, tmp_path):
    elsewhere, copy = Record(tmp_path / "record.jsonl"), Record(None)
    elsewhere.add("mock", at=datetime.now(UTC) - timedelta(5), evidence={"cap": True})
    room = start(page, site, "en", "16")
    with page.expect_file_chooser() as chooser:
        room.locator(".widget-upload").click()
    chooser.value.set_files(elsewhere.path)
    expect(room).to_contain_text("1 skill is due.")
    room.get_by_role("button", name="Start the review").click()
    expect(room.locator(".elo-worksheet")).to_have_count(2)
    room.get_by_role("button", name="Save as a file").click()
    with page.expect_download() as download:
        room.locator("a[download]").click()
    copy.merge(download.value.path().read_bytes())
    assert {"mock", "review"} <= {entry.place for entry in copy.entries}


def test_the_site_opens_in_the_browsers_language_and_back_leads_out_of_it(site, page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['ca-ES', 'es-MX', 'en'] })"
    )
    page.goto(site)
    page.get_by_role("link", name="02 ·").click()
    walk(page)
    page.go_back()
    expect(page).to_have_url(site)
    page.get_by_role("link", name="01 ·").click()
    expect_lesson(page, "01")


def test_one_python_serves_lesson_after_lesson(site, page):
    start(page, site, "en", "01")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel.id"
    first = page.evaluate(kernel)
    for number in ("02", "03", "02"):
        turn_to(page, number)
        expect(page.locator(LESSON)).to_have_count(1)
    assert page.evaluate(kernel) == first
    panel = cell(page, "lesson.panel()")
    panel.locator(".noUi-handle").first.press("ArrowRight")
    expect(panel.locator(".elo-verdict")).to_contain_text("1773")  # 7½/9: .83, 273


@pytest.mark.parametrize("fate", ["refused", "never answered"])
def test_without_python_the_lesson_says_so_and_can_be_read_and_tried_again(site, page, fate):
    held = []
    block = (lambda route: route.abort()) if fate == "refused" else (lambda r: held.append(r))
    page.context.route("**/static/pyodide/**", block)
    page.goto(site)
    page.locator("section[lang=en]").get_by_role("link", name="02 ·").click()
    page.get_by_role("heading", name="02 ·").wait_for()
    expect(page.locator(LESSON)).to_have_attribute("data-lesson", "failed", timeout=15_000)
    expect(page.locator(".elo-state")).to_contain_text("Python")
    expect(cell(page, "lesson.panel()")).to_contain_text("Performance: 1720")
    page.context.unroute("**/static/pyodide/**")
    page.get_by_role("button", name="Start lesson").click()
    expect(cell(page, "lesson.panel()").locator(".noUi-handle")).to_have_count(3)


def test_a_newer_lesson_takes_the_place_of_a_saved_one_and_keeps_its_notes(site, page):
    page.goto(site)
    page.locator("section[lang=en]").get_by_role("link", name="02 ·").click()
    page.get_by_role("button", name="Add a note").click()
    page.get_by_label("My note").fill("Round p first.")
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('-draft-'))")

    def newer(route):
        notebook = json.loads(route.fetch().body())
        notebook["metadata"]["elotutor_edition"] = "later"
        notebook["cells"][0]["source"] = "# 02 · A newer lesson"
        route.fulfill(json=notebook)

    page.context.route("**/files/en/02-*", newer)
    page.reload()
    expect(page.get_by_role("heading", name="A newer lesson")).to_be_visible()
    expect(page.get_by_label("My note")).to_have_value("Round p first.")


def test_the_full_mock_exam_and_its_clock_outlast_a_reload(site, page):
    start(page, site, "en", "16")
    exam = page.locator(f"{LESSON} .elo-mock")
    board = exam.get_by_label("Board 1: White")
    board.select_option(index=1)
    expect(exam.get_by_role("timer")).to_contain_text("Time left: 89:5")
    page.reload()
    start_lesson(page, timeout=180_000)
    expect(board).to_have_js_property("selectedIndex", 1)
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=2))
    expect(exam.get_by_role("timer")).to_contain_text("Time is up")
    exam.get_by_role("button", name="Hand in", exact=True).click()
    exam.get_by_role("button", name="Hand in all the same").click()
    exam.locator(".elo-study").get_by_role("link", name="Pairing a score group").click()
    expect(page.get_by_role("heading", name="One score group, by hand")).to_be_in_viewport()
