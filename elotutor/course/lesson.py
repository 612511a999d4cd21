"""What a notebook makes its questions, panels and pictures with."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from importlib import import_module
from inspect import signature
from random import Random
from typing import Any

from elotutor.course.borrowing import borrowed, part_names
from elotutor.course.memory import learners_record
from elotutor.course.own_question import own_worksheet
from elotutor.course.pictures import picture
from elotutor.course.practice.quiz import Quiz
from elotutor.course.questions import Endless, remembered
from elotutor.course.start.glance import Glance
from elotutor.course.start.listing import course_lessons
from elotutor.course.widgets.live import Live
from elotutor.course.widgets.panel import Panel
from elotutor.exams.exercise import exercise
from elotutor.language import InputError, _, current_language, set_language
from elotutor.language.inputs import option, unknown_option
from elotutor.sheet import Table, table_html, table_text
from elotutor.subjects.common.printed_tables import dp_table, expectancy_table, requirements_table
from elotutor.tutor import Worksheet, moved
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.progress.places import PRACTICE_ROOM, question_place

# These are programs, where every other lesson is its notebook.
_ROOMS = {"00": "start", "15": "report", "16": "practice", "17": "teaching"}
_TABLES = {"8.1.1": dp_table, "8.1.2": expectancy_table, "requirements": requirements_table}
_FOR_A_RESULT = ("seed", "rules", "player", "text", "hint", "why", "up_to", "mistake")


class ShownTable:
    def __init__(self, table: Table) -> None:
        self._table = table

    def __str__(self) -> str:
        return table_text(self._table)

    def __repr__(self) -> str:
        return self._table.caption

    def _repr_html_(self) -> str:
        return table_html(self._table)


class Lesson:
    """`number` may also be any name. The answers are kept under it, so do not change it later.

    The number of one of the course's lessons also lends its parts: `Lesson("02").question(1)`.
    """

    def __init__(self, number: str | int, *, language: str = "en") -> None:
        set_language(language)
        self._language, self._name = current_language(), as_name(number)
        if self._name.zfill(2) in LESSONS:
            self._name = self._name.zfill(2)
        self._is_room = self._name in _ROOMS
        self._asked: list[str] = []  # The questions' names, in the order of the page.
        self._lends_unguided = False

    def question(
        self,
        number: str | int,
        source: Any = None,
        *,
        half_filled: bool = False,
        unguided: bool = False,
        **facts: Any,
    ) -> Live:
        """A question that is marked step by step, gives help, and comes back as it was left.

        `number` may also be any name.

        `source` is a result, a kind of question, a question from `ask`, or a function that invents
        any of those from a `random.Random`. With it, `text`, `hint` and `why` give other words,
        `up_to` names the last cell, and `mistake` makes it a colleague's sheet to put right.
        An `unguided` one asks only for the answer, and opens its steps if that is wrong.

        With no source, it is your own: `text` with an `answer` and perhaps `choices`, or `parts`.
        """
        name = as_name(number)
        if unguided and (half_filled or "mistake" in facts):
            message = _(
                "An unguided question shows no steps. Leave out “{setting}”.",
                setting="half_filled" if half_filled else "mistake",
            )
            raise InputError(message)
        if source is None and not facts:
            return self._lent_unguided(name) if unguided else self._lent_question(name)
        if name not in self._asked:
            self._asked.append(name)
        title = _("Question {number}.", number=self._asked.index(name) + 1)
        place = question_place(self._name, name)
        unguided = unguided or self._lends_unguided

        def put(sheet: Worksheet) -> Worksheet:
            return replace(sheet, unguided=True, flaw=None) if unguided else sheet

        if callable(source):
            return Endless(
                title, lambda random: put(invented(source, random, facts)), place, self._name
            )
        sheet = put(worksheet_of(source, facts))
        half_filled = half_filled and not sheet.flaw
        return remembered(title, sheet, place, lesson=self._name, half_filled=half_filled)

    def panel(
        self, function: Callable[..., Any] | None = None, *, beside: bool = False, **controls: Any
    ) -> Live:
        """A panel that calls `function` with its controls' values whenever one of them moves.

        Each is a first value, or a control such as `slider`. The function returns a result, a
        table, a chart or a sentence, or several of those.
        """
        if function is not None or controls:
            return Panel(function, controls, beside=beside)
        made: Live = self._room().panel() if self._is_room else self._lent("panel")
        return made

    def picture(
        self, alt: str, *, width: int = 640, height: int = 320, columns: int = 1
    ) -> AbstractContextManager[Any]:
        """matplotlib's axes, in the course's style: `with lesson.picture("…") as axes:`.

        `alt` says what the picture shows, for those who cannot see it.
        """
        if not isinstance(alt, str) or not alt.strip():
            raise InputError(_("Say in a sentence what the picture shows."))
        return picture(alt, width=width, height=height, columns=columns)

    def example(self, name: str, result: Any = None) -> Any:
        """A result under a name, by which another notebook can borrow it."""
        if result is None and self._is_room:
            examples = getattr(self._room(), "EXAMPLES", {})
            return examples[option(name, examples, _("Example"))]()
        if result is None and (now := moved.EXAMPLES.get(moved.Address(self._name, name))):
            return Lesson(now.lesson, language=self._language).example(now.name)
        return self._lent("example", name, _("Example")) if result is None else result

    def table(self, name: str, table: Table | None = None) -> ShownTable:
        """FIDE's "8.1.1" or "8.1.2", a norm's "requirements", or a table under a name."""
        if table is not None:
            return ShownTable(table)
        known = _TABLES | (getattr(self._room(), "TABLES", {}) if self._is_room else {})
        own = self._names("table") if name not in known else []
        name = option(name, [*known, *own], _("Table"))
        if name in known:
            return ShownTable(known[name]())
        found: ShownTable = self._lent("table", name, _("Table"))
        return found

    def quiz(self) -> Live:
        """True-or-false and choice questions on this lesson's rules."""
        return Quiz(self._name)

    def contents(self) -> Live:
        """The course at a glance, with the learner's route and progress."""
        return Glance(course_lessons(), learners_record())

    def mock_exam(self) -> Live:
        made: Live = _room(PRACTICE_ROOM).mock_exam()
        return made

    def class_records(self) -> Live:
        """Takes the learners' saved records, and shows the class at a glance."""
        from elotutor.course.teaching.class_panel import ClassPanel  # It would slow every lesson.

        return ClassPanel(course_lessons())

    def _room(self) -> Any:
        return _room(self._name)

    def _names(self, method: str) -> list[str]:
        return part_names(self._name, self._language, method) if self._name in LESSONS else []

    def _lent_unguided(self, name: str) -> Live:
        """The notebook's own call of `question` does not say so."""
        self._lends_unguided = True
        try:
            return self._lent_question(name)
        finally:
            self._lends_unguided = False

    def _lent_question(self, name: str) -> Live:
        """It keeps the number that it has in its own lesson."""
        if now := moved.QUESTIONS.get(moved.Address(self._name, name)):
            return Lesson(now.lesson, language=self._language).question(now.name)
        if self._is_room and hasattr(self._room(), "questions"):
            sheets = {str(n): sheet for n, sheet in enumerate(self._room().questions(), 1)}
            self._asked, name = [*sheets], option(name, sheets, _("Question"))
            return self.question(name, sheets[name], half_filled=name == "1")
        self._asked = [*dict.fromkeys([*self._names("question"), *self._asked])]
        made: Live = self._lent("question", name, _("Question"))
        return made

    def _lent(self, method: str, name: str = "", what: str = "") -> Any:
        if not (names := self._names(method)):
            message = _(
                "Lesson “{name}” has no such part to lend. Give its facts, as in {example}.",
                name=self._name,
                example=_EXAMPLES[method],
            )
            raise InputError(message)
        name = option(name, names, what) if what else name
        return borrowed(self, self._name, self._language, method, name)


