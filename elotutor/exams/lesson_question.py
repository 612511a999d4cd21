"""A lesson's question as an exam stores it. It is set again with neither notebook nor code.

One of our sums keeps its `call`, or the figures that were `generated`, and so its step marking.
Any other is its `boxes`, each of which is marked alone.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from typing import Any, NamedTuple

from elotutor.exams.calls import Call
from elotutor.exams.exercise import exercise
from elotutor.exams.own_questions import exact_figure
from elotutor.language import Phrase, _, phrase
from elotutor.rules.editions import RuleSet
from elotutor.sheet import Step, Table
from elotutor.subjects.kinds import PRACTICE_KINDS, SKILLS
from elotutor.tutor import LookUp, Mistake, Sum, Worksheet, other_rule
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.form import ONE, Blank, Form, Role, Unit
from elotutor.tutor.plain_data import from_plain
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.sums import only_answers

LESSON = "lesson"  # The kind of such a question.
DASH = "-"
_SCHEMES = {
    "check_norm": "norm",
    "ask.norm": "norm",
    "last_round": "last-round",
    "ask.last_round": "last-round",
    "rating_change": "rating-change",
    "ask.rating_change": "rating-change",
    "first_rating": "first-rating",
    "ask.first_rating": "first-rating",
}


class Box(NamedTuple):
    name: str
    label: str
    answer: str  # The key of a choice, a dash, or a figure such as 7, 0.50 or 7/3.
    choices: Mapping[str, str] = {}
    marks: Decimal = ONE
    unit: str = Unit.PLAIN.name
    working: str = ""
    wrong: Mapping[str, str] = {}  # What to say of each wrong answer.
    skill: str = ""
    role: str = ""  # In an unguided question, if it is no answer: the name of a `Role`.
    bare: str = ""  # Its label there, if that is another.

    def figure(self, text: str) -> Any:
        if self.choices:
            return text
        if text == DASH:
            return None
        if re.fullmatch(r"-?\d{1,40}/\d{1,40}", text):
            return Fraction(text)
        return exact_figure(text)

    def step(self) -> Step:
        step = Step(self.name, self.label, given=self.figure(self.answer), working=self.working)
        if not self.choices:
            return step
        return replace(step, options=self.choices, write=self.choices.__getitem__)

    def blank(self, skill: Skill) -> Blank:
        blank = Blank(skill, unit=Unit[self.unit], marks=self.marks, vouches=False)
        bare = as_written(self.bare) if self.bare else None
        return blank.unguided(bare, Role[self.role] if self.role else None)

    def mistakes(self, skill: Skill) -> Iterator[Mistake]:
        """Named by their words, so that a class's are counted together only where they agree."""
        for answer, words in self.wrong.items():
            name = f"{LESSON}-{sha256(words.encode(errors='replace')).hexdigest()[:8]}"
            figure = self.figure(answer)
            made = other_rule(self.name, lambda same=figure: same)
            yield Mistake(name, skill, as_written(words), made)


class Generated(NamedTuple):
    kind: str
    figures: object  # The case of that kind.
    wording: int = 0

    def question(self, rules: RuleSet) -> Worksheet:
        case = from_plain(PRACTICE_KINDS[self.kind].case, self.figures)
        return case.question(rules).worded(self.wording)


class LessonQuestion(NamedTuple):
    lesson: str
    name: str
    title: str  # The lesson's.
    language: str  # The one that was asked for, when it was taken from the notebook.
    invented: bool = False  # Each paper has its own.
    text: str | None = None  # None leaves a sum its own, as it does for the tables.
    tables: Sequence[Table] | None = None
    why: str = ""
    boxes: Sequence[Box] = ()
    call: Call | None = None
    generated: Generated | None = None
    asked: Sequence[str] = ()

    @property
    def marked_like(self) -> str:
        """The kind of question whose scheme of marks it takes."""
        if self.generated:
            return self.generated.kind
        return _SCHEMES.get(self.call.function, LESSON) if self.call else LESSON

    @property
    def examiners_note(self) -> str:
        if sum(not box.choices for box in self.boxes) < 2:
            return self.why
        alone = _("Mark each box against the key alone: here no figure follows from an error.")
        return f"{self.why} {alone}".lstrip()

    def question(self, rules: RuleSet) -> Worksheet:
        if self.generated:
            sheet = self.generated.question(rules)
        elif self.call:
            made = self.call.result(rules)
            sheet = made if isinstance(made, Worksheet) else exercise(made)
        else:
            sheet = self._of_boxes()
        if self.text is not None:
            sheet = sheet.reworded(self.text)
        if self.tables is not None:
            sheet = replace(sheet, tables=self.tables)
        sheet = replace(sheet, asked=self.asked, reason=self.why)
        # Moodle and the draw look at the steps asked for, which a lesson may leave unsaid.
        answers = [cell.name for cell in replace(sheet, unguided=True).offered]
        return sheet if sheet.asked else sheet.asking(*answers, sheet.cells[-1].name)

    def _of_boxes(self) -> Worksheet:
        blanks, mistakes = {}, list[Mistake]()
        for box in self.boxes:
            skill = SKILLS.get(box.skill) or self._lessons_skill()
            blanks[box.name] = box.blank(skill)
            mistakes += box.mistakes(skill)
        result = LookUp([box.step() for box in self.boxes], only_answers)
        return Worksheet("", Sum(result, mistakes=mistakes, form=lambda _result: Form(blanks)))

    def _lessons_skill(self) -> Skill:
        """Only a shipped lesson can be linked to."""
        return replace(
            OWN_QUESTION,
            lesson=self.lesson if self.lesson in LESSONS else "",
            label=as_written(self.title),
            rule=phrase("Read the lesson “{title}” again.", title=self.title),
        )


def as_written(words: str) -> Phrase:
    return Phrase("{words}", (("words", words),))
