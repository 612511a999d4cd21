"""A line for each question that the lecturer has chosen, with its figures as they are typed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

import ipywidgets as widgets
import traitlets
from markupsafe import escape

from elotutor.course.teaching.question_menu import Offer, section
from elotutor.course.widgets.controls import button, figure_box, row, set_visible, styled, text_area
from elotutor.exams.own_questions import as_marks
from elotutor.language import InputError, _, points
from elotutor.language.inputs import whole


class Line(widgets.VBox):  # type: ignore[misc]
    """`boxes` are named as the keys of a recipe."""

    def __init__(self, label: str, on_drop: Callable[["Line"], None], **boxes: Any) -> None:
        self.label, self.boxes = label, boxes
        self.drop = button(_("Take it out"), lambda: on_drop(self))
        name = widgets.HTML(f"<b>{escape(label)}</b>")
        texts = [box for box in boxes.values() if isinstance(box, widgets.Textarea)]
        figures = [box for box in boxes.values() if box not in texts]
        super().__init__([row([name, *figures, self.drop]), *texts])
        styled(self, "elo-chosen")

    def typed(self) -> dict[str, str]:
        return {name: box.value for name, box in self.boxes.items()}

    def count(self) -> int:
        return 1

    def marks(self) -> Decimal:
        return as_marks(self.boxes["marks"].value)

    def section(self) -> str:
        raise NotImplementedError


class OfferLine(Line):
    def __init__(self, typed: Mapping[str, str], on_drop: Callable[[Line], None]) -> None:
        self.offer = offer = Offer(*(typed.get(key, "") for key in Offer._fields))
        self.most = offer.most
        count = figure_box(_("How many"), typed.get("count", "1"))
        marks = figure_box(_("Marks each"), typed.get("marks", points(offer.sample().marks)))
        super().__init__(offer.label, on_drop, count=count, marks=marks)

    def typed(self) -> dict[str, str]:
        return self.offer.keys | super().typed()

    def count(self) -> int:
        return whole(self.boxes["count"].value, _("How many"), 1, self.most)

    def section(self) -> str:
        return section(self.offer.keys, count=self.count(), marks=self.marks())


class OpenLine(Line):
    def __init__(self, typed: Mapping[str, str], on_drop: Callable[[Line], None]) -> None:
        text = text_area(_("The question"), typed.get("text", ""), rows=3)
        model = text_area(_("Model answer, for the key"), typed.get("model", ""), rows=4)
        marks = figure_box(_("Marks"), typed.get("marks", "2"))
        super().__init__(_("An open question"), on_drop, marks=marks, text=text, model=model)

    def section(self) -> str:
        texts = {name: self.boxes[name].value.strip() for name in ("text", "model")}
        if not all(texts.values()):
            raise InputError(_("Type the question and a model answer, or take it out."))
        return section(texts, marks=self.marks())


@contextmanager
def about(line: Line) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{line.label}. {error}") from None


class ChosenLines(widgets.VBox):  # type: ignore[misc]
    """Its value is what is typed in each line."""

    children: Sequence[Line]
    value = traitlets.List(traitlets.Dict(traitlets.Unicode()))

    def __init__(self) -> None:
        self._dropped: list[tuple[int, Line]] = []
        self.undo = button(_("Put back"), self._put_back)
        super().__init__()
        set_visible(self.undo, False)

    def fill(self) -> None:
        """From the value, as after a reload. A question that the course has lost is left out."""
        for typed in self.value:
            with suppress(InputError):
                self.add(typed)

    def add(self, typed: Mapping[str, str]) -> None:
        line = (OpenLine if "model" in typed else OfferLine)(typed, self._drop)
        for box in line.boxes.values():
            box.observe(self._gather, "value")
        self.children = [*self.children, line]
        self._gather()

    def add_one_more(self, offer: Offer) -> None:
        for line in self.children:
            if isinstance(line, OfferLine) and line.offer == offer:
                with about(line):
                    line.boxes["count"].value = str(min(line.count() + 1, line.most))
                return
        self.add(offer.keys)

    def _drop(self, dropped: Line) -> None:
        if dropped in self.children:
            self._dropped.append((self.children.index(dropped), dropped))
            self.children = [line for line in self.children if line is not dropped]
            self._gather()

    def _put_back(self) -> None:
        """A double click takes out the next line too, since that moves under the pointer."""
        if self._dropped:
            place, line = self._dropped.pop()
            self.children = [*self.children[:place], line, *self.children[place:]]
            self._gather()

    def _gather(self, _change: object = None) -> None:
        self.value = [line.typed() for line in self.children]
        set_visible(self.undo, self._dropped)
