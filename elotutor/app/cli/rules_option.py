"""`--rules`, beside a `--course`."""

from argparse import Namespace
from pathlib import Path

from elotutor.tutor.course_folder import Course


def chosen_rules(options: Namespace, course: Course) -> Path | str | None:
    """A rules file that is not where the command is typed may be the course's."""
    named: str | None = options.rules
    if named and course.folder and not Path(named).exists() and (course.folder / named).is_file():
        return course.folder / named
    return named
