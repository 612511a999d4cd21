"""The records that a class hands in, gathered into one for each learner."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from elotutor.desk.readers.faults import some
from elotutor.exams.homework import identity, learners_name
from elotutor.language import InputError, _, listing
from elotutor.tutor.progress.record import FILE_NAME, Entry, Record

SUFFIX = ".jsonl"
SAVED_NAME = "elotutor-record"
NAME_PLACE = "learner"
MOST_FILES, MOST_MEGABYTES, MOST_MEGABYTES_IN_ALL = 500, 10, 200
_MEGABYTE = 10**6
_LAST_YEAR = 9000  # A later day's review might fall beyond the calendar, and stop the whole class.
_MOST_NAMED = 20  # Of the other files. A learner may have sent a whole copy of the course.


class HandedIn(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


@dataclass
class Learner:
    given_name: str  # Empty if no record of theirs has one.
    files: list[str] = field(default_factory=list)
    by_id: dict[str, Entry] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Failing a name, the folder or file in which the record came."""
        path = PurePath(self.files[0])
        has_own_folder = path.name in (FILE_NAME, SAVED_NAME + SUFFIX) and path.parent.name
        return self.given_name or (path.parent if has_own_folder else path).as_posix()

    @property
    def entries(self) -> list[Entry]:
        return sorted(self.by_id.values(), key=lambda entry: (entry.at, entry.id))

    def shared_entries(self, other: "Learner") -> int:
        return len(self.by_id.keys() & other.by_id.keys())


class ClassRecords(NamedTuple):
    learners: list[Learner]
    left_out: list[str]  # Sentences that name the bad files.
    notes: list[str]
    files_left_out: int


def name_in(entries: Sequence[Entry]) -> str:
    """The latest that the learner gave when saving, or else for homework."""
    for place in (NAME_PLACE, "homework"):
        for entry in reversed(entries):
            if entry.place == place and isinstance(name := entry.question.get("learner"), str):
                try:
                    return learners_name(name)
                except InputError:
                    continue
    return ""


def is_record(path: PurePath) -> bool:
    """A browser or a mail program may add an ending of its own."""
    return SUFFIX in path.name.lower()


def record_files(paths: Sequence[Path], found: Iterable[Path]) -> list[HandedIn]:
    """Each is named by its path inside the folder, where only one was given."""
    top = paths[0] if len(paths) == 1 and paths[0].is_dir() else None
    return [
        HandedIn(
            name=(path.relative_to(top) if top else path).as_posix(),
            size=path.stat().st_size if path.exists() else 0,
            read=path.read_bytes,
        )
        for path in found
    ]


def gather(found: Sequence[HandedIn]) -> ClassRecords:
    files = [file for file in found if is_record(PurePath(file.name))]
    _refuse_too_many(files)
    handed_in, left_out = [], []
    for file in files:
        try:
            handed_in.append(_read(file))
        except InputError as error:
            left_out.append(f"{file.name}: {error}")
    if others := [file.name for file in found if not is_record(PurePath(file.name))]:
        left_out.append(_("{files}: a record ends in .jsonl.", files=some(others, _MOST_NAMED)))
    learners: list[Learner] = []
    # The fullest first, since it has the latest name, and links its earlier copies.
    for one in sorted(handed_in, key=lambda one: (not one.given_name, -len(one.by_id))):
        if same := _same_learner(one, learners):
            same.files += one.files
            same.by_id |= one.by_id
        else:
            learners.append(one)
    learners.sort(key=lambda learner: _alphabetical(learner.name))
    return ClassRecords(learners, left_out, _notes(learners), len(found) - len(handed_in))


def _refuse_too_many(files: Sequence[HandedIn]) -> None:
    size = sum(file.size for file in files if file.size <= MOST_MEGABYTES * _MEGABYTE)
    if len(files) > MOST_FILES or size > MOST_MEGABYTES_IN_ALL * _MEGABYTE:
        message = _(
            "A class may have at most {files} records, of {size} MB in all.",
            files=MOST_FILES,
            size=MOST_MEGABYTES_IN_ALL,
        )
        raise InputError(message)


def _read(file: HandedIn) -> Learner:
    if file.size > MOST_MEGABYTES * _MEGABYTE:
        raise InputError(_("A record has at most {n} MB.", n=MOST_MEGABYTES))
    record = Record(None)
    try:
        record.merge(file.read())
    except OSError as error:
        raise InputError(_("This file cannot be opened: {reason}", reason=error.strerror)) from None
    if not record.entries:
        raise InputError(_("This record is empty."))
    if record.entries[-1].at.year > _LAST_YEAR:
        raise InputError(_("This record of progress is damaged, or is another kind of file."))
    by_id = {entry.id: entry for entry in record.entries}
    return Learner(name_in(record.entries), [file.name], by_id)


def _same_learner(one: Learner, learners: Sequence[Learner]) -> Learner | None:
    """One with the same name. Or one with some of the same entries, and no name that differs."""
    name = identity(one.given_name)
    for other in learners:
        if name and name == identity(other.given_name):
            return other
    copies = [other for other in learners if one.shared_entries(other) and _may_be(one, other)]
    return max(copies, key=one.shared_entries, default=None)


def _may_be(one: Learner, other: Learner) -> bool:
    """Ana may be Ana Ruiz, but not Ana Sosa, who used the same computer."""
    words, others = (set(identity(learner.given_name).split()) for learner in (one, other))
    return words <= others or others <= words


def _notes(learners: Sequence[Learner]) -> list[str]:
    notes = [
        _("These files count as one learner, {name}: {files}.", name=one.name, files=listing(files))
        for one in learners
        if len(files := sorted(one.files)) > 1
    ]
    for place, one in enumerate(learners):
        if other := next(filter(one.shared_entries, learners[:place]), None):
            note = _(
                "The records of {name} and {other} share some answers, which count for both. If "
                "they are one learner, leave out the earlier file.",
                name=other.name,
                other=one.name,
            )
            notes.append(note)
    return notes


def _alphabetical(name: str) -> list[str]:
    return [identity(word) for word in re.findall(r"\w+", name)]
