"""A report as text, JSON, CSV or a page. The keys and figures are the same in every language."""

import csv
import json
from collections.abc import Sequence
from dataclasses import fields
from io import StringIO

from elotutor.core.report.player_result import PlayerReport, player_sheets
from elotutor.core.report.result import Report
from elotutor.sheet import Sheet, page_html, sheet_text

KEYS = [field.name for field in fields(PlayerReport) if field.compare]


def _sheets(result: Report, chosen: Sequence[PlayerReport]) -> list[Sheet]:
    """The whole field, or else every sheet of the chosen players."""
    own = [sheet for line in chosen for sheets in player_sheets(line).values() for sheet in sheets]
    return [result.setting_sheet(), *own] if own else [result.sheet()]


def as_text(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    return "\n\n\n".join(map(sheet_text, _sheets(result, chosen))) + "\n"


def as_html(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    return page_html(_sheets(result, chosen))


def as_json(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    players = [{key: getattr(line, key) for key in KEYS} for line in chosen or result.players]
    whole = {"rules": result.rules, "warnings": result.warnings, "players": players}
    # A float prints the few decimals of a score or a change exactly.
    return json.dumps(whole, default=float, ensure_ascii=False, indent=1) + "\n"


def as_csv(result: Report, chosen: Sequence[PlayerReport] = ()) -> str:
    lines = chosen or result.players
    return csv_text([KEYS, *([getattr(line, key) for key in KEYS] for line in lines)])


def csv_text(rows: Sequence[Sequence[object]]) -> str:
    out = StringIO()
    csv.writer(out, lineterminator="\n").writerows([*map(csv_cell, row)] for row in rows)
    return out.getvalue()


def csv_cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        # The apostrophe stops a formula. Where lists are split at “;”, a cell starts there too.
        parts = value.split(";")
        return ";".join("'" * part.lstrip().startswith(tuple('=+-@"')) + part for part in parts)
    return value


FORMS = {"html": as_html, "csv": as_csv, "json": as_json, "txt": as_text}
