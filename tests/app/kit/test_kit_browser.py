import os
import re

import pytest

from elotutor.language import languages
from tests.app.kit.test_kit import written
from tools.browser import CHROMIUM, chromium

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not CHROMIUM and "CI" not in os.environ, reason="Chromium is missing"),
]


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


@pytest.mark.parametrize("language", languages())
def test_the_summary_prints_on_three_pages_and_the_timetables_on_two(page, language, tmp_path):
    written(tmp_path, language=language)
    for name, pages in ("summary.html", 3), ("timetables.html", 2):
        page.goto((tmp_path / name).as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages
