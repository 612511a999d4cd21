"""A question is its facts: plain data in no language, which is all that is ever stored of it."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from elotutor.tutor.plain_data import as_plain, from_plain


class Facts(NamedTuple):
    kind: str
    rules: str
    case: str  # As JSON text, which lets thousands of papers fit in a few megabytes.
    traps: tuple[str, ...] = ()
    wording: int = 0  # Which of its framings.
    marks: Decimal | None = None  # None leaves each cell its own.
    own: bool = False  # The lecturer's card or question.
    unguided: bool = False

    def stored(self) -> dict[str, Any]:
        fields: dict[str, Any] = as_plain(self)
        return fields | {"case": json.loads(self.case)}


def case_text(case: object) -> str:
    return json.dumps(as_plain(case))


def stored_facts(stored: Mapping[str, Any]) -> Facts:
    """Other fields are ignored. Only building the question shows whether its case is sound."""
    fields = {name: stored[name] for name in Facts._fields if name in stored}
    return from_plain(Facts, fields | {"case": json.dumps(stored["case"])})
