"""Starting JupyterLab on the learner's copy of the course."""

import json
import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from elotutor.app.files import write_whole
from elotutor.app.lab_settings import lab_settings
from elotutor.app.working_copy import refresh
from elotutor.language import _, languages
from elotutor.readers.faults import MOST_BYTES
from elotutor.tutor.contents import notebook_name

DEFAULT_FOLDER = "elotutor-course"


def open_course(
    folder: Path | None, language: str, *, fresh: bool, browser: bool, port: int | None
) -> None:
    folder = (folder or Path.home() / DEFAULT_FOLDER).expanduser().resolve()
    for other in {*languages()} - {language}:  # Lesson 00 links to them.
        refresh(folder, other)
    done = refresh(folder, language, fresh=fresh)
    print(_("Your copy of the course is in {folder}", folder=folder))
    for path in done.set_aside:
        print(_("Your edited lesson is kept as {name}", name=path.name))
    for path in done.kept:
        print(
            _("You edited {name}, so it was not updated. --fresh gives you both.", name=path.name)
        )

    _apply_settings(folder, language)
    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(lab_arguments(folder, language, browser=browser, port=port))
    server.web_app.settings["page_config_hook"] = _without_news
    # An upload is one message, and the server drops the connection at 10 MB unless told otherwise.
    server.web_app.settings["websocket_max_message_size"] = 10 * MOST_BYTES
    query = urlencode({"token": server.identity_provider.token})
    link = f"{server.connection_url.rstrip('/')}{_first_lesson(language)}?{query}"
    print(_("The course is at this address:"), link, sep="\n    ")
    print(_("Keep this window open while you work. Press Ctrl+C twice to stop."), flush=True)
    server.start()


def _apply_settings(folder: Path, language: str) -> None:
    """Only as defaults, so that a choice made in JupyterLab's own settings still wins."""
    config, settings = folder / ".jupyter" / language, json.dumps(lab_settings(language))
    write_whole(config / "labconfig" / "default_setting_overrides.json", settings.encode())
    paths = [str(config), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Spare the learner JupyterLab's pop-up about its own news."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), news]}


def _first_lesson(language: str) -> str:
    return f"/lab/tree/{language}/{notebook_name('00')}"


def lab_arguments(folder: Path, language: str, *, browser: bool, port: int | None) -> list[str]:
    """These outrank any Jupyter settings, so the server is always on loopback with a token."""
    token = os.environ.get("JUPYTER_TOKEN") or f"elo{secrets.token_hex(24)}"
    return [
        "--ServerApp.ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={_first_lesson(language)}",
        "--ServerApp.log_level=WARN",  # Jupyter's own links have dots in place of the token.
        f"--ServerApp.open_browser={browser}",
        f"--LabApp.open_browser={browser}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        *([] if port is None else [f"--ServerApp.port={port}"]),
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
