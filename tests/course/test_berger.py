"""Lesson 22's Berger tables, against FIDE's printed ones and its checker."""

from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor.course import InputError, Lesson
from elotutor.language import languages
from tests.course.own_code import defined_in
from tests.course.pairing_checker import paired
from tests.course.test_panels import move

LESSON = defined_in("22")
# FIDE Handbook C.05, Annex 1, by the last number. Each line is a round.
PRINTED = {
    4: """1-4 2-3
          4-3 1-2
          2-4 3-1""",
    6: """1-6 2-5 3-4
          6-4 5-3 1-2
          2-6 3-1 4-5
          6-5 1-4 2-3
          3-6 4-2 5-1""",
    8: """1-8 2-7 3-6 4-5
          8-5 6-4 7-3 1-2
          2-8 3-1 4-7 5-6
          8-6 7-5 1-4 2-3
          3-8 4-2 5-1 6-7
          8-7 1-6 2-5 3-4
          4-8 5-3 6-2 7-1""",
    10: """1-10 2-9 3-8 4-7 5-6
           10-6 7-5 8-4 9-3 1-2
           2-10 3-1 4-9 5-8 6-7
           10-7 8-6 9-5 1-4 2-3
           3-10 4-2 5-1 6-9 7-8
           10-8 9-7 1-6 2-5 3-4
           4-10 5-3 6-2 7-1 8-9
           10-9 1-8 2-7 3-6 4-5
           5-10 6-4 7-3 8-2 9-1""",
    12: """1-12 2-11 3-10 4-9 5-8 6-7
           12-7 8-6 9-5 10-4 11-3 1-2
           2-12 3-1 4-11 5-10 6-9 7-8
           12-8 9-7 10-6 11-5 1-4 2-3
           3-12 4-2 5-1 6-11 7-10 8-9
           12-9 10-8 11-7 1-6 2-5 3-4
           4-12 5-3 6-2 7-1 8-11 9-10
           12-10 11-9 1-8 2-7 3-6 4-5
           5-12 6-4 7-3 8-2 9-1 10-11
           12-11 1-10 2-9 3-8 4-7 5-6
           6-12 7-5 8-4 9-3 10-2 11-1""",
}
fields = st.integers(3, 40)


def printed(players):
    lines = PRINTED[players + players % 2].splitlines()
    return [[tuple(map(int, game.split("-"))) for game in line.split()] for line in lines]


def rounds(players, cycles=1):
    return range(1, cycles * (players + players % 2 - 1) + 1)


def colours_of(number, games):
    return "".join("WB"[pair.index(number)] for pair in games if number in pair)


@pytest.mark.parametrize("language", languages())
def test_the_printed_tables(language):
    berger = defined_in("22", language).berger
    for players in range(3, 13):
        assert [berger(players, round) for round in rounds(players)] == printed(players)


@pytest.mark.parametrize("players", [3, 4, 7, 8, 13, 14, 16, 20])
def test_the_checker_pairs_every_round_alike(players, tmp_path):
    header = f"142 {len(rounds(players))}\n192 BERGER_ROUNDROBIN\n"
    for round in rounds(players):
        theirs = paired(tmp_path, players, header, "-m", "berger", "-n", round)
        assert LESSON.games_played(players, round) == [pair for pair in theirs if 0 not in pair]
        rests = [max(pair) for pair in theirs if 0 in pair] or [None]
        assert [LESSON.resting(players, round)] == rests


@pytest.mark.parametrize("players", [4, 5, 6, 10])
def test_the_checker_pairs_a_double_round_robin_alike(players, tmp_path):
    header = f"142 {len(rounds(players, 2))}\n192 FIDE_DOUBLEROUNDROBIN\n"
    for round in rounds(players, 2):
        theirs = paired(tmp_path, players, header, "-m", "berger-fide-double", "-n", round)
        games = [pair for pair in LESSON.double_berger(players, round) if max(pair) <= players]
        assert games == [pair for pair in theirs if 0 not in pair]


@given(fields)
def test_all_meet_once_and_nobody_plays_twice_in_a_round(players):
    everyone, met = range(1, players + 1), []
    for round in rounds(players):
        games, rests = LESSON.games_played(players, round), LESSON.resting(players, round)
        seated = [number for pair in games for number in pair]
        assert sorted(seated + [rests] * (players % 2)) == [*everyone]
        met += [tuple(sorted(pair)) for pair in games]
    assert sorted(met) == [*combinations(everyone, 2)]


@given(fields)
def test_only_the_top_half_of_an_even_field_has_an_extra_white(players):
    games = [pair for round in rounds(players) for pair in LESSON.games_played(players, round)]
    for number in range(1, players + 1):
        had = Counter(colours_of(number, games))
        extra = 1 if number <= players // 2 else -1
        assert had["W"] - had["B"] == (0 if players % 2 else extra)


@given(fields)
def test_a_double_round_robin_gives_each_colour_once_and_none_thrice_running(players):
    last = players + players % 2
    games = [pair for round in rounds(players, 2) for pair in LESSON.double_berger(players, round)]
    assert sorted(games) == [*permutations(range(1, last + 1), 2)]
    for number in range(1, last + 1):
        assert "WWW" not in colours_of(number, games)
        assert "BBB" not in colours_of(number, games)


def test_without_the_swap_the_two_that_the_picture_marks_have_three_running():
    first = [pair for line in printed(6) for pair in line]
    games = first + [(black, white) for white, black in first]
    thrice = {n: colours_of(n, games)[4:7] for n in range(1, 7)}
    assert {n: had for n, had in thrice.items() if len({*had}) == 1} == {1: "BBB", 4: "WWW"}


@pytest.mark.parametrize("round", [0, 8, -1, 1.5])
def test_a_round_that_the_table_lacks_is_refused(round):
    with pytest.raises(InputError, match="The table for 7 players has rounds 1 to 7."):
        LESSON.berger(7, round)


@pytest.mark.usefixtures("errors_in_callbacks_are_raised")
def test_the_panel_says_who_rests_and_how_many_rounds_there_are():
    panel = Lesson("22").panel()
    assert "Round 2: 6–4, 7–3, 1–2. Number 5 rests." in move(panel, players=7, round=2)
    assert move(panel, round=8) == "The table for 7 players has rounds 1 to 7."
