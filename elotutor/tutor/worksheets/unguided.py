"""A question with no box for its steps: which cells it asks for, and what those earn."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from elotutor.sheet import Steps
from elotutor.tutor.form import Role
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.diagnosis import Diagnosis
from elotutor.tutor.worksheets.following import blanks_under
from elotutor.tutor.worksheets.reading import Reading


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


def unwritten_but_earned(
    reading: Reading, offered: Sequence[Cell], diagnoses: Mapping[str, Diagnosis]
) -> set[str]:
    """Right answers earn every step that was left out, and a sound figure those that it rests on.

    A deciding figure that a typical mistake gives costs only its own marks, since FIDE's scheme
    takes one mark for a forgotten floor.
    """
    steps, entered = reading.sum.steps(), reading.entered
    explained = {name for name, diagnosis in diagnoses.items() if diagnosis.suspects}
    excused = explained & {cell.name for cell in deciding(offered)}
    earned = reading.vouched_for().union(*(blanks_under(name, steps, entered) for name in excused))
    unsound = {*reading.wrong} - excused
    in_doubt = {blank for name in unsound for blank in blanks_under(name, steps, entered)}

    def stands(cell: Cell) -> bool:
        return cell.name not in unsound if cell.name in entered else cell.name in earned

    for cells, answers in _cases(reading, offered):
        if all(map(stands, answers)):
            is_right = all(reading.statuses.get(one.name, "right") == "right" for one in answers)
            earned |= cells if is_right else cells - in_doubt
    return earned


def _cases(reading: Reading, offered: Sequence[Cell]) -> list[tuple[set[str], Sequence[Cell]]]:
    """Each case's cells, with those of them that are on offer. The whole sheet is a case too."""
    cases: list[tuple[set[str], Sequence[Cell]]] = [({*reading.cells}, offered)]
    for part in {cell.step.part for cell in offered} - {""}:
        cells = {name for name, cell in reading.cells.items() if cell.step.part == part}
        cases.append((cells, [cell for cell in offered if cell.name in cells]))
    return cases
