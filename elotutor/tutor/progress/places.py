"""Where in the course a learner stopped."""

import re
from collections.abc import Collection
from typing import NamedTuple

from elotutor.tutor import moved
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.progress.record import Record

PRACTICE_ROOM = "16"
_PLACE = "lesson/{}/{}"
# A question that moved keeps its answers, and its unsaved typing, at its first place.
_ASKED_AT = {_PLACE.format(*old): _PLACE.format(*new) for old, new in moved.QUESTIONS.items()}
_KEPT_AT = {new: old for old, new in _ASKED_AT.items()}


class Stop(NamedTuple):
    lesson: str
    question: int | None = None


def question_place(lesson: str, question: object) -> str:
    place = _PLACE.format(lesson, question)
    return _KEPT_AT.get(place, place)


def lesson_at(place: str) -> str | None:
    """The lesson that has this place of the record: one of its questions, its quiz, or its room."""
    kind, _slash, rest = _ASKED_AT.get(place, place).partition("/")
    if kind in ("practice", "review", "mock", "homework"):
        return PRACTICE_ROOM
    return rest.partition("/")[0] if kind in ("lesson", "rules") else None


def last_stop(record: Record, lessons: Collection[str] = LESSONS) -> Stop | None:
    """The latest answer outside lesson 00, which is where the course opens anyway."""
    for entry in reversed(record.entries):
        lesson = lesson_at(entry.place)
        if lesson and lesson != "00" and lesson in lessons:
            place = _ASKED_AT.get(entry.place, entry.place)
            question = re.fullmatch(r"lesson/[^/]+/(\d\d?)", place)
            return Stop(lesson, int(question[1]) if question else None)
    return None
