"""A question on screen: boxes for the answer, and buttons for check, hint and working."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, choice, row, text_box
from elotutor.course.widgets.live import Live
from elotutor.language import _
from elotutor.sheet import notice
from elotutor.tutor import Ask, Question
from elotutor.tutor.marking import Feedback, mark
from elotutor.tutor.printing import answers_html, feedback_html, question_html, saved_question_html


def answer_box(ask: Ask) -> Any:
    if ask.options:
        wide = max(map(len, ask.options.values())) > 24
        return choice(ask.label, {"": _("Choose…"), **ask.options}, "", wide=wide)
    return text_box(ask.label)


class QuestionBox(Live):
    def __init__(
        self, title: str, question: Question, on_mark: Callable[[Feedback], None] | None = None
    ) -> None:
        self.title, self.question, self._on_mark = title, question, on_mark
        self.boxes = [answer_box(ask) for ask in question.asks]
        self.reply, self.help = widgets.HTML(), widgets.HTML()
        self.buttons = [
            button(_("Check"), self.check, main=True),
            button(_("Hint"), lambda: self._toggle(notice(question.hint))),
            button(_("Working"), lambda: self._toggle(answers_html(question))),
        ]
        text = widgets.HTML(question_html(title, question))
        super().__init__(title, [text, row(self.boxes), row(self.buttons), self.reply, self.help])
        for box in self.boxes:
            box.observe(self._clear, "value")
            box.on_msg(self._check_on_enter)

    def check(self) -> None:
        feedback = mark(self.question, [box.value for box in self.boxes])
        self.reply.value = feedback_html(feedback)
        if self._on_mark:
            self._on_mark(feedback)

    def _check_on_enter(self, _box: object, message: dict[str, str], _buffers: object) -> None:
        if message.get("event") == "submit":
            self.check()

    def _clear(self, _change: object) -> None:
        self.reply.value = ""

    def _toggle(self, html: str) -> None:
        self.help.value = "" if self.help.value == html else html

    def saved_html(self) -> str:
        return saved_question_html(self.title, self.question)
