"""The front page, and the lessons as plain pages. They show the notebooks' saved outputs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import mistune
from markupsafe import Markup

from elotutor.app.site.lite import live_address
from elotutor.app.working_copy import shipped_notebooks
from elotutor.language import languages, speaking
from elotutor.sheet import render
from elotutor.tutor.contents import LESSONS, notebook_name
from elotutor.tutor.files import write_whole


class Entry(NamedTuple):
    title: str
    page: str
    live: str


def write_pages(folder: Path) -> None:
    columns = []
    for language in languages():
        with speaking(language):
            entries = [_write_lesson(folder, language, notebook_name(n)) for n in LESSONS]
            columns.append(Markup(render("app/site/site_contents.html", entries=entries)))
    write_whole(folder / "index.html", render("app/site/site_front.html", columns=columns).encode())


def _write_lesson(folder: Path, language: str, name: str) -> Entry:
    cells = json.loads((shipped_notebooks() / language / name).read_bytes())["cells"]
    title = cells[0]["source"][0].strip("# \n")
    entry = Entry(title, f"read/{language}/{Path(name).stem}.html", live_address(language, name))
    blocks = [block for cell in cells for block in _blocks(cell)]
    write_whole(
        folder / entry.page,
        render("app/site/site_lesson.html", entry=entry, blocks=blocks).encode(),
    )
    return entry


def _blocks(cell: dict[str, Any]) -> Iterator[Markup]:
    """The notebooks are the project's own, so their HTML is trusted."""
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        yield Markup(mistune.html(re.sub(r"\.ipynb\)", ".html)", source)))
    elif not re.match(r"lesson\.|from ", source):
        yield Markup("<pre>{}</pre>").format(source)
    for output in cell.get("outputs", ()):
        yield Markup("".join(output["data"]["text/html"]).replace('.ipynb"', '.html"'))
