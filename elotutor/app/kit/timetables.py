"""Half a day and a whole day. Each lesson takes the minutes that its notebook states."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from elotutor.app.kit.lessons import Lesson
from elotutor.language import _, listing
from elotutor.tutor.routes import (
    CLOCKS,
    NORMS,
    PERFORMANCES,
    PRIZES_AND_DATES,
    RATINGS,
    TIEBREAKS,
    TITLES,
)

START = 9 * 60


class Slot(NamedTuple):
    activity: str
    minutes: int


@dataclass(frozen=True)
class Day:
    name: str
    slots: list[Slot]
    remark: str = ""

    @property
    def minutes(self) -> int:
        return sum(slot.minutes for slot in self.slots)

    def rows(self) -> Iterator[tuple[str, str, Slot]]:
        """Each slot, after the times at which it starts and ends."""
        start = START
        for slot in self.slots:
            yield _clock(start), _clock(start + slot.minutes), slot
            start += slot.minutes


def half_day(lessons: Mapping[str, Lesson]) -> Day:
    slots = [
        Slot(_("Welcome, and handing out the summary"), 10),
        *_taught(lessons, *PERFORMANCES),
        Slot(_("Break"), 15),
        *_taught(lessons, *RATINGS),
        Slot(_("Break"), 10),
        *_taught(lessons, *NORMS),
        Slot(_("Break"), 10),
        Slot(_("Exam"), 45),
    ]
    at_home = _at_home(lessons, CLOCKS, TITLES, TIEBREAKS, *PRIZES_AND_DATES)
    return Day(_("Half a day"), slots, at_home)


def whole_day(lessons: Mapping[str, Lesson]) -> Day:
    practice = _("Practice, with the lessons' other questions")
    slots = [
        Slot(_("Welcome, and handing out the summary"), 10),
        *_taught(lessons, *PERFORMANCES),
        Slot(practice, 15),
        Slot(_("Break"), 15),
        *_taught(lessons, *RATINGS),
        Slot(practice, 20),
        Slot(_("Lunch"), 60),
        *_taught(lessons, CLOCKS, *NORMS, TITLES, TIEBREAKS),
        Slot(practice, 15),
        Slot(_("Break"), 15),
        Slot(_("Exam"), 75),
        Slot(_("Going through the exam's answers"), 15),
    ]
    return Day(_("A whole day"), slots, _at_home(lessons, *PRIZES_AND_DATES))


def _at_home(lessons: Mapping[str, Lesson], *numbers: str) -> str:
    slots = _taught(lessons, *numbers)
    return _(
        "To read at home beforehand, in {minutes} minutes: {lessons}.",
        minutes=sum(slot.minutes for slot in slots),
        lessons=listing(slot.activity for slot in slots),
    )


def _taught(lessons: Mapping[str, Lesson], *numbers: str) -> list[Slot]:
    return [Slot(lessons[number].title, lessons[number].minutes) for number in numbers]


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
