"""A worksheet on screen: its cells, their marks, help in rungs, and FIDE's tables beside them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from elotutor.course.widgets.cell_grid import CellGrid
from elotutor.course.widgets.controls import button, replace_children, row, set_visible, styled
from elotutor.course.widgets.kept_answers import KeptAnswers, KeptAt
from elotutor.course.widgets.live import Guard, Live, errors_to
from elotutor.course.widgets.plain import Html, SideBySide, Stacked
from elotutor.course.widgets.table_pane import pane_html
from elotutor.language import _, points
from elotutor.sheet import download_link, notice
from elotutor.tutor import printing
from elotutor.tutor.worksheets.marked import CellMark, Marked
from elotutor.tutor.worksheets.unguided import deciding
from elotutor.tutor.worksheets.worksheet import Rung, Worksheet


@dataclass(frozen=True)
class Attempt:
    """A worksheet as it stands. `marked` covers the cells that were supplied too."""

    answers: Mapping[str, str]  # Every box that is not blank.
    marked: Marked
    helped: frozenset[str]  # Cells for which the hint or a rung was shown.
    shown: frozenset[str]  # Cells whose figure was shown, by the last rung or the working.
    supplied: frozenset[str]  # Cells that were given, or still hold a colleague's figure.
    checked: bool  # Whether the learner has asked for these answers to be marked.
    opened: bool = False  # Whether an unguided question's steps are on show.


def _total_text(earned: Decimal, marks: Decimal) -> str:
    return _("Marks: {earned} of {marks}.", earned=points(earned), marks=points(marks))


def limit_on_losses(marked: Marked) -> str:
    """Said where the cells' losses do not add up to what the question has lost."""
    in_cells = sum(one.cell.marks - one.marks for one in marked.cells.values())
    in_all = marked.out_of - marked.earned
    if in_cells == in_all:
        return ""
    if in_cells < in_all:
        return _("The total is rounded down to a half mark.")
    return _("Some cells share their marks, and together cannot lose more than those.")


def _as_left_over(mark: CellMark) -> CellMark:
    """The learner made no mistake in it."""
    message = _("This is still your colleague's figure. Work it out again after your correction.")
    return replace(mark, message=message, diagnosis=None)


