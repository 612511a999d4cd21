"""The facts of any lesson's question, for an exam."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random

from elotutor.course.setting.notebook import Asked, Borrowed, LessonNotebook
from elotutor.exams.asking import case_of, refused_as
from elotutor.exams.boxes import boxes_of
from elotutor.exams.lesson_question import LESSON, LessonQuestion
from elotutor.language import InputError, _, current_language, listing, show
from elotutor.language.inputs import option
from elotutor.rules.editions import RuleSet
from elotutor.sheet import Table
from elotutor.subjects.common.rule_names import rule_set
from elotutor.tutor import Worksheet, moved
from elotutor.tutor.course_folder import Course
from elotutor.tutor.facts import Facts, case_text


class LessonQuestions:
    """What `make_exam` takes as its `lender`. It runs no notebook but those of this course."""

    def __init__(self, course: Course) -> None:
        self._course, self._language = course, current_language()

    @cached_property
    def _paths(self) -> Mapping[str, Path]:
        return self._course.notebooks(self._language)

    def __call__(self, lesson: str, name: str, seed: str) -> Facts:
        key = self._key(lesson)
        notebook = _notebook(self._paths[key])
        now = moved.QUESTIONS.get(moved.Address(key, name))
        if now and name not in notebook.questions:
            return LessonQuestions(Course())(*now, seed)
        if not notebook.questions:
            raise InputError(_("Lesson {lesson} has no questions.", lesson=key))
        name = option(name, notebook.questions, _("Question of lesson {lesson}", lesson=key))
        asked = notebook.questions[name]
        if isinstance(asked, Borrowed):
            return LessonQuestions(Course())(asked.lesson, name, seed)
        bare = LessonQuestion(key, name, notebook.title, self._language, callable(asked.source))
        with notebook.running(asked.cell), notebook.sums.forgotten_after():
            return _facts(bare, _sheet(asked, seed), notebook)

    def _key(self, lesson: str) -> str:
        """Its number will do, where no other lesson begins with it, and so will its file's name."""
        lesson = lesson.removesuffix(".ipynb")
        for names in ([*self._paths], [path.stem for path in self._paths.values()]):
            for key, name in zip(self._paths, names, strict=True):
                if name.casefold() == lesson.zfill(2).casefold():
                    return key
        numbered = [key for key in self._paths if key.startswith(f"{lesson.zfill(2)}-")]
        if len(numbered) == 1:
            return numbered[0]
        message = _(
            "There is no lesson “{name}”. Choose one of: {known}. A lesson of your own needs "
            "--course and its folder.",
            name=lesson[:60],
            known=listing(self._paths),
        )
        raise InputError(message)


def _notebook(path: Path) -> LessonNotebook:
    return _run_once(path.absolute(), path.stat().st_mtime_ns)


@lru_cache(maxsize=40)
def _run_once(path: Path, _changed: int) -> LessonNotebook:
    return LessonNotebook(path)


def _sheet(asked: Asked, seed: str) -> Worksheet:
    return asked.source(Random(seed)) if callable(asked.source) else asked.source


def _facts(bare: LessonQuestion, sheet: Worksheet, notebook: LessonNotebook) -> Facts:
    """A colleague's sheet would give most steps away, so its mistake is only a trap."""
    bare = bare._replace(why=sheet.reason)
    with suppress(InputError), refused_as(InputError()):
        question, rules = notebook.sums.with_sum(bare._replace(asked=[*sheet.asked]), sheet)
        again = case_of(_stored(question, rules)).question(rules)
        if _key(again) == _key(sheet):
            text = None if again.wording == sheet.wording else sheet.wording
            tables = None if [*again.tables] == [*sheet.tables] else _tables(sheet)
            traps = [sheet.flaw] if sheet.flaw else sheet.traps
            facts = _stored(question._replace(text=text, tables=tables), rules)
            return facts._replace(traps=tuple(trap.name for trap in traps))
    text = " ".join(filter(None, [sheet.sum.warning, sheet.wording, sheet.how_to_fill_in]))
    question = bare._replace(text=text, tables=_tables(sheet), boxes=boxes_of(sheet))
    facts = _stored(question, rule_set(None))
    with refused_as(InputError(_("This question is too large for an exam."))):
        case_of(facts).question(rule_set(None))
    return facts


def _stored(question: LessonQuestion, rules: RuleSet) -> Facts:
    return Facts(LESSON, rules.key, case_text(question), own=True)


def _key(sheet: Worksheet) -> list[object]:
    return [(cell.name, cell.step.figure, cell.options, cell.marks) for cell in sheet.cells]


def _tables(sheet: Worksheet) -> list[Table]:
    """A notebook may have put figures in them, where text is meant."""
    return [
        replace(
            table,
            headings=[*map(show, table.headings)],
            rows=[[*map(show, row)] for row in table.rows],
            caption=str(table.caption),
        )
        for table in sheet.tables
    ]
