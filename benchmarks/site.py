"""Until a later lesson on the site is live, against the first: python -m benchmarks.site"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

from tools.browser import chromium, start_lesson, static_server, turn_to
from tools.pyodide import add_pyodide

TARGET = 0.2
LATER = ("02", "03", "04", "05", "06")


def _since(began: float, page: Page) -> float:
    """The seconds until the panel's sliders are on the page."""
    page.locator(".noUi-handle:visible").first.wait_for()
    return perf_counter() - began


def main() -> int:
    with TemporaryDirectory() as host, static_server(Path(host)) as address, chromium() as page:
        build = [sys.executable, "-m", "elotutor", "site", "--out", "site"]
        subprocess.run(build, cwd=host, check=True, stdout=subprocess.DEVNULL)
        add_pyodide(Path(host) / "site" / "live")
        page.goto(f"{address}/site/")
        began = perf_counter()
        page.locator("section[lang=en]").get_by_role("link", name="01 ·").click()
        start_lesson(page, timeout=180_000)
        first, times = _since(began, page), []
        for number in LATER:
            page.wait_for_timeout(2000)
            began = perf_counter()
            turn_to(page, number)
            times.append(_since(began, page))
    later = median(times)
    print(f"first {first:.1f} s, later {later:.1f} s (at most {max(times):.1f} s)", end=": ")
    print(f"{later / first:.2f} (≤ {TARGET})")
    return int(later / first > TARGET)


if __name__ == "__main__":
    sys.exit(main())
