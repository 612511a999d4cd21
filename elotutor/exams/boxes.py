"""Any worksheet's cells as plain boxes, which keep their answers, marks and feedback."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from elotutor.exams.lesson_question import DASH, Box
from elotutor.language import InputError, _
from elotutor.language.names import plain
from elotutor.subjects.kinds import SKILLS
from elotutor.tutor import Worksheet
from elotutor.tutor.form import Role, Unit
from elotutor.tutor.slips import no_slips
from elotutor.tutor.worksheets.cell import Cell

_TAKEN = {"marks", "marksreason"}  # The lecturer's own columns, in a table of answers.


def boxes_of(sheet: Worksheet) -> list[Box]:
    cells = [cell for cell in sheet.cells if cell.marks]
    if any(cell.blank.unit is Unit.ROUNDS for cell in cells):
        message = _(
            "More than one choice of games may be right here, so it cannot be marked by one key. "
            "Make it with check_norm or ask.norm."
        )
        raise InputError(message)
    feedback = _feedback(sheet)
    named = zip(_names(cells), cells, strict=True)
    offered = {cell.name: cell for cell in replace(sheet, unguided=True).offered}
    return [
        _with_role(_box(name, cell, sheet, feedback[cell.name]), offered.get(cell.name))
        for name, cell in named
    ]


def _with_role(box: Box, offered: Cell | None) -> Box:
    """`offered` is its cell as an unguided question has it, if that has it at all."""
    if offered is None:
        return box._replace(role=Role.WORKING.name)
    role = Role.DECIDING.name if offered.blank.role is Role.DECIDING else ""
    return box._replace(role=role, bare="" if offered.label == box.label else offered.label)


def _names(cells: Sequence[Cell]) -> list[str]:
    """They become headings, in which letter case and punctuation do not count."""
    names = [re.sub(r"\W", "_", cell.name) for cell in cells]
    if len({*map(plain, names)} - _TAKEN) == len(names) and all(one[0].isalpha() for one in names):
        return names
    return [f"part{number}" for number in range(1, len(names) + 1)]


def _box(name: str, cell: Cell, sheet: Worksheet, feedback: Mapping[object, str]) -> Box:
    keys = _keys(cell.options)

    def written(figure: object) -> str:
        return keys[str(figure)] if keys else _figure_text(figure)

    return Box(
        name=name,
        label=str(cell.label),
        answer=written(cell.step.figure),
        choices={keys[key]: words for key, words in cell.options.items()},
        marks=cell.marks,
        unit=cell.blank.unit.name,
        working=sheet.sum.steps().line(cell.name).working if cell.step.label else "",
        wrong={written(figure): words for figure, words in feedback.items()},
        skill=cell.skill.name if cell.skill.name in SKILLS else "",
    )


def _keys(options: Mapping[str, str]) -> dict[str, str]:
    """key.csv has these. A spreadsheet would take 1-6 for a date, and =a for a formula.

    >>> _keys({"1-6": "1 has White", "6-1": "6 has White"})
    {'1-6': 'choice1', '6-1': 'choice2'}
    """
    if all(re.fullmatch(r"[^\W\d][\w -]*|-?\d+", key) for key in options):
        return {key: key for key in options}
    return {key: f"choice{number}" for number, key in enumerate(options, 1)}


def _figure_text(figure: object) -> str:
    if isinstance(figure, Fraction):
        return f"{figure.numerator}/{figure.denominator}"
    if isinstance(figure, Decimal):
        return f"{figure:f}"
    return DASH if figure is None else str(figure)


def _feedback(sheet: Worksheet) -> Mapping[str, dict[object, str]]:
    """By cell and wrong answer. None is given where a slip or another mistake fits as well."""
    causes: dict[tuple[str, object], set[str]] = defaultdict(set)
    for mistake in sheet.mistakes:
        theirs = sheet.sum.steps(mistake)
        reached = (cell for cell in sheet.cells if cell.name in theirs.named)
        first = next((cell for cell in reached if theirs[cell.name] != cell.step.figure), None)
        if first and first.blank.slips is no_slips and _can_be_given(first, theirs[first.name]):
            causes[first.name, theirs[first.name]].add(str(mistake.says))
    feedback: dict[str, dict[object, str]] = defaultdict(dict)
    for (name, figure), words in causes.items():
        if len(words) == 1:
            feedback[name][figure] = words.pop()
    return feedback


def _can_be_given(cell: Cell, figure: object) -> bool:
    return not cell.options or str(figure) in cell.options
