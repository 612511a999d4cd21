"""Install elotutor into a private folder beside this file, then open the course.

python start.py [arguments for elotutor]
python start.py --test [arguments for pytest]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install once, and again whenever a file that installing copies or reads has changed."""
    copied = [*(HERE / "labextension").rglob("*.*"), *(HERE / "notebooks").glob("*/*.ipynb")]
    sources = [HERE / "pyproject.toml", *sorted(copied)]
    digest = hashlib.sha256(bytes(HERE) + b"".join(map(Path.read_bytes, sources))).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing elotutor. This takes a minute or two, the first time only.", flush=True)
    if not stamp.exists() or not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip.append("--no-compile")
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=HERE):
        sys.exit("The installation failed. Check the internet connection, and run this again.")
    stamp.write_text(digest)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("elotutor needs Python 3.11 or later: https://www.python.org/downloads/")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Installing leaves the compiling to first use.
    if arguments[:1] == ["--test"]:
        install("test")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", *arguments[1:]], cwd=HERE)
    install("site" if "site" in arguments else "")
    course = subprocess.Popen([str(PYTHON), "-m", "elotutor", *arguments])
    while True:
        try:
            return course.wait()
        except KeyboardInterrupt:
            continue  # JupyterLab receives Ctrl+C too, and asks whether to stop.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
