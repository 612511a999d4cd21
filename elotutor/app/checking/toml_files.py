"""A course's rules files and recipes, read as the commands that use them would."""

from collections.abc import Iterator
from pathlib import Path

from elotutor.app.checking.findings import Finding
from elotutor.course.setting import exam_by
from elotutor.exams.recipe import load_recipe
from elotutor.language import InputError
from elotutor.subjects.common.rule_names import rule_set
from elotutor.tutor.course_folder import Course

_PAPERS_TRIED = 10


def rules_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("rules/[!.]*.toml"))


def recipe_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def rules_findings(folder: Path) -> Iterator[Finding]:
    for path in rules_files(folder):
        try:
            rule_set(str(path))
        except InputError as error:
            yield Finding(f"rules/{path.name}", str(error))


def recipe_findings(folder: Path) -> Iterator[Finding]:
    """Papers are drawn, since rules can make a question impossible, and an inventor can fail."""
    for path in recipe_files(folder):
        try:
            exam_by(load_recipe(path), "check", variants=_PAPERS_TRIED, course=Course(folder))
        except InputError as error:
            yield Finding(path.name, str(error))
