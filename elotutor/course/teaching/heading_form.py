"""The title, federation, date and logo that head an exam's papers."""

from base64 import b64decode, b64encode
from typing import Any

import ipywidgets as widgets
import traitlets

from elotutor.course.widgets.controls import Upload, button, row, set_visible, text_box
from elotutor.course.widgets.live import errors_to
from elotutor.exams.heading import Heading, as_logo, typed_heading
from elotutor.language import _
from elotutor.sheet import notice


class Logo(widgets.HBox):  # type: ignore[misc]
    value = traitlets.Unicode()  # The picture, in base64.

    def __init__(self, picture: bytes) -> None:
        self.upload = Upload(_("Upload a logo"), accept=".png,.jpg,.jpeg")
        self.drop = button(_("No logo"), lambda: self._take(b""))
        self.preview = widgets.HTML()
        super().__init__([self.upload, self.drop, self.preview])
        self.add_class("elo-row")
        self.upload.observe(self._receive, "value")
        self.observe(self._show, "value")
        self._take(picture)

    @property
    def picture(self) -> bytes:
        return b64decode(self.value)

    @traitlets.validate("value")
    def _check(self, proposal: Any) -> Any:
        try:
            Heading(logo=b64decode(proposal.value))
        except ValueError as error:
            raise traitlets.TraitError(error) from None
        return proposal.value

    def _take(self, picture: bytes) -> None:
        self.value = b64encode(picture).decode()
        self._show()

    def _receive(self, change: Any) -> None:
        for file in change.new:
            with errors_to(self._refuse):
                self._take(as_logo(bytes(file.content)))
        self.upload.value = ()

    def _refuse(self, message: str) -> None:
        self._show()
        self.preview.value += notice(message, "wrong")

    def _show(self, _change: object = None) -> None:
        address = Heading(logo=self.picture).logo_address
        shown = f'<img src="{address}" alt="" style="max-height:48px">'
        self.preview.value = shown if self.value else ""
        set_visible(self.drop, self.value)


class HeadingForm(widgets.VBox):  # type: ignore[misc]
    def __init__(self, title: str, heading: Heading) -> None:
        self.title = text_box(_("Title (optional)"), title)
        self.federation = text_box(_("Federation (optional)"), heading.federation)
        self.day = text_box(_("Date of the exam (optional)"), heading.day)
        self.day.placeholder = "2026-03-07"
        self.logo = Logo(heading.logo)
        super().__init__([row([self.title, self.federation, self.day]), self.logo])

    def heading(self) -> Heading:
        return typed_heading(self.federation.value, self.day.value, self.logo.picture)
