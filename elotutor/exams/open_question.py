"""A question that is answered in words, and whose marks only the lecturer can give."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from elotutor.language import _, points
from elotutor.rules.editions import RuleSet
from elotutor.tutor import LookUp, Sum, Worksheet
from elotutor.tutor.worksheets.cell import Cell

OPEN = "open"  # Its kind.
MARKS = "marks"  # In a table of answers, “3.marks” holds the lecturer's marks for question 3.


@dataclass(frozen=True, repr=False)
class OpenSheet(Worksheet):
    model: str = ""
    marks: Decimal = Decimal(1)

    @cached_property
    def cells(self) -> Sequence[Cell]:
        return ()

    @cached_property
    def out_of(self) -> Decimal:
        return self.marks

    @property
    def key(self) -> dict[str, str]:
        """So that a table of answers has a column for its marks."""
        return {MARKS: points(self.marks)}


class OpenQuestion(NamedTuple):
    text: str
    model: str

    def question(self, _rules: RuleSet) -> OpenSheet:
        nothing_to_work_out = Sum(LookUp([], lambda _steps: _("Model answer")))
        return OpenSheet(self.text, nothing_to_work_out, asked=[MARKS], model=self.model)
