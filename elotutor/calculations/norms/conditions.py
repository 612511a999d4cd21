"""Judging one set of games against every condition of a norm (B.01, 1.4.3 to 1.4.8).

Minima round up and maxima down. A condition is met, not met, or None while a fact is missing.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from elotutor.calculations.norm_table import least_norm_score, norm_score
from elotutor.calculations.performance import Performance, performance_against
from elotutor.games import UNKNOWN_TITLE, Game, total_score
from elotutor.language import Phrase, phrase
from elotutor.rules.titles import NormRules

Verdict = Literal["yes", "unknown", "no"]
VERDICTS: tuple[Verdict, ...] = ("yes", "unknown", "no")  # From best to worst.
FIDE_FLAG = "FID"  # Such an opponent is a game, but enters no federation's tally.
NORM_GAMES, LEAST_MASTERS, FOREIGN_FEDERATIONS = 9, 3, 2

_TITLES = phrase("the opponents' titles")
_THEIR_FEDERATIONS = phrase("the opponents' federations")
_OWN_FEDERATION = phrase("the player's federation")
_FIELD = phrase("the host federation and the federations of the whole field")


class Condition(NamedTuple):
    name: str
    needed: int | Decimal | None
    made: int | Decimal | None
    met: bool | None
    missing: tuple[Phrase, ...] = ()  # What to supply, if `met` is None.
    waived: bool = False
    crowd: frozenset[str | None] | None = None  # The federations that a maximum is counted over.


def verdict_on(conditions: Iterable[Condition]) -> Verdict:
    met = {condition.met for condition in conditions}
    return "no" if False in met else "unknown" if None in met else "yes"


def three_way(surely: bool, possibly: bool) -> bool | None:
    return True if surely else None if possibly else False


class Entry(NamedTuple):
    round: int
    game: Game


@dataclass(frozen=True)
class Applicant:
    """What stays the same whichever games are counted."""

    rules: NormRules
    federation: str | None
    exempt: bool | None = False
    double: bool = False  # A double round robin counts each opponent once.
    short_is_exempt: bool = False  # As a team championship norm of 7 or 8 games is.

    def mix_needed(self, opponents: int) -> tuple[int, int]:
        """The title holders and the masters needed among so many opponents."""
        masters = -(-opponents // (2 if self.double else 3))
        return -(-opponents // 2), max(masters, LEAST_MASTERS)

    def ratings(self, games: Iterable[Game]) -> list[int]:
        """An unrated opponent counts 1400, and then the floor is applied to these very games."""
        ratings = [game.rating or self.rules.unrated for game in games]
        return self.rules.apply_floor(ratings, self.rules.floor)


@dataclass(frozen=True)
class Judgement:
    entries: Sequence[Entry]
    ratings: Sequence[int]  # After the floor.
    score: Decimal
    performance: Performance | None
    conditions: Sequence[Condition]

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.conditions)

    def score_needed(self, rules: NormRules) -> Decimal | None:
        made = self.performance
        return norm_score(rules, made.average, made.games) if made else None


def judge(entries: Sequence[Entry], who: Applicant, least_games: int) -> Judgement:
    games, rules = [entry.game for entry in entries], who.rules
    ratings, score, n = who.ratings(games), total_score(games), len(games)
    conditions = [Condition("games", least_games, n, n >= least_games)]
    if not games:
        return Judgement(entries, ratings, score, None, conditions)
    made, least = performance_against(ratings, score), least_norm_score(rules, n)
    conditions += [
        *(mix_conditions(games, who) if rules.international else ()),
        _at_least("average", rules.lowest_average, made.average),
        _at_least("share", least, score),
        _at_least("performance", rules.performance, made.rating),
    ]
    return Judgement(entries, ratings, score, made, conditions)


def _at_least(name: str, needed: int | Decimal, made: int | Decimal) -> Condition:
    return Condition(name, needed, made, made >= needed)


def identity(game: Game) -> tuple[object, ...]:
    return game.name, game.fide_id, game.rating, game.title, game.federation


def distinct_opponents(games: Sequence[Game]) -> list[Game]:
    """One game for each opponent of a double round robin: the first of every two alike."""
    seen: Counter[tuple[object, ...]] = Counter()
    first = []
    for game in games:
        seen[identity(game)] += 1
        first += [game] * (seen[identity(game)] % 2)
    return first


def mix_conditions(games: Sequence[Game], who: Applicant) -> list[Condition]:
    opponents = distinct_opponents(games) if who.double else games
    titles = [game.title for game in opponents]
    unknown, conditions = titles.count(UNKNOWN_TITLE), []
    for name, needed, counted in zip(
        ("title-holders", "masters"),
        who.mix_needed(len(opponents)),
        (who.rules.title_holders, who.rules.masters),
        strict=True,
    ):
        made = sum(map(titles.count, counted))
        met = three_way(made >= needed, made + unknown >= needed)
        conditions.append(Condition(name, needed, made, met, (_TITLES,)))
    exempt = (who.short_is_exempt and len(games) < NORM_GAMES) or who.exempt
    for condition in _federation_conditions(opponents, who.federation):
        if condition.met is not True and exempt:
            condition = condition._replace(met=True, waived=True)
        elif condition.met is False and exempt is None:
            condition = condition._replace(met=None, missing=(_FIELD,))
        conditions.append(condition)
    return conditions


def _federation_conditions(opponents: Sequence[Game], own: str | None) -> list[Condition]:
    """At least 2 other federations, at most 3/5 from the player's own and 2/3 from any one."""
    n, tally = len(opponents), Counter([game.federation for game in opponents])
    unknown = tally.pop(None, 0)
    tally.pop(FIDE_FLAG, 0)
    largest, most = tally.most_common(1)[0] if tally else (None, 0)
    theirs = (_THEIR_FEDERATIONS,) if unknown else ()
    missing = theirs if own else (_OWN_FEDERATION, *theirs)

    foreign = len(tally) - (own in tally)
    surely_foreign = foreign if own else foreign - 1
    varied = three_way(
        surely_foreign >= FOREIGN_FEDERATIONS, foreign + unknown >= FOREIGN_FEDERATIONS
    )
    own_cap, cap, home = 3 * n // 5, 2 * n // 3, tally[own]
    few_own = three_way((home if own else most) + unknown <= own_cap, home <= own_cap)
    few_any = three_way(most + unknown <= cap, most <= cap)
    own_crowd, crowd = frozenset([own or largest, None]), frozenset([largest, None])
    return [
        Condition("federations", FOREIGN_FEDERATIONS, foreign, varied, missing),
        Condition(
            "own-federation", own_cap, home if own else None, few_own, missing, crowd=own_crowd
        ),
        Condition("one-federation", cap, most, few_any, theirs, crowd=crowd),
    ]
