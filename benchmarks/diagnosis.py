"""How well the marker finds planted errors: python -m benchmarks.diagnosis [SEED] [SHEETS]"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from benchmarks import cards, crosstables, learner, prize_funds, prize_learner, tiebreak_learner
from benchmarks.cards import Card
from benchmarks.crosstables import Crosstable
from benchmarks.pencil import Noticed, Pencil
from benchmarks.prize_funds import PrizeFund
from elotutor import exercise

SHEETS = 1060
OF_TABLE = "p-cut-off average-cut-off dp-sign dp-wrong-table dp-straight-line dp-left-out "
MISTAKES = {
    "performance": OF_TABLE,
    "rating_change": """
        cap-forgotten other-cap cap-above-2650 forfeit-counted unrated-counted pd-wrong-table
        columns-swapped pd-straight-line other-expectation outdated-k peak-forgotten
        junior-forgotten newcomer-forgotten newcomer-k-25 limit-forgotten change-reversed
        each-game-rounded change-cut-off""",
    "first_rating": OF_TABLE
    + "draws-forgotten old-first-rating ceiling-forgotten forfeit-counted unrated-counted",
    "check_norm": OF_TABLE
    + """floor-forgotten every-low-raised cm-counted lower-masters own-federation-overlooked
        forfeit-in-norm lowest-average-forgotten share-forgotten title-rating-as-target""",
    "buchholz_cuts": """
        withdrawn-raw-score no-dummy dummy-of-2024 opponent-for-dummy losses-left-out lowest-cut
        cut-forgotten highest-kept""",
    "progressive": "results-not-running unplayed-points-left-out last-round-left-out",
    "koya_or_wins": """
        half-of-the-players exactly-half-left-out koya-opponents-scores koya-draws-left-out
        bye-left-out-of-wins only-games-won unplayed-as-won forfeit-as-won""",
    "minimum_prize": """
        minimum-forgotten exact-minimum-refused pool-not-shared-again beyond-the-prizes-left-out
        whole-fund-pooled own-half-forgotten""",
    "category_prizes": """
        two-prizes smaller-prize-taken nobody-moves-up trophy-passed-on
        beyond-the-prizes-left-out""",
}
TIEBREAKS = ("buchholz_cuts", "progressive", "koya_or_wins")
PRIZES = ("minimum_prize", "category_prizes")
# Where each kind's cards are drawn, and where its learner works them.
DRAWN_IN = dict.fromkeys(TIEBREAKS, crosstables) | dict.fromkeys(PRIZES, prize_funds)
WORKED_IN = dict.fromkeys(TIEBREAKS, tiebreak_learner) | dict.fromkeys(PRIZES, prize_learner)
LAST = {
    "performance": ["rating"],
    "rating_change": ["new_rating"],
    "first_rating": ["rating"],
    "check_norm": ["performance", "verdict"],
    **{kind: ["value"] for kind in TIEBREAKS},
    "minimum_prize": [f"amount.{place}" for place in range(2, 8)],
    "category_prizes": [*(f"receives.{place}" for place in range(1, 8)), "trophy1.holder"],
}


@dataclass(frozen=True)
class Trial:
    """A sheet as the learner wrote it, and what the marker made of it."""

    kind: str
    card: Card | Crosstable | PrizeFund
    pencil: Pencil
    statuses: dict[str, str]
    named: set[str]

    @property
    def wrong(self) -> set[str]:
        return {cell for cell, status in self.statuses.items() if status in ("wrong", "unread")}

    def all_right(self) -> bool:
        return set(self.statuses.values()) == {"right"}

    def that_cell_alone(self) -> bool:
        return self.wrong == set(self.pencil.slips)

    def located(self) -> bool:
        """Each error is caught at the first cell that it changed."""
        return all(self.statuses[cells[0]] == "wrong" for cells in self.pencil.errors.values())

    def located_and_named(self) -> bool:
        return self.located() and self.named == set(self.pencil.mistakes)

    def accused_falsely(self) -> bool:
        return bool(self.named - set(self.pencil.mistakes))


def written(kind: str, card: Card | Crosstable | PrizeFund, pencil: Pencil) -> Pencil:
    getattr(WORKED_IN.get(kind, learner), kind)(card, pencil)
    return pencil


def trial(random: Random, kind: str, mistakes: tuple[str, ...], slips: int, last: bool) -> Trial:
    """Cards are drawn until every error changes a figure that will be typed."""
    while True:
        card = getattr(DRAWN_IN.get(kind, cards), kind)(random)
        with suppress(Noticed):
            clean = written(kind, card, Pencil(random))
            if len(clean.slippery) < slips:
                continue
            cells = tuple(random.sample(clean.slippery, slips))
            pencil = written(kind, card, Pencil(random, mistakes, cells))
            shown = LAST[kind] if last else list(pencil.figures)
            changed = {cell for cell in shown if pencil.figures[cell] != clean.figures[cell]}
            firsts = {cells[0] for cells in pencil.errors.values()}
            if len(firsts) == len(mistakes) + slips and (changed if last else firsts <= changed):
                break
        if last or len(mistakes) + slips > 1:  # Some can never show, alone or together.
            mistakes = tuple(random.sample(MISTAKES[kind].split(), len(mistakes)))
    typed = pencil.typed()
    sheet = card.question() if kind in DRAWN_IN else exercise(cards.result(kind, card))
    marked = sheet.mark({cell: typed[cell] for cell in shown})
    statuses = {cell: str(mark.status) for cell, mark in marked.cells.items()}
    named = {mark.mistake for mark in marked.cells.values() if mark.mistake}
    return Trial(kind, card, pencil, statuses, named)


def trials(random: Random, plans: list[tuple[int, int]], last: bool = False) -> Iterator[Trial]:
    """Each plan is so many rule mistakes and so many slips. The kinds of sum take turns."""
    for kind in cycle(MISTAKES):
        rules, slips = random.choice(plans)
        yield trial(random, kind, tuple(random.sample(MISTAKES[kind].split(), rules)), slips, last)


def rule_trials(random: Random) -> Iterator[Trial]:
    """Every mistake of every kind of sum takes its turn, however rare the cards that show it."""
    pairs = [(kind, name) for kind, names in MISTAKES.items() for name in names.split()]
    for kind, name in cycle(pairs):
        yield trial(random, kind, (name,), 0, last=False)


class Measure(NamedTuple):
    """The share of `trials` for which `holds` must lie within `target`, in per cent."""

    label: str
    trials: list[Trial]
    holds: Callable[[Trial], bool]
    target: tuple[int, int]

    def share(self, kind: str | None = None) -> float:
        among = [each for each in self.trials if kind in (None, each.kind)]
        return 100 * sum(map(self.holds, among)) / len(among)

    @property
    def met(self) -> bool:
        return self.target[0] <= self.share() <= self.target[1]


def measure(seed: int, sheets: int) -> list[Measure]:
    """So many sheets are marked for each thing planted."""
    two = [(2, 0), (1, 1), (0, 2)]
    streams = [
        trials(Random(f"{seed} clean"), [(0, 0)]),
        trials(Random(f"{seed} slips"), [(0, 1)]),
        rule_trials(Random(f"{seed} rules")),
        trials(Random(f"{seed} pairs"), two),
        trials(Random(f"{seed} last"), [(0, 1), (1, 0)] * 3 + two, last=True),
    ]
    clean, slips, rules, pairs, last = (list(islice(stream, sheets)) for stream in streams)
    return [
        Measure("No error: every cell is right", clean, Trial.all_right, (100, 100)),
        Measure("One slip: that cell alone is wrong", slips, Trial.that_cell_alone, (99, 100)),
        Measure("One slip: a rule is blamed", slips, Trial.accused_falsely, (0, 1)),
        Measure("One rule mistake: located and named", rules, Trial.located_and_named, (95, 100)),
        Measure("Two errors: both located", pairs, Trial.located, (95, 100)),
        Measure("Last figure only: a wrong cause named", last, Trial.accused_falsely, (0, 2)),
    ]


def print_targets(measures: list[Measure]) -> None:
    print(f"{'Per cent of sheets':38}", *(f"{kind:>13}" for kind in MISTAKES), "    all  target")
    for each in measures:
        least, most = each.target
        target = f"≥ {least}" if least else f"≤ {most}"
        shares = (f"{each.share(kind):13.1f}" for kind in MISTAKES)
        outcome = "" if each.met else " MISSED"
        print(f"{each.label:38}", *shares, f"{each.share():7.2f}  {target}{outcome}")


def print_mistakes(measures: list[Measure]) -> None:
    rules = next(each.trials for each in measures if each.holds is Trial.located_and_named)
    print(f"\n{'One rule mistake':42} sheets located   named misnamed")
    for kind, names in MISTAKES.items():
        for name in names.split():
            own = [each for each in rules if (each.kind, each.pencil.mistakes) == (kind, (name,))]
            tests = (Trial.located, Trial.located_and_named, Trial.accused_falsely)
            counts = (f"{sum(map(test, own)):7}" for test in tests)
            print(f"{kind:14} {name:26} {len(own):7}", *counts)


def main() -> int:
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    measures = measure(seed, int(sys.argv[2]) if sys.argv[2:] else SHEETS)
    print_targets(measures)
    print_mistakes(measures)
    return int(not all(each.met for each in measures))


if __name__ == "__main__":
    sys.exit(main())
