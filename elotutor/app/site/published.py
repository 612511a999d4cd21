"""What the site publishes. Whatever else lies in those folders, such as an exam, is private."""

import json
from pathlib import Path

from elotutor.course.start.glance import Glance
from elotutor.course.start.listing import course_lessons
from elotutor.language import languages
from elotutor.tutor.contents import LESSONS, notebook_name
from elotutor.tutor.course_folder import Course
from elotutor.tutor.progress.record import Record

_DATA = (
    "language/federations.txt",
    "course/samples/open.trf",
    "course/samples/round-robin.trf",
    "course/widgets/*.css",
    "language/locale/*.po",
    "migrations/first_aims.toml",
    "subjects/common/lists/*.toml",
    "exams/fide.toml",
    "exams/fide-full.toml",
)


def lesson_files() -> list[str]:
    return [f"{language}/{notebook_name(n)}" for language in languages() for n in LESSONS]


def published_lesson(course: Course, path: Path) -> bytes:
    """Its saved contents, which are read until Python has come, list the lecturer's lessons too."""
    if not course.own_notebooks():
        return path.read_bytes()
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        for data in (output.get("data", {}) for output in cell.get("outputs", ())):
            if "elo-go-on" in "".join(data.get("text/html", "")):
                data["text/html"] = Glance(course_lessons(course), Record(None)).saved_html()
    return json.dumps(notebook).encode()


def package_files(package: Path) -> list[Path]:
    """The modules, the listed data, and the templates that a module or a template names."""
    modules = [path for path in package.rglob("*.py") if path.with_name("__init__.py").exists()]
    pages = {
        f'"{path.relative_to(package).as_posix()}"': path for path in package.rglob("*/*.html")
    }
    found = [*modules]
    for path in found:  # It grows as it is read.
        text = path.read_text("utf-8")
        found += [pages.pop(name) for name in [*pages] if name in text]
    return found + [path for pattern in _DATA for path in package.glob(pattern)]
