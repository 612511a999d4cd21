"""The standings of the event on the desk, its prizes, and “why am I behind her?”."""

from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import (
    choice,
    figure_box,
    refill,
    row,
    set_visible,
    styled,
    text_area,
    text_box,
    tick,
)
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.desk.standings.codes import CODES
from elotutor.desk.standings.result import Standings
from elotutor.desk.standings.standings import standings
from elotutor.language import _, listing
from elotutor.rules.games import ALL_PLAY_ALL
from elotutor.rules.prizes import POOLED
from elotutor.rules.tiebreak_cards import TIEBREAK_EDITIONS
from elotutor.sheet import Sheet, download_link, notice, page_html, sheet_html, table_html
from elotutor.subjects.common.tournament import Tournament
from elotutor.subjects.prizes.result import system_name

_MOST_ROWS = 300


def _more_ways() -> str:
    return _(
        "For another rule on age, type “born 2008-09-01 or later”. To let unrated players into a "
        "rating band, add “or unrated”."
    )


class StandingsDesk(widgets.VBox):  # type: ignore[misc]
    """Every box is applied, and so saved, as it is typed."""

    def __init__(self) -> None:
        self._event: Tournament | None = None
        self._guard = Guard()
        editions = {"": _("As the file suggests")} | {r.name: r.name for r in TIEBREAK_EDITIONS}
        sources = {
            "": _("Ask me if it matters"),
            "results": _("Those of the results"),
            "file": _("The file's totals"),
        }
        of_ranking = {
            "tiebreaks": text_box(_("Tie-breaks, in their order"), wide=True),
            "unrated": figure_box(_("Rating given to the unrated")),
            "tiebreak_rules": choice(_("Tie-break rules"), editions, ""),
            "points": choice(_("Points that count"), sources, ""),
        }
        self._of_ranking = [*of_ranking]
        of_prizes = {
            "prizes": text_box(_("Prizes, with spaces between"), wide=True),
            "prize_system": choice(_("Shared by"), {n: system_name(n) for n in POOLED}, "equal"),
            "prize_minimum": figure_box(_("Minimum prize")),
        }
        example = _("women: 100 50\nunder 18: 80 trophy\n1600-1799: 60")
        label = _("Category prizes, one category a line")
        of_categories = {
            "categories": styled(text_area(label, rows=6, placeholder=example), "elo-growing"),
            "several_prizes": tick(_("A player may take more than one prize")),
        }
        self.settings: dict[str, Any] = of_ranking | of_prizes | of_categories
        self.prizes = widgets.HTML()
        self.hint = widgets.HTML(notice(_more_ways()))
        self.one = choice(_("Why is this player…"), {}, None, wide=True)
        self.other = choice(_("…ahead of or behind this one?"), {}, None, wide=True)
        self.why, self.rest, self.links = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self.table = styled(widgets.HTML(), "elo-scroll")
        self._pair = row([self.one, self.other])
        codes = widgets.HTML(notice(_("Known tie-breaks: {codes}", codes=listing(CODES))))
        controls = [row([*group.values()]) for group in (of_ranking, of_prizes, of_categories)]
        for part in (*controls, self.hint, self._pair, codes):
            part.add_class("elo-on-screen")
        parts = [*controls, self.prizes, self.hint, self._pair, self.why, self.links, self.table]
        super().__init__([*parts, self.rest, codes])
        for control in (*self.settings.values(), self.one, self.other):
            control.observe(self._guard.unless_held(self._draw), "value")

    def show(self, event: Tournament) -> None:
        self._event = event
        with self._guard:
            self._draw()

    def clear(self) -> None:
        self._event = None
        for control in (self.one, self.other):
            refill(control, {})

    def _draw(self) -> None:
        set_visible(self.hint, self.settings["categories"].value.strip())
        # Links may be about to be clicked, and must not blink.
        with self.links.hold_sync(), self.prizes.hold_sync():
            self.prizes.value = ""
            self.why.value = self.table.value = self.rest.value = self.links.value = ""
            if self._event:
                with errors_to(self._refuse):
                    self._fill(self._event)

    def _refuse(self, message: str) -> None:
        self.why.value = notice(message, "wrong")
        set_visible(self._pair, self.table.value)

    def _standings(self, event: Tournament) -> tuple[Standings, list[str]]:
        typed = {name: self.settings[name].value.strip() or None for name in self._of_ranking}
        usual = "DE, WIN, SB, KS" if event.system in ALL_PLAY_ALL else "DE, BH-C1, BH, SB"
        self.settings["tiebreaks"].placeholder = usual
        facts = {"unrated": typed["unrated"], "rules": typed["tiebreak_rules"]}
        result = standings(event, typed["tiebreaks"] or usual, points=typed["points"], **facts)
        assumed = _("The event's tie-breaks were not given, so these are assumed: {codes}.")
        return result, [] if typed["tiebreaks"] else [assumed.format(codes=usual)]

    def _fill(self, event: Tournament) -> None:
        result, assumed = self._standings(event)
        players, setting = result.players, result.setting_sheet()
        setting = replace(setting, assumptions=[*assumed, *setting.assumptions])
        table = result.table(players)
        self.table.value = table_html(replace(table, rows=table.rows[:_MOST_ROWS]))
        self.rest.value = sheet_html(setting)
        set_visible(self._pair, True)
        names = {line.number: f"{line.rank}. {line.name}" for line in players}
        one = refill(self.one, names)
        others = {number: name for number, name in names.items() if number != one}
        why = result.why(one, refill(self.other, others)).sheet()
        why = replace(why, assumptions=setting.assumptions)
        whole = [replace(setting, tables=[table]), *self._give_prizes(result, setting, assumed)]
        self.why.value = sheet_html(why)
        self.links.value = download_link(
            _("This explanation, to print"), "why.html", page_html([why, setting])
        ) + download_link(_("The standings, to print"), "standings.html", page_html(whole))

    def _give_prizes(self, result: Standings, setting: Sheet, assumed: list[str]) -> list[Sheet]:
        """Their sheet, or what is wrong with them, stands right below their box."""
        with errors_to(self._refuse_prizes):
            prizes = result.share_prizes(
                self.settings["prizes"].value,
                system=self.settings["prize_system"].value,
                minimum=self.settings["prize_minimum"].value,
                categories=self.settings["categories"].value,
                one_each=not self.settings["several_prizes"].value,
            )
            prizes = replace(prizes, cautions=assumed)
            if sheets := prizes.sheets():
                page = page_html([*prizes.to_print(), setting])
                link = download_link(_("The prizes, to print"), "prizes.html", page)
                self.prizes.value = link + "".join(map(sheet_html, sheets))
            return sheets
        return []

    def _refuse_prizes(self, message: str) -> None:
        self.prizes.value = notice(message, "wrong")
