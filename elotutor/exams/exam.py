"""An exam: any number of papers with the same kinds of question and marks. It holds only facts."""

import re
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

from elotutor.exams.asking import worksheet_from
from elotutor.exams.borrowed import topic_of
from elotutor.exams.drawing import variants
from elotutor.exams.heading import Heading
from elotutor.exams.lent import Lender, Lent, lesson_question
from elotutor.exams.open_question import OPEN
from elotutor.exams.recipe import PASS_PERCENT, Item, Named, Recipe, recipe_from, recipe_text
from elotutor.language import InputError, _, current_language
from elotutor.language.inputs import Number, option, whole
from elotutor.rules.editions import RuleSet
from elotutor.rules.exact import up_to_half_point
from elotutor.subjects.kinds import DRILLS, drill_rules, topics
from elotutor.tutor.facts import Facts
from elotutor.tutor.worksheets.worksheet import Worksheet

# The calculations in the sample exam of the FIDE Arbiters' Manual, May 2025.
OFFICIAL_PATTERN = ("norm", "last-round", "rating-change", "first-rating", "time-control")
MOST_VARIANTS = 2000
_SEED_BYTES = 10

Paper = tuple[Facts, ...]
Progress = Callable[[int, int], None]


def no_progress(_done: int, _all: int) -> None:
    """For a caller that shows none."""


@lru_cache(maxsize=32)
def _worksheets(paper: Paper, _language: str) -> tuple[Worksheet, ...]:
    return tuple(map(worksheet_from, paper))


class _Sheets(Sequence[Sequence[Worksheet]]):
    def __init__(self, papers: Sequence[Paper]) -> None:
        self._papers = papers

    def __len__(self) -> int:
        return len(self._papers)

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return _Sheets(self._papers[place])
        return _worksheets(self._papers[place], current_language())


@dataclass(frozen=True)
class Exam:
    code: str  # Ties papers to their key. The seed itself would let a candidate print the key.
    seed: str
    rules: RuleSet
    kinds: Sequence[Item]
    papers: Sequence[Paper]
    lessons: Sequence[str] = ()  # The topics, where they stand for a recipe.
    recipe: Recipe | None = None
    title: str = ""
    homework: str = ""  # Its homework code as it was given out, once the exam is stored.
    heading: Heading = field(default_factory=Heading, kw_only=True)

    @property
    def sheets(self) -> Sequence[Sequence[Worksheet]]:
        """Each paper's worksheets. They are built when asked for, and only a few are kept."""
        return _Sheets(self.papers)

    @property
    def marks(self) -> Decimal:
        return sum((facts.marks or Decimal(0) for facts in self.papers[0]), Decimal(0))

    @property
    def pass_percent(self) -> int:
        return self.recipe.pass_percent if self.recipe else PASS_PERCENT

    @property
    def pass_marks(self) -> Decimal:
        """The least that reaches the percentage, since marks go in halves."""
        return up_to_half_point(self.marks * self.pass_percent / 100)

    @property
    def unguided(self) -> bool:
        """Whether any of its questions is."""
        return any(kind.unguided for kind in self.kinds)

    @property
    def minutes(self) -> int | None:
        return self.recipe.minutes if self.recipe else None

    @cached_property
    def headings(self) -> list[str]:
        """Every cell of any paper. It takes one pass over all their worksheets."""
        return merged_headings(map(key_of, self.sheets))

    def topic(self, place: int) -> str:
        if lesson_question(facts := self.papers[0][place]):
            return topic_of(facts)
        if self.kinds[place].name == OPEN:
            return _("An open question")
        return topics().get(self.kinds[place].lesson, _("Your own question"))

    def key(self, paper: int) -> dict[str, str]:
        return key_of(self.sheets[paper - 1])


def key_of(sheets: Iterable[Worksheet]) -> dict[str, str]:
    numbered = enumerate(sheets, 1)
    return {f"{n}.{name}": text for n, sheet in numbered for name, text in sheet.key.items()}


