"""The mock exam of lesson 16."""

from base64 import b64decode

import pytest
from playwright.sync_api import expect

from elotutor.course.practice import mock_exam
from elotutor.course.practice.mock_exam import MockExam
from elotutor.course.practice.mock_paper import draw_questions, mock_paper
from elotutor.exams.borrowed import all_standings
from elotutor.language import speaking
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.progress.record import Record
from tests.support import needs_chromium, text_of
from tools.browser import cell, start_lesson

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


@pytest.fixture
def record(monkeypatch):
    """One that holds an untouched paper of 5 + 5 + 4 + 3 + 3 = 20 marks, with its steps."""
    kept = Record(None)
    rules = MockExam().rules.value
    questions = [facts.stored() for facts in draw_questions("mock", rules)]
    kept.add("mock", question={"seed": "mock", "rules": rules, "questions": questions})
    monkeypatch.setattr(mock_exam, "learners_record", lambda: kept)
    return kept


def fill(exam):
    for box in exam.boxes:
        for name, field in box.boxes.items():
            field.value = box.sheet.key[name]


def marks_shown(box):
    return text_of("".join(grid.marks.value for grid in box.grids) + box.reply.value).strip()


def texts(exam):
    return [(box.sheet.text, box.sheet.key) for box in exam.boxes]


def test_the_paper_has_fides_marks_under_any_rules():
    for rules in ("fide", "classic"):
        assert mock_paper(draw_questions("mock", rules))[1:] == (20, 16)


def test_the_full_paper_is_offered_first_and_the_old_rules_have_the_short_one(monkeypatch):
    monkeypatch.setattr(mock_exam, "learners_record", lambda: Record(None))
    exam = MockExam()
    assert [box.sheet.out_of for box in exam.boxes] == [5, 5, 4, 3, 5, 3, 2, 3, 4, 2, 3]
    assert "39 marks. You need 31½" in exam.status.value
    assert dict(exam.recipe.options)["Full: 11 questions, 39 marks"] == exam.recipe.value
    exam.rules.value = "classic"
    assert (exam.recipe.value, len(exam.boxes)) == ("fide", 5)
    assert "only the short paper" in exam.status.value


def test_only_the_answers_are_asked_for_until_the_steps_are_chosen(record):
    exam = MockExam()
    assert exam.steps.value
    exam.steps.value = False
    exam.again.click()
    exam = MockExam()
    assert [*exam.boxes[3].boxes] == ["rating"]
    exam.boxes[3].boxes["rating"].value = "1777"
    exam.steps.value = True
    exam = MockExam()
    assert exam.boxes[3].answers == {"rating": "1777"}
    exam.boxes[3].boxes["dp"].value = "43"
    exam.steps.value = False
    assert exam.boxes[3].answers == {"dp": "43", "rating": "1777"}


def test_right_answers_alone_earn_every_mark(monkeypatch):
    monkeypatch.setattr(mock_exam, "learners_record", lambda: Record(None))
    exam = MockExam()
    assert "lowest" not in exam.boxes[0].boxes
    fill(exam)
    exam.hand_in.click()
    assert "Passed: 39 of 39" in exam.verdict.value
    assert exam.steps.disabled


def test_a_wrong_answer_can_be_worked_in_steps_afterwards_for_no_marks(record):
    exam = MockExam()
    exam.steps.value = False
    fill(exam)
    exam.boxes[3].boxes["rating"].value = "1003"
    exam.hand_in.click()
    second_try = exam.place.children[4]
    second_try.start.click()
    for name, field in second_try.box.boxes.items():
        field.value = second_try.box.sheet.key[name]
    second_try.box.check()
    again = MockExam()
    assert "17 of 20" in again.verdict.value
    assert len(again.place.children) == 6
    assert again.place.children[4].box.answers == second_try.box.sheet.key


def test_the_pairing_questions_follow_a_change_of_language(record):
    exam = MockExam()
    exam.recipe.value = "fide-full"
    fill(exam)
    with speaking("es"):
        again = MockExam()
        assert "suizo" in again.boxes[5].sheet.text
        again.hand_in.click()
    assert "Passed: 39 of 39" in MockExam().verdict.value
    assert all_standings(record.entries)["23/small-group"].days_right == 1


def test_the_first_paper_is_new_but_the_saved_one_is_fixed(monkeypatch):
    monkeypatch.setattr(mock_exam, "learners_record", lambda: Record(None))
    one, other = MockExam(), MockExam()
    assert texts(one) != texts(other)
    assert one.saved_html() == other.saved_html()


