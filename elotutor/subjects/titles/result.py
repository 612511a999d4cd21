"""What a title still lacks, with its steps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from elotutor.language import InputError, _, listing
from elotutor.language.inputs import Number, as_date, as_rating, option, unknown_option, whole
from elotutor.rules.conditions import Condition, Verdict, at_least, verdict_on
from elotutor.rules.norm_routes import NORM_MINUTES, Decision, fastest_clock
from elotutor.rules.requirements import (
    BY_RATING_ALONE,
    GAMES_FOR_RATING_TITLE,
    NORMS,
    TITLE_REGULATIONS,
    NormRules,
)
from elotutor.rules.titles import (
    HeldNorm,
    best_application,
    best_routes,
    fide_conditions,
    fsi_condition,
    games_condition,
    titles_by_rating,
)
from elotutor.sheet import Explained, Sheet, Step, Steps
from elotutor.subjects.common.condition_steps import (
    condition_step,
    facts_missing,
    step_name,
    supply_note,
    verdict_step,
)
from elotutor.subjects.common.games import as_flag, as_list
from elotutor.subjects.common.rule_names import is_file_name, norm_rules, refuse_table_only
from elotutor.subjects.common.wording import sum_of, title_name
from elotutor.subjects.norms.decision import by_each_route
from elotutor.subjects.norms.result import NormCheck

MOST_NORMS = 12


def _wording() -> dict[str, tuple[str, str]]:
    """Each condition's label, and its article for a title with norms from FIDE."""
    return {
        "rating": (_("Highest rating"), "1.5.3"),
        "games-played": (_("Rated games"), ""),
        "norm-games": (_("Games in norms"), "1.5.1"),
        "unexempt": (_("Norms without an exemption"), "1.4.3e"),
        "single-round-days": (_("Norms with 3 single-round days"), "1.1.3a"),
        "large-event": (_("Norms from a large Swiss or a listed event"), "1.5.6"),
        "faster": (_("More than one norm from approved faster events"), ""),
        "fsi-norms": (_("One norm of 9 rounds, or two shorter ones within 4 years"), ""),
    }


@dataclass(frozen=True)
class TitleCheck(Explained):
    title: str
    rules: NormRules | None  # None for a title that goes by rating alone.
    conditions: Sequence[Condition]
    norms: Sequence[HeldNorm]
    used: Sequence[int]  # The places of the norms that the application uses.
    by_rating: Sequence[str]  # Every title whose rating has been reached, women's titles included.
    rerouted: Sequence[int] = ()  # The places of the eight-game norms that do without 1.4.1c.

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.conditions)

    @property
    def missing(self) -> list[str]:
        """The name of each condition that is not known to be met."""
        return [condition.name for condition in self.conditions if not condition.met]

    def retested(self, *figures: Any) -> list[Condition]:
        return [one.with_figure(made) for one, made in zip(self.conditions, figures, strict=True)]

    def steps(self) -> Iterator[Step]:
        other_article = "1.3" if not self.rules else "" if self.rules.international else "4.3.4"
        credits = {f"credited.{place + 1}": self.norms[place].games for place in self.used}
        for place, (name, games) in zip(self.used, credits.items(), strict=True):
            yield Step(name, given=games, prompt=_("Games credited for norm {n}", n=place + 1))
        for condition in self.conditions:
            label, article = _wording()[condition.name]
            step = condition_step(condition, label, other_article or article)
            if condition.name == "norm-games":
                added = f" {sum_of(credits.values())} =" if len(credits) > 1 else ""
                step = step.by_rule(_total, *credits, working=f"{step.working}{added}")
            yield step
        uses = [*map(step_name, self.conditions)]
        yield verdict_step(lambda *made: verdict_on(self.retested(*made)), uses)

    def set_out(self, steps: Steps) -> Sheet:
        verdict = {
            "yes": _("✓ {title}: the requirements are met", title=title_name(self.title)),
            "no": _("✗ {title}: not yet", title=title_name(self.title)),
            "unknown": _("? {title}: unknown", title=title_name(self.title)),
        }[self.verdict]
        left_out = [
            _("Norm {number}: only one norm of eight games may be used (1.4.1c).", number=place + 1)
            if norm.missing_game
            else _("Norm {number}: the application does better without it.", number=place + 1)
            for place, norm in enumerate(self.norms)
            if place not in self.used
        ]
        notes = supply_note(facts_missing(self.conditions))
        notes += [
            _(
                "Norm {number} is counted under article 1.4.1b or 1.4.2c. That is better for the "
                "application than the eight-game rule (1.4.1c), which may be used only once.",
                number=place + 1,
            )
            for place in self.rerouted
            if place in self.used
        ]
        if self.by_rating:
            by_rating = _(
                "With 30 rated games, this rating alone earns: {titles}. W titles are for women.",
                titles=listing(self.by_rating),
            )
            notes.append(by_rating)
        source = str(self.rules.source if self.rules else TITLE_REGULATIONS)
        return Sheet(verdict, source, steps.lines(), left_out=left_out, notes=notes)


