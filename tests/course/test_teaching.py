"""Lesson 17's panel: setting, marking and handing back."""

import csv
import re
from base64 import b64decode
from datetime import UTC, datetime

import pytest
from traitlets import Bunch

from elotutor import Game, exercise, first_rating, performance
from elotutor.course import Lesson
from elotutor.course.teaching.carrying import carried_through, typed_over
from elotutor.exams.exam import make_exam
from elotutor.exams.hand_ins import HandIn
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.papers import FILES
from elotutor.exams.recipe import recipe_from, recipe_text
from elotutor.subjects.kinds import RECIPE_KINDS
from elotutor.tutor.contents import COURSE_MARK
from tests.migrations.recorded import unpack
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")

# The average is 2000. 1½ of 2 is .75, for which table 8.1.1 has 193: a performance of 2193.
CARD = '[[question]]\nkind = "performance"\nmarks = 4\ncard = """\n1900 1\n2100 ½\n"""'


@pytest.fixture
def folder(saving, tmp_path, monkeypatch):
    (tmp_path / COURSE_MARK).write_text("{}")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "exams"


def set_exam(recipe=CARD, seed=""):
    office = Lesson("17").panel()
    office.exams.value = ""
    office.new.form.source.value, office.new.form.text.value, office.new.seed.value = (
        "file",
        recipe,
        seed,
    )
    office.make.click()
    return office


def upload(control, *contents, name="answers.csv"):
    facts = {"name": name, "type": "", "size": 1, "last_modified": datetime.now(UTC)}
    control.value = [Bunch(facts, content=memoryview(content)) for content in contents]


def linked(html, name):
    link = next(tag for tag in re.findall("<a [^>]*>", html) if name in tag[:200] + tag[-200:])
    return b64decode(re.search(r'base64,([^"]+)', link)[1]).decode()


def figures(desk):
    return {name: box.value for name, box in desk.question.boxes.items()}


def entered(desk):
    return [label for label, key in desk.entered.options if key]


def mark(desk, name):
    desk.name.value = name
    desk.done.click()


def counted(opened):
    return [(one.candidate, one.paper) for one in opened.kept.scripts]


def handed_in(opened, learner, answers=None):
    code = homework_code(opened.kept.exam)
    paper = read_code(code).paper_for(learner)
    answers = paper.key(1) if answers is None else answers
    return HandIn(code, learner, answers, paper.papers[0]).json().encode()


def test_fides_recipe_is_the_default_and_bad_input_is_named():
    office = Lesson("17").panel()
    office.new.variants.value = "many"
    office.make.click()
    assert "Variants: “many”" in office.output.value
    office.new.variants.value, office.new.seed.value = "3", "<i>"
    office.make.click()
    assert "pass mark 16 of 20" in office.opened.papers.overview.value  # 5 + 5 + 4 + 3 + 3, and 80%
    assert "The seed is &lt;i&gt;" in office.opened.papers.files.value
    assert "cannot be saved" in office.notice.value


def test_a_double_click_makes_one_exam(folder):
    set_exam().make.click()
    (exam,) = folder.glob("*/")
    assert {path.name for path in exam.iterdir()} == {*FILES}


def test_an_error_is_carried_through_saved_and_there_after_a_restart(folder):
    desk = set_exam().opened.desk
    desk.question.boxes["average"].value = "2010"  # Before the name.
    desk.name.value = "=<b>Ana"
    assert figures(desk)["rating"] == "2203"
    assert "=&lt;b&gt;Ana: 3 of 4" in desk.total.value
    desk = Lesson("17").panel().opened.desk
    assert entered(desk) == ["=<b>Ana (1), unfinished"]
    desk.entered.index = 1
    desk.question.boxes["dp"].value = "184"
    assert figures(desk)["rating"] == "2194"  # 2010 + 184


def test_blanks_and_the_lecturers_own_mark():
    desk = set_exam().opened.desk
    desk.name.value = "Ana"
    desk.question.boxes["p"].value = ""
    assert "3 of 4" in desk.total.value
    desk.question.blank.click()
    assert "0 of 4 so far" in desk.total.value
    desk.question.own.marks.value = "5"
    assert "from 0 to 4" in desk.question.own.reply.value
    desk.question.own.marks.value = "3,5"
    desk.done.click()
    assert "3½ of 4, passed" in desk.reply.value


