"""Reckon the lessons' minutes, and write them under each title and in lesson 00's contents.

python -m tools.minutes            every lesson
python -m tools.minutes 02 05      these lessons, and the contents

The English decides the figure for every language. Lesson 00 states the formula to the learner.
"""

import re
import sys
from fractions import Fraction
from typing import Any

import nbformat

from elotutor.app.kit.marks import without_marks
from elotutor.course import Lesson
from elotutor.course.questions import Endless
from elotutor.course.start.glance import Glance
from elotutor.course.start.listing import BYLINE, listed, questions_in
from elotutor.language import languages, speaking
from elotutor.rules.exact import half_up
from elotutor.tutor.contents import LESSONS, notebook_name, shipped_notebooks
from elotutor.tutor.progress.record import Record
from elotutor.tutor.routes import EXAM_ROUTE
from tools.translate import digest

WORDS_A_MINUTE = 120
MINUTES_A_PANEL = 5
MINUTES_A_QUESTION = 1
SECONDS_A_CELL = 20
ROUNDED_TO = 5

_MARKUP = re.compile(r"</?\w+>|\]\(.*?\)")


def minutes_for(*, words: int, panels: int, cells: list[int]) -> int:
    """`cells` has the number of cells in each question."""
    reading = Fraction(words, WORDS_A_MINUTE)
    questions = MINUTES_A_QUESTION * len(cells) + Fraction(SECONDS_A_CELL * sum(cells), 60)
    return ROUNDED_TO * half_up((reading + MINUTES_A_PANEL * panels + questions) / ROUNDED_TO)


def words_in(prose: str) -> int:
    """A figure is a word. Signs, tags, slides and the addresses of links are not."""
    words = _MARKUP.sub(" ", without_marks(prose)).split()
    return sum(any(map(str.isalnum, word)) for word in words)


def reckoned(number: str) -> int:
    """The exam route leaves out its lessons' history. A quiz counts as a question of one cell."""
    counted = [
        cell
        for cell in _read("en", number).cells
        if number not in EXAM_ROUTE or "history" not in cell.metadata.get("tags", ())
    ]
    prose = "\n".join(cell.source for cell in counted if cell.cell_type == "markdown")
    code = "\n".join(cell.source for cell in counted if cell.cell_type == "code")
    cells = [_cells_in(number, name) for name in questions_in(code)]
    quizzes = [1] * code.count("lesson.quiz(")
    panels = code.count("lesson.panel(")
    return minutes_for(words=words_in(prose), panels=panels, cells=cells + quizzes)


def _cells_in(number: str, question: str) -> int:
    made: Any = Lesson(number).question(question)
    box = made.box if isinstance(made, Endless) else made
    return len(box.sheet.cells)


def stated(number: str, language: str = "en") -> int | None:
    """The contents and the practice room state no minutes."""
    byline = BYLINE.match(_read(language, number).cells[0].source)
    return int(byline[2]) if byline else None


def _write_contents() -> None:
    """Their saved output is what a learner sees before Python starts."""
    for language in languages():
        notebook = _read(language, "00")
        (cell,) = (cell for cell in notebook.cells if cell.source == "lesson.contents()")
        with speaking(language):
            paths = {name: shipped_notebooks() / language / notebook_name(name) for name in LESSONS}
            lessons = [listed(name, path) for name, path in paths.items() if name != "00"]
            glance = Glance(lessons, Record(None))
            cell.outputs[0].data["text/html"] = glance.saved_html()
        _write(language, "00", notebook)


def _rewrite(number: str, minutes: int) -> None:
    """A translated cell that matched the English still does."""
    notebooks = {language: _read(language, number) for language in languages()}
    before = [*map(digest, notebooks["en"].cells)]
    cells = [cell for notebook in notebooks.values() for cell in notebook.cells]
    for cell in cells:
        cell.source = BYLINE.sub(rf"\g<1>{minutes}", cell.source)
    renewed = dict(zip(before, map(digest, notebooks["en"].cells), strict=True))
    for cell in cells:
        if cell.metadata.get("english") in renewed:
            cell.metadata.english = renewed[cell.metadata.english]
    for language, notebook in notebooks.items():
        _write(language, number, notebook)


def _write(language: str, number: str, notebook: Any) -> None:
    path = shipped_notebooks() / language / notebook_name(number)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def _read(language: str, number: str) -> Any:
    return nbformat.read(shipped_notebooks() / language / notebook_name(number), as_version=4)


def write_minutes(numbers: list[str]) -> None:
    for number in filter(stated, numbers):
        minutes = reckoned(number)
        _rewrite(number, minutes)
        print(f"{number}: {minutes} minutes")
    _write_contents()


if __name__ == "__main__":
    write_minutes(sys.argv[1:] or [*LESSONS])
