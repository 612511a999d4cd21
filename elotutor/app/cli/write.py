"""`elotutor write`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from elotutor.app.writing.editor import open_editor
from elotutor.app.writing.files import add_copy, add_samples
from elotutor.language import InputError, _, current_language
from elotutor.language.inputs import option, whole
from elotutor.tutor.contents import COURSE_MARK, LESSONS, notebook_name
from elotutor.tutor.course_folder import Course


def describe(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar=_("FOLDER"), help=_("your course; a new one gets samples"))
    add("--copy", metavar="NN", help=_("copy in one of our lessons, such as 02, to change it"))
    add("--files-only", action="store_true", help=_("write the files, and do not open them"))
    # These two may also stand before `write`, and have their defaults there.
    add("--no-browser", action="store_true", default=SUPPRESS, help=_("only print the address"))
    add("--port", metavar="N", default=SUPPRESS, help=_("the port to listen on"))
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    port = None if options.port is None else whole(options.port, "--port", 1, 65535)
    number = None if options.copy is None else option(options.copy.zfill(2), LESSONS, "--copy")
    folder, language = options.folder.expanduser().resolve(), current_language()
    _refuse_a_learners_copy(folder)
    if not Course(folder).own_notebooks():
        samples = add_samples(folder, language)
        words = _("These samples are invented. Change them, or delete them:")
        print(words, *samples, sep="\n    ")
    lesson = _copy(folder, number, language) if number else _last_changed(folder)
    if not options.files_only:
        open_editor(folder, lesson, browser=not options.no_browser, port=port)


def _refuse_a_learners_copy(folder: Path) -> None:
    if (folder / COURSE_MARK).exists():
        message = _(
            "{folder} is a learner's copy of the course, whose lessons an upgrade replaces. "
            "Give your own course a folder of its own.",
            folder=folder,
        )
        raise InputError(message)


def _copy(folder: Path, number: str, language: str) -> Path:
    path = folder / language / notebook_name(number)
    if add_copy(path, number, language):
        print(_("In your course, this copy takes the place of our lesson: {file}", file=path))
    else:
        print(_("{file} is already there, and was left as it is.", file=path))
    return path


def _last_changed(folder: Path) -> Path:
    return max(Course(folder).own_notebooks(), key=lambda path: path.stat().st_mtime)
