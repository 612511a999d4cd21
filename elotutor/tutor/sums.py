"""A sum that can be done rightly, or with any of the mistakes that are typical of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from elotutor.sheet import Explained, Sheet, Step, Steps, Table
from elotutor.tutor.form import Form
from elotutor.tutor.mistake import RIGHT, Mistake

Answer = int | Decimal | Fraction | str | None


class Choice(NamedTuple):
    """A step that is decided, and for which the key's is not the only lawful answer."""

    name: str
    taken: Callable[[Any], "Sum | None"]  # The sum that goes on from a choice, if it is lawful.
    candidates: Callable[[], Iterable[Any]]


@dataclass(frozen=True)
class Sum:
    """`redo` works the result out again from its facts, as a mistake sees each of them.

    `more` adds steps that only a question has, such as a choice among reasons. `form` says which
    steps are the cells of its worksheet.
    """

    result: Any
    redo: Callable[[Mistake], Explained] | None = None
    mistakes: Sequence[Mistake] = ()
    more: Callable[[Any], Iterable[Step]] = lambda _result: ()
    form: Callable[[Any], Form] = lambda _result: Form({})
    choice: Choice | None = None
    warning: str = ""  # The first words of its task, if it is not set under the rules in force.
    _done: dict[Mistake, tuple[Any, Steps]] = field(default_factory=dict, init=False, repr=False)

    def result_with(self, mistake: Mistake) -> Any:
        return self.redo(mistake) if self.redo and mistake is not RIGHT else self.result

    @cached_property
    def _facts(self) -> list[object]:
        """All that `redo` shows to a mistake."""
        facts: list[object] = []

        def noted(fact: object) -> object:
            facts.append(fact)
            return fact

        self.result_with(RIGHT.made_by(noted))
        return facts

    def _made_with(self, mistake: Mistake) -> tuple[Any, Steps]:
        """Most mistakes alter none of a given sum's facts, and so need no new result."""
        if mistake not in self._done:
            if mistake is RIGHT or any(mistake(fact) != fact for fact in self._facts):
                result = self.result_with(mistake)
                steps = Steps([*result.steps(), *self.more(result)])
            else:
                result, steps = self._made_with(RIGHT)
            self._done[mistake] = result, mistake(steps)
        return self._done[mistake]

    def steps(self, mistake: Mistake = RIGHT) -> Steps:
        return self._made_with(mistake)[1]

    def sheet(self, mistake: Mistake = RIGHT) -> Sheet:
        result: Explained = self._made_with(mistake)[0]
        return result.set_out(self.steps(mistake))


@dataclass(frozen=True)
class LookUp(Explained):
    """The result of a question that only reads a table or a calendar."""

    own_steps: Sequence[Step]
    verdict: Callable[[Steps], str]
    source: str = ""
    tables: Sequence[Table] = ()

    def steps(self) -> Sequence[Step]:
        return self.own_steps

    def set_out(self, steps: Steps) -> Sheet:
        return Sheet(self.verdict(steps), self.source, steps.lines(), self.tables)


def only_answers(steps: Steps) -> str:
    """The verdict of a question whose steps are just its answers."""
    return "; ".join(line.figure for line in steps.lines())
