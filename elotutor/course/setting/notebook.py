"""A lesson's code, run once and unseen, for the questions that it asks."""

import ast
import builtins
import json
import re
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random
from runpy import run_path
from traceback import walk_tb
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from elotutor.course.lesson import Lesson, as_name, invented, worksheet_of
from elotutor.course.setting.sums import Sums
from elotutor.exams.exercise import exercise
from elotutor.language import InputError, _, current_language, speaking
from elotutor.tutor import Worksheet

_HEADING = re.compile(r"^#{1,6} +(?:\d+ · )?(.+)", re.MULTILINE)
_FOR_JUPYTER = re.compile(r"^([ \t]*)[%!].*", re.MULTILINE)
_CELL = re.compile(r"<cell (\d+)>")


class Asked(NamedTuple):
    cell: int
    source: Worksheet | Callable[[Random], Worksheet]


class Borrowed(NamedTuple):
    lesson: str  # One of the shipped ones, in which it has the same name.


class LessonNotebook:
    def __init__(self, path: Path) -> None:
        self.path, self.sums = path, Sums()
        self.questions: dict[str, Asked | Borrowed] = {}
        self._language, self._cell = current_language(), 1
        self._stand_ins: dict[Any, Any] = {**self.sums.stand_ins, Lesson: partial(_Listener, self)}
        with self.running(self._cell):
            cells = json.loads(path.read_bytes())["cells"]
            prose = [_source(cell) for cell in cells if cell["cell_type"] == "markdown"]
        heading = _HEADING.search("\n".join(prose))
        self.title = heading[1].strip() if heading else path.stem
        self.built_in = vars(builtins) | {"__import__": self._imported, "display": print}
        names = {"__name__": "__main__", "__builtins__": self.built_in}
        for self._cell, cell in enumerate(cells, 1):
            if cell["cell_type"] == "code" and "picture" not in _tags(cell):
                with self.running(self._cell):
                    exec(
                        compile(_without_shows(_source(cell)), f"<cell {self._cell}>", "exec"),
                        names,
                    )
                    self._language = current_language()

    @contextmanager
    def running(self, cell: int) -> Iterator[None]:
        """As in Jupyter: beside the notebook, and in its language."""
        try:
            with speaking(self._language), chdir(self.path.parent), redirect_stdout(StringIO()):
                yield
        except (Exception, SystemExit) as error:
            raise InputError(self._failure(error, cell)) from error

    def _failure(self, error: BaseException, cell: int) -> str:
        """A function may fail in an earlier cell than the one that calls it."""
        files = (frame.f_code.co_filename for frame, _line in walk_tb(error.__traceback__))
        cells = [int(found[1]) for file in files if (found := _CELL.fullmatch(file))]
        cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        file = f"{self.path.parent.name}/{self.path.name}"
        place = _("{file}, cell {number}", file=file, number=[cell, *cells][-1])
        return f"{place}: {cause}"

    def _imported(self, *request: Any) -> Any:
        return self._watched(builtins.__import__(*request))

    def _watched(self, value: Any) -> Any:
        """The notebook gets stand-ins for `Lesson` and our sums, however it imports them."""
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] == "elotutor":
            return _WatchedModule(value, self._watched)
        return next((new for old, new in self._stand_ins.items() if old is value), value)

    def hear(self, name: str, source: Any, facts: dict[str, Any]) -> None:
        generate = self._stand_ins[exercise]
        if callable(source):
            asked = Asked(self._cell, lambda random: invented(source, random, facts, generate))
        else:
            asked = Asked(self._cell, worksheet_of(source, facts, generate))
        self.questions[name] = asked


class _WatchedModule:
    def __init__(self, module: ModuleType, watched: Callable[[Any], Any]) -> None:
        self._module, self._watched = module, watched

    def __getattr__(self, name: str) -> Any:
        return self._watched(getattr(self._module, name))


class _Listener(Lesson):
    """It makes no widget, and opens no learner's record."""

    def __init__(self, notebook: LessonNotebook, number: str | int, **settings: Any) -> None:
        super().__init__(number, **settings)
        self._notebook = notebook

    def question(
        self,
        number: str | int,
        source: Any = None,
        *,
        half_filled: bool = False,
        unguided: bool = False,
        **facts: Any,
    ) -> Any:
        name = as_name(number)
        if source is not None or facts:
            self._notebook.hear(name, source, facts)
        elif self._is_room:
            self._lent_question(name)
        else:
            self._notebook.questions.setdefault(name, Borrowed(self._name))

    def _nothing(self, *_facts: Any, **_settings: Any) -> Any:
        return None

    panel = quiz = contents = mock_exam = _nothing

    def _room(self) -> Any:
        """A copy of its own, in which the sums are watched as a notebook's are."""
        names = run_path(super()._room().__file__, {"__builtins__": self._notebook.built_in})
        return SimpleNamespace(**names)


def _source(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def _tags(cell: dict[str, Any]) -> list[str]:
    """The site keeps a lecturer's cells without their metadata."""
    return [*cell.get("metadata", {}).get("tags", ())]


def _without_shows(code: str) -> ast.Module:
    """Without its panels and pictures, which take time and define nothing."""
    try:
        module = ast.parse(code)
    except SyntaxError:
        module = ast.parse(_FOR_JUPYTER.sub(r"\1pass", code))
    module.body = [statement for statement in module.body if not _only_shows(statement)]
    return module


def _only_shows(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("lesson"), "panel"))):
            return True
        case ast.With([ast.withitem(ast.Call(ast.Attribute(ast.Name("lesson"), "picture")))]):
            return True
    return False
