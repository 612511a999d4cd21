"""A report as text, JSON, CSV or a page. The keys and figures are the same in every language."""

import csv
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from decimal import Decimal
from io import StringIO

from elotutor.desk.report.player_result import PlayerReport
from elotutor.desk.report.player_sheets import player_sheets
from elotutor.desk.report.result import Report
from elotutor.sheet import Sheet, page_html, sheet_text

KEYS = [field.name for field in fields(PlayerReport) if field.compare] + ["norm_watch"]


def _sheets(result: Report, chosen: Sequence[PlayerReport]) -> list[Sheet]:
    """The norm watch and the whole field, or else every sheet of the chosen players."""
    own = [sheet for line in chosen for sheets in player_sheets(line).values() for sheet in sheets]
    return [result.setting_sheet(), *own] if own else [result.watch.sheet(), result.sheet()]


def as_text(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    return "\n\n\n".join(map(sheet_text, _sheets(result, chosen))) + "\n"


def as_html(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    return page_html(_sheets(result, chosen))


def as_json(result: Report, chosen: Sequence[PlayerReport] = (), **more: object) -> str:
    players = [{key: getattr(line, key) for key in KEYS} for line in chosen or result.players]
    whole = {"rules": result.rules, **more, "warnings": result.warnings, "players": players}
    return json.dumps(whole, default=_plain, ensure_ascii=False, indent=1) + "\n"


def _plain(value: object) -> object:
    """A float prints the few decimals of a score or a change exactly."""
    return float(value) if isinstance(value, Decimal) else str(value)


def csv_rows(lines: Sequence[PlayerReport]) -> list[list[object]]:
    return [[*KEYS], *([getattr(line, key) for key in KEYS] for line in lines)]


def as_csv(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    return csv_text(csv_rows(chosen or result.players))


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    return unguarded_csv(map(csv_cell, row) for row in rows)


def unguarded_csv(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """For cells that `csv_cell` has seen, or that hold nobody's text."""
    out = StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


def for_excel(table: str) -> str:
    """Excel reads a CSV file as Unicode only if it starts with the byte order mark."""
    return f"\ufeff{table}"


def csv_cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, map(csv_cell, value)))
    if isinstance(value, dict):
        return ":".join(map(str, value.values()))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        # The apostrophe stops a formula. Where lists are split at “;”, a cell starts there too.
        parts = value.split(";")
        return ";".join("'" * part.lstrip().startswith(tuple('=+-@"')) + part for part in parts)
    return value


FORMS: dict[str, Callable[[Report, Sequence[PlayerReport]], str]] = {
    "html": as_html,
    "csv": as_csv,
    "json": as_json,
    "txt": as_text,
}
