"""A notebook as a run of prose, slide marks and exhibits."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from elotutor.app.kit.exhibits import Exhibit, exhibits_in
from elotutor.app.kit.marks import Mark, prose_and_marks
from elotutor.language import InputError, _


class NotRun:
    """A cell of code with nothing saved. What it would show is unknown."""


Passage = str | Mark | Exhibit | NotRun

_PASTED = re.compile(r"!\[([^\]\n]*)\]\(attachment:([^)\n]+)\)")


def read_passages(notebook: Path) -> list[Passage]:
    passages: list[Passage] = []
    for number, cell in enumerate(json.loads(notebook.read_bytes())["cells"], start=1):
        try:
            passages += _passages(cell)
        except InputError as error:
            problem = _("Cell {number}: {problem}", number=number, problem=str(error))
            raise InputError(problem) from error
    return passages


def _passages(cell: dict[str, Any]) -> Iterator[Passage]:
    source = "".join(cell["source"]).replace("\r\n", "\n")
    outputs = cell.get("outputs", ())
    if cell["cell_type"] == "code" and source.strip() and not (outputs or cell["execution_count"]):
        yield NotRun()
    for output in outputs:
        yield from exhibits_in(output.get("data", {}))
    if cell["cell_type"] != "markdown":
        return
    for passage in prose_and_marks(source):
        if isinstance(passage, Mark):
            yield passage
        else:
            yield _PASTED.sub("", passage)
            yield from _pasted(passage, cell.get("attachments", {}))


def _pasted(prose: str, attachments: dict[str, Any]) -> Iterator[Exhibit]:
    for description, name in _PASTED.findall(prose):
        for picture in exhibits_in(attachments.get(unquote(name), {})):
            yield replace(picture, title="" if description == name else description)
