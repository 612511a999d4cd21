"""The standings of an event, by points and then by its list of tie-breaks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction

from elotutor.desk.standings.prize_list import PrizeList, prize_list
from elotutor.desk.standings.why_result import Why
from elotutor.language import InputError, Phrase, _, listing, phrase, points, sentences, show
from elotutor.language.inputs import Number
from elotutor.rules.exact import decimal
from elotutor.rules.ranking import DIRECT_ENCOUNTER, PLAY_OFF, Stage
from elotutor.rules.tiebreak_cards import Card, TiebreakRules
from elotutor.rules.tiebreaks import TIEBREAKS, Value
from elotutor.rules.tournament import Player
from elotutor.sheet import Explained, Line, Sheet, Steps, Table
from elotutor.subjects.common.tournament import Tournament, place_of
from elotutor.subjects.common.wording import system_text
from elotutor.subjects.prizes.categories import Categories, as_categories
from elotutor.subjects.prizes.sharing import main_shares
from elotutor.subjects.tiebreaks.encounter_result import Encounter
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.wording import (
    edition_text,
    figure_text,
    player_text,
    scoring_text,
    tiebreak_name,
)


@dataclass(frozen=True)
class Standing(Explained):
    """`values["DE"]` is the place within the tied group, or None where it parts nobody."""

    number: int
    name: str
    points: Decimal
    rank: int
    card: Card = field(repr=False, compare=False)
    stages: Sequence[Stage] = field(repr=False, compare=False)

    @property
    def values(self) -> dict[str, int | Decimal | None]:
        found: dict[str, Value] = {}
        for stage in self.stages:  # Of a code that is listed twice, the first value stands.
            if found.get(stage.code) is None and stage.code != PLAY_OFF:
                found[stage.code] = stage.values[self.card]
        return {code: decimal(v) if isinstance(v, Fraction) else v for code, v in found.items()}

    def workings(self) -> dict[str, TiebreakValue | Encounter]:
        """The sum behind each value. A direct encounter has one only where there is a tie."""
        sums: dict[str, TiebreakValue | Encounter] = {}
        for code, tied, values, _left in self.stages:
            group = next(group for group in tied if self.card in group)
            if code == DIRECT_ENCOUNTER and len(group) > 1:
                sums.setdefault(code, Encounter(group))
            elif code in TIEBREAKS and values[self.card] is not None:
                sums[code] = TiebreakValue(self.card, TIEBREAKS[code])
        return sums

    def set_out(self, steps: Steps) -> Sheet:
        lines, tables = [Line("points", _("Points"), "", points(self.points))], []
        for working in self.workings().values():
            sheet = working.sheet()
            title = sheet.verdict.removeprefix(f"{self.name} · ")
            lines += sheet.steps
            tables += [replace(first, caption=title) for first in sheet.tables[:1]]
            tables += sheet.tables[1:]
        verdict = _("{name}: place {rank}", name=player_text(self.card.own), rank=self.rank)
        return Sheet(verdict, edition_text(self.card.rules), lines, tables)


@dataclass(frozen=True, repr=False)
class Standings(Explained):
    event: Tournament
    edition: TiebreakRules
    players: list[Standing]
    stages: Sequence[Stage]
    doubts: Sequence[Phrase]
    withdrawn: Sequence[Player] = ()  # They left a round robin early, and have no place.

    @property
    def finished(self) -> bool:
        return self.players[0].card.finished

    @property
    def rules(self) -> str:
        return self.edition.name

    @property
    def tiebreaks(self) -> list[str]:
        return [stage.code for stage in self.stages if stage.code != PLAY_OFF]

    @property
    def warnings(self) -> list[str]:
        return sentences([*self.event.warnings, *self.doubts])

    def player(self, who: int | str) -> Standing:
        place = place_of(who, [*self.players, *self.withdrawn])
        if place >= len(self.players):
            raise InputError(str(no_place(self.withdrawn[place - len(self.players)])))
        return self.players[place]

    def why(self, one: int | str, other: int | str) -> Why:
        """The first tie-break that parts two players, each given by number or name."""
        ahead, behind = sorted(map(self.player, (one, other)), key=lambda line: line.rank)
        if ahead is behind:
            raise InputError(_("Choose two different players."))
        return Why(ahead.card, behind.card, self.stages, self.doubts)

    def share_prizes(
        self,
        prizes: Iterable[Number] | str = (),
        *,
        system: str = "equal",
        minimum: Number | None = None,
        categories: Categories = "",
        one_each: bool = True,
    ) -> PrizeList:
        """Who is in a category, such as "women" or "under 18", is read from the event's file."""
        scores = [line.points for line in self.players]
        main = main_shares(prizes, scores, system, minimum=minimum)
        ranks = {line.number: line.rank for line in self.players}
        offered = as_categories(categories)
        return prize_list(
            self.event, ranks, main, offered, one_each=one_each, finished=self.finished
        )

    def table(self, lines: Sequence[Standing]) -> Table:
        rows = [
            [
                *(show(line.rank), show(line.number), line.name, points(line.points)),
                *(figure_text(stage.code, stage.values[line.card]) for stage in self.stages),
            ]
            for line in lines
        ]
        blanks = ["–"] * (len(self.stages) + 1)
        rows += [["–", show(player.number), player.name, *blanks] for player in self.withdrawn]
        codes = [tiebreak_name(s.code) if s.code == PLAY_OFF else s.code for s in self.stages]
        return Table([_("Place"), _("No."), _("Name"), _("Points"), *codes], rows, words=(2,))

    def setting_sheet(self) -> Sheet:
        order = listing(f"{tiebreak_name(code)} ({code})" for code in self.tiebreaks)
        lines = [
            Line("system", _("System"), "", system_text(self.event.system)),
            Line("start", _("Start"), "", show(self.event.start or _("not known"))),
            Line("order", _("Tie-breaks"), "", order or _("none"), "4"),
        ]
        if not self.event.scoring.is_usual:
            lines.append(Line("scoring", _("Scoring"), "", scoring_text(self.event.scoring)))
        notes = [f"⚠ {warning}" for warning in sentences(self.event.warnings)]
        if DIRECT_ENCOUNTER in self.tiebreaks:
            notes.append(_("DE shows the place among those tied, or a dash if it parts nobody."))
        if len({line.rank for line in self.players}) < len(self.players):
            notes.append(_("Players whom no tie-break parts share a place, until lots are drawn."))
        name = self.event.name or _("Standings")
        return Sheet(name, edition_text(self.edition), lines, [], [], sentences(self.doubts), notes)

    def set_out(self, steps: Steps) -> Sheet:
        return replace(self.setting_sheet(), tables=[self.table(self.players)])


def no_place(player: Player) -> Phrase:
    return phrase(
        "No. {number}, {name}, left before completing half of the games, and has no place. Those "
        "games count for neither side here, but are still rated (C.05, 6.6).",
        number=player.number,
        name=player.name,
    )