def merged_headings(papers: Iterable[Iterable[str]]) -> list[str]:
    """One that only some papers have follows its own predecessor.

    >>> merged_headings([["1.p", "1.rating", "2.k"], ["1.p", "1.dp", "2.games", "2.k"]])
    ['1.p', '1.dp', '1.rating', '2.games', '2.k']
    """
    merged: list[str] = []
    for headings in dict.fromkeys(map(tuple, papers)):
        place = 0
        for heading in headings:
            if heading not in merged:
                merged.insert(place, heading)
            place = max(place, merged.index(heading) + 1)
    return sorted(merged, key=lambda heading: int(heading.partition(".")[0]))


def make_exam(
    variants: Number,
    seed: str = "",
    rules: RuleSet | Path | str = "fide",
    lessons: Collection[str] = (),
    on_progress: Progress = no_progress,
    *,
    recipe: Recipe | None = None,
    title: str = "",
    lender: Lender | None = None,
    unguided: bool = False,
) -> Exam:
    """By the recipe, or by that for which the lessons stand. `unguided` holds for all of it."""
    seed = seed.strip() or secrets.token_hex(_SEED_BYTES)
    chosen = sorted({option(lesson.zfill(2), topics(), _("Topic")) for lesson in lessons})
    if recipe and chosen:
        raise InputError(_("A recipe names its own kinds of question. Leave out the topics."))
    plan = recipe or _topics_recipe(chosen)
    edition = drill_rules(plan.rules or rules)
    kinds = [item._replace(unguided=True) for item in plan.items] if unguided else plan.items
    named = "\n".join([seed, edition.key, plan.text, *["unguided"] * unguided]).encode(
        errors="replace"
    )
    code = sha256(named).hexdigest()[:4].upper()
    blank = Exam(code, seed, edition, kinds, [], chosen, recipe, title or plan.title)
    blank = replace(blank, heading=plan.heading)
    return more_papers(blank, variants, on_progress, lender=lender)


def _topics_recipe(lessons: Collection[str]) -> Recipe:
    """One question of each kind that those lessons have, or else the usual five."""
    kinds = [drill.name for drill in DRILLS.values() if drill.lesson in lessons]
    return recipe_from(recipe_text(dict.fromkeys(kinds or OFFICIAL_PATTERN, (1, None))))


def more_papers(
    exam: Exam, in_all: Number, on_progress: Progress = no_progress, *, lender: Lender | None = None
) -> Exam:
    """The same exam with papers for latecomers. Those that it has stay as they are."""
    wanted, papers = whole(in_all, _("Variants"), 1, MOST_VARIANTS), [*exam.papers]
    lent = Lent(exam.seed, exam.kinds, papers, lender)

    def column(place: int) -> Iterator[Facts]:
        if isinstance(exam.kinds[place].own, Named):
            return lent.variants(place)
        earlier = [paper[place] for paper in papers]
        return variants(exam.seed, exam.rules, exam.kinds, place, earlier)

    columns = [*map(column, range(len(exam.kinds)))]
    for paper in islice(zip(*columns, strict=False), max(wanted - len(papers), 0)):
        asked = zip(paper, exam.kinds, strict=True)
        papers.append(tuple(facts._replace(unguided=kind.unguided) for facts, kind in asked))
        on_progress(len(papers), wanted)
    return replace(exam, papers=papers)


def typed_topics(text: str) -> list[str]:
    """
    >>> typed_topics("2, 5-7")
    ['2', '5', '6', '7']
    """

    def spelt_out(span: re.Match[str]) -> str:
        first, last = sorted(map(int, span.groups()))
        return " ".join(map(str, range(first, last + 1)))

    if text.strip().lower() == "all":
        return [*topics()]
    return re.sub(r"\b(\d\d?) *[-–] *(\d\d?)\b", spelt_out, text).replace(",", " ").split()
