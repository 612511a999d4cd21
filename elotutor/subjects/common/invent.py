"""Plausible figures: opponents near the player, and results that the ratings would predict."""

from collections.abc import Sequence
from decimal import Decimal

from elotutor.rules.games import DRAW, LOSS, WIN, Kind
from elotutor.rules.tables import expectancy
from elotutor.subjects.common.games import Game
from elotutor.tutor import Dice

LOWEST, HIGHEST = 1400, 2800


def near(dice: Dice, rating: int, count: int, spread: int = 250) -> list[int]:
    lowest, highest = max(LOWEST, rating - spread), min(HIGHEST, rating + spread)
    return [dice.between(lowest, highest) for _opponent in range(count)]


def rate_reaching(minutes: int, moves: int = 60) -> tuple[int, int]:
    """Minutes and an increment that come to so many minutes over so many moves.

    >>> rate_reaching(45), rate_reaching(45, moves=40)
    ((35, 10), (35, 15))
    """
    by_increment = 10 if minutes > 20 else 2
    return minutes - by_increment, by_increment * 60 // moves


def result(dice: Dice, gap: int) -> Decimal:
    expected = int(100 * expectancy(gap))
    draws, throw = min(expected, 100 - expected, 15), dice.between(1, 100)
    return WIN if throw <= expected - draws else DRAW if throw <= expected + draws else LOSS


def played(dice: Dice, strength: int, opponents: Sequence[int]) -> list[Game]:
    return [Game(rating, result(dice, strength - rating)) for rating in opponents]


def results_making(dice: Dice, score: Decimal, opponents: Sequence[int]) -> list[Decimal]:
    """Results with this total, the better ones mostly against the weaker opponents."""
    halves, games = int(2 * score), len(opponents)
    draws = dice.one_of(range(halves % 2, min(halves, 2 * games - halves, 5) + 1, 2))
    results = [WIN] * ((halves - draws) // 2) + [DRAW] * draws + [LOSS] * games
    form = [rating + dice.between(-120, 120) for rating in opponents]
    order = sorted(range(games), key=form.__getitem__)
    return [results[order.index(place)] for place in range(games)]


def forfeit(dice: Dice, rating: int) -> Game:
    return Game(near(dice, rating, 1)[0], WIN if dice.chance(75) else LOSS, kind=Kind.FORFEIT)


def against_unrated(dice: Dice) -> Game:
    return Game(None, result(dice, 250))


def bye(dice: Dice) -> Game:
    kind, score = dice.one_of([(Kind.PAIRING_BYE, WIN), (Kind.HALF_BYE, DRAW)])
    return Game(None, score, kind=kind)
