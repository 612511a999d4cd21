"""One question of an exam, drawn for paper after paper so that no neighbour can copy it."""

from collections import deque
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from elotutor.exams.asking import worksheet_from
from elotutor.exams.recipe import Item, Named
from elotutor.rules.editions import RuleSet
from elotutor.subjects.drill import Aim, Drawn, Drill
from elotutor.subjects.kinds import RECIPE_KINDS
from elotutor.subjects.rule_questions.drills import RULE_DRILLS
from elotutor.tutor import Answer, Dice, Worksheet
from elotutor.tutor.facts import Facts, case_text
from elotutor.tutor.in_parts import Parts

_NEIGHBOURS = 4  # A figure that is an answer is not so again for this many papers.
_MOST_REDRAWS = 60


def marks_of(item: Item, question: Worksheet) -> Decimal:
    usual = RECIPE_KINDS[item.name].marks if item.name in RECIPE_KINDS else None
    return item.marks or Decimal(usual or len(question.asked))


def own_facts(item: Item, rules: RuleSet) -> Drawn:
    assert item.own
    assert not isinstance(item.own, Named)
    facts = Facts(item.name, rules.key, case_text(item.own), own=True)
    return Drawn(facts, item.own.question(rules))


def variants(
    seed: str, rules: RuleSet, items: Sequence[Item], place: int, earlier: Sequence[Facts]
) -> Iterator[Facts]:
    """The question at this place, for the papers after those that have the `earlier` ones."""
    item = items[place]
    marks = earlier[0].marks if earlier else None
    if item.own:
        facts, question = own_facts(item, rules)
        facts = earlier[0] if earlier else facts._replace(marks=marks_of(item, question))
        while True:
            yield facts
    drill = RECIPE_KINDS[item.name]
    if drill.name in RULE_DRILLS:
        drawn = _rules_in_turn(seed, rules, items, place, len(earlier))
    else:
        drawn = _unlike(f"{seed}/{place}", rules, drill, earlier)
    for facts, question in drawn:
        marks = marks or marks_of(item, question)
        yield facts._replace(marks=marks)


def _rules_in_turn(
    seed: str, rules: RuleSet, items: Sequence[Item], place: int, first: int
) -> Iterator[Drawn]:
    """No rule is asked twice on a paper, and the next paper goes on to the lesson's next ones."""
    drill = RULE_DRILLS[items[place].name]
    places = [n for n, item in enumerate(items) if item.name == drill.name]
    aims = Dice(seed, drill.name).shuffled(drill.aims(rules))
    stride = len(places) % len(aims) or 1
    for paper in count(first):
        aim = aims[(paper * stride + places.index(place)) % len(aims)]
        yield drill.draw(f"{seed}/{place}/{paper}", rules, aim)


class _Answers(NamedTuple):
    """What a neighbour would copy."""

    last: tuple[Answer, ...]  # A verdict or a rating, or else all the answers.
    changes: frozenset[object]
    k: object


def _answers(question: Worksheet, drill: Drill) -> _Answers:
    steps, answers = question.sum.steps(), question.answers
    changes = {(name, steps[name]) for name in ("change", "rounded") if name in steps.named}
    is_final = steps.named[question.asked[-1]].options or _is_rating(answers[-1])
    if is_final and not isinstance(question.sum.result, Parts):
        answers = (steps["verdict"],) if "verdict" in steps.named else answers[-1:]
    return _Answers(
        last=answers,
        changes=frozenset(changes),
        k=steps["k"] if drill.by_turns and "k" in steps.named else None,
    )


def _unlike(seed: str, rules: RuleSet, drill: Drill, earlier: Sequence[Facts]) -> Iterator[Drawn]:
    aims: Sequence[Aim] = Dice(seed, drill.name).shuffled(drill.aims(rules))
    if not drill.by_turns:
        aims = [worksheet_from(earlier[0]).traps or aims[0]] if earlier else aims[:1]
    neighbours = (_answers(worksheet_from(facts), drill) for facts in earlier[-_NEIGHBOURS:])
    before = deque(neighbours, maxlen=_NEIGHBOURS)
    for paper in count(len(earlier)):
        for attempt in range(_MOST_REDRAWS):
            aim = aims[(paper + attempt) % len(aims)]
            drawn = drill.draw(f"{seed}/{paper}/{attempt}", rules, aim)
            answers = _answers(drawn.question, drill)
            if rules.own:  # A federation may have one K for everybody.
                answers = answers._replace(k=None)
            if not _can_be_copied(answers, [*before]):
                break
        before.append(answers)
        yield drawn


def _can_be_copied(own: _Answers, before: Sequence[_Answers]) -> bool:
    """A figure differs from the last few papers', K from the last, and no verdict comes thrice."""
    if any(own.changes & one.changes for one in before):
        return True
    if own.k and before and own.k == before[-1].k:
        return True
    earlier = [one.last for one in before]
    if _is_rating(own.last[-1]):
        return own.last in earlier
    has_no_other = earlier[-3:] == [own.last] * 3  # Or else the paper before would have had one.
    return earlier[-2:] == [own.last] * 2 and not has_no_other


def _is_rating(answer: Answer) -> bool:
    """A rating or a change, as against a verdict or a score, of which there are few."""
    if isinstance(answer, Decimal):
        return 2 * answer % 1 != 0
    return isinstance(answer, int) and answer > 999
