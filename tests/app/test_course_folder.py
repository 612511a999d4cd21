"""A lecturer's course in a learner's copy."""

import json
import shutil

import nbformat
import pytest
from traitlets.config import Config

from elotutor.app import hub
from elotutor.app.cli import main
from elotutor.app.launcher import prepare
from elotutor.course.start.glance import Glance
from elotutor.course.start.listing import course_lessons
from elotutor.language import InputError, speaking
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.record import Record
from tests.app.lecturers_course import ADDED, REPLACED, TITLE, code, prose, save, write_course
from tests.migrations.recorded import unpack
from tests.support import text_of
from tests.tutor.test_files import contents

NOTE = {"cell_type": "raw", "id": "n", "metadata": {"elotutor": {"note": 1}}, "source": "Mine"}


@pytest.fixture
def folder(tmp_path):
    return write_course(tmp_path / "our course")


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setenv("JUPYTERLAB_WORKSPACES_DIR", "")
    return lambda course=None: prepare(
        tmp_path / "copy", "es", tmp_path / "scratch", fresh=False, course=course
    )


def texts(path):
    return ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]


def add_note(path, place):
    notebook = json.loads(path.read_bytes())
    notebook["cells"].insert(place, NOTE)
    path.write_text(json.dumps(notebook))


def trusted(copy):
    page = json.loads((copy / ".jupyter/es/labconfig/page_config.json").read_bytes())
    return json.loads(page.get("elotutorCourse", "{}")).get("own", {})


def test_lessons_are_in_the_order_of_their_numbers(tmp_path):
    for name in ("Anexo", "100-last", "05b-more", "00-a", "9-nine", "02"):
        save(tmp_path / "it" / f"{name}.ipynb")
    keys = [*Course(tmp_path).notebooks("en")]
    assert keys[:5] == ["00", "00-a", "01", "02", "02.ipynb"]
    assert keys[keys.index("05") + 1] == "05b-more"
    assert keys[keys.index("09") + 1] == "9-nine"
    assert keys[-3:] == [[*LESSONS][-1], "100-last", "Anexo"]


def test_a_copy_gets_the_lessons_images_and_rules_and_nothing_private(folder, start):
    copy = start(Course(folder))
    assert texts(copy / "es" / REPLACED)[0] == "# 02 · A nuestra manera"
    assert texts(copy / "en" / REPLACED)[0].startswith("# 02 · Seven out of nine")
    for language in ("en", "es", "it"):
        nbformat.validate(json.loads((copy / language / ADDED).read_bytes()))
        assert (copy / language / "imágenes/el sello.png").exists()
        assert trusted(copy)[f"{language}/{ADDED}"] == f"es/{ADDED}"
    assert (copy / "rules/club.toml").exists()
    assert [name for name, content in contents(copy).items() if b"PRIVATE" in content] == []


def test_a_note_stays_below_its_paragraph_as_the_lecturer_edits(folder, start):
    save(folder / "es" / ADDED, *map(prose, ["# T", "a", "same", "same", "b"]))
    lesson = start(Course(folder)) / "es" / ADDED
    add_note(lesson, 2)
    save(folder / "es" / ADDED, *map(prose, ["# T", "new", "a", "same", "same", "B"]))
    start(Course(folder))
    assert texts(lesson) == ["# T", "new", "a", "Mine", "same", "same", "B"]


def test_a_later_start_keeps_the_course_and_trusts_nothing_new(folder, start):
    copy = start(Course(folder))
    add_note(copy / "es" / REPLACED, 1)
    before = contents(copy)
    save(folder / "es/31-new.ipynb", code("print(1)"))
    assert contents(start()) == before
    shutil.rmtree(folder)
    (copy / "it" / ADDED).unlink()
    assert contents(start()) == before


def test_leaving_a_course_brings_ours_back_and_loses_no_note(folder, start):
    copy = start()
    add_note(copy / "es" / REPLACED, 1)
    ours = texts(copy / "es" / REPLACED)
    start(Course(folder))
    add_note(copy / "es" / ADDED, 1)
    start(Course())
    assert texts(copy / "es" / REPLACED) == ours
    assert "Mine" in texts(copy / "es" / ADDED)
    assert trusted(copy) == {}


def test_a_copy_of_format_1_takes_a_course_and_keeps_the_learners_words(folder, tmp_path):
    copy = unpack(tmp_path, "copy")
    save(folder / "en" / REPLACED, prose("# Our way"))
    prepare(copy, "en", tmp_path, fresh=False, course=Course(folder))
    assert texts(copy / "en" / REPLACED) == ["# Our way", "Ask about lesson 02 on Saturday."]


def test_rules_follow_the_lecturer_and_a_learners_edit_is_set_aside(folder, start):
    copy = start(Course(folder))
    (folder / "rules/club.toml").write_bytes(b"second")
    start(Course(folder))
    (copy / "rules/club.toml").write_bytes(b"mine")
    start()
    assert contents(copy / "rules") == {"club.toml": b"second", "club-mine-1.toml": b"mine"}


@pytest.mark.parametrize("content", ["", "[]", '{"cells": [{}]}', '{"cells": 3}'])
def test_an_unreadable_notebook_is_named_and_changes_nothing(folder, start, content):
    before = contents(copy := start(Course(folder)))
    (folder / "es/31-bad.ipynb").write_text(content)
    with pytest.raises(InputError, match="31-bad.ipynb cannot be read"):
        start(Course(folder))
    assert contents(copy) == before


@pytest.mark.parametrize(
    ("named", "said"),
    [("none", "There is no folder"), ("es", "has no lessons"), ("", "both the course and")],
)
def test_a_wrong_folder_is_refused(folder, capsys, named, said):
    before = contents(folder)
    assert main(["--course", str(folder / named), "--dir", str(folder), "--lang", "en"]) == 1
    assert said in capsys.readouterr().err
    assert contents(folder) == before


def test_the_contents_show_an_added_lesson_with_its_progress(folder, start, saving, monkeypatch):
    monkeypatch.chdir(start(Course(folder)) / "es")
    record = Record(None)
    record.add("lesson/plazos/el aviso", checked=True)
    glance = Glance(course_lessons(), record)
    assert f"{TITLE} ◐ begun: 0 of 1 right" in " ".join(text_of(glance.tiles.value).split())
    assert 'href="30%20Plazos%20%26%20a%C3%B1os.ipynb"' in glance.go_on.value
    with speaking("es"):
        replaced = course_lessons()[1]
    assert (replaced.title, replaced.questions) == ("02 · A nuestra manera", ["1"])


def test_a_hub_gives_each_learner_the_course(folder, saving, tmp_path, start, monkeypatch):
    monkeypatch.setattr("os.umask", lambda _mask: None)
    config = Config()
    hub.configure(config, course=str(folder))
    for name, value in config.Spawner.environment.get_value({}).items():
        monkeypatch.setenv(name, value)
    hub.private_course("en", tmp_path)
    assert (saving / "elotutor-course/en" / ADDED).exists()
