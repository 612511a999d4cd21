"""Main and category prizes together, with the reason for each move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial
from operator import itemgetter
from typing import NamedTuple

from elotutor.language import _, points, show
from elotutor.rules.category_prizes import (
    CategoryPrize,
    Given,
    amounts_paid,
    candidates,
    give_out,
    in_order,
    leavers,
    received,
    winner,
)
from elotutor.rules.exact import CENTS
from elotutor.sheet import Explained, Sheet, Step, Steps, Table
from elotutor.subjects.prizes.amounts import money
from elotutor.subjects.prizes.result import PrizeShares, system_name

NOBODY = "nobody"  # In a step, a winner is this or a place, from "1".
_ALL_SHOWN = 12  # So few players all have a row, also with no prize.
Shares = Sequence[Decimal]  # Of the main list, by place.


class Award(NamedTuple):
    category: str
    amount: Decimal | None  # None is a trophy.
    place: int | None  # The winner's, from 1. None if nobody can take it.


def first_of(places: Iterable[int | None]) -> str:
    return next((str(place + 1) for place in places if place is not None), NOBODY)


def prize_name(prize: CategoryPrize) -> str:
    name = _("{category}, trophy", category=prize.category) if prize.is_trophy else prize.category
    return name if prize.rank == 1 else f"{name} ({prize.rank})"


def prizes_text(won: Sequence[CategoryPrize]) -> str:
    """One player's prizes. A trophy that comes with its category's money is named with it."""
    trophies = {(prize.category, prize.rank) for prize in won if prize.is_trophy}
    amounts = {(prize.category, prize.rank) for prize in won if not prize.is_trophy}
    names = []
    for prize in won:
        if (prize.category, prize.rank) not in trophies & amounts:
            names.append(prize_name(prize))
        elif not prize.is_trophy:
            names.append(_("{prize} + trophy", prize=prize_name(prize)))
    return "; ".join(names)


def category_rules(prizes: Iterable[CategoryPrize], *, one_each: bool) -> list[str]:
    rules = [_("Category prizes go by place and are not shared.")]
    if one_each:
        rules.append(
            _(
                "One prize a player: the larger, or the main one if they are equal. The largest "
                "category prize is given first. Its winner leaves the main list, and those below "
                "move up."
            )
        )
    else:
        rules.append(_("A player may take several prizes."))
    if any(prize.is_trophy for prize in prizes):
        rules.append(_("A trophy goes by tie-break, and does not count as a prize."))
    return rules


@dataclass(frozen=True)
class CategoryPrizes(Explained):
    main: PrizeShares  # With every player's name.
    announced: Sequence[CategoryPrize]
    one_each: bool = True

    @property
    def names(self) -> Sequence[str]:
        return self.main.names

    @cached_property
    def prizes(self) -> list[CategoryPrize]:
        return in_order(self.announced)

    @cached_property
    def given(self) -> Given:
        return give_out(self.main, self.announced, one_each=self.one_each)

    @property
    def awards(self) -> list[Award]:
        return [
            Award(prize.category, prize.amount, None if place is None else place + 1)
            for prize, place in self.given
        ]

    @property
    def amounts(self) -> list[Decimal]:
        return amounts_paid(self.main, self.given, one_each=self.one_each)

    @property
    def fund(self) -> Decimal:
        return sum([*self.main.prizes, *(prize.amount or CENTS for prize in self.prizes)], CENTS)

    @property
    def unawarded(self) -> Decimal:
        """The prizes that nobody can take."""
        left_over = self.main.prizes[len(self.names) - len(self._gone(self.given)) :]
        untaken = [prize.amount or CENTS for prize, place in self.given if place is None]
        return sum([*left_over, *untaken], CENTS)

    def _gone(self, given: Given) -> set[int]:
        return leavers(given, one_each=self.one_each)

    def _as_given(self, winners: Sequence[str]) -> Given:
        places = [None if one == NOBODY else int(one) - 1 for one in winners]
        return [*zip(self.prizes, places, strict=False)]

    def _shares(self, *winners: str) -> list[Decimal]:
        return self.main.amounts_without(self._gone(self._as_given(winners)))

    def _candidates(self, prize: CategoryPrize, *earlier: str) -> list[int]:
        return candidates(prize, self._as_given(earlier), one_each=self.one_each)

    def _held(self, prize: CategoryPrize, main: Shares, *earlier: str) -> Decimal:
        places = self._candidates(prize, *earlier)
        return main[places[0]] if places else CENTS

    def _winner(self, prize: CategoryPrize, held: Decimal, main: Shares, *earlier: str) -> str:
        places, shares = self._candidates(prize, *earlier), [*main]
        if places:
            shares[places[0]] = held
        return first_of([winner(prize, places, shares, one_each=self.one_each)])

    def _kept(
        self, place: int, turn: int, main: Shares, held: Decimal, before: Shares, *winners: str
    ) -> Decimal:
        """A share that was found for that turn stands, for all who have it, if it has not moved."""
        leaders = self._candidates(self.prizes[turn], *winners[:turn])[:1]
        is_level = any(
            self.main.points[leader] == self.main.points[place] and before[leader] == before[place]
            for leader in leaders
        )
        return held if is_level and main[place] == before[place] else main[place]

    def _receives(self, place: int, share: Decimal, *winners: str) -> Decimal:
        return received(place, share, self._as_given(winners), one_each=self.one_each)

    def _held_prompt(self, turn: int) -> str:
        prize = self.prizes[turn]
        earlier = (place for one in self.prizes[:turn] for place in one.eligible)
        if prize.rank == 1 and not (self.one_each and {*prize.eligible[:1]} & {*earlier}):
            return _("How much does the category's leader now get from the main list?")
        return _("How much does the first in line for this prize now get from the main list?")

    def _move(self, prize: CategoryPrize, held: Decimal, shares: Shares, *earlier: str) -> str:
        """Why each player of the category is passed over, as far as the one who takes the prize."""
        taker = self._winner(prize, held, shares, *earlier)
        free, reasons = self._candidates(prize, *earlier), []
        for place in prize.eligible:
            facts = {"name": self.names[place], "share": money(shares[place])}
            if place not in free:
                reasons.append(_("{name} already has a category prize.", **facts))
            elif str(place + 1) != taker:
                reasons.append(_("{name} keeps a main share of {share}.", **facts))
            else:
                if self.one_each and shares[place]:
                    reasons.append(_("{name} gives up {share}, and leaves the main list.", **facts))
                break
        return " ".join(reasons)

    def steps(self) -> Iterator[Step]:
        options = {str(place): name for place, name in enumerate(self.names, 1)}
        options[NOBODY] = _("nobody")
        winners: list[str] = []
        for number, prize in enumerate((one for one in self.prizes if not one.is_trophy), 1):
            yield Step(f"main.{number}", rule=self._shares, uses=[*winners])
            heading = f"{prize_name(prize)} · "
            so_far = [f"main.{number}", *winners]
            yield Step(
                f"held.{number}",
                rule=partial(self._held, prize),
                uses=so_far,
                write=money,
                prompt=heading + self._held_prompt(number - 1),
            )
            yield Step(
                f"winner.{number}",
                heading + _("Goes to"),
                rule=partial(self._winner, prize),
                uses=[f"held.{number}", *so_far],
                working=partial(self._move, prize),
                write=options.__getitem__,
                options=options,
            )
            winners.append(f"winner.{number}")
        yield Step("main", rule=self._shares, uses=winners)
        yield from self._payment_steps(winners)
        yield from self._trophy_steps(options)

    def _payment_steps(self, winners: Sequence[str]) -> Iterator[Step]:
        """A share that a `held` step has found already is taken from there."""
        found: dict[int, int] = {}  # The last such turn, by place.
        scores, final = self.main.points, self.main.amounts_without(self._gone(self.given))
        for turn, prize in enumerate(self.prizes[: len(winners)]):
            before = self.main.amounts_without(self._gone(self.given[:turn]))
            for leader in candidates(prize, self.given[:turn], one_each=self.one_each)[:1]:
                level = (place for place, score in enumerate(scores) if score == scores[leader])
                found |= {one: turn for one in level if final[one] == before[one] == before[leader]}
        for place, name in enumerate(self.names):
            kept = Step(f"kept.{place + 1}", rule=itemgetter(place), uses=["main"])
            if place in found:
                earlier = [f"held.{found[place] + 1}", f"main.{found[place] + 1}"]
                rule = partial(self._kept, place, found[place])
                kept = kept.by_rule(rule, "main", *earlier, *winners)
            yield kept
            yield Step(
                f"receives.{place + 1}",
                rule=partial(self._receives, place),
                uses=[kept.name, *winners],
                write=money,
                prompt=_("{name} receives", name=name),
            )

    def _trophy_steps(self, options: dict[str, str]) -> Iterator[Step]:
        turns = [turn for turn, prize in enumerate(self.prizes) if prize.is_trophy]
        for number, turn in enumerate(turns, 1):
            places = candidates(self.prizes[turn], self.given[:turn], one_each=self.one_each)
            yield Step(f"trophy{number}.candidates", given=places)
            yield Step(
                f"trophy{number}.holder",
                prize_name(self.prizes[turn]),
                rule=first_of,
                uses=[f"trophy{number}.candidates"],
                write=options.__getitem__,
                options=options,
            )

    def main_sheet(self, given: Given) -> Sheet:
        """That of the main list, once the winners of category prizes have left it."""
        gone = self._gone(given)
        stay = [place for place in range(len(self.names)) if place not in gone]
        rest = replace(
            self.main,
            prizes=self.main.prizes[: len(stay)],
            points=[self.main.points[place] for place in stay],
            names=[self._mover(place, now) for now, place in enumerate(stay)],
        )
        return rest.sheet() if rest.prizes else Sheet("")

    def _mover(self, place: int, now: int) -> str:
        if now == place:
            return self.names[place]
        return _("{name}, up from place {n}", name=self.names[place], n=place + 1)

    def untaken_notes(self, given: Given) -> list[str]:
        names = [prize_name(prize) for prize, place in given if place is None]
        stay = len(self.names) - len(self._gone(given))
        names += [_("Place {n}", n=n + 1) for n in range(stay, len(self.main.prizes))]
        note = _(
            "Not awarded, since nobody can take it: {prizes}. The organiser decides what to do.",
            prizes="; ".join(names),
        )
        return [note] if names else []

    def verdict(self, paid: Decimal) -> str:
        system = system_name(self.main.system)
        if paid == self.fund:
            return _("{system}: {fund} in all", system=system, fund=money(paid))
        facts = {"system": system, "paid": money(paid), "fund": money(self.fund)}
        return _("{system}: {paid} paid, of {fund}", **facts)

    def set_out(self, steps: Steps) -> Sheet:
        given = self._as_given([one.figure for one in steps if one.topic in ("winner", "holder")])
        paid = [step.figure for step in steps if step.topic == "receives"]
        at_first, main = self.main.amounts, self.main_sheet(given)
        rows = []
        for place, name in enumerate(self.names):
            won = prizes_text([prize for prize, taker in given if taker == place])
            if paid[place] or at_first[place] or won or len(self.names) <= _ALL_SHOWN:
                figures = [points(self.main.points[place]), money(at_first[place])]
                rows.append([show(place + 1), name, *figures, won or "–", money(paid[place])])
        headings = [_("Place"), _("Name"), _("Points"), _("Main share at first")]
        table = Table([*headings, _("Category prize"), _("Receives")], rows, words=(1, 4))
        shared = main.steps if paid == self.amounts else []  # It would give a mistake away.
        again = [line._replace(label=_("Main list") + f" · {line.label}") for line in shared]
        return Sheet(
            self.verdict(sum(paid, CENTS)),
            _("By the event's announced rules"),
            steps=[*steps.lines(), *again],
            tables=[table],
            notes=[*self.untaken_notes(given), *main.notes],
            assumptions=[*category_rules(self.prizes, one_each=self.one_each), *main.assumptions],
        )
