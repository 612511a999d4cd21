"""Questions in GIFT, Moodle's text format, which takes one answer a question.

Wrong options made from mistakes all resemble the right one, and so point to it. Every generated
question therefore asks for a number.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from decimal import Decimal
from html import escape
from typing import NamedTuple

from elotutor.exams import moodle
from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import OpenSheet
from elotutor.exams.spool import Spool
from elotutor.language import _
from elotutor.sheet import Steps
from elotutor.tutor import Dice
from elotutor.tutor.facts import Facts
from elotutor.tutor.form import Unit
from elotutor.tutor.in_parts import Parts
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.worksheet import Worksheet

_MOST_CASES = 7  # Moodle compares floats, which hold two digits for so many and no more.
_SAMPLE = 12  # So many papers show which answers hardly vary.


class _Number(NamedTuple):
    """The one number that a question asks for."""

    notes: Sequence[str]
    cells: Sequence[Cell]
    read: Callable[[Steps], Decimal]
    tolerance: str = "0"


class GiftBank:
    def __init__(self, exam: Exam, spool: Spool) -> None:
        self._seed = exam.seed
        self._spool = spool
        self._categories = [*moodle.categories(exam, "gift")]
        sample = exam.papers[:_SAMPLE]
        self._constant = [
            _much_the_same([paper[one.place] for paper in sample[: one.variants]])
            for one in self._categories
        ]

    def add(self, number: int, sheets: Sequence[Worksheet], workings: Sequence[str]) -> None:
        for category, sheet, working in zip(self._categories, sheets, workings, strict=True):
            if number <= category.variants:
                dice = Dice(self._seed, category.path, number)
                entry = _entry(sheet, working, self._constant[category.place], dice)
                self._spool.add(category.path, f"\n::{category.name} {number}::[html]{entry}\n")

    def text(self) -> Iterator[str]:
        for category in self._categories:
            yield "\n" * bool(category.place) + f"$CATEGORY: {category.path}\n"
            yield from self._spool.read(category.path)


def _much_the_same(variants: Sequence[Facts]) -> set[str]:
    """The cells with one answer on most papers, such as a first rating held at the ceiling."""
    sheets = map(worksheet_from, variants)
    seen = Counter((cell.name, cell.step.figure) for one in sheets for cell in moodle.totals(one))
    return {name for (name, _figure), times in seen.items() if times > max(len(variants) // 2, 2)}


def _entry(sheet: Worksheet, working: str, constant: Collection[str], dice: Dice) -> str:
    notes: Sequence[str] = ()
    answers: Sequence[str]
    if isinstance(sheet, OpenSheet):  # With no answers, it is an essay.
        opening, answers, working = "{", (), moodle.model_html(sheet)
    elif not any(map(moodle.is_typed, sheet.cells)) and len(sheet.cells) == 1:
        opening, answers = "{", dice.shuffled(_choices(sheet.cells[0]))
    else:
        number = _number_for(sheet, constant, dice)
        opening, answers, notes = "{#", _figures(sheet, number), number.notes
    task = _plain(moodle.task_html(sheet, notes))
    return "\n".join([f"{task} {opening}", *answers, f"####{_plain(working)}", "}"])


def _number_for(sheet: Worksheet, constant: Collection[str], dice: Dice) -> _Number:
    if isinstance(sheet.sum.result, Parts):
        return _all_parts(sheet, dice)
    cells = moodle.totals(sheet)
    chosen = [cell for cell in cells if not moodle.is_typed(cell)]
    if chosen and all(cell in chosen or cell.name in constant for cell in cells):
        chosen = chosen[:_MOST_CASES]
        digits = _as_digits(chosen, dice)
        cases = "; ".join(cell.label for cell in chosen)
        return digits._replace(notes=[_("The cases: {cases}.", cases=cases), *digits.notes])
    return _most_telling(sheet, constant)


def _most_telling(sheet: Worksheet, constant: Collection[str]) -> _Number:
    """The last of the figures that show up most traps. A count is too easily guessed."""

    def merit(cell: Cell) -> tuple[bool, bool, int]:
        shown = sum(
            sheet.sum.steps(trap).if_reached(cell.name) != cell.step.figure for trap in sheet.traps
        )
        return cell.name not in constant, cell.blank.unit is not Unit.COUNT, shown

    # A difference has two right signs, and the PD that follows it shows as much.
    cells = [cell for cell in reversed(moodle.totals(sheet)) if cell.blank.unit is not Unit.LEAD]
    cell = max(filter(moodle.is_typed, cells), key=merit)
    ask = _("Give only this figure: {label}.", label=moodle.label(cell))
    notes = [moodle.how_to_type()] if moodle.is_own_text(cell) else [ask, moodle.how_to_type()]
    return _Number(notes, [cell], lambda steps: moodle.figure(cell, steps), moodle.tolerance(cell))


def _all_parts(sheet: Worksheet, dice: Dice) -> _Number:
    """Figures are added up."""
    cells = [*{cell.step.part: cell for cell in sheet.cells}.values()]
    if all(map(moodle.is_typed, cells)):
        notes = [_("Add up your answers to all the cases, and give the total.")]
        return _Number(
            [*notes, moodle.how_to_type()],
            cells,
            lambda steps: sum((moodle.figure(cell, steps) for cell in cells), Decimal(0)),
        )
    return _as_digits(cells, dice)


def _as_digits(cells: Sequence[Cell], dice: Dice) -> _Number:
    """Choices are a digit each, numbered afresh for every question."""
    options = [*dict.fromkeys(text for cell in cells for text in cell.options.values())]
    first = 1 if len(options) < 10 else 10
    digits = {text: str(n) for n, text in enumerate(dice.shuffled(options), first)}
    listed = "; ".join(f"{digit} = {text}" for text, digit in digits.items())
    if first == 1:
        ask = _(
            "Answer with one digit for each case, in order and with no spaces: {digits}.",
            digits=listed,
        )
    else:
        ask = _(
            "Answer with the number of each case's choice, in order and with no spaces: {digits}.",
            digits=listed,
        )

    def read(steps: Steps) -> Decimal:
        return Decimal("".join(digits[cell.text(steps[cell.name])] for cell in cells))

    return _Number([ask], cells, read)


def _figures(sheet: Worksheet, number: _Number) -> list[str]:
    praise = _text(_("✓ Right."))
    right = f"=%100%{number.read(sheet.sum.steps()):f}:{number.tolerance}#{praise}"
    wrong = moodle.wrong_replies(sheet, number.cells, number.read)
    return [right, *(f"=%0%{figure:f}:0#{_text(says)}" for figure, says in wrong.items())]


def _choices(cell: Cell) -> list[str]:
    """The lecturer's own. Named as HTML, a choice cannot be taken for a weight or a format."""
    return [
        f"{'=' if key == cell.answer else '~'}[html]{_text(text)}"
        for key, text in cell.options.items()
    ]


def _text(text: str) -> str:
    return _plain(escape(" ".join(text.split()), quote=False))


def _plain(html: str) -> str:
    """GIFT's own marks stand for themselves. A backslash could still start a new line, as \\n."""
    return re.sub(r"[~=#{}:]", r"\\\g<0>", html.replace("\\", "&#92;"))
