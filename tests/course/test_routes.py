"""The routes that lesson 00 offers, against the lessons themselves."""

import re

import pytest

from elotutor.app.kit.lessons import read_lesson
from elotutor.app.kit.timetables import half_day, whole_day
from elotutor.language import languages
from elotutor.tutor.contents import LESSONS, notebook_name
from elotutor.tutor.routes import EXAM_ROUTE
from tests.course.test_notebooks import cells
from tests.support import ROOT

each_language = pytest.mark.parametrize("language", languages())


def prose(language, number):
    found = cells(ROOT / "notebooks" / language / notebook_name(number), "markdown")
    return {cell["id"]: cell["source"] for cell in found}


def title_and_byline(language, number):
    return next(iter(prose(language, number).values())).split("\n\n")[:2]


def stated_minutes(language, number):
    return int(re.search(r"\d+", title_and_byline(language, number)[1])[0])


def lessons_in(spans):
    ends = [span.split("–") for span in spans.split(", ")]
    return [number for span in ends for number in LESSONS if span[0] <= number <= span[-1]]


def routes(language):
    rows = re.findall(r"\*\* \| ([\d–, ]+) \| (\d+) \|", prose(language, "00")["routes"])
    return [(lessons_in(spans), int(minutes)) for spans, minutes in rows]


@each_language
def test_a_route_takes_the_minutes_that_its_lessons_state(language):
    offered = routes(language)
    assert len(offered) == 3
    added = [sum(stated_minutes(language, n) for n in lessons) for lessons, _minutes in offered]
    assert [minutes for _lessons, minutes in offered] == added


@each_language
def test_the_first_route_is_the_exam_route(language):
    assert routes(language)[0][0] == list(EXAM_ROUTE)


@each_language
def test_the_contents_call_each_lesson_by_its_title(language):
    listed = re.findall(r"\| \[(\d\d) ([^]]+)\]", prose(language, "00")["c03"])
    titles = [title_and_byline(language, number)[0] for number in list(LESSONS)[1:]]
    assert [f"# {number} · {title}" for number, title in listed] == titles


@pytest.mark.parametrize("day", [half_day, whole_day])
def test_a_seminar_teaches_the_exam_route_or_sets_it_for_home(day):
    lessons = {number: read_lesson(ROOT / "notebooks" / "en", number) for number in EXAM_ROUTE}
    planned = day(lessons)
    named = " ".join([planned.remark, *(slot.activity for slot in planned.slots)])
    assert [number for number in EXAM_ROUTE if named.count(lessons[number].title) != 1] == []
