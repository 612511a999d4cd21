"""A lesson's live parts. Its prose is in the notebook."""

from importlib import import_module

from elotutor.contents import LESSONS
from elotutor.display.html import table_html
from elotutor.display.live import Live
from elotutor.display.question import QuestionBox
from elotutor.display.text import table_text
from elotutor.inputs import option, whole
from elotutor.language import InputError, _, set_language
from elotutor.working import Table
from elotutor.workings.tables import dp_table, expectancy_table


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
    """Learners keep their notebooks, so a lesson's questions and tables keep their numbers."""

    def __init__(self, number: str, *, language: str = "en") -> None:
        set_language(language)
        name = LESSONS[option(str(number).zfill(2), LESSONS, _("Lesson"))]
        self._parts = import_module(f"elotutor.course.lessons.{name.replace('-', '_')}")

    def panel(self) -> Live:
        made: Live = self._parts.panel()
        return made

    def question(self, number: int) -> QuestionBox:
        if not hasattr(self._parts, "questions"):
            raise InputError(_("This lesson has no numbered questions."))
        questions = self._parts.questions()
        place = whole(number, _("Question"), 1, len(questions))
        return QuestionBox(_("Question {number}.", number=place), questions[place - 1])

    def mock_exam(self) -> Live:
        from elotutor.course.mock_exam import MockExam

        return MockExam()

    def table(self, name: str) -> ShownTable:
        """FIDE's "8.1.1" or "8.1.2", or one of this lesson's own tables."""
        tables = {"8.1.1": dp_table, "8.1.2": expectancy_table}
        tables |= getattr(self._parts, "TABLES", {})
        return ShownTable(tables[option(name, tables, _("Table"))]())
