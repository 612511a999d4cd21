"""A round robin's grid: a column for each opponent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from elotutor.desk.readers.draft import Draft
from elotutor.desk.readers.faults import Findings, some
from elotutor.desk.readers.headings import Listing, Row
from elotutor.language import InputError, _, phrase
from elotutor.rules.tournament import Pairing
from elotutor.subjects.common.round_cells import LETTER_RESULTS, TO_PLAY, result_marks
from elotutor.subjects.common.tournament import RESULTS, agree

_RESULTS = RESULTS | LETTER_RESULTS | {"?": TO_PLAY}
_FORFEITS = {"1f": "+", "0f": "-", ">": "+", "<": "-"}
_REMARK = re.compile(r"\w+ \d+: (?P<one>.+) - (?P<two>.+) = (?P<result>.+)")


def cycles(table: Listing, rows: Sequence[Row]) -> int:
    """How often each pair meets. The player's own place may have any number of stars."""
    cells = (_marks(table.cell(row, column)) for row in rows for column in table.grid)
    return 1 + any(len(cell) == 2 and set(cell) <= _RESULTS.keys() for cell in cells)


def card(table: Listing, row: Row, own: int, cycles: int) -> Iterator[Pairing]:
    for opponent, column in enumerate(table.grid, 1):
        cell = _marks(table.cell(row, column))
        known = len(cell) <= cycles and set(cell) <= _RESULTS.keys()
        if cell.strip("*x×-") if opponent == own else not known:
            message = _(
                "“{text}” does not fit column {column}. A grid holds 1, ½, 0, + or −, and * for "
                "the player's own place.",
                text=table.cell(row, column)[:40],
                column=opponent,
            )
            raise InputError(message)
        if opponent != own:
            yield from (Pairing(opponent, *_RESULTS[mark]) for mark in cell.ljust(cycles, "?"))


def check(draft: Draft, size: int, last_line: int) -> None:
    if odd := sorted({*draft.players, *draft.unreadable} ^ set(range(1, size + 1))):
        cause = phrase(
            "Rows and columns differ at: {numbers}. Is the file cut short?", numbers=some(odd)
        )
        draft.fault(last_line, cause)
    for one, two in combinations(draft.players.values(), 2):
        own = [pairing for pairing in one.pairings if pairing.opponent == two.number]
        theirs = [pairing for pairing in two.pairings if pairing.opponent == one.number]
        for first, second in zip(own, theirs, strict=False):
            if not agree(first, second):
                draft.disagree(one.number, two.number, first, second)


def from_vegas(table: Listing) -> Listing:
    """In Vega's grid a dash is a game still to play, and only a remark below shows a forfeit."""
    players = [row for row in table.rows if table.is_player(row)]
    cells = [
        [cell.replace("-", "?") if n in table.grid else cell for n, cell in enumerate(row.cells)]
        for row in players
    ]
    names = [table.cell(row, "name") for row in players]
    findings = Findings()
    for row in table.rows:
        remark = _REMARK.fullmatch(" ".join(row.cells)[:200])
        if remark and not _mark_forfeit(remark, names, cells, table.grid):
            cause = phrase(
                "This remark cannot be matched to one game of the grid. Export the FIDE rating "
                "report (TRF) from the pairing program."
            )
            findings.fault(row.line, cause)
    findings.refuse_if_faulty()
    rows = [row._replace(cells=new) for row, new in zip(players, cells, strict=True)]
    return replace(table, rows=rows)


def _mark_forfeit(
    remark: re.Match[str], names: Sequence[str], cells: list[list[str]], grid: Sequence[int]
) -> bool:
    """Write the remark's forfeit into both players' cells, if it can be only one game."""
    result = remark["result"].lower().replace(" ", "")
    one, two = (_places(remark[side], names) for side in ("one", "two"))
    if not re.fullmatch("[10]f-[10]f?|[10]-[10]f", result) or not len(one) == len(two) == 1:
        return False
    scores = result.replace("f", "").split("-")
    for own, other, score in zip(one + two, two + one, scores, strict=True):
        if other >= len(grid) or cells[own][grid[other] : grid[other] + 1] != [score]:
            return False
        cells[own][grid[other]] = _FORFEITS[f"{score}f"]
    return True


def _places(name: str, names: Sequence[str]) -> list[int]:
    return [place for place, whole in enumerate(names) if whole == name]


def _marks(cell: str) -> str:
    return re.sub("[10]f|[<>]", lambda forfeit: _FORFEITS[forfeit[0]], result_marks(cell))