_EXAMPLES = {
    "question": "lesson.question(1, performance(6, 9, 1750))",
    "panel": "lesson.panel(performance, score=7, games=9, average=1500)",
    "example": 'lesson.example("first", performance(7, 9, 1500))',
}


def _room(number: str) -> Any:
    return import_module(f"elotutor.course.{_ROOMS[number]}.lesson_{number}")


def as_name(name: object) -> str:
    if not isinstance(name, str | int) or not 0 < len(str(name).strip()) <= 100:
        example = 'Lesson("club-night").question(1, performance(6, 9, 1750))'
        message = _("Give a short name or a number first, as in {example}.", example=example)
        raise InputError(message)
    return str(name).strip()


def invented(
    invent: Callable[[Random], Any],
    random: Random,
    facts: dict[str, Any],
    generate: Callable[..., Worksheet] = exercise,
) -> Worksheet:
    """A question of one's own is invented as a dict of its facts."""
    try:
        signature(invent).bind(random)
    except TypeError:
        message = _(
            "Give a result with its figures, such as {example}, or a function of one argument "
            "that invents one.",
            example="performance(6, 9, 1750)",
        )
        raise InputError(message) from None
    made = invent(random)
    if isinstance(made, dict):
        return worksheet_of(None, facts | made)
    return worksheet_of(made, facts, generate)


def worksheet_of(
    source: Any, facts: dict[str, Any], generate: Callable[..., Worksheet] = exercise
) -> Worksheet:
    known = [*signature(own_worksheet).parameters] if source is None else _FOR_A_RESULT
    for name in facts.keys() - {*known}:
        raise unknown_option(name, known, _("Setting"))
    if source is None:
        return own_worksheet(**facts)
    drawn = {name: facts[name] for name in ("seed", "rules", "player") if name in facts}
    if isinstance(source, str):
        drawn.setdefault("seed", 1)  # Or else the saved answers would meet another question.
    sheet = source if isinstance(source, Worksheet) else generate(source, **drawn)
    sheet = sheet.reworded(facts["text"]) if "text" in facts else sheet
    sheet = sheet.stopped_at(facts["up_to"]) if "up_to" in facts else sheet
    sheet = sheet.as_colleagues_sheet(facts["mistake"]) if "mistake" in facts else sheet
    hint, why = facts.get("hint", sheet.hint), facts.get("why", sheet.reason)
    return replace(sheet, hint=str(hint), reason=str(why))
