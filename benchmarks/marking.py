"""Marking a 13-game worksheet on screen, against a panel's repaint: python -m benchmarks.marking"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator

from benchmarks.paint import MOVES, PANEL, move
from tools.browser import chromium, course, start_lesson

TARGET = 2
WORKSHEET = """
from elotutor import Game, exercise, rating_change
from elotutor.course.widgets.worksheet_box import WorksheetBox

sheet = exercise(rating_change(2000, [Game(1750 + 45 * n, n % 2) for n in range(13)], k=20))
WorksheetBox("", sheet, answers=sheet.key)
"""
# From Enter in round 1's PD until its mark is back and a frame is painted.
TIME_ONE_CHECK = """async (cell, [figure, sign]) => {
    const box = cell.querySelectorAll(".elo-cells input")[1];
    box.focus();
    box.value = figure;
    const start = performance.now();
    const marked = new Promise(done => {
        const watcher = new MutationObserver(() => {
            const mark = cell.querySelector('[data-cell="pd.1"]');
            if (mark?.textContent.includes(sign)) { watcher.disconnect(); done(); }
        });
        watcher.observe(cell, {subtree: true, childList: true});
    });
    box.dispatchEvent(new Event("change", {bubbles: true}));
    box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    await marked;
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def _check(cell: Locator, number: int) -> float:
    cell.page.wait_for_timeout(250)
    return float(cell.evaluate(TIME_ONE_CHECK, ["0.81", "✓"] if number % 2 else ["0.19", "✗"]))


def main() -> int:
    with TemporaryDirectory() as home, course(Path(home)) as lab, chromium(1280, 2400) as page:
        cells = [new_code_cell(PANEL), new_code_cell(WORKSHEET)]
        notebook = new_notebook(cells=cells, metadata={"elotutor": {"start": "Go"}})
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python"}
        nbformat.write(notebook, Path(home) / "course" / "marking.ipynb")
        lab.show(page, "marking.ipynb")
        start_lesson(page)
        page.locator(".elo-sign").first.wait_for()
        panel, sheet = page.locator(".jp-CodeCell").all()
        times = [(move(panel, n), _check(sheet, n)) for n in range(MOVES + 2)][2:]
        lab.stop_kernels(page)
    repaint, marking = map(median, zip(*times, strict=True))
    print(f"marking {marking:.0f} ms, panel {repaint:.0f} ms: {marking / repaint:.2f} (≤ {TARGET})")
    return int(marking / repaint > TARGET)


if __name__ == "__main__":
    sys.exit(main())
