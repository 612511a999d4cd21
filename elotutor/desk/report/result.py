"""Every figure of every player in a tournament, and what the report went by."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from itertools import repeat
from typing import Any

from elotutor.desk.report import player_result
from elotutor.desk.report.doubts import file_doubts, mixed_rates, round_robin_doubts
from elotutor.desk.report.entrants import NormDesk, norm_desk
from elotutor.desk.report.player_result import Basis, PlayerReport
from elotutor.desk.report.setting_steps import setting_steps
from elotutor.desk.report.watch_result import NormWatch
from elotutor.language import InputError, Phrase, _, phrase, sentences
from elotutor.language.inputs import Number, as_date, rating_or_none, whole
from elotutor.language.names import as_host, federation_code
from elotutor.rules.clock import Clock
from elotutor.rules.editions import RuleSet
from elotutor.rules.editions.model import Pace
from elotutor.rules.games import ALL_PLAY_ALL, Event
from elotutor.rules.norm_routes import rates_the_unrated
from elotutor.rules.rating_change import lowest_rating, rate_event
from elotutor.rules.requirements import IM
from elotutor.rules.time_control import pace_of
from elotutor.rules.tournament import Player
from elotutor.sheet import Explained, Sheet, Step, Steps
from elotutor.subjects.common.clock import as_clock
from elotutor.subjects.common.games import as_flag, as_system
from elotutor.subjects.common.rule_names import Rules, rule_set
from elotutor.subjects.common.tournament import Tournament, place_of
from elotutor.subjects.common.wording import source
from elotutor.subjects.first_rating.result import FirstRating, first_rating
from elotutor.subjects.rating_change.expected_result import refuse_without_crosstable
from elotutor.subjects.rating_change.k_result import KFactor, as_k, k_factor
from elotutor.subjects.rating_change.result import RatingChange, settle
from elotutor.subjects.round_robin.result import RoundRobin, round_robin

TypedK = Number | Mapping[Any, Number] | None
_PAST_THE_TOP = 2401  # Some rules give K 10 from 2400, and some only above it.


@dataclass(frozen=True, repr=False)
class Report(Explained):
    event: Tournament
    edition: RuleSet
    players: list[PlayerReport]
    desk: NormDesk
    doubts: Sequence[Phrase]
    given_k: Mapping[int | None, KFactor]

    @property
    def rules(self) -> str:
        return self.edition.name

    @property
    def warnings(self) -> list[str]:
        return [*sentences(self.doubts), *self.watch.bounds()]

    def player(self, who: int | str) -> PlayerReport:
        return self.players[place_of(who, self.players)]

    @cached_property
    def watch(self) -> NormWatch:
        return NormWatch(self.desk, self.players, self.settings_text)

    @property
    def settings(self) -> dict[str, object]:
        """What the report went by, under the names of its arguments."""
        event, desk, own = self.event, self.desk, self.event.players[0]
        facts = ("system", "rounds", "start", "time_control", "approved", "host")
        found = {name: getattr(event, name) for name in facts}
        found |= {"exemption": desk.exemption, "competition": desk.competition}
        found["k"] = {"all" if who is None else who: k.listed for who, k in self.given_k.items()}
        card = {"rating": own.rating, "federation": own.federation}
        return found | (card if event.single_card else {})

    @property
    def settings_line(self) -> str:
        return f"{self.rules} · " + "; ".join(map(str, Steps(self.steps()).lines()))

    @property
    def settings_text(self) -> str:
        """For a page that does not name the event otherwise."""
        return " · ".join(filter(None, [self.event.name, self.settings_line]))

    def steps(self) -> Iterator[Step]:
        return setting_steps(self.desk, self.given_k)

    def setting_sheet(self) -> Sheet:
        """What the report went by, and what the file could not tell."""
        assumed = [
            _(
                "Nobody played other games in this rating period, and unrated players have no "
                "earlier games."
            )
        ]
        if any(line.k_assumed for line in self.players):
            assumed.append(
                _(
                    "A K marked * comes from the rating, the title and the year of birth alone. A "
                    "file does not give a player's earlier games or highest rating."
                )
            )
        notes = [f"⚠ {warning}" for warning in sentences(self.doubts)]
        if any(player_result.still_possible(line) for line in self.players):
            notes.append(_("A norm in brackets can still be made: see the norm watch."))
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
    edition = rule_set(rules, event.start, _pace(event))
    as_written, event = event, event.above(lowest_rating(edition))
    # A federation's higher floor takes no rating out of FIDE's norms.
    is_higher = lowest_rating(edition) > lowest_rating(edition.edition)
    for_norms = as_written.above(lowest_rating(edition.edition)) if is_higher else event
    desk = norm_desk(for_norms, exemption, competition, standard=edition.pace == "standard")
    players = event.players[:1] if event.single_card else event.players
    given = _given_k(k, players, edition)
    lines = _every_player(event, players, edition, desk, given)
    if event is not as_written:
        lines = [replace(one, rating=as_written.by_number[one.number].rating) for one in lines]
    doubts = [*event.warnings, *file_doubts(as_written, edition, named=rules is not None)]
    doubts += [*mixed_rates(tournament, event), *round_robin_doubts(lines[0].basis.round_robin)]
    return Report(event, edition, lines, desk, doubts, given)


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
        host=as_host(host) or event.host,
        unread_rate="" if rate else event.unread_rate,
    )


def _pace(event: Tournament) -> Pace:
    if any(map(str.isdigit, event.unread_rate)):
        message = _(
            "The rate of play “{text}” could not be read, and the rules depend on it. Give it as "
            "in 90+30: with --time-control, time_control= or the box on the desk.",
            text=event.unread_rate,
        )
        raise InputError(message)
    if event.time_control:
        return pace_of(event.time_control.minutes, event.start)
    return event.pace or "standard"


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
    event: Tournament,
    players: Sequence[Player],
    rules: RuleSet,
    desk: NormDesk,
    given: Mapping[int | None, KFactor],
) -> list[PlayerReport]:
    factors = {p.number: _k_of(p, given, event.start, rules) for p in players if p.rating}
    by_field = rules.round_robin and event.system in ALL_PLAY_ALL and not event.single_card
    table = round_robin(event, rules=rules, k=factors) if by_field else None
    # One step at a time for the whole field takes a quarter less time than player by player.
    cards = [*map(event.card, players)]
    if table:
        rated = [_from_table(table, player) for player in players]
    else:
        rated = [*map(partial(_rate, factors, rules), players, cards)]
    if desk.event is not event:
        cards = [desk.event.card(desk.event.by_number[player.number]) for player in players]
    norms = [*map(desk.norms, players, cards)]
    bases = [*map(Basis, players, cards, rated, repeat(desk), repeat(table), norms)]
    return [player_result.figures_of(factors, given, basis) for basis in bases]


def typed_k(entries: Iterable[str]) -> dict[str | None, str]:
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
    rating = player.rating or 0
    says_nothing = rating >= _PAST_THE_TOP or rules.top_rating.lowest > _PAST_THE_TOP
    if player.title not in IM.masters or says_nothing:
        return k_factor(rating, born=born, on=start, rules=rules)
    factor = k_factor(rating, peak=_PAST_THE_TOP, on=start, rules=rules)
    level = rules.edition.top_rating.words
    titled = phrase("A GM or IM has once been rated {level}.", level=level)
    return replace(factor, assumptions=(*factor.assumptions, titled))


def _rate(
    factors: Mapping[int, KFactor], rules: RuleSet, player: Player, card: Event
) -> RatingChange | FirstRating | None:
    if not player.rating:
        return first_rating(card, rules=rules) if rates_the_unrated(card) else None
    refuse_without_crosstable(card, player.rating, rules)
    return settle(player.rating, [rate_event(player.rating, card, rules)], factors[player.number])


def _from_table(table: RoundRobin, player: Player) -> RatingChange | FirstRating | None:
    lines = (line for line in table.lines if line.player.number == player.number)
    return next((line.change or line.first for line in lines), None)
