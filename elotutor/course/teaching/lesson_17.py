"""Lesson 17: exam papers, their key, and a question bank."""

from dataclasses import replace

import ipywidgets as widgets

from elotutor.course.widgets.controls import button, row, styled, text_box
from elotutor.course.widgets.live import Live
from elotutor.course.widgets.panel import saved_panel_html
from elotutor.course.widgets.topics import Topics, drill_rules_choice
from elotutor.language import InputError, _, show
from elotutor.language.inputs import whole
from elotutor.sheet import Sheet, Table, download_link, notice, sheet_html
from elotutor.tutor.exams.exam import Exam, make_exam
from elotutor.tutor.exams.papers import BANK, KEY, PAPERS, exam_files
from elotutor.tutor.kinds import topics

MOST_VARIANTS = 200  # The files travel inside the page. The command line takes more.


def _overview(exam: Exam) -> Sheet:
    rows = [
        [show(n), topics()[drill.lesson], show(q.out_of), " ".join(str(t.says) for t in q.traps)]
        for n, (drill, q) in enumerate(zip(exam.kinds, exam.sheets[0], strict=True), 1)
    ]
    table = Table([_("No."), _("Topic"), _("Marks"), _("Traps")], rows, words=(1, 3))
    return Sheet(_("Exam {code}: {marks} marks", code=exam.code, marks=exam.marks), tables=[table])


class ExamPress(Live):
    def __init__(self) -> None:
        self.topics, self.rules = Topics(()), drill_rules_choice()
        self.variants, self.seed = (
            text_box(_("Variants"), 4),
            text_box(_("Seed (blank for a new one)")),
        )
        self.title = text_box(_("Heading (optional)"))
        self.make = button(_("Make the exam"), self._make, main=True)
        self.progress = widgets.IntProgress(layout={"display": "none"})
        self._example = replace(_overview(make_exam(1, "example")), verdict=_("For example"))
        self.output = styled(widgets.HTML(sheet_html(self._example)), "elo-answer")
        settings = row([self.rules, self.variants, self.seed, self.title])
        children = [self.topics, settings, row([self.make, self.progress]), self.output]
        super().__init__(_("Live panel"), children)

    def _make(self) -> None:
        self.output.value = notice(_("Working…"))
        try:
            variants = whole(self.variants.value, _("Variants"), 1, MOST_VARIANTS)
            recipe = self.seed.value, self.rules.value, self.topics.lessons
            exam = make_exam(variants, *recipe, self._show_progress)
            self.output.value = self._links(exam) + sheet_html(_overview(exam))
        except InputError as error:
            self.output.value = notice(str(error), "wrong")
        finally:
            self.progress.layout.display = "none"

    def _show_progress(self, done: int, wanted: int) -> None:
        self.progress.layout.display, self.progress.max, self.progress.value = None, wanted, done

    def _links(self, exam: Exam) -> str:
        labels = {
            PAPERS: _("Save the papers, for the candidates"),
            KEY: _("Save the key, for you"),
            BANK: _("Save the question bank, for Moodle"),
        }
        files = exam_files(exam, self.title.value)
        links = [download_link(labels[n], f"{exam.code}-{n}", text) for n, text in files.items()]
        seed = _("The seed is {seed}. Keep it from the candidates, like the key.", seed=exam.seed)
        return "".join(links) + notice(seed)

    def saved_html(self) -> str:
        return saved_panel_html([], [self._example], None, "")


def panel() -> ExamPress:
    return ExamPress()
