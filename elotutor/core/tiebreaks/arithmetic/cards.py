"""A player's rounds as the tie-breaks see them, the unplayed ones above all (C.07, 15 and 16)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from elotutor.core.games import ALL_PLAY_ALL, DRAW, LOSS, PLAYED, WIN, Kind
from elotutor.core.rules.tiebreaks import TiebreakRules
from elotutor.core.tournament import Pairing, Player, Tournament

ON_THE_BOARD = (PLAYED, Kind.NO_MOVES)


class Entrant(NamedTuple):
    number: int
    name: str
    rating: int | None
    points: Decimal
    adjusted: Decimal  # What the player is worth as an opponent.


class Round(NamedTuple):
    opponent: Entrant | None  # As paired, whether or not the game was played.
    kind: Kind
    score: Decimal
    colour: str = "-"


def is_voluntary(one: Round | Pairing) -> bool:
    """A VUR: a half-point or zero-point bye, an absence, or a forfeit loss (16.1)."""
    return one.kind not in ON_THE_BOARD and one.score < WIN


def adjusted_score(points: Decimal, rounds: Sequence[Pairing]) -> Decimal:
    """Each requested bye after which only VURs follow, or nothing, counts as a draw (16.3)."""
    for one in reversed(rounds):
        if not is_voluntary(one):
            break
        if one.opponent is None:
            points += DRAW - one.score
    return points


@dataclass(frozen=True, eq=False)
class Card:
    own: Entrant
    rounds: Sequence[Round]
    rules: TiebreakRules
    all_play_all: bool = False
    others: Mapping[int, "Card"] = field(default_factory=dict, repr=False)

    def is_game(self, one: Round) -> bool:
        """In a round robin a forfeit is a game too (15.2)."""
        return one.kind in ON_THE_BOARD or (self.all_play_all and one.opponent is not None)

    def is_game_for_counts(self, one: Round) -> bool:
        """From 2026 a round robin's forfeit loss is no game for article 7 …"""
        return self.is_game(one) and (self.rules.every_forfeit_is_a_game or not is_voluntary(one))

    def is_game_for_ratings(self, one: Round) -> bool:
        """… and no forfeit is one for article 10."""
        return self.is_game(one) if self.rules.every_forfeit_is_a_game else one.kind in ON_THE_BOARD

    def dummy(self, one: Round) -> Decimal:
        """An unplayed round is a game against a dummy, who has the player's own score (16.4).

        From 2026 that is at most the paired opponent's, or after a bye half of the rounds.
        """
        if not self.rules.limits_dummy:
            return self.own.points
        limit = one.opponent.adjusted if one.opponent else DRAW * len(self.rounds)
        return min(self.own.points, limit)


def rounds_complete(event: Tournament) -> int:
    """The rounds of a Swiss before the first that has a game still to play."""
    pending = Kind.PENDING
    waiting = (n for p in event.players for n, one in enumerate(p.pairings) if one.kind is pending)
    return min(waiting, default=event.rounds_paired)


def cards_of(event: Tournament, rules: TiebreakRules, unrated: int | None) -> list[Card]:
    all_play_all = event.system in ALL_PLAY_ALL
    count = event.rounds_paired if all_play_all else rounds_complete(event)

    def entrant(player: Player) -> Entrant:
        rounds = player.pairings[:count]
        points = sum([one.score for one in rounds], LOSS)
        adjusted = points if all_play_all else adjusted_score(points, rounds)
        return Entrant(player.number, player.name, player.rating or unrated, points, adjusted)

    entrants: dict[int | None, Entrant] = {p.number: entrant(p) for p in event.players}
    cards: dict[int, Card] = {}
    pending = Kind.PENDING
    for player in event.players:
        own = zip(player.pairings[:count], player.colours.ljust(count), strict=False)
        rounds = [
            Round(None if kind is pending else entrants.get(opponent), kind, score, colour)
            for (opponent, kind, score, _facts), colour in own
        ]
        cards[player.number] = Card(entrants[player.number], rounds, rules, all_play_all, cards)
    return [*cards.values()]
