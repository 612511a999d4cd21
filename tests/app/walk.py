"""One walk through the course with the browser's own buttons, for JupyterLab and the site."""

import re

from playwright.sync_api import expect

from tools.browser import LESSON, cell, find_cell, start_lesson, wait_for_widgets

TITLES = {
    "01": "01 · La mitad de los puntos",
    "02": "02 · Siete de nueve",
    "03": "03 · Los puntos que hacían falta",
}
TOP = "node => node.getBoundingClientRect().top"


def expect_lesson(page, number):
    page.get_by_role("heading", name=f"{number} ·").wait_for(timeout=180_000)
    expect(page).to_have_url(re.compile(rf"(/tree/|\?lesson=)es/{number}-[\w-]+\.ipynb"))
    expect(page).to_have_title(TITLES[number])
    expect(page.locator(LESSON)).to_have_count(1)


def expect_top(node, top):
    near = f"node => Math.abs(({TOP})(node) - {top}) < 3"
    node.page.wait_for_function(near, arg=node.element_handle())


def go_live(page):
    start_lesson(page, timeout=180_000)
    wait_for_widgets(page)


def walk(page):
    """From lesson 02 in Spanish, which is open."""
    turns = page.locator(f"{LESSON}:visible").get_by_role("navigation", name="Lecciones")
    expect_lesson(page, "02")
    turns.get_by_role("link", name="Siguiente").click()
    expect_lesson(page, "03")
    page.go_back()
    expect_lesson(page, "02")
    page.go_forward()
    expect_lesson(page, "03")
    page.go_back()
    expect_lesson(page, "02")
    go_live(page)

    question = cell(page, "lesson.question(3)")
    link = question.locator(".elo-help a[data-lesson]")
    while not link.count():
        before = question.inner_text()
        question.get_by_role("button", name="Ayuda").click()
        expect(question).not_to_have_text(before, use_inner_text=True)
    link.focus()  # It gets its address when the reader reaches for it.
    link.hover()
    expect(link).to_have_attribute("href", re.compile("^http"))
    top, address = question.evaluate(TOP), link.get_attribute("href")
    link.click()
    expect(page).to_have_url(address)
    expect_lesson(page, "01")  # The first cell is the average.
    go_live(page)
    page.go_back()
    expect_lesson(page, "02")
    go_live(page)
    expect_top(find_cell(page, "lesson.question(3)"), top)

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="03 ·").last.click(modifiers=["Control"])
    expect_lesson(opened.value, "03")
    opened.value.close()
    expect_lesson(page, "02")
