"""The yardstick that the calculations are measured against."""

import runpy
from collections.abc import Callable
from pathlib import Path
from timeit import timeit

TOURNAMENTS = Path(__file__).resolve().parents[2] / "shared" / "tournaments"


def best_times(*works: tuple[Callable[[], object], int], tries: int = 30) -> list[float]:
    """The works take turns, so that a busy moment of the machine does not fall on one alone.

    A short one is repeated so many times a turn, or it would find more of the quiet moments.
    """
    turns = [[timeit(work, "gc.enable()", number=n) / n for work, n in works] for _ in range(tries)]
    return [min(times) for times in zip(*turns, strict=True)]


def bare_loop() -> Callable[[], object]:
    """The least work that gives every change and performance of a 209-player open."""
    script = TOURNAMENTS / "bare_loop.py"
    if not script.exists():
        raise SystemExit("This benchmark needs ../shared/tournaments.")
    loop: Callable[[], object] = runpy.run_path(str(script))["bare_loop"]
    return loop
