"""The lecturer's exams, each in a folder with the files of `elotutor exam`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count

from elotutor.course.folders import Folders
from elotutor.course.place import learners_course
from elotutor.course.setting import LessonQuestions
from elotutor.exams.answer_table import LooseRemark, read_table, scripts_csv
from elotutor.exams.exam import Exam, Progress, more_papers, no_progress
from elotutor.exams.heading import Heading
from elotutor.exams.papers import exam_files
from elotutor.exams.results import Script, name_key
from elotutor.exams.spreadsheets import keeping_accents
from elotutor.exams.stored import ANSWERS, EXAM
from elotutor.language import InputError, _, show
from elotutor.migrations import load_exam

MOST_VARIANTS = 200  # The files travel inside the page. The command line takes more.


def stand_in(scripts: Sequence[Script]) -> str:
    """A name for a spreadsheet's row that has answers and no name."""
    taken = {name_key(script.candidate) for script in scripts}
    names = (_("No name {number}", number=n) for n in count(1))
    return next(name for name in names if name_key(name) not in taken)


def _named(scripts: list[Script]) -> list[Script]:
    for place, script in enumerate(scripts):
        if not script.candidate:
            scripts[place] = replace(script, candidate=stand_in(scripts))
    return scripts


class Shelf(Folders):
    mark = EXAM

    def labels(self) -> dict[str, str]:
        return {name: " · ".join(filter(None, self._label(name))) for name in self.names()}

    def _label(self, name: str) -> list[str]:
        try:
            day = show(date.fromisoformat(self.fact(name, "date")))
        except ValueError:
            day = _("Saved on {day}", day=show(self._saved_on(name)))
        return [day, self.fact(name, "title"), name]

    def _saved_on(self, name: str) -> date:
        with suppress(OSError):
            if self.folder:
                return date.fromtimestamp((self.folder / name / EXAM).stat().st_mtime)
        return date.today()

    def has(self, name: str) -> bool:
        """Its exam.json is away for a moment while another window saves it."""
        return bool(self.folder and (self.folder / name).is_dir()) or name in self.names()

    def insist_on(self, name: str) -> None:
        if not self.has(name):
            raise InputError(_("Exam {name} was removed, perhaps in another window.", name=name))

    def write(self, name: str, file: str, text: str | bytes) -> None:
        self.insist_on(name)  # Or the file would bring back a folder with no exam in it.
        super().write(name, file, text)

    def free_name(self, code: str) -> str:
        names = (code if n == 1 else f"{code}-{n}" for n in count(1))
        return next(name for name in names if not self.has(name))

    def namesakes(self, exam: Exam) -> list[str]:
        """Those that were made with its seed, rules and recipe."""
        alike = (name for name in self.names() if self.fact(name, "code") == exam.code)
        return [name for name in alike if self.fact(name, "seed") == exam.seed]

    def keep(self, exam: Exam, on_progress: Progress) -> "KeptExam":
        """An exam that is made again is the one already kept, with any papers that it lacks."""
        if names := self.namesakes(exam):
            kept = self.open(names[0], on_progress)
            kept.extend(len(exam.papers), on_progress)
            kept.head(exam.title or kept.exam.title, exam.heading.over(kept.exam.heading))
        else:
            kept = KeptExam(self, self.free_name(exam.code), exam)
            kept.write_files()
        return kept

    def load(self, name: str, on_progress: Progress) -> tuple[Exam, list[str]]:
        self.insist_on(name)
        return load_exam(self.read(name, EXAM), on_progress)

    def open(self, name: str, on_progress: Progress) -> "KeptExam":
        return KeptExam(self, name, *self.load(name, on_progress))


class KeptExam:
    def __init__(
        self, shelf: Shelf, name: str, exam: Exam, corrections: Sequence[str] = ()
    ) -> None:
        self.shelf, self.name, self.exam, self.corrections = shelf, name, exam, corrections
        self.files = exam_files(exam)
        self._table = b""
        self._scripts: list[Script] = []
        self._loose: list[LooseRemark] = []

    @property
    def scripts(self) -> list[Script]:
        """As answers.csv has them, since a spreadsheet or another window may have changed it."""
        self.shelf.insist_on(self.name)
        if (table := self.shelf.read(self.name, ANSWERS)) != self._table:
            scripts, self._loose = read_table(self.exam, table) if table else ([], [])
            self._table, self._scripts = table, _named(scripts)
        return self._scripts

    def write_files(self) -> None:
        with self.shelf.turn():
            filled_in = {ANSWERS} if self.shelf.read(self.name, ANSWERS) else set()
            files = {file: text for file, text in self.files.items() if file not in filled_in}
            self.shelf.write_all(self.name, files)

    def extend(self, papers: int, on_progress: Progress) -> None:
        """Papers are only ever added, here or in another window."""
        lender = LessonQuestions(learners_course())
        self.revise(lambda old: more_papers(old, papers, on_progress, lender=lender))

    def head(self, title: str, heading: Heading) -> None:
        self.revise(lambda old: replace(old, title=title, heading=heading))

    def revise(self, change: Callable[[Exam], Exam]) -> None:
        """The exam as it is stored now, whoever changed it last."""
        stored = self.shelf.load(self.name, no_progress)[0]
        revised = change(stored)
        if revised != self.exam or revised != stored:
            self.exam, self.files = revised, exam_files(revised)
        if revised != stored:
            self.shelf.insist_on(self.name)
            self.write_files()
        if len(revised.papers) > len(stored.papers):
            # The new papers' empty rows are only a convenience.
            with suppress(InputError), self.shelf.turn():
                self.save(self.scripts)

    def answers_csv(self, scripts: Sequence[Script]) -> str:
        return keeping_accents(scripts_csv(self.exam, scripts, self._loose))

    def save(self, scripts: list[Script], more_remarks: Sequence[LooseRemark] = ()) -> None:
        """In the same turn as `scripts` was read. A spreadsheet waits for no turn."""
        self._loose += [one for one in more_remarks if one not in self._loose]
        table = self.answers_csv(scripts)
        if self.shelf.read(self.name, ANSWERS) != self._table:
            raise InputError(
                _("Another program has just saved {file}. Enter your change again.", file=ANSWERS)
            )
        self.shelf.write_shared(self.name, ANSWERS, table)
        self._table, self._scripts = table.encode(errors="replace"), scripts
