"""What Moodle's two formats share: categories, wording, figures and feedback."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeVar

from elotutor.exams.exam import Exam
from elotutor.exams.lent import is_invented
from elotutor.exams.open_question import OpenSheet
from elotutor.language import _
from elotutor.rules.exact import half_up, hundredths
from elotutor.sheet import Sheet, Steps, render
from elotutor.tutor import Mistake
from elotutor.tutor.form import Unit
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.unexplained import offer_text
from elotutor.tutor.worksheets.worksheet import Worksheet

Reply = TypeVar("Reply")
_TEMPLATE = "exams/templates/gift.html"
_BREAK = re.compile(r"(?! [!-~])[\x00-\x20\ufffe\uffff]+")  # One space may stay as it is.
_UNSAFE = re.compile(r"^[%=]|[\\{\x00-\x1f]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Category(NamedTuple):
    """One question of the exam, in all its variants, so that a quiz can draw one at random."""

    place: int
    path: str
    name: str
    variants: int


def categories(exam: Exam, bank: str) -> Iterator[Category]:
    for place, kind in enumerate(exam.kinds):
        path = f"elotutor-{exam.code}-{bank}/{place + 1:02}-{kind.name}"
        varies = not kind.own or is_invented(exam.papers[0][place])
        yield Category(place, path, kind.name, len(exam.papers) if varies else 1)


def task_html(sheet: Worksheet, notes: Sequence[str]) -> str:
    """It keeps the sentence that leaves one lawful choice of games, since Moodle has one key."""
    return _one_line(render(_TEMPLATE, task=replace(sheet, unguided=False), notes=notes))


def working_html(working: Sheet, reason: str = "") -> str:
    return _one_line(render(_TEMPLATE, sheet=working, reason=reason))


def model_html(sheet: OpenSheet) -> str:
    return _one_line(render(_TEMPLATE, model=sheet.model))


def _one_line(html: str) -> str:
    """Without the control characters that XML forbids."""
    return _BREAK.sub(" ", html).strip()


def how_to_type() -> str:
    """Moodle reads 4½ as 4, and in English 4,5 as 45."""
    return _(
        "Type figures like 4.5, -12 or 2450: with a point for decimals, and no fraction or "
        "thousands mark. Where the answer is “none” or a dash, type 0."
    )


def is_own_text(cell: Cell) -> bool:
    return cell.name == "answer"


def goes_by_letter(cell: Cell) -> bool:
    """No escape keeps every text whole in a Cloze field, so such choices are listed above it."""
    return is_own_text(cell) or any(map(_UNSAFE.search, cell.options.values()))


def is_list_date(cell: Cell) -> bool:
    """The months on offer stand round the right one, so its number is asked for instead."""
    return bool(_DATE.fullmatch(str(cell.step.figure)))


def is_typed(cell: Cell) -> bool:
    return is_list_date(cell) or not cell.options


def totals(sheet: Worksheet) -> list[Cell]:
    """The cells that may be asked for. A field for a round would show that the round counts."""
    return [c for c in sheet.offered if c.marks and not c.round and c.blank.unit is not Unit.ROUNDS]


def label(cell: Cell) -> str:
    if is_list_date(cell):
        return _("{label}, as the number of its month (1 to 12)", label=cell.label)
    return cell.label


def figure(cell: Cell, steps: Steps) -> Decimal:
    """As it is typed into Moodle."""
    value = steps[cell.name]
    if is_list_date(cell):
        return Decimal(date.fromisoformat(str(value)).month)
    if isinstance(value, Fraction):
        return hundredths(half_up(100 * value))
    return Decimal(value or 0)


def tolerance(cell: Cell) -> str:
    """A quotient that the rules do not round may be given to one decimal."""
    value = cell.step.figure
    return "0.06" if isinstance(value, Fraction) and (10 * value).denominator > 1 else "0"


def wrong_replies(
    sheet: Worksheet, cells: Sequence[Cell], reply: Callable[[Steps], Reply]
) -> Mapping[Reply, str]:
    """What each typical mistake leads to, with feedback. One figure never proves its cause."""
    right = reply(sheet.sum.steps())
    causes: dict[Reply, list[Mistake]] = defaultdict(list)
    for mistake in dict.fromkeys([*sheet.traps, *sheet.mistakes]):
        steps = sheet.sum.steps(mistake)
        if all(cell.name in steps.named for cell in cells) and (wrong := reply(steps)) != right:
            causes[wrong].append(mistake)
    return {wrong: _feedback(cells[-1], mistakes) for wrong, mistakes in causes.items()}


def _cause(mistake: Mistake) -> str:
    if not mistake.lesson:
        return str(mistake.says)
    where = _("Read about it in lesson {number}", number=mistake.lesson)
    return f"{mistake.says} {where}."


def _feedback(cell: Cell, mistakes: Sequence[Mistake]) -> str:
    causes = dict.fromkeys(map(_cause, mistakes))
    return offer_text(cell, [*causes, _("It may be just a slip of the pencil.")])
