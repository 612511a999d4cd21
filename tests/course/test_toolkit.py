"""What a lecturer writes in a notebook. The figures are by hand, from table 8.1.1."""

import ast
import re
from base64 import b64decode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor import performance
from elotutor.course import Axis, Chart, Lesson, Part, card, card_control, slider
from tests.support import ROOT, text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")

SIX_OF_NINE = {"average": "1750", "p": "0.67", "dp": "125", "rating": "1875"}


def answered(box, **answers):
    for name, text in answers.items():
        box.boxes[name].value = text
    box.check()
    return {name: box.marked[name].status for name in answers}


def test_a_result_is_marked_step_by_step():
    box = Lesson("club-night").question(1, performance(6, 9, 1750))
    statuses = answered(box, average="1750", p="0.66", dp="117", rating="1867")
    assert [*statuses.values()] == ["right", "wrong", "follows", "follows"]


def test_the_page_numbers_questions_as_shown_and_a_cell_run_again_keeps_its_number():
    lesson = Lesson("club-night")
    titles = [lesson.question(name, "performance").title for name in (7, "b", 7)]
    assert titles == ["Question 1.", "Question 2.", "Question 1."]


@pytest.mark.usefixtures("saving")
def test_answers_come_back_and_are_not_marked_against_another_card():
    answered(Lesson("club-night").question(1, performance(6, 9, 1750)), **SIX_OF_NINE)
    again = Lesson("club-night", language="it").question(1, performance(6, 9, 1750))
    assert (again.answers, again.attempt.checked, again.marked.solved) == (SIX_OF_NINE, True, True)
    changed = Lesson("club-night").question(1, performance(5, 9, 1750))
    assert (changed.answers, changed.attempt.checked) == (SIX_OF_NINE, False)
    assert "other figures" in changed.reply.value
    assert not Lesson("another").question(1, performance(6, 9, 1750)).answers


def test_a_figure_of_ones_own_is_read_as_people_type_it():
    box = Lesson("x").question("sum", text="p?", answer="0.72", wrong={"0.73": "Rounded {up}."})
    assert answered(box, answer="0,72") == {"answer": "right"}
    assert answered(box, answer="0.73") == {"answer": "wrong"}
    assert "Rounded {up}." in box.marked["answer"].message


@pytest.mark.usefixtures("saving")
def test_help_and_the_practice_room_take_a_question_of_ones_own():
    box = Lesson("x").question("sum", text="p?", answer=7, wrong={8: "Too many."})
    answered(box, answer="8")
    for name in ("help", "help", "help", "working", "print"):
        box.buttons[name].click()
    assert "Answer: 7" in text_of(box.help.value)
    assert Lesson("16").panel().saved_html()


def test_choices_are_told_apart_and_a_right_one_gets_its_reason():
    facts = {"choices": ["3", "15", "1.5"], "answer": "15", "why": "Article <4>."}
    box = Lesson("x").question("notice", text="Days?", **facts)
    assert [box.sheet.mark({"answer": one}).solved for one in facts["choices"]] == [0, 1, 0]
    answered(box, answer="b")
    assert "Article &lt;4&gt;." in box.reply.value


def test_a_blank_part_earns_nothing_from_another():
    parts = [Part("Fee", 80), Part("Who", "Club", ["Club", "Player"])]
    box = Lesson("x").question(1, text="Fees?", parts=parts)
    answered(box, part2="a")
    assert (box.marked.earned, box.marked.out_of) == (1, 2)


@pytest.mark.usefixtures("saving")
def test_an_invented_question_changes_on_a_click_and_comes_back():
    def invent(dice):
        rating = dice.randint(1400, 10**9)
        return {"text": f"Type {rating}.", "answer": rating}

    endless = Lesson("x").question(1, invent)
    first = endless.box.sheet.text
    endless.next.click()
    second = endless.box.sheet.text
    assert answered(endless.box, answer=re.search(r"\d+", second)[0]) == {"answer": "right"}
    back = Lesson("x").question(1, invent).box
    assert (back.sheet.text, back.marked.solved) == (second, True)
    assert second != first


def test_any_function_is_a_panel_and_the_score_follows_the_games():
    panel = Lesson("x").panel(performance, score=7, games=9, average=1500)
    assert "Performance: 1720" in text_of(panel.sheets.value)
    panel.controls["games"].value = 5
    assert "Performance: 2300" in text_of(panel.sheets.value)


def test_each_kind_of_first_value_gets_a_control():
    def echo(**values):
        return " ".join(map(str, values.values()))

    panel = Lesson("x").panel(echo, n=3, share=0.25, name="<b>", on=True, pick=["a", "b"])
    assert text_of(panel.sheets.value) == "3 0.25 <b> True a"


