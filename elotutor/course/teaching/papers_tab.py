"""A kept exam's files, more papers for it, and its heading."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.teaching.handing_back import links_html
from elotutor.course.teaching.heading_form import HeadingForm
from elotutor.course.teaching.question_menu import plain_name
from elotutor.course.teaching.shelf import MOST_VARIANTS, KeptExam
from elotutor.course.widgets.controls import button, choice, refill, row, styled, text_box
from elotutor.course.widgets.fold import Fold
from elotutor.course.widgets.live import errors_to
from elotutor.exams.exam import Exam, Progress
from elotutor.exams.homework import homework_notes
from elotutor.exams.papers import KEY, PAPERS, paper_alone
from elotutor.exams.recipe import Named
from elotutor.exams.stored import ANSWERS, EXAM
from elotutor.language import _, points, show
from elotutor.language.inputs import whole
from elotutor.sheet import Sheet, Table, download_link, notice, sheet_html


def _topic(exam: Exam, place: int) -> str:
    item = exam.kinds[place]
    key = f"{item.lesson}/{item.own.question}" if isinstance(item.own, Named) else item.name
    return plain_name(key) or exam.topic(place)


def overview(exam: Exam) -> Sheet:
    rows = [
        [
            show(place + 1),
            _topic(exam, place),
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
    unguided = _("Unguided: no box for each step") if exam.unguided else ""
    return Sheet(verdict, unguided, tables=[table])


class PapersTab(widgets.VBox):  # type: ignore[misc]
    def __init__(
        self, kept: KeptExam, on_progress: Progress, on_revised: Callable[[], None]
    ) -> None:
        self._kept, self._on_progress, self._on_revised = kept, on_progress, on_revised
        self.files, self.reply, self.headed = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self.latecomer = self._button(_("Add a paper for a latecomer"), self._add_one, self.reply)
        self.alone = choice(_("One paper on its own"), {0: _("Choose…")})
        self.variants = text_box(_("Papers in all"), len(kept.exam.papers))
        self.add = self._button(_("Add papers"), self._add_papers, self.reply)
        self.head = HeadingForm(kept.exam.title, kept.exam.heading)
        self.rehead = self._button(_("Change the heading"), self._change_heading, self.headed)
        self.overview = styled(widgets.HTML(), "elo-answer")
        more = [row([self.latecomer, self.alone]), self.reply, row([self.variants, self.add])]
        heading = [self.head, row([self.rehead]), self.headed]
        folds = [
            Fold(_("Latecomers and more papers"), widgets.VBox(more)),
            Fold(_("Title, date and logo"), widgets.VBox(heading)),
        ]
        super().__init__([self.files, *folds, self.overview])
        self.alone.observe(self._offer_alone, "value")
        self._show()

    def _button(self, label: str, action: Callable[[], None], reply: Any) -> Any:
        def refuse(message: str) -> None:
            reply.value = notice(message, "wrong")

        def revise() -> None:
            with errors_to(refuse):
                action()
            self._on_revised()

        return button(label, revise)

    def _show(self) -> None:
        exam = self._kept.exam
        labels = {
            PAPERS: _("Save the papers, for the candidates"),
            KEY: _("Save the key, for you"),
            ANSWERS: _("Save an empty table of answers, for a spreadsheet"),
            "bank.xml": _("Save the Moodle bank with a box for each step"),
            "bank.txt": _("Save the Moodle bank with one answer a question"),
            EXAM: _("Save the exam's own file, to mark it on another computer"),
        }
        warnings = [notice(text, "wrong") for text in self._kept.corrections]
        seed = _("The seed is {seed}. Keep it from the candidates, like the key.", seed=exam.seed)
        links = links_html(exam, self._kept.files, labels)
        homework = notice(" ".join(homework_notes(exam)))
        self.files.value = "".join([*warnings, links, notice(seed), homework])
        self.overview.value = sheet_html(overview(exam))
        self.variants.value = str(len(exam.papers))
        numbers = {number: show(number) for number in range(1, len(exam.papers) + 1)}
        refill(self.alone, {0: _("Choose…")} | numbers)

    def _offer_alone(self, _change: object = None) -> None:
        self.reply.value = ""
        if number := self.alone.value:
            label = _("Save paper {number} on its own", number=number)
            self.reply.value = download_link(label, *paper_alone(self._kept.exam, number))

    def _add_one(self) -> None:
        self._kept.extend(1, self._on_progress)  # Another window may have added some.
        self._extend(len(self._kept.exam.papers) + 1)
        self.alone.value = len(self._kept.exam.papers)

    def _add_papers(self) -> None:
        self._extend(self.variants.value)
        words = _(
            "The last paper is number {number}. For more papers, type a higher number.",
            number=len(self._kept.exam.papers),
        )
        self.reply.value = notice(words)

    def _extend(self, in_all: int | str) -> None:
        made = len(self._kept.exam.papers)
        wanted = whole(in_all, _("Papers in all"), made, max(made, MOST_VARIANTS))
        self._kept.extend(wanted, self._on_progress)
        self.alone.value = 0
        self._show()

    def _change_heading(self) -> None:
        self._kept.head(self.head.title.value.strip(), self.head.heading())
        self.alone.value = 0
        self._show()
        self.headed.value = notice(_("The heading is changed. Save the papers again."), "right")
