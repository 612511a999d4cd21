"""All that is asked about a new exam."""

from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from elotutor.course.place import learners_course
from elotutor.course.setting import exam_by
from elotutor.course.teaching.heading_form import HeadingForm
from elotutor.course.teaching.last_visit import LastVisit
from elotutor.course.teaching.recipe_form import RecipeForm
from elotutor.course.teaching.shelf import MOST_VARIANTS
from elotutor.course.widgets.controls import row, text_box, tick
from elotutor.course.widgets.topics import drill_rules_choice
from elotutor.exams.exam import Exam, Progress
from elotutor.exams.heading import Heading
from elotutor.exams.recipe import Recipe
from elotutor.language import InputError, _
from elotutor.language.inputs import whole


class NewExam(widgets.VBox):  # type: ignore[misc]
    """All but the seed is remembered, since a second sitting must not get the first one's."""

    def __init__(self, visit: LastVisit) -> None:
        self.form = RecipeForm(visit)
        self.rules = drill_rules_choice()
        self.variants = text_box(_("Variants"), 4)
        self.seed = text_box(_("Seed (blank for a new one)"))
        self.unguided = tick(_("Unguided: no box for each step"))
        self.head = head = HeadingForm("", Heading())
        settings = row([self.rules, self.variants, self.seed])
        super().__init__([self.form, self.unguided, settings, head])
        visit.follow(rules=self.rules, variants=self.variants, unguided=self.unguided)
        visit.follow(title=head.title, federation=head.federation, date=head.day, logo=head.logo)

    @property
    def fields(self) -> list[Any]:
        """Those whose value may be the cause of a refusal."""
        own, head = self.form.own, self.head
        questions = [own.lines, own.more, own.pass_percent, own.minutes, self.form.text]
        heading = [head.title, head.federation, head.day, head.logo]
        return [*questions, self.rules, self.variants, self.seed, *heading]

    def _recipe(self) -> Recipe:
        """What is filled in here goes before what the recipe says."""
        recipe, typed = self.form.recipe(), self.head.heading()
        if recipe.logo_file and not typed.logo:
            message = _("This recipe names the logo {file}. Upload it too.", file=recipe.logo_file)
            raise InputError(message)
        return replace(recipe, heading=typed.over(recipe.heading))

    def exam(self, on_progress: Progress) -> Exam:
        return exam_by(
            self._recipe(),
            self.seed.value,
            variants=whole(self.variants.value, _("Variants"), 1, MOST_VARIANTS),
            rules=self.rules.value,
            course=learners_course(),
            unguided=self.unguided.value,
            on_progress=on_progress,
            title=self.head.title.value.strip(),
        )
