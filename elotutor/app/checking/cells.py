"""What went wrong when a notebook was run, in a lecturer's words."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, takewhile, zip_longest

from bs4 import BeautifulSoup

from elotutor.app.checking import running
from elotutor.app.checking.findings import Finding, cell_place
from elotutor.app.checking.running import CellRun, Output
from elotutor.app.upgrading import Cell, Notebook, text_of
from elotutor.language import InputError, _

_MOST_CHANGES, _MOST_LETTERS = 3, 240
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LINE_NUMBER = re.compile(r"Cell In\[\d+\], line (\d+)")
_ADDRESS = re.compile(r" at 0x[\dA-Fa-f]+")  # Of an object, which is another on each run.
_BLOCKS = ["br", "div", "img", "li", "p", "summary", "tr"]


def cell_findings(file: str, notebook: Notebook, runs: list[CellRun]) -> Iterator[Finding]:
    unsaved = []
    for run in runs:
        cell, place = notebook["cells"][run.number - 1], cell_place(file, notebook, run.number)
        if run.timed_out:
            yield _too_slow(place, cell)
        elif run.stopped:
            error = run.outputs[-1]
            yield Finding(place, _cause(error), [_failing_line(cell, error)])
        elif run.outputs and not cell["outputs"]:
            unsaved.append(place)
        elif not run.as_saved and (changes := _changes(cell["outputs"], run.outputs)):
            words = _("This cell no longer gives what was saved with the lesson.")
            yield Finding(place, words, changes, kind="changed")
    if unsaved:
        words = _(
            "This is the first cell that runs but has no saved result. Without one, its figures "
            "cannot be compared."
        )
        yield Finding(unsaved[0], words, kind="unsaved")


def _too_slow(place: str, cell: Cell) -> Finding:
    words = _(
        "This cell did not finish within {seconds} seconds. Look for a loop that never ends.",
        seconds=running.CELL_SECONDS,
    )
    return Finding(place, words, [_beginning(cell)])


def _beginning(cell: Cell) -> str:
    return _("The cell begins: {text}", text=text_of(cell).partition("\n")[0])


def _failing_line(cell: Cell, error: Output) -> str:
    """IPython counts from the first line that is not empty. The course's errors name no line."""
    lines = text_of(cell).splitlines()
    found = _LINE_NUMBER.search(_COLOUR.sub("", "\n".join(error["traceback"])))
    if not found or int(found[1]) > len(lines):
        return _beginning(cell)
    empty = "".join(cell["source"]).partition(lines[0])[0].count("\n")
    number = int(found[1])
    return _("Line {line}: {text}", line=empty + number, text=lines[number - 1].strip())


def _cause(error: Output) -> str:
    name, reason = error["ename"], error["evalue"]
    if name == InputError.__name__:
        return str(reason)
    if name in ("SyntaxError", "IndentationError", "TabError"):
        return _(
            "Python cannot read this cell. Look for a missing quotation mark, comma or bracket, "
            "or a space too many at the start of a line."
        )
    if name == "NameError" and (unknown := re.search(r"'(\w+)'", reason)):
        return _(
            "Python does not know “{name}”. Check its spelling, and that this cell or one above "
            "imports or defines it. Words for the learner go between quotation marks.",
            name=unknown[1],
        )
    if name == "AssertionError":
        words = _("A figure that the lesson states is not what the sum gives.")
        return f"{words} {reason}".strip()
    said = f"{name}: {reason}"
    return _("This cell could not run. Python says: {reason}", reason=said)


def _changes(saved: list[Output], fresh: list[Output]) -> list[str]:
    """Only what a reader sees counts, so that a new style of ours breaks no lecturer's lesson."""
    before, after = _lines(saved), _lines(fresh)
    stretches = SequenceMatcher(a=before, b=after).get_opcodes()
    pairs = (
        pair
        for change, start, end, new_start, new_end in stretches
        if change != "equal"
        for pair in zip_longest(before[start:end], after[new_start:new_end], fillvalue="–")
    )
    return [line for was, now in islice(pairs, _MOST_CHANGES) for line in _was_and_now(was, now)]


def _was_and_now(was: str, now: str) -> list[str]:
    """A long line is cut to the part where the two differ."""
    alike = [*takewhile(bool, map(str.__eq__, was, now))]
    start = max(0, len(alike) - _MOST_LETTERS // 2)
    part = slice(start, start + _MOST_LETTERS)
    return [_("Was: {text}", text=was[part]), _("Now: {text}", text=now[part])]


def _lines(outputs: list[Output]) -> list[str]:
    text = _ADDRESS.sub("", "\n".join(map(_text, outputs)))
    return [" ".join(line.split()).strip("| ") for line in text.splitlines() if line.strip()]


def _text(output: Output) -> str:
    if output["output_type"] == "error":
        return f"{output['ename']}: {output['evalue']}"
    if output["output_type"] == "stream":
        return "".join(output["text"]) if output["name"] == "stdout" else ""
    if "text/html" not in output["data"]:
        return "".join(output["data"].get("text/plain", ""))
    page = BeautifulSoup(" ".join("".join(output["data"]["text/html"]).split()), "html.parser")
    for picture in page.select("img:not(.elo-on-narrow)"):
        picture.insert_before(str(picture.get("alt", "")))
    for box in page.select("td, th"):
        box.append(" | ")
    for block in page.find_all(_BLOCKS):
        block.insert_after("\n")
    return page.get_text()
