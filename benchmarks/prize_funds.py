"""Random prize lists of invented events, for the simulated learner and for elotutor."""

from random import Random
from typing import NamedTuple

import elotutor
from elotutor.tutor import Worksheet

NAMES = "ABCDEFG"


class PrizeFund(NamedTuple):
    """The categories stand from the largest prize down, and the last has a trophy too."""

    prizes: list[int]
    points: list[int]
    hort: bool
    minimum: int = 0
    categories: tuple[tuple[int, str], ...] = ()  # A prize, and the letters of who may take it.

    def question(self) -> Worksheet:
        offered = [
            f"{n} = {' '.join(who)}: {prize}" for n, (prize, who) in enumerate(self.categories)
        ]
        result = elotutor.share_prizes(
            self.prizes,
            self.points,
            system="hort" if self.hort else "equal",
            minimum=self.minimum,
            categories="; ".join(offered) + " trophy" * bool(offered),
        )
        return elotutor.exercise(result)


def minimum_prize(random: Random) -> PrizeFund:
    """Six players tie for second place, and the last one or two prizes."""
    small = sorted(random.sample(range(40, 250, 20), random.randint(1, 2)), reverse=True)
    minimum = random.choice([10, 15, 20, 25, 30, 40, 50])
    return PrizeFund([500, *small], [7, *[6] * 6], random.random() < 0.5, minimum)


def category_prizes(random: Random) -> PrizeFund:
    prizes = sorted(random.sample(range(60, 780, 60), 4), reverse=True)
    points = sorted((random.randint(4, 7) for _name in NAMES), reverse=True)
    amounts = sorted(random.sample(range(50, 320, 10), 2), reverse=True)
    categories = tuple((one, "".join(sorted(random.sample(NAMES, 3)))) for one in amounts)
    return PrizeFund(prizes, points, random.random() < 0.5, categories=categories)
