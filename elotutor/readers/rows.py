"""Rows of cells, from separated text, a web page or a workbook."""

import csv
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO, StringIO
from zipfile import ZipFile

from elotutor.language import InputError, _
from elotutor.readers.faults import MOST_PLAYERS, refuse_if_large
from elotutor.readers.fields import clean
from elotutor.readers.headings import Row, as_headings

MOST_COLUMNS = 400
_MOST_ROWS = 2 * MOST_PLAYERS + 1000  # A crosstable, its starting rank, and what surrounds them.


def _tidy(rows: Iterable[tuple[int, Iterable[str]]], sheet: str = "") -> list[Row]:
    kept = []
    for line, cells in rows:
        if any(row := [clean(cell) for cell in cells]):
            kept.append(Row(line, row, sheet))
            refuse_if_large(players=len(kept) if len(kept) > _MOST_ROWS else 0)
    return kept


def from_text(text: str, are_headings: Callable[[list[str]], object] = as_headings) -> list[Row]:
    """The separator is the one that turns some line near the top into known headings."""
    for line in text[:100_000].split("\n")[:200]:
        for separator in "\t;,|":
            if len(cells := line.split(separator)) > 1 and are_headings(cells):
                return _tidy(_separated(text, separator))
    return []


def _separated(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Line by line, so that a stray quote in a name cannot swallow the players below it."""
    for number, line in enumerate(StringIO(text), 1):
        if line.strip():
            try:
                yield number, next(csv.reader([line], delimiter=separator, strict=True))
            except csv.Error:
                yield number, line.split(separator, MOST_COLUMNS)


def is_html(text: str) -> bool:
    return bool(re.match(r"\s*<", text)) or bool(re.search(r"(?i)<tr[ >].*?<t[dh]", text[:5000]))


def from_html(text: str) -> list[Row]:
    """Every table row and heading. Pages nest their tables, and may leave tags unclosed."""
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    count = text.count("<tr") + text.count("<TR")
    refuse_if_large(players=count if count > _MOST_ROWS else 0)
    # Beautiful Soup closes no tag of itself: an open cell or row would swallow the next.
    text = re.sub(r"(?i)(?=<(table|tr|h1|h2)\b)", "</tr></h1></h2>", text)
    text = re.sub(r"(?i)(?=<(td|th)\b)", "</td></th>", text)
    text = re.sub(r"(?i)(?=<br\b)", " ", text)
    try:
        with warnings.catch_warnings(action="ignore"):
            # Keeping track of empty tags, such as <img>, is very slow on a long page.
            page = BeautifulSoup(text, "html.parser", empty_element_tags=set())
    except (ParserRejectedMarkup, ValueError):
        raise InputError(_("The web page is damaged. Save it again.")) from None
    rows: list[tuple[int, list[str]]] = []
    titles = []
    for tag in page.find_all(["tr", "td", "th", "h1", "h2"]):
        if tag.name in ("tr", "h1", "h2"):
            rows.append((tag.sourceline or 1, []))
        if tag.name in ("h1", "h2"):
            titles.append(len(rows) - 1)
        if tag.name != "tr" and rows:
            rows[-1][1].extend([tag.get_text(), *_spanned(str(tag.get("colspan")))])
    menu = rows[: min(titles, default=0)]  # What stands above the title, unless it is a table.
    return _tidy(rows if any(as_headings(cells) for _line, cells in menu) else rows[len(menu) :])


def _spanned(colspan: str) -> list[str]:
    """An empty cell for each further column that a wide one covers."""
    return [""] * (int(colspan) - 1) if re.fullmatch("[0-9]{1,2}", colspan) else []


def from_workbook(data: bytes) -> list[Row]:
    from openpyxl import load_workbook

    try:
        refuse_if_large(size=sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):
            rows = []
            for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True):
                sheet.reset_dimensions()
                lines = enumerate(sheet.iter_rows(values_only=True), 1)
                texts = ((n, map(_cell_text, cells[:MOST_COLUMNS])) for n, cells in lines)
                rows += _tidy(texts, clean(sheet.title)[:40])
            return rows
    except InputError:
        raise
    except Exception:  # A damaged archive can raise nearly anything in zipfile, XML or openpyxl.
        message = _("This is not an XLSX workbook that can be opened. Save it as XLSX or CSV.")
        raise InputError(message) from None


def _cell_text(value: object) -> str:
    return "" if value is None else str(value).removesuffix(".0" * isinstance(value, float))
