"""Practice in the lessons that have no subject here, by borrowing their endless questions.

Each such question is a skill of its own. Its notebook invents it, and knows the answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from elotutor.exams.lent import Lender, lesson_question
from elotutor.exams.lesson_question import LESSON
from elotutor.exams.mastery import Standing, standings
from elotutor.exams.practice import Draw
from elotutor.language import Phrase, phrase
from elotutor.subjects.kinds import RECIPE_KINDS, topics
from elotutor.tutor.facts import Facts
from elotutor.tutor.progress.record import Entry
from elotutor.tutor.skills import OWN_QUESTION, Skill


class Borrowed(NamedTuple):
    lesson: str
    name: str  # The question's, in its notebook.
    paragraph: str
    label: Phrase
    fixed: str = ""  # A question on the same rule, which never changes.
    rests_on: tuple[str, ...] = ()  # Other questions, whose rules this one needs.

    @property
    def skill(self) -> Skill:
        name = f"{self.lesson}/{self.name}"
        return Skill(name, self.lesson, self.paragraph, self.label, rule=self.label)


_TOPICS = {"22": phrase("Who plays whom"), "23": phrase("Who has White")}
BORROWED = (
    Borrowed("22", "berger-round", "circle", phrase("Berger tables"), "ten-players"),
    Borrowed("22", "double-round", "double", phrase("A double round robin")),
    Borrowed("22", "initial-order", "order", phrase("The initial order")),
    Borrowed("22", "first-round", "halves", phrase("Round 1 of a Swiss"), "colleague"),
    Borrowed("23", "three-colours", "histories", phrase("Preferences and colours"), "preferences"),
    Borrowed("23", "the-bye", "floats", phrase("Floats and the bye")),
    Borrowed("23", "small-group", "attempts", phrase("Pairing a score group")),
    Borrowed(
        "23",
        "last-round-group",
        "forbidden",
        phrase("Forbidden pairs in a group"),
        fixed="may-they-meet",
        rests_on=("three-colours", "small-group"),
    ),
)
_SKILLS = {one.skill.name: one.skill for one in BORROWED}
_BY_QUESTION = {
    f"{one.lesson}/{name}": one for one in BORROWED for name in (one.name, one.fixed) if name
}


def practice_topics() -> dict[str, str]:
    return dict(sorted((topics() | {n: str(name) for n, name in _TOPICS.items()}).items()))


def lesson_of(facts: Facts) -> str:
    question = lesson_question(facts)
    return question.lesson if question else RECIPE_KINDS[facts.kind].lesson


def skills_behind(facts: Facts) -> list[Skill]:
    """Its own comes last. There are none, unless the question is one of these."""
    question = lesson_question(facts)
    if not question or not (one := _BY_QUESTION.get(f"{question.lesson}/{question.name}")):
        return []
    return [_SKILLS[f"{one.lesson}/{name}"] for name in (*one.rests_on, one.name)]


def topic_of(facts: Facts) -> str:
    """Its lesson's title, unless it has a name here: “Who has White” does not fit a pairing."""
    if skills := skills_behind(facts):
        return str(skills[-1].label)
    question = lesson_question(facts)
    return question.title if question else topics()[lesson_of(facts)]


@dataclass(frozen=True)
class BorrowedDraw(Draw):
    borrowed: Borrowed
    lender: Lender

    @property
    def lesson(self) -> str:
        return self.borrowed.lesson

    @property
    def skills(self) -> set[str]:
        return {self.borrowed.skill.name}

    def facts(self, seed: object) -> Facts:
        return self.lender(self.lesson, self.borrowed.name, str(seed))._replace(rules=self.rules)


def borrowed_draws(rules: str, lender: Lender) -> list[Draw]:
    return [BorrowedDraw(LESSON, rules, (), one, lender) for one in BORROWED]


def all_standings(entries: Sequence[Entry]) -> dict[str, Standing]:
    """The subjects' skills, and then these."""
    return standings(entries) | standings(_as_evidence(entries), _SKILLS)


def _as_evidence(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Right means all of a question, with no help."""
    own = OWN_QUESTION.name
    mocks = {str(one.question.get("seed")): one.question for one in entries if one.place == "mock"}
    for entry in entries:
        right, doubted = entry.evidence.get(own), own in entry.doubts
        if (right is not None or doubted) and (one := _BY_QUESTION.get(_asked(entry, mocks))):
            counts = right is False or (right and entry.solved and not entry.helped)
            evidence = {one.skill.name: bool(right)} if counts else {}
            doubts = {one.skill.name: ()} if doubted else {}
            yield replace(entry, evidence=evidence, doubts=doubts, mistakes=(), avoided=None)


def _asked(entry: Entry, mocks: Mapping[str, Mapping[str, object]]) -> str:
    """A lesson and a name. An answer in a mock exam names only its paper."""
    kind, _slash, rest = entry.place.partition("/")
    stored: object = entry.question
    paper = mocks.get(str(entry.question.get("seed")), {}).get("questions")
    if kind == "mock" and isinstance(paper, list):
        stored = {str(number): one for number, one in enumerate(paper, 1)}.get(rest)
    match stored:
        case {"case": {"lesson": lesson, "name": name}}:
            return f"{lesson}/{name}"
    return rest if kind == "lesson" else ""
