"""A paper in the official pattern, which gives no feedback until it is handed in."""

import secrets
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, choice, replace_children, row, text_box
from elotutor.course.widgets.live import Live
from elotutor.course.widgets.topics import drill_rules_choice
from elotutor.language import InputError, _, listing
from elotutor.sheet import notice
from elotutor.tutor import Ask, Question, printing
from elotutor.tutor.exams.exam import make_exam
from elotutor.tutor.marking import mark, marks_earned


def answer_box(ask: Ask) -> Any:
    if ask.options:
        wide = max(map(len, ask.options.values())) > 24
        return choice(ask.label, {"": _("Choose…"), **ask.options}, "", wide=wide)
    return text_box(ask.label)


class _Task(widgets.VBox):  # type: ignore[misc]
    def __init__(self, number: int, question: Question) -> None:
        self.question, self.heading = question, printing.heading_html(number, question)
        self.boxes, self.reply = [answer_box(ask) for ask in question.asks], widgets.HTML()
        text = widgets.HTML(printing.question_html(self.heading, question))
        super().__init__([text, row(self.boxes), self.reply], layout={"margin": "12px 0"})

    @property
    def replies(self) -> list[str]:
        return [box.value.strip() for box in self.boxes]

    def reveal(self, earned: int) -> None:
        for box in self.boxes:
            box.disabled = True
        feedback = mark(self.question, self.replies)
        score = _("Marks: {earned} of {marks}.", earned=earned, marks=self.question.marks)
        tone = "right" if feedback.status == "right" else "wrong"
        named = printing.feedback_html(feedback) if feedback.mistake else ""
        self.reply.value = notice(score, tone) + named + printing.folded_html(self.question)


class MockExam(Live):
    def __init__(self) -> None:
        self.rules, self.paper, self.verdict = drill_rules_choice(), widgets.VBox(), widgets.HTML()
        self.again = button(_("New paper"), lambda: self._set(secrets.token_hex()))
        self.hand_in = button(_("Hand in"), self._hand_in, main=True)
        children = [row([self.rules, self.again]), self.paper, row([self.hand_in]), self.verdict]
        super().__init__(_("Mock exam"), children)
        self._set("mock")
        self.rules.observe(lambda _change: self._set(self._seed), "value")

    def _set(self, seed: str) -> None:
        self._seed, self.exam = seed, make_exam(1, seed, self.rules.value)
        self.tasks = [_Task(number, q) for number, q in enumerate(self.exam.papers[0], 1)]
        replace_children(self.paper, self.tasks)
        self.verdict.value, self.hand_in.disabled = "", False
        self._warned_of: list[int] = []
        for task in self.tasks:
            for box in task.boxes:
                box.observe(self._lock_rules, "value")
        self._lock_rules()

    def _lock_rules(self, _change: object = None) -> None:
        """Other rules bring another paper, which would wipe out the answers under way."""
        self.rules.disabled = any(any(task.replies) for task in self.tasks)

    def _hand_in(self) -> None:
        earned = []
        for number, task in enumerate(self.tasks, 1):
            try:
                earned.append(marks_earned(task.question, task.replies))
            except InputError as error:
                return self._say(_("Question {number}.", number=number) + f" {error}")
        blank = [number for number, task in enumerate(self.tasks, 1) if not all(task.replies)]
        if blank and blank != self._warned_of:
            self._warned_of = blank
            warning = _(
                "These questions have blanks: {numbers}. Click again to hand in all the same.",
                numbers=listing(blank),
            )
            return self._say(warning)
        for task, marks in zip(self.tasks, earned, strict=True):
            task.reveal(marks)
        self.hand_in.disabled, self.rules.disabled = True, False
        facts = {"earned": sum(earned), "marks": self.exam.marks, "needed": self.exam.pass_marks}
        if sum(earned) >= self.exam.pass_marks:
            passed = _("✓ Passed: {earned} of {marks} marks. 80% is {needed}.", **facts)
            return self._say(passed, "right")
        return self._say(
            _("✗ Not yet: {earned} of {marks} marks. 80% is {needed}.", **facts), "wrong"
        )

    def _say(self, message: str, tone: str = "info") -> None:
        self.verdict.value = notice(message, tone)

    def saved_html(self) -> str:
        return "".join(
            printing.saved_question_html(task.heading, task.question) for task in self.tasks
        )
