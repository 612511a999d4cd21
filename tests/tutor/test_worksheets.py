"""Marking a worksheet. Every expected figure is worked by hand from the tables."""

from decimal import Decimal
from random import Random

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import (
    Game,
    check_norm,
    exercise,
    first_rating,
    k_factor,
    last_round,
    performance,
    rating_change,
    read,
    report,
    round_robin,
)
from elotutor.course.report.files import SAMPLES
from elotutor.language import speaking
from elotutor.subjects.common.rule_names import RULE_SETS
from elotutor.subjects.kinds import DRILLS, MISTAKES, SKILLS
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.worksheets.evidence import evidence_in
from tests.results import event_results, rating_results, title_results
from tests.support import ROOT, text_of

# 2212: +286 → .84, +201 → .76, a forfeit, −106 → .36, +512 → 400 → .92. 20 × (3 − 2.88) = 2.4.
GAMES = [(1926, 1), (2011, 0.5), Game(2100, 1, kind="forfeit"), (2318, 0.5), (1700, 1)]
KEY = {
    **{f"difference.{n}": d for n, d in enumerate(["286", "201", "-", "−106", "400"], 1)},
    **{f"pd.{n}": pd for n, pd in enumerate(["0,84", ".76", "–", "36%", "0'92"], 1)},
    **{"score": "3", "expected": "2.88", "k": "20", "change": "+ 2,4", "rounded": "2"},
    "new_rating": "2.214",
}


@pytest.fixture
def change():
    return exercise(rating_change(2212, GAMES, k=20))


def statuses(marked, *wanted):
    return [name for name, one in marked.cells.items() if one.status in wanted]


def test_the_cells_have_their_fixed_names(change):
    rounds = [f"{topic}.{n}" for n in range(1, 6) for topic in ("difference", "pd")]
    totals = ["score", "expected", "k", "change", "rounded", "new_rating"]
    assert [cell.name for cell in change.cells] == rounds + totals
    assert [cell.answer for cell in change.cells[4:7]] == [None, None, -106]
    found = [(cell.name, cell.answer) for cell in exercise(performance(7, 9, 1500)).cells]
    assert found == [("average", 1500), ("p", Decimal("0.78")), ("dp", 220), ("rating", 1720)]
    # (8000 + 3600) / 7 = 1657.1, and 4 / 7 → .57 → 50.
    first = exercise(first_rating([(1600, 1)] * 3 + [(1600, 0)] * 2))
    assert [cell.name for cell in first.cells] == ["games", "score", "average", "p", "dp", "rating"]
    assert [cell.answer for cell in first.cells] == [7, 4, 1657, Decimal("0.57"), 50, 1707]


def test_figures_are_taken_as_people_type_them(change):
    marked = change.mark(KEY)
    assert (statuses(marked, "right"), marked.earned, marked.out_of) == ([*marked.cells], 6, 6)
    assert change.mark({"difference.4": "106"})["difference.4"].status == "right"
    assert change.mark({"difference.4": "+106"})["difference.4"].status == "right"


def test_a_slip_costs_its_own_marks_and_the_rest_follows(change):
    slipped = {"pd.1": ".85", "expected": "2.89", "change": "2.2"}
    marked = change.mark(KEY | slipped)
    assert (statuses(marked, "wrong"), statuses(marked, "follows")) == (
        ["pd.1"],
        ["expected", "change"],
    )
    assert (marked.earned, marked["pd.1"].mistake) == (Decimal("5.5"), None)
    assert "279–290" in marked["pd.1"].message


def test_two_errors_are_both_found(change):
    # No cap: 512 → .96, so 2.92; then 20 × (2.92 − 3).
    typed = {"difference.5": "512", "pd.5": ".96", "expected": "2.92", "change": "-1.6"}
    marked = change.mark(KEY | typed | {"rounded": "-2", "new_rating": "2210"})
    named = [marked[name].mistake for name in statuses(marked, "wrong")]
    assert named == ["cap-forgotten", "change-reversed"]


def test_the_games_can_lose_no_more_than_their_total(change):
    marked = change.mark(KEY | {name: "0.1" for name in KEY if "." in name} | {"expected": ".5"})
    assert marked.earned == 3  # Ten wrong cells of ½ each lose only the 3 of their group.


@pytest.mark.parametrize(
    ("typed", "cell", "name"),
    [
        ({"pd.1": ".86", "pd.2": ".75", "pd.4": ".37", "pd.5": "1"}, "pd.5", "pd-straight-line"),
        ({"pd.1": ".16", "pd.2": ".24"}, "pd.1", "columns-swapped"),
        ({"difference.3": "112"}, "difference.3", "forfeit-counted"),
        (KEY | {"change": "3"}, "change", "each-game-rounded"),  # 3 − 5 + 3 + 2
    ],
)
def test_a_rule_mistake_is_named(change, typed, cell, name):
    assert change.mark(typed)[cell].mistake == name


