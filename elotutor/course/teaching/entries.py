"""The papers on the marking desk. Those that are marked are answers.csv; the rest wait apart."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple
from uuid import uuid4

from elotutor.course.teaching.shelf import KeptExam, stand_in
from elotutor.exams.answer_table import (
    AnswerTable,
    LooseRemark,
    brought_together,
    read_scripts,
    scripts_csv,
)
from elotutor.exams.results import Script, name_key
from elotutor.language import InputError, _

FORMAT = 1
UNFINISHED = "unfinished.json"


class Entry(NamedTuple):
    script: Script
    draft: str = ""  # What a paper is known by until it is marked, since it may have no name.

    @property
    def is_marked(self) -> bool:
        return not self.draft

    @property
    def label(self) -> str:
        name = self.script.candidate or _("No name yet")
        return f"{name} ({self.script.paper})"

    def has_the_name_of(self, other: "Entry") -> bool:
        name = name_key(self.script.candidate)
        return bool(name) and name == name_key(other.script.candidate)


def unfinished(script: Script) -> Entry:
    return Entry(script, draft=uuid4().hex)


def _place_of(entry: Entry, entries: Sequence[Entry]) -> int | None:
    same = [n for n, one in enumerate(entries) if entry.draft and one.draft == entry.draft]
    named = [n for n, one in enumerate(entries) if one.has_the_name_of(entry)]
    return next(iter([*same, *named]), None)


def _marked(entries: Sequence[Entry]) -> list[Script]:
    return [one.script for one in entries if one.is_marked]


def _drafts(entries: Sequence[Entry]) -> list[Entry]:
    return [one for one in entries if not one.is_marked]


class Entries:
    """Every change is made to a paper as it is stored at that moment, whoever saved it last."""

    def __init__(self, kept: KeptExam) -> None:
        self._kept = kept

    def all(self) -> list[Entry]:
        return [*map(Entry, self._kept.scripts), *self.waiting()]

    def latest(self, entry: Entry) -> Entry:
        entries = self.all()
        place = _place_of(entry, entries)
        return entry if place is None else entries[place]

    def add(self, entry: Entry) -> None:
        with self._editing() as entries:
            self._check(entry, entries)
            entries.append(entry)

    def change(self, entry: Entry, revise: Callable[[Entry], Entry]) -> Entry:
        """One that is not stored, or was removed elsewhere, is kept but does not count."""
        with self._editing() as entries:
            place = _place_of(entry, entries)
            if place is None:
                place = len(entries)
                entries.append(unfinished(entry.script))
            current = entries.pop(place)
            if current.script.paper != entry.script.paper:
                raise InputError(
                    _("This candidate was given another paper meanwhile. Enter your change again.")
                )
            revised = revise(current)
            self._check(revised, entries)
            entries.insert(place, revised)
        return revised

    def remove(self, entry: Entry) -> Entry | None:
        with self._editing() as entries:
            place = _place_of(entry, entries)
            return None if place is None else entries.pop(place)

    def merge(self, uploaded: AnswerTable) -> tuple[list[Script], int]:
        """The papers that count from now on, and how many others gain marks or remarks.

        One who is entered with other answers stops them all.
        """
        new, gained = [], 0
        with self._editing(uploaded.loose) as entries:
            for script in sorted(uploaded.scripts, key=lambda one: not one.candidate):
                place = _place_of(Entry(script), entries)
                if place is None:
                    name = script.candidate or stand_in([one.script for one in entries])
                    new.append(replace(script, candidate=name))
                    entries.append(Entry(new[-1]))
                    continue
                before = entries[place]
                after = entries[place] = self._joined(before, script)
                if after.is_marked != before.is_marked:
                    new.append(after.script)
                elif after != before:
                    gained += 1
        return new, gained

    def _joined(self, entry: Entry, uploaded: Script) -> Entry:
        """A row with the answers of an unfinished paper finishes it. One with none does not."""
        if both := brought_together(self._kept.exam, entry.script, uploaded):
            return Entry(both) if uploaded.answers else entry._replace(script=both)
        if entry.is_marked:
            message = _(
                "“{name}” is already entered with other answers or marks, so nothing was "
                "added. Remove one of the two.",
                name=uploaded.candidate,
            )
        else:
            message = _(
                "“{name}” has an unfinished paper with other answers or marks, so nothing was "
                "added. Remove it under “Already entered”, or remove that row from the file.",
                name=uploaded.candidate,
            )
        raise InputError(message)

    def _check(self, entry: Entry, others: Sequence[Entry]) -> None:
        if any(one.has_the_name_of(entry) for one in others):
            message = _(
                "“{name}” is already entered. Open that paper, or type another name.",
                name=entry.script.candidate,
            )
            raise InputError(message)
        exam = self._kept.exam
        read_scripts(exam, scripts_csv(exam, [entry.script]).encode())  # It must open again.

    @contextmanager
    def _editing(self, remarks: Sequence[LooseRemark] = ()) -> Iterator[list[Entry]]:
        """A paper that moves between the files is in its new one before it leaves the old."""
        self.all()  # Reading another desk's table is slow, and needs no turn.
        with self._kept.shelf.turn():
            before = self.all()
            entries = [*before]
            yield entries
            if len(_drafts(entries)) > len(_drafts(before)):
                self._save_waiting(_drafts(entries))
            if remarks or _marked(entries) != _marked(before):
                self._kept.save(_marked(entries), remarks)
            if _drafts(entries) != self.waiting():
                self._save_waiting(_drafts(entries))

    def waiting(self) -> list[Entry]:
        kept = self._kept
        if not (content := kept.shelf.read(kept.name, UNFINISHED)):
            return []
        try:
            stored = json.loads(content)
            entries = [Entry(_script(paper), key) for key, paper in stored["papers"].items()]
            fit = all(1 <= one.script.paper <= len(kept.exam.papers) for one in entries)
            if fit and (stored["format"], stored["exam"]) == (FORMAT, kept.exam.code):
                return entries
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            pass
        message = _(
            "The unfinished papers in {file} do not fit this exam. Open the exam again. If that "
            "does not help, move the file out of the exam's folder.",
            file=UNFINISHED,
        )
        raise InputError(message)

    def _save_waiting(self, drafts: Sequence[Entry]) -> None:
        kept, papers = self._kept, {one.draft: vars(one.script) for one in drafts}
        stored = {"format": FORMAT, "exam": kept.exam.code, "papers": papers}
        kept.shelf.write(kept.name, UNFINISHED, json.dumps(stored, indent=1, default=str))


def _script(stored: Mapping[str, Any]) -> Script:
    return Script(
        candidate=str(stored["candidate"]),
        paper=int(stored["paper"]),
        answers={heading: str(text) for heading, text in stored["answers"].items()},
        overrides={int(number): Decimal(marks) for number, marks in stored["overrides"].items()},
        reasons={int(number): str(text) for number, text in stored.get("reasons", {}).items()},
        remarks=str(stored.get("remarks", "")),
    )
