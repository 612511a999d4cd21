"""The learner's own copy of the course, and how an upgrade treats it."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from elotutor.language import InputError, _
from elotutor.tutor.contents import COURSE_MARK
from elotutor.tutor.files import write_whole

RECORD = COURSE_MARK
FORMAT = 1


def shipped_notebooks() -> Path:
    """The notebooks lie inside an installed package, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


@dataclass
class Refresh:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # Edited, though a newer version exists.
    set_aside: list[Path] = field(default_factory=list)


def refresh(
    folder: Path, language: str, *, fresh: bool = False, source: Path | None = None
) -> Refresh:
    """Bring one language's lessons up to date. A lesson that was edited is never overwritten.

    A note is no edit, and moves to the new lesson.
    With `fresh`, an edited lesson is renamed, and the shipped one takes its place.
    """
    source = source or shipped_notebooks()
    if folder.resolve() == source.resolve():
        return Refresh()
    record, done = _load_record(folder), Refresh()
    for original in sorted((source / language).glob("*.ipynb")):
        name, content = f"{language}/{original.name}", original.read_bytes()
        copy, before = folder / name, record.get(name, {})
        now = {"file": _digest(content), "cells": _cells_digest(content)}
        if copy.exists():
            edited = _cells_digest(copy.read_bytes()) not in (before.get("cells"), now["cells"])
            if edited and fresh:
                done.set_aside.append(copy.rename(next(_spare_names(copy))))
            elif edited:
                done.kept += [copy] if before != now else []
                continue
            elif before == now and not fresh:
                continue
            else:
                content = _with_notes(content, copy.read_bytes())
        write_whole(copy, content)
        record[name] = now
        done.written.append(copy)
    write_whole(
        folder / RECORD, json.dumps({"format": FORMAT, "lessons": record}, indent=1).encode()
    )
    return done


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cells_digest(content: bytes) -> str:
    """What the cells say. Running a lesson changes only outputs, and may add an empty cell."""
    try:
        own = [cell for cell in json.loads(content)["cells"] if not _is_note(cell)]
        cells = [(cell["cell_type"], "".join(cell["source"]).strip()) for cell in own]
    except (ValueError, KeyError, TypeError, AttributeError):
        return _digest(content)
    return _digest(json.dumps([cell for cell in cells if cell[1]]).encode())


def _is_note(cell: dict[str, Any]) -> bool:
    """As labextension/static/notes.js writes one."""
    return cell["cell_type"] == "raw" and "note" in cell.get("metadata", {}).get("elotutor", {})


def _with_notes(shipped: bytes, mine: bytes) -> bytes:
    """Each note stays below the nearest cell above it that the shipped lesson has too."""
    lesson = json.loads(shipped)
    groups = [[cell] for cell in lesson["cells"]]
    group_of = {group[0].get("id"): group for group in groups}
    group = groups[0]
    for cell in json.loads(mine)["cells"]:
        if _is_note(cell):
            group.append(cell)
        else:
            group = group_of.get(cell.get("id"), group)
    cells = [cell for group in groups for cell in group]
    if cells == lesson["cells"]:
        return shipped
    return json.dumps(lesson | {"cells": cells}, indent=1).encode()


def _load_record(folder: Path) -> dict[str, dict[str, str]]:
    """Without a readable record, every lesson that differs from ours counts as edited."""
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        newer = stored["format"] > FORMAT
        lessons = {} if newer else {name: dict(entry) for name, entry in stored["lessons"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    if newer:
        raise InputError(
            _("{folder} was made by a newer elotutor. Upgrade, or use --dir.", folder=folder)
        )
    return lessons


def _spare_names(path: Path) -> Iterator[Path]:
    names = (path.with_stem(f"{path.stem}-mine-{number}") for number in count(1))
    return (name for name in names if not name.exists())
