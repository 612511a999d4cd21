"""Change = K × (W − We) (B.02, 8.3), in the order in which an arbiter works it out."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from elotutor.core.exact import CENTS
from elotutor.core.games import ALL_PLAY_ALL, LOSS, PLAYED, Event, Kind, System
from elotutor.core.performance.arithmetic import average_of
from elotutor.core.rules.model import RuleSet
from elotutor.core.tables import expectancy
from elotutor.core.time_control.arithmetic import Fault, clock_fault, coefficient


class NotRated(Enum):
    NOT_PLAYED = auto()
    UNRATED_OPPONENT = auto()
    TOO_FAR_APART = auto()
    MATCH_WITH_UNRATED = auto()
    MATCH_DECIDED = auto()


class Counted(NamedTuple):
    """The games that count, as three lists in step, and why the other rounds do not."""

    rounds: list[int]
    opponents: list[int]
    scores: list[Decimal]
    left_out: dict[int, NotRated | Fault]

    @property
    def score(self) -> Decimal:
        return sum(self.scores, LOSS)


def count_games(event: Event, own: int | None, rules: RuleSet) -> Counted:
    """A game counts if it was played on the board, against a rated opponent, slowly enough."""
    counted = Counted([], [], [], {})
    clock, match = event.time_control, rules.limits_matches and event.system is System.MATCH
    top = max(own or 0, _top_of_field(event)) if rules.minutes_by_whole_field else own or 0
    for number, game in enumerate(event.games, 1):
        opponent = game.rating or (game.standard if rules.borrows_standard_rating else None)
        if game.kind is not PLAYED:
            counted.left_out[number] = NotRated.NOT_PLAYED
        elif opponent is None:
            counted.left_out[number] = NotRated.UNRATED_OPPONENT
        elif clock and (fault := clock_fault(clock, max(top, opponent), rules)):
            counted.left_out[number] = fault
        elif own and rules.mismatch and rules.mismatch.apply(own, opponent):
            counted.left_out[number] = NotRated.TOO_FAR_APART
        elif match and own is None:
            counted.left_out[number] = NotRated.MATCH_WITH_UNRATED
        elif match and _decided_before(number, event):
            counted.left_out[number] = NotRated.MATCH_DECIDED
        else:
            counted.rounds.append(number)
            counted.opponents.append(opponent)
            counted.scores.append(game.score)
    return counted


def _top_of_field(event: Event) -> int:
    return event.highest or max((game.rating or 0 for game in event.games), default=0)


def _decided_before(number: int, match: Event) -> bool:
    score = sum(game.score for game in match.games[: number - 1])
    return 2 * max(score, number - 1 - score) > match.rounds


def needs_crosstable(event: Event, own: int | None, rules: RuleSet) -> bool:
    """The old round-robin method needs everyone's results, which one card does not hold."""
    if not rules.round_robin or event.system not in ALL_PLAY_ALL:
        return False
    if any(game.kind is Kind.FORFEIT for game in event.games):
        return False
    return own is None or any(game.rating is None and game.kind is PLAYED for game in event.games)


class RatedEvent(NamedTuple):
    rating: int
    event: Event
    rules: RuleSet
    counted: Counted
    differences: Sequence[int]  # The player's lead in each game that counts, after the cap.
    average: int | None  # Rc, where the rules go by the average.
    each: Sequence[Decimal]  # PD for each game that counts.
    expected: Decimal
    c: Decimal
    average_given: bool  # By a round robin.

    @property
    def list_date(self) -> date | None:
        """The day of the list whose ratings this event uses."""
        return self.rules.list_in_force(self.event.start) if self.event.start else None


def rate_event(rating: int, event: Event, rules: RuleSet, rc: int | None = None) -> RatedEvent:
    """We: table 8.1.2 for each game, or under the oldest rules once, for the average."""
    counted, average = count_games(event, rating, rules), None
    differences = rules.cap.apply(rating, counted.opponents)
    if rules.against_average and differences:
        average = rc or average_of(sum(rating - gap for gap in differences), len(differences))
        each = [expectancy(rating - average)] * len(differences)
    else:
        each = list(map(expectancy, differences))
    c = coefficient(event.minutes, rules)
    expected, given = sum(each, CENTS), rc is not None
    return RatedEvent(rating, event, rules, counted, differences, average, each, expected, c, given)


class Career(NamedTuple):
    """What K depends on. None is a fact that is not known."""

    rating: int
    peak: int
    games: int | None
    junior: bool


class Standing(Enum):
    TOP = auto()
    JUNIOR = auto()
    NEW = auto()
    ESTABLISHED = auto()


def standing_of(career: Career, rules: RuleSet) -> Standing:
    """The first that fits. FIDE gives no order; a third party found this one fits 99% of its Ks."""
    at_the_top = career.peak >= rules.top_rating.lowest
    if at_the_top and not rules.top_needs_games:
        return Standing.TOP
    if rules.junior and career.junior and career.peak < rules.junior_below:
        return Standing.JUNIOR
    if career.games is not None and career.games < rules.established_games:
        return Standing.NEW
    return Standing.TOP if at_the_top else Standing.ESTABLISHED


def k_for(standing: Standing, rules: RuleSet) -> int:
    if standing is Standing.ESTABLISHED:
        return rules.k_established
    if standing is Standing.TOP:
        return rules.k_top
    return rules.k_junior if standing is Standing.JUNIOR else rules.k_new


def limited_k(k: int, games: int, rules: RuleSet) -> int:
    """If K × n is over the limit, K is the largest whole number that keeps within it (8.3.3)."""
    limit = rules.k_times_games
    return limit // games if limit and k * games > limit else k


def change_of(k: int, score: Decimal, expected: Decimal, c: Decimal) -> Decimal:
    return (c * k).normalize() * (score - expected) + CENTS


def listed_rating(rating: int, rules: RuleSet) -> int | None:
    """A player who falls under the floor becomes unrated (7.2.1)."""
    return rating if rating >= (rules.floor or 0) else None
