"""Each player's prize, with the steps of every tie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial

from elotutor.language import _, points, show
from elotutor.rules.exact import CENTS
from elotutor.rules.prizes import (
    POOLED,
    MainList,
    amount_of,
    cents_left,
    players_paid,
    pool_of,
    prizes_of,
    share_of,
)
from elotutor.sheet import Explained, Sheet, Step, Steps, Table, as_part
from elotutor.subjects.prizes.amounts import money


def system_name(system: str) -> str:
    names = {"equal": _("Equal shares"), "hort": _("Hort system"), "tiebreak": _("By tie-break")}
    return names[system]


def minimum_rule(minimum: Decimal) -> str:
    return _(
        "The minimum is {minimum}. While a share is under it, the last of the tied players drops "
        "out, unless that player's own place has a prize.",
        minimum=money(minimum),
    )


def _added(prizes: Sequence[Decimal]) -> Decimal:
    return sum(prizes, CENTS)


@dataclass(frozen=True)
class PrizeShares(MainList, Explained):
    names: Sequence[str] = ()

    def steps(self) -> Iterator[Step]:
        """Others have a step with no line, so that a worksheet does not show who shares."""
        runs, paid = self.runs, self.amounts
        ties = sum(len(run) > 1 for run in runs)

        def alone(place: int) -> Step:
            asked = _("Place {n}", n=place + 1)
            return Step(f"alone.{place + 1}", given=paid[place], write=money, prompt=asked)

        for run in runs:
            heading = _("Places {first}–{last}", first=run[0] + 1, last=run[-1] + 1)
            if len(run) == 1:
                yield alone(run[0])
            else:
                own = self._tie_steps(run)
                yield from as_part(f"tie{run[0] + 1}.", f"{heading} · ", own) if ties > 1 else own
        if runs[-1].stop < min(self.places, len(paid)):
            yield alone(runs[-1].stop)

    def _tie_steps(self, run: range) -> Iterator[Step]:
        prizes, pooled = prizes_of(run, self.prizes), POOLED[self.system]
        pool = partial(pool_of, pooled=pooled)

        def addition(prizes: Sequence[Decimal]) -> str:
            own = [money(prize) for prize in prizes if prize]
            return " + ".join(own) + " =" if len(own) > 1 else ""

        def halving(fund: Decimal) -> str:
            return f"{money(fund)} / {1 / pooled} =" if 0 < pooled < 1 else ""

        def division(pool: Fraction, players: int) -> str:
            return f"{money(pool)} / {players} ="

        def left(prizes: Sequence[Decimal], share: Fraction, players: int) -> int:
            return cents_left(prizes[:players], share, pooled)

        def amount(
            place: int, prizes: Sequence[Decimal], share: Fraction, players: int, cents: int
        ) -> Decimal:
            if place >= players:
                return prizes[place]
            return amount_of(prizes[place], share, pooled, extra_cent=place < cents)

        def kept(
            place: int, prizes: Sequence[Decimal], share: Fraction, players: int, _cents: int
        ) -> str:
            own = money(Fraction(prizes[place]) * (1 - pooled))
            return f"{own} + {money(share)} →" if 0 < pooled < 1 and place < players else ""

        yield Step("prizes", given=prizes)
        yield Step(
            "fund",
            _("Prizes of these places"),
            rule=_added,
            uses=["prizes"],
            working=addition,
            write=money,
        )
        players = Step("players", _("Players who share"), rule=len, uses=["prizes"])
        into_pool = Step(
            "pool", _("Into the pool"), rule=pool, uses=["fund"], working=halving, write=money
        )
        if self.minimum:
            enough = partial(players_paid, minimum=self.minimum)
            yield into_pool
            label = _("Players who still share, after the minimum")
            yield players.by_rule(enough, "prizes", "pool", label=label, working=self._dropping)
        else:
            yield players
            yield into_pool
        uses = ["pool", "players"]
        yield Step(
            "share", _("Share of the pool"), rule=share_of, uses=uses, working=division, write=money
        )

        yield Step("cents", rule=left, uses=["prizes", "share", "players"])
        for place, overall in enumerate(run):
            rule, label = partial(amount, place), self._whose(overall)
            working = partial(kept, place)
            uses = ["prizes", "share", "players", "cents"]
            yield Step(
                f"amount.{overall + 1}", label, rule=rule, uses=uses, working=working, write=money
            )

    def _whose(self, place: int) -> str:
        label = _("Place {n}", n=place + 1)
        return f"{label} ({self.names[place]})" if self.names else label

    def _dropping(self, prizes: Sequence[Decimal], pool: Fraction) -> str:
        paid = players_paid(prizes, pool, self.minimum)
        if paid == len(prizes):
            return ""
        return _(
            "Shared by {n}, the pool would give {share} each, which is under the minimum.",
            n=paid + 1,
            share=money(share_of(pool, paid + 1)),
        )

    def table(self, paid: Sequence[Decimal]) -> Table:
        shown = range(self.runs[-1][-1] + 1)
        own = prizes_of(shown, self.prizes)
        columns = {
            _("Place"): [show(place + 1) for place in shown],
            _("Name"): self.names[: len(shown)],
            _("Points"): [points(self.points[place]) for place in shown],
            _("Prize of the place"): [*map(money, own)],
            _("Receives"): [money(paid[place]) for place in shown],
        }
        filled = {heading: column for heading, column in columns.items() if column}
        words = (1,) if self.names else ()
        return Table([*filled], [*zip(*filled.values(), strict=True)], words=words)

    def set_out(self, steps: Steps) -> Sheet:
        paid, assumed = self.amounts, []
        for step in steps:
            if step.topic == "amount":
                paid[int(step.name.rpartition(".")[2]) - 1] = step.figure
        shares = [step.figure for step in steps if step.topic == "share"]
        odd_halves = self.system == "hort" and any(100 * prize % 2 for prize in self.prizes)
        if (shares and odd_halves) or any((100 * share).denominator > 1 for share in shares):
            assumed.append(
                _(
                    "The Manual does not say how to round. Each amount is rounded down to the "
                    "cent, and the cents left over go one each in tie-break order."
                )
            )
        if self.places < len(self.points):
            assumed.append(_("Only the first {n} places share.", n=self.places))
        if self.minimum:
            assumed.append(minimum_rule(self.minimum))
        verdict = _(
            "{system}: {fund} in all", system=system_name(self.system), fund=money(_added(paid))
        )
        source = _("FIDE Arbiters' Manual of 2025, pages 303–304")
        notes = []
        if any(0 < amount < self.minimum for amount in paid):
            notes.append(_("An amount under the minimum is paid, since that place has a prize."))
        lines = steps.lines() if POOLED[self.system] else []
        return Sheet(verdict, source, lines, [self.table(paid)], assumptions=assumed, notes=notes)
