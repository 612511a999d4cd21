"""Where lesson 15's tournament comes from: an example, uploaded files, or text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from elotutor.core.tournament import Tournament
from elotutor.course.widgets.controls import choice, styled
from elotutor.language import InputError, _
from elotutor.readers import read

SAMPLES = Path(__file__).parent.parent / "samples"
_TYPED, _UPLOADED = "typed", "uploaded"


class Intake:
    """Whichever source was touched last is the one in use. The others are kept."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._files: dict[str, bytes] = {}
        self._read: Tournament | None = None
        self.source = choice(_("Tournament"), self._sources(), "open.trf", wide=True)
        self.upload = widgets.FileUpload(description=_("Upload files"), multiple=True)
        self.encoding = choice(_("Alphabet of the files"), _encodings(), "", wide=True)
        self.encoding.layout.display = "none"
        self.text = widgets.Textarea(
            description=_("Or paste a crosstable, or type one player's card. Then click outside."),
            placeholder="2350 ½ IM ESP\n2180 1 - ITA\n2410 0 GM ARG",
            rows=3,
            continuous_update=False,
        )
        styled(self.text, "elo-control", "elo-whole")
        self.source.observe(self._changed, "value")
        self.encoding.observe(self._changed, "value")
        self.text.observe(lambda _change: self._use(_TYPED), "value")
        self.upload.observe(self._receive, "value")

    def _sources(self) -> dict[str, str]:
        return {
            "open.trf": _("Invented: an open before its last round"),
            "round-robin.trf": _("Invented: a round robin with unrated players"),
            _TYPED: _("The text below"),
            **({_UPLOADED: ", ".join(self._files)} if self._files else {}),
        }

    def tournament(self) -> Tournament:
        encoding = self.encoding.value if self.source.value == _UPLOADED else ""
        self._read = self._read or read(*self._contents(), encoding=encoding or None)
        return self._read

    def _contents(self) -> Sequence[bytes]:
        if self.source.value == _UPLOADED:
            return [*self._files.values()]
        if self.source.value != _TYPED:
            return [(SAMPLES / self.source.value).read_bytes()]
        if not self.text.value.strip():
            raise InputError(_("Type a line for each round: rating, result, title, federation."))
        return [self.text.value.encode(errors="replace")]

    def _receive(self, change: Any) -> None:
        if new := {file.name: bytes(file.content) for file in change.new}:
            # A crosstable and its starting rank may arrive one after the other.
            both = self._files | new
            completes = both != new and not self._loads(new) and self._loads(both)
            self._files = both if completes else new
            self.upload.value = ()
            self._use(_UPLOADED)

    def _use(self, source: str) -> None:
        self.source.unobserve(self._changed, "value")
        self.source.options = [(text, key) for key, text in self._sources().items()]
        self.source.value = source
        self.source.observe(self._changed, "value")
        self._changed()

    def _changed(self, _change: object = None) -> None:
        self._read = None
        self.encoding.layout.display = None if self.source.value == _UPLOADED else "none"
        self._on_change()

    def _loads(self, files: dict[str, bytes]) -> bool:
        with suppress(InputError):
            return bool(read(*files.values(), encoding=self.encoding.value or None))
        return False


def _encodings() -> dict[str, str]:
    central, cyrillic = _("Central European"), _("Cyrillic")
    return {
        "": _("Unicode or Western European"),
        "cp1250": f"{central} (Windows-1250)",
        "iso-8859-2": f"{central} (ISO 8859-2)",
        "cp852": f"{central} (DOS 852)",
        "cp1251": f"{cyrillic} (Windows-1251)",
        "koi8-r": f"{cyrillic} (KOI8-R)",
        "cp866": f"{cyrillic} (DOS 866)",
    }
