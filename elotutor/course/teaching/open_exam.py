"""An exam that is kept: its files, its marking, and what is handed back."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.entries import Entries
from elotutor.course.teaching.handing_back import handed_back_html, links_html, marked_papers
from elotutor.course.teaching.homework_desk import HomeworkDesk
from elotutor.course.teaching.homework_tray import Files, HomeworkTray
from elotutor.course.teaching.marking_desk import MarkingDesk
from elotutor.course.teaching.shelf import KeptExam
from elotutor.course.widgets.controls import Upload, button, replace_children, row, styled, text_box
from elotutor.course.widgets.live import errors_to
from elotutor.exams.exam import Exam, Progress
from elotutor.exams.hand_ins import SUFFIX
from elotutor.exams.homework import homework_notes
from elotutor.exams.papers import KEY, PAPERS
from elotutor.exams.results import Result
from elotutor.exams.stored import ANSWERS, EXAM
from elotutor.language import InputError, _, listing, plural, points, show
from elotutor.language.inputs import whole
from elotutor.sheet import Sheet, Table, notice, sheet_html

MOST_VARIANTS = 200  # The files travel inside the page. The command line takes more.


def overview(exam: Exam) -> Sheet:
    rows = [
        [
            show(place + 1),
            exam.topic(place),
            points(sheet.out_of),
            " ".join(str(trap.says) for trap in sheet.traps),
        ]
        for place, sheet in enumerate(exam.sheets[0])
    ]
    table = Table([_("No."), _("Topic"), _("Marks"), _("Traps")], rows, words=(1, 3))
    verdict = _(
        "Exam {code}: pass mark {needed} of {marks}",
        code=exam.code,
        marks=points(exam.marks),
        needed=points(exam.pass_marks),
    )
    return Sheet(verdict, tables=[table])


class OpenExam(widgets.Tab):  # type: ignore[misc]
    def __init__(self, kept: KeptExam, on_progress: Progress, on_save: Callable[[], None]) -> None:
        self.kept, self._on_progress, self._on_save = kept, on_progress, on_save
        self.desk: MarkingDesk | None = None
        self.variants = text_box(_("Papers in all"), len(kept.exam.papers))
        self.add = button(_("Add papers"), self._add_papers)
        self.files, self.added = styled(widgets.HTML(), "elo-answer"), widgets.HTML()
        self.upload = Upload(_("Upload answers"), multiple=True)
        self.uploaded, self._place, self.results = widgets.HTML(), widgets.VBox(), widgets.HTML()
        self._tray = HomeworkTray(kept, on_progress)
        self.homework = HomeworkDesk(kept.exam, self._tray, on_save)
        pages = {
            _("Papers"): [row([self.variants, self.add]), self.added, self.files],
            _("Marking"): [self._place, self.upload, self.uploaded, self.homework],
            _("Handing back"): [self.results],
        }
        super().__init__([*map(widgets.VBox, pages.values())], titles=[*pages])
        self.observe(self._hand_back, "selected_index")
        self.upload.observe(self._receive, "value")
        self._show()

    def _show(self) -> None:
        exam = self.kept.exam
        labels = {
            PAPERS: _("Save the papers, for the candidates"),
            KEY: _("Save the key, for you"),
            ANSWERS: _("Save an empty table of answers, for a spreadsheet"),
            "bank.xml": _("Save the Moodle bank with a box for each step"),
            "bank.txt": _("Save the Moodle bank with one answer a question"),
            EXAM: _("Save the exam's own file, for elotutor mark"),
        }
        warnings = [notice(text, "wrong") for text in self.kept.corrections]
        seed = _("The seed is {seed}. Keep it from the candidates, like the key.", seed=exam.seed)
        links = links_html(exam, self.kept.files, labels)
        homework = notice(" ".join(homework_notes(exam)))
        parts = [*warnings, links, notice(seed), homework, sheet_html(overview(exam))]
        self.files.value = f"<div>{''.join(parts)}</div>"
        with errors_to(_refusal(self.uploaded)):
            self.desk = MarkingDesk(self.kept, self._on_save)
            replace_children(self._place, [self.desk])

    def _add_papers(self) -> None:
        with errors_to(_refusal(self.added)):
            made = len(self.kept.exam.papers)
            wanted = whole(self.variants.value, _("Papers in all"), made, max(made, MOST_VARIANTS))
            self.kept.extend(wanted, self._on_progress)
            self._show()
            words = _(
                "The last paper is number {number}. For a latecomer, type a higher number.",
                number=len(self.kept.exam.papers),
            )
            self.added.value = notice(words)
        self._on_save()

    def _receive(self, change: Any) -> None:
        if files := [(file.name, bytes(file.content)) for file in change.new]:
            homework = [file for file in files if file[0].lower().endswith(SUFFIX)]
            tables = [file for file in files if file not in homework]
            takers = (self._take_tables, tables), (self.homework.receive, homework)
            self.uploaded.value = "".join(_reply(take, some) for take, some in takers if some)
            self.upload.value = ()
            self._on_save()

    def _take_tables(self, files: Files) -> str:
        new = self.kept.merge([content for _name, content in files])
        if self.desk:
            self.desk.refresh()
        return notice(
            plural("{n} candidate was added.", "{n} candidates were added.", new), "right"
        )

    def _hand_back(self, change: Any) -> None:
        if change.new == len(self.children) - 1:
            self.results.value = notice(_("Working…"))
            with errors_to(_refusal(self.results)):
                self.results.value = self._unfinished() + self._results()

    def _unfinished(self) -> str:
        if not (waiting := Entries(self.kept).waiting()):
            return ""
        words = _(
            "These papers are unfinished, and do not count until you say that they are marked: "
            "{papers}.",
            papers=listing(entry.label for entry in waiting),
        )
        return notice(words, "wrong")

    def _results(self) -> str:
        exam, scripts = self.kept.exam, self.kept.scripts
        homework, notes = self._homework()
        parts = [notice(note, "wrong") for note in notes]
        if results := [*marked_papers(exam, scripts, self._on_progress), *homework]:
            parts.append(handed_back_html(exam, results))
        else:
            parts.append(notice(_("No paper is marked yet.")))
        if scripts:
            table = {ANSWERS: self.kept.answers_csv(scripts)}
            parts.append(links_html(exam, table, {ANSWERS: _("Save the answers as entered")}))
        return "".join(parts)

    def _homework(self) -> tuple[list[Result], list[str]]:
        try:
            return self._tray.results()
        except InputError as error:  # The papers are still handed back.
            return [], [str(error)]


def _reply(take: Callable[[Files], str], files: Files) -> str:
    try:
        return take(files)
    except InputError as error:
        return notice(str(error), "wrong")


def _refusal(place: Any) -> Callable[[str], None]:
    return lambda message: setattr(place, "value", notice(message, "wrong"))
