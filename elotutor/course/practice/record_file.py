"""The record as a file, to keep, to take to another machine or to hand in."""

import re
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import Upload, button, row, text_box
from elotutor.course.widgets.live import errors_to
from elotutor.exams.class_records import NAME_PLACE, SAVED_NAME, SUFFIX, name_in
from elotutor.exams.homework import learners_name
from elotutor.language import _, plural
from elotutor.sheet import download_link, notice
from elotutor.tutor.progress.record import Record


class RecordFile(widgets.VBox):  # type: ignore[misc]
    def __init__(self, record: Record, on_change: Callable[[], None]) -> None:
        self._record, self._on_change = record, on_change
        self.learner = text_box(_("Name, if the file is for your lecturer"), wide=True)
        self.learner.value = name_in(record.entries)
        self.save = button(_("Save as a file"), self._offer)
        self.upload = Upload(_("Merge a file"))
        self.link, self.reply = widgets.HTML(), widgets.HTML()
        super().__init__([row([self.learner, self.save, self.link, self.upload]), self.reply])
        self.upload.observe(self._receive, "value")
        self.learner.observe(self._withdraw_link, "value")

    def _withdraw_link(self, _change: object) -> None:
        self.link.value = ""  # Its file has the name as it was.

    def _offer(self) -> None:
        with errors_to(self._refuse):
            self._keep_name()
            words = re.findall(r"\w+", self.learner.value.lower())
            file_name = "-".join([SAVED_NAME, *words])[:60] + SUFFIX
            content = self._record.export().decode()
            self.link.value = download_link(_("Click here to download it"), file_name, content)

    def _keep_name(self) -> None:
        """An empty box changes nothing, and then shows the name that the file has, if any."""
        typed = self.learner.value
        if any(map(str.isalnum, typed)) and learners_name(typed) != name_in(self._record.entries):
            self._record.add(NAME_PLACE, question={"learner": learners_name(typed)})
        self.learner.value = name_in(self._record.entries)
        self.reply.value = ""

    def _receive(self, change: Any) -> None:
        for file in change.new:
            with errors_to(self._refuse):
                new = self._record.merge(bytes(file.content))
                words = plural("{n} new entry was added.", "{n} new entries were added.", new)
                self.reply.value = notice(words, "right")
                self._on_change()
        self.upload.value = ()

    def _refuse(self, message: str) -> None:
        self.reply.value = notice(message, "wrong")
