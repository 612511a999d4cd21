"""Tie-break questions from a coded crosstable. Every figure is worked by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import exercise, standings
from elotutor.course import ask, coded_crosstable, from_crosstable, swiss
from elotutor.language import InputError, speaking
from elotutor.subjects.tiebreaks.invented_events import round_robin_rows, swiss_rows
from elotutor.tutor import Dice

# Ana 2½, Eva 2½, Gina 1½, Hugo 1, and Ivo 0, who counts as ½.
ROWS = {
    "Ana": "+4W =2B +F3",
    "Eva": "+5B =1W +4B",
    "Gina": "HPB +5W -F1",
    "Hugo": "-1B PAB -2W",
    "Ivo": "-2W -3B -",
}
# Each has 2 games, so 1 point is enough: No. 1 has 1½, No. 2 has 1, and No. 3 has ½.
WITH_A_REST = ["- +2W =3B", "+3W -1B -", "-2B - =1W"]


@pytest.mark.parametrize(
    ("code", "player", "rules", "value"),
    [
        ("BH", "Gina", None, "3½"),  # 1½ + ½ + 1½
        ("BH-C1", "Gina", None, "2"),  # The bye is cut, and not Ivo's ½.
        ("BH", "Ana", None, "5"),  # 1 + 2½ + 1½
        ("BH", "Ana", "fide-2024", "6"),  # 1 + 2½ + 2½
        ("bh-m1", 2, None, "1"),  # Of ½, 2½ and 1
        ("SB", "Eva", None, "2.75"),  # ½ + 1.25 + 1
        ("PS", "Ana", None, "5"),  # 1 + 1½ + 2½
        ("PS-C1", "Gina", None, "3"),  # 1½ + 1½
        ("WIN", "Ana", None, "2"),
        ("WON", "Ana", None, "1"),
        ("WON", "Hugo", None, "0"),
    ],
)
def test_each_tiebreak(code, player, rules, value):
    sheet = ask.tiebreak(code, ROWS, player=player, rules=rules)
    assert sheet.key["value"] == value
    assert sheet.mark(sheet.key, exam=True).solved


def test_a_rest_round_does_not_raise_koyas_limit():
    sheet = ask.tiebreak("KS", WITH_A_REST, player=1)
    assert sheet.key == {"limit": "1", "counted": "2", "value": "1"}
    assert sheet.mark({"limit": "1½"})["limit"].mistake == "half-of-the-players"


@pytest.mark.parametrize(
    "rows",
    [
        ["4w1 2b½ 3w+", "5b1 1w½ 4b1", "-½ 5w1 1b-", "1b0 pab 2w0", "2w0 3b0 -0"],
        ["+W4 =B2 +F3", "+B5 =W1 +B4", "=HPB +W5 -F1", "-B1 +PAB -W2", "-W2 -B3 --"],
        ["+ 4B = 2N > 3B", "+ 5N = 1B + 4N", "= + 5B < 1N", "- 1N EXE - 2B", "- 2B - 3N <"],
        ["+4w, =2b, +f3", "+5b;=1w;+4b", "0,5\t+5W\t−F1", " –1B pab −2W ", "-2W -3B zpb"],
    ],
)
def test_each_programs_codes_give_the_same_table(rows):
    assert coded_crosstable(dict(zip(ROWS, rows, strict=True))) == coded_crosstable(ROWS)


def test_colours_may_be_left_out():
    assert coded_crosstable(["+2", "-1"]).rows == [["1", "+2", "1"], ["2", "−1", "0"]]


@pytest.mark.parametrize(
    ("code", "rows", "player", "cause"),
    [
        ("BH", ROWS | {"Ivo": "-2W =3B -"}, 1, "Round 2: No. 3 has [+]5W"),
        ("BH", ROWS | {"Ivo": "-2B -3B -"}, 1, "Round 1: No. 2 has [+]5B"),
        ("BH", ROWS | {"Ivo": "-2W -3B -9W"}, 1, "Round 3: No. 5 has −9W"),
        ("BH", ROWS | {"Ivo": "-2W -3B =5"}, 1, "Round 3: No. 5 has =5"),
        ("BH", ROWS | {"Ivo": "-2W -3B - 0"}, 1, "No. 5 differ in length"),
        ("BH", ROWS | {"Ivo": "-2W -3B gone"}, 1, "“gone” is no result"),
        ("BH", ROWS | {"Ivo": ["-2W"]}, 1, "as one text"),
        ("BH", ROWS, None, "whose tie-break"),
        ("BH", ROWS, "Zoe", "does not name"),
        ("BH", "+4W =2B", None, "a row of codes for each player"),
        ("BH", ["+2W"] * 101, 1, "100"),
        ("ARO", ROWS, 1, "BH-C1"),
        ("KS", ROWS, 1, "round robins only"),
        ("BH", WITH_A_REST, 1, "not to be used in a round robin"),
        ("KS", ["- +2W +F3", "+F3 -1B -", "-F2 - -F1"], 1, "No. 3 left"),
        ("KS", from_crosstable([("A", None, "* 1"), ("B", None, "0 *")]), 1, "round by round"),
    ],
)
def test_a_fault_is_named(code, rows, player, cause):
    with pytest.raises(InputError, match=cause):
        ask.tiebreak(code, rows, player=player)


def test_the_question_leaves_the_looking_up_to_the_candidate():
    sheet = ask.tiebreak("BH-C1", ROWS, player="Gina")
    assert [(one.opponent, one.result) for one in sheet.rounds] == [
        ("HPB", ""),
        ("+5W", ""),
        ("−F1", ""),
    ]
    (table,) = sheet.tables_beside
    assert (table.rows[4][1:], table.lit) == (["−2W", "−3B", "–", "0"], frozenset())
    assert [cell.name for cell in replace(sheet, unguided=True).offered] == ["value"]


def test_a_large_event_shows_only_the_rows_that_are_needed():
    games = ", ".join(f"P{n} 1-0 P{n + 10}" for n in range(1, 11))
    event = swiss({f"P{n}": None for n in range(1, 21)}, [games])
    table = coded_crosstable(event, player=3)
    assert [row[1:] for row in table.rows] == [["+13W", "1"], ["−3B", "0"]]
    assert table.lit == {(0, 0), (0, 1), (1, 2)}


def test_a_slip_in_a_running_score_costs_only_its_own_cell():
    sheet = ask.tiebreak("PS", "+4W =2B =7W +9B")
    marked = sheet.mark({"share.1": 1, "share.2": "1½", "share.3": 3, "share.4": 4, "value": "9½"})
    assert [mark.status for mark in marked.cells.values()][2:] == ["wrong", "follows", "follows"]
    assert marked["share.3"].mistake is None


def test_a_final_figure_that_a_misread_total_could_give_blames_no_rule():
    """Cutting nothing gives 3½, but so does reading 2 for Ivo's score."""
    mark = ask.tiebreak("BH-C1", ROWS, player="Gina").mark({"value": "3½"})["value"]
    assert (mark.mistake, "Nothing was cut" in mark.message) == (None, True)


