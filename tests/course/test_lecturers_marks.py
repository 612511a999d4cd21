"""Open questions, overrides and remarks, on papers and homework. The candidates are invented."""

import csv
import json
from datetime import date
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from elotutor.app.cli import main
from elotutor.course import Lesson
from elotutor.exams.answer_table import read_scripts, scripts_csv
from elotutor.exams.hand_ins import HandIn
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.recipe import recipe_from
from elotutor.exams.results import Script
from elotutor.language import InputError
from tests.course.test_teaching import CARD, folder, linked, mark, set_exam, upload  # noqa: F401
from tests.exams.saturday import EXAM
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised", "folder")

OPEN = '[[question]]\ntext = "A <b>phone</b> rings."\nmodel = "A loss: <i>why</i>."\nmarks = 2\n'
DRAWN = '[[question]]\nkind = "performance"\nmarks = 4\n'


def reopened():
    return Lesson("17").panel().opened


def handed_back(opened):
    opened.selected_index = 0
    opened.selected_index = 2
    return opened.results.value


def spreadsheet(page):
    return [*csv.DictReader(linked(page, "results.csv").removeprefix("\ufeff").splitlines())]


def place(opened):
    return opened.kept.shelf.folder / opened.kept.name


def command(capsys, *arguments):
    assert main(["mark", *map(str, arguments), "--json", "--lang", "en"]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out)["candidates"], printed.err


def homework(opened, learner, **wrong):
    """The key's answers, with these cells of the first question left out or changed."""
    code = homework_code(opened.kept.exam)
    paper = read_code(code).paper_for(learner)
    answers = paper.key(1) | {f"1.{name}": text for name, text in wrong.items()}
    return HandIn(code, learner, answers, paper.papers[0]).json().encode()


def test_an_open_question_is_in_every_file_and_its_model_answer_on_no_paper():
    opened = set_exam(OPEN + DRAWN).opened
    files = opened.kept.files
    paper = BeautifulSoup(files["papers.html"], "html.parser").select_one(".question")
    assert "A <b>phone</b> rings." in paper.text
    assert len(paper.select(".line")) == 6
    assert "A loss" not in files["papers.html"]
    assert "A loss: &lt;i&gt;why" in files["key.html"]
    (essay,) = fromstring(files["bank.xml"]).findall("question[@type='essay']")
    assert "A loss" in essay.findtext("graderinfo/text")
    assert "rings.</p> {\n####" in files["bank.txt"]
    assert files["answers.csv"].startswith("candidate,paper,1.marks,2.")
    assert "open question is answered on paper" in opened.papers.files.value


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('text = "Why?"\nmodel = " "', "needs: model"),
        ('model = "So."', "needs: text"),
        ('text = "Why?"\nmodel = "So."\nanswer = 3', "answer"),
    ],
)
def test_a_faulty_open_question_is_named(keys, cause):
    with pytest.raises(InputError, match=f"Question 1.*{cause}"):
        recipe_from(f"[[question]]\n{keys}")


def test_nobody_passes_or_fails_until_the_open_question_has_marks(capsys):
    opened = set_exam(f"{CARD}\n{OPEN}").opened
    mark(opened.desk, "Ana")
    assert "Ana (1) has no result until" in opened.desk.reply.value
    page = handed_back(opened)
    assert "Ana 1 ? Not yet marked" in text_of(page)
    (row,) = spreadsheet(page)
    assert (row["earned"], row["passed"], row["2.marks"]) == ("", "not yet marked", "")
    assert "Not passed" not in linked(page, "slips.html") + linked(page, "results.html")
    (ana,), _notes = command(capsys, place(opened))
    assert (ana["earned"], ana["passed"], ana["questions"]) == (None, None, [4, None])

    opened = reopened()
    opened.desk.entered.value = "Ana"
    assert "Ana: not yet marked" in opened.desk.total.value
    assert opened.desk.questions[1].description == "2. An open question ?/2"
    opened.desk.questions[1].click()
    assert "A loss: &lt;i&gt;why" in opened.desk.question.model.value
    opened.desk.question.own.marks.value = "0"
    assert "4 of 6, not passed" in opened.desk.total.value  # 80% of 6 is 4.8, so 5 are a pass.
    opened.desk.question.own.marks.value = "1"
    assert "Ana 1 5 ✓" in text_of(handed_back(reopened()))


