"""Every figure of every player in a tournament."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from elotutor.calculations.change import RatingChange, rate_event, settle
from elotutor.calculations.counting import refuse_without_crosstable
from elotutor.calculations.first_rating import FirstRating, first_rating
from elotutor.calculations.k_factor import KFactor, as_k, k_factor
from elotutor.calculations.norms.entrants import NO_EXEMPTION, NormDesk, Norms
from elotutor.calculations.norms.routes import COMPETITIONS
from elotutor.calculations.norms.setting import EXEMPTIONS
from elotutor.calculations.performance import Performance, performance_against
from elotutor.calculations.round_robin import RoundRobin, round_robin
from elotutor.calculations.time_control import clock_fault, pace_of
from elotutor.clock import Clock, as_clock
from elotutor.exact import CENTS
from elotutor.games import ALL_PLAY_ALL, LOSS, PLAYED, Event, as_federation, as_system, total_score
from elotutor.inputs import Number, as_date, option, rating_or_none, whole
from elotutor.language import InputError, Phrase, _, phrase
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.model import RuleSet
from elotutor.tournament import Player, Tournament
from elotutor.working import Explained

GivenK = Number | Mapping[Any, Number] | None


@dataclass(frozen=True)
class PlayerReport(Explained):
    """`games` to `performance` cover the games played against rated opponents."""

    number: int
    name: str
    rating: int | None
    k: int | None
    k_assumed: bool | None
    games: int
    score: Decimal
    average: int | None
    performance: int | None
    change: Decimal | None
    first_rating: int | None
    norms: list[str]
    possible_norms: list[str]
    basis: "Basis" = field(repr=False, compare=False)


class Basis(NamedTuple):
    """The results behind one player's figures, each able to show its working."""

    player: Player
    card: Event
    performance: Performance | None
    rated: RatingChange | FirstRating | None  # None if a round robin leaves the player out.
    desk: NormDesk
    round_robin: RoundRobin | None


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
        return self.players[_place(who, self.players)]


def report(
    tournament: Tournament,
    *,
    rules: Rules = None,
    k: GivenK = None,
    start: date | str | None = None,
    time_control: Clock | str | int | None = None,
    system: str | None = None,
    rounds: Number | None = None,
    host: str | None = None,
    exemption: str | None = None,
    competition: str | None = None,
    rating: Number | None = None,
    federation: str | None = None,
) -> Report:
    """Each argument overrules the file. `rating` and `federation` are those of a card's player.

    `k` is one for all, or a dict by number or name in which None stands for everyone else.
    """
    if not isinstance(tournament, Tournament):
        raise InputError(_('A report needs a tournament: report(read("open.trf")).'))
    facts: dict[str, Any] = {
        "start": start and as_date(start),
        "time_control": time_control and as_clock(time_control),
        "system": system and as_system(system),
        "rounds": rounds and whole(rounds, _("Rounds"), tournament.rounds_paired, 100),
        "host": as_federation(host),
        "players": _with_own_facts(tournament, rating, federation),
    }
    event = replace(tournament, **{name: value for name, value in facts.items() if value})
    pace = pace_of(event.time_control, event.start) if event.time_control else "standard"
    edition = rule_set(rules, event.start, pace)
    exemption = exemption and option(exemption, [*EXEMPTIONS, NO_EXEMPTION], _("Exemption"))
    competition = competition and option(competition, COMPETITIONS, _("Competition"))
    desk = NormDesk(event, exemption or None, competition or None, edition.pace == "standard")

    players = event.players[:1] if event.single_card else event.players
    given = _given_k(k, players, edition)
    factors = {
        p.number: given.get(p.number) or given.get(None) or _likely_k(p, event.start, edition)
        for p in players
        if p.rating
    }
    by_field = edition.round_robin and event.system in ALL_PLAY_ALL and not event.single_card
    table = round_robin(event, rules=edition, k=factors) if by_field else None
    # One step at a time for the whole field takes a quarter less time than player by player.
    cards = [event.card(player) for player in players]
    rated = [
        _from_table(table, p) if table else _rate(p, card, factors.get(p.number), edition)
        for p, card in zip(players, cards, strict=True)
    ]
    performances, norms = [*map(_performance, cards)], [*map(desk.norms, players, cards)]
    lines = [
        _figures(Basis(p, card, performance, one, desk, table), made, factors.get(p.number), given)
        for p, card, performance, one, made in zip(
            players, cards, performances, rated, norms, strict=True
        )
    ]
    doubts = [*event.warnings, *_doubts(event, edition, named=rules is not None)]
    if table and not table.average and not all(player.rating for player in players):
        doubts += [table.reason, *table.assumptions]
    return Report(event, edition, lines, desk, doubts)


