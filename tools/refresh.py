"""Run the notebooks and save their outputs: python -m tools.refresh [NOTEBOOK ...]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> Path:
    """Widgets are saved as their plain HTML alone, so that a lesson reads before it is run."""
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return path


if __name__ == "__main__":
    paths = [*map(Path, sys.argv[1:])] or sorted(NOTEBOOKS.glob("*/*.ipynb"))
    with ProcessPoolExecutor() as pool:
        for done in pool.map(refresh, paths):
            print(f"{done.parent.name}/{done.name}")
