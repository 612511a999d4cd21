"""The questions that a lecturer can choose from, by lesson and in plain words."""

import json
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from elotutor.course.place import learners_course
from elotutor.course.setting import exam_by
from elotutor.course.start.listing import Listed, course_lessons
from elotutor.exams.exam import Exam
from elotutor.exams.lent import is_invented
from elotutor.exams.recipe import MOST_QUESTIONS, recipe_from
from elotutor.language import _, phrase
from elotutor.subjects.kinds import RECIPE_KINDS, drill_rules
from elotutor.subjects.rule_questions.drills import RULE_DRILLS

_LONGEST_LABEL = 70
_SAMPLE = "fide-"  # So begin the kinds that copy a question of FIDE's sample exam.
_NAMES = {
    "half-the-points": phrase("The performance of a 50% score"),
    "performance": phrase("A performance"),
    "score-needed": phrase("The score needed for a performance"),
    "norm-table": phrase("Reading a norm table"),
    "expected-score": phrase("An expected score"),
    "k-factor": phrase("Which K applies"),
    "rating-change": phrase("A rating change"),
    "games-that-count": phrase("A rating change with games that do not count"),
    "rating-list": phrase("The rating on the next list"),
    "first-rating": phrase("A first rating"),
    "round-robin": phrase("Rating a round robin by the old method"),
    "time-control": phrase("Whether a time control is rated"),
    "norm": phrase("Checking a norm"),
    "last-round": phrase("The result needed in the last round"),
    "opponent-needed": phrase("The opponent needed in the last round"),
    "games-ignored": phrase("A norm with games left out"),
    "title": phrase("What a title application lacks"),
    "plain-buchholz": phrase("Buchholz with every round played"),
    "buchholz": phrase("Buchholz with unplayed rounds"),
    "sonneborn-berger": phrase("The Sonneborn-Berger score"),
    "direct-encounter": phrase("The direct encounter"),
    "crosstable-cut": phrase("Buchholz Cut-1 from a crosstable"),
    "median": phrase("The median Buchholz"),
    "progressive": phrase("The progressive score"),
    "koya": phrase("The Koya score"),
    "wins": phrase("The number of wins"),
    "prizes": phrase("Prizes shared among tied players"),
    "category-prizes": phrase("Prizes with categories"),
    "minimum-prize": phrase("Prizes with a minimum"),
    "registration": phrase("When to register an event"),
    "event-lists": phrase("Which list an event goes on"),
    "fide-ranking": phrase("Ranking tied players"),
    "fide-buchholz": phrase("The Buchholz score"),
    "fide-buchholz-cut": phrase("Buchholz Cut-1"),
    "22/ten-players": phrase("The boards of a round robin"),
    "22/berger-round": phrase("An opponent and colour in a round robin"),
    "22/double-round": phrase("A double round robin"),
    "22/initial-order": phrase("The initial order of a Swiss"),
    "22/first-round": phrase("Round 1 of a Swiss"),
    "22/colleague": phrase("Round 1 with an odd number of players"),
    "23/preferences": phrase("Colour preferences"),
    "23/three-colours": phrase("The colours on three boards"),
    "23/may-they-meet": phrase("Whether two players may meet"),
    "23/the-bye": phrase("Who gets the bye"),
    "23/small-group": phrase("Pairing a small score group"),
    "23/last-round-group": phrase("Pairing a score group in the last round"),
}


def plain_name(key: str) -> str:
    """Of a kind, or of a lesson's question such as “23/the-bye”. Not every one has such a name."""
    return str(_NAMES.get(key) or _NAMES.get(key.removeprefix(_SAMPLE)) or "")


def section(texts: Mapping[str, str], **figures: Decimal | int) -> str:
    """Of a recipe. TOML writes a string as JSON does."""
    lines = [f"{key} = {json.dumps(text, ensure_ascii=False)}" for key, text in texts.items()]
    lines += [f"{key} = {figure}" for key, figure in figures.items()]
    return "\n".join(["[[question]]", *lines, ""])


class Offer(NamedTuple):
    """A kind of question, or else a lesson's question by its name."""

    kind: str = ""
    lesson: str = ""
    name: str = ""

    @property
    def keys(self) -> dict[str, str]:
        return {key: text for key, text in self._asdict().items() if text}

    def sample(self) -> Exam:
        return exam_by(recipe_from(section(self.keys)), "example", course=learners_course())

    @property
    def text(self) -> str:
        return self.sample().sheets[0][0].text

    @property
    def label(self) -> str:
        """One that has no name here goes by the words that it begins with."""
        if self.kind in RULE_DRILLS:
            lesson = RULE_DRILLS[self.kind].lesson
            return _("Multiple choice on the rules of lesson {lesson}", lesson=lesson)
        name = plain_name(self.kind or f"{self.lesson}/{self.name}")
        if name and self.kind.startswith(_SAMPLE):
            return _("{question}, as in FIDE's sample", question=name)
        return name or shorten(self.text, _LONGEST_LABEL, placeholder="…")

    @property
    def varies(self) -> bool:
        return bool(self.kind) or is_invented(self.sample().papers[0][0])

    @property
    def most(self) -> int:
        """How many of it a paper can have."""
        if self.kind in RULE_DRILLS:
            return len(RULE_DRILLS[self.kind].aims(drill_rules("fide")))
        return MOST_QUESTIONS if self.varies else 1


def _offers(lesson: Listed) -> Iterator[Offer]:
    """A lesson that has no kinds of question lends those in its notebook."""
    kinds = [kind for kind, drill in RECIPE_KINDS.items() if drill.lesson == lesson.name]
    if kinds and not lesson.added:
        return map(Offer, sorted(kinds, key=lambda kind: kind in RULE_DRILLS))
    source = Path(lesson.file).stem if lesson.added else lesson.name
    return (Offer(lesson=source, name=name) for name in lesson.questions)


def offers_by_lesson() -> dict[str, list[Offer]]:
    offers = {lesson.title: [*_offers(lesson)] for lesson in course_lessons()}
    return {title: some for title, some in offers.items() if some}
