"""Chance that repeats itself: a seed gives the same throws on every machine and Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Python promises to keep only `Random.random` unchanged, so all else is built on that."""

    def __init__(self, *seed: object) -> None:
        self._random = Random(" ".join(map(str, seed))).random

    def between(self, lowest: int, highest: int) -> int:
        bits = int(self._random() * 2**53)  # Exact: the float is a multiple of 2⁻⁵³.
        return lowest + (bits * (highest - lowest + 1) >> 53)

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def one_of(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        rest = list(items)
        return [rest.pop(self.between(0, len(rest) - 1)) for _item in items]
