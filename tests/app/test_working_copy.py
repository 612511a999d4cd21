import json

import pytest

from elotutor.app.cli import main
from elotutor.app.launcher import lab_arguments
from elotutor.app.working_copy import RECORD, refresh


def notebook(*sources, outputs=()):
    cells = [{"cell_type": "code", "source": s, "outputs": list(outputs)} for s in sources]
    return json.dumps({"cells": cells})


@pytest.fixture
def course(tmp_path):
    """A copy of release 1, and a function that refreshes it from a release that says `text`."""
    source, copy = tmp_path / "shipped", tmp_path / "mi curso ñ"
    (source / "en").mkdir(parents=True)

    def release(text, **options):
        (source / "en" / "01.ipynb").write_text(text)
        return refresh(copy, "en", source=source, **options)

    release(notebook("one"))
    return copy / "en" / "01.ipynb", release


def test_a_lesson_that_was_only_run_is_refreshed_by_an_upgrade(course):
    lesson, release = course
    lesson.write_text(ran := notebook(["on", "e"], "", outputs=["42"]))
    assert release(notebook("one")).written == []
    assert lesson.read_text() == ran
    release(notebook("two"))
    assert lesson.read_text() == notebook("two")


def test_corrected_outputs_count_as_an_upgrade(course):
    lesson, release = course
    release(corrected := notebook("one", outputs=["43"]))
    assert lesson.read_text() == corrected


@pytest.mark.parametrize("mine", [notebook("one", "my note"), "not even JSON", "[]"])
def test_an_edited_lesson_is_never_overwritten(course, mine):
    lesson, release = course
    lesson.write_text(mine)
    assert release(notebook("one")).kept == []
    for text in ("two", "three"):
        assert release(notebook(text)).kept == [lesson]
    assert lesson.read_text() == mine


def lesson_of(*cells):
    """A text that begins with "note" is one. Any other is its cell's id, and then its words."""
    note = {"cell_type": "raw", "metadata": {"elotutor": {"note": 1}}}
    made = [
        (note if text.startswith("note") else {"cell_type": "markdown"})
        | {"id": text.split()[0], "source": text}
        for text in cells
    ]
    return json.dumps({"cells": made})


@pytest.mark.parametrize("fresh", [False, True])
def test_notes_move_to_the_upgraded_lesson(course, fresh):
    lesson, release = course
    release(lesson_of("a", "b", "c"))
    lesson.write_text(lesson_of("note0", "a", "b", "note1 ½ <b>", "c", "note2", "note3"))
    done = release(lesson_of("b mended", "d", "a"), fresh=fresh)
    assert (done.written, done.kept, done.set_aside) == ([lesson], [], [])
    moved = lesson_of("b mended", "note0", "note1 ½ <b>", "note2", "note3", "d", "a")
    assert json.loads(lesson.read_text()) == json.loads(moved)
    assert release(lesson_of("b mended", "d", "a")).written == []
    release(lesson_of("a", "b"))
    again = lesson_of("a", "b", "note0", "note1 ½ <b>", "note2", "note3")
    assert json.loads(lesson.read_text()) == json.loads(again)


def test_a_note_does_not_hide_an_edit(course):
    lesson, release = course
    release(lesson_of("a", "b"))
    lesson.write_text(mine := lesson_of("a", "note1", "b and my words"))
    assert release(lesson_of("a", "b mended")).kept == [lesson]
    assert lesson.read_text() == mine


def test_a_fresh_copy_keeps_every_edited_version(course):
    lesson, release = course
    for text in ("first", "second"):
        lesson.write_text(notebook(text))
        release(notebook("two"), fresh=True)
    assert {path.name: path.read_text() for path in lesson.parent.iterdir()} == {
        "01.ipynb": notebook("two"),
        "01-mine-1.ipynb": notebook("first"),
        "01-mine-2.ipynb": notebook("second"),
    }


def test_a_deleted_lesson_comes_back(course):
    lesson, release = course
    lesson.unlink()
    assert release(notebook("one")).written == [lesson]


def test_without_its_record_nothing_is_lost(course):
    lesson, release = course
    (lesson.parent.parent / RECORD).write_text("{broken")
    assert release(notebook("two")).kept == [lesson]


def test_a_record_of_format_1_is_understood(course):
    lesson, release = course
    cells = "31a8ae5301e33c8302f1a42e5fed5ba1c796f85a4645bab36c4494da26f0a7a9"
    record = {"format": 1, "lessons": {"en/01.ipynb": {"file": "", "cells": cells}}}
    (lesson.parent.parent / RECORD).write_text(json.dumps(record))
    assert release(notebook("two")).written == [lesson]


def test_a_record_from_a_later_release_is_left_alone(course):
    lesson, release = course
    (lesson.parent.parent / RECORD).write_text('{"format": 2}')
    with pytest.raises(ValueError, match="newer elotutor"):
        release(notebook("two"))


def test_a_folder_that_cannot_be_made_gets_a_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["--dir", str(tmp_path / "file")]) == 1
    assert "file" in capsys.readouterr().err


def test_the_server_is_on_loopback_with_a_token(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_TOKEN", "")
    arguments = dict(
        a.partition("=")[::2] for a in lab_arguments(tmp_path, "en", browser=False, port=None)
    )
    assert arguments["--ServerApp.ip"] == "127.0.0.1"
    assert len(arguments["--IdentityProvider.token"]) > 40
