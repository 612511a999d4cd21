"""`--course FOLDER`, which several uses of the command take."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from elotutor.language import InputError, _, languages
from elotutor.tutor.course_folder import Course


def add_course(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--course",
        type=Path,
        default=SUPPRESS,  # Or a use's default would undo `elotutor --course FOLDER site`.
        metavar=_("FOLDER"),
        help=_("a lecturer's own lessons, whose code will run on this computer"),
    )


def chosen_course(options: Namespace) -> Course:
    if "course" not in options:
        return Course()
    folder = options.course.expanduser().resolve()
    if not folder.is_dir():
        raise InputError(_("There is no folder {folder}.", folder=folder))
    course = Course(folder)
    if not course.own_notebooks() and not (folder / "rules").is_dir():
        message = _(
            "{folder} has no lessons. A course keeps its notebooks in a folder for each "
            "language: {languages}.",
            folder=folder,
            languages=", ".join(languages()),
        )
        raise InputError(message)
    return course
