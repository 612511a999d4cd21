"""`elotutor check`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from elotutor.app.checking import course_findings, report, slide_findings
from elotutor.app.checking.lessons import CheckedLesson, run_lessons
from elotutor.app.checking.toml_files import recipe_files, recipe_findings, rules_files
from elotutor.language import InputError, _
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar=_("FOLDER"), help=_("your course, whose code will be run"))
    add("--save", action="store_true", help=_("save in each lesson what its cells give now"))
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    folder = options.folder.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(_("There is no folder {folder}.", folder=folder))
    before = {path: path.read_bytes() for path in Course(folder).own_notebooks()}
    lessons = run_lessons(Course(folder))
    if options.save:
        _save(folder, lessons, before)
    findings = [*course_findings(folder, lessons), *slide_findings(lessons)]
    files = [*before, *rules_files(folder), *recipe_files(folder)]
    if not files and not findings:
        command = f'elotutor write "{folder}"'
        message = _(
            "{folder} holds no lesson, rules file or recipe. Begin a course with: {command}",
            folder=folder,
            command=command,
        )
        raise InputError(message)
    if recipe_files(folder) and any(one.kind == "fault" for one in findings):
        verdict = _("The course has faults. Its recipes will be read once these are mended.")
        raise InputError(report(folder, findings, verdict))  # A recipe would run the lessons.
    findings += recipe_findings(folder)
    if any(one.kind != "unsaved" for one in findings):
        raise InputError(report(folder, findings, _("The course has faults.")))
    names = [path.relative_to(folder).as_posix() for path in files]
    print(report(folder, findings, "\n    ".join([_("No fault was found in:"), *names])))


def _save(folder: Path, lessons: list[CheckedLesson], before: dict[Path, bytes]) -> None:
    """A lesson that does not run to its end, or that was edited meanwhile, is left alone."""
    for lesson in lessons:
        path = folder / lesson.file
        if lesson.findings and lesson.runs_through and path.read_bytes() == before[path]:
            write_whole(path, lesson.as_run())
            lesson.findings.clear()
            print(_("{file} was saved with what its cells give now.", file=lesson.file))
