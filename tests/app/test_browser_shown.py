"""What is shown is true: on paper, and beside a typed value."""

import re
import subprocess
from collections import Counter

import nbformat
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from elotutor.tutor.contents import LESSONS, notebook_name
from tests.support import ROOT, needs_chromium
from tools.browser import cell, start_lesson

pytestmark = [pytest.mark.browser, needs_chromium]
expect.set_options(timeout=30_000)

WIDE_FONT = "* { font-family: 'DejaVu Sans' !important; }"
DRAWN = """() => jupyterapp.shell.currentWidget.content.widgets.every(cell =>
    cell.rendered ? cell.node.querySelector(".jp-MarkdownOutput > *")
    : cell.node.querySelectorAll(".jp-OutputArea-output").length === cell.model.outputs.length)"""
# Clipped text can stay in a PDF's text layer, so the copy for the printer is measured too.
CUT_OFF = """() => {
    dispatchEvent(new Event("beforeprint"));
    const cut = [...document.querySelectorAll(".elo-paper *:not(svg, svg *)")].filter(box =>
        (box.matches(".elo-paper-cell, .elo-table") || getComputedStyle(box).overflow !== "visible")
        && box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.slice(0, 60));
    dispatchEvent(new Event("afterprint"));
    return cut;
}"""


def figures(text):
    return Counter(re.findall(r"\d+(?:\.\d+)?½?", text))


def figures_of_lesson(number):
    """Those of the prose and the saved outputs, without the answers, which stay folded."""
    found = Counter()
    for part in nbformat.read(ROOT / "notebooks/en" / notebook_name(number), 4).cells:
        prose = re.sub(r"\]\(.*?\)|^ *\d+\. ", "", part.source, flags=re.MULTILINE)
        outputs = [output.data.get("text/html", "") for output in part.get("outputs", [])]
        soup = BeautifulSoup(
            "<p>" + (prose if part.cell_type == "markdown" else "".join(outputs)), "html.parser"
        )
        for folded in soup.select("details"):
            folded.extract()
        found += figures(soup.get_text(" "))
    return found


def printed(page, path, paper):
    assert page.evaluate(CUT_OFF) == []
    page.pdf(path=path, format=paper)
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")


def test_every_figure_of_every_lesson_reaches_the_paper(lab, page, tmp_path):
    lab.show(page, f"en/{notebook_name('00')}")
    page.add_style_tag(content=WIDE_FONT)
    page.evaluate("() => { window.prints = 0; window.print = () => window.prints++; }")
    page.keyboard.press("Control+p")
    page.wait_for_function("window.prints === 1")  # So Ctrl+P is the browser's own print.
    lost = {}
    for number in LESSONS:
        page.evaluate(
            """async (path) => {
                const options = { path, kernelPreference: { shouldStart: false, canStart: false } };
                const panel = await jupyterapp.commands.execute("docmanager:open", options);
                await panel.context.ready;
                jupyterapp.shell.activateById(panel.id);
            }""",
            f"en/{notebook_name(number)}",
        )
        page.wait_for_function(
            f"jupyterapp.shell.currentWidget?.title.label.startsWith('{number}')"
        )
        page.wait_for_function(DRAWN)
        wanted = figures_of_lesson(number)
        assert wanted
        for paper in ("A4", "Letter"):
            text = printed(page, tmp_path / f"{number}-{paper}.pdf", paper)
            if missing := wanted - figures(text):
                lost[number, paper] = missing
        page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    lab.stop_kernels(page)
    assert lost == {}


def test_a_started_lesson_prints_as_it_stands(lab, page, tmp_path):
    lab.show(page, f"en/{notebook_name('09')}")
    page.add_style_tag(content=WIDE_FONT)
    start_lesson(page)
    panel = cell(page, "lesson.panel()")
    panel.get_by_label("Rules").select_option("FIDE, about 2005 (classic)")
    expect(panel.locator(".elo-live")).to_contain_text("2348")
    on_screen = figures(" ".join(panel.locator(".elo-sheet").all_inner_texts()))
    assert on_screen - figures(printed(page, tmp_path / "live.pdf", "A4")) == Counter()
    lab.stop_kernels(page)


def test_typed_values_count(lab, page):
    lab.show(page, f"en/{notebook_name('02')}")
    start_lesson(page)
    panel = cell(page, "lesson.panel()")

    def type_in(label, text):
        panel.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")

    type_in("Score", "6,5")
    type_in("Opponents' average", "1.700")
    expect(panel.locator(".elo-verdict")).to_have_text("Performance: 1866")  # 6½/9: .72, 166
    expect(panel.get_by_label("Score", exact=True)).to_have_value("6½")
    type_in("Score", "12")
    expect(panel).to_contain_text("too high")
    expect(panel.locator(".elo-verdict")).to_have_count(0)
    lab.stop_kernels(page)
