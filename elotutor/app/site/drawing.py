"""The axes of the lessons' charts, drawn when the site is built, as it has no matplotlib."""

import ast
import json
from collections.abc import Iterator
from typing import Any

from elotutor.course.borrowing import statements
from elotutor.course.widgets.charts import Chart, drawn_axes
from elotutor.language import languages, speaking
from elotutor.tutor.contents import LESSONS, notebook_name


def axes_ahead() -> dict[str, str]:
    """Also of a chart that a panel shows only once a control has moved."""
    drawn_axes.cache_clear()
    for language in languages():
        with speaking(language):
            for number in LESSONS:
                for chart in _charts_in(_names_of(number, language)):
                    chart.axes_html()
    return drawn_axes()


def print_axes(names: dict[str, Any]) -> None:
    """The same, from the kernel that has run a lecturer's lesson."""
    for chart in _charts_in([value for name, value in names.items() if name[0] != "_"]):
        chart.axes_html()
    print(json.dumps(drawn_axes()))


def _names_of(number: str, language: str) -> list[object]:
    """No question is asked, and no room opened, so nobody's record is touched."""
    names: dict[str, Any] = {"__name__": "__main__"}
    for statement in statements(number, language):
        if not isinstance(statement, ast.Expr | ast.Assert) or _makes_a_panel(statement):
            exec(compile(ast.Module([statement], []), notebook_name(number), "exec"), names)
    return [value for name, value in names.items() if name != "__builtins__"]


def _makes_a_panel(statement: ast.stmt) -> bool:
    code = ast.unparse(statement)
    return code.startswith("lesson.panel(") and code != "lesson.panel()"


def _charts_in(value: object) -> Iterator[Chart]:
    if isinstance(value, Chart):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _charts_in(part)
