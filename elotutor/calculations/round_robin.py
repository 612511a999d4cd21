"""A whole round robin, including the old method by which its unrated players counted too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from elotutor.calculations.change import RatingChange, rate_event, settle
from elotutor.calculations.first_rating import FirstRating, Outing, first_rating
from elotutor.calculations.k_factor import KFactor
from elotutor.calculations.provisional import Tally, provisional
from elotutor.calculations.time_control import clock_fault
from elotutor.clock import Clock, as_clock
from elotutor.exact import decimal, half_up, percentage
from elotutor.games import Kind, System
from elotutor.inputs import Number, option, unknown_option
from elotutor.language import Phrase, _, phrase
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.methods import within
from elotutor.rules.model import Quota, RuleSet
from elotutor.tables import dp_for
from elotutor.tournament import Player, Tournament, from_crosstable
from elotutor.working import Explained

GivenK = KFactor | Number | Mapping[Any, KFactor | Number] | None


@dataclass(frozen=True)
class Line:
    """One player's figures. Those from `dp` on belong to the old method."""

    player: Player
    score: Decimal
    change: RatingChange | None = None
    first: FirstRating | None = None
    dp: int | None = None
    rc: int | None = None
    new_rc: int | None = None
    first_estimate: int | None = None

    @property
    def provisional(self) -> int | None:
        return self.first.provisional if self.first else None

    @property
    def event(self) -> Outing | None:
        """An unrated player's event, to list among their others in `first_rating`."""
        return self.first.events[0] if self.first else None


class FieldAverage(NamedTuple):
    n: int
    rar: Fraction
    dpa: Fraction
    unrounded: Fraction
    ra: int


@dataclass(frozen=True)
class RoundRobin(Explained):
    rules: RuleSet
    rated_as: System | None  # None if it is not rated at all.
    reason: Phrase
    field: Sequence[Player]
    removed: Sequence[Player]
    lines: Sequence[Line]
    average: FieldAverage | None = None
    assumptions: Sequence[Phrase] = ()

    @property
    def rar(self) -> Decimal | None:
        return decimal(self.average.rar) if self.average else None

    @property
    def dpa(self) -> Decimal | None:
        return decimal(self.average.dpa) if self.average else None

    @property
    def ra(self) -> int | None:
        return self.average.ra if self.average else None

    def player(self, name: str) -> Line:
        lines = {line.player.name: line for line in self.lines}
        if name not in lines:
            raise unknown_option(name, lines, _("Player"))
        return lines[name]


def round_robin(
    crosstable: Tournament | Iterable[Sequence[Any]],
    *,
    rules: Rules = None,
    k: GivenK = None,
    time_control: Clock | str | int | None = None,
    national: str | None = None,
) -> RoundRobin:
    """Test for a forfeit, remove unrated players who scored too little, then test the quota.

    `k` is one for all, or one for each name. `national` is "men" or "women" for a championship.

    >>> rows = [("A", 2000, "* 1 1 ½"), ("B", 1900, "0 * 1 ½"), ("C", 1800, "0 0 * +"),
    ...         ("D", None, "½ ½ - *")]
    >>> print(round_robin(rows, rules="classic").rated_as)
    swiss
    """
    event = crosstable if isinstance(crosstable, Tournament) else from_crosstable(crosstable)
    if time_control is not None:
        event = replace(event, time_control=as_clock(time_control))
    if national is not None:
        national = option(national, ("men", "women"), _("National championship"))
    edition = rule_set(rules, event.start)
    quota, clock = edition.round_robin, event.time_control
    if quota is None:
        reason = phrase("These rules rate a round robin like a Swiss: rated opponents only.")
        return _as_swiss(event, edition, k, reason)
    if clock and (fault := clock_fault(clock, event.highest or 0, edition)):
        return _as_swiss(event, edition, k, fault)
    if any(p.opponent and p.kind is not Kind.PLAYED for one in event.players for p in one.pairings):
        reason = phrase("A game was not played, so the rules for a Swiss apply.")
        return _as_swiss(event, edition, k, reason)

    field = _without_low_scorers(event.players, edition.event_score)
    remaining = {player.number for player in field}
    removed = [player for player in event.players if player.number not in remaining]
    assumed = edition_doubts(edition, event.start)
    if fault := _quota_fault(field, quota, event.system, national):
        if quota.else_swiss:
            return _as_swiss(event, edition, k, fault, edition.doubts_on("quota"))
        return RoundRobin(edition, None, fault, field, removed, [], None, assumed)
    if removed and not edition.score_test_every_event:
        assumed.append(phrase("This was the first event of each player who was removed."))
    event = replace(event, players=tuple(field), system=System.SWISS)
    reason = phrase("Every game was played, and enough of the players are rated.")
    if all(player.rating for player in field):
        lines, average = _plain_lines(event, edition, k), None
    else:
        average = field_average(field)
        lines = _lines_by_average(event, average, edition, k)
    return RoundRobin(edition, System.ROUND_ROBIN, reason, field, removed, lines, average, assumed)


