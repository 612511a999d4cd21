"""The event on the desk: its result first, and then its settings."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from traitlets import TraitError

from elotutor.course.report.files import file_names, tournament_in, typed
from elotutor.course.report.lines import heading_html, remarks_html
from elotutor.course.report.player_view import PlayerView
from elotutor.course.report.players_tab import PlayersTab
from elotutor.course.report.settings import (
    EVENT_NAME,
    card_controls,
    event_controls,
    given_name,
    report_with,
)
from elotutor.course.report.shelf import EventShelf, KeptEvent, damaged, field_digest
from elotutor.course.report.standings_desk import StandingsDesk
from elotutor.course.report.watch_tab import WatchTab
from elotutor.course.widgets.controls import button, row, set_visible, styled, text_area, text_box
from elotutor.course.widgets.fold import Fold
from elotutor.course.widgets.live import Guard, errors_to
from elotutor.desk.report.result import Report
from elotutor.language import _, show
from elotutor.rules.games import Kind
from elotutor.rules.norms import NORM_GAMES
from elotutor.sheet import notice
from elotutor.subjects.common.tournament import Tournament

_MOST_CARD_ROWS = 12


class OpenEvent(widgets.VBox):  # type: ignore[misc]
    def __init__(self, shelf: EventShelf, on_save: Callable[[], None]) -> None:
        self._shelf, self._on_save, self._guard = shelf, on_save, Guard()
        self.kept: KeptEvent | None = None
        self.result: Report | None = None
        self._as_read: Tournament | None = None
        self.view = PlayerView()
        self.watch, self.standings = WatchTab(self.view.turn_to), StandingsDesk()
        self.players = PlayersTab(self.view.turn_to, self._correct)
        titles = [_("Norm watch"), _("All players"), _("Standings")]
        self.tabs = widgets.Tab([self.watch, self.players, self.standings], titles=titles)
        self.heading, self.remarks = styled(widgets.HTML(), "elo-answer"), widgets.HTML()
        self.text = text_area(_("The player's card"), typing=False)
        self.last_round = button(
            _("One game short: show the last round"), self._add_round, main=True
        )
        self.name = text_box(_("Rename this event"), typing=False)  # The desk shows it.
        of_card, of_event = card_controls(), event_controls()
        self.settings: dict[str, Any] = of_event | of_card | self.standings.settings
        self.settings[EVENT_NAME] = self.name
        self._blank = {name: control.value for name, control in self.settings.items()}
        self._card = widgets.VBox([self.text, row([*of_card.values(), self.last_round])])
        self._body = widgets.VBox([self.tabs, self.view, self.remarks])
        self.fold = Fold(_("Settings of this event"), row([*of_event.values()]))
        for part in (self._card, self.fold):
            part.add_class("elo-on-screen")
        super().__init__([self._card, self.heading, self._body, self.fold])

        for name, control in self.settings.items():
            action = self._save if name in self.standings.settings else self._work_out
            control.observe(
                self._guard.unless_held(self._reread if name == "encoding" else action), "value"
            )
        self.text.observe(self._guard.unless_held(self._reread), "value")
        self.tabs.observe(self._guard.unless_held(self._fill_tab), "selected_index")
        self.view.own_sum.observe(lambda change: set_visible(self.tabs, not change.new), "value")
        self.put_away()

    def put_away(self) -> None:
        self.kept = self.result = self._as_read = None
        set_visible(self, False)
        set_visible(self.name, False)
        self.standings.clear()
        self.players.clear()
        self.view.clear()
        self.heading.value = ""

    def show(self, kept: KeptEvent, as_read: Tournament | None = None) -> None:
        """Every control is set anew, so nothing passes on from the event before."""
        self.put_away()
        with self._guard:
            self._set_controls(kept)
            self.tabs.selected_index, self.fold.switch.value = 0, False
            self.kept, self._as_read = kept, as_read
            self.text.value = (
                "" if kept.files[0].name else kept.files[0].content.decode(errors="replace")
            )
            set_visible(self.settings["encoding"], all(file.name for file in kept.files))
            set_visible(self._card, False)
            set_visible(self, True)
            set_visible(self.name, True)
            self._work_out()

    def _set_controls(self, kept: KeptEvent) -> None:
        try:
            for name, control in self.settings.items():
                control.value = kept.settings.get(name, self._blank[name])
        except TraitError:
            raise damaged() from None

    def _reread(self) -> None:
        self._as_read = None
        self._work_out()

    def _correct(self, number: int, k: str) -> None:
        if self.kept:
            self.kept.k = {who: one for who, one in (self.kept.k | {str(number): k}).items() if one}
            with self._guard:
                self._work_out()

    def _add_round(self) -> None:
        if self.result and _is_a_game_short(self.result):
            self.settings["rounds"].value = show(self.result.event.rounds + 1)
            self.view.turn_to(self.result.players[0].number, _("Last round"))

    def _work_out(self) -> None:
        self.result, self.heading.value = None, notice(_("Working…"))
        try:
            with errors_to(self._refuse):
                if self.kept:
                    self._show(
                        report_with(self._tournament(self.kept), self._changed(), self.kept.k)
                    )
        finally:
            set_visible(self._body, self.result)
            set_visible(self.last_round, self.result and _is_a_game_short(self.result))
            self._save()

    def _tournament(self, kept: KeptEvent) -> Tournament:
        """A card's new text replaces the one on the shelf once it can be read."""
        if not self._as_read:
            files = kept.files if kept.files[0].name else [typed(self.text.value), *kept.files[1:]]
            self._as_read = tournament_in(files, self.settings["encoding"].value)
            if files != kept.files:
                kept.files, kept.players = files, field_digest(self._as_read)
        set_visible(self._card, self._as_read.single_card)
        set_visible(self.text, not kept.files[0].name)
        self.text.rows = min(self.text.value.count("\n") + 2, _MOST_CARD_ROWS)
        return self._as_read

    def _refuse(self, message: str) -> None:
        self.heading.value = notice(message, "wrong")
        if self._as_read or self.settings["encoding"].value:  # Or else the text is at fault.
            self.fold.switch.value = True

    def _show(self, result: Report) -> None:
        self.result, setting = result, result.setting_sheet()
        self._fill_tab()
        self.view.show(result, self.kept.files if self.kept else ())
        self.remarks.value = remarks_html([*setting.notes, *setting.assumptions])
        title = given_name(self._changed()) or _title(result)
        self.heading.value = heading_html(title, result.settings_line)

    def _fill_tab(self) -> None:
        if self.result and self.tabs.children[self.tabs.selected_index or 0] is self.standings:
            self.standings.show(self.result.event)
        elif self.result:
            self.tabs.children[self.tabs.selected_index or 0].show(self.result)

    def _changed(self) -> dict[str, Any]:
        values = {name: control.value for name, control in self.settings.items()}
        values = {name: v.strip() if isinstance(v, str) else v for name, v in values.items()}
        return {name: value for name, value in values.items() if value != self._blank[name]}

    def _save(self) -> None:
        if kept := self.kept:
            title = _title(self.result) if self.result else kept.label or _("Tournament")
            names = file_names(kept.files) if self.result else ""
            kept.settings = self._changed()
            kept.label = given_name(kept.settings) or (f"{title} ({names})" if names else title)
            shown = kept.settings, kept.k
            self._shelf.save(kept)
            self._on_save()
            if (kept.settings, kept.k) != shown:  # Another desk has changed them.
                with errors_to(self._refuse), self._guard:
                    self._set_controls(kept)
                    self._reread()


def _title(result: Report) -> str:
    if result.event.single_card:
        return result.players[0].name or _("One player's card")
    return result.event.name or _("Tournament")


def _is_a_game_short(result: Report) -> bool:
    """Eight games, or eight rounds, and none to come."""
    card = result.players[0].basis.card
    kinds = [game.kind for game in card.games]
    ended = Kind.PENDING not in kinds and len(kinds) == card.rounds
    short = NORM_GAMES - 1 in (kinds.count(Kind.PLAYED), len(kinds))
    return result.event.single_card and ended and short
