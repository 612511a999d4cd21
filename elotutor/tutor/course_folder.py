"""The shipped course, with a lecturer's folder laid over it."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from elotutor.language import languages
from elotutor.tutor.contents import LESSONS, notebook_name, shipped_notebooks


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

    def own_notebooks(self) -> list[Path]:
        if self.folder is None:
            return []
        found = (path for one in languages() for path in (self.folder / one).glob("*.ipynb"))
        return sorted(path for path in found if not path.name.startswith("."))


def lesson_key(file_name: str) -> str:
    numbers = {notebook_name(number): number for number in LESSONS}
    stem = Path(file_name).stem
    return numbers.get(file_name, file_name if stem in LESSONS else stem)


def _place(file_name: str) -> tuple[float, bool, str]:
    """By the number that begins it, below the shipped lesson that has the same."""
    number = re.match(r"\d+", file_name)
    added = lesson_key(file_name) not in LESSONS
    return int(number[0]) if number else math.inf, added, file_name.casefold()
