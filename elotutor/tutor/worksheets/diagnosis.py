"""Why a cell is wrong. A cause is named only where nothing else explains the figure as well.

A cause that one of the learner's right cells rules out is neither named nor offered.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from elotutor.language import _
from elotutor.tutor.form import Unit
from elotutor.tutor.mistake import Mistake
from elotutor.tutor.slips import Slip
from elotutor.tutor.sums import Sum
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.following import Figures, blanks_under, follow
from elotutor.tutor.worksheets.unexplained import offer_text, unexplained_text


class Diagnosis(NamedTuple):
    mistake: Mistake | None
    message: str
    certain: bool = False  # The rule was not known. A slip, or a doubt, says nothing of that.
    suspects: Sequence[Mistake] = ()  # Those that would give this figure.


@dataclass(frozen=True)
class _Suspect:
    """One mistake, tried on the whole sheet."""

    mistake: Mistake
    worked: Figures
    explains: frozenset[str]
    against: frozenset[str]  # Cells that were done rightly, though it would have spoilt them.

    @property
    def weight(self) -> int:
        return len(self.explains)


@dataclass(frozen=True)
class Inquiry:
    sum: Sum
    cells: Mapping[str, Cell]
    entered: Figures  # Every figure that was read.
    carried: Figures  # Those of them that later steps go on from.
    worked: Figures
    wrong: Collection[str]
    handed_in: bool  # Then no more cells can be asked for.
    supplied: Collection[str] = ()  # Cells that were given, or still hold a colleague's figure.
    unguided: bool = False

    @cached_property
    def _suspects(self) -> list[_Suspect]:
        suspects = []
        for mistake in self.sum.mistakes:
            steps = self.sum.steps(mistake)
            worked = self.worked if steps is self.sum.steps() else follow(steps, self.carried)
            if explains := frozenset(name for name in self.wrong if self._gives(worked, name)):
                fits = {name for name in self.entered if self._gives(worked, name)}
                # A cell that the mistaken method does not have says nothing against it.
                others = (self.entered.keys() & worked.keys()) - fits - {*self.wrong}
                spoilt = {name for name in others if worked[name] != self.worked[name]}
                against = frozenset(spoilt - self._supplied_beside(explains))
                suspects.append(_Suspect(mistake, worked, explains, against))
        return suspects

    def _supplied_beside(self, names: Collection[str]) -> set[str]:
        """Somebody else's figures for other rounds do not show how the learner works these."""
        topics = {self.cells[name].step.topic for name in names}
        return {name for name in self.supplied if self.cells[name].step.topic in topics}

    def _gives(self, worked: Figures, name: str) -> bool:
        cell, entered = self.cells[name], self.entered[name]
        figure = worked.get(name, worked.get(cell.step.part + cell.step.topic))
        if cell.blank.unit is Unit.LEAD and entered and figure:
            return bool(abs(entered) == abs(figure))  # No rule fixes its sign.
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
                if self.cells[name].agrees(self.entered[name], outcome[name]):
                    yield cell, slip

    def diagnose(self, name: str) -> Diagnosis:
        under = blanks_under(name, self.sum.steps(), self.entered)
        blanks = [cell for cell in self.cells.values() if cell.name in under]
        slip = next(self._slips(name, blanks), None)
        cell, fitting = self.cells[name], [one for one in self._suspects if name in one.explains]
        suspects = _likeliest([one for one in fitting if not one.against])
        # A slip, or anything in the blanks before a choice, explains one cell just as well.
        by_chance = slip is not None or bool(cell.options and blanks)
        mistakes = [one.mistake for one in suspects]
        if self.unguided and blanks:
            return Diagnosis(None, self._without_working(cell, mistakes), suspects=mistakes)
        stands_out = len(suspects) == 1 and suspects[0].weight > by_chance
        if stands_out and not self._hide_more(blanks, suspects[0]):
            return Diagnosis(mistakes[0], str(mistakes[0].says), certain=True, suspects=mistakes)
        if slip and not suspects and not blanks:
            return Diagnosis(None, self._slip_text(*slip))
        if not slip and not suspects:
            said = unexplained_text(cell, self.entered[name], self.worked[name], self.sum.steps())
            if not_carried := next(self._not_carried_on(name), ""):
                return Diagnosis(None, f"{said} {not_carried}")
            certain = not blanks and not fitting
            return Diagnosis(None, said + self._settle(blanks[-1:]), certain=certain)
        causes = [str(one.says) for one in mistakes]
        if slip:
            maybe = _("It may be just a slip of the pencil.")
            causes.append(maybe if blanks else self._slip_text(*slip))
        telling = [
            c for c in blanks if any(s.worked.get(c.name) != self.worked[c.name] for s in suspects)
        ]
        offer = offer_text(cell, causes) + self._settle(telling or blanks[-1:])
        return Diagnosis(None, offer, suspects=mistakes)

    def _hide_more(self, blanks: Sequence[Cell], suspect: _Suspect) -> bool:
        """Another wrong figure rests on these blanks, and this mistake does not give it."""
        names = {cell.name for cell in blanks}
        others = {*self.wrong} - suspect.explains if blanks else ()
        return any(names & blanks_under(one, self.sum.steps(), self.entered) for one in others)

    def _without_working(self, cell: Cell, mistakes: Sequence[Mistake]) -> str:
        """Any error in the steps that were not written could give this same answer."""
        if not self.handed_in:
            return _("This is not right. Fill in the steps to find out why.")
        if not mistakes or cell.options:
            return _("This is not right. Only the steps can show why.")
        other = _("It may also be another error, in a step that is not shown.")
        return f"{offer_text(cell, [str(one.says) for one in mistakes])} {other}"

    def _not_carried_on(self, name: str) -> Iterator[str]:
        """A right cell rules a mistake out, and yet this figure goes on from the mistaken one."""
        cell, key = self.cells[name], self.sum.steps()
        if cell.options:
            return
        right = [
            one
            for one in self.cells.values()
            if one.name in self.entered and one.agrees(self.entered[one.name], key[one.name])
        ]
        for mistake in self.sum.mistakes:
            theirs = self.sum.steps(mistake)
            if not cell.agrees(self.entered[name], theirs.if_reached(name)):
                continue
            for earlier in reversed(right):
                figure = theirs.if_reached(earlier.name)
                if figure is None or figure == key[earlier.name]:
                    continue
                outcome = follow(key, {**self.carried, earlier.name: figure})
                # A choice that another right cell has gone on from was not mistaken here.
                others = (one.name for one in right if one is not earlier)
                if earlier.options and any(outcome[one] != self.worked[one] for one in others):
                    continue
                if cell.agrees(self.entered[name], outcome[name]):
                    yield _(
                        "Your answer would follow if “{label}” were {figure}. Go on from {right}, "
                        "which is right.",
                        label=earlier.label,
                        figure=earlier.text(figure),
                        right=earlier.text(key[earlier.name]),
                    )

    def _settle(self, blanks: Sequence[Cell]) -> str:
        if not blanks or self.handed_in:
            return ""
        return " " + _("Fill in “{label}” to find where the error is.", label=blanks[0].label)

    def _slip_text(self, cell: Cell, slip: Slip) -> str:
        row = cell.blank.row(self.worked[cell.name])
        if slip is Slip.ROW and row:
            return _(
                "You may have read the row next to the right one. The right row is: {row}",
                row=row.text,
            )
        if slip is Slip.DIGITS:
            return _("This looks like a slip: two digits have changed places.")
        return _("This looks like a slip in the arithmetic. Add it up once more.")


def _likeliest(suspects: Sequence[_Suspect]) -> list[_Suspect]:
    """Those that explain most, one of each name. A mistake gives way to one that it includes."""
    most = max((one.weight for one in suspects), default=0)
    best = {one.mistake.name: one for one in suspects if one.weight == most}
    return [one for one in best.values() if one.mistake.includes not in best]
