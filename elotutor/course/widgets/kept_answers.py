"""Keeps a worksheet's boxes in step with the record, which another tab may be adding to."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

import ipywidgets as widgets
from markupsafe import Markup

from elotutor.tutor.progress.record import Entry, Record

_RECEIPT = Markup('<span class="elo-receipt" data-receipt="{}"></span>')


class KeptAt(NamedTuple):
    """Where a worksheet's entries are."""

    record: Record
    place: str
    question: Mapping[str, Any] | None = None


def _as_on_the_page(box: Any) -> str:
    """A menu is known by the number of its choice, which is the same in every language."""
    return str(box.index if isinstance(box, widgets.Dropdown) else box.value)


class KeptAnswers(widgets.HTML):  # type: ignore[misc]
    """A hidden receipt for what is saved. The extension's typing.js holds whatever it lacks."""

    _last_recorded: dict[str, str]
    _last_shown: dict[str, str]

    def __init__(self, at: KeptAt, boxes: Mapping[str, Any], colleagues: Mapping[str, str]) -> None:
        super().__init__(layout={"display": "none"})
        self._record, self._place = at.record, at.place
        self._colleagues = colleagues
        question = json.dumps(dict(at.question or {}), sort_keys=True)
        self._question = json.loads(question)
        self._digest = sha256(question.encode()).hexdigest()[:16]
        self.watch(boxes)

    def watch(self, boxes: Mapping[str, Any]) -> None:
        self._boxes = boxes
        self._take_stock()
        self._write_receipt()

    @property
    def latest(self) -> Entry | None:
        entries = (entry for entry in reversed(self._record.entries) if entry.place == self._place)
        return next((entry for entry in entries if entry.question == self._question), None)

    def catch_up(self) -> None:
        """Fill in each box that was changed elsewhere, unless it was changed here too."""
        recorded = self._recorded()
        for name, box in self._boxes.items():
            text = recorded.get(name, "")
            changed_elsewhere = text != self._last_recorded.get(name, "")
            fits = not isinstance(box, widgets.Dropdown) or text in dict(box.options).values()
            if changed_elsewhere and fits and box.value == self._last_shown[name]:
                box.value = self._last_shown[name] = text
        self._last_recorded = recorded

    def acknowledge(self) -> None:
        """The boxes have been handed to the record, which may have been unable to save them."""
        self._take_stock()
        if not self._record.notice:
            self._write_receipt()

    def _recorded(self) -> dict[str, str]:
        if not (entry := self.latest):
            return {}
        # A colleague's figures may have been stored in another language.
        untouched = entry.supplied & self._colleagues.keys()
        return dict(entry.answers) | {name: self._colleagues[name] for name in untouched}

    def _take_stock(self) -> None:
        self._last_recorded = self._recorded()
        self._last_shown = {name: box.value for name, box in self._boxes.items()}

    def _write_receipt(self) -> None:
        cells = [(name, _as_on_the_page(box)) for name, box in self._boxes.items()]
        receipt = {"place": self._place, "question": self._digest, "cells": cells}
        self.value = _RECEIPT.format(json.dumps(receipt))
