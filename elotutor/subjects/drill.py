"""A kind of question that can be asked again and again, with new figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from elotutor.language import InputError, _
from elotutor.rules.editions import TODAY, RuleSet
from elotutor.subjects.common.own_wording import mistakes_under
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.tutor.dice import Dice
from elotutor.tutor.facts import Facts, case_text
from elotutor.tutor.mistake import Mistake
from elotutor.tutor.worksheets.worksheet import Worksheet

Aim = Sequence[Mistake]
_MOST_DRAWS = 5000
_DRAWS_AN_AIM, _ROUNDS_OF_AIMS = 15, 4  # Under a federation's rules, where a trap may be void.
_RATING_LESSONS = ("05", "06", "07", "08", "09", "10")
# The hints and traps are written for these. Today's edition comes first.
_NUMBERED = [name for name, rules in RULE_SETS.items() if rules.number is not None]
DRAWN_FOR = tuple(dict.fromkeys([TODAY.name, *_NUMBERED]))


class Case(Protocol):
    """The figures of one kind of question. The names of its fields are a stored format."""

    def question(self, rules: RuleSet, /) -> Worksheet: ...


class Drawn(NamedTuple):
    facts: Facts
    question: Worksheet  # That of the facts, which had to be built to choose them.


class _Candidate(NamedTuple):
    case: Case
    question: Worksheet
    traps: Aim


class NoSuchQuestionError(InputError):
    """These rules leave a kind of question nothing to ask."""


def no_such_question(kind: str, rules: RuleSet) -> NoSuchQuestionError:
    message = _("There is no such question under {rules}.", rules=rules.name)
    return NoSuchQuestionError(f"{kind}: {message}")


@dataclass(frozen=True)
class Drill:
    """`invent` makes up a case for the aim, or gives None if the dice fell badly."""

    name: str
    lesson: str
    case: type[Case]
    invent: Callable[[Dice, RuleSet, Aim], Case | None]
    aims: Callable[[RuleSet], Sequence[Aim]]
    suits: Callable[[Worksheet], object] = lambda _question: True
    by_turns: bool = False  # An aim fixes an answer, such as K, so papers take them by turns.
    number: int = field(kw_only=True)  # In homework codes: never changed, and never used again.
    marks: int | None = None  # Where a recipe gives none. None is one for each thing asked.

    def under(self, rules: RuleSet, seed: object) -> Worksheet:
        """A question under any edition. One that lacks the rule behind a trap goes without it."""
        if rules.name in DRAWN_FOR or rules.own:
            return self.question(seed, rules)
        dice = Dice(self.name, rules.name, seed)
        aim = dice.one_of(self.aims(rules))
        for _case, question in self._suitable(dice, rules, aim):
            shown = [trap for trap in aim if question.answers_with(trap) != question.answers]
            worded = question.worded(self._wording(question, rules, seed))
            return replace(worded, traps=shown, hint="")
        raise no_such_question(self.name, rules)

    def question(self, seed: object, rules: RuleSet, aim: Aim = ()) -> Worksheet:
        return self.draw(seed, rules, aim).question

    def draw(self, seed: object, rules: RuleSet, aim: Aim = ()) -> Drawn:
        """Invent until the right answer and that of every mistake aimed at all differ.

        A new edition may leave a trap nothing to catch. The question then goes without traps.
        """
        dice = Dice(self.name, rules.name, seed)
        aim = aim or dice.one_of(self.aims(rules))
        choose = self._best if rules.own and self.lesson in _RATING_LESSONS else self._first
        case, question, traps = choose(dice, rules, aim)
        names = tuple(trap.name for trap in traps)
        wording = self._wording(question, rules, seed)
        facts = Facts(self.name, rules.key, case_text(case), names, wording)
        return Drawn(facts, replace(question.worded(wording), traps=traps))

    def _first(self, dice: Dice, rules: RuleSet, aim: Aim) -> _Candidate:
        for traps in (aim, ()):
            for case, question in self._suitable(dice, rules, aim):
                if _separates(question, traps):
                    return _Candidate(case, question, traps)
        raise RuntimeError(f"No {self.name} question can be made under {rules.name}.")

    def _best(self, dice: Dice, rules: RuleSet, aim: Aim) -> _Candidate:
        """A federation's figures may leave a trap nothing to catch, or a whole kind of question."""
        for tried in [aim, *[*self.aims(rules)] * _ROUNDS_OF_AIMS]:
            traps, found = mistakes_under(rules, tried), []
            for one in self._candidates(dice, rules, tried, traps):
                if self.suits(one.question) and len(one.traps) == len(traps):
                    return one
                found.append(one)
            if found:
                return max(found, key=lambda one: (bool(self.suits(one.question)), len(one.traps)))
        raise no_such_question(self.name, rules)

    def _candidates(self, dice: Dice, rules: RuleSet, aim: Aim, traps: Aim) -> Iterator[_Candidate]:
        """Those that show up at least one of the traps."""
        cases = (self.invent(dice, rules, aim) for _draw in range(_DRAWS_AN_AIM))
        for case in filter(None, cases):
            question = case.question(rules)
            shown: list[Mistake] = []
            for trap in traps:
                if _separates(question, [*shown, trap]):
                    shown.append(trap)
            if shown:
                yield _Candidate(case, question, shown)

    def _suitable(self, dice: Dice, rules: RuleSet, aim: Aim) -> Iterator[tuple[Case, Worksheet]]:
        for _draw in range(_MOST_DRAWS):
            case = self.invent(dice, rules, aim)
            if case is not None and self.suits(question := case.question(rules)):
                yield case, question

    def _wording(self, question: Worksheet, rules: RuleSet, seed: object) -> int:
        """It has dice of its own, so that one more framing moves none of a seed's figures."""
        dice = Dice(self.name, rules.name, seed, "framing")
        return dice.between(0, len(question.framings) - 1)


def _separates(question: Worksheet, aim: Aim) -> bool:
    seen = {question.answers}
    for trap in aim:
        if (answers := question.answers_with(trap)) in seen:
            return False
        seen.add(answers)
    return True
