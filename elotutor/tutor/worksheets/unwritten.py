"""What the answers to an unguided question earn for the steps that were not written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from elotutor.tutor.mistake import Mistake
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.diagnosis import Diagnosis
from elotutor.tutor.worksheets.following import blanks_under, follow
from elotutor.tutor.worksheets.reading import Reading


@dataclass(frozen=True)
class Unwritten:
    """Right answers earn every step that was left out, and a sound figure those that it rests on.

    A figure that a typical mistake gives costs what that mistake would with the steps written,
    since FIDE's scheme takes one mark for a forgotten floor or a wrong K.
    """

    reading: Reading
    offered: Sequence[Cell]
    diagnoses: Mapping[str, Diagnosis]

    @cached_property
    def earned(self) -> set[str]:
        """The blanks that earn their marks, and the wrong figures that a blank has paid for."""
        earned = self._shown | (self._under(self._figures) - self._under(self._failing))
        for cells, answers in self._cases():
            if self._failing.isdisjoint(answers):
                is_right = all(self._status(name) == "right" for name in answers)
                earned |= cells if is_right else cells - self._under(self._unsound)
        return earned - self._unsound - self.spoilt

    @cached_property
    def spoilt(self) -> set[str]:
        """Where the typical mistakes would have been made. In doubt, the cheapest is taken."""
        spoilt: set[str] = set()
        for name in self._explained:
            each = (self._spoilt_by(one, name) for one in self.diagnoses[name].suspects)
            spoilt |= min(each, key=self._worth)
        return spoilt

    @cached_property
    def _explained(self) -> set[str]:
        """A choice has too few wrong answers to show how it was reached."""
        causes = {name for name, diagnosis in self.diagnoses.items() if diagnosis.suspects}
        return {name for name in causes if not self.reading.cells[name].options}

    @cached_property
    def _unsound(self) -> set[str]:
        return {*self.reading.wrong} - self._explained

    @cached_property
    def _sound(self) -> list[Cell]:
        return [self.reading.cells[name] for name in self.reading.entered.keys() - self._unsound]

    @property
    def _figures(self) -> list[str]:
        return [cell.name for cell in self._sound if cell.blank.vouches and not cell.options]

    @cached_property
    def _shown(self) -> set[str]:
        spared = {cell.name for cell in self.offered if self._is_spared(cell)}
        paid_for = self._explained | self._under(self._explained)
        return self.reading.vouched_for() | paid_for | spared

    def _is_spared(self, cell: Cell) -> bool:
        beside = (one for one in self._sound if one.step.part == cell.step.part)
        return cell.blank.spared({one.step.topic: self.reading.entered[one.name] for one in beside})

    @cached_property
    def _failing(self) -> set[str]:
        """The answers that are wrong with no excuse, or missing."""
        offered = {cell.name for cell in self.offered}
        return (offered & self._unsound) | (offered - self.reading.entered.keys() - self._shown)

    def _status(self, name: str) -> str:
        return self.reading.statuses.get(name, "right")

    def _under(self, names: Iterable[str]) -> set[str]:
        steps, entered = self.reading.sum.steps(), self.reading.entered
        return {blank for name in names for blank in blanks_under(name, steps, entered)}

    def _worth(self, names: Iterable[str]) -> Decimal:
        return sum((self.reading.cells[name].marks for name in names), Decimal(0))

    def _spoilt_by(self, mistake: Mistake, name: str) -> set[str]:
        """The steps that first go wrong if the mistake fills in the blanks under this figure."""
        reading, steps = self.reading, self.reading.sum.steps()
        blanks = {one for one in self._under([name]) & {*reading.cells} if reading.cells[one].marks}
        theirs = follow(reading.sum.steps(mistake), reading.carried)
        filled = {one: theirs[one] for one in blanks if one in theirs}
        in_full = replace(reading, entered={**filled, **reading.entered})
        wrong = {name, *blanks}.intersection(in_full.wrong)
        first = {one for one in wrong if wrong.isdisjoint(blanks_under(one, steps, ()))}
        return first | (blanks - filled.keys()) or {name}

    def _cases(self) -> list[tuple[set[str], set[str]]]:
        """Each case's cells, with those of them that are on offer. The whole sheet is one too."""
        cells, offered = self.reading.cells, {cell.name for cell in self.offered}
        cases = [{*cells}]
        for part in {cell.step.part for cell in self.offered} - {""}:
            cases.append({name for name, cell in cells.items() if cell.step.part == part})
        return [(case, case & offered) for case in cases]
