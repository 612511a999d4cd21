"""A question as HTML."""

from collections.abc import Mapping, Sequence
from functools import partial

from markupsafe import Markup

from elotutor.language import _
from elotutor.sheet import Sheet, Table, macro, sheet_html
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.skills import Skill
from elotutor.tutor.sums import LookUp, only_answers
from elotutor.tutor.worksheets.blocks import Block, games_block, totals_block
from elotutor.tutor.worksheets.cell import Cell
from elotutor.tutor.worksheets.worksheet import Rung, Worksheet

_macro = partial(macro, "tutor/question.html")
task_html, _working, _saved = _macro("task"), _macro("working"), _macro("saved_worksheet")
_rungs, _link = _macro("rungs"), _macro("paragraph_link")


def paragraph_link(skill: Skill, *, asked_in: str = "", tab_stop: bool = True) -> Markup:
    """No lesson teaches the rule behind a lecturer's own question."""
    skill = skill.as_met_in(asked_in)
    return Markup(_link(skill, notebook_name(skill.lesson), tab_stop) if skill.lesson else "")


def rungs_html(
    label: str, hint: str, rungs: Sequence[Rung], *, more: bool, asked_in: str = ""
) -> str:
    return _rungs(label, hint, rungs, more, partial(paragraph_link, asked_in=asked_in))


def blocks(sheet: Worksheet) -> list[Block]:
    return [block for block in (games_block(sheet.rounds), totals_block(sheet.cells)) if block.rows]


def opening_blocks(sheet: Worksheet) -> list[Block]:
    """An unguided question begins with only its answers."""
    return [totals_block(sheet.offered)] if sheet.unguided else blocks(sheet)


def _cell_tables(shown: Sequence[Block], filled: Mapping[str, str]) -> list[Table]:
    """The blocks, with dots in the cells that are not filled."""

    def text(cell: Cell) -> str:
        if cell.name in filled:
            return cell.options.get(filled[cell.name], filled[cell.name])
        return f"… ({' / '.join(cell.options.values())})" if cell.options else "…"

    return [Table(block.headings, block.texts(text), words=(0, 1)) for block in shown]


def working_html(sheet: Worksheet) -> str:
    """Where the steps are just the answers, neither a key nor a verdict repeats them."""
    result = sheet.sum.result
    if isinstance(result, LookUp) and result.verdict is only_answers:
        reasons = [sheet.reason] if sheet.reason else []
        return sheet_html(Sheet(_("Solution"), steps=sheet.working.steps, notes=reasons))
    return _working(sheet, _cell_tables(blocks(sheet), sheet.key))


def saved_worksheet_html(
    title: str, sheet: Worksheet, printed: Sheet | None, filled: Mapping[str, str]
) -> str:
    task = task_html(title, sheet, printed)
    cells = _cell_tables(opening_blocks(sheet), filled)
    return _saved(task, cells, sheet.hint, working_html(sheet))
