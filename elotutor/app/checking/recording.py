"""The process in which nbval runs one notebook, and what each cell gave is written down.

python -m elotutor.app.checking.recording NOTEBOOK REPORT SECONDS
"""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from elotutor.app.verify import nbval_options


@dataclass(eq=False)
class Recorder:
    """A pytest plugin. It writes a line of JSON for each cell."""

    notebook: Path
    report: Path

    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        """pytest takes no path that has square brackets, so it is given the working folder."""
        return collection_path.name != self.notebook.name

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> None:
        if call.when != "call":
            return
        outputs = item.test_outputs or []
        errors = [one for one in outputs if one.output_type == "error"]
        timed_out = item.parent.timed_out
        stopped = timed_out or (bool(errors) and not item.options["check_exception"])
        run = {
            "number": [cell is item.cell for cell in item.parent.nb.cells].index(True) + 1,
            "outputs": errors if stopped else outputs,
            "as_saved": call.excinfo is None or item.options["skip"],
            "stopped": stopped,
            "timed_out": timed_out,
        }
        with self.report.open("a", encoding="utf-8") as file:
            print(json.dumps(run), file=file)
        if stopped:
            item.session.shouldstop = "Later cells would fail for want of this one."


def main(notebook: str, report: str, seconds: str) -> None:
    recorder = Recorder(Path(notebook), Path(report))
    os.chdir(recorder.notebook.parent)
    own = ["-p", "nbval.plugin", "--noconftest", "--tb=line", f"--nbval-cell-timeout={seconds}"]
    pytest.main([*nbval_options(Path()), *own, "."], plugins=[recorder])


if __name__ == "__main__":
    main(*sys.argv[1:])
