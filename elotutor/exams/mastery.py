"""Where the learner stands with each skill, and when it is due, worked out from the record."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cache
from typing import Literal

from fsrs import Card, Rating, Scheduler

from elotutor.exams.practice import draws_under
from elotutor.subjects.kinds import MISTAKES, RULES, SKILLS
from elotutor.tutor.progress.record import Entry
from elotutor.tutor.skills import Skill

Level = Literal["new", "shaky", "mastered"]
OLD_SKILLS = [skill for skill in SKILLS.values() if skill.is_old]
DAYS_TO_MASTER = 2
_ANY = ""  # In place of a mistake's name: the skill itself, which any question on it tests.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True)
class Standing:
    skill: Skill
    days_right: int = 0  # Since the last mistake.
    due: date | None = None  # None until the skill has been tried.
    mistakes: frozenset[str] = frozenset()  # Those that the next question should set as traps.
    in_doubt: bool = False  # A wrong figure may have come from it, and nothing has settled that.

    @property
    def level(self) -> Level:
        if self.due is None:
            return "new"
        return "mastered" if self.days_right >= DAYS_TO_MASTER and not self.in_doubt else "shaky"

    @property
    def missed(self) -> bool:
        """Whether a wrong answer has yet to be made good."""
        return self.level == "shaky" and (self.in_doubt or not self.days_right)

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today


def standings(
    entries: Iterable[Entry], skills: Mapping[str, Skill] = SKILLS
) -> dict[str, Standing]:
    """Every skill, by name. The entries come oldest first."""
    histories = {name: _History(skill) for name, skill in skills.items()}
    for entry in entries:
        for name in {*entry.evidence, *entry.doubts} & skills.keys():
            histories[name].take_in(entry)
    return {name: history.standing() for name, history in histories.items()}


class _History:
    """One skill's tries. A mistake is made good only by questions in which it would have shown."""

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._days_right: dict[str, set[date]] = {_ANY: set()}  # By the mistake to be made good.
        self._doubts: set[str] = set()
        self._reviews: dict[date, bool] = {}  # Whether all of that day's tries were right.
        self._last_wrong: date | None = None
        self._faulty_papers: set[str] = set()

    def take_in(self, entry: Entry) -> None:
        day, right = entry.at.date(), entry.evidence.get(self._skill.name)
        paper = _paper_of(entry)
        if paper and (right is False or self._skill.name in entry.doubts):
            self._faulty_papers.add(paper)
        if right and paper not in self._faulty_papers:
            self._right(day, entry.avoided)
        elif right is False:
            made = [*self._days_right, *self._own(entry.mistakes)]
            self._days_right = {name: set() for name in made}
            self._reviews[day], self._last_wrong = False, day
        if self._skill.name in entry.doubts:
            self._doubts |= {_ANY, *self._own(entry.doubts[self._skill.name])}
            self._last_wrong = day

    def _own(self, mistakes: Iterable[str]) -> list[str]:
        known = (MISTAKES[name] for name in mistakes if name in MISTAKES)
        return [mistake.name for mistake in known if mistake.skill.name == self._skill.name]

    def _right(self, day: date, avoided: Collection[str] | None) -> None:
        def tested(name: str) -> bool:
            """A mistake that practice cannot set is made good by any question on its skill."""
            return name == _ANY or avoided is None or name in avoided or name not in _traps()

        self._doubts = {name for name in self._doubts if not tested(name)}
        for name in filter(tested, self._days_right):
            self._days_right[name].add(day)
        if all(day in days for days in self._days_right.values()):
            self._reviews.setdefault(day, True)
        self._days_right = {
            name: days
            for name, days in self._days_right.items()
            if name == _ANY or len(days) < DAYS_TO_MASTER
        }

    def standing(self) -> Standing:
        days_right = min(map(len, self._days_right.values()))
        weakest = {name for name, days in self._days_right.items() if len(days) == days_right}
        due = self._last_wrong if self._doubts or not days_right else _scheduled(self._reviews)
        traps = frozenset((self._doubts - {_ANY} or weakest) - {_ANY})
        return Standing(self._skill, days_right, due, traps, in_doubt=bool(self._doubts))


def _paper_of(entry: Entry) -> str:
    """A mock exam is handed in at one moment, so none of its answers makes another good."""
    return str(entry.question.get("seed")) if entry.place.startswith("mock/") else ""


@cache
def _traps() -> set[str]:
    """The mistakes that some question of the practice room sets as a trap."""
    return {trap for rules in RULES for draw in draws_under(rules) for trap in draw.traps}


def _scheduled(reviews: Mapping[date, bool]) -> date:
    """A day's tries make one review, which is a lapse if any of them was wrong."""
    card = Card(card_id=0)
    for day, right in sorted(reviews.items()):
        rating = Rating.Good if right else Rating.Again
        card, _log = _SCHEDULER.review_card(card, rating, datetime.combine(day, time(), UTC))
    return card.due.date()
