"""Is this card a title norm?"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import product

from elotutor.calculations.counting import LeftOut
from elotutor.calculations.norms import routes, setting
from elotutor.calculations.norms.conditions import (
    NORM_GAMES,
    VERDICTS,
    Applicant,
    Condition,
    Judgement,
    Verdict,
    judge,
    verdict_on,
)
from elotutor.calculations.norms.foreign_field import ForeignField
from elotutor.calculations.norms.routes import Route
from elotutor.calculations.norms.search import best_selection
from elotutor.games import (
    ALL_PLAY_ALL,
    WIN,
    Card,
    Event,
    Kind,
    System,
    as_federation,
    as_list,
)
from elotutor.inputs import option, whole
from elotutor.language import InputError, Phrase, _, phrase
from elotutor.rules.titles import NormRules, norm_rules
from elotutor.working import Explained

MOST_CREDITED = 13
TEXT_IN_FORCE = date(2024, 1, 1)
_IGNORED_WIN = phrase("A win may be ignored (1.4.1f).")
_AFTER_THE_NORM = phrase("The norm was already reached, so later games may be ignored.")


def games_credited(games: int, surplus: Decimal, rounds: int) -> int:
    """Each whole point over the score needed is one more game (1.4.1d). A long event gives 13."""
    credit = games + int(surplus)
    return min(credit, MOST_CREDITED) if rounds > MOST_CREDITED else credit


@dataclass(frozen=True)
class NormCheck(Explained):
    who: Applicant
    event: Event
    route: Route
    judged: Judgement
    conditions: Sequence[Condition]
    left_out: Sequence[LeftOut]
    exemption: ForeignField | str | None = None
    unmet: Collection[str] = ()
    assumptions: Sequence[Phrase] = ()

    @property
    def title(self) -> str:
        return self.who.rules.title

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.conditions)

    @property
    def games(self) -> int:
        return len(self.judged.entries)

    @property
    def score(self) -> Decimal:
        return self.judged.score

    @property
    def average(self) -> int | None:
        return self.judged.performance.average if self.judged.performance else None

    @property
    def performance(self) -> int | None:
        return self.judged.performance.rating if self.judged.performance else None

    @property
    def score_needed(self) -> Decimal | None:
        return self.judged.score_needed(self.who.rules)

    @property
    def surplus(self) -> Decimal | None:
        return None if self.score_needed is None else self.score - self.score_needed

    @property
    def ignored(self) -> list[int]:
        return [out.round for out in self.left_out if out.reason in (_IGNORED_WIN, _AFTER_THE_NORM)]

    @property
    def credited(self) -> int:
        if self.verdict == "no":
            return 0
        if not self.who.rules.international:
            return self.games
        games = max(self.games, self.route.credit)
        return games_credited(games, self.surplus or Decimal(0), self.event.rounds)

    @property
    def exempt(self) -> bool:
        """Whether the norm depends on an exemption from the federation conditions."""
        return any(condition.waived for condition in self.conditions)

    @property
    def missing(self) -> list[str]:
        facts = (fact for c in self.conditions if c.met is None for fact in c.missing)
        return list(dict.fromkeys(map(str, facts))) if self.verdict == "unknown" else []

    def worksheet(
        self, *, player: str = "", fide_id: str = "", end: date | None = None
    ) -> "Worksheet":
        """All the figures of an IT1 certificate."""
        return Worksheet(self, player, fide_id, end)


@dataclass(frozen=True)
class Worksheet(Explained):
    check: NormCheck
    player: str
    fide_id: str
    end: date | None


def check_norm(
    title: NormRules | str,
    games: Card,
    *,
    federation: str | None = None,
    exemption: ForeignField | str | None = None,
    ignore: Iterable[int] | None = None,
    host: str | None = None,
    competition: str | None = None,
    unmet: Iterable[str] = (),
) -> NormCheck:
    """Test every condition. Unless `ignore` names rounds, look for games worth ignoring.

    >>> check = check_norm("GM", [(2350, 1)] * 8 + [(2350, 0)])
    >>> check.verdict, check.average, check.performance
    ('no', 2350, 2701)
    """
    rules, event, own = norm_rules(title), routes.norm_card(games), as_federation(federation)
    if exemption is not None and not isinstance(exemption, ForeignField):
        exemption = option(exemption, setting.EXEMPTIONS, _("Exemption"))
    if competition is not None:
        competition = option(competition, routes.COMPETITIONS, _("Competition"))
    failing = [option(name, setting.TO_CONFIRM, _("Condition")) for name in as_list(unmet)]
    if ignore is not None:
        ignore = {whole(n, _("Round to ignore"), 1, len(event.games)) for n in as_list(ignore)}

    exempt, assumed = _exempt(exemption, own, as_federation(host))
    double, team = event.system is System.DOUBLE_ROUND_ROBIN, competition == "team-championship"
    who = Applicant(rules, own, exempt, double, team and event.rounds <= NORM_GAMES)
    checks = [_check(card, who, competition, ignore, failing) for card in _possible_cards(event)]
    best = min(checks, key=lambda check: VERDICTS.index(check.verdict))
    if len({check.verdict for check in checks}) > 1:
        fact = phrase("whether each unrated opponent scored against the rated players")
        best = replace(
            best, conditions=[*best.conditions, Condition("unrated", None, None, None, (fact,))]
        )
    if rules.international and event.start and event.start < TEXT_IN_FORCE:
        assumed.append(phrase("This event is older than the text of 2024 by which it is judged."))
    if not rules.international and any(not entry.game.rating for entry in best.judged.entries):
        assumed.append(phrase("An unrated opponent counts 1399; no source in hand confirms it."))
    return replace(best, exemption=exemption, unmet=failing, assumptions=assumed)


def _exempt(
    exemption: ForeignField | str | None, own: str | None, host: str | None
) -> tuple[bool | None, list[Phrase]]:
    if isinstance(exemption, ForeignField):
        return exemption.met, []
    if exemption not in setting.NATIONAL_EXEMPTIONS:
        return exemption is not None, []
    if host and own:
        return host == own, []
    return True, [phrase("The player belongs to the federation that registered the championship.")]


def _possible_cards(event: Event) -> Iterator[Event]:
    """Where it is not known whether an unrated opponent scored (1.4.2b), try it both ways."""
    if event.system not in ALL_PLAY_ALL:
        yield event
        return
    took_points = {g.name for g in event.games if g.name and not g.rating and g.score < WIN}
    doubtful = [
        place
        for place, game in enumerate(event.games)
        if game.kind is Kind.PLAYED and not game.rating and game.scored_against_rated is None
        if game.score == WIN and game.name not in took_points
    ]
    # Past a handful of them no norm is near, and the two extremes stand for all the rest.
    ways = product([True, False], repeat=len(doubtful))
    for way in ways if len(doubtful) < 7 else [[one] * len(doubtful) for one in (True, False)]:
        games = list(event.games)
        for place, scored in zip(doubtful, way, strict=True):
            games[place] = replace(games[place], scored_against_rated=scored)
        yield replace(event, games=tuple(games))


def _check(
    event: Event,
    who: Applicant,
    competition: str | None,
    ignore: Collection[int] | None,
    unmet: Collection[str],
) -> NormCheck:
    entries, left_out = routes.sort_card(event)
    of_event = list(setting.event_conditions(event, who, unmet))
    may_stop = event.system not in setting.FIXED_PAIRINGS or not who.rules.international
    if who.rules.international:
        ordinary = routes.ordinary_route(event, entries, competition)
        ways = list(routes.fide_routes(event, entries, competition))
    else:
        ways = list(routes.fsi_routes(event, entries, who.rules.table_games[-1]))
        ordinary = ways[0]

    def result(route: Route, judged: Judgement | None = None) -> NormCheck:
        judged = judged or judge(route.entries, who, route.least_games)
        counted = {entry.round for entry in judged.entries}
        last = max(counted, default=0)
        ignored = [
            LeftOut(number, game, _AFTER_THE_NORM if number > last and may_stop else _IGNORED_WIN)
            for number, game in entries
            if number not in counted
        ]
        out = sorted(one for one in left_out + ignored if one.round not in counted)
        conditions = [*route.conditions, *judged.conditions, *of_event]
        return NormCheck(who, event, route, judged, conditions, out)

    if ignore:
        return result(
            _as_named(ways if not who.rules.international else [ordinary], ignore, may_stop, who)
        )
    checks = [result(route) for route in ways]
    for wanted in ("yes", "unknown"):
        if found := next((check for check in checks if check.verdict == wanted), None):
            return found
        hopeful = wanted == "unknown"
        possible = verdict_on(of_event) in ("yes", wanted) and len(entries) > ordinary.least_games
        if ignore is None and who.rules.international and possible:
            least = ordinary.least_games
            if judged := best_selection(entries, who, least, may_stop=may_stop, hopeful=hopeful):
                return result(ordinary, judged)
    return next(c for c in checks if c.route.with_missing_game or c.route == ordinary)


def _as_named(
    ways: Sequence[Route], ignore: Collection[int], may_stop: bool, who: Applicant
) -> Route:
    """The route without the rounds that the arbiter names, if the rules allow leaving them out."""
    entries = ways[0].entries
    kept = [entry for entry in entries if entry.round not in ignore]
    last = kept[-1].round if kept else 0
    for number, game in entries:
        a_win = game.score == WIN and who.rules.international
        if number in ignore and not a_win and not (may_stop and number > last):
            message = _(
                "Round {number} cannot be ignored. Only wins may be, for a FIDE title, and all the "
                "games after a certain round where the pairings were not fixed in advance.",
                number=number,
            )
            raise InputError(message)
    return next((way for way in ways if way.entries == kept), replace(ways[0], entries=kept))
