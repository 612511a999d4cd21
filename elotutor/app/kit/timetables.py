"""What a seminar has time for. Each lesson takes the minutes that its notebook states."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from elotutor.app.kit.days import HOUR, Day, Slot, laid_out
from elotutor.course.start.listing import Listed
from elotutor.language import InputError, _
from elotutor.tutor.routes import (
    CLOCKS,
    MORE_TIEBREAKS,
    PAIRING,
    PRIZES_AND_DATES,
    TIEBREAKS,
    TITLES,
)

START = 9 * HOUR
HALF_DAY, WHOLE_DAY = 270, 480
WELCOME, GOING_THROUGH = 10, 15
UNSTATED_MINUTES = 30
_NOT_BUILT_ON = (*PRIZES_AND_DATES, MORE_TIEBREAKS, TIEBREAKS, TITLES, CLOCKS, *PAIRING)
_EASIEST_ALONE = ("01", "07", "03", "04", "02")
_FIRST_FOR_HOME = (*_NOT_BUILT_ON, *_EASIEST_ALONE)


class Times(NamedTuple):
    """What the lecturer gives, in minutes."""

    days: Sequence[int] = ()  # With none, there are two timetables to choose from.
    start: int = START
    exam: int | None = None


class Timetable(NamedTuple):
    name: str
    days: list[Day]
    remarks: list[str]


def timetables(lessons: Mapping[str, Listed], times: Times) -> list[Timetable]:
    if times.days:
        return [_fitted(_("The seminar"), lessons, times)]
    short_exam, long_exam = (45, 75) if times.exam is None else (times.exam, times.exam)
    return [
        _fitted(_("Half a day"), lessons, Times([HALF_DAY], times.start, short_exam)),
        _fitted(_("A whole day"), lessons, Times([WHOLE_DAY], times.start, long_exam)),
    ]


def _fitted(name: str, lessons: Mapping[str, Listed], times: Times) -> Timetable:
    """Each lesson stays if it fits beside those that matter more in class."""
    slots = {key: Slot(one.title, one.minutes or UNSTATED_MINUTES) for key, one in lessons.items()}
    days, ending = _empty_days(times), _ending(times)

    def with_lessons(keys: Collection[str]) -> list[Day]:
        return laid_out([slots[key] for key in slots if key in keys], days, ending)

    if not with_lessons([]):
        message = _("The exam's {n} minutes do not fit. Give more --hours.", n=times.exam)
        raise InputError(message)
    kept: list[str] = []
    for key in _by_need_of_a_teacher(lessons):
        if with_lessons([*kept, key]):
            kept.append(key)
    at_home = [slot for key, slot in slots.items() if key not in kept]
    return Timetable(name, with_lessons(kept), _remarks(lessons, at_home))


def _empty_days(times: Times) -> list[Day]:
    if times.start + max(times.days) > 24 * HOUR:
        raise InputError(_("A day would end after midnight. Give an earlier --start."))
    first, *others = (Day(times.start, length) for length in times.days)
    return [first.with_slots(Slot(_("Welcome, and handing out the summary"), WELCOME)), *others]


def _ending(times: Times) -> list[Slot]:
    if not times.exam:
        return []
    going_through = Slot(_("Going through the exam's answers"), GOING_THROUGH)
    return [Slot(_("Exam"), times.exam), *([going_through] if sum(times.days) > HALF_DAY else [])]


def _by_need_of_a_teacher(lessons: Mapping[str, Listed]) -> list[str]:
    """A lecturer's own lessons come first."""
    others = [key for key in lessons if key not in _FIRST_FOR_HOME]
    others.sort(key=lambda key: not lessons[key].added)
    return others + [key for key in reversed(_FIRST_FOR_HOME) if key in lessons]


def _remarks(lessons: Mapping[str, Listed], at_home: Sequence[Slot]) -> list[str]:
    remarks = []
    if at_home:
        remark = _(
            "These do not fit, and are to be read at home, in {minutes} minutes: {lessons}.",
            minutes=sum(slot.minutes for slot in at_home),
            lessons="; ".join(slot.activity for slot in at_home),
        )
        remarks.append(remark)
    if unstated := [lesson.title for lesson in lessons.values() if not lesson.minutes]:
        remark = _(
            "No minutes are stated under the title of these, so each is given {n}: {lessons}.",
            n=UNSTATED_MINUTES,
            lessons="; ".join(unstated),
        )
        remarks.append(remark)
    return remarks
