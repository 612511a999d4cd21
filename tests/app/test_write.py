import asyncio
import json

import nbformat
import pytest

from elotutor.app.checking.running import WIDGET_VIEW
from elotutor.app.cli import main
from elotutor.app.writing.contents import LecturersFiles
from elotutor.app.writing.files import SAMPLE_LESSON
from elotutor.language import languages, speaking
from elotutor.tutor.contents import COURSE_MARK, shipped_notebooks
from tools.browser import chromium, course, find_cell

LESSON_02 = "en/02-seven-out-of-nine.ipynb"
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def write(folder, *more, language="en"):
    with speaking("en"):
        return main(["write", str(folder), "--files-only", "--lang", language, *more])


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("language", languages())
def test_a_new_folder_gets_samples_that_pass_the_check(tmp_path, capsys, language):
    assert write(tmp_path, language=language) == 0
    files, lesson = files_in(tmp_path), f"{language}/{SAMPLE_LESSON}"
    assert files.keys() == {lesson, "rules/club.toml", "exam.toml"}
    assert b"1865" in files[lesson]  # 1850 + 30 × (1 − 0.50), with the club's K.
    assert main(["check", str(tmp_path), "--lang", "en"]) == 0
    assert "--save" not in capsys.readouterr().out
    assert files_in(tmp_path) == files


def test_the_lecturers_own_files_are_never_written_over(tmp_path):
    (tmp_path / "exam.toml").write_text("mine")
    assert write(tmp_path, "--copy", "2") == 0
    assert (tmp_path / "exam.toml").read_text() == "mine"
    copy = nbformat.read(tmp_path / LESSON_02, 4)
    assert "elotutor" not in copy.metadata
    assert not any({"editable", "deletable"} & cell.metadata.keys() for cell in copy.cells)
    (tmp_path / LESSON_02).write_text("changed")
    (tmp_path / "en" / SAMPLE_LESSON).unlink()
    before = files_in(tmp_path)
    assert write(tmp_path, "--copy", "02") == 0
    assert files_in(tmp_path) == before


def test_a_learners_copy_and_an_unknown_lesson_are_refused(tmp_path, capsys):
    assert write(tmp_path, "--copy", "99") == 1
    (tmp_path / COURSE_MARK).write_text("{}")
    assert write(tmp_path) == 1
    assert "learner's copy" in capsys.readouterr().err
    assert files_in(tmp_path).keys() == {COURSE_MARK}


def test_a_lesson_copied_by_hand_opens_unlocked(tmp_path):
    (tmp_path / "a.ipynb").write_bytes((shipped_notebooks() / LESSON_02).read_bytes())
    manager = LecturersFiles(root_dir=str(tmp_path))
    manager.notary = nbformat.sign.NotebookNotary(secret=b"test", db_file=":memory:")
    cells = asyncio.run(manager.get("a.ipynb"))["content"]["cells"]
    assert not any("editable" in cell["metadata"] for cell in cells)


@pytest.mark.browser
def test_a_lecturer_edits_answers_and_saves(python, tmp_path):
    lesson = tmp_path / "ours" / "en" / SAMPLE_LESSON
    with (
        course(tmp_path, "write", "ours", "--lang", "en", python=python) as lab,
        chromium() as page,
    ):
        page.goto(f"{lab.address}/lab/tree/en/{SAMPLE_LESSON}?token={lab.token}")
        page.wait_for_function(f"{KERNEL}?.status === 'idle'")
        question = find_cell(page, 'lesson.question("last-day")')
        question.locator(".cm-content").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text('lesson.question("fee", text="Fee?", answer=80)')
        page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
        question.locator(".elo-live input").fill("80")
        question.get_by_role("button", name="Check").click()
        question.get_by_text("Right.").wait_for()
        page.evaluate("async () => { await jupyterapp.shell.currentWidget.context.save() }")
    saved = json.dumps(nbformat.read(lesson, 4))
    assert "Fee?" in saved
    assert WIDGET_VIEW not in saved
    assert not [*tmp_path.rglob("progress.jsonl")]
