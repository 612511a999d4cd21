"""A notebook's cell as parts of a plain page: its prose or its saved outputs, and no code."""

import re
from base64 import b64encode
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import mistune
from markupsafe import Markup
from nbconvert.preprocessors.sanitize import SanitizeHTML

from elotutor.app.upgrading import Cell

_TAGS = """a b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li mark
ol p pre s section small span strong sub summary sup table tbody td th thead tr u ul"""
_ATTRIBUTES = {
    "a": ["href", "title"],
    "img": ["src", "alt", "title", "width", "height"],
    "ol": ["start"],
    "td": ["colspan", "rowspan"],
    "th": ["colspan", "rowspan"],
}
_SANITIZER = SanitizeHTML(tags=_TAGS.split(), attributes=_ATTRIBUTES)
_TEXT = Markup("<pre>{}</pre>")
_IMAGE = Markup('<p><img src="data:{};base64,{}" alt=""></p>')


def blocks_of(cell: Cell, *, own: bool) -> Iterator[Markup]:
    """In a lecturer's `own` prose, HTML that could act on the page is shown as text."""
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        yield Markup('<span id="paragraph={}"></span>').format(cell["id"])
        yield _own_prose(source, cell.get("attachments", {})) if own else Markup(_prose(source))
    elif cell["cell_type"] == "raw" and own:
        yield _TEXT.format(source)
    yield from map(_output, cell.get("outputs", ()))


def _prose(source: str) -> str:
    return str(mistune.html(re.sub(r"\.ipynb(?=[)#>])", ".html", source)))


def _own_prose(source: str, attachments: dict[str, dict[str, Any]]) -> Markup:
    """A pasted image is in its cell, under an address that the sanitizer would not let pass."""
    html = _prose(re.sub(r'(?<=[("<])attachment:', "attachment/", source))
    page = Markup(_SANITIZER.sanitize_html_tags(html))
    for name, formats in attachments.items():
        for kind, content in formats.items():
            address = Markup('"data:{};base64,{}"').format(kind, "".join(content))
            page = page.replace(Markup('"attachment/{}"').format(quote(name)), address)
    return page


def _output(output: dict[str, Any]) -> Markup:
    """The course's code has just made it, or else it is ours, so its HTML is trusted."""
    data = output.get("data") or {"text/plain": output.get("text", "")}
    if "text/html" in data:
        return Markup("".join(data["text/html"]).replace('.ipynb"', '.html"'))
    if "image/svg+xml" in data:
        return _IMAGE.format("image/svg+xml", b64encode(data["image/svg+xml"].encode()).decode())
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if kind in data:
            return _IMAGE.format(kind, data[kind])
    if "text/markdown" in data:
        return _own_prose(data["text/markdown"], {})
    return _TEXT.format("".join(data.get("text/plain", "")))
