import csv
import json
import os
import re
from html import unescape
from pathlib import Path

import pytest

from tools.browser import CHROMIUM

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
IN_CI = bool(os.environ.get("CI"))

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir() and not IN_CI,
    reason="the published figures and real files are not in ../shared",
)
needs_chromium = pytest.mark.skipif(not CHROMIUM and not IN_CI, reason="no chromium on PATH")


def shared_rows(name):
    path = SHARED / name
    return list(csv.DictReader(path.read_text("utf-8").splitlines())) if path.exists() else []


def cases(file, *kinds):
    path = SHARED / "cases" / f"{file}.json"
    found = json.loads(path.read_text("utf-8"))["cases"] if path.exists() else []
    return {case["id"]: case for case in found if not kinds or case["kind"] in kinds}


def each_case(file, *kinds):
    """Parametrise over published cases. With none to be found, the test fails in CI."""
    found = cases(file, *kinds) or {"missing": None}
    return pytest.mark.parametrize("case", found.values(), ids=found.keys())


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def against(average, games, score):
    """Games that all have the same opponent and add up to the score."""
    return [(average, min(1, max(0, score - n))) for n in range(games)]


def crosstable(players):
    """Some round robin that has these (name, rating, score) totals."""
    need = [int(2 * float(score)) for _name, _rating, score in players]
    cells = [["*"] * len(players) for _ in players]
    left = set(range(len(players)))
    while len(left) > 1:
        weakest = min(left, key=lambda p: (need[p], p))
        left.remove(weakest)
        taken = dict.fromkeys(sorted(left), 0)
        for _ in range(need[weakest]):
            poorest = min((p for p in taken if taken[p] < 2), key=lambda p: need[p] + taken[p])
            taken[poorest] += 1
        for other, halves in taken.items():
            cells[weakest][other], cells[other][weakest] = "0½1"[halves], "1½0"[halves]
            need[other] -= 2 - halves
    assert need[left.pop()] == 0
    return [(n, r, " ".join(row)) for (n, r, _score), row in zip(players, cells, strict=True)]
