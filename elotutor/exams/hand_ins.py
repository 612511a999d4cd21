"""The file that a learner hands in: a code, a name, the questions' facts, and the answers."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from elotutor.exams.asking import refused_as
from elotutor.exams.exam import Exam, Paper, Progress
from elotutor.exams.homework import Homework, homework_code, identity, learners_name, read_code
from elotutor.exams.results import Script, mark_script
from elotutor.language import InputError, _
from elotutor.tutor.facts import stored_facts

FORMAT = 2
SUFFIX = ".json"
PACKAGE = Path(__file__).parent.parent
MOST_KILOBYTES, MOST_FILES = 100, 2000


@cache
def this_release() -> str:
    """A digest of all the package's code, since any line of it may move a seed's figures."""
    digest = sha256()
    for path in sorted(PACKAGE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class HandIn(NamedTuple):
    code: str
    learner: str
    answers: Mapping[str, str]  # By heading, such as "1.average".
    questions: Paper = ()
    release: str = ""  # The one that drew the questions.
    note: str = ""  # What could not be checked, for the lecturer.

    @property
    def file_name(self) -> str:
        words = re.findall(r"\w+", self.learner.lower())
        return "-".join(["homework", self.code[:4], *words])[:60] + SUFFIX

    def json(self) -> str:
        stored = {
            "format": FORMAT,
            "code": self.code,
            "learner": self.learner,
            "release": self.release,
            "answers": self.answers,
            "questions": [facts.stored() for facts in self.questions],
        }
        fields = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in stored.items())
        return "{\n" + ",\n".join(fields) + "\n}\n"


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
    with refused_as(_damaged()):
        stored = json.loads(content)
        if stored["format"] <= FORMAT:
            return _hand_in(stored)
    raise InputError(_("This file was saved by a newer elotutor. Upgrade to mark it."))


def _hand_in(stored: Mapping[str, Any]) -> HandIn:
    code, learner, answers = stored["code"], stored["learner"], stored["answers"]
    release = stored.get("release", "")
    "".join([code, learner, release, *answers.values()]).encode()  # Fails unless all are text.
    questions = tuple(map(stored_facts, stored.get("questions", ())))
    return HandIn(read_code(code).code, learners_name(learner), answers, questions, release)


def is_homework(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == SUFFIX


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Each once, from folders within folders too."""
    found: dict[Path, Path] = {}
    for path in paths:
        inside = sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]
        found |= {file.resolve(): file for file in inside}
    return [*found.values()]


def homework_files(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files to mark, and the others that lie among them."""
    found = files_in(paths)
    return [*filter(is_homework, found)], [file for file in found if not is_homework(file)]


class TakenIn(NamedTuple):
    papers: Exam  # One for each of the `hand_ins`, in their order.
    hand_ins: Mapping[Path, HandIn]
    faults: Mapping[Path, str]

    @property
    def notes(self) -> list[str]:
        return [one.note for one in self.hand_ins.values() if one.note]

    def left_out(self, named: Callable[[Path], str] = str) -> list[str]:
        return [f"{named(file)}: {fault}" for file, fault in self.faults.items()]


def take_in(
    exam: Exam,
    files: Sequence[Path],
    on_progress: Progress,
    *,
    paper_for: Callable[[Homework, str], Exam],
) -> TakenIn:
    """A file that cannot be marked is left out, and stops no other."""
    code = homework_code(exam)
    if not code:
        raise InputError(_("This exam has no homework code, since all its questions are your own."))
    if not 0 < len(files) <= MOST_FILES:
        raise InputError(_("Give from 1 to {n} homework files, which end in .json.", n=MOST_FILES))
    homework, hand_ins, faults = read_code(code), {}, {}
    set_out = tuple(facts for facts in exam.papers[0] if not facts.own)
    kinds = [kind for kind in exam.kinds if not kind.own]
    theirs = replace(exam, code=code, seed=code, kinds=kinds, papers=[set_out])
    for done, file in enumerate(files, 1):
        try:
            hand_in = read_hand_in(file)
            _check_belongs(hand_in, code)
            drawn = paper_for(homework, hand_in.learner).papers[0]
            hand_ins[file] = _checked(hand_in, drawn, theirs)
        except InputError as error:
            faults[file] = str(error)
        on_progress(done, len(files))
    hand_ins, rivals = _one_each(hand_ins)
    papers = replace(theirs, papers=[one.questions for one in hand_ins.values()])
    return TakenIn(papers, hand_ins, faults | rivals)


def _one_each(hand_ins: Mapping[Path, HandIn]) -> tuple[dict[Path, HandIn], dict[Path, str]]:
    """A copy counts once. Of files that differ none does, since nothing says which is the later."""
    by_learner = defaultdict(list)
    for file, hand_in in hand_ins.items():
        by_learner[identity(hand_in.learner)].append(file)
    counted: dict[Path, HandIn] = {}
    faults: dict[Path, str] = {}
    for files in by_learner.values():
        first, *others = (hand_ins[file] for file in files)
        if all((one.answers, one.questions) == (first.answers, first.questions) for one in others):
            counted[files[0]] = first
        else:
            fault = _(
                "{name} has handed in different files, so none of them is marked. Keep only one.",
                name=first.learner,
            )
            faults |= dict.fromkeys(files, fault)
    return counted, faults


def _checked(hand_in: HandIn, drawn: Paper, exam: Exam) -> HandIn:
    """The marks are the exam's, whatever the file says. Only the first draw's files lack facts."""
    if not hand_in.questions and read_code(hand_in.code).version > 1:
        raise _damaged()
    questions, note = hand_in.questions or drawn, ""
    is_as_set = _plan(questions) == _plan(exam.papers[0])
    if not is_as_set or (_cases(questions) != _cases(drawn) and hand_in.release == this_release()):
        message = _(
            "These are not the questions that its code and name give. Ask for it to be saved again."
        )
        raise InputError(message)
    if _cases(questions) != _cases(drawn):
        note = _(
            "{name} had other figures than this elotutor draws, and the file says that another "
            "release drew them. It is marked on those figures. Its kinds of question and rules "
            "are right, but whether the figures belong to this name could not be checked.",
            name=hand_in.learner,
        )
    pairs = zip(questions, exam.papers[0], strict=True)
    paper = tuple(facts._replace(marks=as_set.marks) for facts, as_set in pairs)
    with refused_as(_damaged()):
        own = replace(exam, papers=[paper])
        if not hand_in.answers.keys() <= own.key(1).keys():
            raise _damaged()
        if note:  # Figures that nobody drew might stop the marking of the whole class.
            mark_script(own, Script(hand_in.learner, 1, hand_in.answers))
    return hand_in._replace(questions=paper, note=note)


def _plan(paper: Paper) -> list[tuple[str, str, bool]]:
    return [(facts.kind, facts.rules, facts.own) for facts in paper]


def _cases(paper: Paper) -> list[object]:
    return [json.loads(facts.case) for facts in paper]


def _check_belongs(hand_in: HandIn, code: str) -> None:
    if hand_in.code != code:
        message = _(
            "This is homework for the code {theirs}, but the exam's code is {ours}.",
            theirs=hand_in.code,
            ours=code,
        )
        raise InputError(message)
