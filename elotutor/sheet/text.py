"""Sheets as plain text, for `print` and the command line."""

from elotutor.language import _
from elotutor.sheet.layout import Sheet, Table


def table_text(table: Table) -> str:
    rows = [table.headings, *table.rows] if table.headings else table.rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if column in table.words else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
    return "\n".join([table.caption, *lines] if table.caption else lines)


def sheet_text(sheet: Sheet) -> str:
    steps = [
        f"{number}. {step}" + (f"  [{step.article}]" if step.article else "")
        for number, step in enumerate(sheet.steps, 1)
    ]
    blocks = [
        "\n".join(filter(None, [sheet.verdict, sheet.source])),
        "\n".join(steps),
        *map(table_text, sheet.tables),
        _bullets(_("Left out"), list(sheet.left_out)),
        "\n".join(sheet.notes),
        _bullets(_("Assumed"), list(sheet.assumptions)),
    ]
    return "\n\n".join(filter(None, blocks))


def _bullets(heading: str, items: list[str]) -> str:
    return "\n".join([f"{heading}:", *(f"- {item}" for item in items)]) if items else ""
