"""A learner's run of practice: what went right, and what to ask next."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from elotutor.core.rules import RuleSet
from elotutor.language import InputError, _
from elotutor.tutor import Dice, Mistake, Question
from elotutor.tutor.kinds import DRILLS

_RECENT = 3


@dataclass
class Record:
    """First tries at one topic."""

    tries: list[bool] = field(default_factory=list)
    mistakes: Counter[str] = field(default_factory=Counter)
    last_mistake: Mistake | None = None

    @property
    def weight(self) -> int:
        """A topic starts at 3. Each recent miss adds 3, and a clean run brings it down to 1."""
        recent = self.tries[-_RECENT:]
        return max(1, 3 + 3 * recent.count(False) - recent.count(True))


class Practice:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.records: dict[str, Record] = defaultdict(Record)

    def next(self, lessons: Collection[str], rules: RuleSet) -> tuple[str, Question]:
        """Weak topics come up more often, and a trap that was fallen into is set again."""
        if not lessons:
            raise InputError(_("Tick at least one topic."))
        lesson = self.dice.one_of([n for n in lessons for _w in range(self.records[n].weight)])
        drills = [drill for drill in DRILLS.values() if drill.lesson == lesson]
        ways = [(drill, aim) for drill in drills for aim in drill.aims_in_practice(rules)]
        last = self.records[lesson].last_mistake
        again = [(d, aim) for d, aim in ways if last and last.name in [m.name for m in aim]]
        drill, aim = self.dice.one_of(again or ways)
        return lesson, drill.question(self.dice.between(1, 10**9), rules, aim)

    def note(self, lesson: str, right: bool, mistake: Mistake | None) -> None:
        record = self.records[lesson]
        record.tries.append(right)
        record.last_mistake = mistake
        record.mistakes.update([str(mistake.says)] if mistake else [])
