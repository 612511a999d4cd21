"""Lesson 17's kept exams: opened from their files, listed, added to and removed."""

import os
from datetime import UTC, datetime

import pytest
from traitlets import Bunch

from elotutor.app.cli import main
from elotutor.course import Lesson
from elotutor.exams.results import mark_script
from elotutor.migrations import load_exam
from tests.course.test_teaching import (
    CARD,
    counted,
    folder,  # noqa: F401
    handed_in,
    linked,
    mark,
    set_exam,
    upload,
)
from tests.migrations.recorded import unpack
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised", "folder")

DRAWN = '\n[[question]]\nkind = "performance"\n'
# Ana has the card's four figures, and Bea a wrong last one.
TYPED = """candidate;paper;1.average;1.p;1.dp;1.rating;Remarks
Ana;1;2000;0,75;193;2193;Came late
Bea;2;2000;0,75;193;2500;
"""


@pytest.fixture
def saturday(tmp_path):
    """An exam from the terminal, with answers typed into its table."""
    (tmp_path / "club.toml").write_text(CARD + DRAWN, "utf-8")
    options = ["--recipe", "club.toml", "--variants", "2", "--date", "2026-03-07", "--title", "Sat"]
    assert main(["exam", "--out", "saturday", *options]) == 0
    (tmp_path / "saturday" / "answers.csv").write_text(TYPED)
    return tmp_path / "saturday"


def files_in(path):
    return {file.name: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def open_files(files):
    office = Lesson("17").panel()
    facts = {"type": "", "size": 1, "last_modified": datetime.now(UTC)}
    office.upload.value = [
        Bunch(facts, name=name, content=memoryview(content)) for name, content in files.items()
    ]
    return office


def listed(office):
    return [label for label, name in office.exams.options if name]


def test_all_of_a_terminals_folder_opens_with_its_answers(saturday):
    assert main(["mark", "saturday", "--out", "saturday", "--force"]) == 0
    office = open_files(files_in(saturday))
    assert "2 candidates were added" in office.reply.value
    kept = Lesson("17").panel().opened.kept
    assert [mark_script(kept.exam, one).earned for one in kept.scripts] == [4, 3]
    assert kept.scripts[0].remarks == "Came late"
    assert kept.shelf.read(kept.name, "exam.json") == (saturday / "exam.json").read_bytes()
    assert listed(office) == [f"7 March 2026 · Sat · {kept.exam.code}"]


def test_opening_it_again_adds_what_is_new_and_keeps_what_was_marked(saturday):
    mark(open_files(files_in(saturday)).opened.desk, "Cora")
    assert main(["exam", "--out", "saturday", "--latecomer"]) == 0
    with (saturday / "answers.csv").open("a") as table:
        table.write("Dora;3;2000\n")
    office = open_files(files_in(saturday))
    assert len(listed(office)) == 1
    assert counted(office.opened) == [("Ana", 1), ("Bea", 2), ("Cora", 1), ("Dora", 3)]

    other = files_in(saturday) | {"answers.csv": TYPED.replace("2500", "2600").encode()}
    office = open_files(other)
    assert "“Bea” is already entered with other answers" in office.reply.value
    assert office.opened.kept.scripts[1].answers["1.rating"] == "2500"


def test_another_computers_folder_brings_its_homework_and_unfinished_papers(folder):  # noqa: F811
    office = set_exam(DRAWN)
    office.opened.desk.name.value = "Ana"
    upload(office.opened.upload, handed_in(office.opened, "Eva Ruiz"), name="eva.json")
    files = files_in(folder / office.opened.kept.name)
    office.remove.click()
    office.removal.yes.click()

    opened = open_files(files).opened
    opened.selected_index = 2
    assert "Ana (1)" in opened.results.value
    assert "Eva Ruiz" in opened.results.value
    opened.desk.name.value = "Bea"
    assert "has its own here: unfinished.json" in open_files(files).reply.value


def test_files_as_a_browser_names_them(saturday):
    files = files_in(saturday)
    names = {"7F3A-exam (1).json": "exam.json", "7F3A-key.csv": "key.csv", "my.CSV": "answers.csv"}
    office = open_files({new: files[old] for new, old in names.items()})
    assert counted(office.opened) == [("Ana", 1), ("Bea", 2)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"answers.csv": TYPED.encode()}, "Choose one exam.json"),
        ({"exam.json": b"{"}, "is damaged"),
        ({"exam.json": b'{"format": 2, "key": 3}'}, "is damaged"),
        ({"exam.json": b'{"format": 99}'}, "newer elotutor"),
        ({"exam.json": b'{"format": 2, "key": [0%s]}' % (b",0" * 200)}, "more than 200 papers"),
    ],
)
def test_what_is_no_exam_is_refused(files, cause):
    office = open_files(files)
    assert cause in office.reply.value
    assert listed(office) == []


