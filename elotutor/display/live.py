"""What every widget of the course shares: a frame, and a form to be saved in."""

from pathlib import Path
from typing import Any

import ipywidgets as widgets

_STYLE = (Path(__file__).parent / "templates" / "live.css").read_text(encoding="utf-8")


class Live(widgets.VBox):  # type: ignore[misc]
    """A widget that also puts its content into the notebook as plain HTML.

    That HTML is what a lesson shows before it is started, and what nbval compares.
    """

    def __init__(self, summary: str, children: list[Any]) -> None:
        style = widgets.HTML(f"<style>{_STYLE}</style>", layout={"display": "none"})
        super().__init__([style, *children])
        self.summary = summary
        self.add_class("elo-live")

    def saved_html(self) -> str:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options)
        return bundle | {"text/html": self.saved_html(), "text/plain": self.summary}
