"""The learner's own copy of the course, and how an upgrade treats it."""

import hashlib
import json
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from elotutor.app.upgrading import (
    EDITION,
    Cell,
    Notebook,
    Upgrade,
    for_a_learner,
    is_note,
    originals_of,
    seems_the_courses,
    text_of,
    upgrade,
)
from elotutor.language import InputError, _
from elotutor.tutor.contents import COURSE_MARK, shipped_notebooks
from elotutor.tutor.course_folder import kept_course
from elotutor.tutor.files import write_whole

RECORD = COURSE_MARK
FORMAT = 2
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)


@dataclass
class Refresh:
    written: list[Path] = field(default_factory=list)
    with_new_notes: list[Path] = field(default_factory=list)  # Of cells that the learner changed.
    set_aside: list[Path] = field(default_factory=list)


def refresh(
    folder: Path, language: str, *, fresh: bool = False, source: Path | None = None
) -> Refresh:
    """Bring one language's lessons up to date, and keep what the learner wrote in them.

    With `fresh`, only notes stay in a lesson, and one with any other edit is first set aside.
    """
    source = source or shipped_notebooks()
    if folder.resolve() == source.resolve():
        return Refresh()
    digests, done = _format_1_digests(folder), Refresh()
    for original in _originals(source, folder, language):
        name, lesson = f"{language}/{original.name}", for_a_learner(original.read_bytes())
        path = folder / name
        if path.exists():
            before = path.read_bytes()
            made = _upgraded(lesson, before, digests.get(name), fresh=fresh)
            if made is None:
                continue
            if made.in_doubt:
                done.set_aside.append(spare_name(path))
                write_whole(done.set_aside[-1], before)
            if made.displaced:
                done.with_new_notes.append(path)
            lesson = made.lesson
        write_whole(path, json.dumps(lesson, indent=1).encode())
        done.written.append(path)
    if not (folder / RECORD).exists():
        write_whole(folder / RECORD, json.dumps({"format": FORMAT}).encode())
    return done


def _originals(source: Path, folder: Path, language: str) -> list[Path]:
    """The shipped lessons, with the lecturer's laid over them."""
    course = kept_course(folder)
    own = {*course.notebooks(language).values()} & {*course.own_notebooks()}
    by_name = {path.name: path for path in [*(source / language).glob("*.ipynb"), *own]}
    return [by_name[name] for name in sorted(by_name)]


def _upgraded(
    lesson: Notebook, before: bytes, digest: str | None, *, fresh: bool
) -> Upgrade | None:
    """None if the copy is of this edition already."""
    try:
        copy = json.loads(before)
        if copy.get("metadata", {}).get(EDITION) == lesson["metadata"][EDITION] and not fresh:
            return None
        originals = originals_of(copy) or _proved_originals(copy["cells"], digest)
        made = upgrade(lesson, copy, originals)
        if not fresh:
            return made
        shipped = [*map(text_of, lesson["cells"])]
        written = [text_of(cell) for cell in made.lesson["cells"] if not is_note(cell)]
        edited = made.in_doubt or made.displaced or written != shipped
        notes = [cell if is_note(cell) else cell | {"source": ""} for cell in copy["cells"]]
        return Upgrade(upgrade(lesson, {"cells": notes}, {}).lesson, edited, displaced=False)
    except _UNREADABLE:
        return Upgrade(lesson, in_doubt=True, displaced=False)


def _proved_originals(cells: list[Cell], digest: str | None) -> dict[str, str] | None:
    """Format 1 has one digest of a whole lesson. Cells that give that digest are unchanged."""
    written = [cell for cell in cells if text_of(cell) and not is_note(cell)]
    for course in (written, [*filter(seems_the_courses, written)]):
        texts = json.dumps([(cell["cell_type"], text_of(cell)) for cell in course])
        if hashlib.sha256(texts.encode()).hexdigest() == digest:
            return {cell["id"]: text_of(cell) for cell in course}
    return None


def _format_1_digests(folder: Path) -> dict[str, str]:
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        if stored["format"] <= FORMAT:
            return {name: entry["cells"] for name, entry in stored.get("lessons", {}).items()}
    except (OSError, *_UNREADABLE):
        return {}
    raise InputError(
        _("{folder} was made by a newer elotutor. Upgrade, or use --dir.", folder=folder)
    )


def spare_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-mine-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
