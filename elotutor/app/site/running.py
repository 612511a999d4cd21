"""A lecturer's lessons are run when the site is built, for their outputs, pictures and axes."""

import ast
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from elotutor.app.checking.running import (
    WIDGET_VIEW,
    Output,
    drop_widgets,
    has_code,
    notebook_bytes,
    run_notebook,
)
from elotutor.app.own_lessons import public_files, with_ids
from elotutor.app.upgrading import Cell, text_of
from elotutor.language import InputError, _
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole

_PRINT_AXES: Cell = {
    "cell_type": "code",
    "execution_count": None,
    "metadata": {},
    "outputs": [],
    "source": "from elotutor.app.site.drawing import print_axes\nprint_axes(globals())",
}


def run_ahead(course: Course, folder: Path) -> tuple[Course, dict[str, str]]:
    """What may be published of the course, run in this folder, and the axes of its charts."""
    for name, content in public_files(course).items():
        if re.search("[#?%]", name):  # JupyterLite would put it into an address as it is.
            message = _("The site cannot have #, ? or % in a name. Rename {name}.", name=name)
            raise InputError(message)
        write_whole(folder / name, content)
    ready = Course(folder)
    axes: dict[str, str] = {}
    for path in ready.own_notebooks():
        axes |= _run(path)
    return ready, axes


def _run(path: Path) -> dict[str, str]:
    notebook = json.loads(path.read_bytes())
    parts = [part for cell in notebook["cells"] for part in _pictures_apart(cell)]
    notebook["cells"] = [*with_ids([*parts, _PRINT_AXES])]
    write_whole(path, notebook_bytes(notebook))
    for run in run_notebook(path, notebook):
        cell = notebook["cells"][run.number - 1]
        if run.stopped:
            message = _(
                "{name} cannot run on the site, which has only the course's lessons, their images "
                "and its rules. It stops at the cell that begins “{line}”.",
                name=Path(path.parent.name, path.name).as_posix(),
                line=text_of(cell).partition("\n")[0],
            )
            raise InputError(message)
        cell["outputs"] = [output for output in run.outputs if _is_shown(output, cell)]
    printed = "".join(output["text"] for output in notebook["cells"].pop()["outputs"])
    code = [*filter(has_code, notebook["cells"])]
    for place, cell in enumerate(code):
        _save_picture(cell, later=code[place + 1 :])
    drop_widgets(notebook)
    write_whole(path, notebook_bytes(notebook))
    axes: dict[str, str] = json.loads(printed)
    return axes


def _is_shown(output: Output, cell: Cell) -> bool:
    """Warnings would name the lecturer's own files. nbval ignores the `;` that hides a result."""
    if output["output_type"] == "execute_result":
        return not text_of(cell).endswith(";")
    return "data" in output or output.get("name") == "stdout"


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
    still = [data for data in shown if WIDGET_VIEW not in data]
    if not any("image/png" in data or "elo-picture" in data.get("text/html", "") for data in still):
        return
    needed = {name for one in later for name in _names(one)[1]}
    if still == shown and needed.isdisjoint(_names(cell)[0]):
        cell["metadata"] = cell["metadata"] | {"tags": [*cell["metadata"]["tags"], "picture"]}
    else:
        cell["source"] = f"import matplotlib\n{cell['source']}"
