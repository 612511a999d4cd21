"""JupyterLab on a lecturer's folder. The extension that guards a learner's lessons is off."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from elotutor.app.lab_settings import SWITCHED_OFF
from elotutor.app.launcher import apply_settings, lab_arguments, start_lab
from elotutor.course.place import NO_RECORD
from elotutor.language import _, current_language

_FILES = "elotutor.app.writing.contents.LecturersFiles"


def open_editor(folder: Path, lesson: Path, *, browser: bool, port: int | None) -> None:
    """Neither answers nor Jupyter's settings are kept in the course."""
    os.environ[NO_RECORD] = "1"
    language = lesson.parent.name
    arguments = lab_arguments(
        folder, language, browser=browser, port=port, file=lesson.name, manager=_FILES
    )
    switched_off = dict.fromkeys([*SWITCHED_OFF, "elotutor"], True)
    with TemporaryDirectory() as scratch:
        apply_settings(Path(scratch), current_language(), {"disabledExtensions": switched_off})
        links = {_("The course is at this address:"): lesson.name}
        start_lab(arguments, language, links)
