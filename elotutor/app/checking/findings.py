"""What a check found, and where a lecturer must look for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from elotutor.app.upgrading import Notebook, text_of
from elotutor.language import _

_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)


@dataclass(frozen=True)
class Finding:
    """A "changed" cell runs, but gives something else than is saved. "unsaved" stops no build."""

    place: str
    words: str
    details: Sequence[str] = ()
    kind: Literal["fault", "changed", "unsaved"] = "fault"

    def __str__(self) -> str:
        return "\n    ".join([self.place, self.words, *self.details])


def cell_place(file: str, notebook: Notebook, number: int) -> str:
    """JupyterLab does not number the cells, so the heading above is given too."""
    prose = [cell for cell in notebook["cells"][:number] if cell["cell_type"] == "markdown"]
    headings = [heading for cell in prose for heading in _HEADING.findall(text_of(cell))]
    if not headings:
        return _("{file}, cell {number}", file=file, number=number)
    return _(
        "{file}, cell {number}, under “{heading}”", file=file, number=number, heading=headings[-1]
    )
