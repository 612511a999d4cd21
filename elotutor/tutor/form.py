"""Which steps of a sum are the cells of its worksheet, and what each box asks for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, auto
from typing import Any

from elotutor.language import Phrase, points, show
from elotutor.tutor.skills import Skill
from elotutor.tutor.slips import Slipped, TableRow, no_slips

HALF, ONE = Decimal("0.5"), Decimal(1)


class Unit(Enum):
    PLAIN = auto()
    RATING = auto()  # Or a total of ratings: it may have a thousands mark.
    MONEY = auto()  # It may have that mark and a currency, and a dash is nothing.
    SHARE = auto()  # From 0 to 1: it may be typed in per cent.
    LEAD = auto()  # A difference, which may be taken either way round.
    COUNT = auto()
    ROUNDS = auto()  # A list of their numbers.


class Role(Enum):
    """What a cell is to an unguided question, which has no box for the working."""

    ANSWER = auto()
    DECIDING = auto()  # A figure that must be given with a verdict.
    WORKING = auto()


@dataclass(frozen=True)
class Blank:
    """With no `label`, the step's own will do."""

    skill: Skill
    label: Phrase | None = None
    unit: Unit = Unit.PLAIN
    marks: Decimal = ONE
    slips: Callable[[Any], Slipped] = no_slips
    group: str = ""
    vouches: bool = True  # Whether a right figure here shows that the blanks before it were right.
    searched: bool = False  # The lowest figure that is enough.
    highest: int | None = None  # Where a search for a rating ends.
    row: Callable[[Any], TableRow | None] = lambda _figure: None
    role: Role | None = None  # None leaves it to the steps: an answer is what nothing rests on.
    bare: Phrase | None = None  # Its label in an unguided question, if `label` names a step.
    # Whether the learner's sound figures, by topic, decide the verdict without this one.
    spared: Callable[[Mapping[str, Any]], bool] = lambda _sound: False

    def unguided(self, bare: Phrase | None = None, role: Role | None = None) -> "Blank":
        return replace(self, bare=bare, role=role)


@dataclass(frozen=True)
class Form:
    blanks: Mapping[str, Blank]  # By the step's topic.
    groups: Mapping[str, Decimal] = field(default_factory=dict)  # The most that each can lose.
    rounds: Mapping[str, Sequence[tuple[str, str]]] = field(default_factory=dict)  # By event.
    counting: Skill | None = None  # The rule that says whether a round counts at all.
    guidance: str = ""  # A sentence of the task that an unguided question leaves out.


def marks_text(marks: Decimal) -> str:
    """A cell may be worth less than a half, though no question is.

    >>> marks_text(Decimal("1.5")), marks_text(Decimal("0.25"))
    ('1½', '0.25')
    """
    return show(marks.normalize()) if 2 * marks % 1 else points(marks)


def only(topic: str, skill: Skill, unit: Unit = Unit.PLAIN) -> Callable[[Any], Form]:
    """The form of a question with a single cell."""
    return lambda _result: Form({topic: Blank(skill, unit=unit)})
