"""From a question's facts to its worksheet. Nothing here is left to chance."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from elotutor.exams.lesson_question import LESSON, LessonQuestion
from elotutor.exams.open_question import OPEN, OpenQuestion, OpenSheet
from elotutor.exams.own_questions import MOST_MARKS, OWN, OwnCard, OwnQuestion
from elotutor.exams.scheme import with_marks
from elotutor.language import InputError
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.own_wording import mistakes_under
from elotutor.subjects.common.rule_names import stored_rules
from elotutor.subjects.drill import Case
from elotutor.subjects.kinds import MISTAKES, RECIPE_KINDS
from elotutor.tutor.facts import Facts, stored_facts
from elotutor.tutor.mistake import Mistake
from elotutor.tutor.plain_data import from_plain
from elotutor.tutor.worksheets.worksheet import Worksheet

_MOST_GENERATED_LETTERS = 5000
_OWN_CASES: dict[str, type[Case]] = {OWN: OwnQuestion, OPEN: OpenQuestion, LESSON: LessonQuestion}


def case_of(facts: Facts) -> Case:
    if facts.own:
        shape = _OWN_CASES.get(facts.kind, OwnCard)
    elif len(facts.case) > _MOST_GENERATED_LETTERS:
        raise ValueError("too many facts")
    else:
        shape = RECIPE_KINDS[facts.kind].case
    return from_plain(shape, json.loads(facts.case))


def traps_named(names: Sequence[str], kind: str, rules: RuleSet) -> list[Mistake]:
    """One that this release does not know is left out, since a trap decides no answer."""
    aims = RECIPE_KINDS[kind].aims(rules) if names and kind != LESSON else []
    known = MISTAKES | {trap.name: trap for aim in aims for trap in aim}
    return mistakes_under(rules, [known[name] for name in names if name in known])


def worksheet_from(facts: Facts) -> Worksheet:
    rules = stored_rules(facts.rules)
    case = case_of(facts)
    sheet = case.question(rules).worded(facts.wording)
    traps = traps_named(facts.traps, facts.kind, rules)
    sheet = replace(sheet, traps=traps, unguided=facts.unguided)
    if not sheet.cells and not isinstance(sheet, OpenSheet):
        raise ValueError("nothing to fill in")
    if facts.marks is None:
        return sheet
    if not 0 < facts.marks <= MOST_MARKS or 2 * facts.marks % 1:
        raise ValueError("marks go in halves")
    if isinstance(sheet, OpenSheet):
        return replace(sheet, marks=facts.marks)
    kind = case.marked_like if isinstance(case, LessonQuestion) else facts.kind
    return with_marks(sheet, kind, facts.marks)


def sound_facts(stored: Any) -> tuple[Facts, ...]:
    """A list of stored questions, or nothing unless every one of them can be set."""
    with suppress(InputError), refused_as(InputError()):
        questions = tuple(map(stored_facts, stored))
        for facts in questions:
            worksheet_from(facts)
        return questions
    return ()


@contextmanager
def refused_as(damaged: InputError) -> Iterator[None]:
    """For the reading of a file, whose facts may be those of no question at all."""
    try:
        yield
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        StopIteration,
        RecursionError,
    ) as cause:
        raise damaged from cause
