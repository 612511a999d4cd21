"""Which games of a card are rated, and why the others are not."""

from decimal import Decimal
from typing import NamedTuple

from elotutor.calculations.time_control import clock_fault
from elotutor.games import ALL_PLAY_ALL, LOSS, PLAYED, Event, Game, Kind, System
from elotutor.language import InputError, Phrase, _, phrase
from elotutor.rules.model import RuleSet

_BYE = phrase("A bye is not a game.")
NOT_PLAYED = {
    Kind.FORFEIT: phrase("A forfeit was not played on the board."),
    Kind.NO_MOVES: phrase("The game ended before both players had moved."),
    Kind.PENDING: phrase("The game is still to be played."),
    Kind.PAIRING_BYE: _BYE,
    Kind.FULL_BYE: _BYE,
    Kind.HALF_BYE: _BYE,
    Kind.ZERO_BYE: _BYE,
    Kind.BYE: _BYE,
}
UNRATED = phrase("The opponent is unrated.")
MATCH_WITH_UNRATED = phrase("A match with an unrated player is not rated.")
MATCH_DECIDED = phrase("The match was already decided, and no agreement to rate the rest is known.")


class LeftOut(NamedTuple):
    round: int
    game: Game
    reason: Phrase


class Counted(NamedTuple):
    """The games that count, as three lists in step, and those that do not."""

    rounds: list[int]
    opponents: list[int]
    scores: list[Decimal]
    left_out: list[LeftOut]

    @property
    def score(self) -> Decimal:
        return sum(self.scores, LOSS)


def count_games(event: Event, own: int | None, rules: RuleSet) -> Counted:
    """A game counts if it was played on the board, against a rated opponent, slowly enough."""
    counted = Counted([], [], [], [])
    clock, match = event.time_control, rules.limits_matches and event.system is System.MATCH
    top = max(own or 0, _top_of_field(event)) if rules.minutes_by_whole_field else own or 0
    for number, game in enumerate(event.games, 1):
        opponent = game.rating or (game.standard if rules.borrows_standard_rating else None)
        if game.kind is not PLAYED:
            reason = NOT_PLAYED[game.kind]
        elif opponent is None:
            reason = UNRATED
        elif clock and (fault := clock_fault(clock, max(top, opponent), rules)):
            reason = fault
        elif own and rules.mismatch and rules.mismatch.apply(own, opponent):
            reason = rules.mismatch.rule
        elif match and (own is None or _decided_before(number, event)):
            reason = MATCH_DECIDED if own else MATCH_WITH_UNRATED
        else:
            counted.rounds.append(number)
            counted.opponents.append(opponent)
            counted.scores.append(game.score)
            continue
        counted.left_out.append(LeftOut(number, game, reason))
    return counted


def _top_of_field(event: Event) -> int:
    return event.highest or max((game.rating or 0 for game in event.games), default=0)


def _decided_before(number: int, match: Event) -> bool:
    score = sum(game.score for game in match.games[: number - 1])
    return 2 * max(score, number - 1 - score) > match.rounds


def refuse_without_crosstable(event: Event, own: int | None, rules: RuleSet) -> None:
    """The old round-robin method needs everyone's results, which one card does not hold."""
    if not rules.round_robin or event.system not in ALL_PLAY_ALL:
        return
    if any(game.kind is Kind.FORFEIT for game in event.games):
        return
    if own is None or any(g.rating is None and g.kind is Kind.PLAYED for g in event.games):
        message = _(
            "Under {rules}, a round robin with unrated players is rated from its whole "
            "crosstable. Use round_robin, or call the event a Swiss if any game was forfeited.",
            rules=rules.name,
        )
        raise InputError(message)
