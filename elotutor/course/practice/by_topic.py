"""Question after question, on the topics and under the rules that the learner chooses."""

import secrets
from collections.abc import Collection
from typing import Any

import ipywidgets as widgets

from elotutor.course.practice.question_place import QuestionPlace
from elotutor.course.setting import LessonQuestions
from elotutor.course.widgets.controls import button, choice, row
from elotutor.course.widgets.topics import Topics, drill_rules_choice
from elotutor.exams.borrowed import all_standings, borrowed_draws
from elotutor.exams.by_topic import next_by_topic
from elotutor.exams.fading import help_due
from elotutor.exams.mastery import standings
from elotutor.exams.practice import has_topic
from elotutor.language import InputError, _
from elotutor.sheet import notice
from elotutor.subjects.kinds import RULES
from elotutor.tutor import Dice
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.record import Record
from elotutor.tutor.routes import EXAM_ROUTE, SUMS

_PLACE = "practice"


class ByTopic(widgets.VBox):  # type: ignore[misc]
    def __init__(self, record: Record) -> None:
        self._record = record
        self.place, self.warning = QuestionPlace(record, _PLACE), widgets.HTML()
        self.topics, self.rules = Topics(self._last_ticked()), drill_rules_choice()
        self.next = button(_("Next question"), self._ask, main=True)
        self.help = self._help_menu()
        controls = row([self.rules, self.help, self.next])
        super().__init__([self.topics, controls, self.warning, self.place])
        self.restore()
        self.rules.observe(self._rules_chosen, "value")

    def restore(self) -> None:
        if not self.place.restore():
            # The very first question is always the same, so that the saved lesson can be verified.
            first = next_by_topic(SUMS, RULES[0], standings([]), Dice(_PLACE))
            self.place.show(first, first.stored())
        self._agree_with_question()

    def _help_menu(self) -> Any:
        words = {
            "": _("Less as I improve"),
            "half-filled": _("Half filled in"),
            "steps": _("A box for each step"),
            "unguided": _("Only the answer"),
        }
        last = self._record.latest(_PLACE)
        chosen = str(last.question.get("help")) if last else ""
        return choice(_("Help"), words, chosen if chosen in words else "")

    def _last_ticked(self) -> Collection[str]:
        last = self._record.latest(_PLACE)
        ticked = last.question.get("topics") if last else None
        return ticked if isinstance(ticked, list) else EXAM_ROUTE

    def _ask(self) -> None:
        lessons, dice = self.topics.lessons, Dice(secrets.token_hex())
        rules, known = self.rules.value, all_standings(self._record.entries)
        borrowed = borrowed_draws(rules, LessonQuestions(Course()))
        try:
            facts = next_by_topic(lessons, rules, known, dice, borrowed)
        except InputError as error:
            self.warning.value = notice(str(error), "wrong")
        else:
            self.warning.value = ""
            given = self.help.value or help_due(facts, self._record.entries)
            self.place.ask(facts, given, topics=lessons, help=self.help.value)
        self._agree_with_question()

    def _rules_chosen(self, _change: object) -> None:
        if self.place.facts and self.rules.value != self.place.facts.rules:
            self._ask()

    def _agree_with_question(self) -> None:
        if self.place.facts:
            self.rules.value = self.place.facts.rules
        for lesson, box in self.topics.ticks.items():
            box.disabled = not has_topic(self.rules.value, lesson)
