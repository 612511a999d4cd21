"""What every result can do: show its working, with `print` or by itself in a notebook."""

from collections.abc import Iterable
from typing import Any

from elotutor.sheet.html import page_html, sheet_html
from elotutor.sheet.layout import Sheet
from elotutor.sheet.steps import Step, Steps
from elotutor.sheet.text import sheet_text


class Explained:
    """A result keeps its figures, and makes steps and text of them only when asked."""

    def steps(self) -> Iterable[Step]:
        return ()

    def set_out(self, steps: Steps) -> Sheet:
        """The sheet for these steps: the result's own, or the same redone with a mistake."""
        raise NotImplementedError

    def sheet(self) -> Sheet:
        return self.set_out(Steps(self.steps()))

    def html(self) -> str:
        """The sheet as a whole page, to save and print from a browser."""
        return page_html([self.sheet()])

    def __str__(self) -> str:
        return sheet_text(self.sheet())

    def _repr_html_(self) -> str:
        return sheet_html(self.sheet())

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        return {"text/plain": self.sheet().verdict}
