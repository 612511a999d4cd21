"""Sheets as HTML. Every text is escaped by the templates."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from elotutor.language import _, current_language, plural
from elotutor.working import Sheet, Table


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(_=_, plural=plural, language=current_language)
    return environment


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def part(macro: str, *values: object) -> str:
    """One of the macros in parts.html."""
    return str(getattr(_templates().get_template("parts.html").module, macro)(*values))


def sheet_html(sheet: Sheet) -> str:
    return part("sheet", sheet)


def page_html(sheets: Sequence[Sheet]) -> str:
    return render("sheets.html", title=sheets[0].verdict, sheets=sheets)


def download_link(label: str, name: str, content: str) -> str:
    """A link that saves a file made in the browser, with no server involved."""
    return part("download", label, name, b64encode(content.encode()).decode())


def table_html(table: Table) -> str:
    return part("table", table)
