"""Lesson 22's endless questions, solved from their text alone by other means than the lesson's."""

import re
from random import Random

import pytest

from elotutor.course.own_question import own_worksheet
from elotutor.language import languages
from tests.course.own_code import defined_in
from tests.course.test_berger import printed
from tests.course.test_first_round import TITLES

LESSON = defined_in("22")
MAKERS = ["berger_question", "double_question", "order_question", "first_round_question"]


def drawn(maker, count=300):
    return [maker(Random(seed)) for seed in range(count)]


def figures(question):
    return [int(figure) for figure in re.findall(r"\d+", question["text"])]


def answers(question):
    return [part.answer for part in question["parts"]]


def game_of(player, pairs):
    ((white, black),) = (pair for pair in pairs if player in pair)
    return [black, "white"] if player == white else [white, "black"]


def test_a_berger_round_is_the_printed_one():
    for question in drawn(LESSON.berger_question):
        players, player, round = figures(question)
        pairs = printed(players)[round - 1]
        opponent, colour = game_of(player, pairs)
        assert answers(question) == [min(pairs[0]), opponent, colour]
        assert max(player, opponent) <= players
        assert ("rests" in question["parts"][0].label) == (players % 2 == 1)
        (reply,) = question["parts"][2].wrong.values()
        assert ("odd rounds" if player in pairs[0] else "Counting up") in reply


def test_a_double_round_is_the_printed_one_swapped_or_reversed():
    for question in drawn(LESSON.double_question):
        players, player, round = figures(question)
        *early, before_last, last = table = printed(players)
        pairs = [*early, last, before_last, *table][round - 1]
        is_second = round > len(table)
        played = [pair[::-1] for pair in pairs] if is_second else pairs
        assert answers(question) == [table.index(pairs) + 1, *game_of(player, played)]
        (reply,) = question["parts"][2].wrong.values()
        assert ("reverses the colours" if is_second else "change places") in reply


def ahead(one, other):
    """Whether the first row comes before the second, and the rule that says so."""
    (name, rating, title), (other_name, other_rating, other_title) = one, other
    if rating != other_rating:
        return int(rating) > int(other_rating), "rating"
    if title != other_title:
        return TITLES.index(title) < TITLES.index(other_title), "title"
    return name < other_name, "the alphabet"


def test_each_initial_order_needs_all_three_rules_and_names_the_one_that_decides():
    for question in drawn(LESSON.order_question):
        rows, rules = {row[0]: row for row in question["table"].rows}, set()
        for place, part in enumerate(question["parts"]):
            assert sum(ahead(row, rows[part.answer])[0] for row in rows.values()) == place
            for name, reply in part.wrong.items():
                is_ahead, rule = ahead(rows[name], rows[part.answer])
                first, second = (name, part.answer) if is_ahead else (part.answer, name)
                assert reply.startswith(f"{first} comes before {second} by {rule},")
                rules.add(rule)
        assert len(rules) == 3


def test_a_first_round_skips_the_absent_player():
    for question in drawn(LESSON.first_round_question):
        players, absent, _round, board = figures(question)
        places = (board, board + (players - 1) // 2)
        top, bottom = (place + (place >= absent) for place in places)
        top_has_white = ("colour: White" in question["text"]) == (board % 2 == 1)
        white, black = (top, bottom) if top_has_white else (bottom, top)
        assert answers(question) == ["nobody" if players % 2 else "last", white, black]
        bye, for_white, _for_black = question["parts"]
        assert bye.choices["last"] == f"Number {players}"
        assert "initial colour" in for_white.wrong[black]
        assert "top half meets" in for_white.wrong[absent]


@pytest.mark.parametrize("maker", MAKERS)
def test_the_key_is_accepted_and_a_wrong_answer_is_told_its_rule(maker):
    for question in drawn(getattr(LESSON, maker), 10):
        sheet = own_worksheet(**question)
        assert sheet.mark(sheet.key).solved
        for cell, part in zip(sheet.cells, question["parts"], strict=True):
            assert part.answer not in part.wrong
            for wrong, rule in part.wrong.items():
                mark = sheet.mark(sheet.key | {cell.name: str(wrong)})[cell.name]
                assert mark.status == "wrong"
                assert rule in mark.message


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("maker", MAKERS)
def test_a_seed_gives_the_same_question_in_every_language(maker, language):
    english, own = (drawn(getattr(one, maker), 50) for one in (LESSON, defined_in("22", language)))
    assert [*map(answers, own)] == [*map(answers, english)]
    assert [*map(figures, own)] == [*map(figures, english)]