def test_k_25_for_a_newcomer():
    sheet = exercise(rating_change(1800, [(1800, 1)], k=k_factor(1800, games_played=9)))
    assert sheet.mark({"k": 25, "change": 12.5})["k"].mistake == "newcomer-k-25"


def test_nobody_is_accused_where_a_slip_explains_it_as_well():
    sheet = exercise(performance(5, 8, 2000))  # .625 → .63 → 95. The row above gives 87.
    assert sheet.mark({"p": ".62", "rating": 2087})["p"].mistake == "p-cut-off"
    alone = sheet.mark({"rating": 2087})["rating"]
    assert alone.mistake is None
    assert all(words in alone.message for words in ("cut off", "slip", "Fill in “p,"))
    assert sheet.mark({"rating": 1905})["rating"].mistake == "dp-sign"
    assert sheet.mark({"dp": 95, "rating": 2000})["rating"].mistake == "dp-left-out"
    assert sheet.mark({"dp": 100})["dp"].mistake == "dp-straight-line"


def test_a_blank_is_earned_only_by_a_figure_that_rests_on_it(change):
    assert change.mark({"new_rating": 2214}).earned == 6
    assert change.mark({"new_rating": 2214}, exam=True).earned == Decimal("0.5")
    assert change.mark({"k": 20}).earned == Decimal("0.5")
    assert change.mark({"new_rating": 2300}).earned == 0
    unread = change.mark({"expected": "nearly 3", "new_rating": 2214})
    assert (unread["expected"].status, unread.earned, unread.solved) == ("unread", 6, False)


def test_later_steps_go_on_from_the_key_after_a_figure_that_no_rule_can_take():
    marked = exercise(performance(7, 9, 1500)).mark({"p": "-22", "dp": 220, "rating": 1720})
    assert (statuses(marked, "wrong"), marked.earned) == (["p"], 3)


def card(ratings, scores):
    codes = ["ESP", "ITA", "GER"] * 4
    return [
        Game(r, s, title="GM", federation=c)
        for r, s, c in zip(ratings, scores, codes, strict=False)
    ]


def test_a_forgotten_floor_costs_one_cell_though_it_turns_the_verdict():
    # 1900 → 2050: 21010 / 9 = 2334, + 125. Without the floor: 2318 + 125 = 2443.
    games = card([1900] + [2370] * 8, [1] * 6 + [0] * 3)
    sheet = exercise(check_norm("IM", games, federation="ARG"))
    typed = {"lowest": 1900, "average": 2318, "performance": 2443, "verdict": "no"}
    marked = sheet.mark(sheet.key | typed)
    assert (statuses(marked, "wrong"), marked["lowest"].mistake) == (["lowest"], "floor-forgotten")
    assert statuses(marked, "follows") == ["average", "performance", "verdict"]
    assert sheet.mark({"verdict": "yes"}).earned == 1


def test_any_lawful_choice_of_games_is_right():
    # All ten: 2293 + 149. Without 1500: 21280 / 9 = 2364, + 125. Without 1650: the same floor.
    games = card([1500, 1650] + [2400] * 7 + [2430], [1, 1, 0, 0, 0] + [1] * 5)
    check = check_norm("IM", games, federation="ARG")
    sheet = exercise(check)
    assert sheet.mark({"ignored": "1", "average": 2364})["ignored"].status == "right"
    assert sheet.mark({"ignored": "2", "average": 2364})["ignored"].status == "right"
    assert sheet.mark({"ignored": "8"})["ignored"].status == "wrong"
    assert (
        sheet.mark({"ignored": "-", "lowest": 2050, "average": 2293, "verdict": "no"})[
            "ignored"
        ].mistake
        == "nothing-ignored"
    )


def test_the_opponent_needed_is_checked_forwards():
    # 5½ / 9 → .61 → 80, so 2370 and a total of 21326, of which 19200 are there.
    games = card([2400] * 8, [1] * 5 + [0] * 3)
    sheet = exercise(last_round("IM", games, federation="ARG").opponents["draw"][0])
    assert sheet.mark({"rating": 2126})["rating"].status == "right"
    assert "not enough" in sheet.mark({"rating": 1703})["rating"].message


