"""An exam's heading, and a latecomer's paper, from the command. The federation is invented."""

import json
from base64 import b64decode, b64encode
from datetime import date

import pytest

from elotutor.app.cli import main
from elotutor.exams.heading import Heading, typed_heading
from elotutor.language import InputError
from elotutor.migrations import load_exam
from tests.support import text_of

# A PNG of one dot.
LOGO = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
HEADED = ["--federation", "<b>Ruritania", "--date", "7 March 2026", "--logo", "logo.png"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "logo.png").write_bytes(LOGO)


def exam(*options):
    return main(["exam", "--out", "out", *options])


@pytest.mark.parametrize(
    "typed", ["2026-03-17", "17/3/2026", "3/17/2026", "17.03.26", " 17 de marzo de 2026"]
)
def test_a_date_as_people_type_it(typed):
    assert typed_heading("", typed).day == date(2026, 3, 17)


@pytest.mark.parametrize(
    ("typed", "cause"), [("7/3/2026", "more than one day"), ("2026-02-30", "not a date")]
)
def test_a_date_is_never_guessed(typed, cause):
    with pytest.raises(InputError, match=cause):
        typed_heading("", typed)


def test_every_paper_and_the_key_are_headed_and_the_logo_is_there_once(tmp_path):
    assert exam("--topics", "2", "--variants", "3", *HEADED) == 0
    papers, key = ((tmp_path / "out" / f"{n}.html").read_text("utf-8") for n in ("papers", "key"))
    assert text_of(papers).count("<b>Ruritania 7 March 2026") == 3
    assert "<b>Ruritania 7 March 2026" in text_of(key)
    assert papers.count(b64encode(LOGO).decode()) == 1


def test_a_recipes_logo_lies_beside_it_and_an_option_goes_first(tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "crest.png").write_bytes(LOGO)
    (tmp_path / "club" / "exam.toml").write_text(
        'federation = "Ruritania"\ndate = 2026-03-07\nlogo = "crest.png"\n'
        '[[question]]\nkind = "performance"'
    )
    assert exam("--recipe", "club/exam.toml", "--date", "2026-04-01") == 0
    assert load_exam(tmp_path / "out")[0].heading == Heading("Ruritania", date(2026, 4, 1), LOGO)


@pytest.mark.parametrize("content", [b"<svg/>", b"", LOGO + bytes(200 * 1024)], ids=len)
def test_what_is_no_small_picture_is_refused(tmp_path, capsys, content):
    (tmp_path / "logo.png").write_bytes(content)
    assert exam(*HEADED) != 0
    assert "PNG or JPEG picture of at most 200 KB" in capsys.readouterr().err
    assert not (tmp_path / "out" / "exam.json").exists()


def test_an_exam_that_was_stored_with_no_heading_opens(tmp_path):
    assert exam("--topics", "2") == 0
    stored = json.loads((tmp_path / "out" / "exam.json").read_bytes())
    earlier = {name: stored[name] for name in stored.keys() - {"federation", "date", "logo"}}
    assert load_exam(json.dumps(earlier).encode())[0].heading == Heading()


def test_a_latecomers_paper_is_a_file_of_its_own_and_the_rest_stays(tmp_path):
    out = tmp_path / "out"
    assert exam("--recipe", "fide-full", "--variants", "2", *HEADED) == 0
    (out / "answers.csv").write_text("candidate,paper,1.average\nAna,2,2400\n")
    before = load_exam(out)[0]
    assert exam("--latecomer") == 0
    after = load_exam(out)[0]
    assert (after.papers[:2], after.heading) == (before.papers, before.heading)
    alone = text_of((out / f"paper-{after.code}-3.html").read_text("utf-8"))
    assert alone.count("<b>Ruritania 7 March 2026") == 1
    assert f"Paper {after.code}-3" in alone
    assert "Ana,2,2400" in (out / "answers.csv").read_text("utf-8")


def test_a_latecomer_joins_a_table_with_spanish_headings(tmp_path):
    answers = tmp_path / "out" / "answers.csv"
    assert exam("--variants", "2") == 0
    answers.write_text("Aspirante,Prueba,1.average\nAna,2,2400\n")
    assert exam("--latecomer") == 0
    headings, ana, late = answers.read_text("utf-8").splitlines()
    assert "paper" not in headings.split(",")
    assert (ana[:10], late[:3]) == ("Ana,2,2400", ",3,")


def test_a_latecomer_needs_an_exam_and_takes_no_other_setting(capsys):
    assert exam("--latecomer") != 0
    assert "There is no exam.json" in capsys.readouterr().err
    assert exam("--latecomer", "--seed", "1") != 0
    assert "Leave out its other options" in capsys.readouterr().err
