"""The class at a glance. All the learners are invented."""

import base64
import csv
import json
import re
import tarfile
from datetime import UTC, datetime
from io import StringIO
from itertools import permutations

import nbformat
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from traitlets import Bunch

from elotutor.app.cli import main
from elotutor.course import Lesson, questions
from elotutor.course.practice.record_file import RecordFile
from elotutor.exams import class_records
from elotutor.exams.class_records import HandedIn, gather
from elotutor.tutor.progress.record import Record
from tests.support import ROOT


def record_of(name="", **evidence):
    record = Record(None)
    if name:
        record.add("learner", question={"learner": name})
    skills = {skill.replace("_", "-"): right for skill, right in evidence.items()}
    record.add("practice", answers={"k": "20"}, checked=True, evidence=skills)
    return record


def hand_in(folder, name, record):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(record.export())


def handed(name, content):
    return HandedIn(name, len(content), lambda: content)


@pytest.fixture
def mark(capsys):
    def run(*arguments, status=0):
        assert main(["mark", "--lang", "en", *map(str, arguments)]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def folder(tmp_path):
    """Cap: three of four are weak. K: one is weak, and three untried. Change: three are right."""
    ana = record_of("Ana Ruiz", cap=False, which_k=False, change=True)
    for question in range(1, 5):
        ana.add(f"lesson/01/{question}", checked=True, solved=True)
    bruno = record_of(cap=False, change=True)
    bruno.add("lesson/01/2", checked=True, solved=True)
    hand_in(tmp_path / "class", "elotutor-record-ana-ruiz.jsonl", ana)
    hand_in(tmp_path / "class", "Bruno/progress.jsonl", bruno)
    hand_in(tmp_path / "class", "Carla/progress.jsonl", record_of(cap=False, change=False))
    hand_in(tmp_path / "class", "progress (1).jsonl", record_of(cap=True, change=True))
    return tmp_path / "class"


def test_weak_is_told_from_untried_and_the_lesson_is_named(folder, mark):
    found = json.loads(mark(folder, "--json").out)
    counts = {s["skill"]: (s["weak"], s["untried"], s["right"]) for s in found["skills"]}
    assert counts["cap"] == (3, 0, 1)
    assert counts["which-k"] == (1, 3, 0)
    assert counts["change"] == (1, 0, 3)
    assert counts["floor"] == (0, 4, 0)
    assert "coefficient" not in counts
    assert [skill["skill"] for skill in found["skills"] if skill["teach_again"]] == ["cap"]
    assert {one["learner"]: one["lessons"]["01"] for one in found["learners"]} == {
        "Ana Ruiz": {"state": "done", "right": 4},
        "Bruno": {"state": "begun", "right": 1},
        "Carla": {"state": "new", "right": 0},
        "progress (1).jsonl": {"state": "new", "right": 0},
    }
    text = mark(folder).out
    assert text.startswith("Teach again: 05 · Expected score\n")
    assert re.search(r"Bruno .* 1/4\n", text)


def test_a_mistake_that_was_made_good_is_no_weakness(tmp_path, mark):
    record = record_of(cap=False)
    record.add("review", evidence={"cap": True})
    hand_in(tmp_path, "one.jsonl", record)
    (learner,) = json.loads(mark(tmp_path / "one.jsonl", "--json").out)["learners"]
    assert learner["skills"]["cap"] == "right"


def test_bad_files_are_named_and_skipped(folder, mark, monkeypatch):
    monkeypatch.setattr(class_records, "MOST_MEGABYTES", 1)
    bad = {
        "empty.jsonl": (b"", "empty"),
        "photo.jsonl": (b"\xff\xd8\xff", "damaged"),
        "newer.jsonl": (b'{"format":99}', "newer"),
        "huge.jsonl": (b"\n" * 1_000_001, "at most 1 MB"),
        "late.jsonl": (re.sub(rb'"at":"\d+', b'"at":"9999', record_of().export()), "damaged"),
        "class.zip": (b"PK", "ends in .jsonl"),
    }
    for name, (content, _cause) in bad.items():
        (folder / name).write_bytes(content)
    text = mark(folder).out
    assert "Learners: 4. Files left out: 6." in text
    for name, (_content, cause) in bad.items():
        assert re.search(f"{name}: .*{cause}", text)
    assert "photo.jsonl" in mark(folder, "--csv").err


def test_a_folder_with_nothing_to_read_and_one_past_the_limit_are_refused(tmp_path, mark):
    assert "no learner's record" in mark(tmp_path, status=1).err
    (tmp_path / "0.jsonl").touch()
    assert "0.jsonl: This record is empty" in mark(tmp_path, status=1).err
    for number in range(501):
        (tmp_path / f"{number}.jsonl").touch()
    assert "at most 500 records" in mark(tmp_path, status=1).err


def test_records_may_follow_an_exam(folder, tmp_path, mark):
    (tmp_path / "exam.json").write_text("{}")
    assert mark(tmp_path, folder).out == mark(folder).out


def test_a_learner_who_hands_in_again_counts_once_in_any_order():
    laptop = record_of(cap=False)
    files = [handed("before her name.jsonl", laptop.export())]
    laptop.add("learner", question={"learner": "Ana"})
    files.append(handed("first name.jsonl", laptop.export()))
    laptop.add("learner", question={"learner": "Ana Núñez"})
    files.append(handed("laptop.jsonl", laptop.export()))
    files.append(handed("phone.jsonl", record_of("NUNEZ, ana", cap=True).export()))
    for order in permutations(files):
        (ana,), _left_out, (note,), _count = gather(order)
        assert (ana.name, len(ana.entries)) == ("Ana Núñez", 5)
        assert all(file.name in note for file in files)


def test_two_learners_at_one_computer_stay_two():
    shared = record_of("Ana Ruiz", cap=False)
    first = handed("a.jsonl", shared.export())
    shared.add("learner", question={"learner": "Ana Sosa"})
    records = gather([first, handed("b.jsonl", shared.export())])
    assert [one.name for one in records.learners] == ["Ana Ruiz", "Ana Sosa"]
    assert "share some answers" in records.notes[0]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 3)), min_size=1))
