"""A mock exam's clock. It only tells the time: nothing is locked or handed in when that is up.

The record has each start and stop, and the rest is worked out. The extension's clock.js ticks.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import ipywidgets as widgets
from markupsafe import Markup

from elotutor.course.widgets.controls import button, set_visible, styled, tick
from elotutor.course.widgets.live import Guard
from elotutor.language import _
from elotutor.tutor.progress.record import Entry, Record

PLACE, VERSION = "mock/clock", 1
RUNNING, STOPPED, OFF = "running", "stopped", "off"
_FACE = Markup(
    '<span class="elo-face" role="timer" data-ends="{ends}" data-left="{left}" data-up="{up}">'
    "{now}</span>"
)


class Reading(NamedTuple):
    state: object
    used: timedelta


def reading(entries: Sequence[Entry], seed: object, now: datetime) -> Reading:
    """A clock that was switched off stays so for the next paper."""
    turns = [entry for entry in entries if entry.place == PLACE]
    own = [(one.at, one.question.get("state")) for one in turns if one.question.get("seed") == seed]
    if not own:
        is_off = turns and turns[-1].question.get("state") == OFF
        return Reading(OFF if is_off else STOPPED, timedelta())
    spans = pairwise([*own, (max(now, own[-1][0]), STOPPED)])
    run = (end - start for (start, state), (end, _next) in spans if state == RUNNING)
    return Reading(own[-1][1], sum(run, timedelta()))


class MockClock(widgets.HBox):  # type: ignore[misc]
    """`switch` stands apart from it, with the paper's other settings."""

    def __init__(self, record: Record) -> None:
        self._record, self._guard = record, Guard()
        self.face, self.press = widgets.HTML(), button("", self._pressed)
        self.switch = tick(_("Use the clock"))
        self.switch.observe(self._guard.unless_held(self._switched), "value")
        super().__init__([self.face, self.press])
        styled(self, "elo-row", "elo-clock")

    def set_for(self, seed: object, minutes: int) -> None:
        self._seed, self._minutes, self._finished = seed, minutes, False
        self._show()

    def go_on(self) -> None:
        """An answer starts it."""
        if self._reading().state == STOPPED:
            self._turn(RUNNING)
        self._show()

    def finish(self) -> str:
        """Stop for good, and say how long the paper took."""
        if self._reading().state == RUNNING:
            self._turn(STOPPED)
        self._finished = True
        self._show()
        state, used = self._reading()
        taken = ceil(used / timedelta(minutes=1))
        if state == OFF or not taken:
            return ""
        if taken > self._minutes:
            message = _("The {minutes} minutes ran out first. Your later answers count too.")
        else:
            message = _("By the clock, you took {taken} of the {minutes} minutes.")
        return message.format(taken=taken, minutes=self._minutes)

    def _reading(self) -> Reading:
        return reading(self._record.entries, self._seed, datetime.now(UTC))

    def _turn(self, state: str) -> None:
        self._record.add(PLACE, question={"version": VERSION, "seed": self._seed, "state": state})

    def _pressed(self) -> None:
        """It does what its label says, though another tab may have pressed it since."""
        self._turn(STOPPED if self._shown == RUNNING else RUNNING)
        self._show()

    def _switched(self) -> None:
        self._turn(STOPPED if self.switch.value else OFF)
        self._show()

    def _show(self) -> None:
        self._shown, used = self._reading()
        left, is_running = timedelta(minutes=self._minutes) - used, self._shown == RUNNING
        with self._guard:
            self.switch.value = self._shown != OFF
        set_visible(self, self.switch.value and not self._finished)
        if is_running:
            words, self.press.description = _("Time left: {time}"), _("Pause")
        elif used:
            words, self.press.description = _("Paused. Time left: {time}"), _("Resume")
        else:
            words, self.press.description = _("Time left: {time}"), _("Start the clock")
        self.face.value = _face_html(words, left, is_running=is_running)


def _face_html(words: str, left: timedelta, *, is_running: bool) -> str:
    up = _("Time is up. You can still finish and hand in.")
    minutes, seconds = divmod(ceil(left.total_seconds()), 60)
    now = words.format(time=f"{minutes}:{seconds:02}") if left > timedelta() else up
    ends = round(1000 * (datetime.now(UTC) + left).timestamp()) if is_running else ""
    return _FACE.format(ends=ends, left=words, up=up, now=now)