def test_koya_follows_from_the_learners_own_rounds():
    marked = ask.tiebreak("KS", WITH_A_REST, player=1).mark({"counted": "2 3", "value": "1,5"})
    assert (marked["counted"].status, marked["value"].status) == ("wrong", "follows")


def test_a_players_standing_is_a_question_on_koya():
    grid = [("A", None, "* 1 ½"), ("B", None, "0 * 1"), ("C", None, "½ 0 *")]
    sheet = exercise(standings(from_crosstable(grid), ["KS"]), player="C")
    assert sheet.key == {"limit": "1", "counted": "1, 2", "value": "½"}


def by_the_signs(row):
    return [
        {"+": 1, "P": 1, "=": Fraction(1, 2), "H": Fraction(1, 2)}.get(c[0], 0) for c in row.split()
    ]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(), st.integers(9, 10), st.integers(1, 9))
def test_an_invented_swiss_is_sound_and_an_early_point_weighs_more(seed, players, player):
    if rows := swiss_rows(Dice(seed), players, 5):
        weighed = sum((5 - n) * made for n, made in enumerate(by_the_signs(rows[player - 1])))
        sheet = ask.tiebreak("PS", rows, player=player)
        assert (sheet.answers, "It is a Swiss" in sheet.text) == ((weighed,), True)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(), st.integers(6, 8))
def test_the_top_half_shares_a_point_of_koya_for_each_of_its_games(seed, players):
    rows = round_robin_rows(Dice(seed), players)
    top = [n for n, row in enumerate(rows, 1) if 2 * sum(by_the_signs(row)) >= players - 1]
    koyas = [ask.tiebreak("KS", rows, player=number).answers[0] for number in top]
    assert 2 * sum(koyas) == len(top) * (len(top) - 1)


@pytest.mark.parametrize(
    ("code", "shown"), [("en", "+4W =2B"), ("es", "+4B =2N"), ("it", "+4B =2N")]
)
def test_a_crosstable_has_the_readers_letters_for_the_colours(code, shown):
    with speaking(code):
        (table,) = ask.tiebreak("PS", "+4W =2B +F3 PAB").tables
    assert " ".join(table.rows[0][1:]) == f"{shown} +F3 PAB"


def test_a_right_count_in_place_of_the_rounds_is_no_mistake():
    sheet = ask.tiebreak("WON", "PAB -2W +17B =8W +F6 +4B -1W")  # Rounds 3 and 6.
    marked = sheet.mark({"counted": "2", "value": "2"})
    assert (marked["counted"].status, marked["value"].status) == ("unread", "right")
    assert "not how many" in marked["counted"].message
    assert sheet.mark({"counted": "3"})["counted"].status == "wrong"
