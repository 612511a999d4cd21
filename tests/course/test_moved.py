"""What was stored or borrowed while the unplayed rounds were a part of lesson 18."""

import json

import pytest

from elotutor.app.upgrading import for_a_learner, is_note, upgrade
from elotutor.course import Lesson
from elotutor.course.memory import learners_record
from elotutor.course.setting import LessonQuestions, exam_by
from elotutor.course.start.glance import tiles_for
from elotutor.course.start.listing import course_lessons
from elotutor.exams.exam import make_exam
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.lent import lesson_question
from elotutor.exams.recipe import recipe_from
from elotutor.migrations import homework_paper
from elotutor.tutor.contents import COURSE_MARK, notebook_name, shipped_notebooks
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.places import last_stop


@pytest.mark.parametrize(("name", "value"), [(1, "14"), (2, "7.25"), (4, "9"), (5, "23")])
def test_a_former_number_lends_the_same_question(name, value):
    assert Lesson("18").question(name).sheet.key["value"] == value
    recipe = recipe_from(f'format = 1\n[[question]]\nlesson = "18"\nname = "{name}"')
    assert exam_by(recipe, "seed").sheets[0][0].key["value"] == value


@pytest.mark.parametrize("name", range(1, 8))
def test_a_question_of_lesson_24_keeps_its_step_marking_in_an_exam(name):
    assert lesson_question(LessonQuestions(Course())("24", str(name), "seed")).call


def test_lucia_is_still_lent_by_lesson_18():
    assert [Lesson("18").example(name).value for name in ("lucia", "lucia-2024")] == [18.5, 23]


def test_answers_given_in_lesson_18_are_found_in_lesson_24(saving, tmp_path, monkeypatch):
    (tmp_path / COURSE_MARK).write_text("{}")
    monkeypatch.chdir(tmp_path)
    record = learners_record()
    record.add("lesson/18/4", answers={"value": "9"}, checked=True, solved=True)
    assert Lesson("24").question(2).boxes["value"].value == "9"
    tiles = {tile.lesson.name: tile for tile in tiles_for(course_lessons(), record.entries)}
    assert (tiles["24"].state, tiles["24"].solved, tiles["18"].solved) == ("begun", 1, 0)
    assert last_stop(record) == ("24", 2)


def test_a_note_below_a_cell_that_left_stays_in_lesson_18():
    shipped = (shipped_notebooks() / "en" / notebook_name("18")).read_bytes()
    gone = {"id": "q4", "cell_type": "code", "metadata": {}, "source": "lesson.question(4, cut)"}
    note = {"id": "n", "cell_type": "raw", "metadata": {"elotutor": {"note": 1}}, "source": "Mine"}
    made = upgrade(for_a_learner(shipped), {"cells": [gone, note]}, {"q4": gone["source"]})
    assert [cell["source"] for cell in made.lesson["cells"] if is_note(cell)] == ["Mine"]


def test_a_homework_code_of_version_2_keeps_its_topics_kinds():
    """As the release that wrote this code drew them, for topics 18 to 20."""
    (paper,) = homework_paper(read_code("2BHV-72XG-4"), "Ana Ruiz").papers
    assert [facts.kind for facts in paper] == [
        "buchholz",
        "sonneborn-berger",
        "direct-encounter",
        "prizes",
        "registration",
        "event-lists",
    ]
    assert [one["result"] for one in json.loads(paper[0].case)["rounds"]] == [*"H11½½"]
    assert json.loads(paper[-1].case) == {"start": "2027-03-27", "end": "2027-03-30"}


def test_topic_24_has_the_unplayed_rounds_now():
    code = homework_code(make_exam(1, "seed", lessons=["24"]))
    (paper,) = homework_paper(read_code(code), "Ana Ruiz").papers
    kinds = ["buchholz", "crosstable-cut", "median", "progressive", "koya", "wins"]
    assert [facts.kind for facts in paper] == kinds
