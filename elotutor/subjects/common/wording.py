"""What the sheets share: how a game, a sum and a rule set are written."""

from collections.abc import Iterable
from fractions import Fraction

from elotutor.language import _, points, show
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import Game, Kind, System
from elotutor.rules.requirements import FSI_MAESTRO


def source(*rule_sets: RuleSet) -> str:
    return "; ".join(f"{rules.name}: {_origin(rules)}" for rules in dict.fromkeys(rule_sets))


def _origin(rules: RuleSet) -> str:
    if not rules.own:
        return str(rules.source)
    based = _("a federation's own rules, based on {source}.", source=rules.source)
    return f"{based} {own_figures(rules)}".strip()


def own_figures(rules: RuleSet) -> str:
    if not rules.own or not rules.own.in_words:
        return ""
    return _("What differs: {figures}.", figures="; ".join(map(str, rules.own.in_words)))


def title_name(title: str) -> str:
    """FIDE's codes are the same in every language."""
    return _("FSI Maestro") if title == FSI_MAESTRO.title else title


def system_text(system: System) -> str:
    return {
        System.SWISS: _("Swiss"),
        System.ROUND_ROBIN: _("Round robin"),
        System.DOUBLE_ROUND_ROBIN: _("Double round robin"),
        System.MULTIPLE_ROUND_ROBIN: _("Round robin of three cycles or more"),
        System.TEAM: _("Team event"),
        System.TEAM_ROUND_ROBIN: _("Team round robin"),
        System.KNOCKOUT: _("Knockout"),
        System.MATCH: _("Match"),
        System.SCHEVENINGEN: "Scheveningen",
        System.SCHILLER: "Schiller",
        System.UNKNOWN: _("not known"),
    }[system]


def sum_of(figures: Iterable[object]) -> str:
    return " + ".join(map(show, figures))


def opponent_text(game: Game) -> str:
    if game.kind not in (Kind.PLAYED, Kind.FORFEIT, Kind.NO_MOVES, Kind.PENDING):
        return "–"
    return show(game.rating) if game.rating else _("unrated")


def result_text(game: Game) -> str:
    """A result as it reads on a card, with its kind if it was not played."""
    if game.kind is Kind.PLAYED:
        return points(game.score)
    return {
        Kind.FORFEIT: _("forfeit win") if game.score else _("forfeit loss"),
        Kind.NO_MOVES: _("{score}, without moves", score=points(game.score)),
        Kind.PAIRING_BYE: _("pairing bye"),
        Kind.FULL_BYE: _("full-point bye"),
        Kind.HALF_BYE: _("half-point bye"),
        Kind.ZERO_BYE: _("absent"),
        Kind.BYE: _("bye ({score})", score=points(game.score)) if game.score else _("no game"),
        Kind.PENDING: _("to play"),
    }[game.kind]


def unplayed_text(kind: Kind) -> str:
    return {
        Kind.FORFEIT: _("A forfeit was not played on the board."),
        Kind.NO_MOVES: _("The game ended before both players had moved."),
        Kind.PENDING: _("The game is still to be played."),
    }.get(kind) or _("A bye is not a game.")


def rounding(exact: Fraction, parts: int = 1) -> str:
    """“ 0.777… →” before a figure that is rounded to so many parts of one, or else nothing."""
    return "" if (exact * parts).denominator == 1 else f" {show(exact)} →"


def yes_or_no(answer: object) -> str:
    return _("yes") if answer else _("no")
