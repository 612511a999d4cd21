"""A question that a notebook makes up itself: a figure, a choice, or several parts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from elotutor.exams.own_questions import as_marks, exact_figure, own_answer
from elotutor.language import InputError, Phrase, _
from elotutor.language.inputs import Number, option
from elotutor.sheet import Step, Table
from elotutor.subjects.kinds import MISTAKES, SKILLS
from elotutor.tutor import LookUp, Mistake, Sum, Worksheet, other_rule
from elotutor.tutor.form import Blank, Form, Role, Unit
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.sums import only_answers

_LOWEST_RATING = 1000


@dataclass(frozen=True)
class Part:
    """One box of a question. `wrong` says what to tell a learner who gives each wrong answer.

    `choices` is a list, or gives the words for each answer. `name` is where the answer is kept.
    `marks` go in halves. `why` stands before the answer in the working. An unguided question has no
    box for a part that `is_step` towards the answer.
    """

    label: str
    answer: Any
    choices: Sequence[Any] | Mapping[str, str] | None = None
    wrong: Mapping[Any, str] = field(default_factory=dict)
    name: str = ""
    marks: Number = field(default=1, kw_only=True)
    why: str = field(default="", kw_only=True)
    is_step: bool = field(default=False, kw_only=True)

    @property
    def _listed(self) -> object:
        return [*self.choices] if isinstance(self.choices, tuple | range) else self.choices

    def figure(self, answer: object) -> Any:
        if isinstance(self.choices, Mapping):
            own_answer(answer, [*self.choices])
            return str(answer)
        text, options = own_answer(answer, self._listed)
        return text if options else exact_figure(text)

    def step(self, name: str) -> Step:
        step = Step(name, self.label, given=self.figure(self.answer), working=str(self.why))
        if self.choices is None:
            return step
        if isinstance(self.choices, Mapping):
            options = {str(key): str(words) for key, words in self.choices.items()}
        else:
            options = own_answer(self.answer, self._listed)[1]
        return replace(step, options=options, write=options.__getitem__)


def own_worksheet(
    text: str | None = None,
    answer: Any = None,
    *,
    choices: Any = None,
    wrong: Mapping[Any, str] | None = None,
    parts: Iterable[Part] | Mapping[str, Any] = (),
    why: str = "",
    hint: str = "",
    table: Table | None = None,
    skill: str | None = None,
) -> Worksheet:
    """`parts` may also be plain figures by their labels.

    `skill` names a rule that it practises, or a typical mistake in one.
    """
    own = [*map(Part, parts, parts.values())] if isinstance(parts, Mapping) else [*parts]
    if answer is not None:
        own.append(Part(_("Answer"), answer, choices, wrong or {}, "answer"))
    if not isinstance(text, str) or not own or not all(isinstance(one, Part) for one in own):
        example = 'text="What is 6½ out of 9, as p?", answer="0.72"'
        message = _("A question of your own needs its words and its answer: {example}.")
        raise InputError(message.format(example=example))
    rule = _skill_named(skill) if skill else OWN_QUESTION
    named = {one.name or f"part{number}": one for number, one in enumerate(own, 1)}
    steps = [one.step(name) for name, one in named.items()]
    form = Form({step.name: _blank(step, rule, named[step.name]) for step in steps})

    mistakes = [one for name, part in named.items() for one in _mistakes(name, part, rule)]
    result = LookUp(steps, only_answers, str(why))
    whole = Sum(result, mistakes=mistakes, form=lambda _result: form)
    tables = [table] if table else []
    return Worksheet(text, whole, hint=str(hint), tables=tables, asked=[*named], reason=str(why))


def _skill_named(name: str) -> Skill:
    if isinstance(name, str) and name in MISTAKES.keys() - SKILLS.keys():
        return MISTAKES[name].skill
    return SKILLS[option(name, SKILLS, _("Skill"))]


def _blank(step: Step, skill: Skill, part: Part) -> Blank:
    """No part vouches for another, since nothing says how they follow."""
    is_rating = isinstance(step.figure, int) and step.figure >= _LOWEST_RATING
    unit = Unit.RATING if is_rating else Unit.PLAIN
    role = Role.WORKING if part.is_step else None
    return Blank(skill, unit=unit, marks=as_marks(part.marks), vouches=False, role=role)


def _mistakes(name: str, part: Part, skill: Skill) -> Iterable[Mistake]:
    for answer, words in part.wrong.items():
        figure = part.figure(answer)
        says = Phrase("{words}", (("words", words),))
        yield Mistake(f"{name}-{figure}", skill, says, other_rule(name, lambda same=figure: same))
