"""The papers that a seed gave in format 1, which stored no questions. Never change what it draws.

It calls today's generators, since they still throw their dice as they did. Before one of them
is changed, it must be copied here. The recorded set in tests/migrations shows when.
"""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from hashlib import sha256
from importlib.resources import files
from itertools import count, islice, repeat, takewhile

from elotutor.exams.asking import traps_named, worksheet_from
from elotutor.exams.drawing import marks_of, own_facts
from elotutor.exams.exam import Exam, Progress, no_progress
from elotutor.exams.recipe import Item, Recipe
from elotutor.language import InputError, _
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.drill import Aim, Drawn, Drill
from elotutor.subjects.kinds import DRILLS, RECIPE_KINDS, drill_rules
from elotutor.subjects.rule_questions.drills import RULE_DRILLS, ask
from elotutor.tutor import Answer, Dice, Worksheet
from elotutor.tutor.in_parts import Parts

ITS_RULES = rule_set("fide-2025")  # They keyed every rule question, whatever the paper's rules.
_USUAL_KINDS = ("norm", "last-round", "rating-change", "first-rating", "time-control")
_AIMS = tomllib.loads(files(__package__).joinpath("first_aims.toml").read_text("utf-8"))
_BY_TOPIC = [*takewhile(lambda name: not name.startswith("rules-"), _AIMS[ITS_RULES.name])]
_FORMER_TOPICS = {"buchholz": "18"}
_NEIGHBOURS, _MOST_REDRAWS = 4, 60


def former_kinds(lessons: Sequence[str]) -> list[str]:
    """Those that these topics stood for, in homework codes of versions 1 and 2."""
    return [name for name in _BY_TOPIC if _FORMER_TOPICS.get(name, DRILLS[name].lesson) in lessons]


def first_draw(
    variants: int,
    seed: str,
    rules: str,
    lessons: Sequence[str],
    recipe: Recipe | None,
    on_progress: Progress = no_progress,
) -> Exam:
    edition = ITS_RULES if rules == "fide" else drill_rules(rules)
    if recipe:
        kinds, drawn = recipe.items, _unlike_papers(seed, edition, recipe.items)
    else:
        drills = [DRILLS[name] for name in former_kinds(lessons) or _USUAL_KINDS]
        kinds = [Item(drill.name, drill.lesson) for drill in drills]
        drawn = _different_papers(seed, edition, drills)
    papers, marks = [], list[Decimal]()
    for paper in islice(drawn, variants):
        marks = marks or [marks_of(*pair) for pair in zip(kinds, _questions(paper), strict=True)]
        pairs = zip(paper, marks, strict=True)
        papers.append(tuple(one.facts._replace(marks=worth) for one, worth in pairs))
        on_progress(len(papers), variants)
    named = [seed, edition.name, *(kind.name for kind in kinds), *([recipe.text] if recipe else [])]
    code = sha256(" ".join(named).encode(errors="replace")).hexdigest()[:4].upper()
    return Exam(code, seed, edition, kinds, papers, lessons, recipe)


def _questions(paper: Sequence[Drawn]) -> list[Worksheet]:
    return [one.question for one in paper]


def first_aims(drill: Drill, rules: RuleSet) -> list[Aim]:
    aims = (_AIMS[ITS_RULES.name] | _AIMS[rules.name])[drill.name]
    keyed_by = ITS_RULES if drill.name in RULE_DRILLS else rules
    return [traps_named(aim.split(), drill.name, keyed_by) for aim in aims]


def _different_papers(
    seed: str, rules: RuleSet, drills: Sequence[Drill]
) -> Iterator[Sequence[Drawn]]:
    aims = [Dice(seed, drill.name).one_of(first_aims(drill, rules)) for drill in drills]
    seen: set[bytes] = set()
    for draw in count(1):
        paper = [d.draw(f"{seed}/{draw}", rules, aim) for d, aim in zip(drills, aims, strict=True)]
        shown = repr([(question.framings, question.tables) for question in _questions(paper)])
        if (digest := sha256(shown.encode()).digest()) not in seen:
            seen.add(digest)
            yield paper
        elif draw > 3 * len(seen) + 100:
            raise InputError(_("These topics do not give so many different papers. Add a topic."))


def _unlike_papers(seed: str, rules: RuleSet, items: Sequence[Item]) -> Iterator[Sequence[Drawn]]:
    columns: list[Iterator[Drawn]] = []
    for place, item in enumerate(items):
        if item.own:
            columns.append(repeat(own_facts(item, rules)))
            continue
        drill = RECIPE_KINDS[item.name]
        aims = [aim for aim in first_aims(drill, rules) if aim[-1].name != "ceiling-forgotten"]
        if drill.name in RULE_DRILLS:
            drill = replace(drill, invent=partial(ask, today=ITS_RULES))
            asked_before = sum(one.name == item.name for one in items[:place])
            aim = Dice(seed, drill.name).shuffled(aims)[asked_before]
        else:
            aim = Dice(seed, place, drill.name).one_of(aims)
        columns.append(_unlike(drill, rules, aim, (seed, place)))
    return zip(*columns, strict=False)


def _unlike(drill: Drill, rules: RuleSet, aim: Aim, seed: object) -> Iterator[Drawn]:
    before, draws = list[Worksheet](), count(1)
    while True:
        for draw in islice(draws, _MOST_REDRAWS):
            facts, question = drawn = drill.draw(f"{seed}/{draw}", rules, aim)
            if drill.name in RULE_DRILLS and rules is not ITS_RULES:
                question = worksheet_from(facts._replace(rules=ITS_RULES.name))
            if not _can_be_copied(question, before):
                break
        before = [*before, question][-_NEIGHBOURS:]
        yield drawn


def _can_be_copied(question: Worksheet, before: Sequence[Worksheet]) -> bool:
    if any(_changes(question) & _changes(one) for one in before):
        return True
    outcome, earlier = _outcome(question), [*map(_outcome, before)]
    return outcome in earlier if _is_rating(outcome[-1]) else earlier[-2:] == [outcome] * 2


def _changes(question: Worksheet) -> set[object]:
    steps = question.sum.steps()
    return {(name, steps[name]) for name in ("change", "rounded") if name in steps.named}


def _outcome(question: Worksheet) -> tuple[Answer, ...]:
    return question.answers if isinstance(question.sum.result, Parts) else question.answers[-1:]


def _is_rating(answer: Answer) -> bool:
    if isinstance(answer, Decimal):
        return 2 * answer % 1 > 0
    return isinstance(answer, int) and answer > 999
