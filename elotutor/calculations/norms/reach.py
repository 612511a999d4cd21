"""Ruling out, at a glance, the norms that a card cannot be. It spares a report most checks."""

from collections.abc import Iterable
from decimal import Decimal

from elotutor.calculations.norms import routes
from elotutor.calculations.norms.conditions import NORM_GAMES
from elotutor.exact import half_up, percentage
from elotutor.games import ALL_PLAY_ALL, Event, Kind, total_score
from elotutor.rules.titles import NormRules
from elotutor.tables import dp_for


def within_reach(event: Event, candidates: Iterable[NormRules]) -> list[NormRules]:
    """The titles left once those are ruled out that even the best games and all the points miss."""
    played = [g for g in event.games if g.kind is Kind.PLAYED or g.kind is Kind.FORFEIT]
    on_board = [game for game in played if game.kind is Kind.PLAYED]
    whole_card = event.system not in ALL_PLAY_ALL and routes.NO_FEDERATION not in [
        game.federation for game in played
    ]
    games = min(len(on_board), NORM_GAMES if whole_card else NORM_GAMES - 1)
    if games < NORM_GAMES - 1:
        return []
    best = sorted([game.rating or 0 for game in played])[-games:]
    dp = dp_for(percentage(min(total_score(on_board), Decimal(games)), games))
    return [
        rules
        for rules in candidates
        if half_up(_floored(best, rules), games)
        >= max(rules.performance - dp, rules.lowest_average)
    ]


def _floored(ascending: list[int], rules: NormRules) -> int:
    rest = ascending[1:] if ascending[1] else [rating or rules.unrated for rating in ascending[1:]]
    return max(ascending[0], rules.floor) + sum(rest)
