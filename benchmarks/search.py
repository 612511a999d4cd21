"""The slowest search for games to ignore, against the bare loop: python -m benchmarks.search"""

import sys
from collections import Counter
from functools import partial
from random import Random

from benchmarks.timing import bare_loop, best_times
from elotutor import Game, check_norm

TARGET, RECORDS = 25, 200
FEDERATIONS = ["ARG", "ITA", "ESP", "GER", "IND", "USA", "FID", None]
TITLES = ["GM", "IM", "FM", "WGM", None]


def record(random: Random) -> list[Game]:
    """Thirty games, mostly wins, in a field whose titles and federations are often lopsided."""
    level = random.randint(2000, 2500)
    home = [random.random() ** 4 for _code in FEDERATIONS]
    rank = [random.random() ** 2 for _title in TITLES]
    return [
        Game(
            int(random.gauss(level, 180)),
            random.choices([1, 0.5, 0], [80, 12, 8])[0],
            title=random.choices(TITLES, rank)[0],
            federation=random.choices(FEDERATIONS, home)[0],
        )
        for _round in range(30)
    ]


def main() -> int:
    random = Random(int(sys.argv[1]) if sys.argv[1:] else 1)
    checks = [
        partial(
            check_norm, random.choice(["GM", "IM", "WGM", "WIM"]), record(random), federation="ARG"
        )
        for _record in range(RECORDS)
    ]
    times = best_times(*((check, 1) for check in checks), tries=3)
    slowest, bare = best_times((checks[times.index(max(times))], 1), (bare_loop(), 7))
    print(dict(Counter((c.verdict, "ignoring" * bool(c.ignored)) for c in (f() for f in checks))))
    ratio = slowest / bare
    print(f"slowest {slowest * 1e3:.1f} ms, bare {bare * 1e3:.1f} ms: {ratio:.1f} (≤ {TARGET})")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
