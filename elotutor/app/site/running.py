"""A lecturer's lessons are run when the site is built, for their outputs, pictures and axes."""

import ast
import json
import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from elotutor.app.own_lessons import public_files, with_ids
from elotutor.app.upgrading import Cell
from elotutor.course.place import NO_RECORD
from elotutor.language import InputError, _
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_MOST_SECONDS = 120  # For one cell.
_PRINT_AXES = "from elotutor.app.site.drawing import print_axes\nprint_axes(globals())"


def run_ahead(course: Course, folder: Path) -> tuple[Course, dict[str, str]]:
    """What may be published of the course, run in this folder, and the axes of its charts."""
    for name, content in public_files(course).items():
        write_whole(folder / name, content)
    ready = Course(folder)
    axes: dict[str, str] = {}
    for path in ready.own_notebooks():
        axes |= _run(path)
    return ready, axes


def _run(path: Path) -> dict[str, str]:
    written = json.loads(path.read_bytes())
    parts = [part for cell in written["cells"] for part in _pictures_apart(cell)]
    notebook = nbformat.from_dict(written | {"cells": [*with_ids(parts)]})
    notebook.cells.append(nbformat.v4.new_code_cell(_PRINT_AXES))
    client = NotebookClient(
        notebook,
        allow_errors=True,
        timeout=_MOST_SECONDS,
        record_timing=False,
        store_widget_state=False,
    )
    client.execute(cwd=str(path.parent), env=os.environ | {NO_RECORD: "1"})
    _refuse_errors(notebook.cells, path)
    *cells, last = notebook.cells
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    for place, cell in enumerate(code):
        _save_picture(cell, later=code[place + 1 :])
        _save_plainly(cell)
    write_whole(path, json.dumps(written | {"cells": cells}).encode())
    printed = "".join(one["text"] for one in last["outputs"] if one.get("name") == "stdout")
    axes: dict[str, str] = json.loads(printed)
    return axes


def _refuse_errors(cells: list[Cell], path: Path) -> None:
    """It may have run in the lecturer's folder, with a file that is not published."""
    for cell in cells:
        errors = [one for one in cell.get("outputs", ()) if one["output_type"] == "error"]
        if errors and "raises-exception" not in cell["metadata"].get("tags", ()):
            message = _(
                "{name} cannot run on the site, which has only the course's lessons, their images "
                "and its rules. The cell that begins “{line}” gives {error}",
                name=f"{path.parent.name}/{path.name}",
                line=cell["source"].strip().partition("\n")[0],
                error=f"{errors[0]['ename']}: {errors[0]['evalue']}",
            )
            raise InputError(message)


def _statements(cell: Cell) -> list[ast.stmt]:
    """None, in a cell that has one of IPython's own commands."""
    try:
        return ast.parse(cell["source"]).body if cell["cell_type"] == "code" else []
    except SyntaxError:
        return []


def _pictures_apart(cell: Cell) -> Iterator[Cell]:
    """The site does not run a picture's cell, so whatever else is there gets one of its own."""
    lines = cell["source"].split("\n")
    cuts = {0, len(lines)}
    for statement in _statements(cell):
        if isinstance(statement, ast.With) and ".picture(" in ast.unparse(statement.items[0]):
            cuts |= {statement.lineno - 1, statement.end_lineno or len(lines)}
    for start, end in pairwise(sorted(cuts)):
        source = "\n".join(lines[start:end])
        if source.strip():
            yield cell | {"source": source}


def _names(cell: Cell) -> tuple[set[str], set[str]]:
    """Those that it sets, and those that it needs from other cells."""
    made: set[str] = set()
    used: set[str] = set()
    for node in (node for statement in _statements(cell) for node in ast.walk(statement)):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else made).add(node.id)
        elif isinstance(node, ast.alias):
            made.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            made.add(node.name)
    return made, used - made


def _save_picture(cell: Cell, later: list[Cell]) -> None:
    """One that cannot be left unrun takes matplotlib from Pyodide's host."""
    shown = [output.get("data", {}) for output in cell["outputs"]]
    still = [data for data in shown if _WIDGET_VIEW not in data]
    if not any("image/png" in data or "elo-picture" in data.get("text/html", "") for data in still):
        return
    needed = {name for one in later for name in _names(one)[1]}
    if still == shown and needed.isdisjoint(_names(cell)[0]):
        cell["metadata"]["tags"].append("picture")
    else:
        cell["source"] = f"import matplotlib\n{cell['source']}"


def _save_plainly(cell: Cell) -> None:
    """A widget is kept as its HTML. Warnings and tracebacks name the lecturer's own files."""
    cell["outputs"] = [
        output for output in cell["outputs"] if "data" in output or output.get("name") == "stdout"
    ]
    for output in cell["outputs"]:
        output.get("data", {}).pop(_WIDGET_VIEW, None)
