"""The standings of an event, by points and then by its list of tie-breaks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction

from elotutor.core.exact import decimal
from elotutor.core.games import as_system
from elotutor.core.rules.tiebreaks import TiebreakRules, tiebreak_rules
from elotutor.core.tiebreaks import scope
from elotutor.core.tiebreaks.arithmetic import ranking
from elotutor.core.tiebreaks.arithmetic.cards import Card, cards_of
from elotutor.core.tiebreaks.arithmetic.ranking import DIRECT_ENCOUNTER, Stage
from elotutor.core.tiebreaks.arithmetic.values import TIEBREAKS, Value
from elotutor.core.tiebreaks.encounter_result import Encounter
from elotutor.core.tiebreaks.value_result import TiebreakValue
from elotutor.core.tiebreaks.why_result import Why
from elotutor.core.tiebreaks.wording import edition_text, figure_text, player_text, tiebreak_name
from elotutor.core.tournament import Tournament, place_of
from elotutor.core.wording import sentences, system_text
from elotutor.language import InputError, Phrase, _, listing, phrase, points, show
from elotutor.language.inputs import Number, as_date, as_rating
from elotutor.sheet import Explained, Line, Sheet, Steps, Table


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
            if found.get(stage.code) is None:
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
            first, *others = sheet.tables
            tables += [replace(first, caption=title), *others]
        verdict = _("{name}: place {rank}", name=player_text(self.card.own), rank=self.rank)
        return Sheet(verdict, edition_text(self.card.rules), lines, tables)


@dataclass(frozen=True, repr=False)
class Standings(Explained):
    event: Tournament
    edition: TiebreakRules
    players: list[Standing]
    stages: Sequence[Stage]
    doubts: Sequence[Phrase]

    @property
    def rules(self) -> str:
        return self.edition.name

    @property
    def tiebreaks(self) -> list[str]:
        return [stage.code for stage in self.stages]

    @property
    def warnings(self) -> list[str]:
        return sentences([*self.event.warnings, *self.doubts])

    def player(self, who: int | str) -> Standing:
        return self.players[place_of(who, self.players)]

    def why(self, one: int | str, other: int | str) -> Why:
        """The first tie-break that parts two players, each given by number or name."""
        ahead, behind = sorted(map(self.player, (one, other)), key=lambda line: line.rank)
        if ahead is behind:
            raise InputError(_("Choose two different players."))
        return Why(ahead.card, behind.card, self.stages, self.doubts)

    def table(self, lines: Sequence[Standing]) -> Table:
        rows = [
            [
                *(show(line.rank), show(line.number), line.name, points(line.points)),
                *(figure_text(stage.code, stage.values[line.card]) for stage in self.stages),
            ]
            for line in lines
        ]
        headings = [_("Place"), _("No."), _("Name"), _("Points"), *self.tiebreaks]
        return Table(headings, rows, words=(2,))

    def setting_sheet(self) -> Sheet:
        order = listing(f"{tiebreak_name(code)} ({code})" for code in self.tiebreaks)
        lines = [
            Line("system", _("System"), "", system_text(self.event.system)),
            Line("start", _("Start"), "", show(self.event.start or _("not known"))),
            Line("order", _("Tie-breaks"), "", order or _("none"), "4"),
        ]
        notes = [f"⚠ {warning}" for warning in sentences(self.event.warnings)]
        if DIRECT_ENCOUNTER in self.tiebreaks:
            notes.append(_("DE shows the place among those tied, or a dash if it parts nobody."))
        if len({line.rank for line in self.players}) < len(self.players):
            notes.append(_("Players whom no tie-break parts share a place, until lots are drawn."))
        name = self.event.name or _("Standings")
        return Sheet(name, edition_text(self.edition), lines, [], [], sentences(self.doubts), notes)

    def set_out(self, steps: Steps) -> Sheet:
        return replace(self.setting_sheet(), tables=[self.table(self.players)])


def standings(
    tournament: Tournament,
    tiebreaks: Iterable[str] | str,
    *,
    unrated: Number | None = None,
    rules: str | None = None,
    start: date | str | None = None,
    system: str | None = None,
) -> Standings:
    """`unrated` is the rating that the event's rules give to unrated players, if they give one.

    `rules`, `start` and `system` overrule the file.
    """
    if not isinstance(tournament, Tournament):
        raise InputError(_('Standings need a tournament: standings(read("open.trf"), ["BH"]).'))
    codes, event = scope.as_codes(tiebreaks), tournament
    event = replace(event, start=as_date(start)) if start else event
    event = replace(event, system=as_system(system)) if system else event
    scope.refuse_event(event)
    edition, given = (
        tiebreak_rules(rules, event.start),
        None if unrated is None else as_rating(unrated),
    )
    cards = cards_of(event, edition, given)
    scope.refuse_codes(codes, event, cards)
    doubts, dropped = [*scope.assumptions(event, cards, named=rules is not None)], []
    if (rated := scope.in_article("10", codes)) and not all(p.rating for p in event.players):
        dropped = [] if given else rated
        doubts.append(_unrated_note(rated, given))

    groups = ranking.parted(cards, {card: card.own.points for card in cards})
    stages = []
    for code in codes:
        if code == DIRECT_ENCOUNTER:
            stages.append(ranking.by_encounters(groups))
        else:
            values = {c: None if code in dropped else TIEBREAKS[code].value(c) for c in cards}
            stages.append(ranking.by_values(code, groups, values))
        groups = [*stages[-1].left]
    players = [
        Standing(card.own.number, card.own.name, card.own.points, rank, card, stages)
        for card, rank in ranking.places(groups)
    ]
    return Standings(event, edition, players, stages, doubts)


def _unrated_note(codes: Sequence[str], rating: int | None) -> Phrase:
    if rating:
        return phrase("Unrated players count as {rating}.", rating=rating)
    return phrase(
        "Dropped, because a player is unrated (article 10): {codes}. If the event's rules give "
        "such players a rating, enter it.",
        codes=listing(codes),
    )
