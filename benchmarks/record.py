"""Opening a record of 10,000 attempts, against one of 1,000: python -m benchmarks.record"""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import best_times
from elotutor import exercise
from elotutor.tutor.progress.record import Record

TARGET = 12


def opening(folder: str, attempts: int) -> Callable[[], object]:
    """Every attempt is a whole worksheet of a rating change, filled in."""
    answers, path = exercise("rating-change", seed=1).key, Path(folder, f"{attempts}.jsonl")
    one = Record(None)
    entry = one.add("practice", answers=answers, judged=answers.keys(), checked=True)
    line = one.export()
    path.write_bytes(b"".join(line.replace(entry.id.encode(), b"%d" % n) for n in range(attempts)))
    assert len(Record(path).entries) == attempts
    return lambda: Record(path).entries


def main() -> int:
    with TemporaryDirectory() as folder:
        works = (opening(folder, 10_000), 1), (opening(folder, 1_000), 10)
        large, small = best_times(*works, tries=10)
    ratio = large / small
    print(
        f"10,000 in {large * 1e3:.0f} ms, 1,000 in {small * 1e3:.1f} ms: {ratio:.1f} (≤ {TARGET})"
    )
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
