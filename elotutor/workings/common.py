"""What the sheets share: how a game, a sum and a rule set are written."""

from collections.abc import Iterable
from functools import singledispatch

from elotutor.calculations.counting import LeftOut
from elotutor.games import Game, Kind
from elotutor.language import _, points, show
from elotutor.rules.model import RuleSet
from elotutor.rules.titles import FSI_MAESTRO
from elotutor.working import Sheet


@singledispatch
def sheet_for(result: object) -> Sheet:
    raise TypeError(f"{type(result).__name__} has no sheet")


def source(*rule_sets: RuleSet) -> str:
    return "; ".join(f"{rules.name}: {rules.source}" for rules in dict.fromkeys(rule_sets))


def article(rules: RuleSet, topic: str) -> str:
    return rules.articles.get(topic, "")


def title_name(title: str) -> str:
    """FIDE's codes are the same in every language."""
    return _("FSI Maestro") if title == FSI_MAESTRO.title else title


def sum_of(figures: Iterable[object]) -> str:
    return " + ".join(map(show, figures))


def sentences(phrases: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(map(str, phrases)))


def opponent_text(game: Game) -> str:
    if game.kind not in (Kind.PLAYED, Kind.FORFEIT, Kind.NO_MOVES, Kind.PENDING):
        return "–"
    return show(game.rating) if game.rating else _("unrated")


def result_text(game: Game) -> str:
    """A result as it reads on a card, with its kind if it was not played."""
    return {
        Kind.PLAYED: points(game.score),
        Kind.FORFEIT: _("forfeit win") if game.score else _("forfeit loss"),
        Kind.NO_MOVES: _("{score}, without moves", score=points(game.score)),
        Kind.PAIRING_BYE: _("pairing bye"),
        Kind.FULL_BYE: _("full-point bye"),
        Kind.HALF_BYE: _("half-point bye"),
        Kind.ZERO_BYE: _("absent"),
        Kind.BYE: _("bye ({score})", score=points(game.score)) if game.score else _("no game"),
        Kind.PENDING: _("to play"),
    }[game.kind]


def left_out_text(games: Iterable[LeftOut]) -> list[str]:
    return [_("Round {number}: {reason}", number=out.round, reason=out.reason) for out in games]
