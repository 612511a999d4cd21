"""Two desks, or a desk and a spreadsheet, on one folder."""

import subprocess
import sys

import pytest

from elotutor.course import Lesson
from elotutor.course.report.desk import Desk
from elotutor.course.report.shelf import EventShelf
from tests.course.test_desk import AT_HOME, paste, row_of, sample, settle, shelved
from tests.course.test_teaching import figures, folder, set_exam  # noqa: F401
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")

WORKER = """
import os, sys
from elotutor.course import Lesson
os.chdir(sys.argv[1])
desk = Lesson(sys.argv[2]).panel()
print("ready", flush=True)
for name in input().split():
    {step}
"""
MARK = "d = desk.opened.desk; d.name.value = name; d.done.click()"
LOAD = "desk.intake.text.value = f'{name} 1\\n1900 0\\n'"


def at_once(home, lesson, step, *lists):
    command = [sys.executable, "-c", WORKER.format(step=step), home, lesson]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    workers = [subprocess.Popen(command, **pipes) for _names in lists]
    for worker in workers:
        assert worker.stdout.readline() == "ready\n"
    for worker, names in zip(workers, lists, strict=True):
        print(*names, file=worker.stdin, flush=True)
    for worker in workers:
        worker.communicate(timeout=120)
        assert worker.returncode == 0


def desk_at(candidate):
    desk = Lesson("17").panel().opened.desk
    desk.entered.label = next(label for label, _key in desk.entered.options if candidate in label)
    return desk


@pytest.fixture
def table(folder):  # noqa: F811
    set_exam()
    (path,) = folder.glob("*/answers.csv")
    path.write_text("candidate,paper,1.average,1.p,1.dp,1.rating\nAna,1,2000,0.75,193,2193\n")
    return path


def test_31_papers_marked_at_once_are_all_kept(table, tmp_path):
    names = [f"Name{number}" for number in range(31)]
    at_once(tmp_path, "17", MARK, names[:16], names[16:])
    kept = [line.split(",")[0] for line in table.read_text().splitlines()[2:]]
    assert sorted(kept) == sorted(names)


def test_two_desks_keep_each_others_corrections(table):
    one, other = desk_at("Ana"), desk_at("Ana")
    one.question.boxes["average"].value = "2010"
    other.question.boxes["dp"].value = "184"
    one.question.own.marks.value = "1"
    last = desk_at("Ana")
    assert figures(last) == {"average": "2010", "p": "0.75", "dp": "184", "rating": "2194"}
    assert last.question.own.marks.value == "1"
    assert figures(one) == figures(last)


def test_a_row_saved_from_a_spreadsheet_meanwhile_is_kept(table):
    desk = desk_at("Ana")
    table.write_text("Candidate;Paper;1.average;1.p;1.dp;1.rating\nAna;1;2010;0,75;193;2203\n")
    desk.question.boxes["rating"].value = "2200"
    assert "Ana,1,2010,0.75,'+193,2200" in table.read_text()


def test_a_row_removed_meanwhile_counts_no_more_but_is_not_lost(table):
    desk = desk_at("Ana")
    table.write_text("candidate,paper\n")
    desk.question.boxes["rating"].value = "2200"
    assert "Ana" not in table.read_text()
    assert figures(desk_at("Ana"))["rating"] == "2200"


def test_a_table_that_a_spreadsheet_holds_is_not_overwritten_later(table, monkeypatch):
    def refuse(_path, _content):
        raise PermissionError(13, "Permission denied")

    desk = desk_at("Ana")
    with monkeypatch.context() as windows:
        windows.setattr("elotutor.course.folders.write_whole", refuse)
        desk.question.boxes["average"].value = "2010"
    refusal = desk.reply.value
    table.write_text(table.read_text() + "Bea,2,2000\n")
    desk.question.boxes["dp"].value = "184"
    assert "Bea" in table.read_text()
    assert "close it" in refusal


def test_the_lock_of_a_desk_that_was_killed_is_taken_over(table, monkeypatch):
    monkeypatch.setattr("elotutor.course.turns.PATIENCE", 0.05)
    lock = table.parent.parent / ".turn"
    lock.mkdir()
    desk_at("Ana").question.boxes["average"].value = "2010"
    assert ("2010" in table.read_text(), lock.exists()) == (True, False)


@pytest.fixture
def arbiter(tmp_path):
    return lambda: Desk(EventShelf(tmp_path / "events"))


def test_31_events_loaded_at_once_are_all_kept(folder, tmp_path):  # noqa: F811
    at_once(tmp_path, "15", LOAD, range(2000, 2016), range(2016, 2031))
    shelf = EventShelf(tmp_path / "events")
    ratings = [int(shelf.open(key).files[0].content[:4]) for key in shelf.names()]
    assert sorted(ratings) == [*range(2000, 2031)]


def test_two_arbiters_keep_each_others_settings_and_ks(arbiter):
    one = arbiter()
    sample(one)
    other = arbiter()
    row_of(one, "16").k.value = "10"
    settle(one, host="ITA")
    row_of(other, "2").k.value = "40"
    assert row_of(other, "16").k.value.startswith("10")
    settle(one, prizes="500 300")
    settle(one, host="")
    settle(other, rounds="9")
    kept = arbiter().event.kept
    assert (kept.k, kept.settings) == (
        {"16": "10", "2": "40"},
        {"prizes": "500 300", "rounds": "9"},
    )


def test_settings_never_land_on_the_event_that_took_a_removed_ones_number(arbiter):
    one = arbiter()
    sample(one)
    other = arbiter()
    other.remove.click()
    other.confirmation.yes.click()
    paste(other, AT_HOME)
    settle(one, host="ITA")
    assert shelved(arbiter()) == ["2. Open Caissa 2026 (open.trf)", "1. One player's card"]
    assert [one.shelf.open(key).settings for key in "12"] == [{}, {"host": "ITA"}]
