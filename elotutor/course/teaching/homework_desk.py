"""Look at one question of a learner's homework, and give other marks for it."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from elotutor.course.teaching.homework_tray import Files, HomeworkTray
from elotutor.course.teaching.own_marks import Given, OwnMarks
from elotutor.course.widgets.controls import choice, refill, replace_children, row, set_visible
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.exams.exam import Exam
from elotutor.exams.homework import identity
from elotutor.exams.result_tables import marks_of, verdict_of
from elotutor.exams.results import QuestionResult, Result
from elotutor.language import _, plural, points
from elotutor.sheet import Sheet, Table, notice, sheet_html
from elotutor.tutor.worksheets.marked import status_text


class HomeworkDesk(widgets.VBox):  # type: ignore[misc]
    def __init__(self, exam: Exam, tray: HomeworkTray, on_save: Callable[[], None]) -> None:
        self._exam, self._tray, self._on_save = exam, tray, on_save
        self._filling = Guard()
        self._shown: tuple[str, int] | None = None  # Whose homework, and which question.
        self._results: dict[str, Result] = {}
        self.learner = choice(_("Homework handed in"), {"": ""}, "", wide=True)
        self.question = choice(_("Question"), {1: ""}, 1, wide=True)
        self.notes, self.work, self._place = widgets.HTML(), widgets.HTML(), widgets.VBox()
        self.own: OwnMarks | None = None
        super().__init__([self.notes, row([self.learner, self.question]), self._place, self.work])
        self.refresh()
        for control in self.learner, self.question:
            control.observe(self._filling.unless_held(self.refresh), "value")

    def receive(self, files: Files) -> str:
        """What became of them, as HTML."""
        kept, set_aside, left_out = self._tray.receive(files)
        self.refresh()
        words = plural("{n} homework file was marked.", "{n} homework files were marked.", kept)
        parts = [notice(words, "right")] * bool(kept) + [*map(notice, set_aside)]
        return "".join([*parts, *(notice(fault, "wrong") for fault in left_out)])

    def _refuse(self, message: str) -> None:
        self.notes.value = notice(message, "wrong")

    def refresh(self) -> None:
        with errors_to(self._refuse):
            results, notes = self._tray.results()
            self._results = {identity(result.candidate): result for result in results}
            self.notes.value = "".join(map(notice, notes))
        with self._filling:
            listed = {who: _listed(result) for who, result in self._results.items()}
            result = self._results.get(refill(self.learner, {"": _("Choose…")} | listed))
            if result:
                refill(self.question, self._questions(result))
        set_visible(self.learner, self._results)
        for part in self.question, self.work, self._place:
            set_visible(part, result)
        if result:
            self._show(result, self.question.value)

    def _questions(self, result: Result) -> dict[int, str]:
        labels = {}
        questions = zip(result.numbers, marks_of(result), result.marked, strict=True)
        for own, (number, marks, marked) in enumerate(questions, 1):
            label = f"{number}. {self._exam.topic(number - 1)} {marks}/{points(marked.out_of)}"
            if own != number:
                label += " · " + _("the learner's question {number}", number=own)
            labels[number] = label
        return labels

    def _show(self, result: Result, number: int) -> None:
        """The boxes stay while their question does, since the lecturer may be typing in one."""
        n = result.numbers.index(number) + 1
        marked, script = result.marked[n - 1], result.script
        if not self.own or self._shown != (self.learner.value, number):
            self._shown = self.learner.value, number
            self.own = OwnMarks(marked.out_of, partial(self._give, *self._shown))
            replace_children(self._place, [self.own])
        self.work.value = sheet_html(_as_written(result.candidate, marked))
        self.own.show(Given(script.overrides.get(n), script.reasons.get(n, "")))

    def _give(self, who: str, number: int, revise: Callable[[Given], Given]) -> None:
        with errors_to(self._refuse):
            self._tray.give(self._results[who], number, revise)
            self.refresh()
        self._on_save()


def _listed(result: Result) -> str:
    marks = f"{points(result.earned)}/{points(result.out_of)}"
    return f"{result.candidate} · {marks} · {verdict_of(result)}"


def _as_written(learner: str, marked: QuestionResult) -> Sheet:
    task = marked.marked_again().task
    rows = [
        [one.label, one.written, status_text(one.status), one.key] for one in marked.cells.values()
    ]
    faulty = [one.status not in ("right", "follows") for one in marked.cells.values()]
    lit = frozenset((place, 1) for place, is_faulty in enumerate(faulty) if is_faulty)
    steps = Table([_("Step"), _("Written"), "", _("Key")], rows, lit=lit, words=(0, 2))
    return Sheet(learner, task.text, tables=[*task.tables, steps])
