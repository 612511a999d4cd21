"""What a norm asks of the event itself, and the exemptions that an arbiter can declare."""

from collections.abc import Collection, Iterator

from elotutor.calculations.norms.conditions import (
    Applicant,
    Condition,
    distinct_opponents,
    mix_conditions,
    three_way,
    verdict_on,
)
from elotutor.calculations.norms.routes import why_not_eligible
from elotutor.exact import decimal
from elotutor.games import ALL_PLAY_ALL, Event, Kind, System
from elotutor.language import phrase

FIXED_PAIRINGS = (*ALL_PLAY_ALL, System.TEAM_ROUND_ROBIN)
NORM_MINUTES, DOUBLE_ROUND_ROBIN_PLAYERS = 120, 6
WITH_OPPONENT = (Kind.PLAYED, Kind.FORFEIT, Kind.NO_MOVES, Kind.PENDING)

# No card shows these (1.1, 1.4.2d). The arbiter confirms them, or names one as `unmet`.
TO_CONFIRM = {
    "rated": phrase("The event is FIDE rated, and is standard chess."),
    "time": phrase("Each player has 120 minutes for 60 moves, the same on every board."),
    "schedule": phrase("No day has more than 2 rounds or 12 hours of play."),
    "arbiter": phrase("An IA or FA is in charge."),
    "registration": phrase("The event was registered 30 days ahead."),
    "fairness": phrase("Nothing was changed in a player's favour."),
}
TO_CONFIRM_FOR_FSI = {
    "time": phrase("Each player has 2 hours."),
    "schedule": phrase("No day has more than 2 rounds."),
}

# 1.4.3a to d. The first two are only for players of the federation that registers the event.
NATIONAL_EXEMPTIONS = ("national-championship", "national-team-championship")
EXEMPTIONS = (*NATIONAL_EXEMPTIONS, "zonal", "international-swiss")


def event_conditions(event: Event, who: Applicant, unmet: Collection[str]) -> Iterator[Condition]:
    if clock := event.time_control:
        minutes = decimal(clock.minutes)
        yield Condition("minutes", NORM_MINUTES, minutes, minutes >= NORM_MINUTES)
    if unmet:
        yield Condition("unmet", None, None, False)
    if not who.rules.international:
        return
    if event.system is System.MATCH:
        yield Condition("format", None, None, None, (phrase("FIDE's approval of the format"),))
    if event.system in FIXED_PAIRINGS:
        done = sum(game.kind is not Kind.PENDING for game in event.games)
        rest = (phrase("the results of the remaining rounds"),)
        yield Condition("all-rounds", event.rounds, done, done == event.rounds or None, rest)
    if event.system in ALL_PLAY_ALL and len(event.games) == event.rounds:
        field = [game for game in event.games if game.kind in WITH_OPPONENT]
        if who.double:
            players, least = len(distinct_opponents(field)) + 1, DOUBLE_ROUND_ROBIN_PLAYERS
            yield Condition("players", least, players, players >= least)
        mix = mix_conditions([game for game in field if not why_not_eligible(game, event)], who)
        met = three_way(verdict_on(mix) == "yes", verdict_on(mix) != "no")
        missing = tuple(fact for c in mix if c.met is None for fact in c.missing)
        yield Condition("whole-field", None, None, met, missing)
