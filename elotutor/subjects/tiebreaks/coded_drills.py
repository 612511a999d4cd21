"""The drills of lesson 24 that start from a coded crosstable, or from one row of it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.tournament import BYES, RESULTS
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.tiebreaks import mistakes as m
from elotutor.subjects.tiebreaks.coded_questions import coded_question
from elotutor.subjects.tiebreaks.invented_events import one_row, round_robin_rows, swiss_rows
from elotutor.subjects.tiebreaks.questions import RULES
from elotutor.tutor import Dice, Worksheet


class CodedEvent(NamedTuple):
    rows: Sequence[str]
    player: int
    tiebreak: str

    def question(self, _rules: RuleSet) -> Worksheet:
        return coded_question(self.tiebreak, self.rows, self.player, RULES.name)


class CodedRow(NamedTuple):
    row: str
    tiebreak: str

    def question(self, _rules: RuleSet) -> Worksheet:
        return coded_question(self.tiebreak, self.row, None, RULES.name)


def _swiss(code: str, dice: Dice, _rules: RuleSet, aim: Aim) -> CodedEvent | None:
    """The player stays to the end, and has the unplayed round that the aim needs."""
    rows = swiss_rows(dice, dice.between(9, 10), 5) or []
    wanted = ("HPB", "−F") if m.LOWEST_CUT in aim else ("+F", "PAB")
    players = [
        number
        for number, row in enumerate(rows, 1)
        if any(part in row for part in wanted) and row[-1].isalnum()
    ]
    return CodedEvent(rows, dice.one_of(players), code) if players else None


def _koya(dice: Dice, _rules: RuleSet, _aim: Aim) -> CodedEvent:
    players = dice.between(6, 8)
    return CodedEvent(round_robin_rows(dice, players), dice.between(1, players), "KS")


def _progressive(dice: Dice, _rules: RuleSet, _aim: Aim) -> CodedRow:
    unplayed = [dice.one_of([BYES["H"], BYES["U"]]), RESULTS["+"]]
    return CodedRow(one_row(dice, dice.between(6, 7), unplayed), "PS")


def _wins(dice: Dice, _rules: RuleSet, aim: Aim) -> CodedRow:
    """The pairing bye comes first, since a forfeit win would bar it."""
    row = one_row(dice, dice.between(7, 9), [BYES["U"], RESULTS["+"]])
    return CodedRow(row, "WIN" if m.ONLY_GAMES_WON in aim else "WON")


_CUTS: list[Aim] = [
    [m.LOWEST_CUT, m.RAW_SCORE, m.CUT_FORGOTTEN],
    [m.NO_DUMMY, m.RAW_SCORE],
    [m.OLD_DUMMY, m.CUT_FORGOTTEN],
]
_MEDIANS: list[Aim] = [[m.HIGHEST_KEPT, m.LOWEST_CUT], [m.HIGHEST_KEPT, m.NO_DUMMY]]
_RUNNING: list[Aim] = [[m.NOT_RUNNING, m.UNPLAYED_NOT_RUNNING, m.LAST_ROUND_LEFT_OUT]]
_KOYAS: list[Aim] = [
    [m.EXACTLY_HALF_LEFT_OUT, m.KOYA_AS_BUCHHOLZ],
    [m.LIMIT_BY_PLAYERS, m.KOYA_WINS_ONLY],
]
_WINS: list[Aim] = [[m.ONLY_GAMES_WON, m.BYE_NO_WIN], [m.UNPLAYED_AS_WON, m.FORFEIT_AS_WON]]
_cut, _median = partial(_swiss, "BH-C1"), partial(_swiss, "BH-M1")
KINDS = [
    Drill("crosstable-cut", "24", CodedEvent, _cut, lambda _r: _CUTS, number=51, marks=3),
    Drill("median", "24", CodedEvent, _median, lambda _r: _MEDIANS, number=52, marks=3),
    Drill("progressive", "24", CodedRow, _progressive, lambda _r: _RUNNING, number=49, marks=2),
    Drill("koya", "24", CodedEvent, _koya, lambda _r: _KOYAS, number=50, marks=2),
    Drill("wins", "24", CodedRow, _wins, lambda _r: _WINS, number=53, marks=1),
]
