import ast
import json
import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

import elotutor
from elotutor import course
from elotutor.app.kit.marks import without_marks
from elotutor.language import languages
from elotutor.tutor.contents import LESSONS, notebook_name
from tests.course.lessons import ANSWERS
from tests.support import ROOT
from tools import extension

NOTEBOOKS = [ROOT / "notebooks" / code / notebook_name(n) for code in languages() for n in LESSONS]
ROOMS = ("00", "15", "16", "17")
each_notebook = pytest.mark.parametrize(
    "path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.name[:2]}"
)


def cells(path, kind):
    found = json.loads(path.read_text("utf-8"))["cells"]
    return [{**c, "source": "".join(c["source"])} for c in found if c["cell_type"] == kind]


def questions_in(cell):
    return re.findall(r'^lesson\.question\(\s*"?([\w-]+)', cell["source"], re.MULTILINE)


def saved_html(cell):
    return "".join("".join(output["data"]["text/html"]) for output in cell["outputs"])


def test_the_folders_hold_just_the_lessons():
    assert sorted(ROOT.glob("notebooks/*/*.ipynb")) == sorted(NOTEBOOKS)


@each_notebook
def test_a_lesson_reads_completely_before_it_is_run(path):
    assert "jupyter.widget" not in path.read_text("utf-8")
    code = cells(path, "code")
    assert all(cell["execution_count"] for cell in code)
    panels = [saved_html(cell) for cell in code if "lesson.panel(" in cell["source"]]
    assert panels
    assert all(panels)
    questions = {name: saved_html(cell) for cell in code for name in questions_in(cell)}
    for name in ANSWERS.get(path.name[:2], ()):
        assert questions[str(name)].count("<details>") == 2
    links = re.findall(r"\]\(([^)]+)\)", " ".join(c["source"] for c in cells(path, "markdown")))
    assert links
    for link in links:
        notebook, _mark, paragraph = link.partition("#paragraph=")
        prose = {cell["id"] for cell in cells(path.parent / notebook, "markdown")}
        assert not paragraph or paragraph in prose, link


@each_notebook
def test_a_lesson_has_a_picture_and_each_says_what_it_shows(path):
    code = cells(path, "code")
    pictures = [cell for cell in code if "picture" in cell["metadata"].get("tags", ())]
    assert pictures == [cell for cell in code if "lesson.picture(" in cell["source"]]
    assert pictures or path.name[:2] in ROOMS
    for cell in pictures:
        (image,) = BeautifulSoup(saved_html(cell), "html.parser").select("img:not(.elo-on-narrow)")
        assert image["src"].startswith("data:image/svg+xml")
        assert len(image["alt"].split()) >= 5


def names_in(cell, use):
    nodes = ast.walk(ast.parse(cell["source"]))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


@each_notebook
def test_a_picture_cell_imports_nothing_and_sets_no_name_that_another_cell_needs(path):
    """It is not run when a lesson starts, and may be run at any time after."""
    code = cells(path, "code")
    pictures = [cell for cell in code if "picture" in cell["metadata"].get("tags", ())]
    for picture in pictures:
        own = names_in(picture, ast.Store)
        assert not re.search(r"^(import|from) ", picture["source"], re.MULTILINE)
        for cell in code[code.index(picture) + 1 :]:
            arguments = {*re.findall(r"arg\(arg='(\w+)'", ast.dump(ast.parse(cell["source"])))}
            needs = names_in(cell, ast.Load) - names_in(cell, ast.Store) - arguments
            assert own & needs == set(), (picture["id"], cell["id"])
            own -= names_in(cell, ast.Store) if cell not in pictures else set()


@each_notebook
def test_a_lesson_imports_only_public_names(path):
    public = {"elotutor": elotutor.__all__, "elotutor.course": course.__all__}
    for node in ast.walk(ast.parse("\n".join(cell["source"] for cell in cells(path, "code")))):
        if isinstance(node, ast.ImportFrom) and node.module in public:
            assert {name.name for name in node.names} <= {*public[node.module]}
        elif isinstance(node, ast.ImportFrom):
            assert node.module in sys.stdlib_module_names
        elif isinstance(node, ast.Import):
            assert {name.name for name in node.names} <= {*public, *sys.stdlib_module_names}


@pytest.mark.parametrize("number", list(LESSONS)[1:])
def test_a_lesson_has_600_to_1200_words_before_its_history_or_second_part(number):
    prose = cells(ROOT / "notebooks" / "en" / notebook_name(number), "markdown")
    prose = [c for c in prose if not {"history", "part-two"} & {*c["metadata"].get("tags", ())}]
    read = without_marks("\n".join(cell["source"] for cell in prose))
    assert 600 <= len(re.findall(r"[^\s|]+", read)) <= 1200


@each_notebook
def test_every_cell_is_locked(path):
    notebook = json.loads(path.read_bytes())
    assert notebook["metadata"]["elotutor"]
    for cell in notebook["cells"]:
        assert cell["metadata"].items() >= {"deletable": False, "editable": False}.items()


@pytest.mark.parametrize("made", [extension.lessons, extension.words])
def test_the_extension_knows_todays_lessons_and_words(made):
    saved = json.loads((extension.STATIC / f"{made.__name__}.json").read_bytes())
    assert saved == made(), "Run: python -m tools.refresh --extension"


def test_one_wrong_digit_in_a_panel_fails_nbval(tmp_path):
    notebook = json.loads((ROOT / "notebooks/en" / notebook_name("02")).read_text("utf-8"))
    panel = next(cell for cell in notebook["cells"] if "lesson.panel(" in "".join(cell["source"]))
    data = panel["outputs"][0]["data"]
    data["text/html"] = "".join(data["text/html"]).replace("<b>1720</b>", "<b>1721</b>")
    (tmp_path / "wrong.ipynb").write_text(json.dumps(notebook))
    command = [sys.executable, "-m", "pytest", "-q", "--tb=line", str(tmp_path / "wrong.ipynb")]
    done = subprocess.run([*command, "-c", "pyproject.toml"], cwd=ROOT, capture_output=True)
    assert done.returncode == 1
    assert re.search(rb"\b1 failed, \d+ passed", done.stdout)


@pytest.mark.parametrize("number", ANSWERS)
def test_the_questions_count_up_from_one_down_the_page(number):
    code = cells(ROOT / "notebooks" / "en" / notebook_name(number), "code")
    shown = [cell["outputs"][0]["data"] for cell in code if "lesson.question(" in cell["source"]]
    titles = [re.search(r"Question (\d+)\.", "".join(data["text/html"]))[1] for data in shown]
    assert titles == [str(place) for place in range(1, len(ANSWERS[number]) + 1)]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda p: f"{p.parent.name}/{p.name[:2]}")
def test_no_answer_in_a_list_starts_another_list(path):
    """Markdown would number “1. 2207.” in letters, as CFW."""
    prose = "\n".join(cell["source"] for cell in cells(path, "markdown"))
    assert re.findall(r"^(?:\d+\.|-) \d+[.)](?: |$)", prose, re.M) == []
