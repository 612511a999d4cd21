"""What was open and what was typed, so that a reload comes back to it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from traitlets import TraitError

from elotutor.tutor.files import write_whole

FORMAT = 1
FILE = "last-visit.json"


class LastVisit:
    """It is only a convenience: what cannot be read or saved is passed over."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / FILE if folder else None

    def facts(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, LookupError, TypeError):
            if self._path and (stored := json.loads(self._path.read_bytes()))["format"] == FORMAT:
                return dict(stored)
        return {}

    def note(self, **facts: object) -> None:
        """Another window's notes of other things stay."""
        if self._path:
            with suppress(OSError):
                stored = self.facts() | facts | {"format": FORMAT}
                write_whole(self._path, json.dumps(stored, indent=1).encode())

    def follow(self, **controls: Any) -> None:
        """Each gets back the value that it had, and its changes are noted from now on."""
        facts = self.facts()
        for name, control in controls.items():
            if name in facts:
                with suppress(TraitError):
                    control.value = facts[name]
            control.observe(lambda change, name=name: self.note(**{name: change.new}), "value")
