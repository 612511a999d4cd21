"""A paper of worksheets, which gives no mark or help until it is handed in.

The record holds the paper at the place "mock", and its answers at "mock/1", "mock/2" and so on.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets
from traitlets import TraitError

from elotutor.course.memory import learners_record, remember
from elotutor.course.practice.mock_clock import MockClock
from elotutor.course.practice.mock_paper import (
    FULL,
    MINUTES,
    SHORT,
    draw_questions,
    in_this_language,
    mock_paper,
    recipe_of,
)
from elotutor.course.practice.mock_print import paper_link, tables_on_paper
from elotutor.course.practice.mock_result import marks_html, total_html
from elotutor.course.practice.second_try import SecondTry
from elotutor.course.practice.study_next import study_html, topics_to_study
from elotutor.course.widgets.confirmation import Confirmation
from elotutor.course.widgets.controls import button, choice, replace_children, row, styled, tick
from elotutor.course.widgets.kept_answers import KeptAt
from elotutor.course.widgets.live import Guard, Live
from elotutor.course.widgets.topics import drill_rules_choice
from elotutor.course.widgets.worksheet_box import Attempt, WorksheetBox
from elotutor.exams.exam import Paper
from elotutor.language import _, listing, points
from elotutor.migrations import mock_questions
from elotutor.sheet import notice
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.tutor import printing
from elotutor.tutor.progress.record import Entry


def _title(number: int) -> str:
    return _("Question {number}.", number=number)


def _naming(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in stored.items() if name not in ("questions", "steps")}


def _recipe_choice() -> Any:
    words = {FULL: _("Full: 11 questions, 39 marks"), SHORT: _("Short: 5 questions, 20 marks")}
    return choice(_("Paper"), words, wide=True)


def _in_one_reading(method: Callable[..., None]) -> Callable[..., None]:
    """Each of eleven questions looks at the record, which a browser is slow to read."""

    def reading(exam: "MockExam", *arguments: object) -> None:
        with exam.record.read_once():
            method(exam, *arguments)

    return reading


class MockExam(Live):
    def __init__(self) -> None:
        self.record, self._guard = learners_record(), Guard()
        self.recipe, self.rules = _recipe_choice(), drill_rules_choice()
        self.steps, self.clock = tick(_("Show the steps")), MockClock(self.record)
        self.place, self.status, self.verdict = widgets.VBox(), widgets.HTML(), widgets.HTML()
        self.again = button(_("New paper"), self._ask_for_paper)
        self.print, self.link = button(_("Print"), self._offer_paper), widgets.HTML()
        self.hand_in = button(_("Hand in"), self._ask_to_hand_in, main=True)
        self.discarding = Confirmation(_("Throw them away"))
        self.leaving_gaps = Confirmation(_("Hand in all the same"))
        top = row([row([self.recipe, self.rules, self.again, self.print]), self.discarding])
        bottom = row([self.hand_in, self.leaving_gaps])
        parts = [
            *(styled(top, "elo-asking"), self.link, row([self.steps, self.clock.switch])),
            *(self.status, self.clock, self.place, styled(bottom, "elo-asking"), self.verdict),
            tables_on_paper(),
        ]
        super().__init__(_("Mock exam"), parts)
        self.add_class("elo-mock")

        self._restore()
        for menu in (self.recipe, self.rules):
            menu.observe(self._guard.unless_held(self._ask_for_paper), "value")
        self.steps.observe(self._guard.unless_held(self._steps_switched), "value")

    @_in_one_reading
    def _restore(self) -> None:
        last = self.record.latest("mock")
        if last and (questions := self._questions_of(last)):
            self._set_out(dict(last.question), questions, handed_in=last.checked)
        else:
            self._new_paper(FULL, self.rules.value)

    def _questions_of(self, entry: Entry) -> Paper:
        try:
            self.rules.value = str(entry.question.get("rules"))
        except TraitError:
            return ()
        return in_this_language(mock_questions(entry.question), str(entry.question.get("seed")))

    @_in_one_reading
    def _new_paper(self, recipe: str, rules: str) -> None:
        seed = secrets.token_hex(8)
        try:
            questions = draw_questions(seed, rules, recipe)
        except NoSuchQuestionError as error:
            self.status.value = notice(str(error), "wrong")
            return
        facts = [one.stored() for one in questions]
        stored = {"seed": seed, "rules": rules, "questions": facts, "steps": self.steps.value}
        self.record.add("mock", question=stored)
        self._set_out(stored, questions)
        if recipe_of(questions) != recipe:
            self.status.value += notice(_("These rules have only the short paper."))

    def _set_out(
        self, stored: dict[str, Any], questions: Paper, *, handed_in: bool = False
    ) -> None:
        """Each answer's entry names the paper by its seed, and does not repeat the facts."""
        self._stored, self._questions, self._drawn = stored, questions, _naming(stored)
        self._show_settings()
        self.paper, self.handed_in = mock_paper(questions, steps=self.steps.value), False
        kept = self._kept()
        self.boxes = [
            WorksheetBox(
                _title(number),
                sheet,
                exam=True,
                answers=kept[number].answers if number in kept else {},
                on_change=partial(self._edited, number),
                kept_at=self._kept_at(number),
            )
            for number, sheet in enumerate(self.paper.sheets, 1)
        ]
        self.clock.set_for(stored["seed"], MINUTES[recipe_of(questions)])
        self.verdict.value, self.hand_in.disabled, self.steps.disabled = "", False, False
        self.link.value = ""
        self._withdraw_questions()
        self._show_status()
        if handed_in:
            self._show_result()
        replace_children(self.place, [*self._laid_out()])

    def _show_settings(self) -> None:
        with self._guard:
            self.recipe.value, self.rules.value = recipe_of(self._questions), self._drawn["rules"]
            self.steps.value = bool(self._stored.get("steps", True))  # An older paper had them.

    def _kept_at(self, number: int) -> KeptAt:
        return KeptAt(self.record, f"mock/{number}", self._drawn)

    def _kept(self) -> dict[int, Entry]:
        """The last entry for each question of this paper. Another window may have another paper."""
        places = {f"mock/{number}": number for number in range(1, len(self.paper.sheets) + 1)}
        return {
            places[entry.place]: entry
            for entry in self.record.entries
            if entry.place in places and entry.question == self._drawn
        }

    def _is_open(self) -> bool:
        """Another tab may have handed this paper in. Its result is then shown here too."""
        if not self.handed_in:
            for entry in self.record.entries:
                if (
                    entry.place == "mock"
                    and entry.checked
                    and _naming(entry.question) == self._drawn
                ):
                    self._set_out(dict(entry.question), self._questions, handed_in=True)
                    break
        return not self.handed_in

    def _unseen(self, number: int) -> dict[str, str]:
        """Steps that were written in another tab, and have no box in this one."""
        kept, boxes = self._kept().get(number), self.boxes[number - 1].boxes
        answers = kept.answers if kept else {}
        return {name: text for name, text in answers.items() if name not in boxes}

    def _edited(self, number: int, attempt: Attempt) -> None:
        if not self.handed_in:
            self._keep(number, attempt)

    @_in_one_reading
    def _keep(self, number: int, attempt: Attempt) -> None:
        if self._is_open():
            answers = self._unseen(number) | dict(attempt.answers)
            attempt = replace(attempt, answers=answers)
            remember(self.record, f"mock/{number}", attempt, question=self._drawn)
            self.clock.go_on()
            self._withdraw_questions()
            self._show_status()

    @_in_one_reading
    def _steps_switched(self) -> None:
        if self._is_open():
            stored = self._stored | {"steps": self.steps.value}
            self.record.add("mock", question=stored)
            self._set_out(stored, self._questions)

    def _offer_paper(self) -> None:
        seed = str(self._stored["seed"])
        self.link.value = paper_link(self._questions, seed, steps=self.steps.value)

    def _withdraw_questions(self) -> None:
        self.discarding.withdraw()
        self.leaving_gaps.withdraw()

    def _ask_for_paper(self) -> None:
        """The menus go on showing this paper's own choices until there is another paper."""
        recipe, rules = self.recipe.value, self.rules.value
        self._show_settings()
        if not any(box.answers for box in self.boxes):
            return self._new_paper(recipe, rules)
        if rules == self._drawn["rules"]:
            question = _("A new paper takes the place of this one. Throw your answers away?")
        else:
            question = _("Other rules need a new paper. Throw your answers away?")
        return self.discarding.ask(question, partial(self._new_paper, recipe, rules))

    @_in_one_reading
    def _ask_to_hand_in(self) -> None:
        if not self._is_open():
            return
        if any(map(self._unseen, range(1, len(self.boxes) + 1))):
            self._set_out(self._stored, self._questions)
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

    @_in_one_reading
    def _hand_in(self) -> None:
        if self._is_open():
            self.record.add("mock", question=self._stored, checked=True)
            self._show_result()
            self.place.children = [*self._laid_out()]
        self.again.focus()  # Scrolls to the total, above the first question.

    def _show_result(self) -> None:
        """Each question goes into the record as evidence once, however often it is shown."""
        self.handed_in = self.hand_in.disabled = self.steps.disabled = True
        self._withdraw_questions()
        counted = {number for number, entry in self._kept().items() if entry.checked}
        for number, box in enumerate(self.boxes, 1):
            box.reveal()
            if number not in counted:
                remember(self.record, f"mock/{number}", box.attempt, question=self._drawn)
        taken = self.clock.finish()
        marking = [box.marked for box in self.boxes]
        below = _("Each question below shows its marks. After the last comes what to study next.")
        self._headline = total_html(self.paper, marking, below)
        self.verdict.value = (
            total_html(self.paper, marking, taken)
            + marks_html(self._questions, marking)
            + study_html(topics_to_study(self._questions, marking))
        )
        self._show_status()

    def _laid_out(self) -> Iterator[Any]:
        for number, box in enumerate(self.boxes, 1):
            yield box
            if self.handed_in and box.sheet.hides_steps and box.marked.earned < box.marked.out_of:
                yield SecondTry(box, self._kept_at(number))

    def _show_status(self) -> None:
        facts = {"marks": points(self.paper.marks), "needed": points(self.paper.pass_marks)}
        terms = notice(_("This paper has {marks} marks. You need {needed} to pass.", **facts))
        trouble = notice(self.record.notice, "wrong") if self.record.notice else ""
        self.status.value = trouble + (self._headline if self.handed_in else terms)

    def saved_html(self) -> str:
        """A fixed example, so that the saved lesson can be verified."""
        example = notice(_("This is an example. Start the lesson to get a paper of your own."))
        return example + "".join(
            printing.saved_worksheet_html(_title(number), sheet, None, {})
            for number, sheet in enumerate(mock_paper(draw_questions("mock", "fide")).sheets, 1)
        )
