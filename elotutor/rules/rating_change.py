"""Change = K × (W − We) (B.02, 8.3), in the order in which an arbiter works it out."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from elotutor.rules.editions import successor
from elotutor.rules.editions.model import RuleSet
from elotutor.rules.exact import CENTS
from elotutor.rules.games import ALL_PLAY_ALL, LOSS, PLAYED, Event, Game, Kind, System
from elotutor.rules.performance import average_of
from elotutor.rules.tables import expectancy
from elotutor.rules.time_control import Fault, approved_minutes, clock_fault, coefficient

# The games that count (5, 6 and 8.3.1).


class NotRated(Enum):
    NOT_PLAYED = auto()
    UNRATED_OPPONENT = auto()
    OPPONENT_UNDER_FLOOR = auto()
    PLAYER_UNDER_FLOOR = auto()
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


def lowest_rating(rules: RuleSet) -> int:
    """A figure under the floor is no rating: it is a national one, or stands in for none.

    Where an edition's floor is in doubt, only what is under the next one's too is ruled out.
    """
    later = successor(rules.edition) if "floor" in rules.doubts else None
    return (later or rules).floor or 1


def opponents_rating(game: Game, rules: RuleSet, lowest: int) -> int | None:
    """In rapid and blitz, a standard rating serves an opponent who has no other."""
    if game.rating and game.rating >= lowest:
        return game.rating
    borrowed = game.standard if rules.borrows_standard_rating else None
    return borrowed if borrowed and borrowed >= lowest else None


def count_games(event: Event, own: int | None, rules: RuleSet) -> Counted:
    """A game counts if it was played on the board, against a rated opponent, slowly enough."""
    counted = Counted([], [], [], {})
    match = rules.limits_matches and event.system is System.MATCH
    top = _top_of_field(event) if rules.minutes_by_whole_field else 0
    approved = approved_minutes(event, rules) if event.approved else None
    lowest = lowest_rating(rules)
    for number, game in enumerate(event.games, 1):
        opponent = opponents_rating(game, rules, lowest)
        clock, today = game.time_control or event.time_control, game.own_rating or own or 0
        if game.kind is not PLAYED:
            counted.left_out[number] = NotRated.NOT_PLAYED
        elif own and today < lowest:
            counted.left_out[number] = NotRated.PLAYER_UNDER_FLOOR
        elif opponent is None and game.rating:
            counted.left_out[number] = NotRated.OPPONENT_UNDER_FLOOR
        elif opponent is None:
            counted.left_out[number] = NotRated.UNRATED_OPPONENT
        elif clock and (fault := clock_fault(clock, max(top, today, opponent), rules, approved)):
            counted.left_out[number] = fault
        elif own and rules.mismatch and rules.mismatch.apply(today, opponent):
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
    ratings = [own, *(game.rating for game in event.games if game.kind is PLAYED)]
    return min(rating or 0 for rating in ratings) < lowest_rating(rules)


# The expected score, We (8.3.1).


def own_ratings(rating: int, event: Event, counted: Counted) -> list[int]:
    """The player's rating in each game that counts."""
    return [event.games[number - 1].own_rating or rating for number in counted.rounds]


def capped_leads(rating: int, event: Event, counted: Counted, rules: RuleSet) -> list[int]:
    """The player's lead in each game that counts, by the ratings of its day and after the cap."""
    for game in event.games:
        if game.own_rating:
            return _leads_by_day(own_ratings(rating, event, counted), counted.opponents, rules)
    return rules.cap.apply(rating, counted.opponents)


def _leads_by_day(owns: Sequence[int], opponents: Sequence[int], rules: RuleSet) -> list[int]:
    """A cap may depend on the player's rating and on the other games, so each rating sees all."""
    leads = [own - opponent for own, opponent in zip(owns, opponents, strict=True)]
    capped = {own: rules.cap.apply(own, [own - lead for lead in leads]) for own in set(owns)}
    return [capped[own][place] for place, own in enumerate(owns)]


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
    def own_ratings(self) -> list[int]:
        return own_ratings(self.rating, self.event, self.counted)

    @property
    def rating_varies(self) -> bool:
        return any(own != self.rating for own in self.own_ratings)

    @property
    def real_differences(self) -> list[int]:
        """Before the cap."""
        both = zip(self.own_ratings, self.counted.opponents, strict=True)
        return [own - opponent for own, opponent in both]

    @property
    def list_date(self) -> date | None:
        """The day of the list whose ratings this event uses."""
        return self.rules.list_in_force(self.event.start) if self.event.start else None


def rate_event(rating: int, event: Event, rules: RuleSet, rc: int | None = None) -> RatedEvent:
    """We: table 8.1.2 for each game, or under the oldest rules once, for the average."""
    counted, average = count_games(event, rating, rules), None
    differences = capped_leads(rating, event, counted, rules)
    if rules.against_average and differences:
        average = rc or average_of(sum(rating - gap for gap in differences), len(differences))
        each = [expectancy(rating - average)] * len(differences)
    else:
        each = list(map(expectancy, differences))
    c = coefficient(event.minutes, rules)
    expected, given = sum(each, CENTS), rc is not None
    return RatedEvent(rating, event, rules, counted, differences, average, each, expected, c, given)


# K (8.3.3).


def birthdays(born: date | int) -> tuple[date, date]:
    """The first and last day on which the player may have been born, if only the year is known."""
    return (born, born) if isinstance(born, date) else (date(born, 1, 1), date(born, 12, 31))


def is_junior(born: date, on: date, rules: RuleSet) -> bool:
    return rules.junior is not None and rules.junior.apply(born, on)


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


# The change (8.3.2), and the new rating (8.3.4 and 7.2.1).


def change_of(k: int, score: Decimal, expected: Decimal, c: Decimal) -> Decimal:
    return (c * k).normalize() * (score - expected) + CENTS


def listed_rating(rating: int, rules: RuleSet) -> int | None:
    """A player who falls under the floor becomes unrated (7.2.1)."""
    return rating if rating >= (rules.floor or 0) else None


def period_rules(events: Sequence[RatedEvent]) -> RuleSet:
    """The rules of a period's latest event limit its K and round its change."""
    return max(reversed(events), key=lambda rated: rated.event.start or date.max).rules


class Period(NamedTuple):
    changes: Sequence[Decimal]  # One for each event.
    change: Decimal
    rounded: int
    new_rating: int | None


def close_period(rating: int, events: Sequence[RatedEvent], k: int, rules: RuleSet) -> Period:
    """The changes of a period's events are added up, and rounded once (8.3.4)."""
    changes = [change_of(k, one.counted.score, one.expected, one.c) for one in events]
    change = sum(changes, CENTS)
    rounded = rules.rounding.apply(change)
    return Period(changes, change, rounded, listed_rating(rating + rounded, rules))
