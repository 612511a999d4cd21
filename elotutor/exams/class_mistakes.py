"""The mistakes of a whole class, by cause. A cause that is only likely is shown as such."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from elotutor.exams.exam import Exam
from elotutor.exams.homework import identity
from elotutor.exams.lent import is_invented
from elotutor.exams.result_tables import title_of
from elotutor.exams.results import WHOLE_TOPIC, CellResult, QuestionResult, Result
from elotutor.exams.slips import reread
from elotutor.language import _
from elotutor.sheet import Table, render
from elotutor.tutor.skills import OWN_QUESTION, Skill
from elotutor.tutor.worksheets.marked import status_text


class ClassMistake(NamedTuple):
    name: str | None  # None for wrong figures of one skill whose cause is not certain.
    says: str
    skill: Skill
    candidates: int
    example: QuestionResult
    likely: tuple[str, ...] = ()

    @property
    def has_a_rule(self) -> bool:
        return self.skill.name != WHOLE_TOPIC


class _Cause(NamedTuple):
    mistake: str | None
    likely: tuple[str, ...]
    skill: str
    topic: str = ""  # Some skills have one name for many topics, and differ in their label.
    question: int = 0  # Of an invented one, where the causes seen only once are put together.


_Case = tuple[CellResult, QuestionResult]


def _people(results: Sequence[Result]) -> list[int]:
    """A number for each result. Somebody's homework has that of their paper."""
    papers = {identity(one.candidate): n for n, one in enumerate(results) if not one.is_homework}
    return [
        papers.get(identity(one.candidate), n) if one.is_homework else n
        for n, one in enumerate(results)
    ]


def class_mistakes(results: Sequence[Result]) -> list[ClassMistake]:
    """Most common first. A candidate counts once for each, however often they made it."""
    found = []
    for cause, cases in _by_cause(results).items():
        one, clearest = min(
            cases.values(), key=lambda case: len(case[1].cells_with("wrong", "blank"))
        )
        says = _cause_of(one)
        if cause.question and len(cases) > 1:
            says = _(
                "Various errors in question {number}. One of them: {cause}",
                number=cause.question,
                cause=says,
            )
        found.append(ClassMistake(one.mistake, says, one.skill, len(cases), clearest, one.likely))
    return sorted(found, key=lambda one: (-one.candidates, not one.name, not one.likely))


def _cause_of(one: CellResult) -> str:
    if one.mistake:
        return one.message
    if len(one.likely) == 1:
        return _("Likely, but not certain: {cause}", cause=one.likely[0])
    if one.likely:
        return _("Perhaps one of these: {causes}", causes=" / ".join(one.likely))
    if one.lacks_working:
        return _("A wrong answer, with too little working to show why.")
    return _("A careless error, or one whose cause cannot be seen from the figures.")


def _by_cause(results: Sequence[Result]) -> dict[_Cause, dict[int, _Case]]:
    """An invented question's feedback may quote its figures, and so differ on every paper."""
    errors = [
        (person, number, one, marked)
        for person, result in zip(_people(results), results, strict=True)
        for number, marked in zip(result.numbers, result.marked, strict=True)
        for one in marked.cells_with("wrong")
    ]
    makers = defaultdict(set)
    for person, _number, one, _marked in errors:
        makers[one.mistake].add(person)
    proven = {(person, one.message) for person, _number, one, _marked in errors if one.mistake}
    made: dict[_Cause, dict[int, _Case]] = defaultdict(dict)
    for person, number, one, marked in errors:
        if any((person, says) in proven for says in one.likely):
            continue
        topic = str(one.skill.label) if one.skill.name in (OWN_QUESTION.name, WHOLE_TOPIC) else ""
        cause = _Cause(one.mistake, one.likely, one.skill.name, topic)
        if one.mistake and len(makers[one.mistake]) == 1 and is_invented(marked.facts):
            cause = cause._replace(mistake=None, question=number)
        made[cause].setdefault(person, (one, marked))
    return made


def _side_by_side(mistake: ClassMistake) -> Table:
    """One candidate's figures where they leave the key's, with this mistake's lit."""
    cells = mistake.example.cells_with("wrong", "follows")
    rows = [[one.label, one.written, status_text(one.status), one.key] for one in cells]
    wanted = "wrong", mistake.name, mistake.likely, mistake.skill
    lit = frozenset(
        (row, 1)
        for row, one in enumerate(cells)
        if (one.status, one.mistake, one.likely, one.skill) == wanted
    )
    return Table([_("Step"), _("Written"), "", _("Key")], rows, lit=lit, words=(0, 2))


def mistakes_html(exam: Exam, results: Sequence[Result]) -> str:
    """It names nobody, so that it can be projected."""
    return render(
        "exams/templates/mistakes.html",
        title=title_of(exam),
        candidates=len({*_people(results)}),
        mistakes=class_mistakes(results),
        side_by_side=_side_by_side,
        reread=reread,
    )
