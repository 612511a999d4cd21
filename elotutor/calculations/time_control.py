"""Whether a rate of play is rated, on which list, and with what coefficient."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from elotutor.clock import Clock, as_clock
from elotutor.exact import decimal
from elotutor.inputs import Number, as_date, rating_or_none, whole
from elotutor.language import Phrase, _, phrase
from elotutor.rules import PACES, Rules, edition_doubts, in_force, rule_set
from elotutor.rules.model import Pace, RuleSet
from elotutor.working import Explained

_WHOLE = Decimal(1)


def minutes_needed(rules: RuleSet, rating: int) -> int:
    return max((least for start, least in rules.minutes.items() if rating >= start), default=0)


def clock_fault(clock: Clock, rating: int, rules: RuleSet) -> Phrase | None:
    """Why a game at this rate is not rated, where `rating` is the highest that matters."""
    minutes, moves = clock.minutes, clock.periods[0].moves
    if rules.speed_band and not rules.speed_band.apply(minutes):
        return phrase(
            "{minutes} minutes each do not suit this list. {rule}",
            minutes=minutes,
            rule=rules.speed_band.rule,
        )
    if minutes < (needed := minutes_needed(rules, rating)):
        return phrase(
            "Too fast: {minutes} minutes each, where {needed} are needed.",
            minutes=minutes,
            needed=needed,
        )
    if moves and moves < (least := rules.first_period_moves or 0):
        return phrase(
            "The first period has {moves} moves, where {least} are needed.",
            moves=moves,
            least=least,
        )
    return None


def coefficient(clock: Clock | None, rules: RuleSet) -> Decimal:
    """The c of the Argentine lists. It is 1 on every other list, and with no rate of play."""
    if not clock or not rules.coefficients:
        return _WHOLE
    reached = [c for least, c in rules.coefficients.items() if clock.minutes >= least]
    return max(reached, default=_WHOLE)


def pace_of(clock: Clock, start: date | None = None) -> Pace:
    """The list that a rate of play belongs to, whether or not it suffices for the players."""
    for pace in PACES:
        band = (in_force(start, pace) or rule_set(None, pace=pace)).speed_band
        if band and band.apply(clock.minutes):
            return pace
    return "standard"


@dataclass(frozen=True)
class TimeControl(Explained):
    clock: Clock
    rules: RuleSet
    rating: int | None
    needed: int
    rounds_a_day: int | None
    hours: Fraction | None  # Of play in a day, on both clocks.
    faults: tuple[Phrase, ...]
    assumptions: tuple[Phrase, ...]

    @property
    def minutes(self) -> Decimal:
        return decimal(self.clock.minutes)

    @property
    def rated(self) -> bool:
        return not self.faults

    @property
    def kind(self) -> Pace | None:
        return self.rules.pace if self.rated else None

    @property
    def c(self) -> Decimal | None:
        return coefficient(self.clock, self.rules) if self.rated else None


def time_control(
    rate: Clock | str | int,
    *,
    rating: Number | None = None,
    rules: Rules = None,
    start: date | str | None = None,
    rounds_a_day: int | None = None,
    opponent_rate: Clock | str | int | None = None,
) -> TimeControl:
    """Judge a rate of play by its minutes for 60 moves. `rating` is the higher of the players'.

    With no rules named, the minutes choose between FIDE's standard, rapid and blitz lists.

    >>> time_control("25+10").kind, time_control("20+10", rules="ra").c
    ('rapid', Decimal('0.6'))
    """
    clock, top = as_clock(rate), rating_or_none(rating)
    day = None if start is None else as_date(start)
    edition = rule_set(rules, day, pace_of(clock, day))
    faults = [clock_fault(clock, top or 0, edition)]
    assumptions = edition_doubts(edition, day)
    if top is None and len(edition.minutes) > 1:
        limit = sorted(edition.minutes)[1]
        assumptions.append(phrase("No player is rated {rating} or more.", rating=limit))
    if opponent_rate is not None and (other := as_clock(opponent_rate)) != clock:
        unequal = phrase("Games with unequal clocks are not rated.")
        faults.append(unequal if edition.speed_band else clock_fault(other, top or 0, edition))

    rounds = hours = None
    if rounds_a_day is not None:
        rounds = whole(rounds_a_day, _("Rounds a day"), 1, 100)
        hours = 2 * clock.minutes * rounds / 60
        if edition.hours_a_day and hours > edition.hours_a_day:
            faults.append(phrase("A day may have at most {n} hours' play.", n=edition.hours_a_day))
        if edition.rounds_a_day and rounds > edition.rounds_a_day:
            faults.append(phrase("A day may have at most {n} rounds.", n=edition.rounds_a_day))
    needed, found = minutes_needed(edition, top or 0), tuple(filter(None, faults))
    return TimeControl(clock, edition, top, needed, rounds, hours, found, tuple(assumptions))
