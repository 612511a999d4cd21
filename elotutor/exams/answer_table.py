"""answers.csv, as it comes back from a spreadsheet, and as the marking desk saves it."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from io import StringIO
from itertools import groupby, zip_longest
from typing import NamedTuple

from elotutor.desk.readers import Source, table_rows
from elotutor.desk.readers.faults import Findings, some
from elotutor.desk.readers.headings import Row
from elotutor.desk.readers.rows import MOST_COLUMNS
from elotutor.desk.report.exports import csv_cell
from elotutor.exams.exam import Exam
from elotutor.exams.open_question import MARKS
from elotutor.exams.results import Script, as_override, name_key
from elotutor.exams.spreadsheets import local_figure, separator
from elotutor.language import InputError, _, languages, speaking
from elotutor.language.inputs import whole
from elotutor.language.names import plain
from elotutor.tutor.form import Unit
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.choosing import NO_CHOICE, option_meant

CANDIDATE, PAPER, REMARKS = "candidate", "paper", "remarks"
REASON = "marks_reason"  # Some questions have a cell that is called “reason”.

_WORDS = {
    CANDIDATE: "candidate aspirante candidato candidata",
    PAPER: "paper prueba compito prova",
    REMARKS: "remarks remark comments comment notes note "
    "observaciones observación comentarios comentario notas nota "
    "osservazioni osservazione commenti commento annotazioni",
}
_HEADED = {plain(word): heading for heading, words in _WORDS.items() for word in words.split()}
_DASH = re.compile("[-‐‑‒–—―−]+")
_GUARD = re.compile(r"""(^|;)'(?=\s*[=+\-@"])""")  # What `csv_cell` puts before a formula.
_MIDNIGHT = re.compile(r"^(\d{4}-\d\d-\d\d) 00:00:00$")  # A date, as a workbook gives it.
_CODED_PAPER = re.compile(r"(?i)([0-9a-f]{4}) ?[-–] ?(\d+)")
_MONTH = "jan|ene|gen|feb|mar|apr|abr|may|mag|jun|giu|jul|lug|aug|ago|sep|set|oct|ott|nov|dec|dic"
_DATE_OR_TIME = re.compile(
    rf"(?i)\d{{4}}-\d\d-\d\d.*|\d\d?/\d\d?/\d{{2,4}}.*|\d\d?[-.]\d\d?[-.]\d{{4}}|\d+:\d\d:\d\d.*"
    rf"|\d\d?\W+({_MONTH})\w*\.?(\W\d+)?|({_MONTH})\w*\W+\d\d?"
)
_DATE_OF_A_HALF = re.compile(
    r"(?i)(\d{4}-)?(0?1\W0?2|0?2\W0?1|0?1\W+feb\w*|0?2\W+(jan|ene|gen)\w*)\.?(\W\d+)?( [0:]+)?"
)
_IN_HALVES = ("score", "needed", MARKS)
_ENOUGH_RATINGS, _ENOUGH_SCRIPTS = 12, 3  # To tell another exam's table from a weak class.


class LooseRemark(NamedTuple):
    """It stands in a row with no candidate and no answer."""

    paper: str
    remarks: str


class AnswerTable(NamedTuple):
    scripts: list[Script]
    loose: list[LooseRemark]


def read_table(exam: Exam, *sources: Source) -> AnswerTable:
    """All the faults of a file are named at once."""
    table = AnswerTable([], [])
    names: set[str] = set()
    for source in sources:
        with table_rows(source, _are_headings) as rows:
            _read_into(table, exam, rows, names)
    return table


def read_scripts(exam: Exam, *sources: Source) -> list[Script]:
    """Every row that has a candidate or an answer."""
    return read_table(exam, *sources).scripts


def plain_heading(text: str) -> str:
    """
    >>> [*map(plain_heading, ["Aspirante", "COMPITO", "1.Average"])]
    ['candidate', 'paper', '1average']
    """
    return _HEADED.get(plain(text), plain(text))


