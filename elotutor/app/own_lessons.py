"""What a learner is given of a lecturer's folder. All the rest, such as its exam, is private."""

import json
import os
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

from elotutor.app.upgrading import Cell, Notebook, is_note, text_of
from elotutor.language import InputError, _, languages
from elotutor.tutor.course_folder import Course

_IMAGES = (".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_CELL_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_METADATA = {
    "elotutor": {"format": 1},  # To the extension, this makes it a lesson.
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def public_files(course: Course) -> dict[str, bytes]:
    """The lessons, the images that they name, and the rules, each at its place in the folder."""
    files = rules_files(course)
    for path in course.own_notebooks():
        language = path.parent.name
        files[f"{language}/{path.name}"] = json.dumps(as_a_lesson(path)).encode()
        files |= _images(path, language)
    return files


def companions(course: Course) -> dict[str, bytes]:
    """The rules and the images, where the lessons look for them in each language."""
    files = rules_files(course)
    for name, path in own_lessons(course).items():
        files |= _images(path, Path(name).parent.name)
    return files


def own_lessons(course: Course) -> dict[str, Path]:
    """Each by its path in a learner's copy, which has a folder for every language."""
    own = course.own_notebooks()
    return {
        f"{language}/{path.name}": path
        for language in languages()
        for path in course.notebooks(language).values()
        if path in own
    }


def for_the_extension(course: Course) -> dict[str, object]:
    """A setting that course.js reads. It is text, since JupyterLab turns a dict into a list."""
    lessons = [path.name for path in course.notebooks("en").values()]
    own = {name: f"{path.parent.name}/{path.name}" for name, path in own_lessons(course).items()}
    return {"elotutorCourse": json.dumps({"lessons": lessons, "own": own})} if own else {}


def as_a_lesson(path: Path) -> Notebook:
    """Locked as ours are, and without saved outputs, which may be stale or hold private work."""
    try:
        written = json.loads(path.read_bytes())["cells"]
        cells = [_plain(cell) for cell in written if text_of(cell) and not is_note(cell)]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(_("{path} cannot be read as a notebook.", path=path)) from None
    if not cells:
        cells = [_plain({"cell_type": "markdown", "source": f"# {path.stem}"})]
    return {"cells": [*with_ids(cells)], "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}


def _plain(cell: Cell) -> Cell:
    """A picture's tag would promise a saved output."""
    tags = [tag for tag in cell.get("metadata", {}).get("tags", ()) if tag != "picture"]
    kept: Cell = {key: cell[key] for key in ("id", "attachments") if key in cell}
    unrun: Cell = {"execution_count": None, "outputs": []} if cell["cell_type"] == "code" else {}
    return {
        "cell_type": cell["cell_type"],
        "metadata": {"deletable": False, "editable": False, "tags": tags},
        "source": "".join(cell["source"]),
        **kept,
        **unrun,
    }


def with_ids(cells: list[Cell]) -> Iterator[Cell]:
    """One with no id of its own is known by its text, so a note stays below it as others move."""
    taken = set()
    for cell in cells:
        name = str(cell.get("id") or "")
        while name in taken or not _CELL_ID.fullmatch(name):
            name = sha256(json.dumps([name, text_of(cell)]).encode()).hexdigest()[:12]
        taken.add(name)
        yield cell | {"id": name}


def rules_files(course: Course) -> dict[str, bytes]:
    paths = sorted(course.folder.glob("rules/[!.]*.toml")) if course.folder else []
    return {f"rules/{path.name}": path.read_bytes() for path in paths}


def _images(notebook: Path, language: str) -> dict[str, bytes]:
    """Those that it names, at their places when it lies in this language's folder."""
    text = unquote("\n".join(map(text_of, as_a_lesson(notebook)["cells"])))
    found = {}
    for path in notebook.parent.parent.rglob("*"):
        link = Path(os.path.relpath(path, notebook.parent)).as_posix()
        is_image = path.suffix.lower() in _IMAGES and path.is_file()
        if is_image and re.search(rf"""[(<"'=:]\s*(\./)?{re.escape(link)}""", text):
            found[Path(os.path.normpath(Path(language, link))).as_posix()] = path.read_bytes()
    return found
