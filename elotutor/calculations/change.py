"""The rating change of a rated player, for one event or a whole rating period."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from elotutor.calculations.counting import Counted, count_games, refuse_without_crosstable
from elotutor.calculations.expected import ExpectedScore, expect
from elotutor.calculations.k_factor import KFactor, as_k
from elotutor.calculations.time_control import coefficient
from elotutor.clock import Clock
from elotutor.exact import CENTS
from elotutor.games import Card, Event, as_event, one_or_more
from elotutor.inputs import Number, as_rating, whole
from elotutor.language import Phrase, _, phrase
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.model import RuleSet
from elotutor.working import Explained


class RatedEvent(NamedTuple):
    event: Event
    rules: RuleSet
    counted: Counted
    expected: ExpectedScore
    c: Decimal

    @property
    def surplus(self) -> Decimal:
        """W − We."""
        return self.counted.score - self.expected.score

    @property
    def list_date(self) -> date | None:
        """The day of the list whose ratings this event uses."""
        return self.rules.list_in_force(self.event.start) if self.event.start else None


@dataclass(frozen=True)
class RatingChange(Explained):
    rating: int
    rules: RuleSet  # Those of the latest event, which limit K and round the period.
    events: Sequence[RatedEvent]
    factor: KFactor
    changes: Sequence[Decimal]  # One for each event.
    games: int
    change: Decimal
    rounded: int
    new_rating: int | None  # None below the floor: the player becomes unrated.

    @property
    def k(self) -> int:
        return self.factor.k

    @property
    def score(self) -> Decimal:
        return sum((event.counted.score for event in self.events), Decimal(0))

    @property
    def expected(self) -> Decimal:
        return sum((event.expected.score for event in self.events), Decimal(0))

    @property
    def assumptions(self) -> list[Phrase]:
        found = [*self.factor.assumptions]
        for rated in self.events:
            found += [*edition_doubts(rated.rules, rated.event.start), *rated.expected.assumptions]
            if rated.rules.coefficients and not rated.event.time_control:
                found.append(phrase("No rate of play was given, so c is taken as 1."))
        if abs(self.change) % 1 == Decimal("0.5"):
            found += self.rules.doubts_on("rounding")
        if self.new_rating is None:
            found += self.rules.doubts_on("floor")
        return list(dict.fromkeys(found))


def rating_change(
    rating: Number,
    games: Card | Iterable[Card],
    *,
    k: KFactor | Number | None = None,
    rules: Rules = None,
    time_control: Clock | str | int | None = None,
    period_games: Number = 0,
) -> RatingChange:
    """K × (W − We), added up over the period's events and rounded once.

    An Event's own rating, rules and rate of play come before those given here. `period_games` is
    the number of rated games in the whole period, if some of them are not among these.

    >>> result = rating_change(2212, [(1926, 1), (2011, 0.5), (None, 1)], k=40)
    >>> result.change, result.new_rating
    (Decimal('-4.00'), 2208)
    """
    own = as_rating(rating)
    events = []
    for event in map(as_event, one_or_more(games)):
        if time_control is not None and event.time_control is None:
            event = replace(event, time_control=time_control)  # type: ignore[arg-type]
        edition = rule_set(event.rules or rules, event.start)
        refuse_without_crosstable(event, own, edition)
        events.append(rate_event(event.rating or own, event, edition))
    return settle(own, events, k, whole(period_games, _("Games in the period"), 0, 100_000))


def rate_event(rating: int, event: Event, rules: RuleSet, average: int | None = None) -> RatedEvent:
    counted = count_games(event, rating, rules)
    expected = expect(rating, counted.opponents, rules, average)
    return RatedEvent(event, rules, counted, expected, coefficient(event.time_control, rules))


def settle(
    rating: int, events: Sequence[RatedEvent], k: KFactor | Number | None, period_games: int = 0
) -> RatingChange:
    latest, games = events[0], 0
    for rated in events:
        games += len(rated.counted.rounds)
        if (rated.event.start or date.max) >= (latest.event.start or date.max):
            latest = rated
    rules = latest.rules
    factor = as_k(k, rating, rules).limited(max(games, period_games), rules)
    changes = [(rated.c * factor.k).normalize() * rated.surplus + CENTS for rated in events]
    change = sum(changes, CENTS)
    rounded = rules.rounding.apply(change)
    new = rating + rounded if rating + rounded >= (rules.floor or 0) else None
    return RatingChange(rating, rules, events, factor, changes, games, change, rounded, new)
