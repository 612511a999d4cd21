"""The top of the desk: load, paste or try a sample."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets

from elotutor.course.report.files import SAMPLES, File, typed
from elotutor.course.report.lines import heading_html
from elotutor.course.widgets.controls import Upload, button, row, text_area
from elotutor.language import _


def invitation() -> str:
    return _("Load, paste or try a sample")


class Intake(widgets.VBox):  # type: ignore[misc]
    """`receive` says whether it took the files. Text that it did not take stays in the box."""

    def __init__(self, receive: Callable[[Sequence[File]], bool]) -> None:
        self._receive = receive
        self.upload = Upload(_("Upload files"), multiple=True, button_style="primary")
        names = {
            "open.trf": _("Invented: an open before its last round"),
            "round-robin.trf": _("Invented: a round robin with unrated players"),
        }
        self.samples = {
            file: button(text, partial(self._sample, file)) for file, text in names.items()
        }
        self.text = text_area(
            _("Or paste a crosstable or its starting rank, or type one player's card."),
            placeholder="2350 ½ IM ESP\n2180 1 - ITA\n2410 0 GM ARG",
            rows=3,
            typing=False,
        )
        self.read = button(_("Read this text"), self._read_text)
        title = widgets.HTML(heading_html(invitation()))
        super().__init__(
            [title, row([self.upload, *self.samples.values()]), self.text, row([self.read])]
        )
        self.add_class("elo-on-screen")
        self.text.observe(self._read_text, "value")
        self.upload.observe(self._uploaded, "value")

    def _sample(self, name: str) -> None:
        self._receive([File(name, (SAMPLES / name).read_bytes())])

    def _read_text(self, _change: object = None) -> None:
        if self.text.value.strip() and self._receive([typed(self.text.value)]):
            self.text.value = ""

    def _uploaded(self, change: Any) -> None:
        if files := [File(file.name, bytes(file.content)) for file in change.new]:
            self.upload.value = ()
            self._receive(files)
