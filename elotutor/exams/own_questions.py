"""The lecturer's own cards and questions, from their sections of a recipe."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from string import ascii_lowercase
from typing import Any, NamedTuple

from elotutor.desk.readers import read
from elotutor.exams.exercise import exercise
from elotutor.exams.open_question import OpenQuestion
from elotutor.language import InputError, _, listing
from elotutor.language.inputs import number, option
from elotutor.language.names import plain
from elotutor.rules.editions import RuleSet
from elotutor.rules.exact import decimal
from elotutor.rules.games import PLAYED, total_score
from elotutor.sheet import Step
from elotutor.subjects.common.games import Event
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.first_rating.result import first_rating
from elotutor.subjects.last_round.result import last_round
from elotutor.subjects.norms.result import check_norm
from elotutor.subjects.performance.result import performance
from elotutor.subjects.rating_change.expected_result import expected_score
from elotutor.subjects.rating_change.result import rating_change
from elotutor.tutor import LookUp, Sum, Worksheet
from elotutor.tutor.form import Unit, only
from elotutor.tutor.plain_data import from_plain
from elotutor.tutor.skills import OWN_QUESTION

OWN = "own"  # The kind of a question that is no sum of ours.
MOST_MARKS = 50
_CARD_FACTS = {
    "performance": "",
    "expected-score": "rating",
    "rating-change": "rating k",
    "first-rating": "",
    "norm": "title federation",
    "last-round": "title federation",
}


def known_keys(given: Mapping[str, Any], known: str) -> dict[str, Any]:
    """A key that is mistyped would otherwise change the exam without a word."""
    return {option(key, known.split(), _("Setting")): value for key, value in given.items()}


def as_marks(value: object) -> Decimal:
    marks = number(value)
    if marks.denominator > 2 or not 0 < marks <= MOST_MARKS:
        raise InputError(_("Marks go in halves, from ½ to {n}.", n=MOST_MARKS))
    return decimal(marks)


def needed(facts: Mapping[str, Any], names: str) -> None:
    if missing := [name for name in names.split() if name not in facts]:
        raise InputError(_("It also needs: {names}.", names=listing(missing)))


class OwnCard(NamedTuple):
    kind: str
    card: Event
    given: Mapping[str, str]  # The rest of its section of the recipe, such as "rating" and "text".

    def question(self, rules: RuleSet) -> Worksheet:
        sheet = exercise(_worked_out(*self, rules))
        text = " ".join(filter(None, [self.given.get("text", "").strip(), sheet.wording]))
        return sheet.reworded(text).asking(sheet.cells[-1].name)


class OwnQuestion(NamedTuple):
    text: str
    answer: str  # A figure, or the letter of a choice.
    choices: Mapping[str, str]

    def question(self, _rules: RuleSet) -> Worksheet:
        figure = self.answer if self.choices else exact_figure(self.answer)
        unit = Unit.RATING if isinstance(figure, int) and figure >= 1000 else Unit.PLAIN
        step = Step("answer", _("Answer"), given=figure, options=self.choices)
        if self.choices:
            step = replace(step, write=self.choices.__getitem__)
        result = LookUp([step], lambda steps: steps.line("answer").figure)
        whole = Sum(result, form=only("answer", OWN_QUESTION, unit))
        return Worksheet(self.text, whole, asked=["answer"])


def exact_figure(text: str) -> int | Decimal:
    figure = from_plain(Decimal, text)
    return figure if "." in text else int(figure)


def own_card(kind: str, given: Mapping[str, Any]) -> OwnCard:
    """A card is typed as at the desk: a line a round, such as “2350 ½ IM ESP”."""
    names = _CARD_FACTS[option(kind, _CARD_FACTS, _("Kind of question with a card"))]
    facts = known_keys(given, f"card text {names}")
    needed(facts, names)
    typed = read(str(facts["card"]).encode())
    if not typed.single_card or typed.warnings:
        raise InputError(" ".join(map(str, typed.warnings)) or _("Give one player's card."))
    rest = {name: str(value) for name, value in facts.items() if name != "card"}
    own = OwnCard(kind, typed.card(typed.players[0]), rest)
    own.question(rule_set(None))  # So that a fault is reported with the number of its question.
    return own


def _worked_out(kind: str, card: Event, facts: Mapping[str, Any], rules: RuleSet) -> object:
    if kind == "performance":
        games = [game for game in card.games if game.rating and game.kind is PLAYED]
        total = sum(game.rating or 0 for game in games)
        return performance(total_score(games), len(games), Fraction(total, len(games) or 1))
    if kind == "expected-score":
        return expected_score(facts["rating"], card, rules=rules)
    if kind == "rating-change":
        return rating_change(facts["rating"], card, k=facts["k"], rules=rules)
    if kind == "first-rating":
        return first_rating(card, rules=rules)
    judge = check_norm if kind == "norm" else last_round
    return judge(facts["title"], card, federation=facts["federation"])


def own_question(given: Mapping[str, Any]) -> OwnQuestion:
    """Its answer is a figure, or one of its `choices`."""
    facts = known_keys(given, "text answer choices kind model")
    needed(facts, "text answer")
    return OwnQuestion(
        str(facts["text"]).strip(), *own_answer(facts["answer"], facts.get("choices"))
    )


def open_question(given: Mapping[str, Any]) -> OpenQuestion:
    facts = known_keys(given, "text model")
    texts = {name: text.strip() for name, text in facts.items() if isinstance(text, str)}
    needed({name: text for name, text in texts.items() if text}, "text model")
    return OpenQuestion(**texts)


def own_answer(answer: object, choices: object) -> tuple[str, dict[str, str]]:
    if choices is None:
        figure = number(answer)
        return str(figure) if figure.denominator == 1 else f"{decimal(figure):f}", {}
    texts = [str(choice).strip() for choice in choices] if isinstance(choices, list) else []
    if (
        not 2 <= len({*texts}) == len(texts) <= len(ascii_lowercase)
        or str(answer).strip() not in texts
    ):
        raise InputError(_("List two or more different choices, with the answer among them."))
    letters = _letters(texts)
    return letters[texts.index(str(answer).strip())], dict(zip(letters, texts, strict=True))


def _letters(choices: Sequence[str]) -> list[str]:
    """A choice that is itself one of the letters keeps it, so that “a” cannot mean two things.

    >>> _letters(["C", "Nobody", "A"])
    ['c', 'b', 'a']
    """
    letters = ascii_lowercase[: len(choices)]
    owners = {plain(text): text for text in sorted(choices) if plain(text) in [*letters]}
    kept = {text: letter for letter, text in owners.items()}
    free = (letter for letter in letters if letter not in owners)
    return [kept.get(text) or next(free) for text in choices]
