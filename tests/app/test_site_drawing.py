"""The site's package alone, in a Python that cannot import matplotlib."""

import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from elotutor.app.site import lite
from elotutor.app.site.drawing import axes_ahead
from elotutor.course.widgets.charts import DRAWN_AHEAD
from elotutor.tutor.course_folder import Course
from tests.support import ROOT

EVERY_LESSON = """
import json, os, sys
sys.modules["matplotlib"] = None
sys.path[:0] = [os.getcwd(), sys.argv[1]]
import elotutor
from elotutor.app.site.published import lesson_files
from elotutor.course.widgets.panel import Panel
from elotutor.tutor.contents import shipped_notebooks
from tests.course.test_panels import descendants, ends, shown

assert shipped_notebooks().is_relative_to(os.getcwd())
panels, make = [], Panel.__init__
Panel.__init__ = lambda self, *given, **named: panels.append(self) or make(self, *given, **named)
for name in lesson_files():
    names = {}
    for cell in json.loads((shipped_notebooks() / name).read_bytes())["cells"]:
        if cell["cell_type"] == "code" and "picture" not in cell["metadata"].get("tags", ()):
            exec("".join(cell["source"]), names)
    while panels:
        panel = panels.pop()
        for control in descendants(panel):
            for trait, end in ends(control)[:2]:
                start = getattr(control, trait)
                for value in (end, start):
                    setattr(control, trait, value)
                    assert "matplotlib" not in shown(panel), name
        assert "matplotlib" not in shown(panel), name
print(elotutor.course.Lesson("02").question(1).sheet.key["rating"])
"""


def test_every_lesson_runs_and_lends_its_parts_without_matplotlib(tmp_path):
    ZipFile(BytesIO(lite._packages(Course(), {}))).extractall(tmp_path)
    command = [sys.executable, "-c", EVERY_LESSON, ROOT]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.strip() == "1875", done.stderr  # 6 out of 9 against 1750.


def test_the_package_has_the_axes_of_todays_charts():
    saved = json.loads(DRAWN_AHEAD.read_bytes())
    assert axes_ahead().keys() == saved.keys(), "Run: python -m tools.refresh"
