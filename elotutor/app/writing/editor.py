"""JupyterLab on a lecturer's folder. The extension that guards a learner's lessons is off."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

from elotutor.app.lab_settings import SWITCHED_OFF, lab_settings
from elotutor.app.launcher import lab_arguments
from elotutor.course.place import NO_RECORD
from elotutor.language import _, current_language
from elotutor.tutor.files import write_whole

_CONTENTS = "elotutor.app.writing.contents.LecturersFiles"


def open_editor(folder: Path, lesson: Path, *, browser: bool, port: int | None) -> None:
    from jupyterlab.labapp import LabApp

    os.environ[NO_RECORD] = "1"
    address = f"/lab/tree/{quote(lesson.relative_to(folder).as_posix())}"
    usual = lab_arguments(folder, current_language(), browser=browser, port=port)
    arguments = [
        *(one for one in usual if ".default_url=" not in one),
        f"--ServerApp.default_url={address}",
        f"--LabApp.default_url={address}",
        f"--ServerApp.contents_manager_class={_CONTENTS}",
    ]
    with TemporaryDirectory() as scratch:
        _apply_settings(Path(scratch))
        server = LabApp.initialize_server(arguments)
        query = urlencode({"token": server.identity_provider.token})
        link = f"{server.connection_url.rstrip('/')}{address}?{query}"
        print(_("The course is at this address:"), link, sep="\n    ")
        print(_("Keep this window open while you work. Press Ctrl+C twice to stop."), flush=True)
        server.start()


def _apply_settings(config: Path) -> None:
    settings = json.dumps(lab_settings(current_language()))
    write_whole(config / "labconfig" / "default_setting_overrides.json", settings.encode())
    page = {"disabledExtensions": dict.fromkeys([*SWITCHED_OFF, "elotutor"], True)}
    write_whole(config / "labconfig" / "page_config.json", json.dumps(page).encode())
    paths = [str(config), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["JUPYTERLAB_WORKSPACES_DIR"] = str(config / "workspaces")
