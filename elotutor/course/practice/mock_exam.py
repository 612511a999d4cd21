"""A paper of worksheets, which gives no mark or help until it is handed in.

The record holds the paper at the place "mock", and its answers at "mock/1", "mock/2" and so on.
"""

import secrets
from decimal import Decimal
from functools import partial
from typing import Any

import ipywidgets as widgets
from traitlets import TraitError

from elotutor.course.memory import learners_record, remember
from elotutor.course.practice.mock_paper import draw_questions, mock_paper
from elotutor.course.widgets.confirmation import Confirmation
from elotutor.course.widgets.controls import button, replace_children, row, styled
from elotutor.course.widgets.kept_answers import KeptAt
from elotutor.course.widgets.live import Live
from elotutor.course.widgets.topics import drill_rules_choice
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.exams.exam import Paper
from elotutor.language import _, listing, points
from elotutor.migrations import mock_questions
from elotutor.sheet import Table, notice, table_html
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.tutor import printing
from elotutor.tutor.progress.record import Entry


def _title(number: int) -> str:
    return _("Question {number}.", number=number)


class MockExam(Live):
    def __init__(self) -> None:
        self.record, self.rules = learners_record(), drill_rules_choice()
        self.place, self.status, self.verdict = widgets.VBox(), widgets.HTML(), widgets.HTML()
        self.again = button(_("New paper"), lambda: self._ask_for_paper(self.rules.value))
        self.hand_in = button(_("Hand in"), self._ask_to_hand_in, main=True)
        self.discarding = Confirmation(_("Throw them away"))
        self.leaving_gaps = Confirmation(_("Hand in all the same"))
        top = styled(row([row([self.rules, self.again]), self.discarding]), "elo-asking")
        bottom = styled(row([self.hand_in, self.leaving_gaps]), "elo-asking")
        super().__init__(_("Mock exam"), [top, self.status, self.place, bottom, self.verdict])
        self.add_class("elo-mock")

        last = self.record.latest("mock")
        if last and (questions := self._questions_of(last)):
            self._set_out(dict(last.question), questions)
            if last.checked:
                self._show_result()
        else:
            self._new_paper(self.rules.value)
        self.rules.observe(self._rules_chosen, "value")

    def _questions_of(self, entry: Entry) -> Paper:
        try:
            self.rules.value = str(entry.question.get("rules"))
        except TraitError:
            return ()
        return mock_questions(entry.question)

    def _new_paper(self, rules: str) -> None:
        seed = secrets.token_hex(8)
        try:
            questions = draw_questions(seed, rules)
        except NoSuchQuestionError as error:
            self.status.value = notice(str(error), "wrong")
            return
        facts = [one.stored() for one in questions]
        self._set_out({"seed": seed, "rules": rules, "questions": facts}, questions)
        self.record.add("mock", question=self._stored)
        self._show_status()

    def _set_out(self, stored: dict[str, Any], questions: Paper) -> None:
        """Each answer's entry names the paper by its seed, and does not repeat the facts."""
        self._stored, rules = stored, stored["rules"]
        self._drawn = {name: value for name, value in stored.items() if name != "questions"}
        self.paper, self.handed_in = mock_paper(questions), False
        kept = self._kept()
        self.boxes = [
            WorksheetBox(
                _title(number),
                sheet,
                exam=True,
                answers=kept[number].answers if number in kept else {},
                on_change=partial(self._edited, number),
                kept_at=KeptAt(self.record, f"mock/{number}", self._drawn),
            )
            for number, sheet in enumerate(self.paper.sheets, 1)
        ]
        replace_children(self.place, self.boxes)
        self.rules.value, self.verdict.value, self.hand_in.disabled = rules, "", False
        self._withdraw_questions()
        self._show_status()

    def _kept(self) -> dict[int, Entry]:
        """The last entry for each question of this paper. Another window may have another paper."""
        places = {f"mock/{number}": number for number in range(1, len(self.paper.sheets) + 1)}
        return {
            places[entry.place]: entry
            for entry in self.record.entries
            if entry.place in places and entry.question == self._drawn
        }

    def _edited(self, number: int, attempt: Attempt) -> None:
        if not self.handed_in:
            remember(self.record, f"mock/{number}", attempt, question=self._drawn)
            self._withdraw_questions()
            self._show_status()

    def _withdraw_questions(self) -> None:
        self.discarding.withdraw()
        self.leaving_gaps.withdraw()

    def _rules_chosen(self, change: Any) -> None:
        """The menu goes on showing the paper's own rules until there is another paper."""
        if change.new != self._drawn["rules"]:
            self.rules.value = self._drawn["rules"]
            self._ask_for_paper(change.new)

    def _ask_for_paper(self, rules: str) -> None:
        if not any(box.answers for box in self.boxes):
            return self._new_paper(rules)
        if rules == self._drawn["rules"]:
            question = _("A new paper takes the place of this one. Throw your answers away?")
        else:
            question = _("Other rules need a new paper. Throw your answers away?")
        return self.discarding.ask(question, partial(self._new_paper, rules))

    def _ask_to_hand_in(self) -> None:
        if self.handed_in:
            return
        for box in self.boxes:
            box.catch_up()
        gaps = [number for number, box in enumerate(self.boxes, 1) if box.has_gaps]
        if gaps:
            question = _(
                "Blank or unreadable cells earn no marks. Questions that have some: {numbers}.",
                numbers=listing(gaps),
            )
            self.leaving_gaps.ask(question, self._hand_in)
        else:
            self._hand_in()

    def _hand_in(self) -> None:
        self.record.add("mock", question=self._stored, checked=True)
        self._show_result()
        self.again.focus()  # Scrolls to the total, above the first question.

    def _show_result(self) -> None:
        """Each question goes into the record as evidence once, however often it is shown."""
        self.handed_in = self.hand_in.disabled = True
        self._withdraw_questions()
        counted = {number for number, entry in self._kept().items() if entry.checked}
        for number, box in enumerate(self.boxes, 1):
            box.reveal()
            if number not in counted:
                remember(self.record, f"mock/{number}", box.attempt, question=self._drawn)
        self.verdict.value = self._total_html() + table_html(self._marks_table())
        self._show_status()

    def _show_status(self) -> None:
        facts = {"marks": points(self.paper.marks), "needed": points(self.paper.pass_marks)}
        terms = notice(_("This paper has {marks} marks. You need {needed} to pass.", **facts))
        trouble = notice(self.record.notice, "wrong") if self.record.notice else ""
        self.status.value = trouble + (self._total_html() if self.handed_in else terms)

    def _total_html(self) -> str:
        earned = sum((box.marked.earned for box in self.boxes), Decimal(0))
        marks, needed = self.paper.marks, self.paper.pass_marks
        facts = {"earned": points(earned), "marks": points(marks), "needed": points(needed)}
        if earned >= needed:
            passed = _(
                "✓ Passed: {earned} of {marks} marks. The 80% pass mark is {needed}.", **facts
            )
            return notice(passed, "right")
        failed = _("✗ Not yet: {earned} of {marks} marks. The 80% pass mark is {needed}.", **facts)
        return notice(failed, "wrong")

    def _marks_table(self) -> Table:
        rows = [
            [box.title, f"{points(box.marked.earned)} / {points(box.marked.out_of)}"]
            for box in self.boxes
        ]
        return Table(["", _("Marks")], rows, words=(0,))

    def saved_html(self) -> str:
        """A fixed example, so that the saved lesson can be verified."""
        example = notice(_("This is an example. Start the lesson to get a paper of your own."))
        return example + "".join(
            printing.saved_worksheet_html(_title(number), sheet, None, {})
            for number, sheet in enumerate(mock_paper(draw_questions("mock", "fide")).sheets, 1)
        )
