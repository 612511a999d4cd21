"""What a player still needs for a norm: a result, an opponent, or a score."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from elotutor.calculations.norms.check import NormCheck, check_norm
from elotutor.calculations.norms.conditions import FIDE_FLAG
from elotutor.calculations.norms.routes import NO_FEDERATION, norm_card
from elotutor.games import (
    DRAW,
    LOSS,
    WIN,
    Card,
    Event,
    Game,
    Kind,
    total_score,
)
from elotutor.rules.titles import NormRules, norm_rules
from elotutor.working import Explained

RESULTS = {"loss": LOSS, "draw": DRAW, "win": WIN}
RATINGS = range(1400, 3001)
_ANY_OTHER = "another federation"
_Against = Callable[[str | None, str, int], NormCheck]  # By title, federation and rating.


class Opponent(NamedTuple):
    """An opponent who will do. None, or an empty tuple, leaves that point free."""

    rating: int | None
    titles: tuple[str, ...]
    not_from: tuple[str, ...]
    check: NormCheck  # Of the card with just such an opponent.


@dataclass(frozen=True)
class LastRound(Explained):
    rules: NormRules
    to_play: int
    made: Decimal
    best_case: NormCheck
    outcomes: Mapping[str, NormCheck] = field(default_factory=dict)  # With one game paired.
    opponents: Mapping[str, Sequence[Opponent]] = field(default_factory=dict)  # With none.
    by_ignoring: bool = False  # With several: only ignoring a win could give the norm.

    @property
    def result(self) -> str | None:
        """The least result that makes the norm, given any facts that `best_case` still lacks."""
        return next((name for name, check in self.outcomes.items() if check.verdict != "no"), None)

    @property
    def missing(self) -> list[str]:
        return (self.outcomes[self.result] if self.result else self.best_case).missing

    @property
    def score_needed(self) -> Decimal | None:
        """With several games to play: the total that is needed if every game is counted."""
        return self.best_case.score_needed if self.best_case.verdict != "no" else None


def last_round(title: NormRules | str, games: Card, **facts: Any) -> LastRound:
    """Games with a score of None are still to play. `facts` are those of `check_norm`.

    With one such game, find the result needed. With several, as before a round robin, the score.
    With none, the next round is not yet paired: find the opponent needed for each result.

    >>> last_round("IM", [(2400, 0.5)] * 7 + [(2400, 1), (2400, None)]).result
    'win'
    """
    rules, event = norm_rules(title), norm_card(games)

    def check(card: Event, **more: Any) -> NormCheck:
        return check_norm(rules, card, **(facts | more))

    to_play = sum(game.kind is Kind.PENDING for game in event.games)
    made = total_score(game for game in event.games if game.kind is Kind.PLAYED)
    if to_play == 1:
        outcomes = {name: check(_played(event, score)) for name, score in RESULTS.items()}
        return LastRound(rules, to_play, made, outcomes["win"], outcomes)
    if to_play:
        won = _played(event, WIN)
        whole = check(won, ignore=[])
        by_ignoring = whole.verdict == "no" and check(won).verdict != "no"
        return LastRound(rules, to_play, made, whole, by_ignoring=by_ignoring)

    against = partial(_against, check, event)
    best = against(WIN, "GM", _ANY_OTHER, RATINGS[-1])
    met = {game.federation for game in event.games} | {best.who.federation}
    federations = sorted(code for code in met if code and code not in (FIDE_FLAG, NO_FEDERATION))
    opponents = {
        name: _opponents(partial(against, score), rules, federations)
        for name, score in RESULTS.items()
    }
    return LastRound(rules, 0, made, best, opponents=opponents)


def weakest_opponent(
    title: NormRules, games: Event, score: Decimal, **facts: Any
) -> Opponent | None:
    """Just the lowest rating that will do for one result, whatever else that opponent must be."""
    against = partial(_against, partial(check_norm, title, **facts), games, score)
    rating = _lowest(against, "GM", _ANY_OTHER, RATINGS[0])
    return Opponent(rating, (), (), against("GM", _ANY_OTHER, rating)) if rating else None


def _against(
    check: Callable[[Event], NormCheck],
    event: Event,
    score: Decimal,
    held: str | None,
    federation: str,
    rating: int,
) -> NormCheck:
    game = Game(rating, score, title=held, federation=federation, scored_against_rated=True)
    rounds = max(event.rounds, len(event.games) + 1)
    return check(replace(event, games=(*event.games, game), rounds=rounds))


def _lowest(against: _Against, title: str | None, federation: str, start: int) -> int | None:
    def enough(rating: int) -> bool:
        return against(title, federation, rating).verdict != "no"

    if enough(start):
        return start
    if not enough(RATINGS[-1]):
        return None
    return RATINGS[bisect_left(RATINGS, True, RATINGS.index(start), key=enough)]


def _played(event: Event, score: Decimal) -> Event:
    games = (
        replace(game, kind=Kind.PLAYED, score=score) if game.kind is Kind.PENDING else game
        for game in event.games
    )
    return replace(event, games=tuple(games))


def _opponents(against: _Against, rules: NormRules, federations: list[str]) -> list[Opponent]:
    """Every kind of opponent who will do, leaving out those that an easier kind already covers."""
    lowest = partial(_lowest, against)
    found: list[Opponent] = []
    easiest = lowest("GM", _ANY_OTHER, RATINGS[0])
    levels: list[tuple[str | None, tuple[str, ...]]] = [(None, ())]
    if rules.international:
        levels += [("FM", rules.title_holders), ("GM", rules.masters)]
    for title, titles in levels if easiest else []:
        needs = {code: lowest(title, code, easiest or 0) for code in [_ANY_OTHER, *federations]}
        for rating in sorted({rating for rating in needs.values() if rating}):
            barred = tuple(code for code in federations if (needs[code] or RATINGS.stop) > rating)
            if not any((o.rating or 0) <= rating and set(o.not_from) <= set(barred) for o in found):
                code = next(code for code, needed in needs.items() if needed == rating)
                least = None if rating == RATINGS[0] else rating
                found.append(Opponent(least, titles, barred, against(title, code, rating)))
    return found
