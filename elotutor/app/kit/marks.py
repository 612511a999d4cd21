"""The comments that mark slides in a Markdown cell. docs/writing.md has their form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from elotutor.language import InputError, _

# Code is matched too, so that a mark which is only quoted stays prose.
_COMMENT_OR_CODE = re.compile(
    r"```.*?```|`[^`\n]*`|<!--(?P<comment>.*?)(?:(?P<end>-->)|(?=<!--)|\Z)", re.DOTALL
)
_SLIDE = re.compile(r"\s*slide\b *:?(.*)", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class Mark:
    title: str
    body: str  # Markdown, and lines such as [picture].


def without_marks(text: str) -> str:
    return _COMMENT_OR_CODE.sub(lambda found: "" if found["comment"] else found[0], text)


def prose_and_marks(text: str) -> Iterator[str | Mark]:
    start = 0
    for found in _COMMENT_OR_CODE.finditer(text):
        if slide := _SLIDE.match(found["comment"] or ""):
            yield without_marks(text[start : found.start()])
            yield _mark(slide[1], closed=bool(found["end"]))
            start = found.end()
    yield without_marks(text[start:])


def _mark(text: str, *, closed: bool) -> Mark:
    title, _break, body = text.strip().partition("\n")
    if not closed:
        raise InputError(_("A slide is not closed. End it with -->."))
    if not title or re.fullmatch(r"\[.*\]\s*", title):
        raise InputError(_("A slide has no title. Write one after “slide:”."))
    return Mark(title.strip(), body)
