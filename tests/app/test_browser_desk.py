"""Lesson 15's desk, used as on the evening before a last round."""

import csv
import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from elotutor import read, report
from elotutor.language import speaking
from elotutor.tutor.contents import notebook_name
from tests.app import looks
from tests.app.looks import LESSON_PARTS, needs_axe, printed_text, serious_faults
from tests.desk.test_norm_watch import stopped
from tests.events import CROSSTABLE, separated, trf
from tests.support import SHARED, needs_chromium, needs_shared, text_of
from tools.browser import cell, course, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)

BRITISH = SHARED / "tournaments" / "british_2026_before_round9.trf"
RESULTS = separated([row[:3] + row[4:] for row in CROSSTABLE])
RANK = separated([row[:5] for row in CROSSTABLE])


def open_desk(lab, page, language="en"):
    lab.show(page, f"{language}/{notebook_name('15')}")
    start_lesson(page)
    return cell(page, "lesson.panel()").locator(".elo-desk")


@pytest.fixture
def desk(lab, page):
    yield open_desk(lab, page)
    lab.stop_kernels(page)


def upload(page, desk, path):
    with page.expect_file_chooser() as chooser:
        desk.locator(".widget-upload").click()
    chooser.value.set_files(path)


def paste(page, desk, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desk.get_by_label("Or paste a crosstable").click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+V")
    desk.get_by_role("button", name="Read this text").click()


def type_in(desk, label, text):
    desk.get_by_label(label).fill(text)
    desk.get_by_label(label).press("Enter")


def saved(page, desk, link):
    with page.expect_download() as download:
        desk.get_by_role("link", name=link).click()
    return download.value.path().read_text("utf-8-sig")


def pages_of(page, html, path):
    paper = page.context.new_page()
    paper.set_content(html)
    text = printed_text(paper, path)
    paper.close()
    facts = subprocess.check_output(["pdfinfo", path], encoding="utf-8")
    return int(re.search(r"Pages: +(\d+)", facts)[1]), text


@pytest.mark.parametrize("halves", [(RESULTS, RANK), (RANK, RESULTS)], ids=["results", "rank"])
def test_two_halves_from_the_clipboard_join_in_either_order(page, desk, halves):
    paste(page, desk, halves[0])
    expect(desk).to_contain_text("This part is kept")
    paste(page, desk, halves[1].replace("\n", "\r\n"))
    desk.get_by_role("tab", name="All players").click()
    expect(desk.locator(".elo-line", has_text="Torre, Ugo")).to_contain_text("+4.40")


def test_every_download_has_the_corrected_figures_and_says_so(page, desk, tmp_path):
    (tmp_path / "event.trf").write_text(trf() + "### padding\n" * 1_000_000, "utf-8")  # 12 MB
    upload(page, desk, tmp_path / "event.trf")
    expect(desk).to_contain_text("Invented Open")
    desk.get_by_role("tab", name="All players").click()
    type_in(desk, "K: Torre, Ugo", "10")
    torre = desk.locator(".elo-line:visible", has_text="Torre, Ugo")
    expect(torre).to_contain_text("+2.20")  # Half of the +4.40 at K = 20.

    desk.get_by_label("Save the report as").select_option("CSV")
    row = [*csv.DictReader(saved(page, desk, "report.csv").splitlines())][1]
    assert (row["name"], row["k"], row["change"]) == ("Torre, Ugo", "10", "2.20")
    assert row["settings"].endswith("K as given: 10 for no. 2")

    desk.get_by_label("Save the report as").select_option("JSON")
    stored = json.loads(saved(page, desk, "report.json"))
    assert (stored["settings"]["k"], stored["players"][1]["change"]) == ({"2": 10}, 2.2)

    desk.get_by_label("Save the report as").select_option("A page to print")
    whole = text_of(saved(page, desk, "report.html"))
    torre.get_by_role("button").click()
    desk.get_by_label("Sheet").select_option("Rating change")
    expect(desk).to_contain_text("Torre, Ugo · Change +2.20: new rating 2202")
    own = text_of(saved(page, desk, "This sheet, to print"))
    assert all(
        words in text for text in (whole, own) for words in ("Torre, Ugo", "+2.20", "10 for no. 2")
    )


@needs_shared
def test_the_loaded_event_and_its_last_round_reach_the_paper(page, desk, tmp_path):
    desk.get_by_role("button", name="an open before its last round").click()
    expect(desk).to_contain_text("Scacco, Luca")
    upload(page, desk, BRITISH)
    line = desk.locator(".elo-watch .elo-line", has_text="Difemi").first
    line.get_by_role("button").click()
    expect(desk.get_by_label("Sheet")).to_have_value("Last round")
    verdict = "Difemi, Mig V · IM: A win is needed"
    expect(desk).to_contain_text(verdict)

    lesson = printed_text(page, tmp_path / "lesson.pdf")
    assert (verdict in lesson, "Open Caissa" in lesson) == (True, False)
    assert "Read this text" not in lesson
    assert verdict in text_of(saved(page, desk, "This sheet, to print"))
    pages, watch = pages_of(page, saved(page, desk, "The norm watch, to print"), tmp_path / "w.pdf")
    assert (pages, "Difemi" in watch, "Rounds: 9" in watch) == (1, True, True)


@needs_shared
@pytest.mark.parametrize("paired", [True, False])
@pytest.mark.parametrize("rounds_left", [1, 2, 3, 5])
def test_the_watch_of_a_large_open_prints_on_one_page(page, tmp_path, rounds_left, paired):
    event = stopped(read(SHARED / "tournaments" / "arad_2026.trf"), 9 - rounds_left, paired)
    watch = report(event).watch
    with speaking("es"):  # Its words are the longest.
        pages, text = pages_of(page, watch.html(), tmp_path / "watch.pdf")
    assert pages == 1
    assert all(line.player.name.split()[0] in text for line in watch.chances)


def test_the_shelf_is_there_after_a_restart_and_a_bad_upload(python, page, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0\0")
    with course(tmp_path, "--lang", "en", python=python) as lab:
        desk = open_desk(lab, page)
        desk.get_by_role("button", name="an open before its last round").click()
        desk.get_by_role("button", name="Settings of this event").press("Enter")
        desk.get_by_label("Exemption").select_option("Final of a national championship (1.4.3a)")
        expect(desk).to_contain_text("Exemption: Final of a national championship")
        paste(page, desk, "2600 ½ GM ENG\n" * 9)
        type_in(desk, "Player's federation", "ENG")
        type_in(desk, "Player's name", "<b>Rey</b>")
        expect(desk.get_by_label("Your events")).to_contain_text("<b>Rey</b>")
        expect(desk).to_contain_text("GM, IM: Other federations 0 < 2")
        upload(page, desk, tmp_path / "photo.png")
        expect(desk).to_contain_text("This is a binary file")
        lab.stop_kernels(page)

    with course(tmp_path, "--lang", "en", python=python) as lab:
        desk = open_desk(lab, page)
        expect(desk.get_by_label("Player's name")).to_have_value("<b>Rey</b>")
        desk.get_by_label("Your events").select_option("1. Open Caissa 2026 (open.trf)")
        expect(desk).to_contain_text("Exemption: Final of a national championship")
        lab.stop_kernels(page)


@needs_axe
def test_each_tab_of_an_open_event_fits_and_can_be_read(lab, page):
    desk, faults = open_desk(lab, page, "es"), []
    desk.locator(".widget-upload ~ button").first.click()
    desk.locator(".elo-watch .elo-line", has_text="Scacco").get_by_role("button").click()
    expect(desk.locator(".elo-verdict", has_text="Scacco").first).to_be_visible()
    desk.locator(".elo-fold").last.get_by_role("button").click()
    for tab in desk.get_by_role("tab").all():
        tab.click()
        expect(desk.locator(".widget-tab-contents > :visible")).to_contain_text("Bauer")
        for size in (looks.PHONE, looks.PROJECTOR):
            looks.resize(page, size)
            faults += looks.too_wide(page, LESSON_PARTS)
        faults += serious_faults(page, LESSON_PARTS)
    looks.set_theme(page, "JupyterLab Dark")
    faults += serious_faults(page, LESSON_PARTS, "color-contrast")
    looks.set_theme(page, "JupyterLab Light")
    lab.stop_kernels(page)
    assert not faults, "\n".join(faults)


def saved_by_a_hand(page, desk, link):
    """A finger stays on the button for a moment."""
    with page.expect_download(timeout=20_000) as download:
        desk.get_by_role("link", name=link).click(delay=150)
    return download.value.path().read_text("utf-8-sig")


def test_a_download_straight_after_a_k_has_that_k(page, desk):
    paste(page, desk, trf())
    desk.get_by_role("tab", name="All players").click()
    desk.get_by_label("Save the report as").select_option("JSON")
    expect(desk.get_by_role("link", name="report.json")).to_be_visible()
    for k, click in [(10, saved), (40, saved_by_a_hand)]:
        desk.get_by_label("K: Torre, Ugo").fill(str(k))
        assert json.loads(click(page, desk, "report.json"))["settings"]["k"] == {"2": k}


def test_what_is_typed_for_the_standings_is_kept_without_leaving_the_box(page, desk):
    paste(page, desk, trf())
    desk.get_by_role("tab", name="Standings").click()
    typed = "".join(f"Club {n} = {n}: {n}7\n" for n in range(1, 5)) + "Last = 5: 777"
    desk.get_by_label("Category prizes").press_sequentially(typed)
    expect(desk.get_by_role("cell", name="777").first).to_be_visible()
    box = desk.get_by_label("Category prizes")
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    page.reload()
    start_lesson(page)
    desk.get_by_role("tab", name="Standings").click()
    expect(box).to_have_value(typed)


def test_a_download_straight_after_the_prizes_has_those_prizes(page, desk):
    paste(page, desk, trf())
    desk.get_by_role("tab", name="Standings").click()
    expect(desk.get_by_role("link", name="The standings, to print")).to_be_visible()
    for prize, click in [("777", saved), ("888", saved_by_a_hand)]:
        desk.get_by_label("Prizes, with spaces between").fill(prize)
        assert prize in text_of(click(page, desk, "The standings, to print"))
