"""Checking a lecturer's course: its lessons, its rules files and its recipes."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from elotutor.app.checking.cells import cell_findings
from elotutor.app.checking.findings import Finding
from elotutor.app.checking.names import name_findings
from elotutor.app.checking.running import CellRun, read_notebook, run_notebook
from elotutor.app.upgrading import Notebook
from elotutor.language import InputError, _, languages, listing
from elotutor.tutor.course_folder import Course


@dataclass
class CheckedLessons:
    """A file goes by its path within the course, such as "en/30-our-championship.ipynb"."""

    notebooks: dict[str, Notebook] = field(default_factory=dict)
    runs: dict[str, list[CellRun]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


def refuse_broken(course: Course) -> None:
    """For whatever is built from a course, before it writes anything."""
    if course.folder is None:
        return
    findings = check_lessons(course.folder).findings
    if faults := [one for one in findings if one.kind != "unsaved"]:
        verdict = _("Nothing was built, since the course has faults.")
        raise InputError(report(course.folder, faults, verdict))


def check_lessons(folder: Path) -> CheckedLessons:
    checked, paths = CheckedLessons(), Course(folder).own_notebooks()
    checked.findings += _misplaced(folder, paths)
    for path in paths:
        file = path.relative_to(folder).as_posix()
        try:
            checked.notebooks[file] = read_notebook(path)
        except InputError as error:
            checked.findings.append(Finding(file, str(error)))
    checked.findings += name_findings(checked.notebooks)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        started = {
            file: pool.submit(run_notebook, folder / file, notebook)
            for file, notebook in checked.notebooks.items()
        }
        for file, running in started.items():
            try:
                checked.runs[file] = running.result()
                checked.findings += cell_findings(file, checked.notebooks[file], running.result())
            except InputError as error:
                checked.findings.append(Finding(file, str(error)))
    return checked


def _misplaced(folder: Path, lessons: list[Path]) -> Iterator[Finding]:
    """A site that was built inside the course keeps its notebooks deeper than this looks."""
    patterns = ["*.ipynb", "*/*.ipynb", *(f"{one}/*/*.ipynb" for one in languages())]
    for path in sorted({path for one in patterns for path in folder.glob(one)} - {*lessons}):
        file = path.relative_to(folder)
        if not any(part.startswith(".") for part in file.parts):
            words = _(
                "No learner would see this notebook. Move it straight into the folder of its "
                "language ({languages}), or out of the course.",
                languages=listing(languages()),
            )
            yield Finding(file.as_posix(), words)


def report(folder: Path, findings: list[Finding], verdict: str) -> str:
    paragraphs = [*map(str, findings)]
    if any(one.kind != "fault" for one in findings):
        command = f'elotutor check "{folder}" --save'
        advice = _("If what the cells give now is right, save it: {command}", command=command)
        paragraphs.append(advice)
    return "\n\n".join([*paragraphs, verdict])
