"""An exam: any number of papers with the same kinds of question, marks and traps."""

import re
import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from elotutor.core.rules import RuleSet
from elotutor.language import InputError, _
from elotutor.language.inputs import Number, option, whole
from elotutor.tutor import Dice, Drill, Question
from elotutor.tutor.kinds import DRILLS, drill_rules, topics

# The calculations in the sample exam of the FIDE Arbiters' Manual, May 2025.
OFFICIAL_PATTERN = ("norm", "last-round", "rating-change", "first-rating", "time-control")
PASS_PERCENT = 80
MOST_VARIANTS = 2000

Paper = Sequence[Question]


@dataclass(frozen=True)
class Exam:
    seed: str
    rules: RuleSet
    drills: Sequence[Drill]
    papers: Sequence[Paper]

    @property
    def marks(self) -> int:
        return sum(question.marks for question in self.papers[0])

    @property
    def pass_marks(self) -> int:
        return -(-self.marks * PASS_PERCENT // 100)

    @property
    def code(self) -> str:
        """Ties papers to their key. The seed itself would let a candidate print the key."""
        recipe = [self.seed, self.rules.name, *(drill.name for drill in self.drills)]
        return sha256(" ".join(recipe).encode(errors="replace")).hexdigest()[:4].upper()


def make_exam(
    variants: Number,
    seed: str = "",
    rules: str = "fide",
    lessons: Collection[str] = (),
    on_progress: Callable[[int, int], None] = lambda _done, _all: None,
) -> Exam:
    """A question of every kind that those lessons have, or with none the official pattern."""
    wanted, edition = whole(variants, _("Variants"), 1, MOST_VARIANTS), drill_rules(rules)
    seed = seed.strip() or str(10**9 + secrets.randbelow(9 * 10**9))
    chosen = {option(lesson.zfill(2), topics(), _("Topic")) for lesson in lessons}
    drills = [drill for drill in DRILLS.values() if drill.lesson in chosen]
    drills = drills or [DRILLS[name] for name in OFFICIAL_PATTERN]
    papers = []
    for paper in _different_papers(seed, edition, drills):
        papers.append(paper)
        on_progress(len(papers), wanted)
        if len(papers) == wanted:
            break
    return Exam(seed, edition, drills, papers)


def _different_papers(seed: str, rules: RuleSet, drills: Sequence[Drill]) -> Iterator[Paper]:
    """More variants only add papers, so that a latecomer's does not change the others."""
    aims = [Dice(seed, drill.name).one_of(drill.aims(rules)) for drill in drills]
    seen: set[str] = set()
    for draw in count(1):
        paper = [d.question(f"{seed}/{draw}", rules, a) for d, a in zip(drills, aims, strict=True)]
        if (printed := repr([(q.text, q.tables) for q in paper])) not in seen:
            seen.add(printed)
            yield paper
        elif draw > 3 * len(seen) + 100:
            raise InputError(_("These topics do not give so many different papers. Add a topic."))


def typed_topics(text: str) -> list[str]:
    """
    >>> typed_topics("2, 5-7")
    ['2', '5', '6', '7']
    """

    def spelt_out(span: re.Match[str]) -> str:
        first, last = sorted(map(int, span.groups()))
        return " ".join(map(str, range(first, last + 1)))

    every = "1-13" if text.strip().lower() == "all" else text
    return re.sub(r"\b(\d\d?) *[-–] *(\d\d?)\b", spelt_out, every).replace(",", " ").split()


class WrongAnswer(NamedTuple):
    says: str
    question: Question  # As it comes out with the mistake.
    marks: int


def wrong_answers(question: Question) -> Iterator[WrongAnswer]:
    """What each trap leads to, and the marks for the steps that it leaves right."""
    for trap in question.traps:
        wrong = question.made_with(trap)
        right = (s for s in question.scheme if wrong.answer(s) == question.answer(s))
        yield WrongAnswer(str(trap.says), wrong, sum(step.marks for step in right))
