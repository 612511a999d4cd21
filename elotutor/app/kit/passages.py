"""What a notebook marks for the summary."""

import json
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from elotutor.app.kit.marks import without_marks
from elotutor.app.site.blocks import blocks_of

TAG = "summary"


def passage(notebook: Path) -> Markup:
    """The tagged cells, if any, without their headings. Then the lesson's sources."""
    cells = json.loads(notebook.read_bytes())["cells"]
    places = [n for n, cell in enumerate(cells) if TAG in cell["metadata"].get("tags", ())]
    if not places:
        return Markup()
    blocks = [block for place in places for block in _blocks(cells[place])]
    if not any(map(_is_sources, blocks[-1:])):
        later = (block for cell in cells[places[-1] + 1 :] for block in _blocks(cell)[-1:])
        blocks += [*filter(_is_sources, later)][:1]
    return Markup("".join(str(block) for block in blocks if block.name not in ("h1", "h2")))


def _is_sources(block: Tag) -> bool:
    """They stand in italics, at the end of a cell."""
    return block.name == "p" and block.em is not None and block.em.text == block.text


def _blocks(cell: dict[str, Any]) -> list[Tag]:
    plain = cell | {"id": "", "source": without_marks("".join(cell["source"]))}
    html = "".join(blocks_of(plain, own=True))
    soup = BeautifulSoup(html, "html.parser")
    for link in soup.select("a, span[id^=paragraph]"):  # The kit has no other files beside it.
        link.unwrap()
    for picture in soup.select("img:not([src^='data:'])"):
        picture.replace_with(str(picture.get("alt", "")))
    return [child for child in soup.children if isinstance(child, Tag)]
