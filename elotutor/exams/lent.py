"""The questions that a recipe takes from lessons, for paper after paper."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import repeat

from elotutor.exams.asking import case_of, worksheet_from
from elotutor.exams.lesson_question import LESSON, LessonQuestion
from elotutor.exams.own_questions import MOST_MARKS
from elotutor.exams.recipe import Item, Named
from elotutor.language import InputError, _
from elotutor.tutor.facts import Facts

# From a lesson, its question's name and a seed. Running a notebook is for `course/` to do.
Lender = Callable[[str, str, str], Facts]
_NEIGHBOURS, _MOST_REDRAWS = 4, 20


def lesson_question(facts: Facts) -> LessonQuestion | None:
    case = case_of(facts) if facts.kind == LESSON else None
    return case if isinstance(case, LessonQuestion) else None


def is_invented(facts: Facts) -> bool:
    question = lesson_question(facts)
    return bool(question and question.invented)


class Lent:
    """`papers` must gain each paper before the next one's questions are taken."""

    def __init__(
        self,
        seed: str,
        items: Sequence[Item],
        papers: Sequence[Sequence[Facts]],
        lender: Lender | None,
    ) -> None:
        self._seed, self._items, self._papers, self._lender = seed, items, papers, lender
        self._latest: dict[int, str] = {}  # The case that was last drawn, by place.

    def variants(self, place: int) -> Iterator[Facts]:
        if not self._papers:
            yield self._first_at(place)
        first = self._papers[0][place]
        if not is_invented(first):
            yield from repeat(first)
        while True:
            yield self._unlike_others(place)._replace(marks=first.marks)

    def _first_at(self, place: int) -> Facts:
        """Unless the recipe gives its marks, it has those that it has in its lesson."""
        item, facts = self._items[place], self._unlike_others(place)
        if facts.case in self._on_this_paper(place) and not is_invented(facts):
            message = _(
                "Question “{name}” of lesson {lesson} never changes, so a paper can have it only "
                "once.",
                name=self._name(place),
                lesson=item.lesson,
            )
            raise InputError(message)
        marks = item.marks or min(worksheet_from(facts).out_of, Decimal(MOST_MARKS))
        return facts._replace(marks=marks)

    def _unlike_others(self, place: int) -> Facts:
        """Unlike the rest of its paper and the last few. Failing that, the one longest unseen."""
        recent = [facts.case for paper in self._papers[-_NEIGHBOURS:] for facts in paper]
        seen = {case: turn for turn, case in enumerate(recent + self._on_this_paper(place))}
        drawn = []
        for attempt in range(_MOST_REDRAWS):
            drawn.append(self._draw(place, attempt))
            if drawn[-1].case not in seen:
                break
        facts = min(drawn, key=lambda one: seen.get(one.case, -1))
        self._latest[place] = facts.case
        return facts

    def _on_this_paper(self, place: int) -> list[str]:
        return [case for other, case in self._latest.items() if other < place]

    def _name(self, place: int) -> str:
        named = self._items[place].own
        assert isinstance(named, Named)
        return named.question

    def _draw(self, place: int, attempt: int) -> Facts:
        assert self._lender, "a lesson's question needs course.setting.LessonQuestions"
        seed = f"{self._seed}/{place}/{len(self._papers)}/{attempt}"
        return self._lender(self._items[place].lesson, self._name(place), seed)


def retold(
    seed: str, items: Sequence[Item], papers: Sequence[Sequence[Facts]], lender: Lender
) -> tuple[list[tuple[Facts, ...]], list[str]]:
    """The same papers in the language now spoken, and the lessons that no longer give them."""
    fresh: list[list[Facts]] = []
    lent = Lent(seed, items, fresh, lender)
    columns = {n: lent.variants(n) for n, item in enumerate(items) if isinstance(item.own, Named)}
    told, changed = [], set()
    for paper in papers:
        fresh.append([next(columns[n]) if n in columns else one for n, one in enumerate(paper)])
        kept = [*paper]
        for place in columns:
            new = fresh[-1][place]._replace(
                marks=paper[place].marks, unguided=items[place].unguided
            )
            if _is_translation(new, paper[place]):
                kept[place] = new
            elif new != paper[place]:
                changed.add(items[place].lesson)
        told.append(tuple(kept))
    return told, sorted(changed)


def _is_translation(new: Facts, old: Facts) -> bool:
    languages = {question.language for one in (new, old) if (question := lesson_question(one))}
    return len(languages) > 1 and worksheet_from(new).key == worksheet_from(old).key
