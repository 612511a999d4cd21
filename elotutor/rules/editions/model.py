"""What a set of rating rules consists of. An edition is one value of `RuleSet`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any, Generic, Literal, TypeVar

from elotutor.language import Phrase
from elotutor.rules.clock import Clock

Function = TypeVar("Function")
Pace = Literal["standard", "rapid", "blitz"]


@dataclass(frozen=True)
class Method(Generic[Function]):
    """A way of doing one step that editions disagree on, and the sentence that states it."""

    rule: Phrase
    apply: Function = field(compare=False, repr=False)


@dataclass(frozen=True)
class Cap:
    """How far the rating differences of an event's games may go."""

    points: int
    rule: Phrase
    apply: Callable[[int, Sequence[int]], list[int]] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Threshold:
    lowest: int
    words: Phrase


@dataclass(frozen=True)
class Quota:
    """The rated players that a round robin needs before its unrated players count too."""

    share: Fraction
    rated: int
    else_swiss: bool = False  # Otherwise a round robin that falls short is not rated at all.
    players_if_double: int = 0
    rated_if_national: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Approval:
    """The fastest rate of play that FIDE may approve for an event that starts from a given day."""

    fastest: Clock
    since: date

    @property
    def minutes(self) -> int:
        return int(self.fastest.minutes)


@dataclass(frozen=True)
class Adaptation:
    """How a federation's own rules differ from the edition that they are based on."""

    based_on: "RuleSet"
    figures: Mapping[str, Any]
    in_words: Sequence[Phrase]
    text: str  # A rules file that gives them.


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RuleSet:
    name: str
    source: Phrase
    start: date | None = None  # Only FIDE's editions are chosen by date.
    number: int | None = None  # In homework codes, for good. Only those that have one are drilled.
    own: Adaptation | None = None
    articles: Mapping[str, str] = field(default_factory=dict)  # By topic.
    doubts: Mapping[str, Phrase] = field(default_factory=dict)  # By topic: what no source confirms.
    months_between_lists: int
    floor: int | None
    uplift: Method[Callable[[int], int]] | None = None  # Made once, on the first day.

    # Which games are rated
    pace: Pace = "standard"
    minutes: Mapping[int, int]  # From this rating, so many minutes each for 60 moves.
    minutes_by_whole_field: bool = False
    speed_band: Method[Callable[[Fraction], bool]] | None = None  # In place of `minutes`.
    blitz_over: int = 0  # Up to so many minutes, a game is too fast for every list.
    approval: Approval | None = None
    first_period_moves: int | None = None
    hours_a_day: int | None = None
    rounds_a_day: int | None = None
    coefficients: Mapping[int, Decimal] = field(default_factory=dict)  # From so many minutes, c.
    borrows_standard_rating: bool = False
    mismatch: Method[Callable[[int, int], bool]] | None = None
    limits_matches: bool = False

    # The expected score and the change
    against_average: bool
    cap: Cap
    rounding: Method[Callable[[Decimal], int]]

    # K
    k_new: int
    k_established: int
    k_top: int
    established_games: int
    top_rating: Threshold
    top_needs_games: bool
    junior: Method[Callable[[date, date], bool]] | None = None
    k_junior: int = 40
    junior_below: int = 2300
    k_times_games: int | None = None

    # A first rating
    first_games: int
    window_months: int
    event_games: int  # An event counts only with so many games against rated players …
    event_score: Decimal  # … and this score from them.
    games_test_every_event: bool
    score_test_every_event: bool
    pooled: bool  # Otherwise each event gives a provisional rating, and those are averaged.
    bonus: Decimal | None  # For each half point over 50%, in place of dp.
    added_draws: int = 0
    added_draws_against: int = 0
    first_at_most: int | None = None
    round_robin: Quota | None  # None where a round robin is rated like any other event.

    def __repr__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """What is stored of these rules: an edition's name, or a federation's whole file."""
        return self.own.text if self.own else self.name

    @property
    def edition(self) -> "RuleSet":
        return self.own.based_on if self.own else self

    def amended(self, name: str, source: Phrase, **changes: Any) -> "RuleSet":
        """The next edition. Its number, articles, doubts and a one-off uplift are not inherited."""
        fresh: dict[str, Any] = {"articles": {}, "doubts": {}, "uplift": None, "number": None}
        return replace(self, name=name, source=source, **(fresh | changes))

    def article(self, topic: str) -> str:
        return self.articles.get(topic, "")

    def doubts_on(self, *topics: str) -> list[Phrase]:
        return [self.doubts[topic] for topic in topics if topic in self.doubts]

    def period(self, day: date) -> int:
        """The rating period that a day falls in, counted from year 0."""
        return (12 * day.year + day.month - 1) // self.months_between_lists

    def list_in_force(self, day: date) -> date:
        """The first day of the list that an event starting on this day uses."""
        year, month = divmod(self.period(day) * self.months_between_lists, 12)
        return date(year, month + 1, 1)
