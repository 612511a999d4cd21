"""Each trap of each lesson is named, and no cause is offered that a right cell rules out."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import nbformat
import pytest

from elotutor.course import Lesson
from elotutor.subjects.kinds import MISTAKES, SKILLS
from elotutor.tutor.contents import notebook_name
from tests.course.lessons import QUESTIONS, first_shown
from tests.support import ROOT


class Trap(NamedTuple):
    lesson: str
    number: int | str
    mistake: str
    only_offered: bool
    figures: dict[str, str]


def read_traps():
    for line in Path(__file__).with_name("traps.txt").read_text(encoding="utf-8").splitlines():
        if words := line.partition("#")[0].split():
            lesson, number, mistake, *cells = words
            figures = dict(cell.split("=") for cell in cells)
            name = int(number) if number.isdigit() else number
            yield Trap(lesson, name, mistake.rstrip("?"), mistake.endswith("?"), figures)


TRAPS = list(read_traps())


@cache
def sheet_of(lesson, number):
    return first_shown(lesson, number).sheet


def causes_in(sheet, mark):
    """By their words, which several wrong answers to a notebook's own question may share."""
    found = {str(mistake.says) for mistake in sheet.mistakes if str(mistake.says) in mark.message}
    return {words for words in found if not any(words in longer for longer in found - {words})}


def right_until(sheet, name):
    names = [*sheet.key]
    return {earlier: sheet.key[earlier] for earlier in names[: names.index(name)]}


def carried_on(sheet, typed):
    """The totals after the trap, each worked from the figures before it."""
    worked = sheet.mark(typed).worked
    totals = [cell for cell in sheet.cells if not cell.round and "." not in cell.name]
    return {cell.name: cell.typed(worked[cell.name]) for cell in totals} | typed


def test_every_question_has_a_trap():
    assert {(trap.lesson, trap.number) for trap in TRAPS} == {*QUESTIONS}


@pytest.mark.parametrize("to_the_end", [False, True])
@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: "-".join(map(str, trap[:3])))
def test_a_trap_is_named(trap, to_the_end):
    sheet, (first, *_later) = sheet_of(trap.lesson, trap.number), trap.figures
    typed = right_until(sheet, [*trap.figures][-1]) | trap.figures
    marked = sheet.mark(carried_on(sheet, typed) if to_the_end else typed)
    assert marked[first].status == "wrong"
    (words,) = {str(mistake.says) for mistake in sheet.mistakes if mistake.name == trap.mistake}
    assert words in causes_in(sheet, marked[first]), marked[first].message
    assert marked[first].mistake == (None if trap.only_offered else trap.mistake)
    if not trap.only_offered:
        assert {mark.mistake for mark in marked.cells.values()} <= {trap.mistake, None}
        assert all(causes_in(sheet, mark) <= {words} for mark in marked.cells.values())


def wrong_entries(sheet, cell):
    """Every other choice, and whatever any mistake would put there."""
    theirs = (sheet.sum.steps(mistake) for mistake in sheet.mistakes)
    figures = {cell.typed(steps[cell.name]) for steps in theirs if cell.name in steps.named}
    return sorted({*figures, *cell.options} - {sheet.key[cell.name]})


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_no_cause_is_offered_that_would_have_spoilt_a_right_cell(lesson, number):
    sheet = sheet_of(lesson, number)

    def spares(mistake, right):
        steps = sheet.sum.steps(mistake)
        reached = (cell for cell in sheet.cells if cell.name in right.keys() & steps.named.keys())
        return all(cell.typed(steps[cell.name]) == right[cell.name] for cell in reached)

    for cell in sheet.cells:
        right = right_until(sheet, cell.name)
        possible = {str(mistake.says) for mistake in sheet.mistakes if spares(mistake, right)}
        for entry in wrong_entries(sheet, cell):
            mark = sheet.mark(right | {cell.name: entry})[cell.name]
            assert causes_in(sheet, mark) <= possible, (cell.name, entry)
            assert not (cell.options and "figure" in mark.message.partition(".")[0]), mark.message


@pytest.mark.parametrize(
    ("lesson", "number", "typed"),
    [
        ("01", 1, {"average": "1820", "p": "0.50", "rating": "1650"}),
        ("01", 3, {"rating": "1900"}),
        ("01", 3, {"average": "1780", "rating": "1900"}),
        ("01", 3, {"average": "1780", "p": "0.50", "dp": "0", "rating": "1900"}),
    ],
)
def test_the_own_rating_is_named_however_much_right_work_is_shown(lesson, number, typed):
    assert sheet_of(lesson, number).mark(typed)["rating"].mistake == "own-rating"


def test_a_right_figure_that_was_not_carried_on_is_pointed_out_and_nothing_is_blamed():
    """The floor raises 1400 to 1850, and the average from 2139 to 2189. dp is +80."""
    mark = sheet_of("11", 1).mark({"average": "2189", "performance": "2219"})["performance"]
    assert "were 2139. Go on from 2189" in mark.message
    assert (mark.mistake, mark.diagnosis.certain) == (None, False)


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_no_question_sends_the_learner_to_a_later_lesson(lesson, number):
    sheet = sheet_of(lesson, number)
    skills = [cell.skill for cell in sheet.cells]
    for cell in sheet.cells:
        for entry in wrong_entries(sheet, cell):
            skills.append(sheet.mark({cell.name: entry})[cell.name].skill)
    assert [skill.name for skill in skills if skill.as_met_in(lesson).lesson > lesson] == []


def test_the_paragraphs_that_stand_in_for_a_skills_own_are_there():
    places = {place for skill in SKILLS.values() for place in skill.met_earlier.items()}
    places |= {(one.lesson, one.skill.paragraph) for one in MISTAKES.values()}
    for lesson, paragraph in places:
        cells = nbformat.read(ROOT / "notebooks/en" / notebook_name(lesson), 4).cells
        assert paragraph in [cell.id for cell in cells if cell.cell_type == "markdown"]


@pytest.mark.parametrize(
    ("number", "cell", "entry", "paragraph"), [(2, "way", "0", "c07"), (1, "dp", "95", "c03")]
)
def test_lesson_01_links_to_its_own_paragraphs(number, cell, entry, paragraph):
    box = Lesson("01").question(number)
    box.boxes[cell].value = entry
    for _click in range(3):  # The cell, the hint and the rule.
        box.buttons["help"].click()
    shown = box.help.value + box.grids[-1].marks.value
    links = re.findall(r'data-lesson="(\d+)[^"]*" data-paragraph="(\w+)"', shown)
    assert {*links} == {("01", paragraph)}
