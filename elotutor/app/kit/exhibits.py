"""What a slide can take from a cell's saved output. Only its words and images are kept."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, ClassVar

from bs4 import BeautifulSoup, Tag

BLANK = "…"  # An empty box of a saved worksheet. Its choices may follow.


@dataclass(frozen=True)
class Picture:
    kind: ClassVar[str] = "picture"
    title: str
    address: str  # Always a data: address.


@dataclass(frozen=True)
class Sum:
    kind: ClassVar[str] = "sum"
    title: str
    steps: list[list[str]]  # Each one's label and working.


@dataclass(frozen=True)
class Box:
    asked: str
    answer: str


@dataclass(frozen=True)
class Grid:
    headings: list[str]
    rows: list[list[Box]]


@dataclass(frozen=True)
class Question:
    kind: ClassVar[str] = "question"
    title: str
    text: str
    grids: list[Grid]  # The facts, and then the worksheet.
    working: list[list[str]]


Exhibit = Picture | Sum | Question


def exhibits_in(data: Mapping[str, Any]) -> Iterator[Exhibit]:
    """`data` is a saved output or a pasted image, by media type."""
    if "text/html" in data:
        yield from _in_html(BeautifulSoup("".join(data["text/html"]), "html.parser"))
        return
    for media in data:
        if media.startswith("image/"):
            content = "".join(data[media])
            encoded = b64encode(content.encode()).decode() if "svg" in media else content
            yield Picture(title="", address=f"data:{media};base64,{encoded}")
            return


def _in_html(output: Tag) -> Iterator[Exhibit]:
    """A panel gives nothing: at rest, it is not worth a slide."""
    for worksheet in output.select(".elo-saved:has(> .elo-question):has(> details)"):
        yield _question(worksheet)
    if output.select(".elo-saved"):
        return
    for image in output.select("img[src^='data:image/']:not(.elo-on-narrow)"):
        yield Picture(title=str(image.get("alt", "")), address=str(image["src"]))
    for sheet in output.select(".elo-sheet:has(> .elo-verdict):has(> .elo-steps)"):
        yield Sum(title=_words(sheet.select(".elo-verdict")[0]), steps=_steps(sheet))


def _question(worksheet: Tag) -> Question:
    number = worksheet.select(".elo-question b")[0]
    text = "".join(part.get_text() for part in number.next_siblings)
    facts = worksheet.select(".elo-question table")
    asked = worksheet.select(":scope > .elo-table > table")
    answered = worksheet.select("details > .elo-table > table")
    return Question(
        title=_words(number).rstrip(".:"),
        text=text.strip(),
        grids=[*map(_grid, facts, facts), *map(_grid, asked, answered)],
        working=[step for sheet in worksheet.select("details") for step in _steps(sheet)],
    )


def _grid(asked: Tag, answered: Tag) -> Grid:
    """A long list of choices would crowd out the question, so only a lone box offers them."""
    rows = []
    blank_rows = _rows(asked)
    for before, after in zip_longest(blank_rows, _rows(answered), fillvalue=list[str]()):
        if len(blank_rows) > 1:
            before = [BLANK if text.startswith(BLANK) else text for text in before]
        rows.append([Box(*texts) for texts in zip_longest(before, after, fillvalue="")])
    return Grid(headings=[*map(_words, asked.select("th"))], rows=rows)


def _steps(sheet: Tag) -> list[list[str]]:
    return [row[:2] for table in sheet.select(".elo-steps") for row in _rows(table)]


def _rows(table: Tag) -> list[list[str]]:
    return [[*map(_words, row.select("td"))] for row in table.select("tr:has(td)")]


def _words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())
