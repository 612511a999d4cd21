"""“My own choice”: questions are added one by one, and their marks are summed as they come."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

import ipywidgets as widgets

from elotutor.course.place import learners_course
from elotutor.course.setting import exam_by
from elotutor.course.teaching.chosen_lines import ChosenLines, about
from elotutor.course.teaching.last_visit import LastVisit
from elotutor.course.teaching.question_menu import Offer, offers_by_lesson
from elotutor.course.widgets.controls import button, choice, figure_box, refill, row, text_area
from elotutor.course.widgets.fold import Fold
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.exams.recipe import MOST_QUESTIONS, PASS_PERCENT, Recipe, recipe_from, recipe_text
from elotutor.language import InputError, _, points
from elotutor.language.inputs import whole
from elotutor.rules.exact import up_to_half_point
from elotutor.sheet import notice

_CARD = """[[question]]
kind = "rating-change"
rating = 1850
k = 20
card = '''
1900 1
1780 ½
'''"""


@lru_cache(maxsize=1)
def _marks_in(recipe: str) -> list[Decimal]:
    """They are wanted again at every key that is pressed in another box."""
    exam = exam_by(recipe_from(recipe), "example", course=learners_course())
    return [sheet.out_of for sheet in exam.sheets[0]]


class OwnChoice(widgets.VBox):  # type: ignore[misc]
    def __init__(self, visit: LastVisit) -> None:
        self._offers: dict[str, list[Offer]] = {}
        self._guard = Guard()
        self.lesson = choice(_("Lesson"), {}, wide=True)
        self.question = choice(_("Question"), {}, wide=True)
        self.add = button(_("Add this question"), self._add_chosen)
        self.add_open = button(_("Add an open question"), self._add_open)
        self.preview, self.lines, self.total = widgets.HTML(), ChosenLines(), widgets.HTML()
        self.more = text_area(_("As in a recipe"), placeholder=_CARD, rows=8)
        self.pass_percent = figure_box(_("Pass mark, per cent"), PASS_PERCENT)
        self.minutes = figure_box(_("Minutes allowed (optional)"))
        cards = Fold(_("Your own cards and questions (optional)"), self.more)
        parts = [
            row([self.lesson, self.question]),
            row([self.add, self.add_open]),
            self.preview,
            self.lines,
            row([self.lines.undo]),
            cards,
            row([self.pass_percent, self.minutes]),
            self.total,
        ]
        super().__init__(parts)
        visit.follow(
            chosen=self.lines, cards=self.more, pass_percent=self.pass_percent, minutes=self.minutes
        )
        cards.switch.value = bool(self.more.value.strip())
        for menu in self.lesson, self.question:
            menu.observe(self._guard.unless_held(self._show_offer), "value")
        for box in self.lines, self.more, self.pass_percent:
            box.observe(self._sum_up, "value")

    def start(self) -> None:
        """When it is first shown, since it reads every lesson."""
        if not self._offers:
            self._offers = offers_by_lesson()
            refill(self.lesson, {title: title for title in self._offers})
            self.lines.fill()
            self._sum_up()

    def _show_offer(self) -> None:
        with errors_to(self._cannot_offer):
            offers = self._offers[self.lesson.value]
            offer = refill(self.question, {one: one.label for one in offers})
            example = _("For example: {question}", question=offer.text)
            fixed = _("The same on every paper: {question}", question=offer.text)
            self.preview.value = notice(example if offer.varies else fixed)

    def _cannot_offer(self, message: str) -> None:
        self.question.options = ()
        self.preview.value = notice(message, "wrong")

    def _refuse(self, message: str) -> None:
        self.total.value = notice(message, "wrong")

    def _add_chosen(self) -> None:
        if self.question.value:
            with errors_to(self._refuse):
                self.lines.add_one_more(self.question.value)

    def _add_open(self) -> None:
        if not any(typed.get("text") == "" for typed in self.lines.value):  # As on a double click.
            self.lines.add({"model": ""})

    def _percent(self) -> int:
        return whole(self.pass_percent.value.rstrip(" %"), self.pass_percent.description, 1, 100)

    def _each_marks(self) -> Iterator[Decimal]:
        for line in self.lines.children:
            with about(line):
                yield from [line.marks()] * line.count()
        if self.more.value.strip():
            yield from _marks_in(self.more.value)

    def _sum_up(self, _change: Any = None) -> None:
        with errors_to(self._refuse):
            marks = [*self._each_marks()]
            in_all = sum(marks, Decimal(0))
            words = _(
                "Questions: {questions}. Marks in all: {marks}. Needed to pass: {needed}.",
                questions=whole(len(marks), _("Questions"), 0, MOST_QUESTIONS),
                marks=points(in_all),
                needed=points(up_to_half_point(in_all * self._percent() / 100)),
            )
            self.total.value = notice(words, "right") if marks else ""

    def recipe(self) -> Recipe:
        sections = []
        for line in self.lines.children:
            with about(line):
                sections.append(line.section())
        if not sections and not self.more.value.strip():
            raise InputError(_("Add at least one question."))
        minutes = self.minutes.value.strip()
        text = recipe_text(
            {},
            pass_percent=self._percent(),
            minutes=whole(minutes, self.minutes.description, 1, 1440) if minutes else None,
            more="\n".join([*sections, self.more.value]),
        )
        return recipe_from(text)
