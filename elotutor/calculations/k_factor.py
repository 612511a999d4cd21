"""The development coefficient K, and the reason for it."""

from dataclasses import dataclass, replace
from datetime import date

from elotutor.inputs import Number, as_date, as_rating, whole
from elotutor.language import InputError, Phrase, _, phrase
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.methods import reaching
from elotutor.rules.model import RuleSet, Threshold
from elotutor.working import Explained

GIVEN, PERIOD_GAMES = phrase("As given."), phrase("Games in the period")


@dataclass(frozen=True)
class KFactor(Explained):
    k: int
    listed: int  # Before the limit on K × n.
    reason: Phrase
    rules: RuleSet
    period_games: int = 0
    assumptions: tuple[Phrase, ...] = ()

    def limited(self, games: int, rules: RuleSet) -> "KFactor":
        """If K × n is over the limit, K is the largest whole number that keeps within it."""
        limit = rules.k_times_games
        if not limit or self.k * games <= limit:
            return self
        doubts = (*self.assumptions, *rules.doubts_on("k-limit"))
        return replace(self, k=limit // games, period_games=games, rules=rules, assumptions=doubts)


def k_factor(
    rating: Number,
    *,
    games_played: Number | None = None,
    peak: Number | None = None,
    born: date | int | str | None = None,
    on: date | str | None = None,
    period_games: Number = 0,
    rules: Rules = None,
) -> KFactor:
    """Take the first that fits: ever at the top rating, a junior, a newcomer, anyone else.

    FIDE's text gives these no order. This one fits 99% of its listed values, a third party found.

    >>> k_factor(rating=2410, games_played=45, rules="classic").k
    10
    """
    day = None if on is None else as_date(on)
    edition, best = rule_set(rules, day), as_rating(rating)
    assumed = edition_doubts(edition, day)
    if peak is not None:
        if as_rating(peak) < best:
            raise InputError(_("The peak rating cannot be lower than the present one."))
        best = as_rating(peak)
    games = None if games_played is None else whole(games_played, _("Games so far"), 0, 100_000)
    k, reason, ceiling = _choose(best, games, as_birth(born), day, edition, assumed)
    if peak is None and ceiling:
        assumed.append(phrase("The player has never been rated {level}.", level=ceiling.words))
    in_period = whole(period_games, PERIOD_GAMES, 0, 100_000)
    return KFactor(k, k, reason, edition, 0, tuple(assumed)).limited(in_period, edition)


def _choose(
    best: int,
    games: int | None,
    born: date | int | None,
    on: date | None,
    rules: RuleSet,
    assumed: list[Phrase],
) -> tuple[int, Phrase, Threshold | None]:
    """K, the reason, and the rating that the player must never have had for it to hold."""
    enough, top = rules.established_games, rules.top_rating
    if best >= top.lowest and not rules.top_needs_games:
        return rules.k_top, _for_good(top), None
    if rules.junior and best < rules.junior_below and _is_junior(born, on, rules, assumed):
        limit, until = rules.junior_below, rules.junior.rule
        junior = phrase(
            "A junior who has never reached {limit}, {until}.", limit=limit, until=until
        )
        return rules.k_junior, junior, reaching(limit)
    if games is None:
        assumed.append(phrase("The player has {games} rated games or more.", games=enough))
    elif games < enough:
        new = phrase("Fewer than {games} rated games so far.", games=enough)
        return rules.k_new, new, None if rules.top_needs_games else top
    if best >= top.lowest:
        return rules.k_top, _for_good(top), None
    settled = phrase("{n} rated games or more, and never rated {level}.", n=enough, level=top.words)
    return rules.k_established, settled, top


def _for_good(top: Threshold) -> Phrase:
    return phrase("Once rated {level}, and so for good.", level=top.words)


def _is_junior(
    born: date | int | None, on: date | None, rules: RuleSet, assumed: list[Phrase]
) -> bool:
    if born is None or rules.junior is None:
        assumed.append(phrase("The player is not a junior."))
        return False
    if on is None:
        on = date.today()
        assumed.append(phrase("The event starts today, {day}.", day=on))
    first, last = (born, born) if isinstance(born, date) else (date(born, 1, 1), date(born, 12, 31))
    if first > on:
        raise InputError(_("The player cannot be born after the event. Check both dates."))
    junior = rules.junior.apply(last, on)
    if junior != rules.junior.apply(first, on):
        assumed.append(phrase("The 18th birthday, which falls in this year, is still to come."))
    return junior


def as_birth(born: date | int | str | None) -> date | int | None:
    """A date of birth, or its year alone."""
    if born is None:
        return None
    if isinstance(born, int) or str(born).strip().isdigit():
        return whole(born, _("Year of birth"), 1880, 2200)
    return as_date(born)


def as_k(k: KFactor | Number | None, rating: int, rules: RuleSet) -> KFactor:
    """The K that was given, or else the one that the rating alone suggests."""
    if isinstance(k, KFactor):
        return k
    if k is None:
        return k_factor(rating, rules=rules)
    given = whole(k, "K", 1, 100)
    return KFactor(given, given, GIVEN, rules)
