"""Questions in Moodle XML, of the Cloze type: a field for each step, each marked alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from elotutor.exams import moodle
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import OpenSheet
from elotutor.exams.scheme import in_halves
from elotutor.exams.spool import Spool
from elotutor.language import _
from elotutor.tutor.form import Unit
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.worksheet import Worksheet


class ClozeBank:
    def __init__(self, exam: Exam, spool: Spool) -> None:
        self._categories = [*moodle.categories(exam, "cloze")]
        self._spool = spool

    def add(self, number: int, sheets: Sequence[Worksheet], workings: Sequence[str]) -> None:
        for category, sheet, working in zip(self._categories, sheets, workings, strict=True):
            if number <= category.variants:
                name = f"{category.name} {number}"
                if isinstance(sheet, OpenSheet):
                    question = _essay(name, sheet)
                else:
                    question = _cloze(name, sheet, working)
                self._spool.add(category.path, _xml(question))

    def text(self) -> Iterator[str]:
        yield '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'
        for category in self._categories:
            heading = Element("question", type="category")
            _add(heading, "category", category.path)
            yield _xml(heading)
            yield from self._spool.read(category.path)
        yield "</quiz>\n"


def _cloze(name: str, sheet: Worksheet, working: str) -> Element:
    question = Element("question", type="cloze")
    _add(question, "name", name)
    _add(question, "questiontext", _question_html(sheet), format="html")
    _add(question, "generalfeedback", working, format="html")
    return question


def _essay(name: str, sheet: OpenSheet) -> Element:
    """Its grade counts half marks, as the weights of the fields do."""
    question = Element("question", type="essay")
    _add(question, "name", name)
    _add(question, "questiontext", moodle.task_html(sheet, ()), format="html")
    _add(question, "generalfeedback", moodle.model_html(sheet), format="html")
    _add(question, "graderinfo", moodle.model_html(sheet), format="html")
    SubElement(question, "defaultgrade").text = str(int(2 * sheet.out_of))
    SubElement(question, "responseformat").text = "editor"
    return question


def _xml(question: Element) -> str:
    indent(question, level=1)
    return f"  {tostring(question, encoding='unicode')}\n"


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _question_html(sheet: Worksheet) -> str:
    due = _half_marks_due(sheet)
    marks = in_halves(sheet.out_of, [*due.values()])
    weights = {name: int(2 * own) for name, own in zip(due, marks, strict=True)}
    cells = [cell for cell in sheet.offered if cell.name in weights]
    notes = [moodle.how_to_type()] if any(map(moodle.is_typed, cells)) else []
    for cell in filter(moodle.goes_by_letter, cells):
        notes += [f"{cell.label}:"] if cell.options and cells[1:] else []
        notes += [f"({key}) {text}" for key, text in cell.options.items()]
    fields = (
        f"<p>{_no_field(escape(moodle.label(cell)))}: {_field(sheet, cell, weights[cell.name])}</p>"
        for cell in cells
    )
    return "\n".join([_no_field(moodle.task_html(sheet, notes)), *fields])


def _no_field(html: str) -> str:
    return html.replace("{", "&#123;").replace("}", "&#125;")


def _half_marks_due(sheet: Worksheet) -> dict[str, Decimal]:
    """Cells that share marks have a field for each half mark, those that decide first."""
    totals = moodle.totals(sheet)
    answers = {cell.step.part: cell.name for cell in totals}.values()
    due: dict[str, Decimal] = defaultdict(Decimal, dict.fromkeys(answers, Decimal(0)))
    for group, marks in sheet.form.groups.items():
        lot = [cell for cell in sheet.cells if cell.blank.group == group]
        asked = [cell for cell in reversed(totals) if cell.blank.group == group]
        asked.sort(key=lambda cell: cell.marks, reverse=True)
        fields = asked[: int(2 * marks)] or [_gathering(lot[-1], sheet.cells, totals)]
        for cell in fields:
            due[cell.name] += 2 * marks / len(fields)
    return due


def _gathering(cell: Cell, cells: Sequence[Cell], totals: Sequence[Cell]) -> Cell:
    """The total that takes the marks of a cell with no field."""
    names = [one.name for one in cells]
    later = [one for one in totals if names.index(one.name) > names.index(cell.name)]
    using = [one for one in later if cell.name in one.step.uses]
    return (using or later or totals[-1:])[0]


def _field(sheet: Worksheet, cell: Cell, weight: int) -> str:
    right = _text(_("✓ Right."))
    if moodle.is_typed(cell):
        lawful = _either_sign(cell, moodle.figure(cell, sheet.sum.steps()))
        keys = (f"={figure:f}:{moodle.tolerance(cell)}#{right}" for figure in lawful)
        figures = moodle.wrong_replies(sheet, [cell], lambda steps: moodle.figure(cell, steps))
        wrong = (
            f"%0%{figure:f}:0#{_text(says)}"
            for figure, says in figures.items()
            if figure not in lawful
        )
        return f"{{{weight}:NUMERICAL:{'~'.join([*keys, *wrong])}}}"
    feedback = moodle.wrong_replies(sheet, [cell], lambda steps: str(steps[cell.name]))
    options = []
    for option, text in cell.options.items():
        shown = f"({option})" if moodle.goes_by_letter(cell) else _text(text)
        says = f"#{_text(feedback[option])}" if option in feedback else ""
        is_key = option == str(cell.step.figure)
        options.append(f"={shown}#{right}" if is_key else f"%0%{shown}{says}")
    return f"{{{weight}:MULTICHOICE:{'~'.join(options)}}}"


def _either_sign(cell: Cell, figure: Decimal) -> list[Decimal]:
    return [figure, -figure] if figure and cell.blank.unit is Unit.LEAD else [figure]


def _text(text: str) -> str:
    """Inside a field. Moodle decodes entities once, and then shows the result as HTML."""
    html = escape(escape(text, quote=False), quote=False)
    return html.replace("}", r"\}").replace("#", r"\#").replace("~", "&#126;")
