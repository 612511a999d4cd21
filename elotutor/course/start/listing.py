"""The list of lessons that the contents show, and the routes through them."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from elotutor.course.place import learners_course
from elotutor.language import Phrase, current_language, phrase
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.course_folder import Course
from elotutor.tutor.routes import EXAM_ROUTE, HISTORY_ROUTE, NORM_ROUTE

BYLINE = re.compile(r"\A(# .*\n\n\*[^\d\n]*)(\d+)(?= minut)")
_HEADING = re.compile(r"^#{1,6} +(.+)", re.MULTILINE)
_NAME = r"""\s*(?:number\s*=\s*)?(?:(?P<digits>\d+)|(?P<quote>["'])(?P<words>.+?)(?P=quote))"""
_SET_UP = re.compile(rf"^(?P<variable>\w+) *= *[\w.]*Lesson\({_NAME}", re.MULTILINE)


class Route(NamedTuple):
    label: Phrase
    lessons: Collection[str]
    advice: Phrase


ROUTES = {
    "exam": Route(
        phrase("The sums of the arbiter's exam"),
        EXAM_ROUTE,
        phrase("Then practise in lesson 16 until you pass its mock exam."),
    ),
    "norm": Route(
        phrase("A norm at my event"),
        NORM_ROUTE,
        phrase("Read lesson 13 too if the player asks about the title."),
    ),
    "history": Route(
        phrase("How ratings used to work"),
        HISTORY_ROUTE,
        phrase("Read the sections headed “History” too. They take extra time."),
    ),
}
_AIMS = {
    "01": phrase("Say what a performance measures"),
    "02": phrase("Work out any performance"),
    "03": phrase("Find the score that is needed"),
    "04": phrase("Read and rebuild the norm tables"),
    "05": phrase("Say what a rating predicts"),
    "06": phrase("Work out a new rating"),
    "07": phrase("Tell which games are rated"),
    "08": phrase("Give a newcomer a rating"),
    "09": phrase("Rate an all-play-all by the old method"),
    "10": phrase("Tell whether a rate of play is rated"),
    "11": phrase("Check every condition of a norm"),
    "12": phrase("Tell a player what result is needed"),
    "13": phrase("Say what an application still lacks"),
    "14": phrase("Pick the rules in force on a date"),
    "15": phrase("Have your own event's figures explained"),
    "16": phrase("Drill any topic, and sit a mock exam"),
    "17": phrase("Print exam papers with their keys"),
    "18": phrase("Rank tied players"),
    "19": phrase("Share the money, and give category prizes"),
    "20": phrase("Say when to register and report"),
    "21": phrase("See the curve behind both tables"),
    "22": phrase("Pair a round robin, and round 1 of a Swiss"),
    "23": phrase("Give the colours, and pair one score group"),
    "24": phrase("Work tie-breaks from a crosstable with byes"),
}


class Listed(NamedTuple):
    name: str  # Its answers are kept under this.
    file: str
    title: str
    aim: str  # What the learner will be able to do.
    routes: Collection[str]
    minutes: int | None
    questions: Sequence[str]  # Their names, in the order of the page. A tool has none.
    added: bool = False  # By a lecturer.

    @property
    def number(self) -> str:
        """As its file is numbered, or else its name."""
        found = re.match(r"\d+[a-z]?\b", self.file or self.name)
        return found[0] if found else self.name


def listed(key: str, path: Path, *, own: bool = False) -> Listed:
    """The notebook itself gives the title, the minutes, the questions and their lesson's name."""
    cells = json.loads(path.read_bytes())["cells"]
    prose, code = _text(cells, "markdown"), _text(cells, "code")
    heading, byline = _HEADING.search(prose), BYLINE.match(prose)
    variable, name = _set_up(code) or ("lesson", key)
    return Listed(
        name=name,
        file=path.name,
        title=heading[1].strip() if heading else path.stem,
        aim="" if own else str(_AIMS.get(key, "")),
        routes=[label for label, route in ROUTES.items() if key in route.lessons],
        minutes=int(byline[2]) if byline else None,
        questions=questions_in(code, variable),
        added=key not in LESSONS,
    )


def questions_in(code: str, variable: str = "lesson") -> list[str]:
    calls = re.finditer(rf"^[^#\n]*?\b{variable}\.question\({_NAME}", code, re.MULTILINE)
    return [*dict.fromkeys(map(_name, calls))]


def _text(cells: list[dict[str, Any]], kind: str) -> str:
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


def _set_up(code: str) -> tuple[str, str] | None:
    """The variable that holds the notebook's `Lesson`, and that lesson's name. Others only lend."""
    made = {found["variable"]: _name(found) for found in _SET_UP.finditer(code)}
    if not made:
        return None
    variable = "lesson" if "lesson" in made else next(iter(made))
    name = made[variable]
    return variable, name.zfill(2) if name.zfill(2) in LESSONS else name


def _name(found: re.Match[str]) -> str:
    return (found["digits"] or found["words"]).strip()


def course_lessons(course: Course | None = None) -> list[Listed]:
    """In the learner's language, and without the contents themselves."""
    course = course or learners_course()
    own, notebooks = course.own_notebooks(), course.notebooks(current_language())
    return [listed(key, path, own=path in own) for key, path in notebooks.items() if key != "00"]


def by_name(lessons: Iterable[Listed]) -> dict[str, Listed]:
    """An added copy of a shipped lesson may have kept its name, which still means the original."""
    return {one.name: one for one in sorted(lessons, key=lambda one: not one.added)}
