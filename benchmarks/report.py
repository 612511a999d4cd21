"""Reading and reporting Arad 2026, against the bare loop: python -m benchmarks.report"""

import re
import sys
import tracemalloc
from functools import partial

from benchmarks.timing import TOURNAMENTS, bare_loop, best_times
from elotutor import read, report

TARGET, TIMES, GROWTH = 10, 10, 12


def multiplied(trf: str, times: int) -> bytes:
    """So many copies of a field side by side, as one event."""
    lines = trf.splitlines()
    players = [line for line in lines if line.startswith("001")]

    def moved(copy: int, number: re.Match[str]) -> str:
        return f"{int(number[0]) + copy * len(players):4}"

    numbers = re.compile(r"(?<=^001 )[ \d]{4}|[ \d]{4}(?= [wb] )")
    copies = [numbers.sub(partial(moved, copy), line) for copy in range(times) for line in players]
    return "\n".join([line for line in lines if not line.startswith("001")] + copies).encode()


def work(source: bytes) -> object:
    return report(read(source))


def peak_memory(source: bytes) -> int:
    tracemalloc.start()
    work(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> int:
    loop, path = bare_loop(), TOURNAMENTS / "arad_2026.trf"
    small, large = (multiplied(path.read_text(), times) for times in (1, TIMES))
    bare, ours = best_times((loop, TARGET), (lambda: report(read(path)), 1))
    smaller, larger = best_times((lambda: work(small), TIMES), (lambda: work(large), 1))
    ratios = ours / bare, larger / smaller, peak_memory(large) / peak_memory(small)
    print(f"report {ours * 1e3:.1f} ms, bare {bare * 1e3:.1f} ms: {ratios[0]:.1f} (≤ {TARGET})")
    print(f"{TIMES} times the players: time {ratios[1]:.1f}, memory {ratios[2]:.1f} (≤ {GROWTH})")
    return int(ratios[0] > TARGET or max(ratios[1:]) > GROWTH)


if __name__ == "__main__":
    sys.exit(main())
