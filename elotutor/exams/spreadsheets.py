"""An exam's tables, as a spreadsheet in the lecturer's language opens them.

Where a half is 0,5, Excel parts columns at semicolons, and takes 6.5 for a text or a time.
"""

from collections.abc import Iterable
from decimal import Decimal

from elotutor.desk.report.exports import for_excel, unguarded_csv
from elotutor.language import show


def _decimal_mark() -> str:
    return show(Decimal("0.5"))[1]


def separator() -> str:
    return ";" if _decimal_mark() == "," else ","


def local_figure(figure: object) -> str:
    return str(figure).replace(".", _decimal_mark())


def local_csv(rows: Iterable[Iterable[object]]) -> str:
    """For cells that `csv_cell` has seen, or that hold nobody's text."""
    return unguarded_csv(rows, separator())


def keeping_accents(table: str) -> str:
    """Programs read an exam's tables too, so these are left plain where they can be."""
    return table if table.isascii() else for_excel(table)
