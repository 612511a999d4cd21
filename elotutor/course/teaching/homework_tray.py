"""The homework that was uploaded: a file for each learner, in the exam's folder."""

import re
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from elotutor.course.teaching.own_marks import Given
from elotutor.course.teaching.shelf import KeptExam
from elotutor.exams.exam import Progress
from elotutor.exams.hand_ins import SUFFIX, TakenIn
from elotutor.exams.homework import identity
from elotutor.exams.homework_marks import (
    HOMEWORK,
    HOMEWORK_MARKS,
    Override,
    answers_digest,
    mark_homework,
    overridden,
    overrides_csv,
    read_overrides,
)
from elotutor.exams.results import Result
from elotutor.language import InputError, _
from elotutor.migrations import take_in

REPLACED = "homework-replaced"

Files = Sequence[tuple[str, bytes]]


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:8]


def _stem(learner: str) -> str:
    """The same however the name is spelt, and another for every other learner."""
    who = identity(learner)
    return "-".join([*re.findall("[a-z0-9]+", who[:40]), _digest(who.encode())])


class HomeworkTray:
    def __init__(self, kept: KeptExam, on_progress: Progress) -> None:
        self._kept, self._on_progress = kept, on_progress
        self._files: Files = []
        self._marked: list[Result] = []
        self._notes: list[str] = []

    def _taken_in(self, files: Files) -> tuple[TakenIn, list[tuple[str, bytes]], list[str]]:
        """With each good file's learner and content, and each bad one's name and fault."""
        with TemporaryDirectory() as folder:
            paths = {Path(folder, str(place)): file for place, file in enumerate(files)}
            for path, (_name, content) in paths.items():
                path.write_bytes(content)
            taken = take_in(self._kept.exam, [*paths], self._on_progress)
        good = [(one.learner, paths[path][1]) for path, one in taken.hand_ins.items()]
        return taken, good, taken.left_out(lambda path: paths[path][0])

    def receive(self, files: Files) -> tuple[int, list[str], list[str]]:
        """How many files are kept, which earlier ones they set aside, and which are left out."""
        _taken, good, left_out = self._taken_in(files)
        self._tie_overrides()
        set_aside = [self._keep(learner, content) for learner, content in good]
        return len(good), [*filter(None, set_aside)], left_out

    def _keep(self, learner: str, content: bytes) -> str:
        shelf, name, note = self._kept.shelf, self._kept.name, ""
        file = f"{HOMEWORK}/{_stem(learner)}{SUFFIX}"
        with shelf.turn():
            earlier = shelf.read(name, file)
            if earlier and earlier != content:
                aside = f"{REPLACED}/{_stem(learner)}-{_digest(earlier)}{SUFFIX}"
                shelf.write(name, aside, earlier)
                note = _(
                    "{name} had handed in before. The file just uploaded counts, and the earlier "
                    "one is kept as {file}.",
                    name=learner,
                    file=aside,
                )
            shelf.write(name, file, content)
        return note

    def _mark(self) -> list[Result]:
        """Without the overrides. It is slow, and so is done only when a file has changed."""
        shelf, name = self._kept.shelf, self._kept.name
        names = [file for file in shelf.files_in(name, HOMEWORK) if file.endswith(SUFFIX)]
        files = [(file, shelf.read(name, file)) for file in names]
        if not files:
            self._marked, self._notes = [], []
        elif files != self._files:
            taken, _good, left_out = self._taken_in(files)
            self._marked = mark_homework(self._kept.exam, taken, self._on_progress)
            self._notes = [*left_out, *taken.notes]
        self._files = files
        return self._marked

    def results(self) -> tuple[list[Result], list[str]]:
        """With what the lecturer should know of them."""
        results, unused = overridden(self._mark(), self._overrides())
        return results, [*self._notes, *unused]

    def _overrides(self) -> list[Override]:
        table = self._kept.shelf.read(self._kept.name, HOMEWORK_MARKS)
        try:
            return read_overrides(self._kept.exam, table) if table else []
        except InputError as error:
            raise InputError(f"{HOMEWORK_MARKS}: {error}") from None

    def _save(self, overrides: Sequence[Override]) -> None:
        self._kept.shelf.write_shared(self._kept.name, HOMEWORK_MARKS, overrides_csv(overrides))

    def _tie_overrides(self) -> None:
        """One that was typed into the file is for the answers that were handed in by then."""
        if all(one.answers for one in self._overrides()):
            return
        results = {identity(result.candidate): result for result in self._mark()}

        def tied(one: Override) -> Override:
            if one.answers or not (result := results.get(identity(one.learner))):
                return one
            return one._replace(answers=answers_digest(result, one.question))

        with self._kept.shelf.turn():
            self._save([*map(tied, self._overrides())])

    def give(self, result: Result, question: int, revise: Callable[[Given], Given]) -> None:
        """For the answers in this result, though others may have been uploaded meanwhile."""
        answers, place = answers_digest(result, question), (identity(result.candidate), question)
        with self._kept.shelf.turn():
            overrides = {one.place: one for one in self._overrides()}
            old = overrides.get(place)
            counts = old and old.answers in ("", answers)
            marks, reason = revise(Given(old.marks, old.reason) if old and counts else Given())
            if marks is not None:
                overrides[place] = Override(result.candidate, question, marks, reason, answers)
            elif counts:
                del overrides[place]
            self._save([*overrides.values()])
