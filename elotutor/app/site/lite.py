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
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import elotutor
from elotutor.app.lab_settings import SWITCHED_OFF, lab_settings
from elotutor.app.own_lessons import companions, for_the_extension, rules_files
from elotutor.app.site.drawing import axes_ahead
from elotutor.app.site.loading import EXTENSION, dress_loading_screen
from elotutor.app.site.published import lesson_files, package_files, published_lesson
from elotutor.app.upgrading import for_a_learner
from elotutor.course.widgets.charts import DRAWN_AHEAD
from elotutor.language import InputError, _, languages, speaking
from elotutor.tutor.contents import shipped_notebooks
from elotutor.tutor.course_folder import KEPT_COURSE, Course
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
_AXES = DRAWN_AHEAD.relative_to(Path(elotutor.__file__).parent)
_COMPILED = (".pyc", ".so", ".pyd")
_ABOUT_THIS_MACHINE = ("RECORD", "direct_url.json")


def live_address(language: str, notebook: str) -> str:
    return f"live/lab-{language}/index.html?path={language}/{quote(notebook)}"


def build_live(out: Path, work: Path, course: Course, axes: Mapping[str, str]) -> None:
    """`axes` are those of the charts in the lecturer's lessons."""
    packages = _packages(course, axes)
    name = f"packages-{sha256(packages).hexdigest()[:8]}.zip"  # No browser keeps an old one.
    _copy_lessons(work / "files", course)
    # The kernel needs this one before it can run anything, and Pyodide does not have it.
    wheel = work / "pypi" / f"comm-{version('comm')}-py3-none-any.whl"
    write_whole(wheel, _archive(_installed("comm")))
    settings = _settings(name) | for_the_extension(course)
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


def _copy_lessons(folder: Path, course: Course) -> None:
    """Each names its edition, by which the extension knows a saved copy of an earlier one."""
    for language in languages():
        with speaking(language):
            for path in course.notebooks(language).values():
                notebook = for_a_learner(published_lesson(course, path))
                write_whole(folder / language / path.name, json.dumps(notebook).encode())
    for name, content in companions(course).items():
        write_whole(folder / name, content)


def _settings(packages: str) -> dict[str, object]:
    """Pyodide's address is the kernel's default, stated for the extension, which loads it."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_PLUGIN_ID

    kernel = {"pyodideUrl": f"{PYODIDE_CDN_URL}/pyodide.mjs"}
    return {
        "appName": "elotutor",
        "disabledExtensions": SWITCHED_OFF,
        "elotutorPackages": packages,
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }


def _add_app(out: Path, language: str) -> None:
    """Another door to the same JupyterLab, with its menus in this language."""
    app = shutil.copytree(out / "lab", out / f"lab-{language}")
    settings = json.loads((app / "jupyter-lite.json").read_bytes())
    own = {
        "appUrl": f"/{app.name}",
        "faviconUrl": f"../{EXTENSION}/icon.svg",
        "settingsOverrides": lab_settings(language),
    }
    settings["jupyter-config-data"] |= own
    (app / "jupyter-lite.json").write_text(json.dumps(settings))
    dress_loading_screen(app / "index.html", language)


def _packages(course: Course, axes: Mapping[str, str]) -> bytes:
    """One archive for the kernel to unpack, so that no learner's browser needs PyPI."""
    home = Path(elotutor.__file__).parent
    own = {path.relative_to(home): path.read_bytes() for path in package_files(home)}
    own |= {Path("notebooks", name): _code_of(name) for name in lesson_files()}
    for path in course.own_notebooks():
        own[Path(KEPT_COURSE, path.parent.name, path.name)] = _text_of(path)
    own |= {Path(KEPT_COURSE, name): content for name, content in rules_files(course).items()}
    own[_AXES] = json.dumps({**axes, **axes_ahead()}, sort_keys=True).encode()
    return _archive({home.name / name: own[name] for name in own} | _installed(*BUNDLED))


def _code_of(name: str) -> bytes:
    """All that is needed to list this lesson, and to borrow a part of it."""
    cells = json.loads((shipped_notebooks() / name).read_bytes())["cells"]
    code = [cell | {"outputs": []} for cell in cells if cell["cell_type"] == "code"]
    return json.dumps({"cells": [cells[0], *code]}).encode()


def _text_of(path: Path) -> bytes:
    """Enough to list a lecturer's lesson, whose title may be anywhere, and set its questions."""
    cells = json.loads(path.read_bytes())["cells"]
    texts = [{key: cell[key] for key in ("cell_type", "metadata", "source")} for cell in cells]
    return json.dumps({"cells": texts}).encode()


def _installed(*packages: str) -> dict[Path, bytes]:
    found = {Path(file): Path(file.locate()) for name in packages for file in files(name) or ()}
    return {
        name: path.read_bytes() for name, path in found.items() if _runs(name) and path.is_file()
    }


def _runs(name: Path) -> bool:
    wanted = {"..", "notebooks", "tests"}.isdisjoint(name.parts)
    return wanted and name.suffix not in _COMPILED and name.name not in _ABOUT_THIS_MACHINE


def _archive(found: Mapping[Path, bytes]) -> bytes:
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, content in sorted(found.items()):
            archive.writestr(ZipInfo(name.as_posix()), content, ZIP_DEFLATED)
    return saved.getvalue()
