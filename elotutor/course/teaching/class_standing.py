"""How far each learner of a class is, and how many have each skill."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from elotutor.course.start.glance import Tile, tiles_for
from elotutor.course.start.listing import Listed, by_name
from elotutor.exams.class_records import Learner
from elotutor.exams.mastery import Standing, standings
from elotutor.language import _
from elotutor.subjects.kinds import SKILLS
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.progress.places import PRACTICE_ROOM, lesson_at, question_place
from elotutor.tutor.progress.record import Entry

Grasp = Literal["weak", "untried", "right"]
MOST_UNKNOWN_LESSONS = 30


class Point(NamedTuple):
    """A skill. In a lesson that has none, each question stands for one."""

    name: str  # A skill's, or a question's place in the record.
    lesson: Listed
    label: str
    is_optional: bool = False  # It is left out until somebody has tried it.


class Progress(NamedTuple):
    learner: Learner
    tiles: dict[str, Tile]  # By lesson.
    grasps: dict[str, Grasp]  # By point.
    practised: int
    last_answer: date | None

    @property
    def lessons_done(self) -> int:
        return sum(tile.state == "done" for tile in self.tiles.values())


class Tally(NamedTuple):
    point: Point
    weak: int
    untried: int
    right: int

    @property
    def most_lack_it(self) -> bool:
        return self.weak + self.untried > self.right

    @property
    def is_to_teach_again(self) -> bool:
        """Most lack it, and not mainly for want of trying."""
        return self.most_lack_it and self.weak >= self.untried


class ClassStanding(NamedTuple):
    lessons: list[Listed]
    learners: list[Progress]
    tallies: list[Tally]


def class_standing(learners: Sequence[Learner], course: Sequence[Listed]) -> ClassStanding:
    """`course` gives the lessons. Others that the records name come after them."""
    named = by_name(course)
    with_questions = [one for one in course if one.questions and named[one.name] == one]
    points = _points(with_questions)
    lessons = with_questions + _unknown_lessons(learners, course)
    progress = [_progress(learner, lessons, points) for learner in learners]
    tallies = [_tally(point, progress) for point in points]
    in_use = [one for one in tallies if not one.point.is_optional or one.weak or one.right]
    return ClassStanding(lessons, progress, in_use)


def _points(course: Sequence[Listed]) -> list[Point]:
    points = []
    for lesson in course:
        skills = [skill for skill in SKILLS.values() if skill.lesson == lesson.name]
        points += [Point(one.name, lesson, str(one.label), one.is_old) for one in skills]
        is_optional = lesson.name in LESSONS and "exam" not in lesson.routes
        for number, question in enumerate([] if skills else lesson.questions, 1):
            label = _("Question {number}", number=number)
            label += "" if question.isdigit() else f" ({question})"
            points.append(Point(question_place(lesson.name, question), lesson, label, is_optional))
    return points


def _unknown_lessons(learners: Sequence[Learner], course: Sequence[Listed]) -> list[Listed]:
    """Nothing says how many questions they have, so they are never called done."""
    known = {None, *LESSONS, *(lesson.name for lesson in course)}
    begun = Counter(
        name
        for learner in learners
        for name in sorted({lesson_at(one.place) for one in learner.entries} - known, key=str)
        if name and name.isprintable()
    )
    names = sorted(name for name, _learners in begun.most_common(MOST_UNKNOWN_LESSONS))
    return [
        Listed(name=name, file="", title=name, aim="", routes=(), minutes=None, questions=())
        for name in names
    ]


def _progress(learner: Learner, lessons: Sequence[Listed], points: Sequence[Point]) -> Progress:
    entries = learner.entries
    skills = standings(entries)
    tiles = [
        tile if tile.lesson.questions else _unknown_tile(tile.lesson, entries)
        for tile in tiles_for(lessons, entries)
    ]
    practised = {
        (entry.place, json.dumps(entry.question, sort_keys=True))
        for entry in entries
        if entry.checked and lesson_at(entry.place) == PRACTICE_ROOM
    }
    return Progress(
        learner=learner,
        tiles={tile.lesson.name: tile for tile in tiles},
        grasps={
            name: _of_skill(skills[name]) if name in skills else _of_question(name, entries)
            for name in (point.name for point in points)
        },
        practised=len(practised),
        last_answer=max((entry.at.date() for entry in entries if entry.answers), default=None),
    )


def _unknown_tile(lesson: Listed, entries: Sequence[Entry]) -> Tile:
    own = [entry for entry in entries if lesson_at(entry.place) == lesson.name]
    solved = {entry.place for entry in own if entry.solved and entry.place.startswith("lesson/")}
    return Tile(lesson, len(solved), "begun" if own else "new")


def _of_skill(standing: Standing) -> Grasp:
    """Right once is enough here. Mastery takes two days, and a seminar may have only one."""
    if standing.level == "new":
        return "untried"
    return "weak" if standing.missed else "right"


def _of_question(place: str, entries: Sequence[Entry]) -> Grasp:
    """As with a skill, only first checks count, here of the latest figures that were checked."""
    checks = [entry for entry in entries if entry.place == place and entry.checked and entry.judged]
    latest = [entry for entry in checks if entry.question == checks[-1].question]
    if any(entry.doubts or not all(entry.evidence.values()) for entry in latest):
        return "weak"
    unaided = (entry for entry in latest if not entry.helped and not entry.shown)
    return "right" if any(entry.solved for entry in unaided) else "untried"


def _tally(point: Point, learners: Sequence[Progress]) -> Tally:
    counts = Counter(learner.grasps[point.name] for learner in learners)
    return Tally(point, weak=counts["weak"], untried=counts["untried"], right=counts["right"])
