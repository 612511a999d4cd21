"""Lessons laid out over a seminar's days, in order, with breaks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elotutor.language import _

HOUR = 60
LONGEST_STRETCH, BREAK = 120, 15
LUNCH, LUNCH_TIME, NOON = 60, 13 * HOUR, 12 * HOUR
LONGEST_WITHOUT_LUNCH = 5 * HOUR


class Slot(NamedTuple):
    activity: str
    minutes: int
    is_rest: bool = False


class Day(NamedTuple):
    start: int  # In minutes after midnight.
    length: int
    slots: tuple[Slot, ...] = ()

    @property
    def minutes(self) -> int:
        return sum(slot.minutes for slot in self.slots)

    @property
    def spare(self) -> int:
        return self.length - self.minutes

    def rows(self) -> Iterator[tuple[str, str, Slot]]:
        """Each slot, after the times at which it starts and ends."""
        start = self.start
        for slot in self.slots:
            yield _clock(start), _clock(start + slot.minutes), slot
            start += slot.minutes

    def followed_by(self, slot: Slot) -> "Day":
        """After lunch or a break, if one is due."""
        if self._is_lunch_due(slot):
            return self.with_slots(Slot(_("Lunch"), LUNCH, is_rest=True), slot)
        if self._stretch() >= HOUR / 2 and self._stretch() + slot.minutes > LONGEST_STRETCH:
            return self.with_slots(Slot(_("Break"), BREAK, is_rest=True), slot)
        return self.with_slots(slot)

    def with_slots(self, *slots: Slot) -> "Day":
        return self._replace(slots=(*self.slots, *slots))

    def _stretch(self) -> int:
        """The minutes since the last rest."""
        minutes = 0
        for slot in self.slots:
            minutes = 0 if slot.is_rest else minutes + slot.minutes
        return minutes

    def _is_lunch_due(self, slot: Slot) -> bool:
        """It takes the place of a break that would fall after noon."""
        has_lunch = self.length > LONGEST_WITHOUT_LUNCH and self.start < NOON
        is_over = any(one.is_rest and one.minutes == LUNCH for one in self.slots)
        now = self.start + self.minutes
        is_break_due = self._stretch() + slot.minutes > LONGEST_STRETCH
        is_time = now + slot.minutes / 2 > LUNCH_TIME or (now >= NOON and is_break_due)
        return has_lunch and is_time and not is_over and bool(self.slots)


def laid_out(lessons: Sequence[Slot], days: Sequence[Day], ending: Sequence[Slot]) -> list[Day]:
    """No lesson is split, and the last day has the `ending`. Empty if they do not fit."""
    waiting = [*lessons]
    filled = []
    for day in days:
        while waiting and day.followed_by(waiting[0]).spare >= 0:
            day = day.followed_by(waiting.pop(0))
        filled.append(day)
    if ending:
        exam, *afterwards = ending
        filled[-1] = filled[-1].followed_by(exam).with_slots(*afterwards)
    return [] if waiting or filled[-1].spare < 0 else filled


def _clock(minutes: int) -> str:
    return f"{minutes // HOUR:02}:{minutes % HOUR:02}"
