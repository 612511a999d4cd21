"""Starting JupyterLab on the learner's copy of the course."""

import errno
import json
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

from elotutor.app.kept_course import is_new, keep_course
from elotutor.app.lab_settings import SWITCHED_OFF, lab_settings
from elotutor.app.own_lessons import for_the_extension
from elotutor.app.working_copy import refresh
from elotutor.course.place import VERIFYING, default_folder
from elotutor.course.start.listing import by_name, course_lessons
from elotutor.desk.readers.faults import MOST_BYTES
from elotutor.language import _, languages
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.course_folder import Course, kept_course
from elotutor.tutor.files import write_whole
from elotutor.tutor.progress.places import last_stop
from elotutor.tutor.progress.record import FILE_NAME, Record, unsaved_notice

_CONTENTS = notebook_name("00")
_UNWRITABLE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC)
_FILES = "elotutor.app.files_in_turn.FilesInTurn"


def open_course(
    folder: Path | None,
    language: str,
    *,
    fresh: bool,
    browser: bool,
    port: int | None,
    course: Course | None = None,
) -> None:
    folder = (folder or default_folder()).expanduser().resolve()
    for name in VERIFYING:  # An opened course saves, whatever started it.
        os.environ.pop(name, None)
    with TemporaryDirectory() as scratch:
        served = prepare(folder, language, Path(scratch), fresh=fresh, course=course)
        _serve(served, language, browser=browser, port=port)


def prepare(
    folder: Path, language: str, scratch: Path, *, fresh: bool, course: Course | None = None
) -> Path:
    """The folder to serve. A read-only one serves as it is, unless it lacks the lessons.

    With no `course`, the copy goes on with the one that it has.
    """
    try:
        _copy_course(folder, language, course, fresh=fresh)
        apply_settings(folder, language, for_the_extension(kept_course(folder)))
    except OSError as error:
        if error.errno not in _UNWRITABLE:
            raise
        print(unsaved_notice(folder))
        whole = (folder / language / _CONTENTS).exists() and not is_new(folder, course)
        served = folder if whole else scratch
        if not whole:
            _copy_course(scratch, language, course, fresh=False)
        apply_settings(scratch, language, for_the_extension(kept_course(served)))
        return served
    print(_("Your copy of the course is in {folder}", folder=folder))
    if course is None and kept_course(folder).own_notebooks():
        words = _(
            "It still has your lecturer's lessons. Use --course to take a newer version of them, "
            "or --no-course to do without them."
        )
        print(words)
    return folder


def _copy_course(folder: Path, language: str, course: Course | None, *, fresh: bool) -> None:
    for path in keep_course(folder, course):
        words = _(
            "A file of the course took the place of yours, which is kept as {name}",
            name=path.relative_to(folder),
        )
        print(words)
    for one in sorted(languages()):  # Lesson 00 links to the others.
        done = refresh(folder, one, fresh=fresh and one == language)
        for path in done.set_aside:
            words = _(
                "A lesson was brought up to date. In case you had changed its text or code, "
                "the old file is kept beside it as {name}",
                name=path.relative_to(folder),
            )
            print(words)
        for path in done.with_new_notes:
            words = _(
                "{name} has a new version of a cell that you had changed. Yours is now a note.",
                name=path.relative_to(folder),
            )
            print(words)


def _serve(folder: Path, language: str, *, browser: bool, port: int | None) -> None:
    links = {_("The course is at this address:"): _CONTENTS}
    record = Record(folder / FILE_NAME)
    lessons = by_name(course_lessons(kept_course(folder)))
    if stop := last_stop(record, lessons):
        words = _("To go on where you stopped, in lesson {number}:", number=stop.lesson)
        links[words] = lessons[stop.lesson].file
    if record.notice:
        print(record.notice)
    start_lab(lab_arguments(folder, language, browser=browser, port=port), language, links)


def start_lab(arguments: list[str], language: str, links: dict[str, str]) -> None:
    """`links` has the words to print for each lesson's address, and that lesson's file."""
    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(arguments)
    query = urlencode({"token": server.identity_provider.token})
    for words, file in links.items():
        link = f"{server.connection_url.rstrip('/')}{_address(language, file)}?{query}"
        print(words, link, sep="\n    ")
    print(_("Keep this window open while you work. Press Ctrl+C twice to stop."), flush=True)
    server.start()


def apply_settings(folder: Path, language: str, page: Mapping[str, object]) -> None:
    """Only as defaults, so that a choice made in JupyterLab's own settings still wins."""
    config, settings = folder / ".jupyter" / language, json.dumps(lab_settings(language))
    write_whole(config / "labconfig" / "default_setting_overrides.json", settings.encode())
    page = {"disabledExtensions": dict.fromkeys(SWITCHED_OFF, True), **page}
    write_whole(config / "labconfig" / "page_config.json", json.dumps(page).encode())
    paths = [str(config), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    # The open tabs. Jupyter would keep one set for all folders.
    os.environ["JUPYTERLAB_WORKSPACES_DIR"] = str(folder / ".jupyter" / "workspaces")


def _address(language: str, file: str) -> str:
    return f"/lab/tree/{language}/{quote(file)}"


def course_arguments(
    folder: Path, language: str, file: str = _CONTENTS, manager: str = _FILES
) -> list[str]:
    """What the course asks of Jupyter, on a laptop and on JupyterHub."""
    # An upload is one message, and the server drops the connection at 10 MB unless told otherwise.
    limits = {"websocket_max_message_size": 10 * MOST_BYTES}
    return [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.contents_manager_class={manager}",
        f"--ServerApp.tornado_settings={limits}",
        f"--ServerApp.default_url={_address(language, file)}",
        f"--LabApp.default_url={_address(language, file)}",
        "--ContentsManager.allow_hidden=True",  # The extension reads the kept course.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]


def lab_arguments(
    folder: Path,
    language: str,
    *,
    browser: bool,
    port: int | None,
    file: str = _CONTENTS,
    manager: str = _FILES,
) -> list[str]:
    """These outrank any Jupyter settings, so the server is always on loopback with a token."""
    token = os.environ.get("JUPYTER_TOKEN") or f"elo{secrets.token_hex(24)}"
    return [
        *course_arguments(folder, language, file, manager),
        "--ServerApp.ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        "--ServerApp.log_level=WARN",  # Jupyter's own links have dots in place of the token.
        f"--ServerApp.open_browser={browser}",
        f"--LabApp.open_browser={browser}",
        *([] if port is None else [f"--ServerApp.port={port}"]),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
