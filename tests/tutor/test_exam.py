import re
from dataclasses import replace

import pytest

from elotutor.app.cli import main
from elotutor.sheet.html import render
from elotutor.tutor.exams.exam import make_exam
from elotutor.tutor.exams.papers import exam_files
from elotutor.tutor.kinds import topics
from tests.support import text_of


def exam_command(folder, *options):
    return main(["exam", "--lang", "en", "--out", str(folder), *options])


def test_a_class_of_100_gets_100_papers_alike_in_marks_and_traps(tmp_path, capsys):
    assert exam_command(tmp_path, "--variants", "100", "--seed", "caissa") == 0
    assert "Paper 50 of 100" in capsys.readouterr().err
    papers = (tmp_path / "papers.html").read_text("utf-8").split("<section")[1:]
    assert len({re.sub(r"Paper \w+-\d+", "", text_of(paper)) for paper in papers}) == 100
    assert all("Table 8.1.1" in paper and "Table 8.1.2" in paper for paper in papers)
    assert "caissa" not in "".join(papers)
    few = make_exam(5, "caissa").papers
    assert len({repr([(q.marks, [t.name for t in q.traps]) for q in paper]) for paper in few}) == 1
    assert [q.marks for q in few[0]] == [5, 5, 4, 3, 3]
    assert all(question.text in text_of(papers[4]) for question in few[4])


def test_a_candidates_file_is_made_without_any_answer():
    exam = make_exam(2, "1", lessons=topics())
    blind = [[replace(q, sum=None, hint=None) for q in p] for p in exam.papers]
    tables = {"title": "Exam", "tables": []}
    assert render(
        "tutor/templates/papers.html", exam=replace(exam, papers=blind), **tables
    ) == render("tutor/templates/papers.html", exam=exam, **tables)


def test_the_key_has_marks_working_and_wrong_answers():
    key = text_of(exam_files(make_exam(1, "1", lessons=["1"]), "<b>Club")["key.html"])
    opponents = [int(n) for n in re.search(r"opponents rated (.*?)\. What", key)[1].split(", ")]
    average, own = sum(opponents) // len(opponents) + 1, re.search(r"player rated (\d+)", key)[1]
    assert f"Step Answer Marks Opponents' average {average} 1 Performance {average} 1" in key
    assert f"Rp = Ra + dp = {average} + 0 = {average}" in key
    assert f"{own} The player's own rating was used" in key
    assert f"{average - 1} The average was cut off" in key
    assert "<b>Club" in key


def test_files_are_not_overwritten_unasked(tmp_path, capsys):
    (tmp_path / "key.html").write_text("mine")
    assert exam_command(tmp_path) == 1
    assert "--force" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("key.html", "mine")]
    assert exam_command(tmp_path, "--force", "--topics", "2,5-6", "--rules", "classic") == 0
    assert (tmp_path / "key.html").read_text("utf-8").count('<div class="question">') == 4


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--variants", "0", "from 1 to"), ("--topics", "14", "Topic"), ("--rules", "x", "classic")],
)
def test_a_bad_option_writes_nothing(tmp_path, capsys, option, value, message):
    assert exam_command(tmp_path / "new", option, value) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
