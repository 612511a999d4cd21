"""From norms and a rating to a title (B.01, 1.3 and 1.5; FSI 4.3.4)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date
from itertools import combinations
from typing import Any

from elotutor.calculations.norms.check import NormCheck
from elotutor.calculations.norms.conditions import (
    NORM_GAMES,
    VERDICTS,
    Condition,
    Verdict,
    three_way,
    verdict_on,
)
from elotutor.games import as_list
from elotutor.inputs import Number, as_date, as_rating, option, unknown_option, whole
from elotutor.language import InputError, _, phrase
from elotutor.rules.titles import (
    BY_RATING_ALONE,
    GAMES_FOR_RATING_TITLE,
    NORMS,
    NormRules,
    norm_rules,
)
from elotutor.working import Explained

LARGE_EVENT_AFTER = date(2022, 6, 30)
MOST_NORMS = 12


@dataclass(frozen=True)
class HeldNorm:
    """None is a fact that was not given."""

    games: int  # Credited.
    on: date | None = None
    exempt: bool | None = None  # From the federation conditions.
    large_event: bool | None = None  # Of a kind that 1.5.6 lists.
    single_round_days: bool | None = None  # Three or more.
    missing_game: bool = False  # An 8-game norm under 1.4.1c.
    rounds: int | None = None  # For the FSI; the games, unless given.


@dataclass(frozen=True)
class TitleCheck(Explained):
    title: str
    rules: NormRules | None  # None for a title that goes by rating alone.
    conditions: Sequence[Condition]
    norms: Sequence[HeldNorm]
    used: Sequence[int]  # The places of the norms that the application uses.
    by_rating: Sequence[str]  # Every title whose rating has been reached, women's titles included.

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.conditions)

    @property
    def missing(self) -> list[str]:
        """The name of each condition that is not known to be met."""
        return [condition.name for condition in self.conditions if not condition.met]


def check_title(
    title: NormRules | str,
    *,
    rating: Number,
    norms: Iterable[NormCheck | Mapping[str, Any] | int] = (),
    games_played: Number | None = None,
) -> TitleCheck:
    """What a title still lacks. `rating` is the highest ever reached, even during an event.

    >>> check_title("IM", rating=2380, norms=[{"games": 9, "exempt": True}] * 3).missing
    ['rating', 'unexempt', 'large-event']
    """
    peak = as_rating(rating)
    played = None if games_played is None else whole(games_played, _("Games so far"), 0, 100_000)
    enough = played is None or played >= GAMES_FOR_RATING_TITLE
    by_rating = [name for name, needed in BY_RATING_ALONE.items() if peak >= needed and enough]
    if (name := str(title).strip().upper()) in BY_RATING_ALONE:
        rated = _rating(BY_RATING_ALONE[name], peak)
        return TitleCheck(
            name, None, [rated, _played(GAMES_FOR_RATING_TITLE, played)], [], [], by_rating
        )
    try:
        rules = norm_rules(title)
    except InputError:
        raise unknown_option(title, [*NORMS, *BY_RATING_ALONE], _("Title")) from None

    held = [_held(norm, rules) for norm in as_list(norms)]
    whole(len(held), _("Norms"), 0, MOST_NORMS)
    first, used = [_rating(rules.title_rating, peak)], tuple(range(len(held)))
    if not rules.international:
        conditions = [*first, _played(rules.title_games, played), _fsi_norms(held)]
        return TitleCheck(rules.title, rules, conditions, held, used, by_rating)

    # An application need not use every norm, and may use only one of eight games.
    choices = [
        (list(_fide_conditions([held[place] for place in places], rules)), places)
        for size in range(len(held), -1, -1)
        for places in combinations(used, size)
        if sum(held[place].missing_game for place in places) <= 1
    ]
    of_norms, used = min(choices, key=lambda choice: VERDICTS.index(verdict_on(choice[0])))
    return TitleCheck(rules.title, rules, first + of_norms, held, used, by_rating)


def _rating(needed: int, peak: int) -> Condition:
    return Condition("rating", needed, peak, peak >= needed)


def _played(needed: int, played: int | None) -> Condition:
    met = None if played is None else played >= needed
    return Condition("games-played", needed, played, met, (phrase("the number of rated games"),))


def _held(norm: NormCheck | Mapping[str, Any] | int, rules: NormRules) -> HeldNorm:
    """A number is the games credited. A dict may give a checked norm as `games`, and add facts."""
    facts: dict[str, Any] = dict(norm) if isinstance(norm, Mapping) else {"games": norm}
    if isinstance(check := facts.get("games"), NormCheck):
        if check.title != rules.title or check.verdict != "yes":
            raise InputError(_("Only confirmed {title} norms count here.", title=rules.title))
        known = {"on": check.event.start, "exempt": check.exempt, "rounds": check.event.rounds}
        facts = known | {"missing_game": check.route.with_missing_game} | facts
        facts["games"] = check.credited
    names = [one.name.replace("_", "-") for one in fields(HeldNorm)]
    facts = {option(key, names, _("Fact")).replace("-", "_"): value for key, value in facts.items()}
    facts["games"] = whole(facts.get("games"), _("Games credited"), 7, 30)
    facts["on"] = as_date(facts["on"]) if facts.get("on") else None
    return HeldNorm(**facts)


def _one_of(name: str, answers: list[bool | None], fact: Any) -> Condition:
    return Condition(
        name, 1, answers.count(True), three_way(any(answers), None in answers), (fact,)
    )


def _fide_conditions(norms: list[HeldNorm], rules: NormRules) -> Iterator[Condition]:
    games = sum(norm.games for norm in norms)
    yield Condition("norm-games", rules.title_games, games, games >= rules.title_games)
    unexempt = [None if norm.exempt is None else not norm.exempt for norm in norms]
    yield _one_of("unexempt", unexempt, phrase("which norms used a federation exemption"))
    if rules.needs_single_round_days:
        days = [norm.single_round_days for norm in norms]
        yield _one_of("single-round-days", days, phrase("which events had 3 single-round days"))
    later = [norm.on > LARGE_EVENT_AFTER if norm.on else None for norm in norms]
    if any(later) or None in later or not norms:
        kinds = [norm.large_event for norm in norms]
        large = _one_of(
            "large-event", kinds, phrase("the date of each norm, and its kind of event")
        )
        yield large._replace(met=None) if large.met is False and norms and not any(later) else large


def _fsi_norms(norms: list[HeldNorm]) -> Condition:
    """One norm of nine rounds, or two shorter ones within four years."""

    def close(one: date | None, other: date | None) -> bool | None:
        if not one or not other:
            return None
        first, last = sorted([one, other])
        return (last.year - 4, last.month, last.day) <= (first.year, first.month, first.day)

    long = any((norm.rounds or norm.games) >= NORM_GAMES for norm in norms)
    pairs = [close(one.on, other.on) for one, other in combinations(norms, 2)]
    met = three_way(long or any(pairs), None in pairs)
    return Condition("fsi-norms", None, len(norms), met, (phrase("the date of each norm"),))
