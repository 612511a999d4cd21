"""The notebooks on JupyterLite, where Python runs inside the learner's browser."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import files, version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import elotutor
from elotutor.app.lab_settings import lab_settings
from elotutor.app.working_copy import shipped_notebooks
from elotutor.language import InputError, _, languages
from elotutor.tutor.files import write_whole

# What the course imports beyond the browser's kernel. All of it runs as plain Python.
BUNDLED = (
    "beautifulsoup4",
    "et_xmlfile",
    "fsrs",
    "ipywidgets",
    "jinja2",
    "markupsafe",
    "openpyxl",
    "polib",
    "soupsieve",
    "typing_extensions",
)
_COMPILED = (".pyc", ".so", ".pyd")
_ABOUT_THIS_MACHINE = ("RECORD", "direct_url.json")


def live_address(language: str, notebook: str) -> str:
    return f"live/lab-{language}/index.html?path={language}/{notebook}"


def build_live(out: Path, work: Path) -> None:
    packages = _packages()
    name = f"packages-{sha256(packages).hexdigest()[:8]}.zip"  # No browser keeps an old one.
    lessons = shutil.ignore_patterns(".*")
    shutil.copytree(shipped_notebooks(), work / "files", ignore=lessons)
    # The kernel needs this one before it can run anything, and Pyodide does not have it.
    wheel = work / "pypi" / f"comm-{version('comm')}-py3-none-any.whl"
    write_whole(wheel, _archive(_installed("comm")))
    settings = {"appName": "elotutor", "elotutorPackages": name}
    (work / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(out)]
    options = ["--apps", "lab", "--no-sourcemaps", "--no-unused-shared-packages"]
    done = subprocess.run([*command, *options], cwd=work, capture_output=True, check=False)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")[-3000:]
        raise InputError(_("JupyterLite could not build the site:\n{output}", output=output))
    (out / name).write_bytes(packages)
    for language in languages():
        _add_app(out, language)


def _add_app(out: Path, language: str) -> None:
    """Another door to the same JupyterLab, with its menus in this language."""
    app = shutil.copytree(out / "lab", out / f"lab-{language}")
    settings = json.loads((app / "jupyter-lite.json").read_bytes())
    own = {"appUrl": f"/{app.name}", "settingsOverrides": lab_settings(language)}
    settings["jupyter-config-data"] |= own
    (app / "jupyter-lite.json").write_text(json.dumps(settings))


def _packages() -> bytes:
    """One archive for the start button to unpack, so that no learner's browser needs PyPI."""
    home = Path(elotutor.__file__).parent
    return _archive(
        {path.relative_to(home.parent): path for path in home.rglob("*")} | _installed(*BUNDLED)
    )


def _installed(*packages: str) -> dict[Path, Path]:
    return {Path(file): Path(file.locate()) for name in packages for file in files(name) or ()}


def _archive(found: Mapping[Path, Path]) -> bytes:
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, path in sorted(found.items()):
            wanted = {"..", "notebooks", "tests"}.isdisjoint(name.parts) and path.is_file()
            if wanted and name.suffix not in _COMPILED and name.name not in _ABOUT_THIS_MACHINE:
                archive.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)
    return saved.getvalue()
