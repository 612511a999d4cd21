"""Each box of a grid lies under its heading and beside its row's name, wherever it is shown."""

import pytest

from elotutor.tutor.contents import LESSONS, notebook_name
from tests.app import looks
from tests.support import needs_chromium
from tools.browser import open_notebook, start_lesson, wait_for_widgets
from tools.gallery.scenes import room_scenes

pytestmark = [pytest.mark.browser, needs_chromium]

# A box's hidden label says where it belongs. Only its place on the page says where it is.
BOXES = """(root) => {
    const all = (box, wanted) => [...box.querySelectorAll(wanted)].filter(
        one => one.checkVisibility());
    const place = box => box.getBoundingClientRect();
    const words = boxes => boxes.map(box => box.textContent.trim()).join(" | ");
    const over = (one, box) => place(one).bottom <= place(box).top + 1
        && place(one).left < place(box).right - 4 && place(one).right > place(box).left + 4;
    const beside = (one, box) => place(one).right <= place(box).left + 1
        && place(one).top < place(box).bottom - 4 && place(one).bottom > place(box).top + 4;
    const controls = ":scope > :is(.widget-text, .widget-dropdown, .widget-checkbox)";
    const seen = (kind, headings, names) => all(document, `${root} .${kind}`).flatMap(grid =>
        all(grid, controls).map(box => ({
            kind,
            label: [...box.querySelectorAll("label")].at(-1).textContent.trim(),
            corner: words(all(grid, headings).slice(0, 1)),
            heading: words(all(grid, headings).filter(one => over(one, box))),
            row: words(all(grid, names).filter(one => beside(one, box)).slice(0, 1)),
        })));
    return [
        ...seen("elo-grid", ":scope > .widget-html:has(b)", ":scope > .widget-html"),
        ...seen("elo-cells", ".widget-html-content > b", ".widget-html-content > :not([class])"),
    ];
}"""
# The desk's lines are separate widgets, and the first holds the headings.
DESK_COLUMNS = """(root) => [...document.querySelectorAll(`${root} .elo-lines`)]
    .filter(table => table.querySelector(".elo-top")?.checkVisibility())
    .map(table => [...table.querySelectorAll(".elo-line")].filter(line => line.checkVisibility())
        .map(line => [...line.querySelectorAll(".elo-columns > span, .elo-k")]
            .map(box => box.getBoundingClientRect().left)))"""


def views(page):
    """The name of each, and the part of the page that is then shown."""
    looks.resize(page, looks.PHONE)
    yield "phone", ".jp-Notebook"
    looks.resize(page, looks.PROJECTOR)
    yield "laptop", ".jp-Notebook"
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    yield "paper", ".elo-paper"
    page.emulate_media(media="null")
    page.evaluate("dispatchEvent(new Event('afterprint'))")


def in_its_place(label, corner, heading, row, **_more):
    """A worksheet's totals have no headings. "Event 2 · Round 1: PD" is in row "Event 2 · 1"."""
    if not corner:
        return label == row
    return label.replace(f"{corner} ", "", 1) == f"{row}: {heading}"


def go_to(page, number):
    open_notebook(page, f"en/{notebook_name(number)}")
    start_lesson(page)
    wait_for_widgets(page)


def test_each_box_of_every_lesson_lies_under_its_heading(lab, page):
    astray, with_a_grid = [], set()
    lab.show(page, f"en/{notebook_name('00')}")
    for number in LESSONS:
        go_to(page, number)
        if number == "17":
            page.get_by_role("button", name="Make the exam").click()
            page.get_by_role("tab", name="Marking").click()
            page.locator(".elo-cells:visible").first.wait_for()
        for view, root in views(page):
            boxes = page.evaluate(BOXES, root)
            assert boxes, (number, view)
            astray += [(number, view, box) for box in boxes if not in_its_place(**box)]
            if any(box["kind"] == "elo-grid" for box in boxes):
                with_a_grid.add(number)
        lab.stop_kernels(page)
    assert not astray, "\n".join(map(str, astray))
    assert with_a_grid >= {"07", "08", "09", "11", "13"}


def test_each_line_of_the_desk_keeps_to_its_columns(lab, page):
    lab.show(page, f"en/{notebook_name('15')}")
    go_to(page, "15")
    measured = set()
    for scene in room_scenes(page, "15"):
        for view, root in views(page):
            for headings, *lines in page.evaluate(DESK_COLUMNS, root):
                assert lines == [pytest.approx(headings, abs=3)] * len(lines), (scene.name, view)
                measured.add((scene.name, view))
    assert measured >= {("tab_1", "laptop"), ("tab_2", "phone"), ("tab_2", "paper")}
    lab.stop_kernels(page)