@pytest.mark.parametrize(
    ("more_blanks", "verdict"),
    [(["lowest"], "✓ Passed: 16 of 20"), (["lowest", "p"], "✗ Not yet: 15½ of 20")],
)
def test_nothing_shows_until_blanks_are_knowingly_handed_in(record, more_blanks, verdict):
    exam = MockExam()
    fill(exam)
    for box in [*exam.boxes[4].boxes.values(), *map(exam.boxes[0].boxes.get, more_blanks)]:
        box.value = ""
    exam.hand_in.click()
    exam.hand_in.click()
    assert "5." in text_of(exam.leaving_gaps.question.value)
    assert not any(map(marks_shown, exam.boxes))
    assert not any(entry.evidence for entry in record.entries)
    exam.leaving_gaps.yes.click()
    assert verdict in exam.verdict.value
    assert marks_shown(exam.boxes[4]).count("✗ left blank") == 9


def test_a_lost_mark_has_its_reason_at_its_cell(record):
    exam = MockExam()
    fill(exam)
    first_rating = exam.boxes[3]
    first_rating.boxes["rating"].value, first_rating.boxes["dp"].value = "1234", "lots"
    exam.hand_in.click()
    exam.leaving_gaps.yes.click()
    shown = marks_shown(first_rating)
    for part in ("✗ wrong (−1)", "? unread (−½)", "“lots”", "The key has", "Marks: 2 of 3."):
        assert part in shown
    assert first_rating.marked["rating"].message in shown


def test_an_interrupted_paper_comes_back_and_counts_once(record):
    before = MockExam()
    fill(before)
    exam = MockExam()
    assert [box.answers for box in exam.boxes] == [box.sheet.key for box in before.boxes]
    assert not any(map(marks_shown, exam.boxes))
    exam.hand_in.click()
    assert {shown for entry in record.entries for shown in entry.evidence.values()} == {True}
    entries = len(record.entries)
    exam.hand_in.click()
    after = MockExam()
    assert "✓ Passed: 20 of 20" in after.verdict.value
    assert all(box.disabled for box in after.boxes[0].boxes.values())
    assert len(record.entries) == entries


def test_it_asks_before_answers_are_thrown_away(record):
    exam = MockExam()
    paper, rules, other_rules = texts(exam), exam.rules.value, exam.rules.options[-1][1]
    exam.boxes[0].boxes["games"].value = "9"
    exam.again.click()
    exam.again.click()
    exam.discarding.no.click()
    exam.discarding.yes.click()
    exam.rules.value = other_rules
    assert "Other rules" in exam.discarding.question.value
    assert (texts(exam), exam.rules.value, exam.boxes[0].answers) == (paper, rules, {"games": "9"})
    exam.discarding.yes.click()
    for shown in (exam, MockExam()):
        assert texts(shown) == texts(exam) != paper
        assert (shown.rules.value, shown.boxes[0].answers) == (other_rules, {})


def test_an_older_paper_in_another_window_does_not_replace_the_answers(record):
    older, newer = MockExam(), MockExam()
    newer.again.click()
    newer.boxes[0].boxes["games"].value = "9"
    older.boxes[0].boxes["games"].value = "11"
    assert MockExam().boxes[0].answers == {"games": "9"}


@pytest.mark.browser
@needs_chromium
def test_a_double_click_answers_nothing_and_a_reload_loses_nothing(lab, page):
    def opened():
        lab.show(page, f"en/{notebook_name('16')}")
        start_lesson(page)
        return cell(page, "lesson.mock_exam()")

    exam = opened()
    first = exam.locator(".elo-cells input").first
    first.fill("77")
    exam.get_by_role("button", name="New paper").dblclick(delay=150)
    exam.get_by_role("button", name="Go back").click()
    exam.get_by_role("button", name="Hand in", exact=True).dblclick(delay=150)
    expect(exam).to_contain_text("Questions that have some")
    lab.stop_kernels(page)

    opened()
    expect(first).to_have_value("77")
    expect(exam.locator(".elo-sign")).to_have_count(0)
    exam.get_by_role("button", name="Hand in", exact=True).click()
    exam.get_by_role("button", name="Hand in all the same").dblclick()
    expect(exam).to_contain_text("✗ Not yet: 0 of")
    expect(exam.locator(".elo-sign").first).to_contain_text("✗ wrong")
    lab.stop_kernels(page)


@pytest.mark.usefixtures("record")
@pytest.mark.parametrize("steps", [False, True])
def test_the_paper_prints_alone_with_fides_tables(steps):
    exam = MockExam()
    exam.steps.value = steps
    exam.print.click()
    page = text_of(b64decode(exam.link.value.split("base64,")[1].split('"')[0]).decode())
    assert "There are 20 marks, and 16 are a pass." in page
    assert all(part in page for part in ("Question 5", "8.1.1", "8.1.2"))
    assert ("Show your working" in page) != steps
    exam.again.click()
    assert not exam.link.value
