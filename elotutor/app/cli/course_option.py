"""`--course FOLDER`, which several uses of the command take."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from elotutor.language import _
from elotutor.tutor.course_folder import Course, course_in


def add_course(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--course",
        type=Path,
        default=SUPPRESS,  # Or a use's default would undo `elotutor --course FOLDER site`.
        metavar=_("FOLDER"),
        help=_("a lecturer's own lessons, whose code will run on this computer"),
    )


def chosen_course(options: Namespace) -> Course:
    return course_in(options.course) if "course" in options else Course()
