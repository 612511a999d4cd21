"""Marks for a notebook that has none: a slide for each heading, picture, sum and question."""

import re
from collections.abc import Iterator

from elotutor.app.kit.exhibits import Exhibit
from elotutor.app.kit.marks import Mark
from elotutor.app.kit.reading import Passage

WORDS_A_SLIDE = 30
HEADING = re.compile(r"^#{1,6} +(.*)", re.MULTILINE)
_FOLDED = re.compile(r"<details>\s*(?:<summary>.*?</summary>)?(.*?)</details>", re.DOTALL)
_LIST_TABLE_OR_FORMULA = re.compile(r"[-*] |\d+\. |[|>]")


def with_marks(passages: list[Passage], lesson_title: str) -> Iterator[Passage]:
    title, has_slide = lesson_title, False
    for passage in passages:
        if isinstance(passage, str):
            for section in re.split(r"^(?=#{1,6} )", passage, flags=re.MULTILINE):
                if heading := HEADING.match(section):
                    title, has_slide = heading[1], False
                yield section
                if not has_slide and (body := _body(HEADING.sub("", section))):
                    has_slide = True
                    yield Mark(title, body)
        elif isinstance(passage, Exhibit):
            yield Mark(passage.title or title, f"[{passage.kind}]")
            yield passage


def _body(section: str) -> str:
    """What has a folded answer is a question, and needs all its facts."""
    if folded := _FOLDED.search(section):
        return f"{section[: folded.start()]}\n[click]\n{_gist(folded[1])}"
    return _gist(section)


def _gist(prose: str) -> str:
    """Its first list, table or formula, or else its first sentences."""
    paragraphs = [text.strip() for text in re.split(r"\n\s*\n", prose) if text.strip("- \n")]
    if set_out := next(filter(_LIST_TABLE_OR_FORMULA.match, paragraphs), ""):
        return set_out
    kept: list[str] = []
    for sentence in re.split(r"(?<=[.?!])\s+(?![a-z])", "\n\n".join(paragraphs)):
        if kept and len(" ".join([*kept, sentence]).split()) > WORDS_A_SLIDE:
            break
        kept.append(sentence)
    return " ".join(kept)
