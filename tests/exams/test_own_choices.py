"""A lecturer's own choices mean what they say, wherever they are marked."""

import json
import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor.course.teaching.own_marks import Given
from elotutor.course.teaching.question_desk import QuestionDesk, Work
from elotutor.exams.answer_table import read_scripts, scripts_csv
from elotutor.exams.exam import make_exam
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import load_recipe, recipe_from
from elotutor.exams.results import Script, mark_script
from elotutor.exams.stored import exam_json
from elotutor.migrations import load_exam

HERE = Path(__file__).parent
RIGHT = ["A", "-12", "6½", "15", "-/+"]
TRICKY = [*"AaBCc?!=+-", "+12", "-12", "1.5", "15", "6", "6½", "1-0", "10", "+/-", "-/+", "None"]


@pytest.fixture
def exam():
    made = make_exam(1, "s", recipe=load_recipe(HERE / "choices.toml"))
    return load_exam(exam_json(made).encode())[0]


def asking(choices, answer):
    lines = ["[[question]]", 'text = "?"', f"choices = {choices!r}", f"answer = {answer!r}"]
    return make_exam(1, "s", recipe=recipe_from("\n".join(lines)))


def earned(exam, table):
    return [mark_script(exam, script).earned for script in read_scripts(exam, table)]


def test_all_right_earns_all_and_all_wrong_nothing(exam):
    table = (HERE / "choices.csv").read_bytes()
    assert earned(exam, table) == earned(exam, table.lower()) == [5, 0]
    assert earned(exam, scripts_csv(exam, read_scripts(exam, table)).encode()) == [5, 0]
    assert earned(exam, exam_files(exam)["key.csv"].encode()) == [5]


@pytest.mark.parametrize(
    ("choices", "typed", "meant"),
    [
        (["+12", "-12"], "12", "+12"),
        (["+12", "-12"], "−12", "-12"),
        (["6", "6½"], "6,5", "6½"),
        (["6", "6½"], "6 1/2", "6½"),
        (["2450", "2400"], "2.450", "2450"),
        (["1-0", "0-1"], "0 – 1", "0-1"),
        (["Sí, claro", "No"], "si claro", "Sí, claro"),
        (["Seven", "Nine"], "B", "Nine"),
        (["+12", "0"], "-12", None),
        (["15", "150"], "1.5", None),
        (["1-0", "0-1"], "10", None),
        (["1.5", "1500"], "1.500", None),
    ],
)
def test_another_spelling_is_read_and_another_figure_is_not(choices, typed, meant):
    ((sheet,),) = asking(choices, meant or choices[0]).sheets
    assert sheet.mark({"answer": typed})["answer"].status == ("right" if meant else "unread")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(TRICKY), min_size=2, max_size=6, unique=True), st.data())
def test_only_the_answer_earns_the_mark_also_once_it_is_saved(choices, data):
    answer = data.draw(st.sampled_from(choices))
    exam = asking(choices, answer)
    scripts = [Script(f"Invented {n}", 1, {"1.answer": text}) for n, text in enumerate(choices)]
    assert earned(exam, scripts_csv(exam, scripts).encode()) == [c == answer for c in choices]


def test_the_desk_shows_the_choice_that_was_written(exam):
    for script in read_scripts(exam, (HERE / "choices.csv").read_bytes()):
        for number, sheet in enumerate(exam.sheets[0], 1):
            desk = QuestionDesk(sheet, Work(script.answers_to(number), Given()), print, print)
            assert desk.boxes["answer"].label == script.answers[f"{number}.answer"]


def test_moodle_has_the_same_right_choices(exam):
    assert re.findall(r"^=\[html\](.*)$", exam_files(exam)["bank.txt"], re.MULTILINE) == RIGHT
    texts = ElementTree.fromstring(exam_files(exam)["bank.xml"]).findall(
        "question/questiontext/text"
    )
    for element, right in zip(texts, RIGHT, strict=True):
        (letter,) = re.findall(r"[:~]=(\(.\))#", element.text)
        assert f"{letter} {right}<" in unescape(element.text)
    assert "(a) A<" in texts[0].text


def of_format_1(recipe, key):
    stored = {"format": 1, "seed": "s", "rules": "fide-2025", "topics": [], "title": ""}
    return load_exam(json.dumps(stored | {"recipe": recipe, "key": [key]}).encode())


def test_an_exam_that_was_stored_with_letters_by_place_keeps_them(exam):
    key = {f"{n}.answer": letter for n, letter in enumerate("bbbbd", 1)}
    old, corrections = of_format_1(exam.recipe.text, key)
    table = (HERE / "choices.csv").read_bytes().rstrip() + b"\nFrom the desk,1,b,b,b,b,d\n"
    assert (corrections, earned(old, table)) == ([], [5, 0, 5])
    assert earned(load_exam(exam_json(old).encode())[0], table) == [5, 0, 5]


def test_a_stored_card_keeps_the_forfeit_that_its_papers_show():
    recipe = '[[question]]\nkind = "performance"\ncard = """\n1900 1 ESP\n1980 - ARG\n"""'
    exam, corrections = of_format_1(recipe, {"1.average": "1900"})
    assert (exam.key(1)["1.average"], corrections) == ("1900", [])
