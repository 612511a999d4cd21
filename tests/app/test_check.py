import json

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from elotutor.app.checking import refuse_broken, running
from elotutor.app.checking.cells import cell_findings
from elotutor.app.checking.names import name_findings
from elotutor.app.checking.running import WIDGET_VIEW, CellRun
from elotutor.app.cli import main
from elotutor.language import InputError
from elotutor.tutor.course_folder import Course


def code(source, saved=None):
    if saved is None:
        return new_code_cell(source)
    output = new_output("execute_result", {"text/plain": saved}, execution_count=1)
    return new_code_cell(source, outputs=[output], execution_count=1)


def lesson(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Fees"), *cells]), path)
    return path


@pytest.fixture
def check(capsys):
    def run(folder, *more):
        status = main(["check", str(folder), "--lang", "en", *more])
        said = capsys.readouterr()
        return status, said.out + said.err

    return run


def test_every_fault_is_named_by_its_lesson_and_cell(tmp_path, check):
    folder = tmp_path / "Curso [2027]"
    lesson(
        folder / "en/30-fees.ipynb",
        code("40 * 2", saved="60"),
        code(""),
        code("\nfee = 2\nfee * playrs"),
        code("never_reached"),
    )
    lesson(folder / "es/31-[a].ipynb", code('fee = 2\nprint("Fee, fee)'))
    lesson(folder / "32-lost.ipynb")
    (folder / "en/33-cut.ipynb").write_text('{"cells": [')
    (folder / "en/conftest.py").write_text("raise SystemExit")
    (folder / "rules").mkdir()
    (folder / "rules/club.toml").write_text('format = 1\nname = "Club"\nflor = 1000')
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    status, said = check(folder, "--save")
    assert status == 1
    for words in (
        "en/30-fees.ipynb, cell 2, under “Fees”\n    This cell no longer gives",
        "Was: 60\n    Now: 80",
        "en/30-fees.ipynb, cell 4, under “Fees”\n    Python does not know “playrs”",
        "Line 3: fee * playrs",
        "es/31-[a].ipynb, cell 2, under “Fees”\n    Python cannot read this cell",
        'Line 2: print("Fee, fee)',
        "32-lost.ipynb\n    No learner would see",
        "en/33-cut.ipynb\n    This file is damaged",
        "flor",
    ):
        assert words in said
    assert not any(noise in said for noise in ("never_reached", "Traceback", "NameError", "\x1b"))
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before


def test_a_lesson_that_was_never_run_is_not_broken_and_can_be_saved(tmp_path, check):
    path = lesson(tmp_path / "en/30-fees.ipynb", code("fee = 2"), code("40 * fee"))
    status, said = check(tmp_path)
    assert status == 0
    assert "cell 3, under “Fees”\n    This is the first cell that runs but has no saved" in said
    assert check(tmp_path, "--save")[0] == 0
    assert nbformat.read(path, 4).cells[2].outputs[0].data == {"text/plain": "80"}


def test_the_slides_of_a_lesson_that_was_never_run_have_its_sums(tmp_path):
    mark = new_markdown_cell("<!-- slide: Seven out of nine\n[sum]\n-->")
    seven = code("from elotutor import performance\nperformance(7, 9, 1500)")
    lesson(tmp_path / "en/30-fees.ipynb", mark, seven)
    out = tmp_path / "kit"
    assert main(["kit", "--course", str(tmp_path), "--lessons", "30", "--out", str(out)]) == 0
    assert "1720" in (out / "slides.html").read_text("utf-8")


def test_a_slide_mark_that_the_kit_would_refuse_is_found(tmp_path, check):
    lesson(tmp_path / "en/30-fees.ipynb", new_markdown_cell("<!-- slide: Fees\nTwo each"))
    status, said = check(tmp_path)
    assert status == 1
    assert said.startswith("en/30-fees.ipynb\n    Cell 2: A slide is not closed.")


def test_an_endless_loop_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "CELL_SECONDS", 1)
    lesson(tmp_path / "en/30-fees.ipynb", code("while True:\n    pass"))
    with pytest.raises(InputError, match=r"(?s)30-fees.ipynb, cell 2.*within 1 .*Nothing was"):
        refuse_broken(Course(tmp_path))


