import json

import pytest

from elotutor.app import working_copy
from elotutor.app.cli import main
from elotutor.app.launcher import lab_arguments
from elotutor.app.working_copy import RECORD, refresh


def notebook(*cells, outputs=()):
    """Each text begins with its cell's id. One that begins with "note" is a note."""
    note = {"cell_type": "raw", "metadata": {"elotutor": {"note": 1}}}
    code = {"cell_type": "code", "metadata": {}, "outputs": list(outputs)}
    made = [
        (note if text.startswith("note") else code) | {"id": text.split()[0], "source": text}
        for text in cells
    ]
    return json.dumps({"cells": made, "metadata": {}})


def write_in(lesson, *cells, outputs=()):
    """As Jupyter saves it, with the notebook's own metadata untouched."""
    cells = json.loads(notebook(*cells, outputs=outputs))["cells"]
    lesson.write_text(json.dumps(json.loads(lesson.read_text()) | {"cells": cells}))


def texts(lesson):
    return [cell["source"] for cell in json.loads(lesson.read_text())["cells"]]


@pytest.fixture
def course(tmp_path):
    """A copy of release 1, and a function that refreshes it from a release that says `text`."""
    source, copy = tmp_path / "shipped", tmp_path / "mi curso ñ"
    (source / "en").mkdir(parents=True)

    def release(text, **options):
        (source / "en" / "01.ipynb").write_text(text)
        return refresh(copy, "en", source=source, **options)

    release(notebook("a", "b", "c"))
    return copy / "en" / "01.ipynb", release


def test_a_lesson_is_left_alone_until_a_release_changes_it(course):
    lesson, release = course
    write_in(lesson, "a changed", "mine", "c", outputs=["42"])
    before = lesson.read_text()
    assert release(notebook("a", "b", "c")).written == []
    assert lesson.read_text() == before


def test_corrected_outputs_count_as_an_upgrade(course):
    lesson, release = course
    release(notebook("a", "b", "c", outputs=["43"]))
    assert json.loads(lesson.read_text())["cells"][0]["outputs"] == ["43"]


def test_an_edited_lesson_is_brought_up_to_date_in_place(course):
    lesson, release = course
    write_in(lesson, "a my card", "mine 7 / 9", "b my words", "c")
    done = release(notebook("a", "b mended", "c mended"))
    assert texts(lesson) == ["a my card", "mine 7 / 9", "b mended", "b my words", "c mended"]
    assert (done.with_new_notes, done.set_aside) == ([lesson], [])
    release(notebook("a mended", "c"))
    assert texts(lesson) == ["a mended", "a my card", "mine 7 / 9", "b my words", "c"]
    kinds = [cell["cell_type"] for cell in json.loads(lesson.read_text())["cells"]]
    assert kinds == ["code", "raw", "code", "raw", "code"]


@pytest.mark.parametrize("mine", ["not even JSON", "[]", '{"cells": [7]}'])
def test_a_file_that_is_no_notebook_is_set_aside(course, mine):
    lesson, release = course
    lesson.write_text(mine)
    (aside,) = release(notebook("a")).set_aside
    assert (aside.read_text(), texts(lesson)) == (mine, ["a"])


def test_nothing_is_replaced_if_the_old_file_cannot_be_kept(course, monkeypatch):
    lesson, release = course
    lesson.write_text(mine := notebook("a my words"))
    monkeypatch.setattr(working_copy, "spare_name", lambda path: path / "nowhere")
    with pytest.raises(OSError, match="01.ipynb"):
        release(notebook("a"))
    assert lesson.read_text() == mine


@pytest.mark.parametrize("fresh", [False, True])
def test_notes_move_to_the_upgraded_lesson(course, fresh):
    lesson, release = course
    write_in(lesson, "note0", "a", "b", "note1 ½ <b>", "c", "note2", "note3")
    done = release(notebook("b mended", "d", "a"), fresh=fresh)
    assert (done.written, done.with_new_notes, done.set_aside) == ([lesson], [], [])
    assert texts(lesson) == ["b mended", "note0", "note1 ½ <b>", "note2", "note3", "d", "a"]
    release(notebook("a", "b"))
    assert texts(lesson) == ["a", "b", "note0", "note1 ½ <b>", "note2", "note3"]


def test_a_note_written_in_a_checkout_is_not_handed_on(course):
    lesson, release = course
    release(notebook("a", "note private"))
    assert "private" not in lesson.read_text()


def test_a_fresh_copy_keeps_every_edited_version(course):
    lesson, release = course
    for text in ("a first", "second"):
        write_in(lesson, text)
        release(notebook("a"), fresh=True)
    assert {path.name: texts(path) for path in lesson.parent.iterdir()} == {
        "01.ipynb": ["a"],
        "01-mine-1.ipynb": ["a first"],
        "01-mine-2.ipynb": ["second"],
    }


def test_a_deleted_lesson_comes_back(course):
    lesson, release = course
    lesson.unlink()
    assert release(notebook("a", "b", "c")).written == [lesson]


def test_without_its_record_nothing_is_lost(course):
    lesson, release = course
    (lesson.parent.parent / RECORD).write_text("{broken")
    lesson.write_text(mine := notebook("a old or mine", "mine"))
    (aside,) = release(notebook("a")).set_aside
    assert (aside.read_text(), texts(lesson)) == (mine, ["a", "mine"])


def test_a_record_from_a_later_release_is_left_alone(course):
    lesson, release = course
    (lesson.parent.parent / RECORD).write_text('{"format": 3}')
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
