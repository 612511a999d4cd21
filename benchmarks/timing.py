"""The yardstick that the calculations are measured against."""

import runpy
from collections.abc import Callable
from pathlib import Path
from timeit import repeat

TOURNAMENTS = Path(__file__).resolve().parents[2] / "shared" / "tournaments"


def best_time(work: Callable[[], object], tries: int = 5) -> float:
    return min(repeat(work, number=1, repeat=tries))


def bare_loop() -> Callable[[], object]:
    """The least work that gives every change and performance of a 209-player open."""
    script = TOURNAMENTS / "bare_loop.py"
    if not script.exists():
        raise SystemExit("This benchmark needs ../shared/tournaments.")
    loop: Callable[[], object] = runpy.run_path(str(script))["bare_loop"]
    return loop
