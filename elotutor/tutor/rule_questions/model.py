"""A rule as a question. Its figures come from the rule sets, so it changes when they do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from elotutor.language import Phrase, _, phrase, show
from elotutor.sheet import Step, Steps
from elotutor.tutor import Dice, LookUp, Mistake, Question, Sum, other
from elotutor.tutor.form import only
from elotutor.tutor.skills import Skill

_LETTERS = "abcd"


def _wrong_option(which: int, steps: Steps) -> Steps:
    wrong = [key for key in steps.named["answer"].options if key != steps["answer"]]
    return steps.with_rule("answer", lambda: wrong[which % len(wrong)])


@dataclass(frozen=True, eq=False)
class RuleQuestion:
    """`text` is a statement if `right` is True or False, and otherwise a question."""

    name: str
    skill: Skill
    article: object
    text: Phrase
    reason: Phrase
    right: object
    others: Sequence[object] = ()

    @cached_property
    def mistake(self) -> Mistake:
        says = phrase("{reason} See {source}.", reason=self.reason, source=self.article)
        return Mistake(
            f"rule-{self.name}", self.skill, says, other(Steps, partial(_wrong_option, 0))
        )

    def _put(self, dice: Dice) -> tuple[str, dict[str, str], str]:
        """The wording, the options and the right one's key. A choice may be put as a claim."""
        truth = {"true": _("True"), "false": _("False")}
        if isinstance(self.right, bool):
            return _("True or false? {claim}", claim=self.text), truth, str(self.right).lower()
        wrong = dice.shuffled([one for one in dict.fromkeys(self.others) if one != self.right])
        if dice.chance(25):
            said = dice.one_of([self.right, wrong[0]])
            text = _(
                "{question} A colleague answers “{said}”. True or false?",
                question=self.text,
                said=said,
            )
            return text, truth, str(said == self.right).lower()
        offered = dice.shuffled([self.right, *wrong[: len(_LETTERS) - 1]])
        options = dict(zip(_LETTERS, map(show, offered), strict=False))
        return str(self.text), options, _LETTERS[offered.index(self.right)]

    def question(self, dice: Dice) -> Question:
        text, options, key = self._put(dice)
        step = Step(
            "answer",
            _("Answer"),
            key,
            working=str(self.reason),
            write=options.__getitem__,
            article=str(self.article),
            options=options,
        )
        ways = [other(Steps, partial(_wrong_option, n)) for n in range(1, len(options) - 1)]
        whole = Sum(
            LookUp([step], lambda steps: steps.line("answer").figure),
            mistakes=[self.mistake, *map(self.mistake.made_by, ways)],
            form=only("answer", self.skill),
        )
        hint, reason = _("See {source}.", source=self.article), str(self.mistake.says)
        return Question(text, hint, whole, whole.asks("answer"), framings=[text], reason=reason)


def figure(
    name: str,
    skill: Skill,
    article: object,
    text: Phrase,
    reason: Phrase,
    right: object,
    others: Iterable[object],
) -> RuleQuestion:
    """A question whose reason names the right figure in its slot `n`."""
    said = Phrase(reason.message, (*reason.slots, ("n", right)))
    return RuleQuestion(name, skill, article, text, said, right, [one for one in others if one])
