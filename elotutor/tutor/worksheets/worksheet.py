"""A worksheet: a task, a cell for each step, and help in rungs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from elotutor.language import InputError, _, show
from elotutor.language.inputs import option, unknown_option
from elotutor.sheet import Explained, Sheet, Steps, Table, page_html
from elotutor.tutor.form import Form
from elotutor.tutor.mistake import RIGHT, Mistake
from elotutor.tutor.skills import Skill
from elotutor.tutor.sums import Answer, Sum
from elotutor.tutor.worksheets.blocks import Round, games_block, totals_block
from elotutor.tutor.worksheets.cell import Cell, cells_of
from elotutor.tutor.worksheets.marked import Marked, Task, mark_cells, marks_for
from elotutor.tutor.worksheets.unguided import offered_cells

_EMPTY = "……"


class Rung(NamedTuple):
    kind: Literal["rule", "row", "figure"]
    text: str
    skill: Skill
    table: str = ""
    percent: int = 0


class Scheme(NamedTuple):
    """An exam's marks, in place of the cells' own."""

    cells: Sequence[Cell]
    groups: Mapping[str, Decimal]


@dataclass(frozen=True, repr=False)
class Worksheet(Explained):
    """A question. Its cells are made only when wanted, since a draw throws most questions away."""

    wording: str
    sum: Sum
    hint: str = ""
    tables: Sequence[Table] = ()
    asked: Sequence[str] = ()  # The steps that answer it. The cells stop at the last of them.
    framings: Sequence[str] = ()  # Every way of putting it, each with the same facts and figures.
    traps: Sequence[Mistake] = ()  # The mistakes that its figures were chosen to show up.
    flaw: Mistake | None = None  # Set when the task is to find it in somebody else's sheet.
    reason: str = ""  # Said with a right answer, where no working shows why it is right.
    scheme: Scheme | None = None
    unguided: bool = field(default=False, kw_only=True)  # Only its answers have a box.

    def __repr__(self) -> str:
        return f"<Worksheet: {len(self.cells)} cells>"

    def reworded(self, text: str) -> "Worksheet":
        """The same sum and tables, put in these words."""
        if not isinstance(text, str):
            raise InputError(_("Give the wording as text, in quotation marks."))
        return replace(self, wording=text, framings=())

    def stopped_at(self, cell: str) -> "Worksheet":
        """Without the cells that come after this one."""
        names = [one.name for one in self.cells]
        if cell not in names:
            raise unknown_option(cell, names, _("Step"))
        sheet = self.asking(cell)
        return sheet.as_colleagues_sheet(self.flaw.name) if self.flaw else sheet

    def as_colleagues_sheet(self, mistake: str) -> "Worksheet":
        """Worked by a colleague with the mistake of this name, for the learner to put right."""
        known = [*self.traps, *self.mistakes]
        name = option(mistake, dict.fromkeys(one.name for one in known), _("Mistake"))
        for one in known:
            if one.name == name and self._is_changed_by(one):
                return replace(self, flaw=one)
        raise InputError(_("The mistake “{name}” changes no figure on this worksheet.", name=name))

    def _is_changed_by(self, mistake: Mistake) -> bool:
        theirs = self.sum.steps(mistake).named
        return any(
            cell.name not in theirs or theirs[cell.name].figure != cell.step.figure
            for cell in self.cells
        )

    def asking(self, *steps: str) -> "Worksheet":
        return replace(self, asked=steps, scheme=None)

    def also_put(self, framings: Iterable[str], *endings: str) -> "Worksheet":
        """Add other ways of putting it. The `endings` are sentences that follow each of them."""
        others = (" ".join([framing, *endings]) for framing in framings)
        return replace(self, framings=(self.wording, *others))

    def worded(self, framing: int) -> "Worksheet":
        """Put in this one of its framings, or else in its first."""
        if 0 < framing < len(self.framings):
            return replace(self, wording=self.framings[framing])
        return self

    @property
    def text(self) -> str:
        text = f"{self.sum.warning} {self.wording}".lstrip()
        if self.unguided and self.form.guidance:
            text = text.replace(f" {self.form.guidance}", "")
        if self.flaw is None:
            return text
        task = _("A colleague has worked it out below. Find the first wrong step and put it right.")
        return f"{text} {task}"

    @cached_property
    def form(self) -> Form:
        form = self.sum.form(self.sum.result)
        return replace(form, groups=self.scheme.groups) if self.scheme else form

    @cached_property
    def cells(self) -> Sequence[Cell]:
        if self.scheme:
            return self.scheme.cells
        steps = self.sum.steps()
        place = {name: place for place, name in enumerate(steps.named)}
        last = max((place[name] for name in self.asked), default=len(place))
        return [cell for cell in cells_of(steps, self.form) if place[cell.name] <= last]

    @cached_property
    def offered(self) -> Sequence[Cell]:
        """The cells that have a box. An unguided question still marks any other that is written."""
        if not self.unguided:
            return self.cells
        return offered_cells(self.cells, self.sum.steps(), self.asked)

    @property
    def first_half(self) -> Sequence[Cell]:
        """The cells that a half-filled sheet gives."""
        return self.cells[: len(self.cells) // 2]

    @property
    def hides_steps(self) -> bool:
        return len(self.offered) < len(self.cells)

    @property
    def _if_unguided(self) -> Sequence[Cell]:
        return self.offered if self.unguided else ()

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.answers_with(RIGHT)

    def answers_with(self, mistake: Mistake) -> tuple[Answer, ...]:
        """The figures of the steps asked, or None for one that this mistake never comes to."""
        ours, theirs = self.sum.steps().named, self.sum.steps(mistake).named
        figures = {name: theirs[name].figure if name in theirs else None for name in self.asked}
        return tuple(str(one) if ours[name].options else one for name, one in figures.items())

    @property
    def colleagues_working(self) -> Sheet | None:
        """Without the notes that would give its fault away."""
        if self.flaw is None:
            return None
        sheet = self.sum.sheet(self.flaw)
        return Sheet(_("A colleague's sheet"), sheet.verdict, sheet.steps, sheet.tables)

    @property
    def how_to_fill_in(self) -> str:
        """It is said whether or not every round counts, so that it gives nothing away."""
        if any(one.round and one.step.topic in ("difference", "opponent") for one in self.offered):
            return _("Type a dash in the boxes of any round that does not count.")
        return ""

    @cached_property
    def out_of(self) -> Decimal:
        return marks_for(((cell, cell.marks) for cell in self.cells), self.form.groups)

    @property
    def mistakes(self) -> Sequence[Mistake]:
        return self.sum.mistakes

    @property
    def working(self) -> Sheet:
        return self.sum.sheet()

    @property
    def key(self) -> dict[str, str]:
        return {cell.name: cell.typed(cell.step.figure) for cell in self.cells}

    def worked_with(self, mistake: Mistake) -> dict[str, str] | None:
        """The sheet as somebody with this mistake fills it in, if they come to the same cells."""
        steps = self.sum.steps(mistake)
        if any(cell.name not in steps.named for cell in self.cells):
            return None
        return {cell.name: cell.typed(steps[cell.name]) for cell in self.cells}

    @property
    def rounds(self) -> list[Round]:
        rows: dict[tuple[str, int], list[Cell]] = defaultdict(list)
        for cell in self.cells:
            if cell.round:
                rows[cell.step.part, cell.round].append(cell)
        return [
            Round(cells[0].step.heading + show(number), *self.form.rounds[part][number - 1], cells)
            for (part, number), cells in rows.items()
        ]

    @property
    def tables_beside(self) -> list[Table]:
        """Those that say more than its rounds do, which already show opponent and result."""
        plain = [(len(table.rows), table.caption) in ((1, ""), (2, "")) for table in self.tables]
        return [] if self.rounds and all(plain) and not self.unguided else [*self.tables]

    def earned_by(self, answers: Mapping[str, object]) -> Decimal:
        """The marks in an exam. It is quicker than `mark`, which also looks for causes."""
        _reading, marks = mark_cells(
            self.sum, self.cells, answers, exam=True, explain=False, offered=self._if_unguided
        )
        return marks_for(((one.cell, one.marks) for one in marks.values()), self.form.groups)

    def mark(
        self, answers: Mapping[str, object], *, exam: bool = False, supplied: Collection[str] = ()
    ) -> Marked:
        """Each answer is text as it was typed, or a number. In an exam, a blank earns nothing,
        unless the question is unguided.

        `supplied` names the answers that are not the learner's own.
        """
        names = [cell.name for cell in self.cells]
        if not isinstance(answers, Mapping):
            raise InputError(
                _("Give the answers by name, such as {example}.", example={names[-1]: "…"})
            )
        for name in answers:
            if name not in names:
                raise unknown_option(name, names, _("Step"))
        reading, marks = mark_cells(
            self.sum, self.cells, answers, exam=exam, supplied=supplied, offered=self._if_unguided
        )
        return Marked(
            Task(self.text, self.tables), reading.sum, marks, self.form.groups, reading.worked
        )

    def rungs(self, name: str, marked: Marked | None = None) -> list[Rung]:
        """Help with one cell. Given the marked sheet, it goes on from the learner's figures."""
        cell = next(cell for cell in self.cells if cell.name == name)
        skill, figure = (
            (marked[name].skill, marked.worked[name]) if marked else (cell.skill, cell.step.figure)
        )
        rungs = [Rung("rule", f"{skill.label}: {skill.rule}", skill)]
        if row := cell.blank.row(figure):
            table, percent, text = row
            rungs.append(Rung("row", text, skill, table, percent))
        return [*rungs, Rung("figure", f"{cell.label}: {cell.text(figure)}", skill)]

    def printed(self, *, filled: bool = False) -> Sheet:
        def entry(cell: Cell) -> str:
            return (
                cell.text(cell.step.figure)
                if filled
                else " / ".join(cell.options.values()) or _EMPTY
            )

        tables = self.tables_beside
        shown = self.rounds if filled or not self.unguided else []
        for _heading, rounds in groupby(shown, lambda one: one.cells[0].step.heading):
            block = games_block([*rounds])
            tables.append(Table(block.headings, block.texts(entry)))
        totals = totals_block(self.cells if filled else self.offered).texts(entry)
        text = f"{self.text} {self.how_to_fill_in}".rstrip()
        return Sheet(_("Worksheet"), text, tables=[*tables, Table([], totals, words=(0, 1))])

    def set_out(self, steps: Steps) -> Sheet:
        return self.printed()

    def html(self, *, filled: bool = False) -> str:
        """A page to print: blank, or with the key's figures."""
        return page_html([self.printed(filled=filled)])
