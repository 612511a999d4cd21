"""Lesson 17: set an exam, or open one that is kept."""

from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from elotutor.course.folders import beside_the_record
from elotutor.course.setting import exam_by
from elotutor.course.teaching.bringing_in import bring_in
from elotutor.course.teaching.last_visit import LastVisit
from elotutor.course.teaching.new_exam import NewExam
from elotutor.course.teaching.open_exam import OpenExam
from elotutor.course.teaching.papers_tab import overview
from elotutor.course.teaching.removal import Removal
from elotutor.course.teaching.shelf import KeptExam, Shelf
from elotutor.course.widgets.controls import (
    Upload,
    button,
    choice,
    refill,
    replace_children,
    row,
    set_visible,
    styled,
)
from elotutor.course.widgets.live import Guard, Live, errors_to
from elotutor.course.widgets.panel import saved_panel_html
from elotutor.exams.recipe import BUILT_IN, load_recipe
from elotutor.language import _, points
from elotutor.sheet import notice, sheet_html

_NEW = ""


def _example(recipe: str) -> str:
    exam = exam_by(load_recipe(recipe), "example")
    marks, needed = points(exam.marks), points(exam.pass_marks)
    verdict = _("For example: pass mark {needed} of {marks}", needed=needed, marks=marks)
    return sheet_html(replace(overview(exam), verdict=verdict))


def _preview(source: str) -> str:
    if source in BUILT_IN:
        return _example(source)
    return notice(_("When your questions are ready, click “Make the exam”."))


class ExamOffice(Live):
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._listing, self._visit = shelf, Guard(), LastVisit(shelf.folder)
        self.opened: OpenExam | None = None
        self._is_refused = False
        self.exams = choice(_("Exam"), {_NEW: _("A new exam")}, _NEW, wide=True)
        self.upload = Upload(_("Open an exam from its files"), multiple=True)
        self.removal = Removal(shelf, self._removed)
        self.remove = button(_("Remove this exam"), self._ask_to_remove)
        self.new = NewExam(self._visit)
        self.make = button(_("Make the exam"), self._make, main=True)
        self.progress = widgets.IntProgress(layout={"display": "none"})
        self.output = styled(widgets.HTML(), "elo-answer")
        self.notice, self.reply, self._place = widgets.HTML(), widgets.HTML(), widgets.VBox()
        self._setting = widgets.VBox([self.new, row([self.make])])
        top = row([self.exams, self.upload, self.remove, self.removal, self.progress])
        parts = [top, self.reply, self.notice, self._setting, self.output, self._place]
        super().__init__(_("Live panel"), parts)
        styled(self, "elo-office")
        self.exams.observe(self._listing.unless_held(self._chosen), "value")
        self.upload.observe(self._receive, "value")
        self.new.form.source.observe(self._show_example, "value")
        for field in self.new.fields:
            field.observe(self._withdraw_refusal, "value")
        self._come_back()

    def _come_back(self) -> None:
        last, names = self._visit.facts(), [*self._shelf.names(), _NEW]
        self._show(last["exam"] if last.get("exam") in names else names[0])
        if self.opened and last.get("exam") == self.opened.kept.name:
            tabs = range(len(self.opened.children))
            self.opened.selected_index = last["tab"] if last.get("tab") in tabs else 0

    def _chosen(self) -> None:
        self._show(self.exams.value)
        self._note_place()

    def _note_place(self, _change: object = None) -> None:
        tab = self.opened.selected_index if self.opened else 0
        self._visit.note(exam=self.exams.value, tab=tab)

    def _list(self, chosen: str) -> None:
        labels = {_NEW: _("A new exam")} | self._shelf.labels()
        with self._listing:
            refill(self.exams, labels)
            self.exams.value = chosen if chosen in labels else _NEW
        set_visible(self.remove, self.exams.value)

    def _clear(self, chosen: str) -> None:
        self.opened = None
        self._list(chosen)
        self.removal.withdraw()
        replace_children(self._place, [])
        set_visible(self._setting, not self.exams.value)
        self.notice.value = self.reply.value = ""
        self._show_example()

    def _show_example(self, _change: object = None) -> None:
        self._is_refused = False
        self.output.value = "" if self.exams.value else _preview(self.new.form.source.value)

    def _withdraw_refusal(self, _change: object) -> None:
        if self._is_refused:
            self._show_example()

    def _show(self, name: str) -> None:
        self._clear(name)
        if name != _NEW:
            with errors_to(self._refuse_above):
                self._open(self._shelf.open(name, self._show_progress))

    def _open(self, kept: KeptExam) -> OpenExam:
        self._clear(kept.name)
        self.opened = opened = OpenExam(kept, self._show_progress, self._say_where)
        opened.papers.rehead.on_click(lambda _button: self._list(self.exams.value))
        opened.observe(self._note_place, "selected_index")
        replace_children(self._place, [opened])
        self._say_where()
        return opened

    def _refuse(self, message: str) -> None:
        self._is_refused = True
        self.output.value = notice(message, "wrong")
        set_visible(self.progress, False)

    def _refuse_above(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")
        set_visible(self.progress, False)

    def _make(self) -> None:
        if self.opened:  # The second click of a double click.
            return
        self.output.value = notice(_("Working…"))
        with errors_to(self._refuse):
            exam = self.new.exam(self._show_progress)
            self._open(self._shelf.keep(exam, self._show_progress))
            self._note_place()

    def _receive(self, change: Any) -> None:
        if files := [(file.name, bytes(file.content)) for file in change.new]:
            self.reply.value = notice(_("Working…"))
            with errors_to(self._refuse_above):
                kept, answers, warning = bring_in(self._shelf, files, self._show_progress)
                opened = self._open(kept)
                self._note_place()
                copy = _("This is a copy. The files that you chose are not changed.")
                self.reply.value = notice(copy) + opened.take(answers)
                self.reply.value += notice(warning, "wrong") if warning else ""
            self.upload.value = ()

    def _ask_to_remove(self) -> None:
        if (name := self.exams.value) and self._shelf.has(name):
            self.removal.ask_about(name)
        else:
            self._show(name)

    def _removed(self, outcome: str) -> None:
        self._show(_NEW)
        self._note_place()
        self.reply.value = outcome

    def _say_where(self) -> None:
        if not self.opened:
            return
        folder, name = self._shelf.folder, self.opened.kept.name
        if not self._shelf.has(name):
            self._show(name)  # It says that the exam is gone.
        elif self._shelf.unsaved or not folder:
            words = _(
                "This exam cannot be saved to a folder, and is forgotten when the lesson closes. "
                "Save its files and the answers with the links."
            )
            self.notice.value = notice(words, "wrong")
        else:
            self.notice.value = notice(_("Every entry is saved in {folder}.", folder=folder / name))

    def _show_progress(self, done: int, wanted: int) -> None:
        self.progress.max, self.progress.value = wanted, done
        set_visible(self.progress, done < wanted)

    def saved_html(self) -> str:
        return saved_panel_html([], [], _example("fide"))


def panel() -> ExamOffice:
    return ExamOffice(Shelf(beside_the_record("exams")))
