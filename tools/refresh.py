"""Save what is generated, in notebooks and docs: python -m tools.refresh [NOTEBOOK ...]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from elotutor.core.rules import PACES
from elotutor.core.rules.in_words import changes_table
from elotutor.language import speaking
from elotutor.tutor.contents import button_words

ROOT = Path(__file__).parent.parent
NOTEBOOKS, EDITIONS_PAGE = ROOT / "notebooks", ROOT / "docs" / "editions.md"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> Path:
    """Widgets are saved as their plain HTML alone, so that a lesson reads before it is run."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    notebook.metadata.language_info = {"name": "python"}
    with speaking(path.parent.name):
        notebook.metadata.elotutor = button_words()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return path


def with_changes(page: str) -> str:
    """The page on editions, with its closing table written anew."""
    table = changes_table(*PACES)
    rows = [table.headings, ["---"] * 3, *([f"`{name}`", *rest] for name, *rest in table.rows)]
    return page[: page.index("| Rules |")] + "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    EDITIONS_PAGE.write_text(with_changes(EDITIONS_PAGE.read_text("utf-8")), "utf-8", newline="\n")
    paths = [*map(Path, sys.argv[1:])] or sorted(NOTEBOOKS.glob("*/*.ipynb"))
    with ProcessPoolExecutor() as pool:
        for done in pool.map(refresh, paths):
            print(f"{done.parent.name}/{done.name}")