def _played(player: Player) -> list[Decimal]:
    return [pairing.score for pairing in player.pairings if pairing.kind is Kind.PLAYED]


def _score(player: Player) -> Decimal:
    return sum(_played(player), Decimal(0))


def _dp(player: Player) -> int:
    return dp_for(percentage(_score(player), len(_played(player))))


def _without_low_scorers(players: Sequence[Player], least: Decimal) -> list[Player]:
    """One removal can take another player's only point away, so repeat until none is left."""
    out = {player.number for player in players if not player.rating and _score(player) < least}
    if not out:
        return list(players)
    rest = [
        replace(player, pairings=tuple(p for p in player.pairings if p.opponent not in out))
        for player in players
        if player.number not in out
    ]
    return _without_low_scorers(rest, least)


def _quota_fault(
    field: Sequence[Player], quota: Quota, system: System, national: str | None
) -> Phrase | None:
    rated = sum(player.rating is not None for player in field)
    least = quota.rated_if_national.get(national or "", quota.rated)
    if rated < least:
        return phrase("Rated players: {rated}, where {least} are needed.", rated=rated, least=least)
    if rated < quota.share * len(field):
        return phrase(
            "Only {rated} of {players} players are rated, which is under {share}%.",
            rated=rated,
            players=len(field),
            share=100 * quota.share,
        )
    if system is System.DOUBLE_ROUND_ROBIN and rated < len(field) < quota.players_if_double:
        least = quota.players_if_double
        return phrase("A double round robin with unrated players needs {n} players.", n=least)
    return None


def field_average(field: Sequence[Player]) -> FieldAverage:
    """Ra = Rar − dpa × n/(n + 1): the rated players' mean, corrected by how they scored."""
    n, rated = len(field) - 1, [player for player in field if player.rating]
    rar = Fraction(sum(player.rating or 0 for player in rated), len(rated))
    dpa = Fraction(sum(map(_dp, rated)), len(rated))
    unrounded = rar - dpa * n / (n + 1)
    return FieldAverage(n, rar, dpa, unrounded, half_up(unrounded))


def _lines_by_average(
    event: Tournament, average: FieldAverage, rules: RuleSet, k: GivenK
) -> list[Line]:
    n, ra, field = average.n, average.ra, event.players

    def tally(player: Player, rc: int) -> Tally:
        games = len(_played(player))
        return Tally(games, _score(player), rc * games, opponents=n)

    def after_cap(player: Player, rc: int) -> int:
        """One pass: add what the cap moves the opponents by. The field is not averaged again."""
        own = strength[player.number]
        others = [rating for number, rating in strength.items() if number != player.number]
        moved = [own - gap for gap in within(rules.cap.points, own, others)]
        return half_up(rc * n + sum(moved) - sum(others), n)

    strength = {p.number: p.rating or provisional(tally(p, ra), rules).rating for p in field}
    rcs = {p.number: half_up(ra * (n + 1) - p.rating, n) if p.rating else ra for p in field}
    new_rcs = {p.number: after_cap(p, rcs[p.number]) for p in field}
    final = {
        p.number: p.rating or provisional(tally(p, new_rcs[p.number]), rules).rating for p in field
    }
    all_rated = replace(event, players=tuple(replace(p, rating=final[p.number]) for p in field))
    lines = []
    for player in field:
        rc, new_rc = rcs[player.number], new_rcs[player.number]
        line = Line(player, _score(player), dp=_dp(player), rc=rc, new_rc=new_rc)
        if player.rating:
            card = replace(all_rated.card(player), highest=event.highest)
            rated = rate_event(player.rating, card, rules, new_rc)
            line = replace(line, change=settle(player.rating, [rated], _k_of(player, k)))
        else:
            first = first_rating([Outing(event.start, tally(player, new_rc))], rules=rules)
            line = replace(line, first=first, first_estimate=strength[player.number])
        lines.append(line)
    return lines


def _k_of(player: Player, k: GivenK) -> KFactor | Number | None:
    return k.get(player.number, k.get(player.name)) if isinstance(k, Mapping) else k


def _plain_lines(event: Tournament, rules: RuleSet, k: GivenK) -> list[Line]:
    lines = []
    for player in event.players:
        card = event.card(player)
        if player.rating:
            rated = rate_event(player.rating, card, rules)
            change = settle(player.rating, [rated], _k_of(player, k))
            lines.append(Line(player, rated.counted.score, change=change))
        else:
            first = first_rating(card, rules=rules)
            lines.append(Line(player, first.events[0].tally.score, first=first))
    return lines


def _as_swiss(
    event: Tournament, rules: RuleSet, k: GivenK, reason: Phrase, doubts: Sequence[Phrase] = ()
) -> RoundRobin:
    lines = _plain_lines(replace(event, system=System.SWISS), rules, k)
    assumed = [*edition_doubts(rules, event.start), *doubts]
    counts = any(line.change.games for line in lines if line.change) or not event.time_control
    rated_as = System.SWISS if counts else None
    return RoundRobin(rules, rated_as, reason, event.players, [], lines, None, assumed)
