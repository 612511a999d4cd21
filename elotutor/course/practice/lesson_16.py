"""Lesson 16's panel: question after question, and a tally."""

import secrets

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, replace_children, row
from elotutor.course.widgets.live import Live
from elotutor.course.widgets.topics import Topics, drill_rules_choice
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.language import InputError, _
from elotutor.sheet import Table, notice, table_html
from elotutor.tutor import Dice
from elotutor.tutor.kinds import MISTAKES, drill_rules, topics
from elotutor.tutor.practice import Practice

CORE_ROUTE = ("01", "02", "03", "04", "05", "06", "07", "08", "11", "12")


class PracticeRoom(Live):
    def __init__(self) -> None:
        self.topics, self.rules = Topics(CORE_ROUTE), drill_rules_choice()
        self.place, self.warning, self.tally = widgets.VBox(), widgets.HTML(), widgets.HTML()
        self.next = button(_("Next question"), self._ask, main=True)
        children = [self.topics, row([self.rules]), self.place, row([self.next]), self.warning]
        super().__init__(_("Live panel"), [*children, self.tally])
        # Only the first question is always the same, so that the saved lesson can be verified.
        self.practice = Practice(Dice("practice"))
        self._ask()
        self.practice.dice = Dice(secrets.token_hex())

    def _ask(self) -> None:
        try:
            lesson, question = self.practice.next(
                self.topics.lessons, drill_rules(self.rules.value)
            )
        except InputError as error:
            self.warning.value = notice(str(error), "wrong")
            return
        self._unmarked: str | None = lesson
        self.box = WorksheetBox(f"{lesson} · {topics()[lesson]}:", question, on_change=self._note)
        self.warning.value = ""
        replace_children(self.place, [self.box])

    def _note(self, attempt: Attempt) -> None:
        """Only the first try counts: a wrong cell or a figure shown before the end is a miss."""
        marks = attempt.marked.cells if attempt.checked else {}
        wrong = [m for n, m in marks.items() if m.status == "wrong" and n not in attempt.supplied]
        solved = attempt.checked and attempt.marked.solved
        if self._unmarked and (solved or wrong or attempt.shown):
            mistake = next((MISTAKES.get(mark.mistake) for mark in wrong if mark.mistake), None)
            self.practice.note(self._unmarked, solved and not attempt.shown, mistake)
            self._unmarked = None
            self.tally.value = table_html(self._tally())

    def _tally(self) -> Table:
        rows = [
            [
                f"{lesson} {topics()[lesson]}",
                f"{sum(record.tries)} / {len(record.tries)}",
                "".join(says for says, _times in record.mistakes.most_common(1)),
            ]
            for lesson, record in sorted(self.practice.records.items())
            if record.tries
        ]
        headings = [_("Topic"), _("Right first time"), _("Your commonest mistake")]
        return Table(headings, rows, words=(0, 2))

    def saved_html(self) -> str:
        return self.box.saved_html()


def panel() -> PracticeRoom:
    return PracticeRoom()
