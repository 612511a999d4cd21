"""The minutes that a rated game needs (B.02, 1.1 and 1.2), and the length of a day (3.1)."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from elotutor.rules.clock import Clock
from elotutor.rules.editions import EDITIONS, PACES, in_force
from elotutor.rules.editions.model import Approval, Pace, RuleSet
from elotutor.rules.games import Event

_WHOLE = Decimal(1)


class ClockFault(Enum):
    OTHER_LIST = auto()
    TOO_FAST = auto()
    TOO_FAST_FOR_BLITZ = auto()
    SHORT_FIRST_PERIOD = auto()
    UNEQUAL_CLOCKS = auto()
    LONG_DAY = auto()
    MANY_ROUNDS = auto()


class Fault(NamedTuple):
    why: ClockFault
    made: int | Fraction | None = None
    limit: int | None = None


def minutes_needed(rules: RuleSet, rating: int) -> int:
    return max((least for start, least in rules.minutes.items() if rating >= start), default=0)


def approval_on(start: date | None, rules: RuleSet | None) -> Approval | None:
    """What FIDE could approve for an event that starts on this day."""
    approval = rules.approval if rules else None
    return approval if approval and (start or date.max) >= approval.since else None


def approved_minutes(event: Event, rules: RuleSet | None) -> int | None:
    """The minutes that suffice for any rating, in an event that has FIDE's approval."""
    approval = approval_on(event.start, rules) if event.approved else None
    return approval.minutes if approval else None


def pace_of(minutes: Fraction, start: date | None = None) -> Pace:
    """The list that a rate of play belongs to, whether or not it suffices for the players."""
    for pace in PACES:
        band = (in_force(start, pace) or EDITIONS[pace][-1]).speed_band
        if band and band.apply(minutes):
            return pace
    blitz = in_force(start, "blitz")
    return "blitz" if blitz and minutes <= blitz.blitz_over else "standard"


def is_other_chess(clock: Clock | None, of_event: Clock | None) -> bool:
    """Whether a game belongs to another list than its event, as a blitz play-off does."""
    return clock is not None and pace_of(clock.minutes) != (
        pace_of(of_event.minutes) if of_event else "standard"
    )


def speed_fault(minutes: Fraction, needed: int, rules: RuleSet) -> Fault | None:
    if rules.blitz_over and minutes <= rules.blitz_over:
        return Fault(ClockFault.TOO_FAST_FOR_BLITZ, minutes, rules.blitz_over)
    if rules.speed_band and not rules.speed_band.apply(minutes):
        return Fault(ClockFault.OTHER_LIST, minutes)
    return Fault(ClockFault.TOO_FAST, minutes, needed) if minutes < needed else None


def period_fault(moves: int | None, rules: RuleSet) -> Fault | None:
    least = rules.first_period_moves or 0
    return Fault(ClockFault.SHORT_FIRST_PERIOD, moves, least) if moves and moves < least else None


def clock_fault(
    clock: Clock, rating: int, rules: RuleSet, approved: int | None = None
) -> Fault | None:
    """Why a game at this rate is not rated, where `rating` is the highest that matters."""
    needed = minutes_needed(rules, rating)
    too_fast = speed_fault(clock.minutes, min(needed, approved or needed), rules)
    return too_fast or period_fault(clock.periods[0].moves, rules)


def unequal_fault(clock: Clock, other: Clock | None, rating: int, rules: RuleSet) -> Fault | None:
    """Rapid and blitz need equal clocks. In standard chess, each must be slow enough."""
    if other is None or other == clock:
        return None
    if rules.speed_band:
        return Fault(ClockFault.UNEQUAL_CLOCKS)
    return clock_fault(other, rating, rules)


def hours_of_play(minutes: Fraction, rounds: int) -> Fraction:
    """Both clocks of every round of the day, reckoned on 60 moves."""
    return 2 * minutes * rounds / 60


def day_faults(hours: Fraction, rounds: int, rules: RuleSet) -> Iterator[Fault]:
    if rules.hours_a_day and hours > rules.hours_a_day:
        yield Fault(ClockFault.LONG_DAY, hours, rules.hours_a_day)
    if rules.rounds_a_day and rounds > rules.rounds_a_day:
        yield Fault(ClockFault.MANY_ROUNDS, rounds, rules.rounds_a_day)


def coefficient(minutes: Fraction | None, rules: RuleSet) -> Decimal:
    """The c of a list that has them. It is 1 on every other list, and with no rate of play."""
    if minutes is None:
        return _WHOLE
    reached = [least for least in rules.coefficients if minutes >= least]
    return rules.coefficients[max(reached)] if reached else _WHOLE
