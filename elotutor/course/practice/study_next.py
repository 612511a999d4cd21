"""What to study after a mock exam. It points to paragraphs, and blames nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from elotutor.exams.borrowed import lesson_of, practice_topics, skills_behind
from elotutor.language import listing, points
from elotutor.sheet import render
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.facts import Facts
from elotutor.tutor.skills import Skill
from elotutor.tutor.worksheets.marked import CellMark, Marked


@dataclass
class Topic:
    name: str
    lost: Decimal = Decimal(0)
    questions: list[int] = field(default_factory=list)
    unanswered: list[int] = field(default_factory=list)
    first: list[Skill] = field(default_factory=list)  # Those of the mistakes that were named.
    others: list[Skill] = field(default_factory=list)


def topics_to_study(questions: Sequence[Facts], marking: Sequence[Marked]) -> list[Topic]:
    """The one that lost most marks comes first."""
    topics: dict[str, Topic] = {}
    for number, (facts, marked) in enumerate(zip(questions, marking, strict=True), 1):
        if marked.earned == marked.out_of:
            continue
        name = practice_topics()[lesson_of(facts)]
        topic = topics.setdefault(name, Topic(name))
        topic.lost += marked.out_of - marked.earned
        topic.questions.append(number)
        if not any(one.typed for one in marked.cells.values()):
            topic.unanswered.append(number)
        lost = [one for one in marked.cells.values() if one.marks < one.cell.marks]
        if borrowed := skills_behind(facts):
            topic.others += borrowed
        else:
            topic.first += [one.skill for one in lost if one.mistake]
            topic.others += _at_stake(one for one in lost if not one.mistake)
    for topic in topics.values():
        topic.first = [*dict.fromkeys(topic.first)]
        topic.others = [one for one in dict.fromkeys(topic.others) if one not in topic.first]
    return sorted(topics.values(), key=lambda topic: -topic.lost)


def _at_stake(lost: Iterable[CellMark]) -> Iterator[Skill]:
    for one in lost:
        yield from (suspect.skill for suspect in (one.diagnosis.suspects if one.diagnosis else ()))
        yield one.cell.skill


def study_html(topics: Sequence[Topic]) -> str:
    helpers = {"notebook_name": notebook_name, "listing": listing, "points": points}
    return render("course/practice/study_next.html", topics=topics, **helpers)