def test_a_card_as_a_control_names_the_round_of_a_fault():
    panel = Lesson("x").panel(lambda games: len(games), games=card_control("1900 1, - ½"))
    panel.controls["games"].rows[1][0].value = "abc"
    assert "Round 2" in panel.sheets.value


@pytest.mark.parametrize(
    ("write", "says"),
    [
        (lambda lesson: lesson.question(1), "no such part to lend"),
        (lambda lesson: lesson.question(performance(6, 9, 1750)), "name or a number first"),
        (lambda lesson: lesson.question(1, performance), "function of one argument"),
        (lambda lesson: lesson.question(1, 42), "needs a result"),
        (lambda lesson: lesson.question(1, text="p?"), "its words and its answer"),
        (lambda lesson: lesson.question(1, text="p?", anwser=3), "“anwser” is not known"),
        (lambda lesson: lesson.question(1, text="p?", answer="x"), "not a number"),
        (lambda lesson: lesson.question(1, text="?", answer=4, choices=[1, 2]), "among them"),
        (lambda lesson: lesson.question(1, text="?", answer=4, choices=4), "among them"),
        (lambda lesson: lesson.question(1, "performance", mistake="x"), "p-cut-off"),
        (lambda lesson: lesson.panel(performance(7, 9, 1500)), "needs a function"),
        (lambda lesson: lesson.panel(performance, score=7), "takes score, games, average"),
        (lambda lesson: lesson.panel(lambda n: n, n=None), "n: give a figure"),
        (lambda lesson: lesson.picture(""), "what the picture shows"),
        (lambda lesson: slider("Games", 20, 1, 13), "from 1 to 13"),
        (lambda lesson: card("1900 1, 2000"), "Round 2"),
        (lambda lesson: Axis("dp", 0, 0), "two ends"),
        (lambda lesson: Lesson("02").question(9), "1, 2, 3, 4"),
    ],
)
def test_bad_arguments_get_an_arbiters_message(write, says):
    with pytest.raises(ValueError, match=says) as refusal:
        write(Lesson("club-night"))
    assert refusal.value._render_traceback_() == [str(refusal.value)]


def test_a_part_with_no_facts_is_borrowed_from_the_courses_notebook():
    lesson = Lesson("02", language="es")
    assert lesson.question(3).sheet.key["rating"] == "1854"
    assert "Performance: 1720" in text_of(lesson.panel().sheets.value)


def test_a_picture_is_svg_with_alt_text_and_the_languages_decimal_mark(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda data, raw: shown.append(data))
    with Lesson("x", language="es").picture('A "line"') as axes:
        axes.plot([0, 1], [0, 1])
    html = shown[0]["text/html"]
    assert 'alt="A &#34;line&#34;"' in html
    assert ">0,4<" in b64decode(re.search(r"svg\+xml;base64,([^\"]+)", html)[1]).decode()


@given(st.integers(-2000, 2000))
def test_a_point_is_drawn_at_its_value_or_else_pointed_to(y):
    html = Chart("alt", Axis("x", 0, 1), Axis("y", -800, 800)).point(0.5, y, "P").marks_html()
    if abs(y) <= 800:  # The axis runs 222 pixels up from 238.
        assert float(re.search(r'cy="(.+?)"', html)[1]) == pytest.approx(
            127 - y * 0.13875, abs=0.06
        )
    else:
        assert ("<circle" in html, "P ↑" in html, "P ↓" in html) == (False, y > 0, y < 0)


def test_the_guides_examples_run_and_show_their_widgets():
    names, shown = {}, []
    for block in re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/writing.md").read_text("utf-8"), re.S
    ):
        *before, last = ast.parse(block).body
        exec(ast.unparse(before), names)
        if isinstance(last, ast.Expr):
            shown.append(eval(ast.unparse(last), names))
        else:
            exec(ast.unparse(last), names)
    assert len(shown) >= 10
    assert all(hasattr(one, "_repr_mimebundle_") for one in shown)


@pytest.mark.parametrize(("colour", "kept"), [("white", True), ("C0", False)])
def test_a_dark_theme_cannot_turn_a_white_disc_black(monkeypatch, colour, kept):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda data, raw: shown.append(data))
    with Lesson("x").picture("A disc, with a white figure on it") as axes:
        axes.scatter([1], [1], color=colour)
        axes.text(1, 1, "1", color="white")
    assert shown[0]["text/html"].count("filter:none;background:white") == 2 * kept
