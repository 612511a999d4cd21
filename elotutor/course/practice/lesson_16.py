"""Lesson 16's panel: the skills, today's review, questions by topic, the record, and homework."""

from datetime import date
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from elotutor.course.memory import learners_record
from elotutor.course.practice.by_topic import ByTopic
from elotutor.course.practice.homework import HomeworkBox
from elotutor.course.practice.mock_exam import MockExam
from elotutor.course.practice.record_file import RecordFile
from elotutor.course.practice.skill_map import skill_map_html
from elotutor.course.practice.todays_review import TodaysReview
from elotutor.course.widgets.live import Live
from elotutor.exams.borrowed import all_standings
from elotutor.language import _
from elotutor.sheet import notice
from elotutor.tutor.progress.record import Record


def _heading(text: str) -> Any:
    return widgets.HTML(Markup('<h3 style="margin:18px 0 6px">{}</h3>').format(text))


class PracticeRoom(Live):
    def __init__(self, record: Record) -> None:
        self.record = record
        self.skills, self.notice = widgets.HTML(), widgets.HTML()
        self.review = TodaysReview(record, self.refresh)
        self.by_topic = ByTopic(record)
        self.file = RecordFile(record, self._merged)
        self.homework = HomeworkBox(record)
        parts = [
            *(self.notice, self.skills),
            *(_heading(_("Today's review")), self.review),
            *(_heading(_("Questions by topic")), self.by_topic),
            *(_heading(_("Your record")), self.file),
            *(_heading(_("Homework")), self.homework),
        ]
        super().__init__(_("Live panel"), parts)
        self.add_class("elo-practice")
        self.refresh()
        record.on_change = self.refresh  # Whoever adds to it, the mock exam too.

    def close(self) -> None:
        """On the site, the record outlives the lesson."""
        if self.record.on_change == self.refresh:
            self.record.on_change = None
        super().close()

    def _merged(self) -> None:
        self.review.restore()
        self.by_topic.restore()
        self.homework.restore()
        self.refresh()

    def refresh(self) -> None:
        known = all_standings(self.record.entries)
        self.skills.value = skill_map_html(known, date.today())
        self.review.refresh(known)
        self.notice.value = notice(self.record.notice) if self.record.notice else ""
        self.file.link.value = ""  # It would save the record as it was.

    def saved_html(self) -> str:
        """As a newcomer sees it, so that a notebook holds nothing of the record."""
        first = ByTopic(Record(None)).place.box
        return str(skill_map_html(all_standings([]), date.today())) + first.saved_html()


def panel() -> PracticeRoom:
    return PracticeRoom(learners_record())


def mock_exam() -> MockExam:
    return MockExam()
