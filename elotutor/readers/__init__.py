"""Tournament files, recognised by their content. Bytes go in, and no rules are applied."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from elotutor.core.tournament import Tournament
from elotutor.language import InputError, _, phrase
from elotutor.readers import card, crosstable, pgn, rows, trf
from elotutor.readers.faults import MOST_BYTES, refuse_if_large
from elotutor.readers.headings import Listing, listings

Source = str | os.PathLike[str] | bytes | bytearray | memoryview


def read(source: Source, *more: Source) -> Tournament:
    """Read a tournament from a path or from bytes: TRF, PGN, a crosstable or one player's card.

    Further files may be its starting rank, or more PGN.

    >>> read(b"2100 1\\n1950 0,5").rounds
    2
    """
    events: list[Tournament] = []
    tables: list[tuple[str, Listing]] = []
    games: list[str] = []
    for place, one in enumerate((source, *more), 1):
        label = _label(one, place if more else 0)
        with _in_file(label):
            content = _content(_load(one))
            if isinstance(content, list):
                tables += [(label, table) for table in content]
                events += [_read_table(table) for table in content if _has_results(table)]
            elif trf.is_trf(content):
                events.append(trf.read_trf(content))
            else:
                events += [pgn.read_pgn(content)][len(games) :]
                games.append(content)
    if len(games) > 1:
        events[0] = pgn.read_pgn("\n".join(games))
    if len(events) > 1:
        raise InputError(_("These are several sets of results. Give one, and its starting rank."))
    if not events:
        raise InputError(
            _("A list of players has no opponents, so it cannot be rated. Give the crosstable too.")
        )
    return _with_lists(events[0], tables)


def _with_lists(event: Tournament, tables: list[tuple[str, Listing]]) -> Tournament:
    for label, table in tables:
        if not _has_results(table) and not event.single_card:
            with _in_file(label):
                event = crosstable.with_starting_rank(event, table)
        if crosstable.has_national_ratings(table):
            national = phrase("The ratings are national ones, which FIDE would not use.")
            event = replace(event, warnings=(*event.warnings, national))
    columns = {column for _label, table in tables for column in table.columns}
    if any(table.is_crosstable for _label, table in tables) and "rating" not in columns:
        raise InputError(_("The crosstable has no ratings. Give its starting rank as well."))
    return event


def _has_results(table: Listing) -> bool:
    return table.is_crosstable or table.is_card


def _read_table(table: Listing) -> Tournament:
    return card.read_card(table) if table.is_card else crosstable.read_crosstable(table)


def _label(source: Source, place: int) -> str:
    if isinstance(source, str | os.PathLike):
        return Path(source).name[:100]
    return _("File {number}", number=place) if place else ""


@contextmanager
def _in_file(label: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{label}:\n{error}" if label else str(error)) from None


def _load(source: Source) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        refuse_if_large(size=len(source))
        return bytes(source)
    try:
        with Path(source).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > MOST_BYTES else file.read(size or MOST_BYTES + 1)
    except (OSError, ValueError, TypeError):
        raise InputError(_("There is no such file, or it cannot be opened.")) from None
    refuse_if_large(size=max(size, len(data)))
    return data


def _content(data: bytes) -> str | list[Listing]:
    """The text of a TRF or PGN file, or else the tables that the file holds."""
    if data.startswith(b"PK\x03\x04"):
        tables = listings(rows.from_workbook(data))
    else:
        text = _text(data)
        if trf.is_trf(text) or pgn.is_pgn(text):
            return text
        tables = listings(rows.from_html(text) if rows.is_html(text) else rows.from_text(text))
        tables = tables or card.typed_card(text)
    if not tables:
        message = _(
            "No tournament was found. Give a TRF or PGN file, a crosstable with its headings and "
            "with tabs, commas or semicolons between the cells, or a card of ratings and results."
        )
        raise InputError(message)
    return tables


def _text(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data or b" ", user_encodings=["utf-8", "windows-1252"]).unicode_markup
    text = (text or "").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\N{NO-BREAK SPACE}", " ").rstrip("\x1a")
    if "\0" in text:
        message = _(
            "This is a binary file. From a pairing program, export the FIDE rating report (TRF). "
            "From a spreadsheet, save as XLSX or CSV."
        )
        raise InputError(_("Line {line}: {cause}", line=_line_of("\0", text), cause=message))
    if not text.strip():
        raise InputError(_("The file is empty."))
    return text


def _line_of(mark: str, text: str) -> int:
    return text.count("\n", 0, text.index(mark)) + 1