def test_a_round_robin_is_the_fields_average_and_one_line():
    rows = [
        ("A", 2100, "* ½ ½ 1 1"),
        ("B", 2000, "½ * ½ ½ 1"),
        ("C", None, "½ ½ * 1 1"),
        ("D", 1900, "0 ½ 0 * ½"),
        ("E", 1800, "0 0 0 ½ *"),
    ]
    sheet = exercise(round_robin(rows, rules="classic"))
    # dpa = (193 + 95 − 193 − 322) / 4, Ra = 1950 + 45.4; two half points of 12.5.
    assert sheet.mark({"dpa": "-56,8", "ra": 1995, "provisional": 2020})["dpa"].status == "right"
    marked = sheet.mark({"ra": 2007, "provisional": 2032})
    assert (statuses(marked, "wrong"), statuses(marked, "follows")) == (["ra"], ["provisional"])


def test_help_comes_in_rungs(change):
    rule, row, figure = change.rungs("pd.4")
    assert (rule.skill.lesson, row.table, row.percent) == ("05", "8.1.2", 64)
    assert figure.text == "Round 4: PD: 0.36"


def test_only_a_sheet_that_would_have_shown_the_mistake_is_evidence(change):
    assert evidence_in(change.mark(KEY)).skills["cap"] is True
    assert evidence_in(change.mark(KEY | {"difference.5": "512"})).skills["cap"] is False
    uncapped = exercise(rating_change(2212, GAMES[:2], k=20)).mark({"pd.1": ".84"})
    assert "cap" not in evidence_in(uncapped).skills


def test_it_prints_blank_or_filled_in(change):
    assert "2214" not in str(change) + change.html()
    assert "2214" in change.html(filled=True)
    marked = change.mark({"k": "<b>x"}).html()
    assert "<b>x" not in marked
    assert "? unread" in text_of(marked)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: exercise("elo"), "Choose one of"),
        (lambda: exercise(2000), "needs a result"),
        (lambda: exercise(performance(7, 9, 1500), seed=1), "Leave out the seed"),
        (lambda: exercise(performance(7, 9, 1500)).mark({"pd": 1}), "average, p, dp, rating"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def assert_sound(sheet, random):
    assert sheet.cells
    assert all(cell.label for cell in sheet.cells)
    for answers in (sheet.key, {cell.name: cell.answer for cell in sheet.cells}):
        marked = sheet.mark(answers, exam=True)
        assert (statuses(marked, "right"), marked.earned) == ([*answers], sheet.out_of)
    nonsense = ["", "0", "-", "1", "7,5", "-22", "2400", "999999999", "x", "yes", ".5"]
    marked = sheet.mark({cell.name: random.choice(nonsense) for cell in sheet.cells})
    assert 0 <= marked.earned <= marked.out_of
    found = evidence_in(marked)
    assert {*found.skills, *found.doubts} <= SKILLS.keys()
    assert all(sheet.rungs(cell.name, marked) for cell in sheet.cells)
    assert sheet.text in str(sheet)
    assert sheet.text in str(marked)


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=6)
@given(seed=st.integers(0, 10**9))
def test_every_rating_result_gives_a_sound_worksheet(rules, seed):
    for result in rating_results(Random(seed), rules):
        assert_sound(exercise(result), Random(seed))


@settings(max_examples=40)
@given(seed=st.integers(0, 10**9))
def test_every_other_result_gives_a_sound_worksheet(seed):
    results = title_results(Random(seed))
    for result in [*results, results[2].table, *event_results(Random(seed))]:
        assert_sound(exercise(result), Random(seed))


@pytest.mark.parametrize("kind", DRILLS)
def test_every_kind_of_question_under_every_edition(kind):
    for seed, rules in enumerate(RULE_SETS):
        with speaking(["en", "es", "it"][seed % 3]):
            assert_sound(exercise(kind, seed=seed, rules=rules), Random(seed))


@pytest.mark.parametrize("kind", DRILLS)
def test_each_trap_of_a_question_is_located_and_never_misnamed(kind):
    for seed in range(15):
        sheet = exercise(kind, seed=seed)
        for trap in sheet.traps:
            if typed := sheet.worked_with(trap):
                marked = sheet.mark(typed)
                assert statuses(marked, "wrong"), (seed, trap.name)
                named = {one.mistake for one in marked.cells.values()}
                assert named <= {None, trap.name, trap.includes}, (seed, trap.name)


def test_any_player_of_a_report():
    result = report(read(SAMPLES / "open.trf"))
    assert all(exercise(line).cells for line in result.players)
    assert exercise(result, player=3).key == exercise(result.player(3)).key


def test_every_skill_has_a_mistake_and_a_paragraph():
    assert {mistake.skill.name for mistake in MISTAKES.values()} == SKILLS.keys()
    for skill in SKILLS.values():
        notebook = nbformat.read(ROOT / "notebooks/en" / notebook_name(skill.lesson), 4)
        assert skill.paragraph in [c.id for c in notebook.cells if c.cell_type == "markdown"]
