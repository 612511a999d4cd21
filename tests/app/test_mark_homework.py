"""From `elotutor exam` to the marks for homework. The learners are invented."""

import json
import re

import pytest

from elotutor.app.cli import main
from elotutor.exams.hand_ins import HandIn
from elotutor.exams.homework import read_code


@pytest.fixture
def code(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    main(["exam", "--recipe", "fide", "--seed", "saturday", "--out", "exam", "--lang", "en"])
    return re.search(r"homework code is (\S+)\.", capsys.readouterr().out)[1]


def hand_in(path, code, learner, answers, **more):
    questions = read_code(code).paper_for(learner).papers[0]
    stored = json.loads(HandIn(code, learner, answers, questions).json())
    path.write_text(json.dumps(stored | more))


def test_a_folder_is_marked_afresh_and_no_mark_inside_is_trusted(tmp_path, code, capsys):
    key = read_code(code).paper_for("Ana Ruiz").key(1)
    hand_in(tmp_path / "in/a.json", code, "Ana Ruiz", key)
    hand_in(tmp_path / "in/b.json", code, "<b>Bo", {}, earned=20, overrides={"1": 5}, key={})
    hand_in(tmp_path / "in/c.json", code, "Copy Cat", key)
    (tmp_path / "in/photo.jpg").touch()
    assert main(["mark", "exam", "in", "--json", "--out", "back", "--lang", "en"]) == 0
    printed = capsys.readouterr()
    ana, bo, copier = json.loads(printed.out)["candidates"]
    assert (ana["earned"], ana["out_of"], bo["earned"]) == (20, 20, 0)  # FIDE's 5 + 5 + 4 + 3 + 3.
    assert [one["passed"] for one in (ana, bo, copier)] == [True, False, False]
    assert "photo.jpg is left out" in printed.err
    slips = (tmp_path / "back/slips.html").read_text("utf-8")
    assert code in slips
    assert "&lt;b&gt;Bo" in slips


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        (["in"], "Give from 1 to"),
        (["gone.json"], "gone.json: This file cannot be opened"),
    ],
)
@pytest.mark.usefixtures("code")
def test_what_cannot_be_marked_is_named(named, cause, capsys):
    assert main(["mark", "exam", *named, "--lang", "en"]) == 1
    assert cause in capsys.readouterr().err
