"""Lesson 17: set an exam, or open one that is kept."""

from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from elotutor.course.folders import beside_the_record
from elotutor.course.place import learners_course
from elotutor.course.setting import exam_by
from elotutor.course.teaching.open_exam import MOST_VARIANTS, OpenExam, overview
from elotutor.course.teaching.recipe_form import RecipeForm
from elotutor.course.teaching.shelf import KeptExam, Shelf
from elotutor.course.widgets.controls import (
    button,
    choice,
    replace_children,
    row,
    set_visible,
    styled,
    text_box,
)
from elotutor.course.widgets.live import Live, errors_to
from elotutor.course.widgets.panel import saved_panel_html
from elotutor.course.widgets.topics import drill_rules_choice
from elotutor.exams.recipe import load_recipe
from elotutor.language import _
from elotutor.language.inputs import whole
from elotutor.sheet import notice, sheet_html

_NEW = ""


class ExamOffice(Live):
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._listing = shelf, False
        self.opened: OpenExam | None = None
        self.exams = choice(_("Exam"), {_NEW: _("A new exam")}, _NEW, wide=True)
        self.form, self.rules = RecipeForm(), drill_rules_choice()
        self.variants = text_box(_("Variants"), 4)
        self.seed = text_box(_("Seed (blank for a new one)"))
        self.title = text_box(_("Heading (optional)"))
        self.make = button(_("Make the exam"), self._make, main=True)
        self.progress = widgets.IntProgress(layout={"display": "none"})
        example = exam_by(load_recipe("fide"), "example")
        self._example = replace(overview(example), verdict=_("For example"))
        self.output = styled(widgets.HTML(sheet_html(self._example)), "elo-answer")
        self.notice, self._place = widgets.HTML(), widgets.VBox()
        settings = row([self.rules, self.variants, self.seed, self.title])
        self._setting = widgets.VBox([self.form, settings, row([self.make])])
        top = row([self.exams, self.progress])
        parts = [top, self.notice, self._setting, self.output, self._place]
        super().__init__(_("Live panel"), parts)
        self.exams.observe(self._choose, "value")
        self._list(_NEW)
        self.exams.value = next(iter(shelf.names()), _NEW)

    def _list(self, chosen: str) -> None:
        kept = [(f"{n} {self._shelf.fact(n, 'title')}".strip(), n) for n in self._shelf.names()]
        self._listing = True
        self.exams.options = [(_("A new exam"), _NEW), *kept]
        self.exams.value = chosen
        self._listing = False

    def _refuse(self, message: str) -> None:
        self.output.value = notice(message, "wrong")
        set_visible(self.progress, False)

    def _make(self) -> None:
        if self.opened:  # The second click of a double click.
            return
        self.output.value = notice(_("Working…"))
        with errors_to(self._refuse):
            exam = exam_by(
                self.form.recipe(),
                self.seed.value,
                variants=whole(self.variants.value, _("Variants"), 1, MOST_VARIANTS),
                rules=self.rules.value,
                course=learners_course(),
                on_progress=self._show_progress,
                title=self.title.value.strip(),
            )
            kept = self._shelf.keep(exam, self._show_progress)
            self._list(kept.name)
            self._open(kept)

    def _choose(self, change: Any) -> None:
        if self._listing:
            return
        self.opened = None
        set_visible(self._setting, True)
        replace_children(self._place, [])
        self.output.value, self.notice.value = sheet_html(self._example), ""
        if change.new != _NEW:
            with errors_to(self._refuse):
                self._open(self._shelf.open(change.new, self._show_progress))

    def _open(self, kept: KeptExam) -> None:
        self.opened = OpenExam(kept, self._show_progress, self._say_where)
        self.output.value = ""
        set_visible(self._setting, False)
        replace_children(self._place, [self.opened])
        self._say_where()

    def _say_where(self) -> None:
        folder = self._shelf.folder
        if self._shelf.unsaved or not folder:
            words = _(
                "This exam cannot be saved to a folder, and is forgotten when the lesson closes. "
                "Save its files and the answers with the links."
            )
            self.notice.value = notice(words, "wrong")
        else:
            place = folder / self.exams.value
            self.notice.value = notice(_("Every entry is saved in {folder}.", folder=place))

    def _show_progress(self, done: int, wanted: int) -> None:
        self.progress.max, self.progress.value = wanted, done
        set_visible(self.progress, done < wanted)

    def saved_html(self) -> str:
        return saved_panel_html([], [], sheet_html(self._example))


def panel() -> ExamOffice:
    return ExamOffice(Shelf(beside_the_record("exams")))
