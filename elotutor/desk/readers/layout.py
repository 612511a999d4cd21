"""Where a crosstable's results stand, and whether any stand outside those columns."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from elotutor.desk.readers.faults import Findings, some
from elotutor.desk.readers.headings import Listing, Row
from elotutor.language import phrase
from elotutor.subjects.common.round_cells import is_result_of_game

_IN_PARTS = re.compile(r"(?i)[0-9]{1,5} ?[wbsn] ?(?:[10½=+−–-]|0?[.,]5|1/2)")
_PARTS = 3  # Opponent, colour and result.


def has_games(row: Row) -> bool:
    return any(map(is_result_of_game, row.cells))


def tidied(table: Listing) -> Listing:
    """The table with one cell for each round, and its rounds or its grid in order."""
    if any(_game_at(row, place) for row in table.rows for place in table.grid[:2]):
        table = replace(table, rounds=table.grid, grid=())  # Rounds headed by a bare number.
    spans = _spans(table)
    if any(len(span) > 1 for span in spans):
        table = replace(table, rows=[_merged(row, spans) for row in table.rows])
    rounds = sorted((span[0] for span in spans), key=lambda place: _number(table, place))
    grid = sorted(table.grid, key=lambda place: _number(table, place))
    table = replace(table, rounds=rounds, grid=grid)
    findings = Findings()
    _check_sequence(table, findings)
    check_stray_games(table, findings)
    _check_widths(table, max([len(table.words), *(span.stop for span in spans)]), findings)
    findings.refuse_if_faulty()
    return table


def _number(table: Listing, place: int) -> int:
    return int(re.sub(r"\D", "", table.words[place]))


def _spans(table: Listing) -> list[range]:
    """A round may run on into columns that have no heading, or that repeat its own."""
    words = [*table.words, *[""] * _PARTS]
    starts = [place for place in table.rounds if words[place] != words[place - 1]]
    width = min([_PARTS, *(after - before for before, after in pairwise(starts))])
    spans = []
    for start in starts:
        stop = start + 1
        whole = any(is_result_of_game(table.cell(row, start)) for row in table.rows)
        while not whole and stop < start + width and words[stop] in ("", words[start]):
            stop += 1
        spans.append(range(start, stop))
    return spans


def _merged(row: Row, spans: Sequence[range]) -> Row:
    cells = list(row.cells)
    for span in spans:
        if parts := cells[span.start : span.stop]:
            cells[span.start : span.stop] = [" ".join(parts).strip(), *[""] * (len(parts) - 1)]
    return row._replace(cells=cells)


def _check_sequence(table: Listing, findings: Findings) -> None:
    numbers = [_number(table, place) for place in (*table.rounds, *table.grid)]
    if numbers != list(range(1, len(numbers) + 1)):
        cause = phrase(
            "The columns of results are numbered {numbers}. One is missing, repeated, or has a "
            "heading that is not understood.",
            numbers=some(numbers, 30),
        )
        findings.fault(table.top.line, cause)


def check_stray_games(table: Listing, findings: Findings) -> None:
    known = {*table.rounds, *table.grid, *table.columns.values(), *table.number_columns}
    strays: dict[int, tuple[int, str]] = {}
    for row in table.rows:
        for place, cell in enumerate(row.cells):
            if cell and place not in known and (game := _game_at(row, place)):
                strays.setdefault(place, (row.line, game))
    for place, (line, game) in strays.items():
        cause = phrase(
            "“{text}” looks like a game, but column {column} is not headed as a round. Give it a "
            "heading like “Round 1”, or move the cell.",
            text=game,
            column=place + 1,
        )
        findings.fault(line, cause)


def _game_at(row: Row, place: int) -> str:
    """The game that starts in this cell, whether it takes one cell or more."""
    if place < len(row.cells) and is_result_of_game(row.cells[place]):
        return row.cells[place]
    texts = (" ".join(row.cells[place : place + n]) for n in range(1, _PARTS + 1))
    return next(filter(_IN_PARTS.fullmatch, texts), "")


def _check_widths(table: Listing, width: int, findings: Findings) -> None:
    """A decimal comma between commas splits a cell, and pushes the rest along."""
    rows = [row for row in table.rows if table.is_player(row) and not row.sheet]
    width = max(width, min((len(row.cells) for row in rows), default=0))
    for row in rows:
        if len(row.cells) > width and not {"5", "50"}.isdisjoint(row.cells[1:]):
            cause = phrase(
                "This line has more cells than there are headings. Where commas separate the "
                "cells, write a half as ½ or 0.5."
            )
            findings.fault(row.line, cause)
