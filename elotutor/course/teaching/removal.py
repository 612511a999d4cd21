"""Removing an exam from the shelf, after a question that says what would be lost."""

from collections.abc import Callable

from elotutor.course.teaching.entries import Entries
from elotutor.course.teaching.shelf import Shelf
from elotutor.course.widgets.confirmation import Confirmation
from elotutor.exams.exam import no_progress
from elotutor.exams.homework_marks import HOMEWORK
from elotutor.language import InputError, _
from elotutor.sheet import notice


class Removal(Confirmation):
    def __init__(self, shelf: Shelf, on_removed: Callable[[str], None]) -> None:
        super().__init__(_("Remove it for good"))
        self._shelf, self._on_removed = shelf, on_removed

    def ask_about(self, name: str) -> None:
        loss = _loss(self._shelf, name)
        self.ask(loss, lambda: self._remove(name, loss))

    def _remove(self, name: str, agreed: str) -> None:
        if self._shelf.has(name) and _loss(self._shelf, name) != agreed:
            self.ask_about(name)  # Another window has marked more meanwhile.
            return
        with self._shelf.turn():
            self._shelf.remove(name)
        if self._shelf.has(name):
            words = _(
                "Some files of exam {name} could not be deleted. Close the programs that have "
                "them open, and delete its folder yourself.",
                name=name,
            )
            self._on_removed(notice(words, "wrong"))
        else:
            self._on_removed(notice(_("Exam {name} is removed.", name=name)))


def _loss(shelf: Shelf, name: str) -> str:
    question = _(
        "Remove exam {name}? Its whole folder is deleted, with the papers and the key, and this "
        "cannot be undone.",
        name=name,
    )
    try:
        entries = Entries(shelf.open(name, no_progress)).all()
    except InputError:
        return question + " " + _("Its answers cannot be read, and would be lost too.")
    marked = sum(entry.is_marked for entry in entries)
    counts = _(
        "Marked papers lost: {marked}. Unfinished papers: {unfinished}. Homework files: {files}.",
        marked=marked,
        unfinished=len(entries) - marked,
        files=len(shelf.files_in(name, HOMEWORK)),
    )
    return f"{question} {counts}"
