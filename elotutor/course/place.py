"""Where a learner's record and shelves are kept."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from elotutor.tutor.contents import COURSE_MARK
from elotutor.tutor.course_folder import Course, kept_course

NO_RECORD = "ELOTUTOR_NO_RECORD"
# With either in its environment, a run verifies or refreshes notebooks. nbval runs under pytest.
VERIFYING = (NO_RECORD, "PYTEST_VERSION")
_BROWSERS_DRIVE = Path("/drive")  # JupyterLite mounts it only if it can reach lasting storage.


def default_folder() -> Path:
    return Path.home() / "elotutor-course"


def learners_folder() -> Path | None:
    """A kernel runs in its notebook's folder, which may be in a learner's copy of the course.

    Any other notebook saves in the home folder. Beside the notebook, a learner's work could be
    committed or published with a checkout, or be shared by all the users of a server.
    """
    if any(map(os.environ.get, VERIFYING)):
        return None
    if sys.platform == "emscripten":
        return _BROWSERS_DRIVE if _BROWSERS_DRIVE.is_dir() else None
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / COURSE_MARK).exists():
            return folder
    with suppress(OSError):  # The record says so, when it cannot be written.
        default_folder().mkdir(exist_ok=True)
    return default_folder()


def learners_course() -> Course:
    """The site has a lecturer's lessons in its package."""
    folder = Path(__file__).parent.parent if sys.platform == "emscripten" else learners_folder()
    return kept_course(folder) if folder else Course()