def typed_k(entries: Iterable[str]) -> GivenK:
    """K as it is typed: a figure for everyone, or a player and a figure.

    >>> typed_k(["20", "15 = 10"])
    {None: '20', '15': '10'}
    """
    parts = (entry.rpartition("=") for entry in entries if entry.strip())
    return {who.strip() or None: k.strip() for who, _sign, k in parts}


def _place(who: object, players: Sequence[Player | PlayerReport]) -> int:
    word = str(who).strip().casefold()
    places = [n for n, p in enumerate(players) if word in (str(p.number), p.name.casefold())]
    places = places or [n for n, p in enumerate(players) if word in p.name.casefold()]
    if len(places) != 1:
        raise InputError(_("“{who}” does not name just one player. Give the number.", who=str(who)))
    return places[0]


def _with_own_facts(
    event: Tournament, rating: Number | None, federation: str | None
) -> tuple[Player, ...] | None:
    if rating is None and not federation:
        return None
    if not event.single_card:
        raise InputError(_("A rating and a federation can be given only for one player's card."))
    own = replace(
        event.players[0], rating=rating_or_none(rating), federation=as_federation(federation)
    )
    return own, *event.players[1:]


def _given_k(k: GivenK, players: Sequence[Player], rules: RuleSet) -> dict[int | None, KFactor]:
    each = k if isinstance(k, Mapping) else {None: k}
    return {
        None if who is None else players[_place(who, players)].number: as_k(value, 0, rules)
        for who, value in each.items()
        if value is not None
    }


def _likely_k(player: Player, start: date | None, rules: RuleSet) -> KFactor:
    year = player.born.year if isinstance(player.born, date) else player.born
    born = player.born if year and year < (start or date.today()).year else None
    return k_factor(player.rating or 0, born=born, on=start, rules=rules)


def _rate(
    player: Player, card: Event, k: KFactor | None, rules: RuleSet
) -> RatingChange | FirstRating:
    if not player.rating:
        return first_rating(card, rules=rules)
    refuse_without_crosstable(card, player.rating, rules)
    return settle(player.rating, [rate_event(player.rating, card, rules)], k)


def _from_table(table: RoundRobin, player: Player) -> RatingChange | FirstRating | None:
    lines = (line for line in table.lines if line.player.number == player.number)
    return next((line.change or line.first for line in lines), None)


def _performance(card: Event) -> Performance | None:
    games = [game for game in card.games if game.rating and game.kind is PLAYED]
    ratings = [game.rating or 0 for game in games]
    return performance_against(ratings, total_score(games)) if games else None


def _figures(
    basis: Basis, norms: Norms, k: KFactor | None, given: Container[int | None]
) -> PlayerReport:
    player, made, rated = basis.player, basis.performance, basis.rated
    change = rated if isinstance(rated, RatingChange) else None
    return PlayerReport(
        number=player.number,
        name=player.name,
        rating=player.rating,
        k=change.k if change else k.k if k else None,
        k_assumed=(None not in given and player.number not in given) if k else None,
        games=made.games if made else 0,
        score=made.score if made else LOSS,
        average=made.average if made else None,
        performance=made.rating if made else None,
        change=change.change if change else CENTS if k else None,
        first_rating=rated.rating if isinstance(rated, FirstRating) else None,
        norms=norms.made,
        possible_norms=norms.possible,
        basis=basis,
    )


def _doubts(event: Tournament, rules: RuleSet, *, named: bool) -> Iterator[Phrase]:
    """What the file cannot tell, and any sign that FIDE would not rate the event."""
    if not event.start and not named:
        yield phrase("No start date is known, so the newest rules are used.")
    if not event.time_control:
        yield phrase("No rate of play is known, so it is taken to suit these rules.")
    elif fault := clock_fault(event.time_control, event.highest or 0, rules):
        yield phrase("Some or all games are not rated at this rate of play. {fault}", fault=fault)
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
