"""The drills for lesson 20."""

from datetime import date, timedelta

from elotutor.core.calendar.arithmetic import list_after
from elotutor.core.calendar.result import EventCalendar
from elotutor.core.rules import RuleSet
from elotutor.language import _
from elotutor.tutor import Aim, Dice, Drill, Question
from elotutor.tutor.calendar import mistakes as m
from elotutor.tutor.calendar import questions

_FIRST_DAY = date(2027, 1, 1)


def _registration(dice: Dice, _rules: RuleSet, aim: Aim) -> Question:
    start, highest = _FIRST_DAY + timedelta(dice.between(0, 700)), dice.between(2520, 2760)
    woman = min(highest, dice.between(2380, 2560))
    pace = dice.one_of(["standard", "standard", "rapid", "blitz"])
    norms = m.NORMS_OVERLOOKED in aim and pace == "standard"
    event = EventCalendar(start, start + timedelta(8), highest, woman, norms, pace)
    others = [
        _(
            "An organiser writes: “Round one is on {start}. How late may FIDE be told?”",
            start=start,
        ),
        _("First day: {start}. Give the notice needed and the registration deadline.", start=start),
    ]
    return questions.notice_question(event).also_put(others, *questions.field_facts(event))


def _lists(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question:
    """It ends in the last days of a month."""
    first = list_after(_FIRST_DAY, dice.between(1, 72))
    end = first + timedelta(dice.between(-6, -1))
    days = {"start": end - timedelta(dice.between(2, 12)), "end": end}
    others = [
        _(
            "A player asks: “We play between {start} and {end}. Which ratings count, and when "
            "will I see my new one?” Answer, and find the limits for your report.",
            **days,
        ),
        _("First day: {start}. Last day: {end}. Fill in each list.", **days),
    ]
    event = EventCalendar(days["start"], end)
    return questions.lists_question(event).also_put(others, *questions.list_facts(event))


_NOTICES: list[Aim] = [
    [trap, m.A_DAY_LATE] for trap in (m.STAR_OVERLOOKED, m.NORMS_OVERLOOKED, m.ALWAYS_THIRTY)
]
_LISTS: list[Aim] = [
    [trap, m.NEXT_LIST_USED] for trap in (m.CLOSING_OVERLOOKED, m.GRACE_OVERLOOKED)
]
KINDS = [
    Drill("registration", "20", _registration, lambda _r: _NOTICES),
    Drill("event-lists", "20", _lists, lambda _r: _LISTS),
]
