"""Is this card a title norm? The verdict, with its steps."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import partial
from operator import attrgetter
from typing import Any

from elotutor.language import InputError, _, listing, points
from elotutor.language.inputs import option, whole
from elotutor.language.names import as_host
from elotutor.rules.conditions import Condition, verdict_on
from elotutor.rules.editions import in_force
from elotutor.rules.games import Event
from elotutor.rules.norm_federations import ForeignField, known_federation
from elotutor.rules.norm_routes import Decision, barred_round, countable
from elotutor.rules.norms import Applicant, Entry, Judgement, judge, norm_score
from elotutor.rules.performance import average_of
from elotutor.rules.rating_change import lowest_rating
from elotutor.rules.requirements import COMPETITIONS, EXEMPTIONS, NormRules
from elotutor.sheet import Explained, Sheet, Step, Steps, same
from elotutor.subjects.common.condition_steps import (
    condition_step,
    facts_missing,
    step_name,
    verdict_step,
)
from elotutor.subjects.common.games import Card, as_federation, as_list, norm_card
from elotutor.subjects.common.rule_names import norm_rules, refuse_table_only, rule_set
from elotutor.subjects.common.wording import rounding
from elotutor.subjects.norms import card_wording
from elotutor.subjects.norms.card_wording import TO_CONFIRM
from elotutor.subjects.norms.certificate import Certificate
from elotutor.subjects.norms.decision import decide
from elotutor.subjects.performance.result import rp_step, share_steps

# These conditions test a figure that has a step of its own.
_TESTED = {"average": "average", "share": "score", "performance": "performance"}


@dataclass(frozen=True)
class NormCheck(Decision, Explained):
    under_floor: Sequence[int] = ()  # The rounds whose opponent's figure is no rating.
    own_code: str | None = None  # The player's federation as it was given.

    @property
    def missing(self) -> list[str]:
        return facts_missing(self.conditions) if self.verdict == "unknown" else []

    def worksheet(
        self, *, player: str = "", fide_id: str = "", end: date | None = None
    ) -> Certificate:
        """All the figures of an IT1 certificate."""
        return Certificate(self, player, fide_id, end)

    def not_understood(self) -> Iterator[str]:
        """The facts that were given, but are taken as missing."""
        if self.under_floor:
            yield _(
                "Opponents with a figure under FIDE's lowest rating are unrated. Rounds: {rounds}.",
                rounds=listing(self.under_floor),
            )
        codes = {self.own_code, *(game.federation for game in self.event.games)}
        unknown = sorted(code for code in codes if code and not known_federation(code))
        if unknown and self.verdict == "unknown":
            yield _(
                "Not known as FIDE federations, and so taken as not given: {codes}.",
                codes=listing(code[:40] for code in unknown),
            )

    def _without(self, ignored: Collection[int]) -> Judgement:
        if {*ignored} == {*self.ignored}:
            return self.judged
        games = dict([*countable(self.event), *self.route.entries])
        kept = [Entry(number, games[number]) for number in sorted(games) if number not in ignored]
        return judge(kept, self.who, self.route.least_games)

    @property
    def figures_tested(self) -> list[str]:
        return [_TESTED.get(one.name) or step_name(one) for one in self.judged.conditions]

    def retested(self, judged: Judgement, *figures: Any) -> list[Condition]:
        """Every condition, with these as the `figures_tested`."""
        made = dict(zip((one.name for one in self.judged.conditions), figures, strict=True))
        others = [one for one in self.conditions if one.name not in made]
        return [*(one.with_figure(made[one.name]) for one in judged.conditions), *others]

    def steps(self) -> Iterator[Step]:
        rules, wording = self.who.rules, card_wording.condition_wording(self.who.rules)
        tests = {one.name: condition_step(one, *wording[one.name]) for one in self.conditions}
        yield Step("ignored", given=tuple(self.ignored), write=listing)
        yield Step("judged", rule=self._without, uses=["ignored"])
        for name, step in tests.items():
            if name not in _TESTED:
                counted = any(one.name == name for one in self.judged.conditions)
                yield step.by_rule(partial(_count, name), "judged") if counted else step
        yield Step("score", rule=attrgetter("score"), uses=["judged"], write=points)
        label = _("Score needed")
        if self.judged.performance:
            yield from self._figure_steps()
            for name, figure in _TESTED.items():
                yield tests[name].by_rule(same, figure, name=f"{name}_test", dashes=[figure])
            rule, uses = partial(norm_score, rules), ["average", "games"]
            yield Step("needed", label, rule=rule, uses=uses, write=points)
        else:
            yield Step("needed", label, given=None)
        uses = ["judged", *self.figures_tested]
        yield verdict_step(lambda *made: verdict_on(self.retested(*made)), uses)
        yield self._credit_step()

    def _figure_steps(self) -> Iterator[Step]:
        rules, games, total = self.who.rules, self.games, sum(self.judged.ratings)
        cite = partial(card_wording.norm_article, rules, national="")

        def real(judged: Judgement) -> list[int]:
            return [entry.game.rating or rules.unrated for entry in judged.entries]

        def lowest(judged: Judgement) -> int:
            return judged.ratings[real(judged).index(min(real(judged)))]

        def raised(_lowest: int) -> str:
            both = zip(real(self.judged), self.judged.ratings, strict=True)
            return listing(f"{a} → {b}" for a, b in both if a != b) or _("nobody is raised")

        def total_with(judged: Judgement, rating: int) -> int:
            return sum(judged.ratings) - lowest(judged) + rating

        label = _("Floor of {floor}", floor=rules.floor) if rules.floor else _("Floor")

        yield Step(
            "lowest", label, rule=lowest, uses=["judged"], article=cite("1.4.6"), ending=raised
        )
        yield Step("total", rule=total_with, uses=["judged", "lowest"])

        yield Step(
            "average",
            _("Opponents' average"),
            rule=average_of,
            uses=["total", "games"],
            working=f"Ra = {total} / {games} =" + rounding(Fraction(total, games)),
            article=cite("1.4.7"),
            prompt=_("Average after the floor"),
        )
        yield from share_steps(cite("1.4.9"))
        yield rp_step("performance", cite("1.4.8"))

    def _credit_step(self) -> Step:
        base, extra, working = max(self.games, self.route.credit), int(self.surplus or 0), ""
        if extra and self.who.rules.international:
            working = f"{base} + {extra} {'=' if base + extra == self.credited else '→'}"
        return Step(
            "credited",
            "" if self.verdict == "no" else _("Games credited"),
            rule=self.credit_for,
            uses=["verdict", "games", "score", "needed"],
            dashes=["needed"],
            working=working,
            article=card_wording.norm_article(self.who.rules, "1.4.1d, 1.7", ""),
        )

    def set_out(self, steps: Steps) -> Sheet:
        return Sheet(
            card_wording.verdict_text(self),
            str(self.who.rules.source),
            steps.lines(),
            [card_wording.games_table(self)] if self.event.games else [],
            card_wording.not_counted_text(self),
            card_wording.to_confirm(self),
            [
                *card_wording.approval_notes(self),
                *card_wording.norm_notes(self),
                *self.not_understood(),
            ],
        )


def _count(name: str, judged: Judgement) -> int | Decimal | None:
    return {one.name: one.made for one in judged.conditions}[name]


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
    who = applicant(title, federation, exemption, ignore, host, competition, unmet)
    return check_for(who, norm_card(games))


def applicant(
    title: NormRules | str,
    federation: str | None = None,
    exemption: ForeignField | str | None = None,
    ignore: Iterable[int] | None = None,
    host: str | None = None,
    competition: str | None = None,
    unmet: Iterable[str] = (),
) -> Applicant:
    if exemption is not None and not isinstance(exemption, ForeignField):
        exemption = option(exemption, EXEMPTIONS, _("Exemption"))
    return Applicant(
        refuse_table_only(norm_rules(title)),
        as_federation(str(federation or "").strip("-–? ")),
        exemption,
        as_host(host),
        None if competition is None else option(competition, COMPETITIONS, _("Competition")),
        [option(name, TO_CONFIRM, _("Condition")) for name in as_list(unmet)],
        None if ignore is None else as_list(ignore),
    )


def check_for(who: Applicant, event: Event) -> NormCheck:
    own = who.federation
    if own and any(map(str.isalnum, own)) and not known_federation(own):
        who = replace(who, federation=None)  # A name that is not known may be any opponent's.
    if low := _under_floor(event, who):
        card = enumerate(event.games, 1)
        event = event._with(replace(game, rating=None) if n in low else game for n, game in card)
    if who.ignore:
        rounds = {whole(n, _("Round to ignore"), 1, len(event.games)) for n in who.ignore}
        who = replace(who, ignore=rounds)
        if number := barred_round(event, who, rounds):
            message = _(
                "Round {number} cannot be ignored. For a FIDE title you may ignore wins. If the "
                "pairings were not fixed in advance, you may also ignore all the games after a "
                "certain round.",
                number=number,
            )
            raise InputError(message)
    return NormCheck(**vars(decide(event, who)), under_floor=low, own_code=own)


def _under_floor(event: Event, who: Applicant) -> list[int]:
    """The rounds against a figure that was no FIDE rating when the event began."""
    edition = rule_set(event.rules).edition if event.rules else in_force(event.start, "standard")
    lowest = lowest_rating(edition) if edition and who.rules.international else 0
    return [n for n, game in enumerate(event.games, 1) if game.rating and game.rating < lowest]
