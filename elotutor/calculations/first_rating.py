"""A first rating, gathered over one or more events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from elotutor.calculations.counting import LeftOut, count_games, refuse_without_crosstable
from elotutor.calculations.provisional import Provisional, Tally, provisional
from elotutor.exact import half_up
from elotutor.games import Card, as_event, one_or_more
from elotutor.language import InputError, Phrase, _, phrase, points
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.model import RuleSet
from elotutor.working import Explained


@dataclass(frozen=True)
class Outing:
    """One event of an unrated player. `fault` says why it is set aside, if it is."""

    start: date | None
    tally: Tally
    left_out: Sequence[LeftOut] = ()
    fault: Phrase | None = None
    provisional: Provisional | None = None


@dataclass(frozen=True)
class FirstRating(Explained):
    rules: RuleSet
    events: Sequence[Outing]
    games: int
    score: Decimal
    pooled: Provisional | None  # None where the events' provisional ratings are averaged.
    provisional: int | None  # What the games so far are worth.
    rating: int | None  # None until it is earned.
    assumptions: Sequence[Phrase]
    last_list: date | None  # The start of the period in which the time window ends.

    @property
    def games_missing(self) -> int:
        return max(0, self.rules.first_games - self.games)


def first_rating(events: Card | Iterable["Card | Outing"], *, rules: Rules = None) -> FirstRating:
    """The rating is earned with the first list by which enough games lie within the window.

    >>> first_rating([(1600, 1), (1600, 1), (1600, 1), (1600, 0), (1600, 0)]).rating
    1707
    """
    given = [item if isinstance(item, Outing) else as_event(item) for item in one_or_more(events)]
    # An undated event takes the date of the next dated one, so it never falls out of the window.
    days = [
        next((e.start for e in [*given[place:], *reversed(given[:place])] if e.start), None)
        for place in range(len(given))
    ]
    order = sorted(zip(days, given, strict=True), key=lambda pair: pair[0] or date.min)
    outings: list[tuple[date | None, Outing]] = []
    result = None
    for day, event in order:
        if result and result.rating and day and _later_period(day, outings[-1][0], result.rules):
            late = replace(_outing(event, result.rules), fault=_AFTERWARDS)
            result = replace(result, events=[*result.events, late])
            continue
        edition = rule_set(getattr(event, "rules", None) or rules, day)
        outings.append((day, _outing(event, edition)))
        result = _judge(outings, edition)
    if result is None:
        raise InputError(_("Give at least one event."))
    return result


_AFTERWARDS = phrase("The rating was already earned, so this event changes it like any other.")


def _later_period(day: date, before: date | None, rules: RuleSet) -> bool:
    return before is not None and rules.period(day) > rules.period(before)


def _outing(event: "Card | Outing", rules: RuleSet) -> Outing:
    if isinstance(event, Outing):
        return event
    event = as_event(event)
    refuse_without_crosstable(event, None, rules)
    counted = count_games(event, None, rules)
    tally = Tally(len(counted.opponents), counted.score, sum(counted.opponents))
    return Outing(event.start, tally, counted.left_out)


def _judge(dated: Sequence[tuple[date | None, Outing]], rules: RuleSet) -> FirstRating:
    """The position after the last of these events."""
    last_day = dated[-1][0]
    first = next((place for place, (_day, outing) in enumerate(dated) if outing.tally.games), None)
    outings = []
    for place, (day, outing) in enumerate(dated):
        fault = event_fault(outing.tally, rules, first=place == first)
        fault = fault or _too_old(day, last_day, rules)
        worth = None if fault or rules.pooled else provisional(outing.tally, rules)
        outings.append(replace(outing, fault=fault, provisional=worth))

    kept = [outing for outing in outings if not outing.fault]
    games = sum(outing.tally.games for outing in kept)
    score = sum((outing.tally.score for outing in kept), Decimal(0))
    assumed = edition_doubts(rules, last_day) + rules.doubts_on("first")
    pooled = figure = None
    if kept and rules.pooled:
        together = Tally(games, score, sum(outing.tally.total for outing in kept))
        pooled = provisional(kept[0].tally if len(kept) == 1 else together, rules)
        figure = pooled.rating
    elif kept:
        weighted = sum(o.provisional.rating * o.tally.games for o in kept if o.provisional)
        figure = half_up(weighted, games)
        assumed += rules.doubts_on("mean") if len(kept) > 1 else []

    high_enough = figure is not None and figure >= (rules.floor or 0)
    earned = high_enough and games >= rules.first_games
    assumed += rules.doubts_on("listing") if earned else []
    assumed += rules.doubts_on("floor") if figure and not high_enough else []
    if len(outings) > 1 and not all(outing.start for outing in outings):
        assumed.append(phrase("Undated events lie within the window, and before the first list."))
    rating = figure if earned else None
    last_list = rules.list_in_force(last_day) if last_day else None
    return FirstRating(rules, outings, games, score, pooled, figure, rating, assumed, last_list)


def event_fault(tally: Tally, rules: RuleSet, *, first: bool) -> Phrase | None:
    """Why an event does not count towards a first rating."""
    if not tally.games:
        return phrase("It has no game that counts.")
    if (first or rules.games_test_every_event) and tally.games < rules.event_games:
        return phrase("It has fewer than {n} games against rated players.", n=rules.event_games)
    if (first or rules.score_test_every_event) and tally.score < rules.event_score:
        if not rules.score_test_every_event and not tally.score:
            return phrase("A zero in the player's first event is disregarded.")
        least = points(rules.event_score)
        return phrase("The score against rated players is under {least}.", least=least)
    return None


def _too_old(day: date | None, last_day: date | None, rules: RuleSet) -> Phrase | None:
    if not day or not last_day:
        return None
    periods = rules.period(last_day) - rules.period(day) + 1
    if periods * rules.months_between_lists <= rules.window_months:
        return None
    return phrase("It lies outside the window of {n} months.", n=rules.window_months)
