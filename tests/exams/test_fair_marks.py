"""Right work earns its marks however it is set down, and filling the boxes earns none."""

import re
from decimal import Decimal
from functools import cache

import pytest

from elotutor import Game, exercise, rating_change
from elotutor.course.widgets.worksheet_box import limit_on_losses
from elotutor.exams.exam import make_exam
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import recipe_from, recipe_text
from elotutor.subjects.kinds import RECIPE_KINDS

SUMS = [kind for kind in RECIPE_KINDS if not kind.startswith("rules-")]
EVERY_KIND = [(kind, "fide") for kind in SUMS] + [
    (kind, "ra")
    for kind in ("expected-score", "rating-change", "first-rating", "round-robin", "time-control")
]


@cache
def exam_of(kind, rules="fide", marks=None):
    return make_exam(3, "1", rules, recipe=recipe_from(recipe_text({kind: (1, marks)})))


def sheets_of(*facts):
    return [sheet for (sheet,) in exam_of(*facts).sheets]


def worked_sheets(kind, rules):
    """Without one that a mistake fills with zeros: draws left out, for a player with no win."""
    sheets = [
        sheet
        for sheet in sheets_of(kind, rules)
        if all({*(sheet.worked_with(trap) or {}).values()} != {"0.00"} for trap in sheet.traps)
    ]
    assert len(sheets) >= 2
    return sheets


def filled_with(sheet, figure, pick):
    return {
        cell.name: [*cell.options][pick % len(cell.options)] if cell.options else figure
        for cell in sheet.cells
    }


@pytest.mark.parametrize(("kind", "rules"), EVERY_KIND)
def test_right_work_earns_every_mark(kind, rules):
    for sheet in sheets_of(kind, rules):
        in_words = {cell.name: cell.text(cell.step.figure) for cell in sheet.cells}
        assert sheet.mark(sheet.key, exam=True).earned == sheet.out_of
        assert sheet.mark(in_words, exam=True).earned == sheet.out_of


@pytest.mark.parametrize(("kind", "rules"), EVERY_KIND)
def test_zeros_or_dashes_throughout_earn_nothing(kind, rules):
    for sheet in worked_sheets(kind, rules):
        for figure in "0", "-":
            assert sheet.mark(dict.fromkeys(sheet.key, figure), exam=True).earned == 0


@pytest.mark.parametrize(("kind", "rules"), EVERY_KIND)
def test_nothing_follows_from_one_figure_in_every_box(kind, rules):
    for sheet in worked_sheets(kind, rules):
        boxes = [cell for cell in sheet.cells if not cell.options]
        for figure in ["0", "1", "70"] if len(boxes) > 2 else ["0"] * bool(boxes):
            marked = sheet.mark(dict.fromkeys([cell.name for cell in boxes], figure), exam=True)
            assert [name for name, one in marked.cells.items() if one.status == "follows"] == []


@pytest.mark.parametrize("kind", ["time-control", "fide-time-control"])
@pytest.mark.parametrize("pick", range(4))
def test_no_minutes_and_one_verdict_for_every_rate_earn_nothing(kind, pick):
    for sheet in sheets_of(kind):
        assert sheet.mark(filled_with(sheet, "0", pick), exam=True).earned == 0


def test_zeros_for_one_rate_cost_its_mark_and_no_other():
    for sheet in sheets_of("fide-time-control"):
        zeros = {"a.minutes": "0", "a.hours": "0", "a.allowed": "minutes"}
        assert sheet.mark(sheet.key | zeros, exam=True).earned == 2


@pytest.mark.parametrize("kind", ["rating-change", "fide-rating-change", "expected-score"])
@pytest.mark.parametrize("rules", ["fide", "classic"])
def test_differences_may_be_opponent_minus_player(kind, rules):
    for sheet in sheets_of(kind, rules):
        leads = [cell for cell in sheet.cells if cell.step.topic == "difference" and cell.answer]
        turned = {cell.name: f"{-cell.answer:+}" for cell in leads}
        assert leads
        assert sheet.mark(sheet.key | turned, exam=True).earned == sheet.out_of


@pytest.mark.parametrize(
    ("difference", "pd", "statuses"),
    [
        ("-30", "0.54", ["right", "right"]),
        ("-30", "0.46", ["right", "wrong"]),
        ("-130", "0.68", ["wrong", "follows"]),
        ("-70", "0.40", ["wrong", "follows"]),  # A slip that crossed zero.
    ],
)
def test_the_pd_shows_whether_the_sign_was_understood(difference, pd, statuses):
    sheet = exercise(rating_change(2030, [Game(2000, 1), Game(1900, 1)], k=20))
    marked = sheet.mark({"difference.1": difference, "pd.1": pd})
    assert [marked[name].status for name in ("difference.1", "pd.1")] == statuses


def test_moodle_takes_a_difference_with_either_sign():
    exam = exam_of("expected-score", "classic")
    fields = re.findall(r"NUMERICAL:=(-?\d+):0#[^~]*~=(-?\d+):0#", exam_files(exam)["bank.xml"])
    leads = [int(sheet.sum.steps()["difference"]) for (sheet,) in exam.sheets]
    assert fields == [(str(lead), str(-lead)) for lead in leads]


@pytest.mark.parametrize("marks", [4, 3, 8])
def test_a_rankings_sums_earn_half_and_its_places_half(marks):
    for sheet in sheets_of("fide-ranking", "fide", marks):
        for topic in "value", "place":
            own = {name: text for name, text in sheet.key.items() if name.startswith(topic)}
            assert sheet.mark(own, exam=True).earned == Decimal(marks) / 2


def test_a_ranking_still_has_half_a_mark_for_each_player():
    sheet = sheets_of("fide-ranking")[0]
    three = {name: text for name, text in sheet.key.items() if name[-1] in "123"}
    assert sheet.mark(three, exam=True).earned == 1.5
    assert sheet.mark(sheet.key | {"place.1": "9"}, exam=True).earned == 3.5
    assert "−0.25 each." in exam_files(exam_of("fide-ranking"), "")["key.html"]


def test_a_total_that_is_rounded_down_says_so():
    sheet = sheets_of("fide-ranking")[0]
    marked = sheet.mark(sheet.key | {"value.1": ""}, exam=True)
    assert marked.earned == 3.5
    assert "rounded down" in limit_on_losses(marked)


def test_a_schemes_rows_name_their_rounds_where_they_would_read_alike():
    scheme = exam_files(exam_of("fide-buchholz"), "")["key.html"].split('class="scheme"')[1]
    rows = re.findall("<tr><td>(.*?)</td>", scheme.split("</table>")[0])
    assert len(rows) == len({*rows}) == 4