def test_an_exams_code_names_no_other_folder(saturday):
    stored = (saturday / "exam.json").read_bytes().replace(b'"code": "', b'"code": "../')
    assert "is damaged" in open_files({"exam.json": stored}).reply.value


def test_a_latecomers_paper_comes_alone_and_nothing_else_changes():
    opened = set_exam(DRAWN).opened
    mark(opened.desk, "Ana")
    before = [*opened.kept.exam.papers]
    Lesson("17").panel().opened.papers.latecomer.click()  # In another window.
    opened.papers.latecomer.click()
    code = opened.kept.exam.code
    paper = text_of(linked(opened.papers.reply.value, f"paper-{code}-6.html"))
    assert paper.count("Candidate") == 1
    assert f"Paper {code}-6" in paper
    assert opened.kept.exam.papers[:4] == before
    assert counted(opened) == [("Ana", 1)]
    assert len(opened.desk.paper.options) == 6


def test_the_heading_of_a_kept_exam_is_changed_and_the_list_shows_its_date(folder):  # noqa: F811
    office = set_exam()
    name, papers = office.opened.kept.name, office.opened.papers
    mark(office.opened.desk, "Ana")
    noon = datetime(2026, 2, 3, 12).timestamp()
    os.utime(folder / name / "exam.json", (noon, noon))
    assert listed(Lesson("17").panel()) == [f"Saved on 3 February 2026 · {name}"]
    papers.head.title.value, papers.head.day.value = "Resit", "31/3/2026"
    papers.rehead.click()
    assert listed(office) == [f"31 March 2026 · Resit · {name}"]
    assert "31 March 2026" in (folder / name / "papers.html").read_text("utf-8")
    assert counted(Lesson("17").panel().opened) == [("Ana", 1)]


def test_a_reload_comes_back_to_the_same_exam_and_tab():
    first = set_exam(seed="1").opened.kept.name
    office = set_exam(seed="2")
    office.exams.value = first
    office.opened.selected_index = 2
    opened = Lesson("17").panel().opened
    assert (opened.kept.name, opened.selected_index) == (first, 2)
    assert "No paper is marked yet" in opened.results.value


def test_removing_asks_first_and_again_if_more_was_marked_meanwhile(folder):  # noqa: F811
    other = set_exam(seed="1").opened.kept.name
    office = set_exam(seed="2")
    mark(office.opened.desk, "Ana")
    office.remove.click()
    office.removal.no.click()
    office.removal.yes.click()
    office.remove.click()
    assert "Marked papers lost: 1." in office.removal.question.value
    mark(Lesson("17").panel().opened.desk, "Bea")
    office.removal.yes.click()
    assert "Marked papers lost: 2." in office.removal.question.value
    office.removal.yes.click()
    assert "is removed" in office.reply.value
    assert [path.name for path in folder.glob("*/")] == [other]


@pytest.mark.parametrize(
    "act",
    [
        lambda office: mark(office.opened.desk, "Ana"),
        lambda office: office.opened.papers.latecomer.click(),
        lambda office: office.opened.papers.rehead.click(),
        lambda office: upload(office.opened.upload, handed_in(office.opened, "E"), name="e.json"),
        lambda office: office.remove.click(),
    ],
)
def test_a_second_tab_is_told_that_its_exam_is_gone(folder, act):  # noqa: F811
    first, second = set_exam(DRAWN), Lesson("17").panel()
    first.remove.click()
    first.removal.yes.click()
    act(second)
    assert "was removed, perhaps in another window" in second.reply.value
    assert (listed(second), [*folder.glob("*/")]) == ([], [])


def test_an_exam_of_the_last_release_opens_from_its_files(tmp_path):
    path = unpack(tmp_path / "old", "exams/default/")
    opened = open_files({"exam.json": (path / "exam.json").read_bytes()}).opened
    assert opened.kept.exam.papers == load_exam(path)[0].papers
    opened.papers.latecomer.click()
    assert len(Lesson("17").panel().opened.kept.exam.papers) == 7
