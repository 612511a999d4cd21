"""All that e4aae98 stored opens with the questions and answers that it showed."""

import json
import re

import pytest

from elotutor.app.cli import main
from elotutor.course import Lesson
from elotutor.course.teaching.shelf import Shelf
from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import more_papers, no_progress
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.mastery import standings
from elotutor.exams.stored import exam_json
from elotutor.language import InputError
from elotutor.migrations import homework_paper, load_exam, practice_facts
from elotutor.tutor.progress.record import Record
from tests.migrations.recorded import expected, unpack

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised", "saving")
THEN = expected()
each_exam = pytest.mark.parametrize("name", THEN["exams"])
REKEYED = "rule-questions-classic"  # It was keyed by today's rules, and is now by its own.
RANKING = " Give every player's Sonneborn-Berger, tied or not, and every player's place."
REWORDED = {  # The same facts and task, in plainer words.
    "norm: as few as will do, and then those that leave the best performance.": (
        "norm, and ignore as few as possible. If you have a choice, keep the best performance."
    ),
    r"Work out: (.+?)\. It is": r"Work out their \1 tie-break. It is",
    r"Tie-break: (.+)\. Rounds: (.+)\. Own score: (.+)\. Give its value\.": (
        r"The event's tie-break is \1. What is its value for this player, who made \3 in \2 rounds?"
    ),
    r"Points of each: (.+), if any": r"These players all end on \1, if there is one",
    "over. Give the final standings, with Sonneborn-Berger for ties.": (
        "over, and Sonneborn-Berger breaks the ties in the standings." + RANKING
    ),
    "(Who came where.”|and then by Sonneborn-Berger.)": r"\1" + RANKING,
}


def as_worded_now(text):
    for then, now in REWORDED.items():
        text = re.sub(then, now, text)
    return text


def assert_same(sheet, then, *, keyed_alike=True):
    """A rule question's words may be mended, as long as it has the same choices."""
    tables = [[one.caption, [*one.headings], [*map(list, one.rows)]] for one in sheet.tables]
    options = {cell.name: dict(cell.options) for cell in sheet.cells if cell.options}
    assert (tables, options) == (then["tables"], then["options"])
    assert [trap.name for trap in sheet.traps] == then["traps"]
    if any(trap.startswith("rule-") for trap in then["traps"]):
        assert re.findall("“.*?”", sheet.text) == re.findall("“.*?”", then["text"])
    else:
        assert sheet.text == as_worded_now(then["text"])
    assert sheet.key == then["key"] or not keyed_alike


def assert_same_paper(sheets, then, name=""):
    for sheet, shown in zip(sheets, then, strict=True):
        assert_same(sheet, shown, keyed_alike=name != REKEYED)
        assert sheet.out_of == float(shown["out_of"])


def marked(capsys, *paths):
    main(["mark", *map(str, paths), "--json", "--lang", "en"])
    return json.loads(capsys.readouterr().out)["candidates"]


def assert_same_marks(now, then):
    """The marks for a faulty script may be mended, but not which of its figures are right."""

    def right(candidate):
        return [name for name, cell in candidate["cells"].items() if cell["status"] == "right"]

    for one, before in zip(now, then, strict=True):
        assert (one["candidate"], one["out_of"]) == (before["candidate"], before["out_of"])
        assert {*right(before)} <= {*right(one)}
        assert (one["earned"] == one["out_of"]) == (before["earned"] == before["out_of"])


@each_exam
def test_an_exam_has_its_papers_also_once_it_is_stored_as_facts(name, tmp_path):
    then = THEN["exams"][name]
    exam, corrections = load_exam(unpack(tmp_path, f"exams/{name}/"))
    assert bool(corrections) == (name == REKEYED)
    for one in exam, load_exam(exam_json(exam).encode())[0]:
        assert (one.code, homework_code(one)) == (then["code"], then["homework"]["code"])
        for sheets, shown in zip(one.sheets, then["papers"], strict=True):
            assert_same_paper(sheets, shown, name)


