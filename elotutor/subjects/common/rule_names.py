"""The rules that a typed name, or a federation's file, stands for."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path

from elotutor.language import InputError, Phrase, _, phrase
from elotutor.language.inputs import option, unknown_option
from elotutor.rules import editions
from elotutor.rules.editions import EDITIONS, TODAY, Pace, RuleSet, in_force
from elotutor.rules.editions.classic import CLASSIC
from elotutor.rules.games import Event
from elotutor.rules.requirements import FSI_MAESTRO, NORMS, NormRules
from elotutor.rules.tiebreak_cards import TIEBREAK_EDITIONS, TiebreakRules, tiebreaks_in_force
from elotutor.subjects.common import rules_file
from elotutor.subjects.common.rules_file import RulesFile, file_text, naming, read_rules

LISTS = Path(__file__).parent / "lists"
_LIKE_AN_EDITION = re.compile(r"(fide|rapid|blitz)[ _-]\d{4}(-\d\d)?")  # Those to come, too.


def _argentine(name: str, source: Phrase, number: int) -> RuleSet:
    """A file gives its figures. Being shipped, it also has a translated source and a number."""
    doubts = {topic: CLASSIC.doubts[topic] for topic in ("rounding", "mean")}
    doubts["edition"] = phrase(
        "For this list only the minimum time and c are known. K, the formulae and the "
        "rounding are taken to be FIDE's of the same period."
    )
    rules = read_rules(file_text(LISTS / f"{name}.toml"), editions.RULE_SETS).rules
    return replace(rules, source=source, number=number, doubts=doubts, articles={}, own=None)


RULE_SETS = {
    "classic": CLASSIC,
    "ra": _argentine(
        "ra", phrase("Ranking Argentino of about 2004–06, as Mario Zilli describes it"), number=2
    ),
    "ran": _argentine("ran", phrase("RAN, the list of Mario Zilli's club"), number=3),
} | editions.RULE_SETS
NAMES = RULE_SETS | {
    "fide": TODAY,
    "rapid": EDITIONS["rapid"][-1],
    "blitz": EDITIONS["blitz"][-1],
}


Rules = RuleSet | Path | str | None


def is_file_name(rules: object) -> bool:
    word = str(rules).strip()
    return isinstance(rules, Path) or (word.lower().endswith(".toml") and not is_rules_text(word))


def is_rules_text(rules: str) -> bool:
    return "\n" in rules.strip()


def _file_at(path: Path | str) -> RulesFile:
    with naming(path):
        return _file_of(file_text(path if isinstance(path, Path) else Path(path.strip())))


@lru_cache
def _file_of(text: str) -> RulesFile:
    """Files that differ only in their spelling give the very same rule set."""
    read = read_rules(text, NAMES)
    if text != read.rules.key:
        return read._replace(rules=_file_of(read.rules.key).rules)
    name = read.rules.name.lower()
    if name not in NAMES and not _LIKE_AN_EDITION.fullmatch(name):
        return read
    shipped = LISTS / f"{name}.toml"
    if shipped.exists() and read_rules(file_text(shipped), NAMES).rules.key == text:
        return read._replace(rules=NAMES[name])
    raise rules_file.name_is_taken(read.rules.name)


def rules_in(text: str) -> RuleSet:
    """Those of a rules file's text."""
    return _file_of(text).rules


def stored_rules(key: str) -> RuleSet:
    """The rules that have this `key`. What is stored never leads to a file being opened."""
    return rules_in(key) if is_rules_text(key) else NAMES[option(key, NAMES, _("Rules"))]


def course_rules() -> list[RuleSet]:
    """Those of the running course's files. `elotutor check` reports one that cannot be read."""
    found = []
    for path in rules_file.course_files():
        with suppress(InputError):
            found.append(_file_at(path).rules)
    return found


def rule_set(rules: Rules, start: date | None = None, pace: Pace = "standard") -> RuleSet:
    """The rules named or in a file, else the edition of the start date, else the newest.

    >>> rule_set("classic"), rule_set(None, date(2023, 5, 1))
    (classic, fide-2022)
    """
    if isinstance(rules, RuleSet):
        return rules
    if rules is not None:
        return _file_at(rules).rules if is_file_name(rules) else stored_rules(str(rules))
    if edition := in_force(start, pace):
        return edition
    message = _(
        "An event that starts on {start} is not covered: the earliest rules here for its kind of "
        "chess apply from {first}. Check the date, or name the rules to use.",
        start=start,
        first=EDITIONS[pace][0].start,
    )
    raise InputError(message)


def rules_of(event: Event, rules: Rules, start: date | None = None) -> RuleSet:
    """An event's own rules come before those given for all. `start` dates an undated one."""
    return rule_set(event.rules or rules, event.start or start)


def norm_rules(title: NormRules | Path | str) -> NormRules:
    """A title by its code, or the one in a rules file."""
    if isinstance(title, NormRules):
        return title
    if is_file_name(title):
        if own := _file_at(title).title:
            return own
        raise InputError(_("{file} has no [title].", file=title))
    code = str(title).strip().upper()
    if code in ("FSI", "FSI MAESTRO", "MAESTRO FSI", "FSI_M", "MAESTRO"):
        return FSI_MAESTRO
    if code not in NORMS:
        raise unknown_option(title, NORMS, _("Title with a norm"))
    return NORMS[code]


def refuse_table_only(rules: NormRules) -> NormRules:
    if rules.only_a_table:
        message = _(
            "For {title} only the norm table can be given, with norm_table. A rules file does not "
            "say which games and opponents count.",
            title=rules.title,
        )
        raise InputError(message)
    return rules


def tiebreak_rules(name: str | None, start: date | None = None) -> TiebreakRules:
    """The edition named, else that of the start date, else the newest."""
    if name is None:
        return tiebreaks_in_force(start)
    names = {rules.name: rules for rules in TIEBREAK_EDITIONS} | {"fide": TIEBREAK_EDITIONS[-1]}
    return names[option(name, names, _("Tie-break rules"))]
