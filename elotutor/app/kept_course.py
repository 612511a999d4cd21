"""A learner's copy keeps the lecturer's course as it was when its folder was last named.

So the course outlasts that folder, and code that is put there later does not start unasked.
"""

import json
from pathlib import Path

from elotutor.app.own_lessons import companions, public_files
from elotutor.app.working_copy import spare_name
from elotutor.language import InputError, _
from elotutor.tutor.course_folder import KEPT_COURSE, Course, kept_course
from elotutor.tutor.files import undo_interrupted, write_together, write_whole

_RECORD = "course.json"
_FORMAT = 1


def keep_course(folder: Path, named: Course | None) -> list[Path]:
    """With None, the copy goes on with the course that it has. Gives the files set aside."""
    kept = folder / KEPT_COURSE
    if named and named.folder == folder:
        message = _(
            "{folder} cannot be both the course and your copy of it. Choose another with --dir.",
            folder=folder,
        )
        raise InputError(message)
    undo_interrupted(kept)
    _refuse_newer(folder)
    course = named or kept_course(folder)
    set_aside = _copy_companions(folder, course)
    if is_new(folder, named):
        files = {name: [content] for name, content in public_files(course).items()}
        files[_RECORD] = [json.dumps({"format": _FORMAT}).encode()]
        earlier = [path.relative_to(kept).as_posix() for path in kept.rglob("*")]
        write_together(kept, files, outdated=earlier)
    return set_aside


def is_new(folder: Path, named: Course | None) -> bool:
    """Whether a course is named that this copy does not have as it now is."""
    if named is None:
        return False
    kept = folder / KEPT_COURSE
    paths = [path for path in kept.rglob("*") if path.is_file() and path != kept / _RECORD]
    present = {path.relative_to(kept).as_posix(): path.read_bytes() for path in paths}
    return public_files(named) != present


def _refuse_newer(folder: Path) -> None:
    try:
        newer = json.loads((folder / KEPT_COURSE / _RECORD).read_bytes())["format"] > _FORMAT
    except (OSError, ValueError, KeyError, TypeError):
        return
    if newer:
        raise InputError(
            _("{folder} was made by a newer elotutor. Upgrade, or use --dir.", folder=folder)
        )


def _copy_companions(folder: Path, course: Course) -> list[Path]:
    earlier, set_aside = companions(kept_course(folder)), []
    for name, content in companions(course).items():
        path = folder / name
        present = path.read_bytes() if path.exists() else None
        if present == content:
            continue
        if present is not None and present != earlier.get(name):
            set_aside.append(spare_name(path))
            write_whole(set_aside[-1], present)
        write_whole(path, content)
    return set_aside
