"""A rule as a question. Its figures come from the rule sets, so it changes when they do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from elotutor.language import Phrase, _, phrase, show
from elotutor.rules.editions import TODAY, RuleSet, is_old
from elotutor.sheet import Step, Steps
from elotutor.subjects.common.cards import old_rules_warning
from elotutor.tutor import Dice, LookUp, Mistake, Sum, Worksheet, other
from elotutor.tutor.form import only
from elotutor.tutor.skills import Skill

_LETTERS = "abcd"
InEdition = Callable[[RuleSet], object]  # An edition's answer, or None if it has no such rule.


def _wrong_option(which: int, steps: Steps) -> Steps:
    wrong = [key for key in steps.named["answer"].options if key != steps["answer"]]
    return steps.with_rule("answer", lambda: wrong[which % len(wrong)])


class Offer(NamedTuple):
    """How a question with choices is put: with these to choose from, or with one as a claim."""

    choices: Sequence[str] = ()
    claim: str = ""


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
    in_edition: InEdition = lambda _rules: None
    set_under: RuleSet | None = None  # The old rules that key it. `right` is that of its edition.

    def under(self, rules: RuleSet, edition: RuleSet = TODAY) -> "RuleQuestion":
        """On a paper under older rules it is keyed by them, or else names its own `edition`."""
        if not is_old(rules) and not rules.own:
            return self
        then = self.in_edition(rules) if rules.pace == "standard" and not rules.own else None
        if is_old(edition) and (rules is edition or not self._always_offers(then)):
            text = phrase("Under the rules {name}: {text}", name=edition.name, text=self.text)
            return replace(self, text=text)
        if not self._always_offers(then):
            return replace(self, text=phrase("Under FIDE's rules of today: {text}", text=self.text))
        said = (
            {True: phrase("True"), False: phrase("False")}[then] if isinstance(then, bool) else then
        )
        reason = phrase(
            "Under these old rules the answer is “{answer}”. Today's rule: {reason}",
            answer=said,
            reason=self.reason,
        )
        if is_old(edition):
            reason = phrase("Under these old rules the answer is “{answer}”.", answer=said)
        return replace(self, reason=reason, article=rules.source, set_under=rules)

    def _always_offers(self, answer: object) -> bool:
        choices = {self.right, *self.others}
        is_listed = answer in choices and len(choices) <= len(_LETTERS)
        return is_listed or answer == self.right or isinstance(answer, bool)

    @property
    def answer(self) -> object:
        return self.in_edition(self.set_under) if self.set_under else self.right

    @cached_property
    def mistake(self) -> Mistake:
        says = phrase("{reason} See {source}.", reason=self.reason, source=self.article)
        return Mistake(
            f"rule-{self.name}", self.skill, says, other(Steps, partial(_wrong_option, 0))
        )

    @cached_property
    def _choices(self) -> dict[str, object]:
        """By the name that is stored, the right one first: a figure, or the place of some words."""
        choices = enumerate(dict.fromkeys([self.right, *self.others]), 1)
        return {f"#{n}" if isinstance(one, Phrase) else str(one): one for n, one in choices}

    def offer(self, dice: Dice) -> Offer:
        if isinstance(self.right, bool):
            return Offer()
        right, *others = self._choices
        wrong = dice.shuffled(others)
        if dice.chance(25):
            return Offer(claim=dice.one_of([right, wrong[0]]))
        return Offer(dice.shuffled([right, *wrong[: len(_LETTERS) - 1]]))

    def _put(self, offer: Offer) -> tuple[str, dict[str, str], str]:
        """The wording, the options and the key."""
        truth = {"true": _("True"), "false": _("False")}
        if isinstance(self.right, bool):
            return _("True or false? {claim}", claim=self.text), truth, str(self.answer).lower()
        if offer.claim:
            said = self._choices[offer.claim]
            text = _(
                "{question} A colleague answers “{said}”. True or false?",
                question=self.text,
                said=said,
            )
            return text, truth, str(said == self.answer).lower()
        offered = [self._choices[name] for name in offer.choices]
        options = dict(zip(_LETTERS, map(show, offered), strict=False))
        return str(self.text), options, _LETTERS[offered.index(self.answer)]

    def question(self, offer: Offer) -> Worksheet:
        text, options, key = self._put(offer)
        step = Step(
            "answer",
            _("Answer"),
            given=key,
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
            warning=old_rules_warning(self.set_under),
        )
        hint, reason = _("See {source}.", source=self.article), str(self.mistake.says)
        return Worksheet(text, whole, hint=hint, asked=["answer"], framings=[text], reason=reason)


def figure(
    name: str,
    skill: Skill,
    article: object,
    text: Phrase,
    reason: Phrase,
    right: object,
    others: Iterable[object],
    in_edition: InEdition = lambda _rules: None,
) -> RuleQuestion:
    """A question whose reason names the right figure in its slot `n`."""
    said = Phrase(reason.message, (*reason.slots, ("n", right)))
    wrong = [one for one in others if one]
    return RuleQuestion(name, skill, article, text, said, right, wrong, in_edition)
