"""Lesson 15's desk: a whole tournament, and any one player's sheets."""

from typing import Any

import ipywidgets as widgets

from elotutor.core.games import System
from elotutor.core.names import plain
from elotutor.core.norms.card_wording import exemption_text
from elotutor.core.report import exports, player_result
from elotutor.core.report.entrants import NO_EXEMPTION, titles_sought
from elotutor.core.report.player_result import PlayerReport
from elotutor.core.report.result import Report, report, typed_k
from elotutor.core.rules import RULE_SETS
from elotutor.core.rules.requirements import EXEMPTIONS
from elotutor.core.wording import system_text
from elotutor.course.norms.card_grid import worksheet_link
from elotutor.course.report.intake import Intake
from elotutor.course.widgets.controls import (
    choice,
    refill,
    replace_children,
    row,
    styled,
    text_box,
    tick,
)
from elotutor.course.widgets.live import Live, errors_to
from elotutor.course.widgets.panel import saved_panel_html
from elotutor.course.widgets.worksheet_box import WorksheetBox
from elotutor.language import InputError, _
from elotutor.sheet import Explained, download_link, notice, sheet_html, table_html
from elotutor.tutor.worksheets.making import exercise

PAGE = 50


def _overrides() -> dict[str, Any]:
    """A control for each argument of `report`. A blank one leaves the matter to the file."""
    as_read = {"": _("As the file suggests")}
    exemptions = {NO_EXEMPTION: _("none")} | {name: exemption_text(name) for name in EXEMPTIONS}
    competitions = {
        "": _("An ordinary event"),
        "team-championship": _("World or continental team event"),
        "world-cup": _("World Cup"),
    }
    boxes = {
        "k": _("K: 20 for all, 15=10 for no. 15"),
        "start": _("Start (year-month-day)"),
        "time_control": _("Rate of play, such as 90+30"),
        "rounds": _("Rounds scheduled"),
        "host": _("Host federation"),
        "rating": _("Own rating"),
        "federation": _("Player's federation"),
    }
    return {
        "rules": choice(_("Rules"), as_read | {name: name for name in RULE_SETS}, ""),
        "system": choice(_("System"), as_read | {s.value: system_text(s) for s in System}, ""),
        "exemption": choice(_("Exemption"), as_read | exemptions, "", wide=True),
        "competition": choice(_("Competition"), competitions, "", wide=True),
    } | {name: text_box(label, typing=False) for name, label in boxes.items()}


