"""One box of a worksheet, and how what is typed in it is read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Any

from elotutor.language import InputError, _, in_round, show
from elotutor.language.inputs import unknown_option
from elotutor.sheet import Step, Steps
from elotutor.tutor.form import Blank, Form, Unit
from elotutor.tutor.skills import Skill
from elotutor.tutor.typed import read_amount, read_figure, says_none
from elotutor.tutor.worksheets.choosing import NO_CHOICE, option_meant

_READ_FROM = {"dp": "8.1.1", "dpa": "8.1.1", "pd": "8.1.2"}
_MOST_COUNTED, _LARGEST = 200, 10**6


@dataclass(frozen=True)
class Cell:
    step: Step = field(repr=False)
    blank: Blank = field(repr=False)
    round: int | None = None
    counting: Skill | None = None  # As its form has it.

    def __repr__(self) -> str:
        return f"<Cell {self.name}: {self.label}>"

    @property
    def name(self) -> str:
        return self.step.name

    @property
    def short(self) -> str:
        return str(self.blank.label or self.step.prompt or self.step.label).removeprefix(
            self.step.heading
        )

    @property
    def label(self) -> str:
        return self.step.heading + (in_round(self.round, self.short) if self.round else self.short)

    @property
    def answer(self) -> Any:
        figure = self.step.figure
        if isinstance(figure, Fraction):
            return int(figure) if figure.denominator == 1 else _decimal(figure)
        return str(figure) if self.options and figure is not None else figure

    @property
    def marks(self) -> Decimal:
        return self.blank.marks

    @property
    def options(self) -> Mapping[str, str]:
        return self.step.options

    @property
    def skill(self) -> Skill:
        if self.counting and self.round and self.answer is None:
            return self.counting
        return self.blank.skill

    @property
    def table(self) -> str | None:
        """The one of FIDE's tables that must be read to fill it in."""
        if self.blank.searched:
            return "8.1.1"
        return None if self.answer is None else _READ_FROM.get(self.step.topic)

    def text(self, figure: Any) -> str:
        """A figure as it is printed."""
        if self.options:
            return self.options.get(str(figure), str(figure))
        if figure is None or figure == ():
            return "–"
        if isinstance(figure, Fraction) and (100 * figure).denominator > 1:
            return show(Decimal(floor(100 * figure + Fraction(1, 2))).scaleb(-2))
        return self.step.write(figure)

    def typed(self, figure: Any) -> str:
        """A figure as it is entered."""
        return str(figure) if self.options else self.text(figure)

    def read(self, entry: object) -> Any:
        """The figure meant, of the type that the later steps take. None is a dash."""
        text = "-" if entry is None else str(entry).strip()
        if self.options:
            return self._chosen(text)
        if self.blank.unit is Unit.ROUNDS:
            return self._listed(text)
        unit, key = self.blank.unit, self.step.figure
        if unit is Unit.MONEY:
            figure: Fraction | None = read_amount(text)
        else:
            figure = read_figure(text, large=unit is Unit.RATING, share=unit is Unit.SHARE)
        if figure is None or isinstance(key, Fraction):
            return figure
        whole = figure.denominator == 1 and not isinstance(key, Decimal)
        return int(figure) if whole and unit is not Unit.SHARE else _decimal(figure)

    def _listed(self, text: str) -> tuple[int, ...]:
        """For the rounds that count, one number may say how many. If so, it is no mistake."""
        rounds, key = _rounds(text), self.step.figure
        if self.step.topic == "counted" and rounds != key and rounds == (len(key),):
            message = _(
                "List the rounds by their numbers, and not how many there are. If you meant "
                "round {number} alone, look again.",
                number=rounds[0],
            )
            raise InputError(message)
        return rounds

    def _chosen(self, text: str) -> str | None:
        key = option_meant(text, self.options)
        if key is None:
            raise unknown_option(text, self.options.values(), self.label)
        return None if key == NO_CHOICE else key

    def agrees(self, entered: Any, figure: Any) -> bool:
        """A quotient that the rules do not round may be written to any number of decimals."""
        if self.options:
            return str(entered) == str(figure)
        if isinstance(figure, Fraction) and isinstance(entered, Fraction):
            places = next((n for n in range(1, 9) if (entered * 10**n).denominator == 1), 9)
            return abs(entered - figure) < Fraction(1, 10**places)
        return bool(entered == figure)

    def is_usable(self, entered: Any) -> bool:
        """Later steps go on from the key's figure if this one is past all reason."""
        if not isinstance(entered, int | Decimal | Fraction):
            return True
        if self.blank.unit is Unit.COUNT:
            return -_MOST_COUNTED <= entered <= _MOST_COUNTED and entered % 1 == 0
        return -_LARGEST <= entered <= _LARGEST


def _decimal(figure: Fraction) -> Decimal:
    return Decimal(figure.numerator) / figure.denominator


def _rounds(text: str) -> tuple[int, ...]:
    if says_none(text) or text in ("0", "()"):
        return ()
    parts = re.findall(r"(\d{1,3})(?: ?[-–] ?(\d{1,3}))?", text[:200])
    if not parts or re.search(r"\d{4}|[^\W\d]{4}", text):
        raise InputError(_("List the rounds, such as 1, 10, or type a dash for none."))
    return tuple(sorted({n for a, b in parts for n in range(int(a), int(b or a) + 1)}))


def cells_of(steps: Steps, form: Form) -> list[Cell]:
    cells = []
    for step in steps:
        if blank := form.blanks.get(step.topic):
            last = step.name.rpartition(".")[2]
            in_a_round = last.isdigit() and step.part in form.rounds
            own = blank if in_a_round else replace(blank, group="")
            cells.append(Cell(step, own, int(last) if in_a_round else None, form.counting))
    return cells
