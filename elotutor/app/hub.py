"""The course on JupyterHub: the hub's settings, and the server that it starts for each learner."""

import os
import stat
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from traitlets.config import Config

from elotutor.app.launcher import course_arguments, prepare
from elotutor.course.place import default_folder
from elotutor.language import set_language
from elotutor.tutor.course_folder import Course, course_in

_COURSE = "ELOTUTOR_COURSE"
_FOR_THE_OWNER_ONLY = stat.S_IRWXG | stat.S_IRWXO  # As a umask.


def configure(
    config: Config, *, language: str = "en", group: str = "elotutor", course: str | None = None
) -> None:
    """Let in the system's accounts that are in `group`, each to a private copy of the course.

    `course` is a lecturer's folder, whose lessons each of them must be able to read.
    """
    set_language(language)  # An unknown one stops the hub now, and not each learner later.
    os.umask(_FOR_THE_OWNER_ONLY)  # For the hub's own database.
    # The proxy and Jupyter's commands are found without activating the environment.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    config.JupyterHub.ip = "127.0.0.1"
    config.JupyterHub.authenticator_class = "pam"
    config.PAMAuthenticator.allowed_groups = {group}
    config.Spawner.cmd = [sys.executable, "-P", "-m", "elotutor.app.hub", language]
    if course is not None:
        config.Spawner.environment.update({_COURSE: str(course_in(Path(course)).folder)})


def private_course(language: str, scratch: Path) -> list[str]:
    """Make or upgrade this user's copy, closed to all others, and give Jupyter's arguments."""
    set_language(language)
    os.umask(_FOR_THE_OWNER_ONLY)
    folder = default_folder()
    folder.mkdir(exist_ok=True)
    folder.chmod(stat.S_IRWXU)  # A home folder is often open to all, and so may an older copy be.
    course = course_in(Path(os.environ[_COURSE])) if _COURSE in os.environ else Course()
    served = prepare(folder, language, scratch / "course", fresh=False, course=course)
    # Any user of the machine can listen to a kernel's ports, so it gets sockets in a closed folder.
    # A socket's path must be short, which one in the home folder may not be.
    os.environ["JUPYTER_RUNTIME_DIR"] = str(scratch)
    return [*course_arguments(served, language), "--KernelManager.transport=ipc"]


def serve(language: str, *jupyters_arguments: str) -> None:
    """JupyterHub runs this as the learner."""
    from jupyterhub.singleuser import main

    with TemporaryDirectory() as scratch:
        main([*private_course(language, Path(scratch)), *jupyters_arguments])


if __name__ == "__main__":
    serve(*sys.argv[1:])
