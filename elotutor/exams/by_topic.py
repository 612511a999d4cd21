"""Which question to ask next, on the topics that the learner chose."""

from collections.abc import Collection, Mapping, Sequence

from elotutor.exams.mastery import Standing
from elotutor.exams.practice import Draw, draws_under, has_topic, one_draw
from elotutor.language import InputError, _
from elotutor.subjects.drill import NoSuchQuestionError
from elotutor.tutor import Dice
from elotutor.tutor.facts import Facts

_WEIGHTS = {"new": 3, "shaky": 3, "mastered": 1}
_WEIGHT_IF_MISSED = 9
_AGAIN_PERCENT = 25  # Of a topic's questions. The rest go round all its kinds.


def next_by_topic(
    lessons: Collection[str],
    rules: str,
    standings: Mapping[str, Standing],
    dice: Dice,
    borrowed: Sequence[Draw] = (),
) -> Facts:
    """Weak topics come up more often, and a trap that was fallen into is set again."""
    if not lessons:
        raise InputError(_("Tick at least one topic."))
    offered = [lesson for lesson in lessons if has_topic(rules, lesson)]
    if not offered:
        raise InputError(_("These topics need today's rules. Tick another topic."))
    draws = [draw for draw in [*draws_under(rules), *borrowed] if draw.lesson in offered]
    while True:
        draw = _next_draw(draws, offered, standings, dice)
        try:
            return draw.by_chance(dice)
        except NoSuchQuestionError:
            draws = [one for one in draws if one.kind != draw.kind]
            if not draws:
                raise


def _next_draw(
    draws: Sequence[Draw], lessons: Sequence[str], standings: Mapping[str, Standing], dice: Dice
) -> Draw:
    def weight(lesson: str) -> int:
        skills = [standings[name] for d in draws if d.lesson == lesson for name in d.skills]
        weights = (_WEIGHT_IF_MISSED if one.missed else _WEIGHTS[one.level] for one in skills)
        return max(weights, default=0)

    lesson = dice.one_of([lesson for lesson in lessons for _share in range(weight(lesson))])
    own = [draw for draw in draws if draw.lesson == lesson]
    unmended = {name for one in standings.values() if one.missed for name in one.mistakes}
    again = [draw for draw in own if unmended.intersection(draw.traps)]
    if again and dice.chance(_AGAIN_PERCENT):
        return one_draw(again, dice)
    draw = one_draw(own, dice)
    return dice.one_of([one for one in again if one.kind == draw.kind] or [draw])
