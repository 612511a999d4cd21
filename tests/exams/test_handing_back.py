import gc
import json
from decimal import Decimal

import pytest
from bs4 import BeautifulSoup

from elotutor.exams import handing_back, result_tables
from elotutor.exams.class_mistakes import class_mistakes, mistakes_html
from elotutor.exams.exam import make_exam
from elotutor.exams.results import Script, mark_script
from elotutor.exams.slips import slips_html
from elotutor.language import speaking
from elotutor.tutor import Sum
from tests.exams.saturday import EXAM, NO_CAP, PERFORMANCE, RIGHT

SLIPPED = RIGHT | {"1.dp": "184", "1.rating": "2784"}  # The row for 0.74.


def marked(*scripts):
    return [mark_script(EXAM, script) for script in scripts]


def test_a_slip_costs_one_mark_and_a_blank_question_all_of_its_own():
    results = marked(Script("A", 1, RIGHT), Script("B", 1, SLIPPED), Script("C", 2, PERFORMANCE))
    # 80% of 8 is 6.4, so 6½ are a pass.
    assert [(one.earned, one.passed) for one in results] == [(8, True), (7, True), (4, False)]


def test_a_class_is_marked_without_keeping_its_worksheets():
    def alive():
        gc.collect()
        return sum(isinstance(one, Sum) for one in gc.get_objects())

    exam, before = make_exam(100, "s", lessons=["2"]), alive()
    results = [mark_script(exam, Script("A", n, exam.key(n))) for n in range(1, 101)]
    assert [result.earned for result in results] == [4] * 100
    assert alive() - before <= 32


def test_the_lecturers_marks_replace_the_markers():
    results = marked(Script("=A", 3, PERFORMANCE, {2: Decimal("2.5")}))
    assert result_tables.results_csv(EXAM, results).splitlines()[1] == "'=A,3,6.5,8,true,4,2.5,0"
    assert "2½*" in result_tables.results_text(EXAM, results)


def test_the_json_has_every_cell():
    text = result_tables.results_json(EXAM, marked(Script("Ana", 1, SLIPPED)))
    (ana,) = json.loads(text)["candidates"]
    assert (ana["earned"], ana["out_of"], ana["passed"]) == (7, 8, True)
    assert ana["cells"].keys() == RIGHT.keys()
    assert ana["cells"]["1.dp"] == {"status": "wrong", "marks": 0, "mistake": None}
    assert ana["cells"]["1.rating"] == {"status": "follows", "marks": 1, "mistake": None}


def test_an_entry_that_cannot_be_read_is_pointed_out():
    text = result_tables.results_text(EXAM, marked(Script("Ana", 1, RIGHT | {"1.dp": "l93"})))
    assert "Ana, paper 1, 1.dp earns nothing" in text


def test_a_slip_shows_the_step_and_the_lesson():
    page = slips_html(EXAM, marked(Script("A", 1, SLIPPED), Script("B", 1, RIGHT)))
    first, second = BeautifulSoup(page, "html.parser").select(".slip")
    row = [cell.text for cell in first.select("tr")[-1].select("td")]
    assert (row[2], row[3], row[5]) == ("184", "+193", "Lesson 02: Reading table 8.1.1")
    assert "No step is wrong." in second.text


def test_the_commonest_mistake_comes_first_and_nobody_is_named():
    results = marked(Script("Zoe", 1, SLIPPED), Script("Yan", 2, NO_CAP), Script("Xu", 3, NO_CAP))
    cap, slip = class_mistakes(results)
    assert (cap.candidates, slip.candidates, slip.name) == (2, 1, None)
    assert cap.name
    assert cap.skill.name == "cap"
    page = mistakes_html(EXAM, results)
    assert page.count('class="example') == 2
    assert "Yan" not in page


@pytest.mark.parametrize("language", ["en", "es", "it"])
def test_names_and_answers_stay_text(language):
    with speaking(language):
        results = marked(Script("<script>", 1, NO_CAP | {"1.p": "<script>"}))
        files = handing_back.handing_back_files(EXAM, results)
    assert "&lt;script&gt;" in files["slips.html"]
    assert not any("<script>" in text for name, text in files.items() if name.endswith("html"))