def test_a_paper_counts_only_once_it_is_called_marked(folder):
    opened = set_exam().opened
    desk = opened.desk
    (table,) = folder.glob("*/answers.csv")
    desk.question.boxes["average"].value = "2010"
    desk.done.click()
    assert "name first" in desk.reply.value
    desk.name.value = "Ana"
    assert "2010" not in table.read_text()
    opened.selected_index = 2
    assert "they are marked: Ana (1)." in opened.results.value
    desk.done.click()
    desk.done.click()
    assert (counted(opened), entered(desk)) == ([("Ana", 1)], ["✓ Ana (1)"])
    desk.entered.value = "Ana"
    desk.later.click()
    assert (counted(opened), entered(desk)) == ([], ["Ana (1), unfinished"])


def test_the_name_may_come_before_the_paper():
    opened = set_exam().opened
    opened.desk.name.value = "Ana"
    opened.desk.paper.value = 3
    opened.desk.done.click()
    assert (counted(opened), entered(opened.desk)) == ([("Ana", 3)], ["✓ Ana (3)"])


@pytest.mark.parametrize("paper_first", [True, False])
@pytest.mark.parametrize("marked", [True, False])
def test_the_next_name_typed_over_the_last_starts_another_paper(marked, paper_first):
    desk = set_exam().opened.desk
    desk.name.value = "Ana"
    desk.question.boxes["average"].value = "2010"
    if marked:
        desk.done.click()
        desk.entered.value = "Ana"
    steps = [(desk.paper, 2), (desk.name, "Bea")]
    for control, value in steps if paper_first else reversed(steps):
        control.value = value
    assert figures(desk)["average"] == "2000"
    assert entered(desk) == [
        "✓ Ana (1)" if marked else "Ana (1), unfinished",
        "Bea (2), unfinished",
    ]
    desk.entered.index = 1
    assert figures(desk)["average"] == "2010"


def test_a_misspelt_name_can_be_corrected():
    desk = set_exam().opened.desk
    desk.question.boxes["average"].value = "2010"
    mark(desk, "Anna")
    desk.entered.value = "Anna"
    mark(desk, "Ana")
    assert "another candidate than Anna" in desk.confirmation.question.value
    desk.rename.click()
    assert (entered(desk), figures(desk)["average"]) == (["✓ Ana (1)"], "2010")


def test_a_perfect_paper_under_a_name_typed_over_counts_once_it_is_confirmed():
    opened = set_exam().opened
    opened.desk.name.value = "Ana"
    mark(opened.desk, "Bea")
    assert counted(opened) == []
    opened.desk.confirmation.yes.click()
    assert counted(opened) == [("Bea", 1)]


@pytest.mark.parametrize("sweep", ["blank", "reset"])
def test_a_button_that_changes_every_box_can_be_undone(sweep):
    desk = set_exam(f"{CARD}\n{CARD}").opened.desk
    desk.question.boxes["average"].value = "2010"
    getattr(desk.question, sweep).click()
    getattr(desk.question, sweep).click()
    desk.question.boxes["dp"].value = "184"
    desk.questions[1].click()
    desk.questions[0].click()
    desk.question.undo.click()
    assert figures(desk) == {"average": "2010", "p": "0.75", "dp": "184", "rating": "2194"}


def test_damaged_unfinished_papers_are_named_and_left_alone(folder):
    desk = set_exam().opened.desk
    path = next(folder.glob("*/")) / "unfinished.json"
    path.write_text("[")
    desk.name.value = "Ana"
    assert ("unfinished.json" in desk.reply.value, path.read_text()) == (True, "[")


def test_the_answers_that_e4aae98_stored_still_count(folder, tmp_path):
    unpack(tmp_path, "copy/exams").rename(folder)
    rows = [*csv.reader((folder / "D972" / "answers.csv").read_text("utf-8-sig").splitlines())]
    stored = [f"✓ {name} ({paper})" for name, paper, *_answers in rows[1:] if name]
    assert stored
    assert entered(Lesson("17").panel().opened.desk) == stored


def test_a_latecomer_and_the_same_seed_again_lose_nothing(folder):
    opened = set_exam(seed="s").opened
    mark(opened.desk, "Ana")
    opened.papers.variants.value = "5"
    opened.papers.add.click()
    opened.papers.add.click()
    kept = set_exam(seed="s").opened.kept
    assert len(kept.exam.papers) == 5
    assert [script.candidate for script in kept.scripts] == ["Ana"]
    assert len([*folder.glob("*/")]) == 1


def test_a_name_is_not_entered_twice_and_a_removal_can_be_undone():
    opened = set_exam().opened
    desk = opened.desk
    mark(desk, "Ana")
    desk.name.value = "ANA"
    assert "already entered" in desk.reply.value
    mark(desk, "Bea")
    desk.entered.value = "Bea"
    desk.remove.click()
    desk.remove.click()
    assert [script.candidate for script in opened.kept.scripts] == ["Ana"]
    desk.undo.click()
    assert [(one.candidate, one.paper) for one in opened.kept.scripts] == [("Ana", 1), ("Bea", 2)]


