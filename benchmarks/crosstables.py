"""Random events as coded crosstables, for the simulated learner and for elotutor to work out."""

from collections.abc import Iterator
from decimal import Decimal
from random import Random
from typing import NamedTuple

from benchmarks.cards import DRAW, LOSS, WIN
from elotutor.course import ask
from elotutor.tutor import Worksheet

SIGNS = {WIN: "+", DRAW: "=", LOSS: "-"}


class Entry(NamedTuple):
    """One round in a player's row. `mark` is W or B for a game, F for a forfeit, or a bye."""

    mark: str
    score: Decimal
    opponent: int = 0

    @property
    def code(self) -> str:
        if self.mark == "F":
            return f"{SIGNS[self.score]}F{self.opponent}"
        return f"{SIGNS[self.score]}{self.opponent}{self.mark}" if self.opponent else self.mark


class Crosstable(NamedTuple):
    rows: dict[int, list[Entry]]
    player: int
    tiebreak: str

    def question(self) -> Worksheet:
        rows = [" ".join(entry.code for entry in row) for row in self.rows.values()]
        return ask.tiebreak(self.tiebreak, rows, player=self.player, rules="fide-2026")


def _schedule(random: Random, players: int) -> Iterator[list[tuple[int, int]]]:
    """The rounds of an even field, in which nobody meets twice."""
    fixed, *circle = random.sample(range(1, players + 1), players)
    for turn in random.sample(range(len(circle)), len(circle)):
        seats = [fixed, *circle[turn:], *circle[:turn]]
        yield [(seats[board], seats[-1 - board]) for board in range(players // 2)]


def _game(random: Random, white: int, black: int, forfeits: float) -> dict[int, Entry]:
    forfeited = random.random() < forfeits
    score = random.choice([WIN, LOSS] if forfeited else [WIN, DRAW, LOSS])
    return {
        white: Entry("F" if forfeited else "W", score, black),
        black: Entry("F" if forfeited else "B", 1 - score, white),
    }


def _swiss(random: Random, tiebreak: str) -> Crosstable:
    """Two players withdraw, and now and then somebody asks for a bye or fails to come."""
    players, rounds = random.choice([10, 12, 14]), random.randint(5, 7)
    rows: dict[int, list[Entry]] = {number: [] for number in range(1, players + 1)}
    player, *leavers = random.sample([*rows], 3)
    last_rounds = {number: random.randint(2, rounds - 1) for number in leavers}
    for number, boards in zip(range(1, rounds + 1), _schedule(random, players), strict=False):
        away = {one: Entry("HPB", DRAW) for one in rows if random.random() < 0.05}
        away |= {one: Entry("ZPB", LOSS) for one, last in last_rounds.items() if number > last}
        for board in boards:
            entries = _game(random, *board, forfeits=0.08)
            if away.keys() & entries.keys():
                entries = {one: away.get(one, Entry("PAB", WIN)) for one in board}
            for one, entry in entries.items():
                rows[one].append(entry)
    return Crosstable(rows, player, tiebreak)


def _round_robin(random: Random) -> Crosstable:
    players = random.choice([6, 8, 10])
    rows: dict[int, list[Entry]] = {number: [] for number in range(1, players + 1)}
    for boards in _schedule(random, players):
        for board in boards:
            for one, entry in _game(random, *board, forfeits=0).items():
                rows[one].append(entry)
    return Crosstable(rows, random.randint(1, players), "KS")


def buchholz_cuts(random: Random) -> Crosstable:
    return _swiss(random, random.choice(["BH-C1", "BH-M1"]))


def progressive(random: Random) -> Crosstable:
    return _swiss(random, "PS")


def koya_or_wins(random: Random) -> Crosstable:
    tiebreak = random.choice(["KS", "KS", "WIN", "WON"])
    return _round_robin(random) if tiebreak == "KS" else _swiss(random, tiebreak)