def _are_headings(cells: Sequence[str]) -> bool:
    return {CANDIDATE, PAPER} <= {*map(plain_heading, cells)}


def _under_headings(exam: Exam, rows: Sequence[Row]) -> Iterator[tuple[list[str], Row]]:
    """What stands above a sheet's headings is its title."""
    for _sheet, own in groupby(rows, lambda row: row.sheet):
        headings: list[str] = []
        for row in own:
            if _are_headings(row.cells):
                headings = _headings(exam, row)
            elif headings:
                yield headings, row


def no_headings() -> InputError:
    message = _("No row has the headings “candidate” and “paper”. Fill in the exam's answers.csv.")
    return InputError(message)


def _read_into(table: AnswerTable, exam: Exam, rows: Sequence[Row], names: set[str]) -> None:
    if not any(_are_headings(row.cells) for row in rows):
        raise no_headings()
    findings, scripts, uncoded = Findings(), table.scripts, {}
    for headings, row in _under_headings(exam, rows):
        try:
            entries = entries_under(headings, row)
            if entries.keys() - {PAPER, REMARKS}:
                scripts.append(_script(exam, entries))
                _refuse_twice(scripts[-1].candidate, names)
                if not _CODED_PAPER.fullmatch(entries[PAPER]):
                    uncoded[row.sheet, row.line] = _ratings_agree(exam, scripts[-1])
            elif REMARKS in entries:
                table.loose.append(LooseRemark(entries.get(PAPER, ""), entries[REMARKS]))
        except InputError as error:
            findings.fault(row.line, error)
    if _fit_another_exam([*uncoded.values()]):
        cause = _(
            "From here on, hardly a rating agrees with the key, so this looks like another exam's "
            "file. If it is this exam's, write each paper with its code, as in {code}-1.",
            code=exam.code,
        )
        findings.fault(next(iter(uncoded))[1], cause)
    findings.refuse_if_faulty()


def _known_headings(exam: Exam) -> dict[str, str]:
    """By their plain spelling."""
    numbers = range(1, len(exam.kinds) + 1)
    lecturers = [f"{n}.{name}" for n in numbers for name in (MARKS, REASON)]
    known = _HEADED | {f"{n}reason": f"{n}.{REASON}" for n in numbers}
    return known | {plain(one): one for one in ["", *lecturers, *exam.headings]}


def _headings(exam: Exam, row: Row) -> list[str]:
    known = _known_headings(exam)
    findings = Findings()
    if unknown := [text[:40] for text in row.cells if plain(text) not in known]:
        cause = _(
            "Exam {code} has no such heading: {names}. Is this another exam's file?",
            code=exam.code,
            names=some(unknown),
        )
        findings.fault(row.line, cause)
    headings = [known.get(plain(text), "") for text in row.cells]
    if twice := sorted(name for name in {*headings} - {"", REMARKS} if headings.count(name) > 1):
        findings.fault(row.line, _("These headings stand twice: {names}.", names=some(twice)))
    if row.sheet and len(headings) == MOST_COLUMNS and headings[-1]:
        findings.fault(row.line, _("The workbook has too many columns. Save it as CSV."))
    findings.refuse_if_faulty()
    return headings


def entries_under(headings: Sequence[str], row: Row) -> dict[str, str]:
    """Several columns of remarks are read as one."""
    entries: dict[str, str] = {}
    for heading, text in zip_longest(headings, row.cells, fillvalue=""):
        if text and not heading:
            raise InputError(_("“{text}” stands under no heading.", text=text[:40]))
        if text:
            typed = _MIDNIGHT.sub(r"\1", _GUARD.sub(r"\1", text))
            entries[heading] = _both(entries.get(heading, ""), typed)
    return entries


def _both(earlier: str, later: str) -> str:
    """
    >>> _both("1", "15 minutes late"), _both("Late", "Late · Ill"), _both("Late", "")
    ('1 · 15 minutes late', 'Late · Ill', 'Late')
    """
    if not earlier or not later:
        return earlier or later
    return " · ".join(dict.fromkeys(f"{earlier} · {later}".split(" · ")))


