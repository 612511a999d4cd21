"""A report's warnings."""

from collections.abc import Iterator

from elotutor.language import Phrase, phrase
from elotutor.rules.editions import RuleSet, edition_doubts
from elotutor.rules.norm_routes import rates_the_unrated
from elotutor.rules.rating_change import lowest_rating
from elotutor.rules.time_control import approval_on, clock_fault
from elotutor.subjects.common.tournament import Tournament
from elotutor.subjects.round_robin.result import RoundRobin
from elotutor.subjects.time_control.result import approval_doubts, fault_phrase


def round_robin_doubts(table: RoundRobin | None) -> list[Phrase]:
    """Why its unrated players did not count by the old method."""
    plain = not table or table.average or all(player.rating for player in table.event.players)
    return [] if plain or not table else [table.reason, *table.assumptions]


def mixed_rates(as_read: Tournament, event: Tournament) -> Iterator[Phrase]:
    if event.other_rates:
        yield phrase(
            "The rates of play differ. The slowest, {rate}, is the event's. A faster game is "
            "judged by its own rate, and each card shows it.",
            rate=event.time_control,
        )
    elif as_read.other_rates:
        yield phrase("The file's rates of play differ, but the one given is used for every game.")


def _no_rate(rules: RuleSet) -> Phrase:
    if rules.pace == "standard":
        return phrase("No rate of play is known, so it is taken as standard, and slow enough.")
    return phrase("No rate of play is known, so it is taken to suit these rules.")


def _clock_doubts(event: Tournament, rules: RuleSet) -> Iterator[Phrase]:
    approval, clock, top = approval_on(event.start, rules), event.time_control, event.highest or 0
    if event.approved and not approval:
        yield phrase(
            "On this date, these rules did not let FIDE approve a faster rate. So the approval is "
            "ignored."
        )
    yield from approval_doubts(event.card(event.players[0]), rules)
    if event.unread_rate and not event.pace:
        yield phrase("The rate of play “{text}” could not be read.", text=event.unread_rate)
    if not clock:
        yield _no_rate(rules)
        return
    even_if_approved = clock_fault(clock, top, rules, approval.minutes if approval else None)
    if fault := even_if_approved if event.approved else clock_fault(clock, top, rules):
        yield phrase(
            "Some or all games are not rated at this rate of play. {fault}",
            fault=fault_phrase(fault, rules),
        )
        if approval and not even_if_approved:
            yield phrase(
                "FIDE may approve {rate} or slower for a major event. If it approved this one, "
                "use --approved, approved=True or the box on the desk.",
                rate=approval.fastest,
            )


def _floor_doubts(event: Tournament, rules: RuleSet) -> Iterator[Phrase]:
    floor = lowest_rating(rules)
    if (low := event.under(floor)) and rules.own:
        yield phrase(
            "Ratings under the floor of {floor}: {n}, such as {rating}. Those players count as "
            "unrated.",
            floor=floor,
            n=len(low),
            rating=max(low),
        )
    elif low:
        yield phrase(
            "Ratings under the floor of {floor}: {n}, such as {rating}. They may be national "
            "ratings or placeholders. They are no FIDE ratings, so those players count as unrated.",
            floor=floor,
            n=len(low),
            rating=max(low),
        )


def file_doubts(event: Tournament, rules: RuleSet, *, named: bool) -> Iterator[Phrase]:
    """What the file cannot tell, and any sign that FIDE would not rate the event."""
    if not event.start and not named:
        yield phrase("No start date is known, so the newest rules are used.")
    yield from _clock_doubts(event, rules)
    if event.single_card and not event.players[0].rating:
        yield phrase("The player's own rating was not given, so the player is taken as unrated.")
    if not event.highest and not rules.own:
        yield phrase("Nobody is rated, so FIDE would rate none of these games.")
    yield from _floor_doubts(event, rules)
    if not rates_the_unrated(event) and not all(player.rating for player in event.players):
        yield phrase(
            "In this system, the games of unrated players are rated only if FIDE approved the "
            "event beforehand, so no first rating is given. If it did, load each one's card alone."
        )
    yield from edition_doubts(rules, event.start)
