"""Run every installed lesson, and compare it with its saved figures: python -m elotutor.app.verify

Further arguments go to pytest, such as `-k 02-`.
"""

import sys
from pathlib import Path

import pytest

from elotutor.tutor.contents import shipped_notebooks


def nbval_options(folder: Path) -> list[str]:
    sanitizer = Path(__file__).with_name("nbval.cfg")
    nbval = ["--nbval", "--nbval-current-env", f"--nbval-sanitize-with={sanitizer}"]
    return [*nbval, "-o", "addopts=", "-p", "no:cacheprovider", f"--rootdir={folder}"]


def main(arguments: list[str]) -> int:
    folder = shipped_notebooks()
    return pytest.main([*nbval_options(folder), "-q", str(folder), *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
