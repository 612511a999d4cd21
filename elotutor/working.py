"""The sheet: how a result sets out its working, in the same order everywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Step(NamedTuple):
    """One line of working: what is found, the formula with its numbers, and the figure."""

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
    steps: Sequence[Step] = ()
    tables: Sequence[Table] = ()
    left_out: Sequence[str] = ()
    assumptions: Sequence[str] = ()
    notes: Sequence[str] = ()


class Explained:
    """A result that can show its working: with `print`, or by itself in a notebook."""

    def _sheet(self) -> Sheet:
        from elotutor.workings import sheet_for

        return sheet_for(self)

    def __str__(self) -> str:
        from elotutor.display.text import sheet_text

        return sheet_text(self._sheet())

    def _repr_html_(self) -> str:
        from elotutor.display.html import sheet_html

        return sheet_html(self._sheet())

    def html(self) -> str:
        """The sheet as a whole page, to save and print from a browser."""
        from elotutor.display.html import page_html

        return page_html([self._sheet()])

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        return {"text/plain": self._sheet().verdict}
