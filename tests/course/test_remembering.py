"""What answers do to the skills and the review, from the boxes that a learner types in."""

import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import exercise, performance
from elotutor.course import Lesson
from elotutor.course.memory import learners_record, remember
from elotutor.course.widgets.worksheet_box import WorksheetBox
from elotutor.exams.asking import worksheet_from
from elotutor.exams.mastery import standings
from elotutor.exams.practice import draws_under
from elotutor.exams.review import next_in_review
from elotutor.subjects.kinds import DRILLS, RULES, SKILLS
from elotutor.tutor.progress.record import Record
from elotutor.tutor.worksheets.evidence import evidence_in
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")
EVERY_DRAW = [draw for rules in RULES for draw in draws_under(rules)]


@pytest.fixture
def record(saving, tmp_path, monkeypatch):
    (tmp_path / ".elotutor.json").write_text("{}")
    monkeypatch.chdir(tmp_path)
    return learners_record()


def check(box, **figures):
    for name, figure in figures.items():
        box.boxes[name].value = figure
    box.check()


def seven_of_nine(record, place):
    """Against 1500: p = .78, dp = +220, and 1720."""
    sheet = exercise(performance(7, 9, 1500))
    return WorksheetBox("", sheet, on_change=lambda now: remember(record, place, now))


def due(record):
    return {name for name, one in standings(record.entries).items() if one.is_due(date.today())}


def blamed(record):
    failed = [name for one in record.entries for name, right in one.evidence.items() if not right]
    return failed + [name for one in record.entries for name in one.mistakes]


def test_a_wrong_final_figure_fills_the_review_and_blames_nothing():
    record = Record(None)
    check(seven_of_nine(record, "first"), rating="1693")
    assert "table-8.1.1" in due(record)
    assert {SKILLS[name].lesson for name in due(record)} <= {"01", "02"}
    assert blamed(record) == []
    for _question in due(record):
        if facts := next_in_review(record.entries, date.today()):
            box = WorksheetBox("", worksheet_from(facts))
            check(box, **box.sheet.key)
            remember(record, "review", box.attempt, question=facts.stored())
    assert due(record) == set()


def test_a_wrong_figure_is_not_wiped_by_asking_for_help():
    record = Record(None)
    box = seven_of_nine(record, "first")
    box.boxes["rating"].value = "1693"
    box.helped.add("rating")
    box.check()
    assert "table-8.1.1" in due(record)


@pytest.mark.parametrize("kind", DRILLS)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=st.integers(1, 999), figure=st.integers(31, 2999))
def test_any_wrong_last_cell_leaves_a_trace(kind, seed, figure):
    sheet = worksheet_from(next(one for one in EVERY_DRAW if one.kind == kind).facts(seed))
    last = sheet.cells[-1]
    typed = next((one for one in last.options if one != sheet.key[last.name]), figure)
    marked = sheet.mark({last.name: typed})
    found = evidence_in(marked)
    if marked[last.name].status == "wrong":
        assert found.doubts or found.skills
        assert True not in found.skills.values()
        assert found.mistakes == [*filter(None, [marked[last.name].mistake])]
        assert {*found.doubts, *found.skills} <= SKILLS.keys()


@pytest.mark.parametrize("shown", [{}, {"average": "1780"}])
def test_the_own_rating_trap_is_what_lesson_01_leaves_for_review(record, shown):
    first, second, third = map(Lesson("01").question, (1, 2, 3))
    check(first, rating="1650")
    check(second, way="0")
    check(third, rating="1900", **shown)
    check(first, dp="0", rating="1820")
    check(second, way="-1")
    check(third, average="1780", p="0.50", dp="0", rating="1780")
    assert due(record) == {"average"}
    facts = next_in_review(record.entries, date.today())
    assert (facts.kind, "own-rating" in facts.traps) == ("half-the-points", True)


def test_a_stray_figure_at_half_the_points_raises_no_doubt_of_a_later_lesson(record):
    check(Lesson("01").question(1), rating="1693")
    assert (due(record), blamed(record)) == ({"average"}, [])


def forget_the_floor():
    """The unrated opponent stays at 1400, where a WIM norm raises her to 1850."""
    box = Lesson("11").question(1)
    check(box, lowest="1400", average="2139")
    return box


def test_a_forgotten_floor_waits_for_a_question_that_tests_it(record):
    forget_the_floor()
    check(Lesson("11").question(4), average="2322")  # The colleague has raised the lowest already.
    assert record.entries[-1].evidence["floor"] is True  # Only one opponent was raised.
    assert "floor" in due(record)
    assert "floor-forgotten" in next_in_review(record.entries, date.today()).traps
    check(Lesson("11").question(3), lowest="2200")  # From 2100, for a GM norm.
    assert "floor" not in due(record)


def test_putting_a_marked_cell_right_does_not_make_the_mistake_good(record):
    box = Lesson("11").question(1)
    check(box, performance="2219")  # 2139 + 80, with the floor forgotten.
    assert "floor" in due(record)
    check(box, lowest="1850", average="2189", performance="2269")
    assert "floor" in due(record)


def test_a_lucky_verdict_earns_nothing(record):
    forget_the_floor()
    check(Lesson("11").question(5), verdict="yes")
    assert "floor" not in record.entries[-1].evidence
    assert "floor" in due(record)


def test_a_cell_that_was_filled_in_earns_nothing_for_the_cells_after_it():
    marked = exercise(performance(7, 9, 1500)).mark({"p": ".78", "dp": "220", "rating": "1720"})
    assert evidence_in(marked).skills["table-8.1.1"] is True
    assert evidence_in(marked, new=["rating"]).avoided == ["dp-left-out"]  # No table was read.


def test_the_skills_are_fresh_after_a_mock_exam(record):
    lesson = Lesson("16")
    room, exam = lesson.panel(), lesson.mock_exam()
    exam.steps.value = True
    for box in exam.boxes:
        for name, figure in box.sheet.key.items():
            box.boxes[name].value = figure
    room.file.save.click()
    assert "shaky: 0" in text_of(room.skills.value)
    exam.hand_in.click()
    assert "shaky: 0" not in text_of(room.skills.value)
    assert room.skills.value == lesson.panel().skills.value
    assert room.file.link.value == ""  # It would have saved the record without the exam.


def test_a_line_without_the_later_fields_opens_as_it_did(tmp_path):
    record = Record(None)
    record.add("first", evidence={"floor": False}, mistakes=["floor-forgotten"])
    record.add("second", evidence={"floor": True})
    lines = [json.loads(line) for line in record.export().split()]
    for line in lines:
        del line["avoided"], line["doubts"]
    (tmp_path / "old").write_text("\n".join(map(json.dumps, lines)))
    old = Record(tmp_path / "old")
    assert (old.notice, len(old.entries), due(old)) == ("", 2, set())
