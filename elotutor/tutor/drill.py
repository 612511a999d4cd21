"""A kind of question that can be asked again and again, with new figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from elotutor.core.rules import RuleSet
from elotutor.language import InputError, _
from elotutor.tutor.dice import Dice
from elotutor.tutor.mistake import Mistake
from elotutor.tutor.question import Question

Aim = Sequence[Mistake]
_MOST_DRAWS = 5000
DRAWN_FOR = ("fide-2025", "classic", "ra", "ran")  # The hints and traps are written for these.


@dataclass(frozen=True)
class Drill:
    """`invent` makes up a case that suits the aim, or gives None if the dice fell badly."""

    name: str
    lesson: str
    invent: Callable[[Dice, RuleSet, Aim], Question | None]
    aims: Callable[[RuleSet], Sequence[Aim]]
    # No exam draws these, so a seed keeps its papers.
    practice_aims: Callable[[RuleSet], Sequence[Aim]] = lambda _rules: ()

    def aims_in_practice(self, rules: RuleSet) -> list[Aim]:
        return [*self.aims(rules), *self.practice_aims(rules)]

    def under(self, rules: RuleSet, seed: object) -> Question:
        """A question under any edition. One that lacks the rule behind a trap goes without it."""
        if rules.name in DRAWN_FOR:
            return self.question(seed, rules)
        dice = Dice(self.name, rules.name, seed)
        aim = dice.one_of(self.aims(rules))
        for _draw in range(_MOST_DRAWS):
            if question := self.invent(dice, rules, aim):
                shown = [trap for trap in aim if question.answers_with(trap) != question.answers]
                return self._framed(replace(question, traps=shown, hint=""), rules, seed)
        raise InputError(_("There is no such question under {rules}.", rules=rules.name))

    def question(self, seed: object, rules: RuleSet, aim: Aim = ()) -> Question:
        """Draw until the right answer and that of every mistake aimed at all differ."""
        dice = Dice(self.name, rules.name, seed)
        aim = aim or dice.one_of(self.aims(rules))
        for _draw in range(_MOST_DRAWS):
            if question := self.invent(dice, rules, aim):
                aimed = replace(question, traps=aim)
                if _separates(aimed):
                    return self._framed(aimed, rules, seed)
        raise RuntimeError(f"No {self.name} question separates {[m.name for m in aim]}.")

    def _framed(self, question: Question, rules: RuleSet, seed: object) -> Question:
        """The wording has dice of its own, so that it moves none of a seed's figures."""
        dice = Dice(self.name, rules.name, seed, "framing")
        return replace(question, text=dice.one_of(question.framings))


def _separates(question: Question) -> bool:
    seen = {question.answers}
    for trap in question.traps:
        if (answers := question.answers_with(trap)) in seen:
            return False
        seen.add(answers)
    return True
