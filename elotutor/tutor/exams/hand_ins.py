"""The file that a learner hands in. Only its code, name and answers are ever read."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from elotutor.language import InputError, _
from elotutor.tutor.exams.exam import Exam
from elotutor.tutor.exams.homework import homework_code, identity, learners_name, read_code

FORMAT = 1
SUFFIX = ".json"
MOST_KILOBYTES, MOST_FILES = 100, 2000


class HandIn(NamedTuple):
    code: str
    learner: str
    answers: Mapping[str, str]  # By heading, such as "1.average".

    @property
    def file_name(self) -> str:
        words = re.findall(r"\w+", self.learner.lower())
        return "-".join(["homework", self.code[:4], *words])[:60] + SUFFIX

    def json(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()}, indent=1) + "\n"


class _LearnersPapers(Exam):
    @property
    def code(self) -> str:
        """Results and slips bear the homework code, which stands in for the seed."""
        return self.seed


def _damaged() -> InputError:
    return InputError(_("This file is damaged, or is not homework. Ask for it to be saved again."))


def read_hand_in(path: Path) -> HandIn:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_KILOBYTES * 1000 + 1)
    except OSError as error:
        raise InputError(_("This file cannot be opened: {reason}", reason=error.strerror)) from None
    if len(content) > MOST_KILOBYTES * 1000:
        raise InputError(_("A homework file has at most {n} kB.", n=MOST_KILOBYTES))
    try:
        stored = json.loads(content)
        if stored["format"] <= FORMAT:
            code, learner, answers = stored["code"], stored["learner"], stored["answers"]
            "".join([code, learner, *answers.values()]).encode()  # Fails unless all are text.
            return HandIn(read_code(code).code, learners_name(learner), answers)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, InputError):
        raise _damaged() from None
    raise InputError(_("This file was saved by a newer elotutor. Upgrade to mark it."))


def is_homework(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == SUFFIX


def homework_files(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files to mark, from folders within folders too, and the others that lie among them."""
    found: dict[Path, Path] = {}
    for path in paths:
        inside = sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]
        found |= {file.resolve(): file for file in inside}
    wanted = [file for file in found.values() if is_homework(file)]
    return wanted, [file for file in found.values() if not is_homework(file)]


def take_in(
    exam: Exam,
    files: Sequence[Path],
    on_progress: Callable[[int, int], None] = lambda _done, _all: None,
) -> tuple[Exam, list[HandIn]]:
    """An exam whose papers are these learners', drawn afresh, and their answers in that order."""
    code = homework_code(exam)
    if not code:
        raise InputError(_("This exam has no homework code, since all its questions are your own."))
    if not 0 < len(files) <= MOST_FILES:
        raise InputError(_("Give from 1 to {n} homework files, which end in .json.", n=MOST_FILES))
    homework, drawn, hand_ins, faults = read_code(code), [], [], []
    seen: dict[str, Path] = {}
    for done, file in enumerate(files, 1):
        try:
            hand_in = read_hand_in(file)
            _check_belongs(hand_in, code, seen)
            seen[identity(hand_in.learner)] = file
            paper = homework.paper_for(hand_in.learner)
            if not hand_in.answers.keys() <= set(paper.headings):
                raise _damaged()
        except InputError as error:
            faults.append(f"{file}: {error}")
        else:
            drawn.append(paper)
            hand_ins.append(hand_in)
        on_progress(done, len(files))
    if faults:
        raise InputError("\n".join(faults))
    kinds, papers = drawn[0].kinds, [one.papers[0] for one in drawn]
    plan = homework.lessons, homework.recipe, exam.title
    return _LearnersPapers(code, exam.rules, kinds, papers, *plan), hand_ins


def _check_belongs(hand_in: HandIn, code: str, seen: Mapping[str, Path]) -> None:
    if hand_in.code != code:
        message = _(
            "This is homework for the code {theirs}, but the exam's code is {ours}.",
            theirs=hand_in.code,
            ours=code,
        )
        raise InputError(message)
    if first := seen.get(identity(hand_in.learner)):
        message = _(
            "{name} has also handed in {file}. Keep only one of the two.",
            name=hand_in.learner,
            file=first,
        )
        raise InputError(message)
