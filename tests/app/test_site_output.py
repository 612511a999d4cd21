"""The site publishes the course alone, and replaces only an earlier build."""

import errno
import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from elotutor.app.cli import main
from elotutor.app.site import lite
from elotutor.app.site.published import lesson_files
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole
from tests.support import ROOT
from tests.tutor.test_files import contents

BUILD = {"index.html": b"front", "live/index.html": b"lab", "live/packages-1.zip": b"code"}
LATER = {"index.html": b"later", "live/index.html": b"lab", "live/packages-2.zip": b"code"}
CLUBS = {"live/round-1.pgn": b"1. e4", "read/minutes.html": b"minutes"}


def put(folder, files):
    for name, content in files.items():
        write_whole(folder / name, content)


def seen(folder):
    return {name: content for name, content in contents(folder).items() if name[0] != "."}


@pytest.fixture
def build(tmp_path, monkeypatch):
    """JupyterLite takes a minute, so these files stand in for what is built."""

    def build(files):
        monkeypatch.setattr("elotutor.app.site.find_spec", lambda _name: True)
        monkeypatch.setattr("elotutor.app.site.build_live", lambda out, *_: put(out.parent, files))
        monkeypatch.setattr("elotutor.app.site.pages.write_pages", lambda *_: None)
        return main(["site", "--out", str(tmp_path), "--force", "--lang", "en"])

    return build


def test_a_clubs_own_files_outlast_every_build(tmp_path, build):
    put(tmp_path, CLUBS)
    assert build(BUILD) == build(LATER) == 0
    assert seen(tmp_path) == CLUBS | LATER


def test_a_clubs_own_page_is_not_overwritten(tmp_path, build, capsys):
    put(tmp_path, {"live/index.html": b"live games"})
    assert build(BUILD) == 1
    assert "live/index.html" in capsys.readouterr().err
    assert contents(tmp_path) == {"live/index.html": b"live games"}


def test_a_build_without_a_list_is_replaced_with_all_that_it_published(tmp_path, build):
    settings = {"live/jupyter-lite.json": b'{"jupyter-config-data": {"elotutorPackages": "p"}}'}
    listed = json.dumps({"content": [{"path": "en/exam/key.html"}]}).encode()
    leak = {"live/api/contents/en/exam/all.json": listed, "live/files/en/exam/key.html": b"key"}
    put(tmp_path, BUILD | settings | leak | CLUBS)
    assert build(LATER | settings) == 0
    assert seen(tmp_path) == CLUBS | LATER | settings


def test_a_full_disk_leaves_the_good_site_and_is_named(tmp_path, build, monkeypatch, capsys):
    def fill_the_disk(_descriptor):
        if any(tmp_path.glob(".*/*/live/packages-2.zip")):
            raise OSError(errno.ENOSPC, "No space left")

    build(BUILD)
    before = contents(tmp_path)
    monkeypatch.setattr("os.fsync", fill_the_disk)
    assert build(LATER) == 1
    assert capsys.readouterr().err.startswith(str(tmp_path / "live" / "packages-2.zip"))
    assert contents(tmp_path) == before


def test_only_the_lessons_are_published(tmp_path, monkeypatch):
    notebooks = shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    lessons = {name for name in contents(notebooks) if name[3:5].isdigit()}
    put(notebooks, {"en/exam/key.html": b"key", "answers.csv": b"", "en/mine.ipynb": b"{}"})
    monkeypatch.setattr("elotutor.tutor.course_folder.shipped_notebooks", lambda: notebooks)
    lite._copy_lessons(tmp_path / "files", Course())
    assert contents(tmp_path / "files").keys() == lessons


def test_only_the_package_is_published_and_all_of_it(tmp_path, monkeypatch):
    strays = shutil.ignore_patterns("__pycache__", "py.typed")
    package = shutil.copytree(ROOT / "elotutor", tmp_path / "elotutor", ignore=strays)
    own = {f"elotutor/{name}" for name in contents(package)}
    private = [
        "course/samples/club.trf",
        "course/samples/key.html",
        "course/samples/exam/exam.json",
    ]
    private += ["exams/saturday.toml", "exam/key.html", "key.html", "course/bank.txt"]
    put(package, dict.fromkeys(private, b"private"))
    monkeypatch.setattr("elotutor.__file__", str(package / "__init__.py"))
    names = ZipFile(BytesIO(lite._packages(Course(), {}))).namelist()
    # The site runs no command, so it can do without the files that only they read.
    own -= {name for name in own - {*names} if name.startswith("elotutor/app/")}
    own |= {f"elotutor/notebooks/{name}" for name in lesson_files()}
    own |= {"elotutor/course/widgets/axes.json"}
    assert {name for name in names if name.startswith("elotutor/")} == own
