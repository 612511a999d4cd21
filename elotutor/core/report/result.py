"""Every figure of every player in a tournament, and what the report went by."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from elotutor.core.clock import Clock, as_clock
from elotutor.core.condition_steps import sign
from elotutor.core.first_rating.result import FirstRating, first_rating
from elotutor.core.games import ALL_PLAY_ALL, Event, as_federation, as_flag, as_system
from elotutor.core.names import federation_code
from elotutor.core.norms.card_wording import exemption_text
from elotutor.core.rating_change.arithmetic import rate_event
from elotutor.core.rating_change.expected_result import refuse_without_crosstable
from elotutor.core.rating_change.k_result import KFactor, as_k, k_factor
from elotutor.core.rating_change.result import RatingChange, settle
from elotutor.core.report import player_result
from elotutor.core.report.entrants import NO_EXEMPTION, NormDesk, norm_desk
from elotutor.core.report.player_result import Basis, PlayerReport
from elotutor.core.round_robin.result import RoundRobin, round_robin
from elotutor.core.rules import Rules, RuleSet, edition_doubts, rule_set
from elotutor.core.time_control.arithmetic import approval_on, clock_fault, pace_of
from elotutor.core.time_control.result import fault_phrase
from elotutor.core.tournament import Player, Tournament, place_of
from elotutor.core.wording import source, system_text, yes_or_no
from elotutor.language import InputError, Phrase, _, phrase
from elotutor.language.inputs import Number, as_date, rating_or_none, whole
from elotutor.sheet import Explained, Sheet, Step, Steps

TypedK = Number | Mapping[Any, Number] | None


@dataclass(frozen=True, repr=False)
class Report(Explained):
    event: Tournament
    edition: RuleSet
    players: list[PlayerReport]
    desk: NormDesk
    doubts: Sequence[Phrase]

    @property
    def rules(self) -> str:
        return self.edition.name

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(map(str, self.doubts)))

    def player(self, who: int | str) -> PlayerReport:
        return self.players[place_of(who, self.players)]

    def steps(self) -> Iterator[Step]:
        event, desk = self.event, self.desk
        yield Step("system", _("System"), event.system, write=system_text)
        yield Step("rounds", _("Rounds"), event.rounds)
        yield Step("start", _("Start"), event.start or _("not known"))
        yield Step("rate", _("Rate of play"), event.time_control or _("not known"))
        if event.approved:
            yield Step("approved", _("Faster rate approved by FIDE"), True, write=yes_or_no)
        if desk.exemption:
            text = _("none") if desk.exemption == NO_EXEMPTION else exemption_text(desk.exemption)
            yield Step("exemption", _("Exemption"), text)
        elif desk.field and desk.field.met is not False:
            text = exemption_text("international-swiss")
            yield Step("exemption", _("Exemption"), desk.field.met, working=text, write=sign)

    def setting_sheet(self) -> Sheet:
        """What the report went by, and what the file could not tell."""
        assumed = [_("These are each player's only games of the period, and a newcomer's first.")]
        if any(line.k_assumed for line in self.players):
            assumed.append(
                _(
                    "A K marked * comes from the rating and the year of birth alone. A file does "
                    "not give a player's earlier games or highest rating."
                )
            )
        notes = [f"⚠ {warning}" for warning in self.warnings]
        name = self.event.name or _("Tournament report")
        return Sheet(
            name,
            source(self.edition),
            Steps(self.steps()).lines(),
            notes=notes,
            assumptions=assumed,
        )

    def set_out(self, steps: Steps) -> Sheet:
        return replace(self.setting_sheet(), tables=[player_result.players_table(self.players)])


def report(
    tournament: Tournament,
    *,
    rules: Rules = None,
    k: TypedK = None,
    start: date | str | None = None,
    time_control: Clock | str | int | None = None,
    system: str | None = None,
    rounds: Number | None = None,
    host: str | None = None,
    exemption: str | None = None,
    competition: str | None = None,
    rating: Number | None = None,
    federation: str | None = None,
    approved: bool = False,
) -> Report:
    """Each argument overrules the file. `rating` and `federation` are those of a card's player.

    `k` is one for all, or a dict by number or name in which None stands for everyone else.
    `approved` says that FIDE has approved the event's faster rate of play.
    """
    if not isinstance(tournament, Tournament):
        raise InputError(_('A report needs a tournament: report(read("open.trf")).'))
    event = _overruled(tournament, start, time_control, system, rounds, host)
    event = _with_own_facts(event, rating, federation)
    event = replace(event, approved=True) if as_flag(approved, "approved") else event
    pace = pace_of(event.time_control.minutes, event.start) if event.time_control else "standard"
    edition = rule_set(rules, event.start, pace)
    desk = norm_desk(event, exemption, competition, standard=edition.pace == "standard")
    lines = _every_player(event, edition, desk, k)
    doubts = [*event.warnings, *_doubts(event, edition, named=rules is not None)]
    doubts += _mixed_rates(tournament, event)
    return Report(
        event, edition, lines, desk, doubts + _round_robin_doubts(lines[0].basis.round_robin)
    )


def _overruled(
    event: Tournament, start: Any, rate: Any, system: Any, rounds: Any, host: Any
) -> Tournament:
    return replace(
        event,
        start=as_date(start) if start else event.start,
        time_control=as_clock(rate) if rate else event.time_control,
        other_rates=() if rate else event.other_rates,
        system=as_system(system) if system else event.system,
        rounds=whole(rounds, _("Rounds"), event.rounds_paired, 100) if rounds else event.rounds,
        host=as_federation(host) or event.host,
    )


def _with_own_facts(event: Tournament, rating: Number | None, federation: str | None) -> Tournament:
    if rating is None and not federation:
        return event
    if not event.single_card:
        raise InputError(_("A rating and a federation can be given only for one player's card."))
    own, *opponents = event.players
    code = federation_code(federation) if federation else None
    if federation and not code:
        unknown = phrase(
            "“{text}” is not a FIDE federation that is known here, so the player's federation is "
            "taken as not known. Write FIDE's code, such as ESP.",
            text=federation[:40],
        )
        event = replace(event, warnings=(*event.warnings, unknown))
    own = replace(own, rating=rating_or_none(rating), federation=code)
    return replace(event, players=(own, *opponents))


def _every_player(
    event: Tournament, rules: RuleSet, desk: NormDesk, k: TypedK
) -> list[PlayerReport]:
    players = event.players[:1] if event.single_card else event.players
    given = _given_k(k, players, rules)
    factors = {p.number: _k_of(p, given, event.start, rules) for p in players if p.rating}
    by_field = rules.round_robin and event.system in ALL_PLAY_ALL and not event.single_card
    table = round_robin(event, rules=rules, k=factors) if by_field else None
    # One step at a time for the whole field takes a quarter less time than player by player.
    cards = [*map(event.card, players)]
    if table:
        rated = [_from_table(table, player) for player in players]
    else:
        rated = [*map(partial(_rate, factors, rules), players, cards)]
    figures = zip(players, cards, rated, strict=True)
    bases = [Basis(*own, desk, table) for own in figures]
    norms = [*map(desk.norms, players, cards)]
    return [*map(partial(player_result.figures_of, factors, given), bases, norms)]


def typed_k(entries: Iterable[str]) -> TypedK:
    """K as it is typed: a figure for everyone, or a player and a figure.

    >>> typed_k(["20", "15 = 10"])
    {None: '20', '15': '10'}
    """
    parts = (entry.rpartition("=") for entry in entries if entry.strip())
    return {who.strip() or None: k.strip() for who, _sign, k in parts}


def _given_k(k: TypedK, players: Sequence[Player], rules: RuleSet) -> dict[int | None, KFactor]:
    each = k if isinstance(k, Mapping) else {None: k}
    return {
        None if who is None else players[place_of(who, players)].number: as_k(value, 0, rules)
        for who, value in each.items()
        if value is not None
    }


def _k_of(
    player: Player, given: Mapping[int | None, KFactor], start: date | None, rules: RuleSet
) -> KFactor:
    """As given, or else the likely one."""
    if factor := given.get(player.number) or given.get(None):
        return factor
    year = player.born.year if isinstance(player.born, date) else player.born
    born = player.born if year and year < (start or date.today()).year else None
    return k_factor(player.rating or 0, born=born, on=start, rules=rules)


def _rate(
    factors: Mapping[int, KFactor], rules: RuleSet, player: Player, card: Event
) -> RatingChange | FirstRating:
    if not player.rating:
        return first_rating(card, rules=rules)
    refuse_without_crosstable(card, player.rating, rules)
    return settle(player.rating, [rate_event(player.rating, card, rules)], factors[player.number])


def _from_table(table: RoundRobin, player: Player) -> RatingChange | FirstRating | None:
    lines = (line for line in table.lines if line.player.number == player.number)
    return next((line.change or line.first for line in lines), None)


def _round_robin_doubts(table: RoundRobin | None) -> list[Phrase]:
    """Why its unrated players did not count by the old method."""
    plain = not table or table.average or all(player.rating for player in table.event.players)
    return [] if plain or not table else [table.reason, *table.assumptions]


def _mixed_rates(as_read: Tournament, event: Tournament) -> Iterator[Phrase]:
    if event.other_rates:
        yield phrase(
            "The rates of play differ. The slowest, {rate}, is the event's. A faster game is "
            "judged by its own rate, and each card shows it.",
            rate=event.time_control,
        )
    elif as_read.other_rates:
        yield phrase("The file's rates of play differ, but the one given is used for every game.")


def _clock_doubts(event: Tournament, rules: RuleSet) -> Iterator[Phrase]:
    approval, clock, top = approval_on(event.start, rules), event.time_control, event.highest or 0
    if event.approved and not approval:
        yield phrase(
            "These rules have no approval of a faster rate on this date, so it is ignored."
        )
    if not clock:
        yield phrase("No rate of play is known, so it is taken to suit these rules.")
        return
    even_if_approved = clock_fault(clock, top, rules, approval.minutes if approval else None)
    if fault := even_if_approved if event.approved else clock_fault(clock, top, rules):
        yield phrase(
            "Some or all games are not rated at this rate of play. {fault}",
            fault=fault_phrase(fault, rules),
        )
        if approval and not even_if_approved:
            yield phrase(
                "FIDE may approve {rate} or slower for a major event. If it approved this one, "
                "use --approved, approved=True or the box on the desk.",
                rate=approval.fastest,
            )


def _doubts(event: Tournament, rules: RuleSet, *, named: bool) -> Iterator[Phrase]:
    """What the file cannot tell, and any sign that FIDE would not rate the event."""
    if not event.start and not named:
        yield phrase("No start date is known, so the newest rules are used.")
    yield from _clock_doubts(event, rules)
    if event.single_card and not event.players[0].rating:
        yield phrase("The player's own rating was not given, so the player is taken as unrated.")
    if not event.highest:
        yield phrase("Nobody is rated, so FIDE would rate none of these games.")
    low = [p.rating for p in event.players if p.rating and p.rating < (rules.floor or 0)]
    if low:
        yield phrase(
            "Ratings under the floor of {floor}: {n}, such as {rating}. They may be national "
            "ratings or placeholders. They are counted here, but FIDE would not count them.",
            floor=rules.floor,
            n=len(low),
            rating=max(low),
        )
    yield from edition_doubts(rules, event.start)
