"""A report's warnings."""

from collections.abc import Iterator

from elotutor.core.round_robin.result import RoundRobin
from elotutor.core.rules import RuleSet, edition_doubts
from elotutor.core.time_control.arithmetic import approval_on, clock_fault
from elotutor.core.time_control.result import fault_phrase
from elotutor.core.tournament import Tournament
from elotutor.language import Phrase, phrase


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


def _clock_doubts(event: Tournament, rules: RuleSet) -> Iterator[Phrase]:
    approval, clock, top = approval_on(event.start, rules), event.time_control, event.highest or 0
    if event.approved and not approval:
        yield phrase(
            "These rules have no approval of a faster rate on this date, so it is ignored."
        )
    if not clock:
        yield phrase("No rate of play is known, so it is taken to suit these rules.")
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


def file_doubts(event: Tournament, rules: RuleSet, *, named: bool) -> Iterator[Phrase]:
    """What the file cannot tell, and any sign that FIDE would not rate the event."""
    if not event.start and not named:
        yield phrase("No start date is known, so the newest rules are used.")
    yield from _clock_doubts(event, rules)
    if event.single_card and not event.players[0].rating:
        yield phrase("The player's own rating was not given, so the player is taken as unrated.")
    if not event.highest:
        yield phrase("Nobody is rated, so FIDE would rate none of these games.")
    low = [p.rating for p in event.players if p.rating and p.rating < (rules.floor or 0)]
    if low:
        yield phrase(
            "Ratings under the floor of {floor}: {n}, such as {rating}. They may be national "
            "ratings or placeholders. They are counted here, but FIDE would not count them.",
            floor=rules.floor,
            n=len(low),
            rating=max(low),
        )
    yield from edition_doubts(rules, event.start)
