"""Ruling out, at a glance, the norms that a card cannot be. It spares a report most checks."""

from collections.abc import Sequence

from elotutor.core.exact import half_up, percentage
from elotutor.core.games import LOSS, PLAYED, UNKNOWN_TITLE, Event
from elotutor.core.norms.arithmetic.judging import LEAST_MASTERS, NORM_GAMES
from elotutor.core.norms.arithmetic.routes import says_who
from elotutor.core.rules.requirements import GM, WIM, NormRules
from elotutor.core.tables import dp_for

_UNRATED, _HIGHEST_FLOOR = GM.unrated, GM.floor
_MAY_BE_MASTERS = frozenset([*WIM.masters, UNKNOWN_TITLE])


def has_masters(event: Event, to_come: int = 0) -> bool:
    """Whether the lowest title's masters could be enough, with so many more opponents."""
    held = [game.title for game in event.games if game.title in _MAY_BE_MASTERS]
    return len(held) + to_come >= LEAST_MASTERS or not says_who(event)


def within_reach(event: Event, candidates: Sequence[NormRules]) -> list[NormRules]:
    """The titles left once those are ruled out that even the best games and all the points miss."""
    return by_ratings(event, candidates) if candidates and has_masters(event) else []


def by_ratings(event: Event, candidates: Sequence[NormRules], slack: int = 0) -> list[NormRules]:
    """The same, whoever the opponents are, and with so many rating points given."""
    scores = [game.score for game in event.games if game.kind is PLAYED]
    games, score = min(len(scores), NORM_GAMES), sum(scores, LOSS)
    if games < NORM_GAMES - 1:
        return []
    dp = dp_for(percentage(score, games) if score < games else 100)
    # Every opponent, since that of a last-round forfeit may count too (1.4.2c).
    best = sorted([game.rating or _UNRATED for game in event.games])[-games:]
    average = half_up(sum(best) + max(0, _HIGHEST_FLOOR - best[0]), games) + slack
    return [t for t in candidates if average + dp >= t.performance and average >= t.lowest_average]
