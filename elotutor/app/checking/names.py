"""Answers are kept under a lesson's name and a question's, so no two may share one."""

import ast
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from elotutor.app.checking.findings import Finding, cell_place
from elotutor.app.checking.running import has_code
from elotutor.app.upgrading import Notebook, text_of
from elotutor.language import _
from elotutor.tutor.contents import LESSONS, notebook_name


def name_findings(notebooks: Mapping[str, Notebook]) -> Iterator[Finding]:
    """One file name in several languages is one lesson."""
    owners = {number: notebook_name(number) for number in LESSONS}
    for file, notebook in notebooks.items():
        questions = [*_calls(notebook, "lesson.question")]
        yield from _repeated_questions(file, notebook, questions)
        only_borrows = all(len(call.args) + len(call.keywords) == 1 for *_rest, call in questions)
        for number, name, call in _calls(notebook, "lesson = Lesson"):
            place = cell_place(file, notebook, number)
            yield from _other_language(place, call, PurePosixPath(file).parent.name)
            name = name.zfill(2) if name.zfill(2) in LESSONS else name
            owner = owners.setdefault(name, file)
            if name in LESSONS and only_borrows:
                continue
            if PurePosixPath(owner).name != PurePosixPath(file).name:
                words = _(
                    "{other} also calls itself “{name}”, so the two lessons would mix their "
                    "answers. Give this one another name, in Lesson(…).",
                    other=owner,
                    name=name,
                )
                yield Finding(place, words)


def _repeated_questions(
    file: str, notebook: Notebook, questions: list[tuple[int, str, ast.Call]]
) -> Iterator[Finding]:
    first_cells: dict[str, int] = {}
    for number, name, _call in questions:
        if first_cells.setdefault(name, number) != number:
            words = _(
                "The question in cell {number} is also called “{name}”, so the two would mix "
                "their answers. Give this one another name.",
                number=first_cells[name],
                name=name,
            )
            yield Finding(cell_place(file, notebook, number), words)


def _other_language(place: str, call: ast.Call, folder: str) -> Iterator[Finding]:
    for setting in call.keywords:
        stated = setting.arg == "language" and isinstance(setting.value, ast.Constant)
        if stated and (language := ast.literal_eval(setting.value)) != folder:
            words = _(
                "The lesson gives its language as “{language}”, but is in the folder “{folder}”. "
                "Move the file, or change the language.",
                language=language,
                folder=folder,
            )
            yield Finding(place, words)


def _calls(notebook: Notebook, start: str) -> Iterator[tuple[int, str, ast.Call]]:
    """The cell, the name and the call of each statement such as `lesson.question("p", …)`."""
    for number, cell in enumerate(notebook["cells"], 1):
        for statement in _statements(text_of(cell)) if has_code(cell) else ():
            call = getattr(statement, "value", None)
            if not (isinstance(call, ast.Call) and ast.unparse(statement).startswith(f"{start}(")):
                continue
            if call.args and isinstance(call.args[0], ast.Constant):
                yield number, str(call.args[0].value).strip(), call


def _statements(code: str) -> list[ast.stmt]:
    """Running the cell reports what cannot be read."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.parse(code).body
    return []