def test_an_empty_or_missing_folder_fails(tmp_path, check):
    assert check(tmp_path / "none") == (1, f"There is no folder {tmp_path / 'none'}.\n")
    status, said = check(tmp_path)
    assert status == 1
    assert "holds no lesson, rules file or recipe" in said


def test_a_bad_recipe_is_named(tmp_path, check):
    (tmp_path / "exam.toml").write_text('[[question]]\nkind = "ratin-change"')
    status, said = check(tmp_path)
    assert status == 1
    assert said.startswith("exam.toml\n")
    assert "ratin-change" in said


@pytest.mark.parametrize("text", ["", "[]", "3", "{}", '{"cells": 1, "nbformat": 4}', "\udcff"])
def test_what_is_no_notebook_is_refused(tmp_path, text):
    path = tmp_path / "lesson.ipynb"
    path.write_bytes(text.encode(errors="surrogateescape"))
    with pytest.raises(InputError, match="damaged"):
        running.read_notebook(path)


def differences(saved, fresh):
    before, after = ([new_output("display_data", data)] for data in (saved, fresh))
    notebook = json.loads(json.dumps(new_notebook(cells=[new_code_cell("x", outputs=before)])))
    run = CellRun(1, after, as_saved=False, stopped=False, timed_out=False)
    return [line for one in cell_findings("en/a.ipynb", notebook, [run]) for line in one.details]


def test_only_what_a_reader_sees_is_compared():
    saved = {"text/html": '<p style="color:red">Rp =\n<b>1720</b></p>', WIDGET_VIEW: {"id": "1"}}
    assert differences(saved, {"text/html": "<div>Rp = 1720</div>"}) == []
    changed = differences(saved, {"text/html": "<div>Rp = 1721</div>"})
    assert changed == ["Was: Rp = 1720", "Now: Rp = 1721"]


@given(st.integers(0, 500), st.integers(0, 3000), st.integers(1, 500))
def test_the_changed_figure_is_shown_however_long_its_line(words, rating, gain):
    line = "word " * words + "is {} now"
    was, now = differences(*({"text/plain": line.format(one)} for one in (rating, rating + gain)))
    assert was.endswith(f"is {rating} now")
    assert now.endswith(f"is {rating + gain} now")


ASKS = 'lesson.question("p", text="?", answer=1)'


def clashes(files):
    notebooks = {
        file: new_notebook(cells=[*map(new_code_cell, cells)]) for file, cells in files.items()
    }
    return [one.place for one in name_findings(notebooks)]


def test_two_lessons_may_not_share_a_name_but_two_languages_may():
    cells = ['lesson = Lesson("club")', ASKS]
    files = {"en/30-a.ipynb": cells, "en/31-b.ipynb": cells, "es/30-a.ipynb": cells}
    assert clashes(files) == ["en/31-b.ipynb, cell 1"]


def test_a_shipped_name_is_for_its_replacement_and_for_borrowing():
    files = {
        "en/02-seven-out-of-nine.ipynb": ['lesson = Lesson("02")', ASKS],
        "en/30-borrows.ipynb": ['lesson = Lesson("02")', "lesson.question(1)"],
        "en/31-renamed.ipynb": ["lesson = Lesson(2)", ASKS],
    }
    assert clashes(files) == ["en/31-renamed.ipynb, cell 1"]


def test_a_pasted_question_and_a_lesson_in_another_languages_folder():
    files = {"es/30-a.ipynb": ['lesson = Lesson("club", language="it")', ASKS, ASKS]}
    assert clashes(files) == ["es/30-a.ipynb, cell 3", "es/30-a.ipynb, cell 1"]
