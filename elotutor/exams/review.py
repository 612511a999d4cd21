"""Today's review: about ten minutes of new questions on the skills that are due."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from elotutor.exams.asking import sound_facts, worksheet_from
from elotutor.exams.borrowed import all_standings, skills_behind
from elotutor.exams.mastery import OLD_SKILLS, Standing, standings
from elotutor.exams.practice import Draw, draws_under, one_draw
from elotutor.subjects.kinds import MISTAKES, RULES, SKILLS
from elotutor.tutor import Dice
from elotutor.tutor.facts import Facts
from elotutor.tutor.progress.record import Entry
from elotutor.tutor.worksheets.evidence import evidence_in

PLACE = "review"
REVIEW_SECONDS = 600
_MOST_DRAWS = 100
# Assumed, not measured: a minute to read a question, and ten seconds for each cell.
_READING_SECONDS, _CELL_SECONDS = 60, 10


def due_skills(known: Mapping[str, Standing], today: date) -> list[Standing]:
    """Those that were missed come first, and then the longest overdue."""
    due = [one for one in known.values() if one.is_due(today)]
    return sorted(due, key=lambda one: (not one.missed, one.due))


def reviewed(entries: Iterable[Entry], today: date) -> list[Facts]:
    """The questions of today's review that were checked, or whose figures were shown."""
    questions = {
        str(entry.question): entry.question
        for entry in entries
        if entry.place == PLACE and entry.at.date() == today and (entry.checked or entry.shown)
    }
    return [facts for stored in questions.values() for facts in sound_facts([stored])]


def time_is_up(done: Iterable[Facts]) -> bool:
    sheets = map(worksheet_from, done)
    seconds = sum(_READING_SECONDS + _CELL_SECONDS * len(sheet.cells) for sheet in sheets)
    return seconds >= REVIEW_SECONDS


def next_in_review(
    entries: Sequence[Entry], today: date, borrowed: Sequence[Draw] = ()
) -> Facts | None:
    """None if nothing is due. Every skill that is due has its turn before any has a second."""
    known = all_standings(entries) if borrowed else standings(entries)
    due, done = due_skills(known, today), reviewed(entries, today)
    if not due:
        return None
    first = min(due, key=lambda one: sum(one.skill.name in _skills(facts) for facts in done))
    dice = Dice(PLACE, today, entries[-1].id)
    for draw in borrowed:
        if first.skill.name in draw.skills:
            return draw.by_chance(dice)
    draws, names = _within_reach(draws_for(first), known), {one.skill.name for one in due}
    most = max(len(draw.skills & names) for draw in draws)
    best = one_draw([draw for draw in draws if len(draw.skills & names) == most], dice)
    drawn = (best.by_chance(dice) for _draw in range(_MOST_DRAWS))
    return next(facts for facts in drawn if _can_show(facts, first))


def _within_reach(draws: list[Draw], known: Mapping[str, Standing]) -> list[Draw]:
    """Where there is a choice, none from a lesson past all the skills that have been tried."""
    reached = max(known[name].skill.lesson for name in SKILLS if known[name].level != "new")
    return [draw for draw in draws if draw.lesson <= reached] or draws


def _skills(facts: Facts) -> set[str]:
    trapped = [MISTAKES[trap].skill for trap in facts.traps if trap in MISTAKES]
    return {skill.name for skill in trapped + skills_behind(facts)[-1:]}


def _can_show(facts: Facts, standing: Standing) -> bool:
    """Now and then a trap changes none of the worksheet's cells."""
    sheet = worksheet_from(facts)
    found, own = evidence_in(sheet.mark(sheet.key)), standing.mistakes.intersection(facts.traps)
    return standing.skill.name in found.skills and own <= {*found.avoided}


def draws_for(standing: Standing) -> list[Draw]:
    """Questions that set the learner's own mistakes as traps, or else any trap of the skill.

    They follow today's rules, unless the skill or the mistake belongs to older ones.
    """
    editions = [*RULES[1:], RULES[0]] if standing.skill in OLD_SKILLS else RULES
    draws = [d for rules in editions for d in draws_under(rules) if standing.skill.name in d.skills]
    aimed = [draw for draw in draws if standing.mistakes.intersection(draw.traps)] or draws
    return [draw for draw in aimed if draw.rules == aimed[0].rules]
