"""Which call made each of a notebook's sums. A worksheet itself keeps only the outcome."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import signature
from typing import Any, NamedTuple

from elotutor.exams.calls import FUNCTIONS, Call, plain_argument, takes_rules
from elotutor.exams.exercise import exercise
from elotutor.exams.lesson_question import Generated, LessonQuestion
from elotutor.language.inputs import option
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.kinds import PRACTICE_KINDS
from elotutor.subjects.norm_tables.result import NormScore
from elotutor.tutor import Worksheet

_GENERATOR = "exercise"


class _Made(NamedTuple):
    outcome: object  # Held, so that nothing else gets its id.
    function: str
    arguments: dict[str, Any]


class Sums:
    def __init__(self) -> None:
        self._made: ChainMap[int, _Made] = ChainMap()
        functions = FUNCTIONS | {_GENERATOR: exercise}
        self.stand_ins = {one: self._noting(name, one) for name, one in functions.items()}

    def _noting(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        bind = signature(function).bind

        @wraps(function)
        def noted(*figures: Any, **facts: Any) -> Any:
            outcome = function(*figures, **facts)
            arguments = bind(*figures, **facts).arguments
            if name != _GENERATOR or isinstance(arguments["source"], str):
                kept = outcome.sum if isinstance(outcome, Worksheet) else outcome
                self._made[id(kept)] = _Made(kept, name, arguments)
            return outcome

        return noted

    @contextmanager
    def forgotten_after(self) -> Iterator[None]:
        """For one invented question, or thousands of papers would fill the memory."""
        self._made = self._made.new_child()
        try:
            yield
        finally:
            self._made = self._made.parents

    def with_sum(self, bare: LessonQuestion, sheet: Worksheet) -> tuple[LessonQuestion, RuleSet]:
        """Raises LookupError unless one of our functions made it, from plain figures."""
        made = self._made.get(id(sheet.sum)) or self._origin(sheet.sum.result)
        rules = _rules_of(made, sheet.sum.result)
        if made.function != _GENERATOR:
            return bare._replace(call=self._call(made)), rules
        kind = option(made.arguments["source"], PRACTICE_KINDS, "kind")
        facts = PRACTICE_KINDS[kind].draw(made.arguments["seed"], rules).facts
        generated = Generated(kind, facts.stored()["case"], facts.wording)
        return bare._replace(generated=generated), rules

    def _origin(self, result: object) -> _Made:
        if isinstance(result, NormScore):  # It comes from a method of its table.
            table = self._origin(result.table).arguments
            return _Made(result, "norm_score", table | {"average": result.average})
        return self._made[id(result)]

    def _call(self, made: _Made) -> Call:
        arguments = {
            name: plain_argument(value, lambda result: self._call(self._origin(result)))
            for name, value in made.arguments.items()
            if name != "rules" or not takes_rules(made.function)
        }
        return Call(made.function, arguments)


def _rules_of(made: _Made, result: object) -> RuleSet:
    """Those that it was worked under, though none were named. A later release has others."""
    if made.arguments.get("rules") and (made.function == _GENERATOR or takes_rules(made.function)):
        return rule_set(made.arguments["rules"])
    rules = getattr(getattr(result, "rated", result), "rules", None)
    return rules if isinstance(rules, RuleSet) else rule_set(None)