def _refuse_twice(candidate: str, names: set[str]) -> None:
    name = name_key(candidate)
    if name and name in names:
        raise InputError(_("The candidate “{name}” is entered twice.", name=candidate[:60]))
    names.add(name)


def _paper(exam: Exam, text: str) -> int:
    """Its number, alone or after the exam's code as the paper prints it."""
    if coded := _CODED_PAPER.fullmatch(text):
        if coded[1].upper() != exam.code:
            raise InputError(
                _("Paper {paper} is of another exam. This is {code}.", paper=text, code=exam.code)
            )
        text = coded[2]
    return whole(text, _("Paper"), 1, len(exam.papers))


def _script(exam: Exam, entries: dict[str, str]) -> Script:
    paper = _paper(exam, entries.get(PAPER, ""))
    sheets, cells = exam.sheets[paper - 1], _cells(exam, paper)
    answers, overrides, reasons = {}, {}, {}
    for heading, text in entries.items():
        try:
            if heading in cells and cells[heading].options:
                is_known = option_meant(text, cells[heading].options) is not None
                answers[heading] = text if is_known else _translated(text, exam, paper, heading)
            elif heading in cells:
                answers[heading] = _as_typed(text, cells[heading])
            elif heading in (CANDIDATE, PAPER, REMARKS) or _DASH.fullmatch(text):
                continue
            elif heading.endswith(f".{REASON}"):
                reasons[int(heading.partition(".")[0])] = text
            elif heading.endswith(f".{MARKS}"):
                question = int(heading.partition(".")[0])
                overrides[question] = marks_given(text, sheets[question - 1].out_of)
            else:
                raise InputError(
                    _("Paper {paper} has no such box. Check the paper and the column.", paper=paper)
                )
        except InputError as error:
            raise InputError(f"{heading}: {error}") from None
    candidate, remarks = entries.get(CANDIDATE, ""), entries.get(REMARKS, "")
    return Script(candidate, paper, answers, overrides, reasons=reasons, remarks=remarks)


def marks_given(text: str, out_of: Decimal) -> Decimal:
    return as_override(_undated(text, MARKS), out_of)


def _cells(exam: Exam, paper: int) -> dict[str, Cell]:
    sheets = enumerate(exam.sheets[paper - 1], 1)
    return {f"{n}.{cell.name}": cell for n, sheet in sheets for cell in sheet.cells}


def _translated(text: str, exam: Exam, paper: int, heading: str) -> str:
    """The key of a choice that is named in another language than the one of the marking."""
    meant = set()
    for code in languages():
        with speaking(code):
            meant.add(option_meant(text, _cells(exam, paper)[heading].options))
    keys = [key for key in meant if key is not None]
    return keys[0] if len(keys) == 1 else text


def _undated(text: str, topic: str) -> str:
    """Only where figures go in halves can a date be turned back for certain."""
    if not _DATE_OR_TIME.fullmatch(text):
        return text
    if topic in _IN_HALVES and _DATE_OF_A_HALF.fullmatch(text):
        return "½"
    raise InputError(
        _(
            "The spreadsheet has made a date or a time of this: “{text}”. Format the column as "
            "text, and type the figure again.",
            text=text[:40],
        )
    )


def _as_typed(text: str, cell: Cell) -> str:
    """Undo what a spreadsheet does to a figure."""
    if _DASH.fullmatch(text):
        return text if text in ("-", "–") else "–"
    if _is_rating(cell) and re.fullmatch(r"[1-3][.,]\d\d?", text):  # 2.600 was taken for 2.6.
        return re.sub(r"\D", "", text).ljust(4, "0")
    if re.fullmatch(r"\d\d?[.,'’ ]\d{3}[.,]\d+", text):  # A thousands mark, and decimals too.
        return re.sub(r"\D", "", text, count=1)
    if re.fullmatch(r"-?\d{1,6}\.\d*(0{8}|9{8})\d{1,3}", text):  # A sum done in floating point.
        return f"{round(Decimal(text), 8).normalize():f}"
    return _undated(text, cell.step.topic)