class Desk(Live):
    def __init__(self) -> None:
        self.result: Report | None = None
        self._busy = False
        self.intake, self.facts = Intake(self._load), _overrides()
        self.approved = tick(_("Faster rate approved by FIDE"))
        self.find = text_box(_("Find a name or number"))
        self.page = choice(_("Players shown"), {}, None)
        self.form = choice(_("Save the report as"), _forms(), "")
        self.player = choice(_("Open a player"), {}, None, wide=True)
        self.topic = choice(_("Sheet"), {}, None)
        self.own_sum, self.place = tick(_("Check my own sum")), widgets.VBox()
        self._on_desk: tuple[PlayerReport, str] | None = None
        self.setting, self.sheets = (styled(widgets.HTML(), "elo-answer") for _n in range(2))
        self.table, self.link = styled(widgets.HTML(), "elo-scroll"), widgets.HTML()
        listing = [row([self.find, self.page, self.form]), self.link, self.table]
        opened = [row([self.player, self.topic, self.own_sum]), self.sheets, self.place]
        self._body = widgets.VBox([*listing, *opened])
        files = [self.intake.source, self.intake.upload, self.intake.encoding]
        inputs = [row(files), self.intake.text]
        children = [*inputs, row([*self.facts.values(), self.approved]), self.setting, self._body]
        super().__init__(_("Live panel"), children)

        for control in (*self.facts.values(), self.approved):
            control.observe(self._load, "value")
        for control in (self.find, self.page, self.player, self.topic, self.own_sum):
            control.observe(self._show, "value")
        self.form.observe(self._offer_file, "value")
        self._load()

    def _load(self, _change: object = None) -> None:
        self.result = None
        self.setting.value = notice(_("Working…"))
        try:
            with errors_to(self._refuse):
                self.result = self._report()
                self.setting.value = sheet_html(self.result.setting_sheet())
        finally:
            self._body.layout.display = None if self.result else "none"
            self._show()
            self._offer_file()

    def _refuse(self, message: str) -> None:
        self.setting.value = notice(message, "wrong")

    def _report(self) -> Report:
        event = self.intake.tournament()
        facts: dict[str, Any] = {
            name: control.value.strip() or None for name, control in self.facts.items()
        }
        for name in ("rating", "federation"):
            self.facts[name].layout.display = None if event.single_card else "none"
            facts[name] = facts[name] if event.single_card else None
        facts["k"] = typed_k(self.facts["k"].value.split(","))
        return report(event, approved=self.approved.value, **facts)

    def _show(self, _change: object = None) -> None:
        if self._busy:
            return
        self._busy = True  # Refilling a list changes its value, which calls this again.
        try:
            found = self._found()
            pages = {n: f"{n + 1}–{min(n + PAGE, len(found))}" for n in range(0, len(found), PAGE)}
            first = refill(self.page, pages) or 0
            nobody = notice(_("No player has that name or number."))
            table = player_result.players_table(found[first : first + PAGE])
            listed = "" if self.own_sum.value else table_html(table)
            self.table.value = listed if found else nobody
            number = refill(self.player, {p.number: f"{p.number}. {p.name}" for p in found})
            line = next((p for p in found if p.number == number), None)
            if line and self.own_sum.value:
                self._set_sum(line)
            else:
                self._clear_sum()
                self.sheets.value = self._sheets(line) if line else ""
        finally:
            self._busy = False

    def _found(self) -> list[PlayerReport]:
        players, word = self.result.players if self.result else [], plain(self.find.value)
        if word.isdecimal():
            return [line for line in players if str(line.number) == word]
        return [line for line in players if not word or word in plain(line.name)]

    def _clear_sum(self) -> None:
        self._on_desk = None
        replace_children(self.place, [])

    def _set_sum(self, line: PlayerReport) -> None:
        """A worksheet in place of the sheets. It stays while its player and topic do."""
        self.sheets.value = ""
        try:
            sums = _sums(line)
            topic = refill(self.topic, {name: name for name in sums})
            if self._on_desk and self._on_desk[0] is line and self._on_desk[1] == topic:
                return
            if not sums:
                raise InputError(_("This player has no sum to work out."))
            title = (line.name or _("The player")) + f" · {topic}:"
            replace_children(self.place, [WorksheetBox(title, exercise(sums[topic]))])
            self._on_desk = line, topic
        except InputError as error:
            self._clear_sum()
            self.sheets.value = notice(str(error), "wrong")

    def _sheets(self, line: PlayerReport) -> str:
        try:
            topics = player_result.player_sheets(line)
        except InputError as error:
            return notice(str(error), "wrong")
        topic = refill(self.topic, {name: name for name in topics})
        player, card, desk = line.basis.player, line.basis.card, line.basis.desk
        own = {"player": line.name, "fide_id": player.fide_id}
        links = [
            worksheet_link(desk.check(player, card, title).worksheet(**own, end=desk.event.end))
            for title in titles_sought(player)
            if player_result.norm_topic(title.title) == topic
        ]
        return "".join([*map(sheet_html, topics[topic]), *links])

    def _offer_file(self, _change: object = None) -> None:
        self.link.value = ""
        if self.result and (form := self.form.value):
            # Without this mark, Excel reads a CSV file in the machine's own code page.
            content = "\ufeff" * (form == "csv") + exports.FORMS[form](self.result)
            self.link.value = download_link(f"report.{form}", f"report.{form}", content)

    def saved_html(self) -> str:
        result = self.result
        sheets = [result.setting_sheet()] if result else []
        table = table_html(player_result.players_table(result.players[:20])) if result else ""
        settings = [(self.intake.source.description, self.intake.source.label)]
        return saved_panel_html(settings, sheets, None, "") + table


def _sums(line: PlayerReport) -> dict[str, Explained]:
    """The results that can be worked by hand, under the names that their sheets have."""
    basis = line.basis
    checks = [basis.desk.check(basis.player, basis.card, t) for t in titles_sought(basis.player)]
    sums: dict[str, Explained | None] = {
        _("Rating change") if line.rating else _("First rating"): basis.rated,
        _("Performance"): basis.performance,
        **{player_result.norm_topic(check.title): check for check in checks},
    }
    return {topic: result for topic, result in sums.items() if result}


def _forms() -> dict[str, str]:
    return {"": _("Choose…"), "html": _("A page to print"), "csv": "CSV", "json": "JSON"}
