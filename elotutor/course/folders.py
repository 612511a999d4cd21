"""A folder for each thing that a user keeps, beside the learner's record."""

import json
from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from elotutor.course.memory import learners_record
from elotutor.tutor.files import write_whole


def beside_the_record(name: str) -> Path | None:
    record = learners_record().path
    return record.parent / name if record else None


class Folders:
    """What cannot be written, or has no folder to go in, is held in memory."""

    mark: str  # The file that each of the folders has.

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._held: dict[tuple[str, str], bytes] = {}

    @property
    def unsaved(self) -> bool:
        return bool(self._held)

    def names(self) -> list[str]:
        """The newest first."""
        paths = self.folder.glob(f"*/{self.mark}") if self.folder else ()
        saved = [path.parent.name for path in sorted(paths, key=lambda one: one.stat().st_mtime)]
        return [*dict.fromkeys(reversed([*saved, *(name for name, _file in self._held)]))]

    def fact(self, name: str, key: str) -> str:
        """One that is damaged is still listed, and says so when it is opened."""
        with suppress(ValueError, LookupError, TypeError):
            return str(json.loads(self.read(name, self.mark))[key])
        return ""

    def read(self, name: str, file: str) -> bytes:
        if (name, file) in self._held:
            return self._held[name, file]
        if self.folder and (path := self.folder / name / file).exists():
            return path.read_bytes()
        return b""

    def write(self, name: str, file: str, text: str) -> None:
        self._held[name, file] = text.encode(errors="replace")
        if self.folder:
            with suppress(OSError):
                for (folder, waiting), content in [*self._held.items()]:
                    write_whole(self.folder / folder / waiting, content)
                    del self._held[folder, waiting]

    def remove(self, name: str) -> None:
        self._held = {place: held for place, held in self._held.items() if place[0] != name}
        if self.folder:
            rmtree(self.folder / name, ignore_errors=True)
