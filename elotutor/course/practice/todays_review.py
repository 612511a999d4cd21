"""The review on screen: what is due, and one question at a time."""

from collections.abc import Callable, Mapping
from datetime import date

import ipywidgets as widgets

from elotutor.course.practice.question_place import QuestionPlace
from elotutor.course.setting import LessonQuestions
from elotutor.course.widgets.controls import button, row
from elotutor.exams.borrowed import borrowed_draws
from elotutor.exams.fading import help_due
from elotutor.exams.mastery import Standing
from elotutor.exams.review import PLACE, due_skills, next_in_review, reviewed, time_is_up
from elotutor.language import _, plural
from elotutor.sheet import notice
from elotutor.subjects.kinds import RULES
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.record import Record


class TodaysReview(widgets.VBox):  # type: ignore[misc]
    def __init__(self, record: Record, on_change: Callable[[], None]) -> None:
        self._record, self._on_change = record, on_change
        self.status, self.warning = widgets.HTML(), widgets.HTML()
        self.place = QuestionPlace(record, PLACE)
        self.next = button(_("Start the review"), self._ask, main=True)
        super().__init__([self.place, self.status, row([self.next]), self.warning])
        self.restore()

    def restore(self) -> None:
        """A question solved on an earlier day stays away."""
        last = self._record.latest(PLACE)
        if last and (last.at.date() == date.today() or not last.solved):
            self.place.restore()

    def refresh(self, known: Mapping[str, Standing]) -> None:
        today = date.today()
        due = len(due_skills(known, today))
        dates = [one.due for one in known.values() if one.due]
        label = _("Next question") if self.place.facts else _("Start the review")
        if not dates:
            words = _("Nothing to review yet. Answer questions in a lesson, or by topic below.")
        elif not due:
            words = _("Nothing more is due today. Your next review is on {day}.", day=min(dates))
        elif time_is_up(reviewed(self._record.entries, today)):
            words = _("That was about ten minutes: enough for today. The rest can wait.")
            label = _("One more question")
        else:
            words = plural("{n} skill is due.", "{n} skills are due.", due)
        self.status.value, self.warning.value = notice(words), ""
        self.next.description, self.next.disabled = label, not due

    def _ask(self) -> None:
        if self.place.facts and not (self.place.box.attempt.checked or self.place.box.shown):
            self.warning.value = notice(_("Check this question before you go on."), "wrong")
            return
        borrowed = borrowed_draws(RULES[0], LessonQuestions(Course()))
        if facts := next_in_review(self._record.entries, date.today(), borrowed):
            self.place.ask(facts, help_due(facts, self._record.entries))
        self._on_change()
