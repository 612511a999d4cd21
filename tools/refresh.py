"""Save what is generated, in notebooks, charts' axes, docs and the extension.

python -m tools.refresh                  everything
python -m tools.refresh NOTEBOOK ...     these notebooks, and the docs
python -m tools.refresh --extension      only the extension's words and lessons, at once
"""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from elotutor.app.site.drawing import axes_ahead
from elotutor.course.place import NO_RECORD
from elotutor.course.widgets.charts import DRAWN_AHEAD
from elotutor.rules.editions import PACES
from elotutor.subjects.common.editions_in_words import changes_table
from elotutor.tutor.contents import LESSONS
from tools.extension import write_extension_files
from tools.minutes import write_minutes

ROOT = Path(__file__).parent.parent
NOTEBOOKS, EDITIONS_PAGE = ROOT / "notebooks", ROOT / "docs" / "rules.md"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> Path:
    """Widgets are saved as their plain HTML alone, so that a lesson reads before it is run."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
    client.execute(env=os.environ | {NO_RECORD: "1"})
    notebook.metadata.language_info = {"name": "python"}
    notebook.metadata.elotutor = {"format": 1}  # To the extension, this makes it a lesson.
    for cell in notebook.cells:
        cell.metadata.update(deletable=False, editable=False)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return path


def draw_axes() -> None:
    """Importing matplotlib would hold a lesson's first controls back by about a second."""
    DRAWN_AHEAD.unlink(missing_ok=True)
    drawn = json.dumps(axes_ahead(), indent=0, sort_keys=True)
    DRAWN_AHEAD.write_text(drawn + "\n", encoding="utf-8", newline="\n")


def with_changes(page: str) -> str:
    """The page on the rules, with its closing table of editions written anew."""
    table = changes_table(*PACES)
    rows = [table.headings, ["---"] * 3, *([f"`{name}`", *rest] for name, *rest in table.rows)]
    return page[: page.index("| Rules |")] + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main(arguments: list[str]) -> None:
    if not arguments:
        write_minutes([*LESSONS])
    if arguments in ([], ["--extension"]):
        write_extension_files()
    if arguments == ["--extension"]:
        return
    EDITIONS_PAGE.write_text(with_changes(EDITIONS_PAGE.read_text("utf-8")), "utf-8", newline="\n")
    if not arguments:
        draw_axes()
    paths = [*map(Path, arguments)] or sorted(NOTEBOOKS.glob("*/*.ipynb"))
    with ProcessPoolExecutor() as pool:
        for done in pool.map(refresh, paths):
            print(f"{done.parent.name}/{done.name}")


if __name__ == "__main__":
    main(sys.argv[1:])
