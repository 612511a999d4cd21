"""The marking desk: a candidate's paper starts as the key, and every entry is saved."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.question_desk import QuestionDesk
from elotutor.course.teaching.shelf import KeptExam, stand_in
from elotutor.course.widgets.controls import (
    button,
    choice,
    replace_children,
    row,
    set_visible,
    styled,
    text_box,
)
from elotutor.course.widgets.live import errors_to
from elotutor.language import _, points, show
from elotutor.sheet import notice
from elotutor.tutor.exams.results import Script, mark_script
from elotutor.tutor.kinds import topics


class MarkingDesk(widgets.VBox):  # type: ignore[misc]
    def __init__(self, kept: KeptExam, on_save: Callable[[], None]) -> None:
        self._kept, self._on_save, self._filling = kept, on_save, False
        self._number = 1
        self._removed: Script | None = None
        papers = {n: show(n) for n in range(1, len(kept.exam.papers) + 1)}
        self.paper = choice(_("Paper"), papers, 1)
        self.paper.layout.width = "80px"
        self.name = text_box(_("Candidate's name"), typing=False)
        self.next = button(_("Next candidate"), self._next_candidate, main=True)
        self.entered = choice(_("Already entered"), {"": ""}, "")
        self.remove = button(_("Remove"), self._remove)
        self.undo = button(_("Put back"), self._put_back)
        numbers = range(1, len(kept.exam.kinds) + 1)
        self.questions = [button("", partial(self._turn_to, n)) for n in numbers]
        self.total, self.reply, self._place = widgets.HTML(), widgets.HTML(), widgets.VBox()
        who = row([self.paper, self.name, self.next, self.entered, self.remove, self.undo])
        total = styled(self.total, "elo-total")
        super().__init__([who, self.reply, total, row(self.questions), self._place])
        self._start(self._unmarked_paper())
        self._when(self.paper, self._start)
        self._when(self.name, lambda _name: self._save())
        self._when(self.entered, self._reopen)

    def _when(self, control: Any, action: Callable[[Any], None]) -> None:
        def act(change: Any) -> None:
            if not self._filling:
                with errors_to(self._refuse):
                    action(change.new)

        control.observe(act, "value")

    def _refuse(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")

    def _unmarked_paper(self) -> int:
        """The first of those that the fewest candidates have."""
        taken = [script.paper for script in self._kept.scripts]
        return min(range(1, len(self._kept.exam.papers) + 1), key=taken.count)

    def _next_candidate(self) -> None:
        with errors_to(self._refuse):
            self._start(self._unmarked_paper())

    def _start(self, paper: int) -> None:
        self._open(Script("", paper, self._kept.exam.key(paper)))

    def _reopen(self, candidate: str) -> None:
        found = [one for one in self._kept.scripts if one.candidate == candidate]
        if found:
            self._open(found[0])
        else:
            self._next_candidate()

    def _open(self, script: Script) -> None:
        self._script, self.reply.value = script, ""
        self._filling = True
        self.paper.value, self.name.value = script.paper, script.candidate
        self._filling = False
        self._turn_to(1)

    def _turn_to(self, number: int) -> None:
        script = self._script
        self._number = number
        self.question = QuestionDesk(
            self._kept.exam.sheets[script.paper - 1][number - 1],
            script.answers_to(number),
            script.overrides.get(number),
            self._enter,
            partial(self._turn_to, number % len(self.questions) + 1),
        )
        replace_children(self._place, [self.question])
        with errors_to(self._refuse):
            self.refresh()

    def _enter(self, answers: dict[str, str], override: Decimal | None) -> None:
        script, number = self._script, self._number
        own = {f"{number}.{name}": text for name, text in answers.items()}
        overrides = {n: marks for n, marks in script.overrides.items() if n != number}
        if override is not None:
            overrides[number] = override
        self._script = replace(script, answers={**script.answers, **own}, overrides=overrides)
        with errors_to(self._refuse):
            self._save()

    def _save(self) -> None:
        """The figures go first, so that a name which is refused loses none of them."""
        before, typed = self._script.candidate, " ".join(self.name.value.split())
        try:
            for name in dict.fromkeys(
                filter(None, [before or stand_in(self._kept.scripts), typed])
            ):
                script = replace(self._script, candidate=name)
                self._kept.enter(script, self._script.candidate or None)
                self._script = script
            self.reply.value = ""
        finally:
            self._on_save()
            self.refresh()

    def _remove(self) -> None:
        if self._script.candidate:
            with errors_to(self._refuse):
                self._kept.remove(self._script.candidate)
                self._removed = self._script
                self._start(self._script.paper)
                self._on_save()

    def _put_back(self) -> None:
        if script := self._removed:
            with errors_to(self._refuse):
                self._kept.enter(script, None)
                self._removed = None
                self._open(script)
                self._on_save()

    def refresh(self) -> None:
        exam, script = self._kept.exam, self._script
        result = mark_script(exam, script)
        for place, tab in enumerate(self.questions):
            marks, out_of = result.marks[place], result.marked[place].out_of
            topic = topics().get(exam.kinds[place].lesson, _("Your own question"))
            tab.description = f"{place + 1}. {topic} {points(marks)}/{points(out_of)}"
            tab.button_style = "primary" if place + 1 == self._number else ""
        facts = {
            "name": script.candidate,
            "earned": points(result.earned),
            "marks": points(result.out_of),
        }
        if not script.candidate:
            words = _("This is the key. Type the name, then type over the figures that differ.")
            self.total.value = notice(words)
        elif result.passed:
            self.total.value = notice(_("{name}: {earned} of {marks}, passed.", **facts), "right")
        else:
            words = _("{name}: {earned} of {marks}, not passed.", **facts)
            self.total.value = notice(words, "wrong")
        self.remove.disabled = not script.candidate
        set_visible(self.undo, self._removed)
        names = [(f"{one.candidate} ({one.paper})", one.candidate) for one in self._kept.scripts]
        self._filling = True
        self.entered.options = [(_("Choose…"), ""), *names]
        self.entered.value = next((n for _label, n in names if n == script.candidate), "")
        self._filling = False
