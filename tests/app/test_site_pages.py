import re

import pytest

from elotutor.app.cli import main
from elotutor.app.site.pages import write_pages
from elotutor.language import languages
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.course_folder import Course
from tests.support import ROOT, text_of


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_pages(folder, Course())
    return folder


def test_every_link_is_relative_and_leads_somewhere(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) == 1 + len(LESSONS) * len(languages())
    for page in pages:
        for link in re.findall(r'href="([^"#]+)[^"]*"', page.read_text("utf-8")):
            address, _mark, notebook = link.partition("?path=")
            assert (ROOT / "notebooks" / notebook if notebook else page.parent / address).is_file()


@pytest.mark.parametrize("language", languages())
def test_a_link_to_a_paragraph_has_its_place_on_the_other_page(site, language):
    folder = site / "read" / language
    pages = {page.name: page.read_text("utf-8") for page in folder.iterdir()}
    assert 'href="00-start-here.html#paragraph=c05"' in pages["01-half-the-points.html"]
    for name, place in re.findall(r'href="([^"#]+)#(paragraph=[^"]+)"', "".join(pages.values())):
        assert f'id="{place}"' in pages[name]
    below = pages["00-start-here.html"].partition('id="paragraph=c05"')[2]
    assert "8.1.1" in text_of(below.partition('id="paragraph=')[0])


def test_a_printable_lesson_has_its_sheets_and_folded_answers(site):
    page = (site / "read/es/02-seven-out-of-nine.html").read_text("utf-8")
    unfolded = text_of(re.sub(r"(?s)<details>.*?</details>", "", page))
    assert '<html lang="es">' in page
    assert "1500 + 220 = 1720" in unfolded
    assert "1854" in page
    assert "1854" not in unfolded


def test_a_printable_lesson_has_no_code(site):
    for page in site.glob("read/*/*.html"):
        assert not re.search(
            r"assert [\w(]+\.| import [A-Z]|lesson\.\w+\(", text_of(page.read_text("utf-8"))
        )


def test_nothing_is_overwritten_unasked(site, capsys):
    assert main(["site", "--out", str(site), "--lang", "en"]) == 1
    assert "already holds index.html, read." in capsys.readouterr().err


def test_a_missing_extra_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("elotutor.app.site.find_spec", lambda _name: None)
    assert main(["site", "--out", str(tmp_path), "--lang", "en"]) == 1
    assert ".[site]" in capsys.readouterr().err
