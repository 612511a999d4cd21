"""Why a cell is wrong. A cause is named only where nothing else explains the figure as well."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from elotutor.core.norms.arithmetic.last_round import RATINGS
from elotutor.language import _
from elotutor.tutor import Mistake, Sum
from elotutor.tutor.form import Unit
from elotutor.tutor.slips import Slip, table_row
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.following import Figures, blanks_under, follow


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    message: str
    certain: bool = False  # The rule was not known. A slip, or a doubt, says nothing of that.


@dataclass(frozen=True)
class _Suspect:
    """One mistake, tried on the whole sheet."""

    mistake: Mistake
    worked: Figures
    explains: frozenset[str]
    against: int  # Cells that were done rightly, though this mistake would have spoilt them.

    @property
    def weight(self) -> int:
        return len(self.explains) - self.against


@dataclass(frozen=True)
class Inquiry:
    sum: Sum
    cells: Mapping[str, Cell]
    entered: Figures  # Every figure that was read.
    carried: Figures  # Those of them that later steps go on from.
    worked: Figures
    wrong: Collection[str]
    handed_in: bool  # Then no more cells can be asked for.

    @cached_property
    def _suspects(self) -> list[_Suspect]:
        suspects = []
        for mistake in self.sum.mistakes:
            worked = follow(self.sum.steps(mistake), self.carried)
            fits = {name for name in self.entered if self._gives(worked, name)}
            if explains := frozenset(fits.intersection(self.wrong)):
                # A cell that the mistaken method does not have says nothing against it.
                others = (self.entered.keys() & worked.keys()) - fits - {*self.wrong}
                against = sum(self._gives(self.worked, name) for name in others)
                suspects.append(_Suspect(mistake, worked, explains, against))
        return suspects

    def _gives(self, worked: Figures, name: str) -> bool:
        cell, entered = self.cells[name], self.entered[name]
        figure = worked.get(name, worked.get(cell.step.part + cell.step.topic))
        if cell.blank.unit is Unit.LEAD and cell.answer is None and entered and figure:
            return bool(abs(entered) == abs(figure))  # The key has no sign to lend it.
        return cell.agrees(entered, figure)

    def _slips(self, name: str, blanks: Sequence[Cell]) -> Iterator[tuple[Cell, Slip]]:
        """In this cell, or in a blank one before it."""
        for cell in [self.cells[name], *blanks]:
            figure = self.worked[cell.name]
            for slip, slipped in (
                cell.blank.slips(figure) if isinstance(figure, int | Decimal) else ()
            ):
                outcome = {name: slipped}
                if cell.name != name:
                    outcome = follow(self.sum.steps(), {**self.carried, cell.name: slipped})
                if self._gives(outcome, name):
                    yield cell, slip

    def diagnose(self, name: str) -> Diagnosis:
        under = blanks_under(name, self.sum.steps(), self.entered)
        blanks = [cell for cell in self.cells.values() if cell.name in under]
        slip = next(self._slips(name, blanks), None)
        suspects = _likeliest([one for one in self._suspects if name in one.explains])
        if len(suspects) == 1 and suspects[0].weight > (slip is not None):
            return Diagnosis(suspects[0].mistake, str(suspects[0].mistake.says), certain=True)
        if slip:
            suspects = [one for one in suspects if one.weight > 0]
        if slip and not suspects and not blanks:
            return Diagnosis(None, self._slip_text(*slip))
        if not slip and not suspects:
            message = self._unexplained(self.cells[name]) + self._settle(blanks[-1:])
            return Diagnosis(None, message, certain=not blanks)
        causes = [str(one.mistake.says) for one in suspects]
        if slip:
            maybe = _("It may be just a slip of the pencil.")
            causes.append(maybe if blanks else self._slip_text(*slip))
        telling = [
            c for c in blanks if any(s.worked.get(c.name) != self.worked[c.name] for s in suspects)
        ]
        offer = _(
            "This is not the figure. What could explain it: {causes}", causes=" / ".join(causes)
        )
        return Diagnosis(None, offer + self._settle(telling or blanks[-1:]))

    def _settle(self, blanks: Sequence[Cell]) -> str:
        if not blanks or self.handed_in:
            return ""
        return " " + _("Fill in “{label}” to see where it goes astray.", label=blanks[0].label)

    def _slip_text(self, cell: Cell, slip: Slip) -> str:
        row = table_row(cell.step.topic, self.worked[cell.name])
        if slip is Slip.ROW and row:
            return _(
                "This looks like a slip to the next row of the table. The row is: {row}", row=row[2]
            )
        if slip is Slip.DIGITS:
            return _("This looks like a slip: two digits have changed places.")
        return _("This looks like a slip in the arithmetic. Add it up once more.")

    def _impossible(self, cell: Cell, entered: int | Decimal | None) -> str:
        """A figure that no game could give is neither enough nor too little."""
        if entered is None or not cell.blank.searched:
            return ""
        if cell.blank.unit is Unit.RATING:
            too_high = entered > RATINGS[-1]
            return _("No opponent has a rating of {rating}.", rating=entered) if too_high else ""
        games = self.sum.steps()[f"{cell.step.part}games"]
        if 0 <= entered <= games and 2 * entered % 1 == 0:
            return ""
        return _(
            "A score of {score} cannot be made. Here the scores go in halves, from 0 to {games}.",
            score=entered,
            games=games,
        )

    def _unexplained(self, cell: Cell) -> str:
        entered, figure = self.entered[cell.name], self.worked[cell.name]
        if impossible := self._impossible(cell, entered):
            return impossible
        if isinstance(figure, int) and isinstance(entered, Decimal) and abs(entered - figure) < 1:
            return _("This figure is rounded to a whole number.")
        if cell.round and None in (entered, figure):
            return str(cell.blank.counting.rule)
        if cell.blank.searched and None not in (entered, figure):
            if entered < figure:
                return _("Check it forwards: this is not enough.")
            return _("Check it forwards: this is enough, but so is less.")
        return _("This is not the figure. Work this step out again.")


def _likeliest(suspects: Sequence[_Suspect]) -> list[_Suspect]:
    """Those that explain most, one of each name. A mistake gives way to one that it includes."""
    most = max((one.weight for one in suspects), default=0)
    best = {one.mistake.name: one for one in suspects if one.weight == most}
    return [one for one in best.values() if one.mistake.includes not in best]
