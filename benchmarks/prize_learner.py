"""A simulated learner, who gives out prizes by hand from the announced rules."""

from collections.abc import Container
from decimal import Decimal

from benchmarks.pencil import Noticed, Pencil, in_a_sum
from benchmarks.prize_funds import NAMES, PrizeFund

NOTHING = Decimal(0)


def money(amount: Decimal) -> Decimal:
    """As it is written. This learner does not hand out odd cents, and takes another sheet."""
    if 100 * amount % 1 or amount < 0:
        raise Noticed
    return amount.quantize(Decimal("0.01" if amount % 1 else 1))


def write_sum(pencil: Pencil, cell: str, proper: Decimal, mistaken: dict[str, Decimal]) -> Decimal:
    made = {name: money(figure) for name, figure in mistaken.items() if name in pencil.mistakes}
    return pencil.write(cell, money(proper), made, in_a_sum(money(proper)))


def minimum_prize(fund: PrizeFund, pencil: Pencil) -> None:
    own, tied = [*map(Decimal, fund.prizes[1:])], len(fund.points) - 1
    pencil.write("alone.1", Decimal(fund.prizes[0]))
    pool = write_sum(pencil, "fund", sum(own, NOTHING), {})
    if fund.hort:
        pool = write_sum(pencil, "pool", pool / 2, {"whole-fund-pooled": pool})

    def left_in(least: Decimal) -> Decimal:
        players = tied
        while players > len(own) and pool / players < least:
            players -= 1
        return Decimal(players)

    miscounts = {
        "minimum-forgotten": Decimal(tied),
        "exact-minimum-refused": left_in(fund.minimum + Decimal("0.001")),
        "beyond-the-prizes-left-out": Decimal(len(own)),
    }
    players = pencil.write("players", left_in(Decimal(fund.minimum)), miscounts)
    share, unshared = pool / players, {"pool-not-shared-again": pool / tied}
    if fund.hort:
        share = write_sum(pencil, "share", share, unshared)
    for place, prize in enumerate([*own, *[NOTHING] * tied][:tied]):
        cell = f"amount.{place + 2}"
        if place >= players:
            pencil.write(cell, NOTHING)
        elif fund.hort:
            write_sum(pencil, cell, prize / 2 + share, {"own-half-forgotten": share})
        else:
            write_sum(pencil, cell, share, unshared)


def main_list(fund: PrizeFund, gone: Container[str], mistake: str = "") -> dict[str, Decimal]:
    """Each player's main share, once those who are `gone` have left."""
    gone = "" if mistake in ("nobody-moves-up", "two-prizes") else gone
    points = {
        name: score for name, score in zip(NAMES, fund.points, strict=True) if name not in gone
    }
    own = dict(zip(points, map(Decimal, [*fund.prizes, 0, 0, 0]), strict=False))
    if mistake == "beyond-the-prizes-left-out":
        own = {name: prize for name, prize in own.items() if prize}
    shares = dict.fromkeys(NAMES, NOTHING)
    for name, prize in own.items():
        level = [own[other] for other in own if points[other] == points[name]]
        equal = sum(level, NOTHING) / len(level)
        shares[name] = money((prize + equal) / 2 if fund.hort else equal)
    return shares


def category_prizes(fund: PrizeFund, pencil: Pencil) -> None:
    won: dict[str, list[int]] = {}
    for number, (prize, members) in enumerate(fund.categories, 1):
        free = [name for name in members if name not in won]
        shares = {how: main_list(fund, won, how) for how in ("", *pencil.mistakes)}
        best = {how: members[0] if how == "two-prizes" else free[0] for how in shares}
        held = {how: shares[how][best[how]] for how in shares}
        written = write_sum(pencil, f"held.{number}", held[""], held)
        takers = {}
        for how, seen in shares.items():
            smaller = (name for name in free if (seen | {free[0]: written})[name] < prize)
            takers[how] = next(smaller, "nobody")
        takers |= {"two-prizes": members[0], "smaller-prize-taken": free[0]}
        won.setdefault(pencil.write(f"winner.{number}", takers[""], takers), []).append(prize)
    shares = {how: main_list(fund, won, how) for how in ("", *pencil.mistakes)}
    for place, name in enumerate(NAMES, 1):
        taken = Decimal(sum(won.get(name, [])))
        paid = {how: taken or seen[name] for how, seen in shares.items()}
        if "two-prizes" in shares:
            paid["two-prizes"] = taken + shares["two-prizes"][name]
        write_sum(pencil, f"receives.{place}", paid[""], paid)
    members = fund.categories[-1][1]
    unpaid = next((name for name in members if not shares[""][name]), "nobody")
    pencil.write("trophy1.holder", members[0], {"trophy-passed-on": unpaid})
