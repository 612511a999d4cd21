"""The answers that a folder already holds, when an exam is written into it again."""

import csv
import re
from io import StringIO
from itertools import zip_longest
from pathlib import Path

from elotutor.desk.readers import table_rows
from elotutor.desk.report.exports import unguarded_csv
from elotutor.exams.answer_table import PAPER, no_headings, plain_heading
from elotutor.exams.spreadsheets import keeping_accents, separator
from elotutor.language import InputError, _

_SEPARATOR = re.compile(rb'(?i)(?:candidate|paper)"?([,;\t])')


def _are_headings(cells: list[str]) -> bool:
    return PAPER in map(plain_heading, cells)


def _rows(path: Path) -> list[list[str]]:
    with table_rows(path, _are_headings) as rows:
        return [[*row.cells] for row in rows]


def holds_answers(path: Path) -> bool:
    """Anything but headings and the papers' numbers. What cannot be read may be answers too."""
    if not path.is_file() or not path.stat().st_size:
        return False
    try:
        headings, *rows = _rows(path)
    except ValueError:
        return True
    entries = (pair for row in rows for pair in zip_longest(headings, row, fillvalue=""))
    filled = {plain_heading(heading) for heading, text in entries if text}
    return not _are_headings(headings) or bool(filled - {PAPER})


def refuse_another_exam(path: Path) -> None:
    if holds_answers(path):
        message = _(
            "{path} holds answers to a different exam from the one that these options make. "
            "Choose another folder. For a latecomer, repeat that exam's options with more "
            "variants.",
            path=path,
        )
        raise InputError(message)


def table_of_answers(path: Path, empty: str, printed: int) -> bytes:
    """What is filled in, with the empty table's rows for papers after those already `printed`."""
    if not printed:
        refuse_another_exam(path)
    if not holds_answers(path):
        return empty.encode()
    wanted, *papers = csv.reader(StringIO(empty), delimiter=separator())
    if len(papers) <= printed:
        return path.read_bytes()
    rows = _rows(path)
    headings = next(filter(_are_headings, rows), None)
    if headings is None:
        raise no_headings()
    headings += [""] * (max(map(len, rows)) - len(headings))
    known = [*map(plain_heading, headings)]
    headings += [heading for heading in wanted if plain_heading(heading) not in known]
    rows += [[""] * known.index(PAPER) + [str(n)] for n in range(printed + 1, len(papers) + 1)]
    return _saved_like(path, [row + [""] * (len(headings) - len(row)) for row in rows])


def _saved_like(path: Path, rows: list[list[str]]) -> bytes:
    """So that the spreadsheet which saved it opens it again in columns, and with its accents."""
    found = _SEPARATOR.search(path.read_bytes())
    text = unguarded_csv(rows, found[1].decode() if found else separator())
    return keeping_accents(text).encode()
