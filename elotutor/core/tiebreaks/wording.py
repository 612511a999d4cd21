"""The tie-breaks' names and rules in words, and how their figures are written."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from elotutor.core.exact import CENTS, decimal
from elotutor.core.games import Game
from elotutor.core.rules.tiebreaks import TiebreakRules
from elotutor.core.tiebreaks.arithmetic.cards import Entrant, Round
from elotutor.core.wording import result_text
from elotutor.language import Phrase, _, phrase, points, show

_WORDS: dict[str, tuple[Phrase, Phrase]] = {
    "DE": (phrase("Direct encounter"), phrase("The points from games among the tied players.")),
    "WIN": (phrase("Wins"), phrase("Rounds that gave a full point, played or not.")),
    "WON": (phrase("Games won"), phrase("Games won on the board.")),
    "BPG": (phrase("Games with Black"), phrase("Games played with Black.")),
    "BWG": (phrase("Wins with Black"), phrase("Games won on the board with Black.")),
    "PS": (phrase("Progressive score"), phrase("The running score after each round, added up.")),
    "REP": (
        phrase("Rounds elected to play"),
        phrase("All rounds but half-point byes, zero-point byes and forfeit losses."),
    ),
    "BH": (phrase("Buchholz"), phrase("The opponents' scores, added up.")),
    "AOB": (phrase("Opponents' mean Buchholz"), phrase("The mean Buchholz of those played.")),
    "SB": (
        phrase("Sonneborn-Berger"),
        phrase("Each opponent's score times the points taken from them, added up."),
    ),
    "KS": (phrase("Koya"), phrase("The points against those who made at least 50%.")),
    "ARO": (phrase("Opponents' average"), phrase("The mean rating of those played, halves up.")),
    "TPR": (
        phrase("Performance"),
        phrase("The opponents' average plus dp, from the games played."),
    ),
    "PTP": (phrase("Perfect performance"), phrase("The lowest rating that expects this score.")),
}


def tiebreak_name(code: str) -> str:
    base, _dash, modifier = code.partition("-")
    name = _WORDS[base][0]
    if modifier.startswith("M"):
        return _("{name} Median-{n}", name=name, n=modifier[1])
    return _("{name} Cut-{n}", name=name, n=modifier[1]) if modifier else str(name)


def tiebreak_rule(code: str) -> str:
    return str(_WORDS[code.partition("-")[0]][1])


def edition_text(rules: TiebreakRules) -> str:
    return f"{rules.name}: {rules.source}"


def figure_text(code: str, value: Any) -> str:
    """Scores are written with halves, and Sonneborn-Berger with two decimals."""
    if value is not None and code.startswith("SB"):
        return show(value + CENTS)
    if isinstance(value, Fraction) and value.denominator <= 2:
        value = decimal(value)
    return points(value) if isinstance(value, Decimal) and 2 * value % 1 == 0 else show(value)


def player_text(player: Entrant | None) -> str:
    return "–" if player is None else player.name or _("No. {number}", number=player.number)


def outcome_text(one: Round) -> str:
    return result_text(Game(None, None)._ending(one.kind, one.score))
