"""A question as HTML."""

from collections.abc import Mapping, Sequence
from functools import partial

from markupsafe import Markup

from elotutor.language import _
from elotutor.sheet import Sheet, Table, macro
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.marking import Feedback
from elotutor.tutor.skills import Skill
from elotutor.tutor.worksheets import Cell, Rung, Worksheet

_macro = partial(macro, "tutor/templates/question.html")
question_html, heading_html = _macro("question"), _macro("heading")
answers_html, folded_html = _macro("answers"), _macro("folded")
saved_question_html, _feedback = _macro("saved_question"), _macro("feedback")
task_html, _working, _saved = _macro("task"), _macro("working"), _macro("saved_worksheet")
_rungs, _link = _macro("rungs"), _macro("paragraph_link")


def feedback_html(feedback: Feedback) -> str:
    link = notebook_name(feedback.mistake.lesson) if feedback.mistake else None
    return _feedback(feedback, link)


def paragraph_link(skill: Skill, *, tab_stop: bool = True) -> Markup:
    return Markup(_link(skill, notebook_name(skill.lesson), tab_stop))


def rungs_html(label: str, rungs: Sequence[Rung], more: bool) -> str:
    return _rungs(label, rungs, more, paragraph_link)


def _cell_tables(sheet: Worksheet, filled: Mapping[str, str]) -> list[Table]:
    """The games and the totals, with dots in the cells that are not filled."""

    def text(cell: Cell) -> str:
        if cell.name in filled:
            return cell.options.get(filled[cell.name], filled[cell.name])
        return f"… ({' / '.join(cell.options.values())})" if cell.options else "…"

    games = [[one.label, one.opponent, one.result, *map(text, one.cells)] for one in sheet.rounds]
    in_games = {cell.name for one in sheet.rounds for cell in one.cells}
    totals = [[cell.label, text(cell)] for cell in sheet.cells if cell.name not in in_games]
    widest = max((one.cells for one in sheet.rounds), key=len, default=())
    headings = [_("Round"), _("Opponent"), _("Result"), *(cell.short for cell in widest)]
    tables = [Table(headings, games), Table([], totals, words=(0, 1))]
    return [table for table in tables if table.rows]


def working_html(sheet: Worksheet) -> str:
    return _working(sheet, _cell_tables(sheet, sheet.key))


def saved_worksheet_html(
    title: str, sheet: Worksheet, printed: Sheet | None, filled: Mapping[str, str]
) -> str:
    task = task_html(title, sheet, printed)
    return _saved(task, _cell_tables(sheet, filled), sheet.hint, working_html(sheet))
