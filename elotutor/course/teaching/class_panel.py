"""Lesson 17's class at a glance. Records add up as they are uploaded, and none is kept."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets

from elotutor.course.start.listing import Listed
from elotutor.course.teaching.class_glance import PAGE, SPREADSHEET, ClassGlance
from elotutor.course.widgets.controls import Upload, button, row, set_visible
from elotutor.course.widgets.live import Live, errors_to
from elotutor.course.widgets.panel import saved_panel_html
from elotutor.exams.class_records import HandedIn, gather
from elotutor.language import _
from elotutor.sheet import download_link, notice, sheet_html


def _invitation() -> str:
    return notice(_("Upload the learners' records, together or as they arrive. None is kept."))


class ClassPanel(Live):
    def __init__(self, course: Sequence[Listed]) -> None:
        self._course = course
        self._files: list[HandedIn] = []
        self.upload = Upload(_("Upload records"), multiple=True)
        self.clear = button(_("Begin another class"), self._clear)
        self.reply, self.output = widgets.HTML(), widgets.HTML()
        super().__init__(_("Live panel"), [row([self.upload, self.clear]), self.reply, self.output])
        self.upload.observe(self._receive, "value")
        self._clear()

    def _clear(self) -> None:
        self._files = []
        self.reply.value = _invitation()
        self.output.value = ""
        set_visible(self.clear, False)

    def _receive(self, change: Any) -> None:
        if not change.new:
            return
        self.reply.value = notice(_("Working…"))
        files = [*self._files]
        for file in change.new:
            name = _unused_name(file.name, files)
            files.append(HandedIn(name, len(file.content), partial(bytes, file.content)))
        with errors_to(self._refuse):
            self._show(files)
        self.upload.value = ()

    def _show(self, files: list[HandedIn]) -> None:
        records = gather(files)
        self._files = files
        set_visible(self.clear, True)
        self.reply.value = notice("\n".join(records.left_out), "wrong") if records.left_out else ""
        if not records.learners:
            return
        glance = ClassGlance(records, self._course)
        saved = glance.files()
        parts = [
            download_link(_("Save this page, to print"), PAGE, saved[PAGE]),
            download_link(_("Save the class, for a spreadsheet"), SPREADSHEET, saved[SPREADSHEET]),
            sheet_html(glance.sheet()),
        ]
        self.output.value = "".join(parts)

    def _refuse(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")

    def saved_html(self) -> str:
        return saved_panel_html([], [], _invitation())


def _unused_name(name: str, files: Sequence[HandedIn]) -> str:
    """Files from different folders may all be called progress.jsonl."""
    taken = {file.name for file in files}
    names = [name, *(f"{name} ({copy})" for copy in range(2, len(taken) + 2))]
    return next(one for one in names if one not in taken)
