"""A lecturer's course on the site. JupyterLite itself is not built."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from elotutor.app.site import lite
from elotutor.app.site.pages import write_pages
from elotutor.app.site.running import run_ahead
from elotutor.language import InputError
from elotutor.tutor.course_folder import Course
from tests.app.lecturers_course import ADDED, TITLE, code, save, write_course
from tests.support import ROOT
from tests.tutor.test_files import contents


@pytest.fixture(scope="module", autouse=True)
def _this_checkout():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT))
        yield


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("course")
    ready, axes = run_ahead(Course(write_course(home / "ours")), home / "ready")
    write_pages(home / "site", ready)
    lite._copy_lessons(home / "site/files", ready)
    ZipFile(BytesIO(lite._packages(ready, axes))).extractall(home / "site/package")
    return home / "site"


def page(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def test_nothing_private_or_stale_is_published(site):
    files = {name: text for name, text in contents(site).items() if not name.endswith(".py")}
    assert [name for name, content in files.items() if b"PRIVATE" in content] == []
    assert "files/rules/club.toml" in files


def test_the_front_page_and_the_saved_contents_list_the_lessons(site):
    for path in ("index.html", "read/es/00-start-here.html"):
        assert TITLE in page(site / path).text
        assert "02 · A nuestra manera" in page(site / path).text
    assert "30%20Plazos" in (site / "files/it/00-start-here.ipynb").read_text("utf-8")


def test_a_page_has_fresh_outputs_and_images_and_its_text_stays_text(site):
    main = page(site / "read/en" / ADDED.replace(".ipynb", ".html")).main
    assert main.h1.text == TITLE
    assert [text.text for text in main("pre")] == ["<b> 48\n"]
    assert "¿Cuántos días?" in main.text
    assert main.find("img", alt="Tres plazos.")
    assert main.find("img", alt="Pegada")["src"].startswith("data:image/png")
    assert (site / "read/en/imágenes/el sello.png").exists()


def test_a_replaced_lesson_borrows_from_ours(site):
    assert "1750" in page(site / "read/es/02-seven-out-of-nine.html").text


def test_pictures_and_axes_are_drawn_ahead_and_their_figures_still_run(site):
    cells = json.loads((site / "files/es" / ADDED).read_bytes())["cells"]
    [picture] = [cell["source"] for cell in cells if "picture" in cell["metadata"]["tags"]]
    assert picture.startswith("with lesson.picture")
    assert "days = [3, 15, 30]" in [cell["source"] for cell in cells]
    axes = json.loads((site / "package/elotutor/course/widgets/axes.json").read_bytes())
    assert any("Días de aviso" in svg for svg in axes.values())


def test_a_lesson_that_needs_a_private_file_is_refused(tmp_path):
    save(tmp_path / "ours/en/30-marks.ipynb", code('open("marks.csv")'))
    (tmp_path / "ours/en/marks.csv").touch()
    with pytest.raises(InputError, match="en/30-marks.ipynb cannot run .*marks.csv"):
        run_ahead(Course(tmp_path / "ours"), tmp_path / "ready")


def test_a_name_that_the_site_cannot_serve_is_refused(tmp_path):
    save(tmp_path / "ours/en/Lesson #1.ipynb")
    with pytest.raises(InputError, match="Rename en/Lesson #1.ipynb"):
        run_ahead(Course(tmp_path / "ours"), tmp_path / "ready")
