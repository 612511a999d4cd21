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
from elotutor.tutor.worksheets.evidence import evidence_in
from elotutor.tutor.worksheets.following import blanks_under
from elotutor.tutor.worksheets.marked import CellMark, Marked


@dataclass
class Topic:
    name: str
    lost: Decimal = Decimal(0)
    questions: list[int] = field(default_factory=list)
    unanswered: list[int] = field(default_factory=list)
    first: list[Skill] = field(default_factory=list)  # Those of the mistakes that were named.
    likely: list[Skill] = field(default_factory=list)  # Of those that would give a wrong figure.
    others: list[Skill] = field(default_factory=list)


def topics_to_study(questions: Sequence[Facts], marking: Sequence[Marked]) -> list[Topic]:
    """The one that lost most marks comes first."""
    topics: dict[str, Topic] = {}
    known = _shown_right(marking)
    for number, (facts, marked) in enumerate(zip(questions, marking, strict=True), 1):
        if marked.earned == marked.out_of:
            continue
        name = practice_topics()[lesson_of(facts)]
        topic = topics.setdefault(name, Topic(name))
        topic.lost += marked.out_of - marked.earned
        topic.questions.append(number)
        if not any(one.typed for one in marked.cells.values()):
            topic.unanswered.append(number)
        if borrowed := skills_behind(facts):
            topic.others += borrowed
        else:
            wrong = [one for one in marked.cells.values() if one.status == "wrong"]
            topic.first += [one.skill for one in wrong if one.mistake]
            topic.likely += [skill for one in wrong for skill in _suspected(one)]
            topic.others += [skill for skill in _unexplained(marked) if skill.name not in known]
    for topic in topics.values():
        topic.first = _each_once(topic.first, [])
        topic.likely = _each_once(topic.likely, topic.first)
        topic.others = _each_once(topic.others, topic.first + topic.likely)
    return sorted(topics.values(), key=lambda topic: -topic.lost)


def _each_once(skills: Iterable[Skill], listed: Sequence[Skill]) -> list[Skill]:
    return [skill for skill in dict.fromkeys(skills) if skill not in listed]


def _shown_right(marking: Sequence[Marked]) -> set[str]:
    """The skills that one answer bears out, and that no other puts in doubt."""
    right, faulty = set[str](), set[str]()
    for found in map(evidence_in, marking):
        right |= {name for name, is_right in found.skills.items() if is_right}
        faulty |= {name for name, is_right in found.skills.items() if not is_right}
        faulty.update(found.doubts)
    return right - faulty


def _suspected(one: CellMark) -> list[Skill]:
    """Almost any mistake can turn a verdict, so a wrong choice points to none of them."""
    if one.diagnosis is None or (one.cell.options and not one.mistake):
        return []
    return [suspect.skill for suspect in one.diagnosis.suspects]


def _unexplained(marked: Marked) -> Iterator[Skill]:
    """Those of the lost marks for which no named or likely mistake accounts."""
    written = {name for name, one in marked.cells.items() if one.typed}
    explained = {name for name, one in marked.cells.items() if _suspected(one)}
    under = (blanks_under(name, marked.sum.steps(), written) for name in explained)
    accounted_for = explained.union(*under)
    for name, one in marked.cells.items():
        if one.marks < one.cell.marks and name not in accounted_for:
            suspects = one.diagnosis.suspects if one.diagnosis else ()
            yield from (suspect.skill for suspect in suspects)
            yield one.cell.skill


def study_html(topics: Sequence[Topic]) -> str:
    helpers = {"notebook_name": notebook_name, "listing": listing, "points": points}
    return render("course/practice/study_next.html", topics=topics, **helpers)