def test_an_open_questions_marks_and_a_remark_may_come_in_a_second_upload():
    opened = set_exam(f"{CARD}\n{OPEN}").opened
    upload(opened.upload, b"candidate,paper,1.average\nAna,1,2000\n")
    upload(opened.upload, b"candidate;paper;1.average;2.marks;Note\nANA;1;2000;1,5;Late\n")
    assert "Ana 1 2½ ✗ Late" in text_of(handed_back(opened))
    upload(opened.upload, b"candidate;paper;1.average;2.marks\nAna;1;2000;2\n")
    assert "other answers or marks" in opened.uploaded.value


def test_a_table_of_marks_alone_adds_to_the_papers_of_the_desk():
    opened = set_exam(f"{CARD}\n{OPEN}").opened
    mark(opened.desk, "Ana")
    upload(opened.upload, b"candidate,paper,2.marks\nAna,2,2\n")
    assert "other answers or marks" in opened.uploaded.value
    upload(opened.upload, b"candidate,paper,2.marks,Nota,Remarks\nAna,1,2,1,15 minutes late\n")
    assert "remarks were added to 1 paper." in opened.uploaded.value
    assert "Ana 1 6 ✓ 1 · 15 minutes late" in text_of(handed_back(opened))


def test_an_override_on_a_paper_is_shown_with_its_reason_and_the_marks_it_replaces():
    desk = set_exam().opened.desk
    desk.name.value = "Ana"
    desk.question.own.marks.value = "3"
    assert "Give your reason" in desk.question.own.reply.value
    desk.question.own.reason.value = "=No <b>working</b>"
    opened = reopened()
    opened.desk.entered.index = 1
    opened.desk.done.click()
    page = handed_back(reopened())
    for shown in page, linked(page, "results.html"), linked(page, "slips.html"):
        assert "gave 3 in place of 4. Reason: =No &lt;b&gt;working" in shown
    (row,) = spreadsheet(page)
    assert [*row.values()][5:] == ["3", "4", "'=No <b>working</b>"]


def test_papers_and_homework_share_the_results_under_the_exams_numbers(capsys):
    opened = set_exam(OPEN + DRAWN).opened
    upload(opened.upload, b"candidate,paper,1.marks\nAna,1,2\n")
    upload(opened.upload, b"{", homework(opened, "Bea", rating=""), name="some.json")
    assert "some.json: This file is damaged" in opened.uploaded.value
    page = handed_back(opened)
    assert "Ana 1 2 ✗ Bea Homework 3 / 4 ✗" in text_of(page)
    rows = [(row["1.marks"], row["2.marks"], row["homework"]) for row in spreadsheet(page)]
    assert rows == [("2", "0", "false"), ("", "3", "true")]
    both, _notes = command(capsys, place(opened))
    assert [(one["earned"], one["out_of"]) for one in both] == [(2, 6), (3, 4)]
    assert [one["numbers"] for one in both] == [[1, 2], [2]]


def test_an_override_of_homework_lasts_as_long_as_the_answers_it_was_given_for(capsys):
    opened = set_exam(OPEN + DRAWN + DRAWN).opened
    first = homework(opened, "Bea Rey", rating="")
    upload(opened.upload, first, name="bea.json")
    opened.homework.learner.index = 1
    opened.homework.own.reason.value = "Told me in class"
    opened.homework.own.marks.value = "3½"
    said = "Question 2: the lecturer gave 3½ in place of 3. Reason: Told me in class"
    assert said in handed_back(reopened())
    assert command(capsys, place(opened))[0][0]["earned"] == 7.5

    again = json.loads(first) | {"learner": "REY, Bea"}
    del again["answers"]["2.rating"]
    upload(opened.upload, json.dumps(again).encode(), name="bea.json")
    assert "Homework 6½ / 8" in text_of(handed_back(opened))

    upload(opened.upload, homework(opened, "Bea Rey"), name="bea.json")
    page = handed_back(opened)
    assert "Homework 8 / 8" in text_of(page)
    assert "other answers to question 2" in page
    assert "does not count. Reason: Told me in class" in page
    assert "Told me in class" in (place(opened) / "homework-marks.csv").read_text()


