"""A lesson's copy, brought up to date around what the learner wrote in it.

labextension/static/upgrading.js does the same in the browser. docs/installing.md has the rules.
"""

import json
import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import uuid4

Notebook = dict[str, Any]
Cell = dict[str, Any]

FORMAT = 2
EDITION = "elotutor_edition"
_NUMBERED = re.compile(r"c\d\d")  # The ids of the course's cells, in copies that locked none.


def text_of(cell: Cell) -> str:
    return "".join(cell["source"]).strip()


def is_note(cell: Cell) -> bool:
    """As labextension/static/notes.js writes one."""
    return cell["cell_type"] == "raw" and "note" in cell.get("metadata", {}).get("elotutor", {})


def for_a_learner(shipped: bytes) -> Notebook:
    """With its edition and each cell's text, and without notes that a checkout's reader wrote."""
    lesson: Notebook = json.loads(shipped)
    lesson["cells"] = [cell for cell in lesson["cells"] if not is_note(cell)]
    originals = {cell["id"]: text_of(cell) for cell in lesson["cells"]}
    lesson["metadata"]["elotutor"] = {"format": FORMAT, "originals": originals}
    lesson["metadata"][EDITION] = sha256(json.dumps(lesson).encode()).hexdigest()[:16]
    return lesson


def originals_of(copy: Notebook) -> dict[str, str] | None:
    """The text that each of the course's cells was copied with. Format 1 does not tell."""
    originals: dict[str, str] | None = copy.get("metadata", {}).get("elotutor", {}).get("originals")
    return originals


def seems_the_courses(cell: Cell) -> bool:
    """In format 1, where it may have been changed all the same."""
    locked = cell.get("metadata", {}).get("editable") is False
    return locked or bool(_NUMBERED.fullmatch(cell.get("id", "")))


@dataclass(frozen=True)
class Upgrade:
    lesson: Notebook
    in_doubt: bool  # Whether a cell was replaced that may have held the learner's words.
    displaced: bool  # Whether a cell that the learner changed has become a note.


def upgrade(lesson: Notebook, copy: Notebook, originals: dict[str, str] | None) -> Upgrade:
    """What is the learner's stays below the nearest cell above it that the new lesson has too."""
    groups = [[cell] for cell in lesson["cells"]]
    group_of = {group[0]["id"]: group for group in groups}
    new_text = {cell["id"]: text_of(cell) for cell in lesson["cells"]}
    old_text = originals or {}
    group, in_doubt, displaced = groups[0], False, False
    for cell in copy["cells"]:
        name, text = cell.get("id"), text_of(cell)
        group = group_of.get(name, group)
        if is_note(cell):
            group.append(cell)
        elif text in ("", old_text.get(name), new_text.get(name)):
            continue
        elif name in old_text and old_text[name] == new_text.get(name):
            group[0] = cell
        elif name in old_text:
            group.append(_note(cell))
            displaced = True
        elif originals is None and (name in new_text or seems_the_courses(cell)):
            in_doubt |= text not in new_text.values()
        else:
            group.append(cell)
    cells = _with_distinct_ids(groups)
    return Upgrade(lesson | {"cells": cells}, in_doubt, displaced)


def _note(cell: Cell) -> Cell:
    return {"cell_type": "raw", "metadata": {"elotutor": {"note": 1}}, "source": cell["source"]}


def _with_distinct_ids(groups: list[list[Cell]]) -> list[Cell]:
    taken = {first["id"] for first, *_below in groups}
    cells = []
    for first, *below in groups:
        cells.append(first)
        for cell in below:
            name = cell["id"] if "id" in cell and cell["id"] not in taken else str(uuid4())
            taken.add(name)
            cells.append(cell | {"id": name})
    return cells
