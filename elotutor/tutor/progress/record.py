"""The append-only record of a learner's attempts. docs/formats.md describes the file."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from elotutor.language import InputError, _

FORMAT = 2
FILE_NAME = "progress.jsonl"
_OPENING = b'{"format":'
_CLOSING = re.compile(rb'"id": ?"[^"]*"}$')
_CELL_SETS = ("helped", "shown", "supplied", "judged")


@dataclass(frozen=True)
class Entry:
    """One worksheet, as it stood at one moment."""

    id: str
    at: datetime
    place: str
    question: Mapping[str, Any] = field(default_factory=dict)  # A generated one's facts.
    answers: Mapping[str, str] = field(default_factory=dict)
    evidence: Mapping[str, bool] = field(default_factory=dict)
    mistakes: tuple[str, ...] = ()
    checked: bool = False
    solved: bool = False
    helped: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()
    supplied: frozenset[str] = frozenset()
    judged: frozenset[str] = frozenset()  # Cells that have had their first check.
    # A line may lack these three. With no mistakes listed, a right skill stands for them all.
    avoided: Sequence[str] | None = None
    doubts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    opened: bool = False  # An unguided question's steps are on show.


def _line(entry: Entry) -> bytes:
    """The line break comes first too, so that a torn line cannot swallow this one."""
    stored = {"format": FORMAT, **vars(entry), "at": entry.at.isoformat()}
    stored |= {name: sorted(stored[name]) for name in _CELL_SETS}
    stored["id"] = stored.pop("id")  # Last, where it shows that the line is whole.
    return b"\n" + json.dumps(stored, separators=(",", ":")).encode() + b"\n"


def _of_kind(kind: type, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise TypeError(kind)


def _entry(stored: dict[str, Any]) -> Entry:
    stored = {"avoided": None, "doubts": {}, "opened": False} | stored
    _of_kind(dict, stored["question"], stored["answers"], stored["evidence"], stored["doubts"])
    lists = [stored[name] for name in ("mistakes", *_CELL_SETS)]
    lists += [stored["avoided"] or [], *stored["doubts"].values()]
    _of_kind(list, *lists)
    _of_kind(
        bool, stored["checked"], stored["solved"], stored["opened"], *stored["evidence"].values()
    )
    _of_kind(str, stored["id"], stored["place"], *stored["answers"].values())
    _of_kind(str, *(name for names in lists for name in names))
    at = datetime.fromisoformat(stored["at"])
    _of_kind(timedelta, at.utcoffset())
    fields = {name: stored[name] for name in Entry.__dataclass_fields__}
    fields |= {name: frozenset(stored[name]) for name in _CELL_SETS}
    fields.update(at=at, mistakes=tuple(stored["mistakes"]))
    return Entry(**fields)


def _is_torn(line: bytes) -> bool:
    """Whether this is the start of an entry, as a killed process leaves it."""
    return _OPENING.startswith(line[: len(_OPENING)]) and not _CLOSING.search(line)


def _read(content: bytes) -> tuple[list[Entry], str]:
    """The entries that can be read, and a sentence on the rest, if there is any."""
    entries, damaged, newer = [], False, False
    for line in filter(None, map(bytes.strip, content.removeprefix(BOM_UTF8).splitlines())):
        try:
            stored = json.loads(line)
            if stored["format"] > FORMAT:
                newer = True
            else:
                entries.append(_entry(stored))
        except json.JSONDecodeError:
            damaged |= not _is_torn(line)
        except (ValueError, KeyError, TypeError, RecursionError):
            damaged = True
    if newer:
        return entries, _(
            "This record of progress was made by a newer elotutor. Upgrade to use it."
        )
    return entries, _("This record of progress is damaged, or is another kind of file.") * damaged


class Record:
    """The record in the file at `path`, or only in memory. What cannot be saved waits in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.on_change: Callable[[], None] | None = None  # Called when entries are added here.
        self._by_id: dict[str, Entry] = {}
        self._in_order: tuple[Entry, ...] = ()
        self._unsaved: list[Entry] = []
        self._lines_read = b""
        self._fault = ""  # What is wrong with the file.
        self._refused = False  # Whether the last reading or writing failed.
        self._just_read = False

    @contextmanager
    def read_once(self) -> Iterator[Self]:
        """For several looks in one moment, since each reading is slow in a browser."""
        self._catch_up()
        self._just_read = True
        try:
            yield self
        finally:
            self._just_read = False

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Oldest first, with those that other kernels have added."""
        self._catch_up()
        if len(self._in_order) != len(self._by_id):
            self._in_order = tuple(sorted(self._by_id.values(), key=lambda one: (one.at, one.id)))
        return self._in_order

    @property
    def notice(self) -> str:
        self._catch_up()
        if self._fault:
            advice = _(
                "{file} is left as it is, and new answers are not saved. "
                "Rename that file to begin a new record.",
                file=self.path,
            )
            return f"{self._fault} {advice}"
        return unsaved_notice(self.path.parent) if self.path and self._refused else ""

    def latest(self, place: str) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if entry.place == place), None)

    def add(self, place: str, **fields: Any) -> Entry:
        """The new entry is the latest at its place, even if the clock has been put back."""
        at, before = datetime.now(UTC).astimezone(), self.latest(place)  # In the learner's day.
        if before:
            at = max(at, before.at + timedelta(microseconds=1))
        made = replace(Entry(uuid4().hex, at, place), **fields)
        entry = _entry(json.loads(_line(made)))
        self._keep([entry])
        return entry

    def export(self) -> bytes:
        return b"".join(map(_line, self.entries))

    def merge(self, content: bytes) -> int:
        """Take in an exported record, and count the entries that were new."""
        entries, fault = _read(content)
        if fault:
            raise InputError(fault)
        known = {entry.id for entry in self.entries}
        new = {entry.id: entry for entry in entries if entry.id not in known}
        self._keep(new.values())
        return len(new)

    def _keep(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._by_id[entry.id] = entry
            self._unsaved.append(entry)
        self._save()
        if self.on_change:
            self.on_change()

    def _save(self) -> None:
        if self.path is None or self._fault or not self._unsaved:
            return
        try:
            with self.path.open("ab") as file:  # One write, so that two kernels' lines do not mix.
                file.write(b"".join(map(_line, self._unsaved)))
        except OSError:
            self._refused = True
        else:
            self._refused, self._unsaved = False, []

    def _catch_up(self) -> None:
        if self.path is None or self._just_read:
            return
        try:
            content = self.path.read_bytes()
        except FileNotFoundError:
            content = b""
            self._refused |= self.path.parent.is_file()  # Windows raises no other error for that.
        except OSError:
            self._refused = True
            return
        if self._fault or not content.startswith(self._lines_read):
            self._lines_read = b""
        entries, self._fault = _read(content[len(self._lines_read) :])
        self._by_id |= {entry.id: entry for entry in entries}
        self._lines_read = content[: content.rfind(b"\n") + 1]  # The rest may be half written.


def unsaved_notice(folder: Path) -> str:
    return _(
        "Nothing can be saved in {folder}. The lessons work, but your answers will be forgotten.",
        folder=folder,
    )