def test_an_override_that_was_typed_into_the_file_is_for_the_answers_of_that_time():
    opened = set_exam(DRAWN).opened
    upload(opened.upload, homework(opened, "Bea", rating=""), name="bea.json")
    (place(opened) / "homework-marks.csv").write_text("Candidate;Question;Marks\nbea;1;1,5\n")
    assert "Homework 1½" in text_of(handed_back(opened))
    upload(opened.upload, homework(opened, "Bea"), name="bea.json")
    assert "Homework 4" in text_of(handed_back(opened))


def test_the_command_takes_tables_and_homework_together_and_names_a_bad_file(tmp_path, capsys):
    opened = set_exam(DRAWN).opened
    files = {
        "bad.json": b"{",
        "bea.json": homework(opened, "Bea", rating=""),
        "table.csv": b"candidate,paper,1.marks,1.reason\nAna,1,2,Oral\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    own = place(opened) / "homework-marks.csv"
    own.write_text("candidate,question,marks,reason\nBea,1,4,Fine\nCy,1,1,\n")
    assert main(["mark", str(place(opened)), *files, "--lang", "en"]) == 1
    assert "bad.json: This file is damaged" in capsys.readouterr().err
    (ana, bea), notes = command(capsys, place(opened), "bea.json", "table.csv")
    assert ana["overrides"] == {"1": {"marks": 2, "in_place_of": 0, "reason": "Oral"}}
    assert bea["overrides"] == {"1": {"marks": 4, "in_place_of": 3, "reason": "Fine"}}
    assert "marks for Cy" in notes
    own.write_text("candidate,question,marks\nBea,1,5\n")
    assert main(["mark", str(place(opened)), "bea.json", "--lang", "en"]) == 1
    assert "homework-marks.csv:\nLine 2: Give from 0 to 4" in capsys.readouterr().err
    own.write_text("candidate,question,marks,format\nBea,1,4,2\n")
    assert main(["mark", str(place(opened)), "bea.json", "--lang", "en"]) == 1
    assert "newer elotutor" in capsys.readouterr().err


@pytest.mark.parametrize("heading", ["Remarks", "OBSERVACIONES", "osservazioni", "Note"])
def test_remarks_outlast_the_desk_and_a_latecomer_and_stay_off_the_slips(heading):
    opened = set_exam().opened
    table = place(opened) / "answers.csv"
    table.write_text(f"{heading},candidate,paper,1.p\n<b>12/03/2026,Ana,1,0.75\nSpoilt,,2,\n")
    opened = reopened()
    opened.desk.entered.value = "Ana"
    opened.desk.question.boxes["average"].value = "2000"
    opened.kept.extend(6, print)
    mark(reopened().desk, "Bea")
    rows = csv.DictReader(table.read_text().splitlines())
    kept = [(row["candidate"], row["paper"], row["remarks"]) for row in rows if row["remarks"]]
    assert kept == [("Ana", "1", "<b>12/03/2026"), ("", "2", "Spoilt")]
    page = handed_back(reopened())
    assert "&lt;b&gt;12/03/2026" in linked(page, "results.html")
    assert [row["remarks"] for row in spreadsheet(page)] == ["<b>12/03/2026", ""]
    assert "12/03" not in linked(page, "slips.html")


@pytest.mark.parametrize("heading", ["1.avrage", "Remakrs", "1.remarks", "9.marks"])
def test_a_mistyped_heading_is_named_beside_the_remarks(heading):
    with pytest.raises(InputError, match=f"no such heading: {heading}"):
        read_scripts(EXAM, f"candidate,paper,Remarks,{heading}\nAna,1,Late,2\n".encode())


def test_a_workbooks_date_is_a_remark_without_its_midnight(tmp_path):
    book = Workbook()
    book.active.append(["candidate", "paper", "Remarks"])
    book.active.append(["Ana", 1, date(2026, 3, 12)])
    book.save(tmp_path / "answers.xlsx")
    assert read_scripts(EXAM, tmp_path / "answers.xlsx")[0].remarks == "2026-03-12"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text('añ1 ,;|"=+-@<', min_size=1, max_size=12))
def test_a_reason_and_a_remark_come_back_as_they_were_typed(typed):
    words = " ".join(f"{typed}.".split())
    script = Script("Ana", 1, {}, {2: 1}, reasons={2: words}, remarks=words)
    assert read_scripts(EXAM, scripts_csv(EXAM, [script]).encode()) == [script]
