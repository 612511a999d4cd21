"""The rule sets, and the one in force on an event's first day (B.02, 0.1)."""

from datetime import date

from elotutor.language import Phrase, phrase
from elotutor.rules.editions import classic, fide
from elotutor.rules.editions.model import Adaptation, Pace, Quota, RuleSet

RULE_SETS = {
    value.name: value
    for module in (classic, fide)
    for value in vars(module).values()
    if isinstance(value, RuleSet)
}
PACES: tuple[Pace, ...] = ("standard", "rapid", "blitz")
EDITIONS = {
    pace: [rules for rules in RULE_SETS.values() if rules.start and rules.pace == pace]
    for pace in PACES
}
TODAY = EDITIONS["standard"][-1]  # The default of every drill, exam and undated sum.


def in_force(start: date | None, pace: Pace) -> RuleSet | None:
    begun = [rules for rules in EDITIONS[pace] if (rules.start or date.min) <= (start or date.max)]
    return begun[-1] if begun else None


def successor(rules: RuleSet) -> RuleSet | None:
    """The FIDE edition that replaced this one, if any has."""
    later = (
        one for one in EDITIONS[rules.pace] if (one.start or date.min) > (rules.start or date.max)
    )
    return next(later, None)


def is_old(rules: RuleSet) -> bool:
    return not rules.own and (rules.start is None or successor(rules) is not None)


def edition_doubts(rules: RuleSet, start: date | None) -> list[Phrase]:
    """What is uncertain about using this rule set at all."""
    doubts = rules.doubts_on("edition")
    if start and start > fide.CHECKED_UNTIL and rules is EDITIONS[rules.pace][-1]:
        day = fide.CHECKED_UNTIL
        doubts.append(phrase("The rules have not changed since {day}, when last checked.", day=day))
    return doubts