@each_exam
def test_a_homework_code_gives_the_same_questions(name):
    then = THEN["exams"][name]["homework"]
    for learner, shown in then["papers"].items():
        assert_same_paper(homework_paper(read_code(then["code"]), learner).sheets[0], shown, name)


@pytest.mark.parametrize("name", sorted(THEN["exams"].keys() - {REKEYED}))
def test_answers_and_hand_ins_are_marked_alike(name, tmp_path, capsys):
    then = THEN["exams"][name]
    exam, homework = unpack(tmp_path, f"exams/{name}/"), unpack(tmp_path, f"homework/{name}/")
    assert_same_marks(marked(capsys, exam), then["marked"])
    assert_same_marks(marked(capsys, exam, homework), then["homework"]["marked"])


def test_a_seed_that_gives_other_questions_stops_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("elotutor.subjects.common.invent.LOWEST", 1700)
    with pytest.raises(InputError, match=r"other questions than were printed: paper \d+ had"):
        load_exam(unpack(tmp_path, "exams/fide/"))


def test_a_latecomer_changes_no_paper(tmp_path):
    exam = load_exam(unpack(tmp_path, "exams/default/"))[0]
    longer = more_papers(exam, 8)
    assert (longer.papers[:6], len(longer.papers), longer.code) == (exam.papers, 8, exam.code)


def test_the_command_of_an_exam_with_no_pairing_still_adds_a_latecomer(tmp_path):
    folder = unpack(tmp_path, "exams/fide-full/")
    before = load_exam(folder)[0]
    main(["exam", "--out", str(folder), "--recipe", "fide-full", "--variants", "7", "--force"])
    after = load_exam(folder)[0]
    assert (after.papers[:6], len(after.papers), after.marks) == (before.papers, 7, 29)


def test_every_practice_question_is_drawn_again():
    for stored, shown in THEN["draws"]:
        assert_same(worksheet_from(practice_facts(stored)), shown)


def assert_as_left(box, then):
    assert_same(box.sheet, then)
    assert box.answers == then["answers"]


def test_a_learner_goes_on_where_they_stopped(tmp_path, monkeypatch):
    monkeypatch.chdir(folder := unpack(tmp_path, "copy"))
    before, places = (folder / "progress.jsonl").read_bytes(), THEN["progress"]["places"]
    known = standings(Record(folder / "progress.jsonl").entries)
    assert THEN["progress"]["levels"].items() <= {n: one.level for n, one in known.items()}.items()
    room = Lesson("16").panel()
    room.review.place.restore()
    assert_as_left(Lesson("02").question(2), places["lesson/02/2"])
    assert_as_left(Lesson("06").question(2), places["lesson/06/2"])
    assert_as_left(Lesson("06").quiz().place.box, places["rules/06"])
    assert_as_left(room.by_topic.place.box, places["practice"])
    assert_as_left(room.review.place.box, places["review"])
    for boxes, place in (room.homework.boxes, "homework"), (Lesson("16").mock_exam().boxes, "mock"):
        for box, then in zip(boxes, places[place], strict=True):
            assert_as_left(box, then)
    assert (folder / "progress.jsonl").read_bytes().startswith(before)


@pytest.mark.parametrize("rules", THEN["mocks"])
def test_a_mock_exam_that_was_handed_in_shows_its_result(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(unpack(tmp_path, f"records/{rules}/"))
    mock = Lesson("16").mock_exam()
    assert mock.handed_in
    for box, then in zip(mock.boxes, THEN["mocks"][rules], strict=True):
        assert_as_left(box, then)


def test_both_shelves_open(tmp_path, monkeypatch):
    monkeypatch.chdir(folder := unpack(tmp_path, "copy"))
    ((name, candidates),) = THEN["shelves"]["exams"].items()
    kept = Shelf(folder / "exams").open(name, no_progress)
    assert [one.candidate for one in kept.scripts] == [one["candidate"] for one in candidates]
    desk = Lesson("15").panel()
    for key, (label, settings, k) in THEN["shelves"]["events"].items():
        desk.chosen.value = key
        event = desk.shelf.open(key)
        assert (event.label, event.settings, event.k) == (label, settings, k)
        assert desk.event.result.players
