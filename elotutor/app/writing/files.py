"""What is put into a lecturer's folder. No file that is there is ever written over."""

import json
from pathlib import Path

from elotutor.app.checking.lessons import run_lesson
from elotutor.app.checking.running import notebook_bytes
from elotutor.app.upgrading import Cell, Notebook, is_note
from elotutor.tutor.contents import notebook_name, shipped_notebooks
from elotutor.tutor.files import write_whole

SAMPLE_LESSON = "30-our-championship.ipynb"
_SAMPLES = Path(__file__).with_name("sample")
_BETWEEN_CELLS, _CODE_START, _CODE_END = "\n+++\n", "```python\n", "\n```"
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def add_samples(folder: Path, language: str) -> list[Path]:
    """The files that were written. The lesson is run, so that it has today's figures saved."""
    samples, lesson = _SAMPLES / language, folder / language / SAMPLE_LESSON
    files = {
        folder / "rules" / "club.toml": (samples / "club.toml").read_bytes(),
        folder / "exam.toml": (samples / "exam.toml").read_bytes(),
        lesson: notebook_bytes(_notebook((samples / "lesson.md").read_text("utf-8"))),
    }
    added = [path for path, content in files.items() if _add(path, content)]
    if lesson in added:
        write_whole(lesson, run_lesson(lesson).as_run())
    return added


def add_copy(path: Path, number: str, language: str) -> bool:
    """A shipped lesson as a plain notebook."""
    lesson = json.loads((shipped_notebooks() / language / notebook_name(number)).read_bytes())
    lesson["metadata"].pop("elotutor", None)
    lesson["cells"] = [cell for cell in lesson["cells"] if not is_note(cell)]
    unlock(lesson)
    return _add(path, notebook_bytes(lesson))


def unlock(notebook: Notebook) -> None:
    for cell in notebook["cells"]:
        for lock in ("editable", "deletable"):
            cell["metadata"].pop(lock, None)


def _add(path: Path, content: bytes) -> bool:
    if path.exists() or path.is_symlink():
        return False
    write_whole(path, content)
    return True


def _notebook(text: str) -> Notebook:
    parts = enumerate(text.split(_BETWEEN_CELLS), 1)
    cells = [_cell(f"sample-{number}", part.strip()) for number, part in parts]
    cells[-1]["metadata"]["tags"] = ["summary"]  # The recap.
    return {
        "cells": cells,
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _cell(name: str, text: str) -> Cell:
    cell = {"cell_type": "markdown", "id": name, "metadata": {}, "source": text}
    if not text.startswith(_CODE_START):
        return cell
    code = text.removeprefix(_CODE_START).removesuffix(_CODE_END)
    return cell | {"cell_type": "code", "source": code, "execution_count": None, "outputs": []}