def _is_rating(cell: Cell) -> bool:
    return cell.blank.unit is Unit.RATING and cell.answer is not None and cell.answer >= 1000


def _ratings_agree(exam: Exam, script: Script) -> list[bool]:
    return [
        re.sub(r"\D", "", script.answers[heading]).startswith(str(int(cell.answer)))
        for heading, cell in _cells(exam, script.paper).items()
        if heading in script.answers and _is_rating(cell) and cell.answer % 50  # Not a floor.
    ]


def _fit_another_exam(scripts: Sequence[Sequence[bool]]) -> bool:
    """Two exams from one recipe have the same headings, so only their figures tell them apart."""
    agree = [rating for script in scripts for rating in script]
    enough = len(scripts) >= _ENOUGH_SCRIPTS and len(agree) >= _ENOUGH_RATINGS
    return enough and 20 * sum(agree) < len(agree)


def scripts_csv(exam: Exam, scripts: Sequence[Script], loose: Sequence[LooseRemark] = ()) -> str:
    """answers.csv with these rows, and an empty one for each paper that nobody has."""
    rows = [_row(exam, script) for script in scripts]
    rows += [{PAPER: guarded(one.paper), REMARKS: guarded(one.remarks)} for one in loose]
    unused = {*map(str, range(1, len(exam.papers) + 1))} - {row[PAPER] for row in rows}
    rows += [{PAPER: paper} for paper in sorted(unused, key=int)]
    numbers = range(1, len(exam.kinds) + 1)
    optional = [*(f"{n}.{name}" for n in numbers for name in (MARKS, REASON)), REMARKS]
    used = [heading for heading in optional if any(heading in row for row in rows)]
    headings = dict.fromkeys([CANDIDATE, PAPER, *exam.headings, *used])
    out = StringIO()
    table = csv.DictWriter(out, [*headings], delimiter=separator(), lineterminator="\n")
    table.writeheader()
    table.writerows(rows)
    return out.getvalue()


def _row(exam: Exam, script: Script) -> dict[str, object]:
    texts = {CANDIDATE: script.candidate, PAPER: str(script.paper), REMARKS: script.remarks}
    texts |= {heading: _as_saved(exam, script, heading) for heading in script.answers}
    texts |= {f"{n}.{MARKS}": local_figure(marks) for n, marks in script.overrides.items()}
    texts |= {f"{n}.{REASON}": reason for n, reason in script.reasons.items()}
    return {heading: guarded(text) for heading, text in texts.items() if text}


def brought_together(exam: Exam, entered: Script, uploaded: Script) -> Script | None:
    """The same paper, with the marks and words of both. None if answers or marks differ.

    A row with no answers only adds to the paper: a colleague may mark the open questions apart.
    """
    if not uploaded.answers:
        uploaded = replace(uploaded, answers=entered.answers)
    overrides = {**entered.overrides, **uploaded.overrides}
    one, other = (_row(exam, Script("", s.paper, s.answers)) for s in (entered, uploaded))
    if one != other or not entered.overrides.items() <= overrides.items():
        return None
    reasons = {n: _both(entered.reasons.get(n, ""), text) for n, text in uploaded.reasons.items()}
    return replace(
        entered,
        overrides=overrides,
        reasons={**entered.reasons, **reasons},
        remarks=_both(entered.remarks, uploaded.remarks),
    )


def _as_saved(exam: Exam, script: Script, heading: str) -> str:
    text = script.answers[heading]
    is_no_choice = text == NO_CHOICE and NO_CHOICE in _cells(exam, script.paper)[heading].options
    return "-" if is_no_choice else text


def guarded(text: str) -> object:
    line = " ".join(text.split())
    return line if re.fullmatch(r"-[\d.,]*", line) else csv_cell(line)
