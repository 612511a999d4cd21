"""Today's rules, and then the tables."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from elotutor.app.kit.passages import passage
from elotutor.course.start.listing import listed
from elotutor.language import _, show
from elotutor.rules.calendar import EVENT_RULES, EventRules
from elotutor.rules.editions import TODAY, RuleSet
from elotutor.rules.editions.fide import CHECKED_UNTIL
from elotutor.sheet import render
from elotutor.subjects.common.editions_in_words import describe
from elotutor.subjects.common.printed_tables import dp_table, expectancy_table, requirements_table
from elotutor.subjects.common.rule_names import rule_set, tiebreak_rules
from elotutor.subjects.kinds import SKILLS
from elotutor.subjects.tiebreaks.mistakes import RAW_SCORE
from elotutor.subjects.tiebreaks.wording import tiebreak_name, tiebreak_rule
from elotutor.tutor.routes import MORE_TIEBREAKS, PRIZES_AND_DATES, TIEBREAKS

_PRIZES, _DATES = PRIZES_AND_DATES
_SHORT_TIEBREAKS = ("ARO", "TPR")  # Their rule is one sentence, and no skill.


class Section(NamedTuple):
    heading: str
    sentences: list[str]
    source: str = ""
    passage: Markup = Markup()


def summary_page(notebooks: Mapping[str, Path], rules: RuleSet) -> str:
    lessons = [_lesson(key, path) for key, path in notebooks.items()]
    return render(
        "app/kit/summary.html",
        checked=show(CHECKED_UNTIL),
        sections=[*_ratings(rules), *(one for one in lessons if one.sentences or one.passage)],
        tables=[dp_table(), expectancy_table(), requirements_table()],
    )


def _ratings(rules: RuleSet) -> list[Section]:
    """Rapid and blitz go with today's standard rules only."""
    sentences = describe(rules)
    heading = _("Ratings: {rules}", rules=rules.name)
    sections = [Section(heading, [_("The change is K × (W − We)."), *sentences])]
    for faster in map(rule_set, ("rapid", "blitz") if rules is TODAY else ()):
        differences = [sentence for sentence in describe(faster) if sentence not in sentences]
        sections.append(Section(_("What differs in {rules}", rules=faster.name), differences))
    return sections


def _lesson(key: str, notebook: Path) -> Section:
    """The rules that the package has in words come first, and then what the notebook marks."""
    section = Section(listed(key, notebook).title, [], passage=passage(notebook))
    if key == TIEBREAKS:
        return section._replace(sentences=_tiebreaks(), source=str(tiebreak_rules(None).source))
    if key == MORE_TIEBREAKS:
        sentences = [str(RAW_SCORE.says), *_skills_of(key)]
        return section._replace(sentences=sentences, source=str(tiebreak_rules(None).source))
    if key == _PRIZES:
        return section._replace(sentences=_prizes())
    if key == _DATES:
        return section._replace(sentences=_deadlines(EVENT_RULES), source=str(EVENT_RULES.source))
    return section


def _skills_of(lesson: str) -> list[str]:
    return [f"{skill.label}: {skill.rule}" for skill in SKILLS.values() if skill.lesson == lesson]


def _tiebreaks() -> list[str]:
    return [
        _("Follow the announced list in order. If it leaves players level, draw lots."),
        *_skills_of(TIEBREAKS),
        *(f"{tiebreak_name(code)} ({code}): {tiebreak_rule(code)}" for code in _SHORT_TIEBREAKS),
    ]


def _prizes() -> list[str]:
    return [
        _("Announce beforehand how prizes are shared: equally, by tie-break or by Hort's system."),
        *(str(skill.rule) for skill in SKILLS.values() if skill.lesson == _PRIZES),
        _("A tied player whose place has no prize still shares. The amounts add up to the prizes."),
    ]


def _deadlines(rules: EventRules) -> list[str]:
    return [
        _("Register an event {n} days before its start.", n=rules.notice),
        _(
            "In standard chess, make it {n} days if a player is over {rating} or a woman over "
            "{woman}, and {norms} days if norms can be earned.",
            n=rules.long_notice,
            rating=rules.top_rating,
            woman=rules.top_woman,
            norms=rules.norm_notice,
        ),
        _("A list closes {n} days before its date.", n=rules.closing),
        _(
            "Report in time for the list that the event is registered for. If {n} days or fewer "
            "are left from the last round to the month's end, the list after it will do.",
            n=rules.grace,
        ),
        _(
            "The last chance is {n} lists after the event. If the report misses that list, the "
            "event is not rated.",
            n=rules.last_list,
        ),
        _("An organiser has {n} days to appeal if FIDE will not rate the event.", n=rules.appeal),
    ]
