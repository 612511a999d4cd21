"""The sheet: how a result sets out its working, in the same order everywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Line(NamedTuple):
    """A step as it is printed: what is found, the formula with its numbers, and the figure."""

    name: str
    label: str
    working: str
    figure: str
    article: str = ""

    @property
    def lead(self) -> str:
        """The working as it stands before the figure: a sentence points to it with an arrow."""
        return f"{self.working[:-1]} →" if self.working.endswith(".") else self.working

    def __str__(self) -> str:
        return " ".join(filter(None, [f"{self.label}:", self.lead, self.figure]))


@dataclass(frozen=True)
class Table:
    """Rows of text. `lit` holds the (row, column) of each cell to highlight.

    `group` is the number of columns that belong together, where they repeat across the page.
    `words` lists the columns that hold words, which are set to the left.
    """

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    lit: frozenset[tuple[int, int]] = frozenset()
    group: int = 0
    words: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """The verdict, the steps, the games left out and why, then what was assumed."""

    verdict: str
    source: str = ""
    steps: Sequence[Line] = ()
    tables: Sequence[Table] = ()
    left_out: Sequence[str] = ()
    assumptions: Sequence[str] = ()
    notes: Sequence[str] = ()
