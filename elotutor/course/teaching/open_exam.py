"""An exam that is kept: its files, its marking, and what is handed back."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.entries import Entries
from elotutor.course.teaching.handing_back import handed_back_html, links_html, marked_papers
from elotutor.course.teaching.homework_desk import HomeworkDesk
from elotutor.course.teaching.homework_tray import Files, HomeworkTray
from elotutor.course.teaching.marking_desk import MarkingDesk
from elotutor.course.teaching.papers_tab import PapersTab
from elotutor.course.teaching.shelf import KeptExam
from elotutor.course.widgets.controls import Upload, replace_children
from elotutor.course.widgets.live import errors_to
from elotutor.exams.answer_table import read_table
from elotutor.exams.exam import Progress
from elotutor.exams.hand_ins import SUFFIX
from elotutor.exams.result_tables import unread_notes
from elotutor.exams.results import Result, name_key
from elotutor.exams.stored import ANSWERS
from elotutor.language import InputError, _, listing, plural
from elotutor.sheet import notice


class OpenExam(widgets.Tab):  # type: ignore[misc]
    def __init__(self, kept: KeptExam, on_progress: Progress, on_save: Callable[[], None]) -> None:
        self.kept, self._on_progress, self._on_save = kept, on_progress, on_save
        self.desk: MarkingDesk | None = None
        self.papers = PapersTab(kept, on_progress, self._revised)
        self.upload = Upload(_("Upload answers"), multiple=True)
        self.uploaded, self._place, self.results = widgets.HTML(), widgets.VBox(), widgets.HTML()
        self._tray = HomeworkTray(kept, on_progress)
        self.homework = HomeworkDesk(kept.exam, self._tray, on_save)
        pages = {
            _("Papers"): [self.papers],
            _("Marking"): [self._place, self.upload, self.uploaded, self.homework],
            _("Handing back"): [self.results],
        }
        super().__init__([*map(widgets.VBox, pages.values())], titles=[*pages])
        self.observe(self._hand_back, "selected_index")
        self.upload.observe(self._receive, "value")
        self._set_desk()

    def _set_desk(self) -> None:
        with errors_to(_refusal(self.uploaded)):
            self.desk = MarkingDesk(self.kept, self._on_save)
            replace_children(self._place, [self.desk])

    def _revised(self) -> None:
        self._set_desk()
        self._on_save()

    def _receive(self, change: Any) -> None:
        if files := [(file.name, bytes(file.content)) for file in change.new]:
            self.uploaded.value = self.take(files)
            self.upload.value = ()
            self._on_save()

    def take(self, files: Files) -> str:
        """Tables of answers and homework. It says what became of them, as HTML."""
        homework = [file for file in files if file[0].lower().endswith(SUFFIX)]
        tables = [file for file in files if file not in homework]
        takers = (self._take_tables, tables), (self.homework.receive, homework)
        return "".join(_reply(take, some) for take, some in takers if some)

    def _take_tables(self, files: Files) -> str:
        exam = self.kept.exam
        table = read_table(exam, *(content for _name, content in files))
        new, gained = Entries(self.kept).merge(table)
        if self.desk:
            self.desk.refresh()
        words = plural("{n} candidate was added.", "{n} candidates were added.", len(new))
        if gained:
            words += " " + plural(
                "Marks or remarks were added to {n} paper.",
                "Marks or remarks were added to {n} papers.",
                gained,
            )
        unread = "\n".join(unread_notes(marked_papers(exam, new, self._on_progress)))
        return notice(words, "right") + (notice(unread, "wrong") if unread else "")

    def _hand_back(self, change: Any) -> None:
        if change.new == len(self.children) - 1:
            self.results.value = notice(_("Working…"))
            with errors_to(_refusal(self.results)):
                self.results.value = self._unfinished() + self._results()

    def _unfinished(self) -> str:
        """A spreadsheet may have put one of their names into answers.csv itself."""
        counted = {name_key(script.candidate) for script in self.kept.scripts}
        waiting = Entries(self.kept).waiting()
        twice = [entry for entry in waiting if name_key(entry.script.candidate) in counted]
        notes = [
            _(
                "“{name}” is entered twice: on a marked paper, which counts here, and on an "
                "unfinished one. Remove one of the two under “Already entered”.",
                name=entry.script.candidate,
            )
            for entry in twice
        ]
        if others := [entry.label for entry in waiting if entry not in twice]:
            words = _(
                "These papers are unfinished, and do not count until you say that they are marked: "
                "{papers}.",
                papers=listing(others),
            )
            notes.append(words)
        return "".join(notice(note, "wrong") for note in notes)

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