def _total(*credited: int) -> int:
    return sum(credited)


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
    by_rating = titles_by_rating(peak, played)
    if (name := str(title).strip().upper()) in BY_RATING_ALONE:
        rated = at_least("rating", BY_RATING_ALONE[name], peak)
        conditions = [rated, games_condition(GAMES_FOR_RATING_TITLE, played)]
        return TitleCheck(name, None, conditions, [], [], by_rating)
    if is_file_name(title):
        refuse_table_only(norm_rules(title))
    try:
        rules = norm_rules(title)
    except InputError:
        raise unknown_option(title, [*NORMS, *BY_RATING_ALONE], _("Title")) from None

    listed = as_list(norms)
    whole(len(listed), _("Norms"), 0, MOST_NORMS)
    ways = [_ways(norm, rules) for norm in listed]
    held = best_routes(ways, rules)
    rerouted = [place for place, routes in enumerate(ways) if held[place] != routes[0]]
    conditions = [at_least("rating", rules.title_rating, peak)]
    if rules.international:
        used = best_application(held, rules)
        conditions += fide_conditions([held[place] for place in used], rules)
    else:
        used = tuple(range(len(held)))
        conditions += [games_condition(rules.title_games, played), fsi_condition(held)]
    return TitleCheck(rules.title, rules, conditions, held, used, by_rating, rerouted)


def _ways(norm: NormCheck | Mapping[str, Any] | int, rules: NormRules) -> list[HeldNorm]:
    """A number is the games credited. A dict may give a checked norm as `games`, and add facts."""
    given: dict[str, Any] = dict(norm) if isinstance(norm, Mapping) else {"games": norm}
    if not isinstance(check := given.get("games"), NormCheck):
        return [_held(given)]
    if not (decisions := _judged_for(check, rules)):
        raise InputError(_("Only confirmed {title} norms count here.", title=rules.title))
    return [_held(_facts_of(one) | given | {"games": one.credited}) for one in decisions]


def _judged_for(check: NormCheck, rules: NormRules) -> list[Decision]:
    """One card may serve several of FIDE's titles (1.5.2), each with its own floor and surplus."""
    if check.title == rules.title:
        return by_each_route(check.event, check.who)
    if check.who.rules.international and rules.international:
        who = replace(check.who, rules=rules, ignore=None, sex_known=True)
        return by_each_route(check.event, who)
    return []


def _facts_of(norm: Decision) -> dict[str, Any]:
    clock = fastest_clock(norm.event)
    return {
        "on": norm.event.start,
        "exempt": norm.exempt,
        "rounds": norm.event.rounds,
        "missing_game": norm.route.with_missing_game,
        "faster": norm.event.approved and (clock is None or clock.minutes < NORM_MINUTES),
    }


def _held(facts: dict[str, Any]) -> HeldNorm:
    names = [one.name.replace("_", "-") for one in fields(HeldNorm)]
    facts = {option(key, names, _("Fact")).replace("-", "_"): value for key, value in facts.items()}
    facts["games"] = whole(facts.get("games"), _("Games credited"), 7, 30)
    facts["on"] = as_date(facts["on"]) if facts.get("on") else None
    facts["faster"] = as_flag(facts.get("faster"), "faster")
    return HeldNorm(**facts)
