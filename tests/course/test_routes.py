"""Lesson 00's contents and routes, against the lessons themselves."""

import re

import pytest
from bs4 import BeautifulSoup

from elotutor.course.start.glance import Glance
from elotutor.course.start.listing import ROUTES, Listed, course_lessons
from elotutor.language import languages
from elotutor.tutor.contents import LESSONS, notebook_name
from elotutor.tutor.progress.record import Record
from elotutor.tutor.routes import EXAM_ROUTE
from tests.course.lessons import ANSWERS
from tests.course.test_notebooks import cells, saved_html
from tests.support import ROOT

each_language = pytest.mark.parametrize("language", languages())


def prose(language, number):
    found = cells(ROOT / "notebooks" / language / notebook_name(number), "markdown")
    return {cell["id"]: cell["source"] for cell in found}


def title_and_byline(language, number):
    return next(iter(prose(language, number).values())).split("\n\n")[:2]


def stated_minutes(language, number):
    return int(re.search(r"\d+", title_and_byline(language, number)[1])[0])


def tiles(html):
    """Each tile's words, by its lesson's number, in the order of the page."""
    found = BeautifulSoup(html, "html.parser").select(".elo-tile")
    return {tile["data-lesson"][:2]: tile.get_text(" ") for tile in found}


def offer(glance):
    link = BeautifulSoup(glance.go_on.value, "html.parser").a
    return link.text.removesuffix("\xa0→"), link["data-lesson"][:2], link.get("data-question")


def contents(record):
    return Glance(course_lessons(), record)


def solve(record, lesson, *questions):
    for question in questions:
        record.add(f"lesson/{lesson}/{question}", checked=True, solved=True)


@each_language
def test_the_saved_contents_give_every_lesson_its_title_and_minutes(language):
    code = cells(ROOT / "notebooks" / language / notebook_name("00"), "code")
    html = saved_html(next(cell for cell in code if cell["source"] == "lesson.contents()"))
    shown = tiles(html)
    assert sorted(shown) == list(LESSONS)[1:]
    assert list(shown)[: len(EXAM_ROUTE)] == list(EXAM_ROUTE)
    for number, words in shown.items():
        assert words.startswith(title_and_byline(language, number)[0].removeprefix("# "))
        assert number == "16" or words.endswith(f"{stated_minutes(language, number)} min")
    for route in ROUTES.values():
        assert f" {sum(stated_minutes(language, n) for n in route.lessons)} minut" in html
    assert "○" not in html  # It is also what somebody sees who has done half the course.


def test_the_list_has_each_lessons_aim_and_questions():
    for lesson in course_lessons():
        assert lesson.aim
        assert sorted(lesson.questions) == sorted(map(str, ANSWERS.get(lesson.name, ())))


def test_a_lesson_is_new_then_begun_then_done():
    record = Record(None)
    assert "not begun" in tiles(contents(record).tiles.value)["01"]
    assert offer(contents(record)) == ("Begin with lesson 01", "01", None)
    solve(record, "01", 1, 2, 3)
    record.add("lesson/01/4", checked=True)
    assert "begun: 3 of 4 right" in tiles(contents(record).tiles.value)["01"]
    assert offer(contents(record)) == ("Go on where you stopped, in lesson 01", "01", "4")
    solve(record, "01", 4)
    record.add("lesson/01/2", answers={"way": "1"})  # Changing an answer undoes nothing.
    assert "✓ done" in tiles(contents(record).tiles.value)["01"]
    assert "Lessons done: 1 of 18." in contents(record).tiles.value
    assert offer(contents(record)) == ("Go on with lesson 02", "02", None)
    record.add("rules/05")
    assert "begun: 0 of 6 right" in tiles(contents(record).tiles.value)["05"]
    assert offer(contents(record))[1:] == ("05", None)


def test_the_route_is_remembered_and_decides_what_comes_next(tmp_path):
    record = Record(tmp_path / "progress.jsonl")
    contents(record).route.value = "history"
    assert offer(contents(Record(record.path))) == ("Begin with lesson 05", "05", None)
    solve(record, "04", 1, 2, 3, 4, 5)
    glance = contents(record)
    glance.route.value = "norm"
    assert list(tiles(glance.tiles.value))[:7] == ["01", "02", "03", "04", "11", "12", "15"]
    assert offer(glance)[1] == "11"
    for lesson in ("11", "12"):
        solve(record, lesson, 1, 2, 3, 4, 5)
    solve(record, "15", 1, 2, 3)
    assert offer(contents(record))[1] == "01"  # It was skipped.
    for lesson in ("01", "02", "03"):
        solve(record, lesson, 1, 2, 3, 4)
    assert offer(contents(record)) == ("Your route is done. Practise in lesson 16", "16", None)


def test_a_route_of_another_release_gives_way_to_the_first():
    record = Record(None)
    record.add("route", question={"name": ["laws"]})
    assert contents(record).route.value == "exam"


def test_a_lesson_that_is_added_to_the_list_is_shown_as_text():
    added = Listed("30", "30-club.ipynb", "30 · <i>Club</i>", "", ["exam"], None, ["notice"])
    record = Record(None)
    solve(record, "30", "notice")
    shown = tiles(Glance([*course_lessons(), added], record).tiles.value)
    assert " ".join(shown["30"].split()) == "30 · <i>Club</i> ✓ done"
