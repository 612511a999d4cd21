"""A lecturer's lessons, each run and compared with what is saved in it."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from elotutor.app.checking.cells import cell_findings
from elotutor.app.checking.findings import Finding
from elotutor.app.checking.running import (
    CellRun,
    drop_widgets,
    notebook_bytes,
    read_notebook,
    run_notebook,
)
from elotutor.app.upgrading import Notebook
from elotutor.language import InputError
from elotutor.tutor.course_folder import Course
from elotutor.tutor.files import write_whole


@dataclass
class CheckedLesson:
    file: str  # Such as "en/30-our-championship.ipynb".
    notebook: Notebook = field(default_factory=dict)  # Empty if the file cannot be read.
    runs: list[CellRun] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def runs_through(self) -> bool:
        return all(one.kind != "fault" for one in self.findings)

    def as_run(self) -> bytes:
        """The file as it would be if the lecturer had run every cell, and saved."""
        notebook = deepcopy(self.notebook)
        for count, run in enumerate(self.runs, 1):
            notebook["cells"][run.number - 1].update(outputs=run.outputs, execution_count=count)
        drop_widgets(notebook)
        return notebook_bytes(notebook)


@contextmanager
def course_as_run(lessons: list[CheckedLesson]) -> Iterator[Course]:
    """A passing copy of these lessons, in which every result and picture is fresh."""
    with TemporaryDirectory() as scratch:
        for lesson in lessons:
            write_whole(Path(scratch, lesson.file), lesson.as_run())
        yield Course(Path(scratch))


def run_lessons(course: Course) -> list[CheckedLesson]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [*pool.map(run_lesson, course.own_notebooks())]


def run_lesson(path: Path) -> CheckedLesson:
    lesson = CheckedLesson(f"{path.parent.name}/{path.name}")
    try:
        lesson.notebook = read_notebook(path)
        lesson.runs = run_notebook(path, lesson.notebook)
        lesson.findings += cell_findings(lesson.file, lesson.notebook, lesson.runs)
    except InputError as error:
        lesson.findings.append(Finding(lesson.file, str(error)))
    return lesson