def test_copies_of_any_age_never_add_a_learner(copies):
    histories = [[record_of().export() for _step in range(3)] for _learner in range(4)]
    files = [
        handed(f"progress ({number}).jsonl", b"".join(histories[learner][:age]))
        for number, (learner, age) in enumerate(copies)
    ]
    assert len(gather(files).learners) == len({learner for learner, _age in copies})


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", "a;=1+1"])
def test_a_name_stays_text(name, tmp_path, mark):
    record = record_of(name)
    record.add(f"lesson/{name.replace('/', '')}/1", solved=True)
    hand_in(tmp_path / "class", "one.jsonl", record)
    mark(tmp_path / "class", "--out", tmp_path)
    page = BeautifulSoup((tmp_path / "class.html").read_bytes(), "html.parser")
    assert name in [cell.text for cell in page.select("td")]
    assert not page.select("script")
    table = (tmp_path / "class.csv").read_text(encoding="utf-8-sig")
    assert list(csv.reader(StringIO(table)))[1][0] == name.replace("=", "'=")


def test_a_courses_own_lesson_counts_with_its_questions(tmp_path, mark, monkeypatch):
    facts = {"text": "How many days?", "answer": "15"}
    code = 'from elotutor.course import Lesson\nlesson = Lesson("30-ours")\n'
    code += f'lesson.question("days", **{facts})'
    cells = [nbformat.v4.new_markdown_cell("# 30 · Ours"), nbformat.v4.new_code_cell(code)]
    (tmp_path / "course" / "en").mkdir(parents=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "course/en/30-ours.ipynb")
    for name, answers in {"Ana": ["15"], "Bruno": ["3", "15"], "Carla": ["3"]}.items():
        record = record_of(name)
        monkeypatch.setattr(questions, "learners_record", lambda record=record: record)
        box = Lesson("30-ours").question("days", **facts)
        for answer in answers:
            (cell,) = box.boxes.values()
            cell.value = answer
            box.check()
        hand_in(tmp_path / "class", f"{name}.jsonl", record)
    text = mark(tmp_path / "class", "--course", tmp_path / "course").out
    assert text.startswith("Teach again: 30 · Ours\n")
    assert re.search(r"Question 1 \(days\) +30 · Ours +2 +0 +1\n", text)
    assert re.search(r"Bruno .* ✓\nCarla .* 0/1\n", text)
    assert re.search(r"Bruno .* 1/\?\n", mark(tmp_path / "class").out)


def test_records_of_e4aae98_are_read(tmp_path, mark):
    with tarfile.open(ROOT / "tests/migrations/e4aae98/stored.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    found = json.loads(mark(tmp_path, "--json").out)["learners"]
    jose, *_others = found
    # The first has his name from his homework. He began two lessons, and solved nothing in them.
    names = ["Núñez, José", "records/classic", "records/fide-2025"]
    assert [one["learner"] for one in found] == names
    begun = [name for name, lesson in jose["lessons"].items() if lesson["state"] == "begun"]
    assert begun == ["02", "06"]


def test_a_learner_gives_a_name_when_saving():
    record = record_of()
    file = RecordFile(record, lambda: None)
    file.learner.value = " José  Núñez "
    file.save.click()
    link = BeautifulSoup(file.link.value, "html.parser").a
    assert link["download"] == "elotutor-record-josé-núñez.jsonl"
    content = base64.b64decode(link["href"].partition(",")[2])
    assert [one.name for one in gather([handed("x.jsonl", content)]).learners] == ["José Núñez"]
    assert RecordFile(record, lambda: None).learner.value == "José Núñez"


def test_uploads_add_up_in_lesson_17():
    panel = Lesson("17").class_records()

    def upload(*contents):
        facts = {"name": "progress.jsonl", "type": "", "last_modified": datetime.now(UTC)}
        panel.upload.value = [
            Bunch(facts, size=len(content), content=memoryview(content)) for content in contents
        ]

    upload(record_of(cap=False).export(), b"hello")
    upload(record_of(cap=False).export())
    assert "progress.jsonl (2): This record of progress is damaged" in panel.reply.value
    assert "Learners: 2. Files left out: 1." in panel.output.value
    assert "Teach again: 05 · Expected score" in panel.output.value
    links = BeautifulSoup(panel.output.value, "html.parser").select("a")
    assert [link["download"] for link in links] == ["class.html", "class.csv"]
    panel.clear.click()
    upload(record_of(cap=True).export())
    assert "Learners: 1. Files left out: 0." in panel.output.value
