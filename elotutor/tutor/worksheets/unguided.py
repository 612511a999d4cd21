"""A question with no box for its steps: which cells it asks for."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from elotutor.sheet import Steps
from elotutor.tutor.form import Role
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.following import blanks_under


def offered_cells(cells: Sequence[Cell], steps: Steps, asked: Collection[str]) -> list[Cell]:
    """The answers, and the figures that decide a verdict, under labels that name no step."""
    answers = _answers(cells, steps, asked)
    roles = {
        name: Role.DECIDING
        for verdict in answers
        if verdict.options
        for name in _deciding(verdict, cells, steps)
    }
    roles |= {cell.name: Role.ANSWER for cell in answers}
    return [_bare(cell, roles[cell.name]) for cell in cells if cell.name in roles]


def deciding(offered: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in offered if cell.blank.role is Role.DECIDING]


def _answers(cells: Sequence[Cell], steps: Steps, asked: Collection[str]) -> list[Cell]:
    """Unless its blank says otherwise, an answer is a cell for which no later one vouches."""
    vouching = [cell for cell in cells if cell.blank.vouches]
    used = {name for cell in vouching for name in blanks_under(cell.name, steps, ())}

    def is_answer(cell: Cell) -> bool:
        if cell.blank.role:
            return cell.blank.role is Role.ANSWER
        if cell.round or not cell.marks:
            return False
        if cell.name in asked:
            return cell.name not in used or bool(cell.options)
        return cell.name not in used and not asked

    last = [cell for cell in cells if cell.blank.role is not Role.WORKING][-1:] or cells[-1:]
    return [cell for cell in cells if is_answer(cell) or cell in last]


def _deciding(verdict: Cell, cells: Sequence[Cell], steps: Steps) -> list[str]:
    """Those that their blanks name, or else the nearest that it rests on."""
    own = [cell for cell in cells if cell.step.part == verdict.step.part]
    if named := [cell.name for cell in own if cell.blank.role is Role.DECIDING]:
        return named
    between = blanks_under(verdict.name, steps, {cell.name for cell in cells})
    nearest = {used for name in [verdict.name, *between] for used in steps.named[name].uses}
    return [cell.name for cell in own if cell.name in nearest and not cell.round]


def _bare(cell: Cell, role: Role) -> Cell:
    blank = replace(cell.blank, role=role, label=cell.blank.bare or cell.blank.label)
    return replace(cell, blank=blank)
