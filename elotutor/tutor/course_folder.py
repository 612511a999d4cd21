"""The shipped course, with a lecturer's folder laid over it."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from elotutor.language import InputError, _, languages
from elotutor.tutor.contents import LESSONS, notebook_name, shipped_notebooks

KEPT_COURSE = ".elotutor-course"  # In a learner's copy, and in the site's package.


@dataclass(frozen=True)
class Course:
    """`folder` is laid out like notebooks/. With none, it is the shipped course."""

    folder: Path | None = None

    def notebooks(self, language: str) -> dict[str, Path]:
        """Every lesson in order, under its number if it is shipped, or else its file's stem.

        A shipped lesson is replaced only in the language of its replacement. An added one that
        lacks this language is given in another.
        """
        own = self.own_notebooks()
        paths = [
            *reversed(own),
            *(shipped_notebooks() / language / notebook_name(number) for number in LESSONS),
            *(path for path in own if path.parent.name == language),
        ]
        by_name = {path.name: path for path in paths}
        return {lesson_key(name): by_name[name] for name in sorted(by_name, key=_place)}

    def own_recipe(self) -> Path | None:
        path = self.folder and self.folder / "exam.toml"
        return path if path and path.is_file() else None

    def own_notebooks(self) -> list[Path]:
        if self.folder is None:
            return []
        found = (path for one in languages() for path in (self.folder / one).glob("*.ipynb"))
        return sorted(path for path in found if not path.name.startswith("."))


def course_in(folder: Path) -> Course:
    """A folder that somebody has named."""
    folder = folder.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(_("There is no folder {folder}.", folder=folder))
    course = Course(folder)
    if not course.own_notebooks() and not (folder / "rules").is_dir():
        message = _(
            "{folder} has no lessons. A course keeps its notebooks in a folder for each "
            "language: {languages}.",
            folder=folder,
            languages=", ".join(languages()),
        )
        raise InputError(message)
    return course


def kept_course(folder: Path) -> Course:
    return Course(folder / KEPT_COURSE)


def lesson_key(file_name: str) -> str:
    numbers = {notebook_name(number): number for number in LESSONS}
    stem = Path(file_name).stem
    return numbers.get(file_name, file_name if stem in LESSONS else stem)


def _place(file_name: str) -> tuple[float, bool, str]:
    """By the number that begins it, below the shipped lesson that has the same."""
    number = re.match(r"\d+", file_name)
    added = lesson_key(file_name) not in LESSONS
    return int(number[0]) if number else math.inf, added, file_name.casefold()
