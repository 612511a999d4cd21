"""Lesson 23's endless questions, each solved again from nothing but what it prints."""

import re
from random import Random

import pytest

from elotutor.course.own_question import own_worksheet
from elotutor.language import languages
from tests.course.dutch_checker import pairs_of_group
from tests.course.own_code import defined_in

SEEDS = range(120)
MARKS = {"last_round_group": 5, "three_colours": 3, "small_group": 2, "the_bye": 1}


@pytest.fixture(scope="module")
def lesson():
    return defined_in("23")


def answers(question):
    return [part.answer for part in question["parts"]]


def history(cells):
    return "".join(cells).replace("–", "-")


@pytest.mark.parametrize("name", MARKS)
def test_the_marks_add_up_and_every_wrong_choice_is_told_a_rule(lesson, name):
    questions = [getattr(lesson, name)(Random(seed)) for seed in SEEDS]
    assert len({repr(question["table"]) for question in questions}) > 90
    for question in questions:
        assert sum(part.marks for part in question["parts"]) == MARKS[name]
        for part in question["parts"]:
            assert part.answer not in part.wrong
            assert not part.choices or sorted(part.choices) == sorted([part.answer, *part.wrong])
            assert part.wrong
    for question in questions[:5]:
        sheet = own_worksheet(**question)
        assert sheet.mark(sheet.key).solved
        for cell, part in zip(sheet.cells, question["parts"], strict=True):
            for answer, rule in part.wrong.items():
                typed = {cell.name: str(part.figure(answer))}
                assert rule in sheet.mark(sheet.key | typed)[cell.name].message


@pytest.mark.parametrize("name", ["last_round_group", "three_colours", "small_group"])
def test_an_exams_papers_share_their_labels_so_that_one_key_serves_all(lesson, name):
    made = [getattr(lesson, name)(Random(seed))["parts"] for seed in range(10)]
    assert len({tuple(part.label for part in parts) for parts in made}) == 1


@pytest.mark.parametrize("name", MARKS)
def test_a_seed_has_the_same_answers_in_every_language(name):
    keys = []
    for language in languages():
        invent = getattr(defined_in("23", language), name)
        made = [invent(Random(seed))["parts"] for seed in range(15)]
        keys.append([[part.figure(part.answer) for part in parts] for parts in made])
    assert keys[0] == keys[1] == keys[2]


def test_three_colours_has_gaps_and_three_different_reasons(lesson):
    for seed in SEEDS:
        question = lesson.three_colours(Random(seed))
        rows, given = question["table"].rows, answers(question)
        assert len({*given[1::2]}) == 3
        for higher, lower, white in zip(rows[::2], rows[1::2], given[::2], strict=True):
            pair = [lesson.Player(1, history(higher[2:])), lesson.Player(2, history(lower[2:]))]
            assert "-" in pair[0].history + pair[1].history
            assert not lesson.forbidden(*pair)
            if seed < 25:
                assert pairs_of_group(pair) == ({(1, 2)} if white == higher[1] else {(2, 1)})


def test_the_small_group_is_paired_as_the_checker_pairs_it(lesson):
    like = {"mild White": "WB", "mild Black": "BW", "strong White": "B", "strong Black": "W"}
    for seed in range(60):
        question = lesson.small_group(Random(seed))
        group = [lesson.Player(int(n), like[due]) for n, due in question["table"].rows]
        *opponents, floater, colours = answers(question)
        pairs = {
            (top.number, opponent) if colour == "White" else (opponent, top.number)
            for top, opponent, colour in zip(group, opponents, colours.split(", "), strict=False)
        }
        assert pairs == pairs_of_group(group)
        assert floater in {one.number for one in group[2:]} - {*opponents}


def test_the_last_round_group_turns_on_its_rematch_and_no_rule_that_changed(lesson):
    for seed in SEEDS:
        question = lesson.last_round_group(Random(seed))
        topscorers = "have 3 points" not in question["text"]
        group = [
            lesson.Player(int(number), history(cells), (*map(int, met),), topscorers)
            for number, *cells, met in question["table"].rows
        ]
        final = answers(question)[-1]
        assert not any("-" in one.history[-2:] for one in group)  # It was a float in the old rules.
        unmet = [one._replace(met=()) for one in group]
        assert lesson.in_short(lesson.pair_group(unmet)) != final
        assert lesson.flaws(lesson.pair_group(group)) == [0, 0, lesson.unavoidable(group), 0, 0, 0]
        if seed < 40:
            pairs = {f"{white}–{black}" for white, black in pairs_of_group(group)}
            assert {*re.findall(r"\d–\d", question["why"])} == pairs
            assert final == ", ".join(sorted(min(pair, pair[::-1]) for pair in pairs))


def test_the_bye_goes_to_the_lowest_score_that_is_not_barred(lesson):
    barred = {"pairing bye", "win by forfeit", "full-point bye"}
    for seed in SEEDS:
        question = lesson.the_bye(Random(seed))
        claims = sorted(
            (score == "1½", last != "played", name)
            for name, score, last in question["table"].rows
            if last not in barred
        )
        assert answers(question)[0] == claims[0][2]
        assert all(claim[:2] != claims[0][:2] for claim in claims[1:])
