"""The slides that the notebooks mark, with their prose as the speaker's notes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from textwrap import dedent
from typing import ClassVar

import mistune
from bs4 import BeautifulSoup
from markupsafe import Markup

from elotutor.app.kit.exhibits import Exhibit
from elotutor.app.kit.marks import Mark
from elotutor.app.kit.reading import NotRun, Passage, read_passages
from elotutor.app.kit.unmarked import HEADING, with_marks
from elotutor.language import InputError, _
from elotutor.sheet import render

_CLICK = re.compile(r"^ *\[ *click *\] *$", re.MULTILINE | re.IGNORECASE)
_EXHIBIT = re.compile(
    r"^ *\[ *(?P<kind>picture|sum|question) *(?P<place>[1-9]\d{0,2})? *\] *$",
    re.MULTILINE | re.IGNORECASE,
)
_FOLD = re.compile(r"</?details>|<summary>.*?</summary>")
_markdown = mistune.create_markdown(escape=True, plugins=["table"])


@dataclass(frozen=True)
class Text:
    kind: ClassVar[str] = "text"
    html: Markup


@dataclass(frozen=True)
class Slide:
    title: str
    stages: list[list[Text | Exhibit]]  # What is there at first, and what each [click] adds.
    notes: Markup


@dataclass(frozen=True)
class Deck:
    key: str
    title: str
    slides: list[Slide]


def slide_pages(notebooks: Mapping[str, Path]) -> dict[str, str]:
    """Each file's name and text, for these lessons in this order."""
    decks = [_deck(key, notebook) for key, notebook in notebooks.items()]
    return {name: render(f"app/kit/{name}", decks=decks) for name in ("slides.html", "notes.html")}


def _deck(key: str, notebook: Path) -> Deck:
    try:
        passages = read_passages(notebook)
        heading = HEADING.search("\n".join(part for part in passages if isinstance(part, str)))
        title = heading[1] if heading else notebook.stem
        if not any(isinstance(passage, Mark) for passage in passages):
            passages = list(with_marks(passages, title))
        return Deck(key, title, list(_slides(passages)) or [Slide(title, [], Markup())])
    except InputError as error:
        raise InputError(f"{notebook.parent.name}/{notebook.name}: {error}") from error


def _slides(passages: list[Passage]) -> Iterator[Slide]:
    """A slide's notes are the prose since the mark before."""
    said: list[str] = []
    for place, passage in enumerate(passages):
        if isinstance(passage, str):
            said.append(HEADING.sub("", passage))
        elif isinstance(passage, Mark):
            known = takewhile(lambda part: not isinstance(part, NotRun), passages[place:])
            below = [part for part in known if isinstance(part, Exhibit)]
            stages = [_stage(text, passage, below) for text in _CLICK.split(passage.body)]
            yield Slide(passage.title, stages, notes=_html(_FOLD.sub("\n", "\n\n".join(said))))
            said = []


def _stage(text: str, mark: Mark, below: list[Exhibit]) -> list[Text | Exhibit]:
    shown: list[Text | Exhibit] = []
    start = 0
    for line in _EXHIBIT.finditer(text):
        shown += [Text(_html(text[start : line.start()])), _exhibit(line, mark, below)]
        start = line.end()
    return [*shown, Text(_html(text[start:]))]


def _exhibit(line: re.Match[str], mark: Mark, below: list[Exhibit]) -> Exhibit:
    candidates = [exhibit for exhibit in below if exhibit.kind == line["kind"].lower()]
    place = int(line["place"] or 1)
    if place > len(candidates):
        raise InputError(
            _(
                "The slide “{title}” asks for {line}, but the lesson does not show one below it."
                " Move the slide up, or run the lesson and save it.",
                title=mark.title,
                line=line[0].strip(),
            )
        )
    return candidates[place - 1]


def _html(markdown: str) -> Markup:
    """HTML that was typed stays text. The kit stands alone, so it has no links or linked images."""
    soup = BeautifulSoup(str(_markdown(dedent(markdown))), "html.parser")
    for link in soup.select("a"):
        link.unwrap()
    for image in soup.select("img"):
        image.replace_with(str(image.get("alt", "")))
    return Markup(str(soup).strip())
