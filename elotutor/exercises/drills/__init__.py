"""Every kind of generated question, in the order of the lessons."""

from elotutor.exercises.drills import events, norms, performance, rating
from elotutor.inputs import option
from elotutor.language import _
from elotutor.rules import rule_set
from elotutor.rules.model import RuleSet

DRILLS = {d.name: d for module in (performance, rating, events, norms) for d in module.DRILLS}
RULES = ("fide-2025", "classic", "ra", "ran")  # The hints and traps are written for these.


def drill_rules(name: str) -> RuleSet:
    word = RULES[0] if name.strip().lower() == "fide" else name
    return rule_set(option(word, RULES, _("Rules")))


def topics() -> dict[str, str]:
    """A topic is a lesson."""
    return {
        "01": _("Half the points"),
        "02": _("Performance"),
        "03": _("Score needed"),
        "04": _("Norm tables"),
        "05": _("Expected score"),
        "06": _("Rating change and K"),
        "07": _("Which games count"),
        "08": _("First rating"),
        "09": _("Round robin"),
        "10": _("Time controls"),
        "11": _("Is it a norm?"),
        "12": _("Last round"),
        "13": _("From norms to a title"),
    }