class WorksheetBox(Live):
    """Enter moves on and presses Check; the JupyterLab extension sees to that.

    In an exam there are only cells and tables until `reveal`. An unguided question begins with
    only its answers' boxes, and a wrong answer or a call for help opens the steps.
    `kept_at` says where `on_change` saves the answers, and `lesson` whose question it is.
    """

    def __init__(
        self,
        title: str,
        sheet: Worksheet,
        *,
        half_filled: bool = False,
        exam: bool = False,
        answers: Mapping[str, str] | None = None,
        checked: bool = True,
        helped: Collection[str] = (),
        shown: Collection[str] = (),
        supplied: Collection[str] = (),
        opened: bool = False,
        on_change: Callable[[Attempt], None] | None = None,
        kept_at: KeptAt | None = None,
        lesson: str = "",
    ) -> None:
        self._lesson = lesson
        self.title, self.sheet, self.exam, self._on_change = title, sheet, exam, on_change
        first_half = sheet.first_half if half_filled and not sheet.unguided else []
        self.given = {cell.name: sheet.key[cell.name] for cell in first_half}
        flawed = sheet.worked_with(sheet.flaw) if sheet.flaw and len(sheet.cells) > 1 else None
        self._colleagues = flawed if flawed and flawed != sheet.key else {}
        self._printed = None if self._colleagues else sheet.colleagues_working
        self.helped, self.shown = set(helped), set(shown)
        self._checked: dict[str, str] | None = None  # The answers at the last check.
        self._marking: tuple[dict[str, str], Marked] | None = None
        self._marks: dict[str, CellMark] = {}
        self._pointed_at: str | None = None
        self._rungs_shown = 0
        self._hint = ""  # Once it has been given.

        typed = dict(self._colleagues if answers is None else answers)
        # A colleague's figures may have been stored in another language.
        typed |= {name: text for name, text in self._colleagues.items() if name in supplied}
        steps = {cell.name for cell in sheet.cells} - {cell.name for cell in sheet.offered}
        self._closed = bool(steps) and not opened and steps.isdisjoint(typed)
        self._filling = Guard()
        self._make_boxes(typed)
        self.reply, self.help, self.more = Html(), Html(), Html()
        self.tables = styled(Html(), "elo-tables")
        looked_up = [
            cell.table for cell in sheet.cells if cell.table and cell.name not in self.given
        ]
        self._first_table = looked_up[0] if looked_up else "8.1.1"
        self.buttons = self._buttons()
        self.tables.observe(self._name_tables_button, "value")
        if not any(cell.blank.skill.uses_tables for cell in sheet.cells):
            set_visible(self.buttons["tables"], False)
        self._bar = row([self.buttons["tables"]] if exam else list(self.buttons.values()))
        # Steps open in a frame of their own, or else the buttons would move and lose the focus.
        self._opening = [Stacked(self.grids)] if self._closed else self.grids
        work = styled(Stacked([*self._opening, self._bar, self.reply, self.help]), "elo-work")
        self._task = Html(self._task_html())
        body = styled(SideBySide([work, self.tables]), "elo-beside")
        self.warning = Html()
        self._kept = KeptAnswers(kept_at, self.boxes, self._colleagues) if kept_at else None
        receipt = [self._kept] if self._kept else []
        super().__init__(title, [self._task, self.warning, body, self.more, *receipt])
        self.add_class("elo-worksheet")

        if looked_up:
            self._toggle_tables()
        if answers and checked and not exam:
            self._checked = self.answers
            self._draw()

    def _make_boxes(self, typed: Mapping[str, str]) -> None:
        blocks = printing.blocks(self.sheet) if self.opened else printing.opening_blocks(self.sheet)
        self.grids = [CellGrid(block, typed, self.given, self._lesson) for block in blocks]
        self.boxes = {name: box for grid in self.grids for name, box in grid.boxes.items()}
        for box in self.boxes.values():
            box.observe(self._filling.unless_held(self._edited), "value")

    def _task_html(self) -> str:
        sheet = replace(self.sheet, unguided=False) if self.opened else self.sheet
        return printing.task_html(self.title, sheet, self._printed)

    @property
    def opened(self) -> bool:
        return self.sheet.hides_steps and not self._closed

    def _open_steps(self, steps: Mapping[str, str]) -> None:
        """The answers stay as they are, and so do the `steps` that another tab has filled in."""
        offered = self.boxes
        self._closed = False
        self._make_boxes({**steps, **{name: box.value for name, box in offered.items()}})
        self._task.value = self._task_html()
        replace_children(self._opening[0], self.grids)
        if self._kept:
            self._kept.watch(self.boxes)

    def _buttons(self) -> dict[str, Any]:
        return {
            "check": styled(button(_("Check"), self.check, main=True), "elo-check"),
            "help": button(_("Help me"), self._next_rung),
            "working": button(_("Working"), self._toggle_working),
            "tables": button(_("Tables"), self._toggle_tables),
            "print": button(_("Print"), self._offer_pages),
        }

    @property
    def answers(self) -> dict[str, str]:
        return {name: box.value for name, box in self.boxes.items() if box.value.strip()}

    @property
    def marked(self) -> Marked:
        answers = self.answers
        if self._marking is None or self._marking[0] != answers:
            marked = self.sheet.mark(answers | self.given, exam=self.exam, supplied=self._supplied)
            self._marking = answers, marked
        return self._marking[1]

    @property
    def has_gaps(self) -> bool:
        return any(
            self.marked[cell.name].status in ("blank", "unread") for cell in self.sheet.offered
        )

    @property
    def attempt(self) -> Attempt:
        answers = self.answers
        helped, shown = frozenset(self.helped), frozenset(self.shown)
        return Attempt(
            answers,
            self.marked,
            helped,
            shown,
            self._supplied,
            answers == self._checked,
            self.opened,
        )

    def catch_up(self) -> None:
        """Take in what was answered in another tab."""
        if self._kept:
            with self._filling:
                self._kept.catch_up()
            if self._closed and (entry := self._kept.latest) and entry.opened:
                self._open_steps(entry.answers)

    def check(self) -> None:
        with errors_to(self._refuse):
            self.catch_up()
            self._checked = self.answers
            if self._closed and not self.exam and self._is_answered_wrongly():
                self._open_steps({})
            next_cell = self.marked.next_cell
            if next_cell is None or self._pointed_at not in (None, next_cell):
                self._point_at(None)
            self._draw()
            self._report()

    def _is_answered_wrongly(self) -> bool:
        """Not before the last box is filled in, since Enter checks after each."""
        marks = [self.marked[name] for name in self.boxes]
        return marks[-1].status != "blank" and any(mark.status == "wrong" for mark in marks)

    def reveal(self) -> Marked:
        """End an exam: lock the cells, mark them, and offer the help and the working."""
        for box in self.boxes.values():
            box.disabled = True
        gone = ("check", "help") if self._closed else ("check",)
        self._bar.children = [made for name, made in self.buttons.items() if name not in gone]
        self.tables.value = ""  # The marks need the room.
        self.check()
        return self.marked

    def warn(self, message: str) -> None:
        """Say, for one, that the answers cannot be saved. An empty message takes it away."""
        self.warning.value = notice(message, "wrong") if message else ""

    def _edited(self) -> None:
        with errors_to(self._refuse):
            self.catch_up()
            self._draw()
            if "elo-download" in self.more.value:
                self.more.value = self._pages_html()
            self._report()

    def _report(self) -> None:
        if self._on_change:
            self._on_change(self.attempt)
        if self._kept:
            self._kept.acknowledge()

    def _refuse(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")

    def _untouched(self) -> set[str]:
        return {name for name, text in self.answers.items() if text == self._colleagues.get(name)}

    @property
    def _supplied(self) -> frozenset[str]:
        return frozenset([*self.given, *self._untouched()])

    def _draw(self) -> None:
        """A mark stays until its cell is changed, and the summary until any cell is."""
        if self._checked is None:
            return
        answers, checked = self.answers, self._checked
        summary = ""
        if answers == checked:
            marked, untouched = self.marked, self._untouched()
            hidden = untouched if self._error_unfound(untouched) else set()
            self._marks = {n: mark for n, mark in marked.cells.items() if n not in hidden}
            self._marks |= {name: _as_left_over(marked[name]) for name in self._left_over()}
            still_there = _("The colleague's error is still there. Change the cell that is wrong.")
            tone = "right" if marked.solved else "info"
            summary = notice(still_there if hidden else self._summary(), tone)
        marks = {n: mark for n, mark in self._marks.items() if answers.get(n) == checked.get(n)}
        for grid in self.grids:
            grid.show(marks, self._pointed_at, exam=self.exam, priced=not self._closed)
        self.reply.value = summary  # After the marks, which the learner is waiting for.

    def _error_unfound(self, untouched: set[str]) -> bool:
        """Until then, marks on the colleague's own figures would do the finding."""
        if self.exam or self._pointed_at or not untouched:
            return False
        return self._first_error in untouched and not self.marked.solved

    @property
    def _first_error(self) -> str | None:
        key = self.sheet.key
        return next((name for name in self.boxes if self._colleagues.get(name) != key[name]), None)

    def _left_over(self) -> set[str]:
        """The colleague's figures that are still wrong once the first error has been put right."""
        marked, first = self.marked, self._first_error
        if self.exam or first is None or marked[first].status != "right":
            return set()
        return {name for name in self._untouched() if marked[name].status == "wrong"}

    def _summary(self) -> str:
        marked = self.marked
        if self.exam:
            note = self._unwritten_note() if self._closed else limit_on_losses(marked)
            return f"{_total_text(marked.earned, marked.out_of)} {note}".strip()
        if self._closed and not marked.solved:
            return self._closed_summary()
        if self._left_over():
            return _(
                "You have put the first error right. Now carry your correction on: some of the "
                "cells that follow still hold the colleague's figures."
            )
        if marked.solved or not self.given:
            return f"{marked.summary} {self.sheet.reason * marked.solved}".strip()
        free = self.sheet.mark(self.given, exam=True).earned
        return _total_text(max(marked.earned, free) - free, marked.out_of - free)

    def _unwritten_note(self) -> str:
        marks = self.marked.cells
        if all(
            one.marks == one.cell.marks for name, one in marks.items() if name not in self.boxes
        ):
            return ""
        if any(one.status == "wrong" and one.marks for one in marks.values()):
            return _(
                "A typical mistake gives your figure, so it costs only what that mistake does."
            )
        return _(
            "The steps had no boxes, so they earn marks only through the figures that you give."
        )

    def _closed_summary(self) -> str:
        if any(self.marked[cell.name].status == "blank" for cell in deciding(self.sheet.offered)):
            return _("Give the figures that decide it, as well as your answer.")
        return _("Fill in every box.")

    def _point_at(self, name: str | None) -> None:
        self._pointed_at, self._rungs_shown, self.help.value = name, 0, ""
        if self.tables.value and "elo-lit" in self.tables.value:
            self.tables.value = pane_html(self._first_table)

    def _next_rung(self) -> None:
        """The cell, the question's hint if it is not yet given, and then the cell's rungs.

        On a colleague's sheet the hint comes first, since finding the cell is the task.
        """
        name = self.marked.next_cell
        if name is None:
            return self.check()
        if self._closed:
            self._open_steps({})
            return self._edited()
        if self._hint != self.sheet.hint and (name == self._pointed_at or self.sheet.flaw):
            self._hint = self.sheet.hint
            self.helped.update(self.boxes)  # It bears on them all.
        elif name == self._pointed_at:
            self._rungs_shown += 1
        else:
            self._point_at(name)
        if name == self._pointed_at:
            self._help_with(name)
        else:
            self.help.value = printing.rungs_html("", self._hint, [], more=True)
        return self.check()

    def _help_with(self, name: str) -> None:
        ladder = self.sheet.rungs(name, self.marked)
        rungs: list[Rung] = ladder[: self._rungs_shown]
        self.helped.add(name)
        for rung in rungs:
            if rung.kind == "row":
                self.tables.value = pane_html(self._first_table, rung)
            if rung.kind == "figure":
                self.shown.add(name)
        label = next(cell.label for cell in self.sheet.cells if cell.name == name)
        self.help.value = printing.rungs_html(
            label, self._hint, rungs, more=len(rungs) < len(ladder), asked_in=self._lesson
        )

    def _toggle_working(self) -> None:
        names = [cell.name for cell in self.sheet.cells if cell.name not in self.given]
        self.helped.update(names)
        self.shown.update(names)
        self._toggle(printing.working_html(self.sheet))
        self._edited()

    def _offer_pages(self) -> None:
        self._toggle(self._pages_html())

    def _pages_html(self) -> str:
        blank = download_link(_("The blank worksheet"), "worksheet.html", self.sheet.html())
        filled = download_link(_("With my figures"), "worksheet-filled.html", self.marked.html())
        return blank + filled

    def _toggle(self, html: str) -> None:
        self.more.value = "" if self.more.value == html else html

    def _toggle_tables(self) -> None:
        self.tables.value = "" if self.tables.value else pane_html(self._first_table)

    def _name_tables_button(self, _change: object) -> None:
        self.buttons["tables"].description = _("Hide tables") if self.tables.value else _("Tables")

    def saved_html(self) -> str:
        filled = self._colleagues | self.given
        return printing.saved_worksheet_html(self.title, self.sheet, self._printed, filled)
