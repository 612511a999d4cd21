"""The rating that an unrated player's games are worth."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from elotutor.exact import half_up, hundredths, percentage
from elotutor.rules.model import RuleSet
from elotutor.tables import dp_for


class Tally(NamedTuple):
    games: int
    score: Decimal
    total: int  # Of the opponents' ratings.
    opponents: int | None = None  # n, in a round robin rated by the old method.


@dataclass(frozen=True)
class Provisional:
    played: Tally
    counted: Tally  # With any draws that the rules add.
    average: int
    p: Decimal
    dp: int
    half_points: int | None  # Over 50%, where a bonus takes the place of dp.
    adjustment: Fraction
    uncapped: int
    rating: int


def provisional(played: Tally, rules: RuleSet) -> Provisional:
    """The opponents' rounded average, moved by dp or, in older rules above 50%, by a bonus."""
    draws = rules.added_draws
    counted = played._replace(
        games=played.games + draws,
        score=played.score + Decimal(draws) / 2,
        total=played.total + draws * rules.added_draws_against,
    )
    average, percent = (
        half_up(counted.total, counted.games),
        percentage(counted.score, counted.games),
    )
    dp, half_points = dp_for(percent), None
    if rules.bonus is not None and 2 * counted.score > counted.games:
        half_points = int(2 * counted.score) - counted.games
        adjustment = Fraction(rules.bonus * half_points)
    elif n := played.opponents:
        adjustment = Fraction(dp * n, n + 1)
    else:
        adjustment = Fraction(dp)
    uncapped = half_up(average + adjustment)
    rating = min(uncapped, rules.first_at_most or uncapped)
    p = hundredths(percent)
    return Provisional(played, counted, average, p, dp, half_points, adjustment, uncapped, rating)
