"""Lesson 22's initial order and first round, against FIDE's checker and a real event."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.course.own_code import defined_in
from tests.course.pairing_checker import paired
from tests.support import SHARED, needs_shared

LESSON = defined_in("22")
TITLES = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", "–"]  # C.04.2


def names_in_order(*players):
    return [name for name, _rating, _title in LESSON.initial_order(players)]


def british():
    lines = (SHARED / "tournaments/british_2026_before_round9.trf").read_text("utf-8").splitlines()
    return {int(line[4:8]): line for line in lines if line.startswith("001")}


@pytest.mark.parametrize(("higher", "lower"), [*pairwise(TITLES)])
def test_a_title_counts_after_the_rating_and_before_the_alphabet(higher, lower):
    assert names_in_order(("Abel", 2300, lower), ("Zeno", 2300, higher)) == ["Zeno", "Abel"]
    assert names_in_order(("Abel", 2300, higher), ("Zeno", 2301, lower)) == ["Zeno", "Abel"]


def test_the_alphabet_minds_neither_capitals_nor_accents():
    names = ["Álvarez", "Azul", "de Vries", "Díaz", "Duval", "Li, Zoe", "Lin, Ann"]
    assert names_in_order(*((name, 2000, "–") for name in reversed(names))) == names


@needs_shared
def test_the_british_numbers_go_by_rating_and_title():
    """The file's names were replaced, so it cannot show the alphabet."""
    listed = [(int(line[48:52]), line[10:13].strip() or "–") for line in british().values()]
    entries = [("", rating, title) for rating, title in listed]
    Random(1).shuffle(entries)
    assert [(rating, title) for _name, rating, title in LESSON.initial_order(entries)] == listed


@needs_shared
def test_the_british_first_round():
    """Numbers 69 and 108 were absent, and number 1 had Black."""
    lines = british()
    present = [number for number, line in lines.items() if line[96] != "-"]
    played = {(number, int(line[91:95])) for number, line in lines.items() if line[96] == "w"}
    assert (lines.keys() - present, len(played)) == ({69, 108}, 53)
    assert {*LESSON.first_round(present, "black")} == played
    assert LESSON.pairing_bye(present) is None


@pytest.mark.parametrize("seed", range(30))
def test_the_checker_pairs_the_first_round_alike(seed, tmp_path):
    dice = Random(seed)
    everyone = range(1, dice.randint(6, 30))
    absent, colour = dice.sample(everyone, seed % 3), dice.choice(["white", "black"])
    present = [number for number in everyone if number not in absent]
    header = f"142 5\n152 {colour[0].upper()}\n192 FIDE_DUTCH_2026\n"
    unpaired = ["-u", *absent] if absent else []
    theirs = paired(tmp_path, len(everyone), header, "-m", "dutch", *unpaired)
    bye = LESSON.pairing_bye(present)
    assert LESSON.first_round(present, colour) + ([(bye, 0)] if bye else []) == theirs


@given(st.sets(st.integers(1, 300), min_size=2).map(sorted))
def test_everyone_present_is_seated_once_and_the_lot_only_turns_the_colours(present):
    pairs, bye = LESSON.first_round(present, "white"), LESSON.pairing_bye(present)
    seated = sorted(number for pair in pairs for number in pair)
    assert seated + ([bye] if bye else []) == present
    assert max(map(min, pairs)) < min(map(max, pairs))
    assert [white < black for white, black in pairs] == [n % 2 == 0 for n in range(len(pairs))]
    assert LESSON.first_round(present, "black") == [(black, white) for white, black in pairs]
