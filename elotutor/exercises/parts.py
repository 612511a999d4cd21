"""One question made of several small ones, for traps that cannot all be set in a single case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from elotutor.exercises.question import Answer, Given, Mistake, Question
from elotutor.working import Sheet, Table
from elotutor.workings import sheet_for


@dataclass(frozen=True)
class Parts:
    parts: Mapping[str, Question]


@sheet_for.register
def _parts_sheet(result: Parts) -> Sheet:
    sheets = {name: part.working for name, part in result.parts.items()}
    return Sheet(
        " · ".join(f"({name}) {sheet.verdict}" for name, sheet in sheets.items()),
        next(iter(sheets.values())).source,
        [s._replace(label=f"({n}) {s.label}") for n, sheet in sheets.items() for s in sheet.steps],
        assumptions=[*dict.fromkeys(a for sheet in sheets.values() for a in sheet.assumptions)],
    )


def _answer(name: str, place: int, result: Parts) -> Answer:
    return result.parts[name].answers[place]


def _in_every_part(mistake: Mistake, given: Given) -> Given:
    return {"parts": {name: part.made_with(mistake) for name, part in given["parts"].items()}}


def in_parts(text: str, questions: Sequence[Question], tables: Sequence[Table]) -> Question:
    """The parts are of one kind, and are named (a), (b) and so on."""
    parts = dict(zip("abcd", questions, strict=False))
    asks = [
        replace(ask, label=f"({name}) {ask.label}", read=partial(_answer, name, place))
        for name, part in parts.items()
        for place, ask in enumerate(part.asks)
    ]
    mistakes = [replace(m, alter=partial(_in_every_part, m)) for m in questions[0].mistakes]
    return Question(text, questions[0].hint, Parts, {"parts": parts}, asks, mistakes, tables)


def cases_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    named = [[f"({name})", *row] for name, row in zip("abcd", rows, strict=False)]
    return Table(["", *headings], named, words=(0,))
