"""What a mock exam ends with."""

import json
import re

import pytest

from elotutor.course.practice.mock_paper import draw_questions, mock_paper
from elotutor.course.practice.study_next import study_html, topics_to_study
from elotutor.tutor.contents import shipped_notebooks
from tests.support import text_of


@pytest.fixture(scope="module")
def questions():
    return draw_questions("mock", "fide", "fide-full")


def studied(questions, answers, *, steps=True):
    """`answers` gives those of a question by its number. The others are all right."""
    sheets = enumerate(mock_paper(questions, steps=steps).sheets, 1)
    marking = [one.mark(answers.get(n, lambda one: one.key)(one), exam=True) for n, one in sheets]
    return topics_to_study(questions, marking)


def test_an_empty_paper_is_ordered_by_fides_marks_and_blamed_for_nothing(questions):
    topics = studied(questions, dict.fromkeys(range(1, 12), lambda _sheet: {}))
    assert [topic.lost for topic in topics] == [10, 5, 5, 2 + 3, 4, 4, 3, 3]
    assert not any(topic.first for topic in topics)
    html = study_html(topics)
    assert "Who has White Marks lost: 10, in questions 5, 6, 7. You gave no" in text_of(html)
    links = re.findall(r'data-lesson="([^"]+)" data-paragraph="([^"]*)"', html)
    assert ("23-who-has-white.ipynb", "attempts") in links
    for name, paragraph in links:
        cells = json.loads((shipped_notebooks() / "en" / name).read_bytes())["cells"]
        assert paragraph in [cell["id"] for cell in cells]


def test_a_mistake_that_the_steps_show_comes_first(questions):
    def without_the_floor(sheet):
        return sheet.worked_with(next(m for m in sheet.mistakes if m.name == "floor-forgotten"))

    (topic,) = studied(questions, {1: without_the_floor})
    assert (topic.lost, [skill.name for skill in topic.first]) == (1, ["floor"])


def test_a_figure_that_nothing_explains_singles_out_no_rule(questions):
    (topic,) = studied(questions, {4: lambda _sheet: {"rating": "1003"}})
    assert (topic.name, topic.first, topic.unanswered) == ("First rating", [], [])
    assert "Begin with" not in study_html([topic])


def test_a_final_figure_alone_singles_out_no_rule_though_a_mistake_gives_it(questions):
    def mistaken(sheet):
        return {"rating": sheet.worked_with(sheet.traps[0])["rating"]}

    (topic,) = studied(questions, {4: mistaken}, steps=False)
    assert not topic.first
    assert mock_paper(questions).sheets[3].traps[0].skill in topic.likely


@pytest.mark.parametrize(
    ("number", "mistake", "skill"),
    [(3, "peak-forgotten", "which-k"), (1, "average-cut-off", "average")],
)
def test_an_answer_that_one_mistake_gives_leads_to_that_rule_alone(
    questions, number, mistake, skill
):
    def mistaken(sheet):
        worked = sheet.worked_with(next(one for one in sheet.mistakes if one.name == mistake))
        return {cell.name: worked[cell.name] for cell in sheet.offered}

    (topic,) = studied(questions, {number: mistaken}, steps=False)
    assert [one.name for one in topic.first + topic.likely + topic.others] == [skill]


def test_a_rule_that_another_question_had_right_is_left_out(questions):
    (topic,) = studied(questions, {2: lambda _sheet: {}})
    assert topic.others
    assert "floor" not in [one.name for one in topic.others]


def test_a_faultless_paper_is_sent_to_the_laws(questions):
    assert "Laws of Chess" in study_html(studied(questions, {}))
