"""An exam that was made elsewhere joins the shelf. Nothing that is there is overwritten."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from elotutor.course.teaching.entries import UNFINISHED
from elotutor.course.teaching.shelf import MOST_VARIANTS, KeptExam, Shelf
from elotutor.exams.asking import refused_as
from elotutor.exams.exam import Exam, Progress
from elotutor.exams.handing_back import FILES as HANDED_BACK
from elotutor.exams.homework_marks import HOMEWORK_MARKS
from elotutor.exams.papers import FILES
from elotutor.exams.stored import ANSWERS, EXAM, damaged_exam, read_exam_file
from elotutor.language import InputError, _, listing
from elotutor.migrations import load_exam

File = tuple[str, bytes]

# These are made again, and key.csv would read as perfect candidates.
_MADE_AGAIN = {*FILES, *HANDED_BACK} - {ANSWERS}
_NO_ANSWERS = ".html", ".gift", ".toml", ".pdf", ".png", ".jpg", ".jpeg"
_COPIED = UNFINISHED, HOMEWORK_MARKS


class BroughtIn(NamedTuple):
    kept: KeptExam
    answers: Sequence[File]  # Tables and homework, which are still to be taken in.
    warning: str


def bring_in(shelf: Shelf, files: Sequence[File], on_progress: Progress) -> BroughtIn:
    """From any of its folder's files. An exam that the shelf has gains the papers that it lacks."""
    exams = [file for file in files if _plain_name(file) == EXAM or b'"seed":' in file[1]]
    if len(exams) != 1:
        message = _(
            "Choose one {exam}, together with its {answers} if that is filled in.",
            exam=EXAM,
            answers=ANSWERS,
        )
        raise InputError(message)
    kept = _keep(shelf, exams[0][1], on_progress)
    others = [file for file in files if file not in exams and _may_hold_answers(file)]
    answers = [file for file in others if _plain_name(file) not in _COPIED]
    return BroughtIn(kept, answers, _copy(kept, [file for file in others if file not in answers]))


def _plain_name(file: File) -> str:
    """As it was before a link and a browser added to it.

    >>> _plain_name(("7F3A-Key (1).csv", b""))
    'key.csv'
    """
    return re.sub(r"^[0-9a-f]{4}-| ?\(\d+\)", "", file[0].lower())


def _may_hold_answers(file: File) -> bool:
    name = _plain_name(file)
    return name not in _MADE_AGAIN and PurePath(name).suffix not in _NO_ANSWERS


def _keep(shelf: Shelf, stored: bytes, on_progress: Progress) -> KeptExam:
    facts = read_exam_file(stored)
    with refused_as(damaged_exam()):
        size = len(facts["key"])
    if size > MOST_VARIANTS:
        raise InputError(_("Mark an exam of more than {n} papers in a terminal.", n=MOST_VARIANTS))
    exam, corrections = load_exam(stored, on_progress)
    if not re.fullmatch("[0-9A-F]{4}", exam.code):  # It will name a folder.
        raise damaged_exam()
    if kept := _already_kept(shelf, exam, on_progress):
        kept.revise(lambda ours: _completed(ours, exam))
        return kept
    kept = KeptExam(shelf, shelf.free_name(exam.code), exam, corrections)
    kept.write_files()
    shelf.write(kept.name, EXAM, stored)  # With its key as it was printed.
    return kept


def _completed(ours: Exam, theirs: Exam) -> Exam:
    papers = max(ours.papers, theirs.papers, key=len)
    heading = ours.heading.over(theirs.heading)
    return replace(ours, papers=papers, title=ours.title or theirs.title, heading=heading)


def _already_kept(shelf: Shelf, exam: Exam, on_progress: Progress) -> KeptExam | None:
    for name in shelf.namesakes(exam):
        with suppress(InputError):  # A damaged one stays as it is.
            kept = shelf.open(name, on_progress)
            pairs = zip(kept.exam.papers, exam.papers, strict=False)  # Either may have more.
            if all(ours == theirs for ours, theirs in pairs):
                return kept
    return None


def _copy(kept: KeptExam, files: Sequence[File]) -> str:
    """It says which of them were left out."""
    left_out = []
    with kept.shelf.turn():
        for file in files:
            name, content = _plain_name(file), file[1]
            if kept.shelf.read(kept.name, name) in (b"", content):
                kept.shelf.write(kept.name, name, content)
            else:
                left_out.append(name)
    words = _("Left out, since this exam has its own here: {files}.", files=listing(left_out))
    return words if left_out else ""
