"""Days on a line that runs down the picture, to scale, each with its label."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from elotutor.course.widgets.charts import HEIGHT, Drawing
from elotutor.language import show
from elotutor.sheet import macro

_timeline_svg = macro("course/calendar/timeline.html", "timeline")
_MARGIN = 16


@dataclass(frozen=True)
class Timeline(Drawing):
    days: Sequence[tuple[date, str]]
    span: tuple[date, date]  # Drawn as a bar.

    @property
    def alt(self) -> str:
        return "; ".join(f"{label}: {show(day)}" for day, label in sorted(self.days))

    def _fixed(self) -> str:
        return ""

    def _marks(self) -> str:
        days, room = sorted(self.days), HEIGHT - 2 * _MARGIN
        first, last = days[0][0], days[-1][0]

        def down(day: date) -> float:
            return round(_MARGIN + room * ((day - first) / (last - first)), 1)

        rows = [
            (down(day), round(_MARGIN + room * place / (len(days) - 1), 1), show(day), label)
            for place, (day, label) in enumerate(days)
        ]
        return _timeline_svg(rows, [*map(down, self.span)])
