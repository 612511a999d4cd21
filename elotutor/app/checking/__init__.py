"""Checking a lecturer's course: its lessons, its rules files and its recipes."""

from collections.abc import Iterator
from pathlib import Path

from elotutor.app.checking.findings import Finding
from elotutor.app.checking.lessons import CheckedLesson, course_as_run, run_lessons
from elotutor.app.checking.names import name_findings
from elotutor.app.checking.toml_files import rules_findings
from elotutor.language import InputError, _, languages, listing
from elotutor.tutor.course_folder import Course


def refuse_broken(course: Course) -> None:
    """For whatever is built from a course, before it writes anything."""
    sound_lessons(course)


def sound_lessons(course: Course) -> list[CheckedLesson]:
    """The lecturer's lessons as they have just run. A course with a fault is refused."""
    if course.folder is None:
        return []
    lessons = run_lessons(course)
    findings = course_findings(course.folder, lessons)
    if faults := [one for one in findings if one.kind != "unsaved"]:
        verdict = _("Nothing was built, since the course has faults.")
        raise InputError(report(course.folder, faults, verdict))
    return lessons


def slide_findings(lessons: list[CheckedLesson]) -> Iterator[Finding]:
    """A slide may show any cell below it, so only lessons that run to their end are read."""
    from elotutor.app.kit.slides import slide_pages  # Its libraries would slow other commands.

    with course_as_run([one for one in lessons if one.runs_through]) as course:
        for path in course.own_notebooks():
            file = f"{path.parent.name}/{path.name}"
            try:
                slide_pages({file: path})
            except InputError as error:
                yield Finding(file, str(error).removeprefix(f"{file}: "))


def course_findings(folder: Path, lessons: list[CheckedLesson]) -> list[Finding]:
    return [
        *rules_findings(folder),
        *_misplaced(folder),
        *name_findings({one.file: one.notebook for one in lessons if one.notebook}),
        *(finding for one in lessons for finding in one.findings),
    ]


def _misplaced(folder: Path) -> Iterator[Finding]:
    """A site that was built inside the course keeps its notebooks deeper than this looks."""
    patterns = ["*.ipynb", "*/*.ipynb", *(f"{one}/*/*.ipynb" for one in languages())]
    found = {path for pattern in patterns for path in folder.glob(pattern)}
    for path in sorted(found.difference(Course(folder).own_notebooks())):
        file = path.relative_to(folder)
        if not any(part.startswith(".") for part in file.parts):
            words = _(
                "No learner would see this notebook. Move it straight into the folder of its "
                "language ({languages}), or out of the course.",
                languages=listing(languages()),
            )
            yield Finding(file.as_posix(), words)


def report(folder: Path, findings: list[Finding], verdict: str) -> str:
    paragraphs = [*map(str, findings)]
    if findings and all(one.kind != "fault" for one in findings):
        command = f'elotutor check "{folder}" --save'
        advice = _("If what the cells give now is right, save it: {command}", command=command)
        paragraphs.append(advice)
    return "\n\n".join([*paragraphs, verdict])
