"""A lecturer's notebook, read and run by nbval."""

import json
import os
import subprocess
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from elotutor.app.upgrading import Cell, Notebook, text_of
from elotutor.course.place import NO_RECORD
from elotutor.language import InputError, _

CELL_SECONDS = 60
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_APART = {
    NO_RECORD: "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTEST_ADDOPTS": "",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
}
Output = dict[str, Any]


@dataclass(frozen=True)
class CellRun:
    number: int  # From 1 at the top, counting prose too.
    outputs: list[Output]
    as_saved: bool  # By nbval, which compares every byte.
    stopped: bool  # By an error or the time limit. No later cell was run.
    timed_out: bool


def read_notebook(path: Path) -> Notebook:
    import nbformat  # It is slow to import, and most commands do without.

    try:
        notebook: Notebook = json.loads(path.read_text("utf-8"))
        with warnings.catch_warnings(action="ignore"):
            nbformat.validate(notebook, version=4)
    except (ValueError, LookupError, TypeError, AttributeError, nbformat.ValidationError):
        message = _(
            "This file is damaged, or is not a notebook. Put back an earlier copy, or remove it."
        )
        raise InputError(message) from None
    return notebook


def has_code(cell: Cell) -> bool:
    return cell["cell_type"] == "code" and bool(text_of(cell))


def run_notebook(path: Path, notebook: Notebook) -> list[CellRun]:
    """In a Python of its own, which keeps no record of answers."""
    code = {number for number, cell in enumerate(notebook["cells"], 1) if has_code(cell)}
    if not code:
        return []
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "cells.jsonl")
        report.touch()
        arguments = [str(path.absolute()), str(report), str(CELL_SECONDS)]
        done = subprocess.run(
            [sys.executable, "-m", f"{__package__}.recording", *arguments],
            env=os.environ | _APART,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        runs = [CellRun(**json.loads(line)) for line in report.read_bytes().splitlines()]
    runs = [run for run in runs if run.number in code]
    if len(runs) < len(code) and not any(run.stopped for run in runs):
        last_words = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        raise InputError(_("Python could not run this lesson: {reason}", reason=last_words))
    return runs


def drop_widgets(notebook: Notebook) -> None:
    """A saved widget is dead without its kernel. Panels and questions also give plain HTML."""
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "text/html" in output.get("data", {}):
                output["data"].pop(WIDGET_VIEW, None)


def notebook_bytes(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")
