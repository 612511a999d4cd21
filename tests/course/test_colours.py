"""Lesson 23's rules and panels, on cases worked by hand and on any history."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor.language import InputError, languages
from tests.course.own_code import defined_in

HISTORIES = st.text("WB-", max_size=9)
SIDES = {"higher": "lower", "lower": "higher"}
FIVE = "WBWB, BWBW, BWWB, BWBW, BWWB"


@pytest.fixture(scope="module")
def lesson():
    return defined_in("23")


def mirrored(history):
    return history.translate(str.maketrans("WB", "BW"))


def group_of(lesson, histories, **facts):
    return [lesson.Player(number, one, **facts) for number, one in enumerate(histories, 1)]


@pytest.mark.parametrize(
    ("history", "due"),
    [
        ("", "no preference"),
        ("--", "no preference"),
        ("W", "strong Black"),
        ("WB", "mild White"),
        ("WWB-B", "absolute White"),
        ("WWBW", "absolute Black"),
        ("WWBWBB", "absolute White"),
        ("bw - b", "strong White"),
    ],
)
def test_preferences(lesson, history, due):
    assert lesson.due(history) == due


@pytest.mark.parametrize("language", languages())
def test_who_has_white_takes_fides_letters_in_every_language(language):
    lesson = defined_in("23", language)
    by_hand = [
        ("WB", "BW", "higher", 1),
        ("-", "B", "lower", 1),
        ("-", "W", "higher", 1),
        ("BWBWB", "WWB-B", "lower", 2),
        ("WBWB", "BW-B", "lower", 2),
        ("WWBWBB", "BBWB--", "lower", 2),  # Two absolutes, at 0 and at −2.
        ("BWW-B", "WB-WB", "lower", 3),
        ("WB-BW", "BWB-W", "higher", 3),
        ("BW", "BW", "lower", 4),
        ("--WB", "BWWB", "higher", 4),
    ]
    for higher, lower, side, step in by_hand:
        assert (lesson.who_has_white(higher, lower), lesson.allot(higher, lower)[1]) == (side, step)
    with pytest.raises(InputError, match="BN"):
        lesson.who_has_white("BN", "NB")


@pytest.mark.parametrize(
    ("higher", "lower", "side", "reason"),
    [
        ("WB", "W", "higher", "Step 1 decides: mild White and strong Black do not clash"),
        ("WB", "B", "lower", "Step 2 decides: mild White meets strong White"),
        ("WWBB", "BB", "lower", "both have absolute White, and the difference further from 0"),
        ("BWW-B", "WB-WB", "lower", "Read B W W B and W B W B from the end"),
        ("BW", "BW", "lower", "Step 4 decides: both have mild Black"),
        ("", "", "higher", "Step 5 decides"),
    ],
)
def test_the_panel_names_the_deciding_step(lesson, higher, lower, side, reason):
    sheet = lesson.at_the_board(higher, lower, number=3, initial="W")
    assert sheet.verdict == f"The {side} ranked has White."
    assert reason in sheet.notes[0]


def test_two_who_have_not_played_need_the_number_and_the_lot(lesson):
    with pytest.raises(InputError, match="number and the initial colour"):
        lesson.who_has_white("", "-")
    sides = [lesson.who_has_white("", "-", number, lot) for number in (1, 2) for lot in "WB"]
    assert sides == ["higher", "lower", "lower", "higher"]
    assert lesson.renumbered(6, never_paired=[2, 9]) == 5


@given(HISTORIES, HISTORIES)
def test_gaps_change_nothing_and_mirrored_colours_change_sides(lesson, higher, lower):
    side = lesson.who_has_white(higher, lower, 1, "W")
    assert lesson.who_has_white(higher.replace("-", ""), f"-{lower}-", 1, "W") == side
    assert lesson.who_has_white(mirrored(higher), mirrored(lower), 1, "B") == SIDES[side]


@given(HISTORIES, HISTORIES)
def test_rank_matters_only_from_step_four(lesson, one, another):
    colour, step = lesson.allot(one, another, 1, "W")
    assert lesson.allot(another, one, 1, "W") == (mirrored(colour) if step < 4 else colour, step)


@pytest.mark.parametrize(("size", "ways"), [(2, 1), (3, 3), (4, 3), (5, 15), (6, 15), (7, 105)])
def test_the_attempts_hold_every_way_to_pair_a_group(lesson, size, ways):
    made = lesson.attempts(group_of(lesson, ["W"] * size))
    assert len({frozenset(attempt.pairs) for attempt in made}) == ways


def test_the_order_of_exchanges(lesson):
    """Of six: 3 with 4; then 3 with 5 and 2 with 4, which are as close; and so on."""
    tops = ["".join(str(place + 1) for place in s1) for s1, _s2 in lesson.halves(6)]
    assert " ".join(tops[:11]) == "123 124 125 134 126 135 234 136 235 236 145"


@given(st.lists(st.sampled_from(["WB", "BW", "B", "W", ""]), min_size=2, max_size=6))
def test_with_no_ban_just_the_unavoidable_preferences_are_refused(lesson, histories):
    group = group_of(lesson, histories)
    assert lesson.flaws(lesson.pair_group(group))[2] == lesson.unavoidable(group)


@given(st.lists(HISTORIES, min_size=5, max_size=5))
def test_one_who_has_played_all_the_others_floats_and_they_are_paired(lesson, histories):
    group = group_of(lesson, histories, met=(1,), topscorer=True)
    pairs, left_over = lesson.pair_group(group)
    assert sorted([*left_over, *(one for pair in pairs for one in pair)]) == group
    assert [one.number for one in left_over] == [1]


@pytest.mark.parametrize(
    ("floats", "floater"),
    [
        ({}, 3),
        ({3: ("up",)}, 3),
        ({3: ("down",)}, 2),
        ({3: ("", "", "down")}, 3),
        ({3: ("down",), 2: ("down",), 1: ("", "down")}, 1),
    ],
)
def test_a_downfloat_is_not_repeated(lesson, floats, floater):
    group = [lesson.Player(n, "WBWB", floats=floats.get(n, ())) for n in (1, 2, 3)]
    assert lesson.pair_group(group).left_over[0].number == floater


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "w b – b"), ("es", "B N-N"), ("it", "bn-n")]
)
def test_a_learner_types_the_letters_of_their_language(language, typed):
    lesson = defined_in("23", language)
    assert lesson.typed(typed) == lesson.typed(lesson.written("WB-B")) == "WB-B"
    with pytest.raises(InputError, match="WBN"):
        lesson.typed("WBN")


@pytest.mark.parametrize("meetings", ["2-3", "3–2", " 2 - 3, ", "2-3; 3-2"])
def test_the_group_panel_lists_the_attempts(lesson, meetings):
    sheet = lesson.one_group(FIVE.lower(), meetings, topscorers=False)
    assert sheet.verdict == "With White first: 1–4, 5–2. Number 3 floats down."
    assert [row[2] for row in sheet.tables[0].rows] == [
        "Preferences refused: 2, where 0 is possible.",
        "Preferences refused: 1, where 0 is possible.",
        "Forbidden: 2 and 3 have already played.",
        "Taken.",
    ]


@pytest.mark.parametrize(
    ("histories", "meetings", "message"),
    [
        ("WB", "", "2 to 7 histories"),
        ("WB," * 8, "", "2 to 7 histories"),
        ("WB, --", "", "needs a played game"),
        ("WB" * 16 + ", W", "", "at most 30 rounds"),
        (FIVE, "1-6", "from 1 to 5"),
        (FIVE, "2-2", "from 1 to 5"),
        ("WW, WW", "", "needs a pairing program"),
    ],
)
def test_the_group_panel_says_what_it_cannot_do(lesson, histories, meetings, message):
    with pytest.raises(InputError, match=message):
        lesson.one_group(histories, meetings, topscorers=False)
