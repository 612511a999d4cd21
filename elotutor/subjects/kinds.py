"""The list of subjects, and every list that follows from it, in the order of the lessons."""

from importlib import import_module
from pathlib import Path

from elotutor.language import _
from elotutor.language.inputs import option
from elotutor.rules.editions import TODAY, RuleSet
from elotutor.subjects.common.rule_names import is_file_name, is_rules_text, rule_set
from elotutor.subjects.drill import DRAWN_FOR
from elotutor.subjects.rule_questions.drills import RULE_DRILLS, RULE_QUESTIONS
from elotutor.subjects.subject import Subject

_FOLDERS = (
    "performance",
    "rating_change",
    "first_rating",
    "round_robin",
    "time_control",
    "norm_tables",
    "norms",
    "last_round",
    "titles",
    "tiebreaks",
    "prizes",
    "calendar",
)
SUBJECTS: list[Subject] = [
    import_module(f"elotutor.subjects.{folder}.drills").SUBJECT for folder in _FOLDERS
]

_KINDS = [drill for subject in SUBJECTS for drill in subject.kinds]
DRILLS = {drill.name: drill for drill in sorted(_KINDS, key=lambda drill: drill.lesson)}
PRACTICE_KINDS = DRILLS | RULE_DRILLS
_SAMPLES = [drill for subject in SUBJECTS for drill in subject.samples]
_SAMPLES.sort(key=lambda drill: drill.number)
RECIPE_KINDS = PRACTICE_KINDS | {drill.name: drill for drill in _SAMPLES}
WORKSHEETS = {
    result: worksheet for subject in SUBJECTS for result, worksheet in subject.worksheets.items()
}
# A subject's mistakes also use the skills of others, which are listed with their own lessons.
_SKILLS = [
    skill for subject in SUBJECTS for skill in subject.skills if skill.lesson in subject.topics
]
SKILLS = {skill.name: skill for skill in sorted(_SKILLS, key=lambda skill: skill.lesson)}
MISTAKES = {mistake.name: mistake for subject in SUBJECTS for mistake in subject.mistakes} | {
    name: question.mistake for name, question in RULE_QUESTIONS.items()
}
TODAYS_TOPICS = {lesson for one in SUBJECTS if not one.has_old_rules for lesson in one.topics}
RULES = DRAWN_FOR


def drill_rules(rules: RuleSet | Path | str) -> RuleSet:
    """Questions are drawn under a few editions, and under any federation's file."""
    if isinstance(rules, str) and not is_file_name(rules) and not is_rules_text(rules):
        rules = option(TODAY.name if rules.strip().lower() == "fide" else rules, RULES, _("Rules"))
    return rule_set(rules)


def topics() -> dict[str, str]:
    named = {lesson: str(name) for one in SUBJECTS for lesson, name in one.topics.items()}
    return dict(sorted(named.items()))
