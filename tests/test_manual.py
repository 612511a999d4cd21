"""What the manual points to exists, what it shows works, and it leaves nothing public out."""

import re
import shlex
from urllib.parse import unquote, urlsplit

import mistune
import pytest
from bs4 import BeautifulSoup

import elotutor
import elotutor.course
from elotutor.app.cli import _parser, main
from elotutor.subjects.kinds import RECIPE_KINDS, RULE_DRILLS
from tests.support import ROOT

README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))
SOURCES = "elotutor", "labextension", "notebooks", "tests", "tools", "benchmarks"
each_page = pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.name)


def rendered(page):
    return BeautifulSoup(mistune.html(page.read_text("utf-8")), "html.parser")


def anchors(page):
    """Those that GitHub gives to the headings."""
    headings = [tag.text.lower() for tag in rendered(page).select("h1, h2, h3, h4")]
    kept = ["".join(c for c in heading if c.isalnum() or c in " -_") for heading in headings]
    return {heading.replace(" ", "-") for heading in kept}


def links(page):
    for tag in rendered(page).select("a, img"):
        address = urlsplit(tag.get("href") or tag["src"])
        if not address.scheme:
            target = page.parent / unquote(address.path) if address.path else page
            yield target, unquote(address.fragment)


def code_in(*pages):
    return [tag.text for page in pages for tag in rendered(page).select("code")]


def blocks(page, language):
    return [tag.text for tag in rendered(page).select(f"code.language-{language}")]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [shlex.split(line)[1:] for line in lines if line.startswith("elotutor ")]


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *MANUAL], ids=lambda p: p.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(MANUAL) <= {target for target, _anchor in links(README)}


@each_page
def test_every_source_file_that_is_named_exists(page):
    named = [code for code in code_in(page) if re.fullmatch(r"[a-z_][a-z_./]+\.(py|js)", code)]
    folders = ROOT, ROOT / "elotutor", ROOT / "elotutor/rules", ROOT / "labextension/static"
    assert [name for name in named if not any((one / name).exists() for one in folders)] == []


def test_every_page_that_the_source_names_exists():
    files = [path for folder in SOURCES for path in (ROOT / folder).rglob("*")]
    texts = [path.read_text("utf-8") for path in files if path.suffix in (".py", ".js", ".ipynb")]
    named = {ROOT / name for name in re.findall(r"docs/[\w-]+\.md", "\n".join(texts))}
    assert named - set(MANUAL) == set()


def test_every_public_name_and_kind_of_question_is_documented():
    words = set(re.findall(r"[\w-]+", " ".join(code_in(*MANUAL))))
    kinds = RECIPE_KINDS.keys() - RULE_DRILLS.keys()
    assert {*elotutor.__all__, *elotutor.course.__all__, *kinds} - words == set()


@each_page
def test_every_command_is_understood(page):
    assert all(_parser().parse_args(command).run for command in commands(page))


@pytest.mark.parametrize("name", ["tournaments.md", "standings.md"])
def test_the_arbiters_commands_print_what_is_shown(name, tmp_path, monkeypatch, capsys):
    page = ROOT / "docs" / name
    (tmp_path / "open.trf").write_bytes((elotutor.course.SAMPLES / "open.trf").read_bytes())
    monkeypatch.chdir(tmp_path)
    assert {main(command) for command in commands(page) if "open.trf" in command} == {0}
    assert blocks(page, "text")[0] in capsys.readouterr().out


def test_the_recipe_makes_an_exam_under_the_clubs_rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "exam.toml").write_text(blocks(ROOT / "docs/exams.md", "toml")[0], "utf-8")
    (tmp_path / "club.toml").write_text(blocks(ROOT / "docs/writing.md", "toml")[0], "utf-8")
    assert main(["exam", "--recipe", "exam.toml", "--rules", "club.toml", "--out", "out"]) == 0
    papers = (tmp_path / "out/papers.html").read_text("utf-8")
    assert "Club list" in papers
    assert "Why does a forfeit not count for a rating?" in papers
