"""A question is a calculation with its data. A mistake is a change to that data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cached_property
from typing import Any

from elotutor.language import Phrase, _, show
from elotutor.working import Sheet, Step, Table
from elotutor.workings import sheet_for

Answer = int | Decimal | Fraction | str | None
Given = Mapping[str, Any]


@dataclass(frozen=True)
class Mistake:
    """`alter` returns the arguments that differ when the real calculation is done this way."""

    name: str
    lesson: str
    says: Phrase
    alter: Callable[[Given], Given]


@dataclass(frozen=True)
class Ask:
    """One thing to answer: a figure, or one of the `options`."""

    label: str
    read: Callable[[Any], Answer]
    form: Callable[[Any], str] = show
    options: Mapping[str, str] = field(default_factory=dict)
    marks: int = 1

    def text(self, answer: Answer) -> str:
        if self.options:
            return self.options[str(answer)]
        return _("none") if answer is None else self.form(answer)


@dataclass(frozen=True)
class Worked:
    """The result of a question that is a plain look-up, with no calculation of its own."""

    figure: Answer
    sheet: Sheet


@sheet_for.register
def _worked_sheet(result: Worked) -> Sheet:
    return result.sheet


@dataclass(frozen=True)
class Question:
    text: str
    hint: str
    calculate: Callable[..., Any]
    given: Given
    asks: Sequence[Ask]
    mistakes: Sequence[Mistake] = ()
    tables: Sequence[Table] = ()
    flaw: Mistake | None = None  # Set when the task is to find it in somebody else's sheet.
    traps: Sequence[Mistake] = ()  # The mistakes that its figures were chosen to show up.
    method: Sequence[Ask] = ()  # Steps that earn marks on paper, though they are not asked for.

    @cached_property
    def result(self) -> Any:
        return self.calculate(**self.given)

    def made_with(self, mistake: Mistake) -> "Question":
        if mistake not in self._mistaken:
            self._mistaken[mistake] = replace(
                self, given={**self.given, **mistake.alter(self.given)}
            )
        return self._mistaken[mistake]

    @cached_property
    def _mistaken(self) -> dict[Mistake, "Question"]:
        return {}

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(ask.read(self.result) for ask in self.asks)

    def answers_with(self, mistake: Mistake) -> tuple[Answer, ...]:
        return self.made_with(mistake).answers

    @property
    def key(self) -> list[tuple[str, str]]:
        return [(ask.label, ask.text(a)) for ask, a in zip(self.asks, self.answers, strict=True)]

    @property
    def scheme(self) -> list[Ask]:
        """Every step that earns marks."""
        return [*self.method, *self.asks]

    @property
    def marks(self) -> int:
        return sum(step.marks for step in self.scheme)

    @cached_property
    def working(self) -> Sheet:
        return sheet_for(self.result)

    @property
    def shown(self) -> Sheet | None:
        """The colleague's sheet, without the notes that would give its fault away."""
        if self.flaw is None:
            return None
        sheet = self.made_with(self.flaw).working
        return Sheet(_("A colleague's sheet"), sheet.verdict, sheet.steps, sheet.tables)

    def parting(self, mistake: Mistake) -> tuple[int, Step | None, Step | None]:
        """The first step at which a mistaken working leaves the right one, and both versions."""
        theirs, ours = self.made_with(mistake).working.steps, self.working.steps
        one, other = ([(step.label, step.figure) for step in steps] for steps in (theirs, ours))
        for change, place, *_rest in SequenceMatcher(None, one, other).get_opcodes():
            if change != "equal":
                wrong = None if change == "insert" else theirs[place]
                return place, wrong, None if change == "delete" else ours[place]
        return len(ours), None, None

    def told(self, story: str) -> "Question":
        """The same question, opened by a sentence of context."""
        return replace(self, text=f"{story} {self.text}")

    def as_colleagues_sheet(self, flaw: Mistake) -> "Question":
        """Show this question worked with a mistake, and ask where it first goes wrong."""
        steps = self.made_with(flaw).working.steps
        wrong = str(self.parting(flaw)[0] + 1)
        options = {str(number): f"{number}. {step.label}" for number, step in enumerate(steps, 1)}
        where = Ask(_("First wrong step"), lambda _result: wrong, options=options)
        task = _("A colleague has worked it out below. Find the first wrong step and put it right.")
        return replace(self, text=f"{self.text} {task}", asks=[where, *self.asks], flaw=flaw)
