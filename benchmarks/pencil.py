"""The simulated learner's pencil: it writes each cell, and errs where it is told to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from random import Random
from typing import TypeVar

Figure = Decimal | str | None
F = TypeVar("F", bound=Figure)


class Noticed(Exception):
    """The learner has reached a figure that cannot be, such as p = 1.08, and would start again."""


@dataclass
class Pencil:
    """`mistakes` are names of rules got wrong; `slips` are names of cells where the hand slips.

    `errors` gathers the cells at which each of them changed the figure, and `slippery` the cells
    at which a slip could have been made.
    """

    random: Random
    mistakes: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()
    figures: dict[str, Figure] = field(default_factory=dict)
    errors: dict[str, list[str]] = field(default_factory=dict)
    slippery: list[str] = field(default_factory=list)

    def write(
        self,
        cell: str,
        proper: F,
        mistaken: Mapping[str, F] | None = None,
        slips: Mapping[str, Iterable[F]] | None = None,
    ) -> F:
        """`proper` is what the rule gives from the figures so far; the rest are errors."""
        ways = {way: [f for f in made if f != proper] for way, made in (slips or {}).items()}
        ways = {way: made for way, made in ways.items() if made}
        if ways:
            self.slippery.append(cell)
        errors = [(n, f) for n, f in (mistaken or {}).items() if n in self.mistakes and f != proper]
        if ways and cell in self.slips:
            way = self.random.choice(list(ways))
            errors.append((f"slip: {way} in {cell}", self.random.choice(ways[way])))
        if len(errors) > 1:
            raise Noticed
        error, figure = errors[0] if errors else (None, proper)
        if error:
            self.errors.setdefault(error, []).append(cell)
        self.figures[cell] = figure
        return figure

    def typed(self) -> dict[str, str]:
        return {cell: as_typed(cell, figure) for cell, figure in self.figures.items()}


def as_typed(cell: str, figure: Figure) -> str:
    if figure is None:
        return "-"
    signed = cell.startswith(("difference", "dp", "change", "rounded")) and figure != 0
    return f"{figure:+}" if signed else str(figure)


def swaps(figure: Decimal) -> list[Decimal]:
    """Two digits that stand side by side change places. Nobody starts a figure with a zero."""
    text = str(figure)
    swapped = [
        text[:at] + right + left + text[at + 2 :]
        for at, (left, right) in enumerate(pairwise(text))
        if (left + right).isdigit()
    ]
    return [Decimal(each) for each in swapped if str(Decimal(each)) == each]


def carries(figure: Decimal) -> list[Decimal]:
    """One too many or too few in any column but the last, which nothing is carried into."""
    last = int(figure.as_tuple().exponent)
    columns = [Decimal(10) ** column for column in range(last + 1, figure.adjusted() + 1)]
    return [figure + way * column for column in columns for way in (1, -1)]


def in_a_sum(figure: Decimal) -> dict[str, list[Decimal]]:
    return {"carry": carries(figure), "swap": swaps(figure)}