def test_a_name_is_known_again_however_its_accents_are_encoded():
    opened = set_exam().opened
    mark(opened.desk, "Jos\u00e9")
    opened.desk.name.value = "Jose\u0301"
    assert "already entered" in opened.desk.reply.value
    upload(opened.upload, "candidate;paper;1.average\nJose\u0301;3;2000\n".encode())
    assert "already entered with other answers" in opened.uploaded.value


def test_a_table_is_uploaded_and_results_are_handed_back():
    opened = set_exam().opened
    upload(opened.upload, b"candidate;paper;1.average;1.p\nAna;1;2000;0,75\n;2;1\n;3;2\n")
    assert "3 candidates were added" in opened.uploaded.value
    upload(opened.upload, b"candidate;paper;1.average\nAna;1;1999\n")
    assert "with other answers" in opened.uploaded.value
    opened.selected_index = 2
    assert "Ana 1 2 ✗" in text_of(opened.results.value)
    assert "Ana" in linked(opened.results.value, "slips.html")


def test_homework_is_given_out_and_marked():
    opened = set_exam('[[question]]\nkind = "performance"').opened
    code = homework_code(opened.kept.exam)
    assert code in opened.papers.files.value
    upload(opened.upload, handed_in(opened, "Ana"), name="ana.json")
    assert opened.homework.learner.options[1][0] == "Ana · 4/4 · Passed"
    upload(opened.upload, b"{", name="bea.json")
    assert "bea.json: This file is damaged" in opened.uploaded.value


def test_homework_adds_up_over_uploads_and_restarts(folder):
    opened = set_exam('[[question]]\nkind = "performance"').opened
    first = handed_in(opened, "Ana Rey")
    upload(opened.upload, first, name="homework.json")
    upload(opened.upload, handed_in(opened, "Bea"), name="homework.json")
    upload(opened.upload, handed_in(opened, "REY, Ana", {}), name="again.json")
    assert "had handed in before" in opened.uploaded.value
    assert [path.read_bytes() for path in folder.glob("*/homework-replaced/*")] == [first]
    opened = Lesson("17").panel().opened
    opened.selected_index = 2
    assert "REY, Ana Homework 0 ✗ Bea Homework 4 ✓" in text_of(opened.results.value)


def test_a_table_changed_outside_is_never_overwritten(folder):
    desk = set_exam().opened.desk
    (table,) = folder.glob("*/answers.csv")
    table.write_text("candidate,paper,1.average\nBea,2,2000\n")
    mark(desk, "Ana")
    assert "Bea" in table.read_text()
    table.write_text("candidate,paper\nBea,99\n")
    desk.question.boxes["average"].value = "2010"
    assert "99" in desk.reply.value
    assert table.read_text() == "candidate,paper\nBea,99\n"


def test_where_nothing_can_be_written_the_desk_works_and_says_so(folder):
    folder.write_text("A file stands in the folder's way.")
    office = set_exam()
    mark(office.opened.desk, "Ana")
    assert "4 of 4, passed" in office.opened.desk.reply.value
    assert "cannot be saved" in office.notice.value


def test_only_the_departures_are_typed_over():
    sheet = exercise(performance(1.5, 2, 2000))
    assert typed_over(sheet, carried_through(sheet, {"dp": "184"})) == {"dp": "184"}


@pytest.mark.parametrize("typed", ["75", "75.0", "75,00"])
def test_a_percentage_without_its_sign_is_not_called_wrong(typed):
    assert exercise(performance(1.5, 2, 2000)).mark({"p": typed})["p"].status == "unread"


def test_an_impossible_score_costs_its_own_cell_and_not_the_share():
    sheet = exercise(first_rating([Game(1700, 1)] * 3 + [Game(1700, 0)] * 2))
    marked = sheet.mark(carried_through(sheet, {"score": "14"}), exam=True)
    assert (marked["p"].typed, marked["p"].status) == ("2.00", "follows")  # 14 of 5 + 2 games.


@pytest.mark.parametrize("kind", RECIPE_KINDS)
def test_a_cell_that_was_not_touched_is_never_wrong(kind):
    sheet = make_exam(1, "desk", recipe=recipe_from(recipe_text({kind: (1, None)}))).sheets[0][0]
    for cell in sheet.cells:
        for text in cell.options or ["", "12", "2100"]:
            marked = sheet.mark(carried_through(sheet, {cell.name: text}), exam=True)
            lost = {name for name, one in marked.cells.items() if one.status in ("wrong", "unread")}
            assert lost <= {cell.name}, (cell.name, text)
