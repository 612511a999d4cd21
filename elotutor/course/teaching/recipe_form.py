"""What a new exam is to ask: a ready recipe, the lecturer's choice of questions, or a file."""

from typing import Any

import ipywidgets as widgets

from elotutor.course.place import learners_course
from elotutor.course.teaching.last_visit import LastVisit
from elotutor.course.teaching.own_choice import OwnChoice
from elotutor.course.widgets.controls import Upload, choice, set_visible, text_area
from elotutor.exams.recipe import Recipe, load_recipe, recipe_from
from elotutor.language import _
from elotutor.sheet import notice


class RecipeForm(widgets.VBox):  # type: ignore[misc]
    def __init__(self, visit: LastVisit) -> None:
        sources = {
            "fide": _("The five sums of FIDE's sample exam"),
            "fide-full": _("FIDE's sample with tie-breaks and pairings"),
            "own": _("My own choice of questions"),
            "file": _("A recipe, uploaded or typed"),
        }
        if courses_own := learners_course().own_recipe():
            sources[str(courses_own)] = _("This course's own exam")
        self.source = choice(_("Recipe"), sources, "fide", wide=True)
        self.own = OwnChoice(visit)
        self.text = text_area(_("Recipe"), load_recipe("fide").text, rows=8)
        self.upload, self.reply = Upload(_("Upload a recipe")), widgets.HTML()
        self._parts = {"own": self.own, "file": widgets.VBox([self.upload, self.reply, self.text])}
        super().__init__([self.source, *self._parts.values()])
        visit.follow(recipe=self.source, recipe_text=self.text)
        self.source.observe(self._show_part, "value")
        self.upload.observe(self._receive, "value")
        self._show_part()

    def _show_part(self, _change: object = None) -> None:
        for source, part in self._parts.items():
            set_visible(part, source == self.source.value)
        if self.source.value == "own":
            self.own.start()

    def _receive(self, change: Any) -> None:
        for file in change.new:
            try:
                self.text.value, self.reply.value = bytes(file.content).decode("utf-8-sig"), ""
            except UnicodeError:
                self.reply.value = notice(_("Save the recipe as plain text, in UTF-8."), "wrong")
        self.upload.value = ()

    def recipe(self) -> Recipe:
        if self.source.value == "own":
            return self.own.recipe()
        if self.source.value == "file":
            return recipe_from(self.text.value)
        return load_recipe(self.source.value)
