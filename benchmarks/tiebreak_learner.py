"""The simulated learner at a coded crosstable, by the tie-break regulations of 2026.

It takes nothing of elotutor. Its eye may slip to the total in the next row of the crosstable.
"""

from collections.abc import Iterable
from decimal import Decimal
from itertools import takewhile

from benchmarks.cards import DRAW, LOSS, WIN
from benchmarks.crosstables import Crosstable, Entry
from benchmarks.pencil import Pencil


def added(figures: Iterable[Decimal]) -> Decimal:
    return sum(figures, LOSS)


def total(table: Crosstable, player: int) -> Decimal:
    return added(entry.score for entry in table.rows[player])


def totals_beside(table: Crosstable, player: int) -> list[Decimal]:
    return [total(table, row) for row in (player - 1, player + 1) if row in table.rows]


def is_played(entry: Entry) -> bool:
    return entry.mark in ("W", "B")


def is_by_choice(entry: Entry) -> bool:
    return not is_played(entry) and entry.score < WIN


def as_opponent(table: Crosstable, player: int) -> Decimal:
    """An absence is a draw if the player never came back."""
    ending = takewhile(is_by_choice, reversed(table.rows[player]))
    return total(table, player) + added(DRAW for entry in ending if entry.mark == "ZPB")


def write_value(pencil: Pencil, value: Decimal, mistaken: dict[str, Decimal]) -> None:
    """Two halves carry a whole point."""
    slipped = [each for each in (value - 1, value + 1) if each >= 0]
    pencil.write("value", value, mistaken, {"carry": slipped})


def write_share(pencil: Pencil, cell: str, table: Crosstable, entry: Entry) -> Decimal:
    own = total(table, table.player)
    if not entry.opponent:
        limit = DRAW * len(table.rows[table.player])
        return pencil.write(cell, min(own, limit), {"no-dummy": LOSS, "dummy-of-2024": own})
    raw, theirs = total(table, entry.opponent), as_opponent(table, entry.opponent)
    if not is_played(entry):
        mistaken = {"no-dummy": LOSS, "dummy-of-2024": own, "opponent-for-dummy": theirs}
        return pencil.write(
            cell, min(own, theirs), mistaken | {"withdrawn-raw-score": min(own, raw)}
        )
    mistaken = {"withdrawn-raw-score": raw, "losses-left-out": theirs if entry.score else LOSS}
    misread = [each + theirs - raw for each in totals_beside(table, entry.opponent)]
    return pencil.write(cell, theirs, mistaken, {"row": misread})


def buchholz_cuts(table: Crosstable, pencil: Pencil) -> None:
    row = table.rows[table.player]
    shares = [write_share(pencil, f"share.{n}", table, entry) for n, entry in enumerate(row, 1)]
    chosen = [share for share, entry in zip(shares, row, strict=True) if is_by_choice(entry)]

    def taken_off(low: Decimal) -> Decimal:
        left = [*shares]
        left.remove(low)
        return low + max(left) if table.tiebreak == "BH-M1" else low

    low = min(chosen or shares)
    mistaken = {"lowest-cut": taken_off(min(shares)), "cut-forgotten": LOSS, "highest-kept": low}
    cut = pencil.write("cut", taken_off(low), mistaken)
    write_value(pencil, added(shares) - cut, {})


def progressive(table: Crosstable, pencil: Pencil) -> None:
    running = [LOSS]
    for number, entry in enumerate(table.rows[table.player], 1):
        so_far = running[-1] + entry.score
        mistaken = {"results-not-running": entry.score}
        if not is_played(entry):
            mistaken["unplayed-points-left-out"] = running[-1]
        slipped = [each for each in (so_far - 1, so_far + 1) if each >= running[-1]]
        slips = {"carry": slipped} if number > 1 else {}
        running.append(pencil.write(f"share.{number}", so_far, mistaken, slips))
    write_value(pencil, added(running), {"last-round-left-out": added(running[:-1])})


def listed(counts: Iterable[bool]) -> str:
    return ", ".join(str(number) for number, one in enumerate(counts, 1) if one) or "-"


def entries_in(rounds: str, row: list[Entry]) -> list[Entry]:
    return [row[int(number) - 1] for number in rounds.split(", ") if number != "-"]


def koya(table: Crosstable, pencil: Pencil) -> None:
    row = table.rows[table.player]
    limit = pencil.write("limit", DRAW * len(row), {"half-of-the-players": DRAW * len(table.rows)})
    totals = [total(table, entry.opponent) for entry in row]
    misread = [
        listed(each >= limit for each in [*totals[:place], beside, *totals[place + 1 :]])
        for place, entry in enumerate(row)
        for beside in totals_beside(table, entry.opponent)
    ]
    strictly = {"exactly-half-left-out": listed(each > limit for each in totals)}
    rounds = pencil.write(
        "counted", listed(each >= limit for each in totals), strictly, {"row": misread}
    )
    counted = entries_in(rounds, row)
    mistaken = {
        "koya-opponents-scores": added(total(table, entry.opponent) for entry in counted),
        "koya-draws-left-out": added(entry.score for entry in counted if entry.score == WIN),
    }
    write_value(pencil, added(entry.score for entry in counted), mistaken)


def wins(table: Crosstable, pencil: Pencil) -> None:
    row = table.rows[table.player]

    def won(*marks: str) -> str:
        return listed(entry.score == WIN and entry.mark in ("W", "B", *marks) for entry in row)

    # With only one kind of unplayed win on the row, the wider mistake is the narrower one.
    is_mixed = won() != won("F") != won("F", "PAB")
    if table.tiebreak == "WIN":
        proper, mistaken = won("F", "PAB"), {"bye-left-out-of-wins": won("F")}
        mistaken |= {"only-games-won": won()} if is_mixed else {}
    else:
        proper, mistaken = won(), {"unplayed-as-won": won("F", "PAB")}
        mistaken |= {"forfeit-as-won": won("F")} if is_mixed else {}
    rounds = pencil.write("counted", proper, mistaken)
    write_value(pencil, Decimal(len(entries_in(rounds, row))), {})


def koya_or_wins(table: Crosstable, pencil: Pencil) -> None:
    (koya if table.tiebreak == "KS" else wins)(table, pencil)
