"""Every player's figures on the desk, each with a box for K."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from elotutor.course.report.lines import Line, Lines, cells_html
from elotutor.course.report.watch_tab import Opener
from elotutor.course.widgets.controls import choice, row, styled, text_box
from elotutor.desk.report import exports
from elotutor.desk.report.player_result import PlayerReport, players_table
from elotutor.desk.report.result import Report
from elotutor.language import InputError, _, show
from elotutor.language.inputs import whole
from elotutor.language.names import plain
from elotutor.sheet import download_link, notice

_K = 3  # Its column.


class _Line(Line):
    def __init__(self, open_sheet: Opener, on_k: Callable[[PlayerReport, str], None]) -> None:
        self._on_k, self._written = on_k, ""
        self.who, self.figures = widgets.HTML(), widgets.HTML()
        self.k = styled(widgets.Text(continuous_update=False), "elo-k")
        super().__init__([self.who, self.k, self.figures], lambda line: open_sheet(line.number, ""))
        self.k.observe(self._typed, "value")

    def fill(self, item: PlayerReport) -> None:
        super().fill(item)
        (cells,) = players_table([item]).rows
        self.who.value, self.figures.value = cells_html(cells[:_K]), cells_html(cells[_K + 1 :])
        self.opener.tooltip = name = item.name or _("The player")
        self.k.description, self.k.disabled = f"K: {name}", item.k is None
        self._written = self.k.value = cells[_K]

    def _typed(self, _change: object) -> None:
        if self.k.value != self._written:
            self._on_k(self.item, self.k.value.strip(" *"))


class PlayersTab(widgets.VBox):  # type: ignore[misc]
    """`correct` takes a player's number and a K, which is empty to undo a correction."""

    def __init__(self, open_sheet: Opener, correct: Callable[[int, str], None]) -> None:
        self._result: Report | None = None
        self._correct = correct
        self.find = text_box(_("Find a name or number"))
        forms = {"": _("Choose…"), "html": _("A page to print"), "csv": "CSV", "json": "JSON"}
        self.form = choice(_("Save the report as"), forms, "")
        self.link, self.message = widgets.HTML(), widgets.HTML()
        headings = players_table([]).headings
        top = [headings[:_K], headings[_K : _K + 1], headings[_K + 1 :]]
        make = partial(_Line, open_sheet, self._take_k)
        self.lines = Lines([widgets.HTML(cells_html(part)) for part in top], make, "elo-players")
        controls = styled(row([self.find, self.form]), "elo-on-screen")
        super().__init__([controls, self.link, self.message, self.lines])
        self.find.observe(self._list, "value")
        self.form.observe(self._offer_file, "value")

    def show(self, result: Report) -> None:
        self._result = result
        self._list()
        self._offer_file()

    def clear(self) -> None:
        self._result = None
        self.find.value = self.form.value = ""
        self._list()

    def _list(self, _change: object = None) -> None:
        players, word = self._result.players if self._result else [], plain(self.find.value)
        if word.isdecimal():
            found = [line for line in players if str(line.number) == word]
        else:
            found = [line for line in players if word in plain(line.name)]
        self.message.value = "" if found else notice(_("No player has that name or number."))
        self.lines.show(found)

    def _take_k(self, line: PlayerReport, text: str) -> None:
        try:
            self._correct(line.number, text and show(whole(text, f"K ({line.name})", 1, 100)))
        except InputError as error:
            self._list()
            self.message.value = notice(str(error), "wrong")

    def _offer_file(self, _change: object = None) -> None:
        link = ""
        if self._result and (form := self.form.value):
            link = download_link(f"report.{form}", f"report.{form}", _FILES[form](self._result))
        self.link.value = link


def _csv(result: Report) -> str:
    (headings, *rows), settings = exports.csv_rows(result.players), result.settings_text
    table = exports.csv_text([[*headings, "settings"], *([*row, settings] for row in rows)])
    return exports.for_excel(table)


def _json(result: Report) -> str:
    return exports.as_json(result, settings=result.settings)


_FILES: dict[str, Callable[[Report], str]] = {"html": exports.as_html, "csv": _csv, "json": _json}
