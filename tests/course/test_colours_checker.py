"""Lesson 23's own functions against FIDE's checker, and against a real event."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.course.dutch_checker import (
    POINTS,
    history,
    invented_event,
    opponent,
    paired,
    pairs_of_group,
    score,
    was_played,
)
from tests.course.own_code import defined_in
from tests.support import SHARED, needs_shared

ROUNDS = 7
FLOATS = {0: "", 1: "down", 2: "up"}


@pytest.fixture(scope="module")
def lesson():
    return defined_in("23")


@pytest.fixture(scope="module")
def rounds():
    return [made for seed in range(24) for made in invented_event(seed, rounds=ROUNDS)]


def by_rank(numbers, cards):
    return sorted(numbers, key=lambda number: (-score(cards[number]), number))


def unplayed(card):
    return [POINTS[cell[-1]] for cell in card if not was_played(cell)]


def floats(lesson, cards, number):
    """From the last round backwards."""
    found = []
    for at, cell in enumerate(cards[number]):
        if was_played(cell):
            before = (score(cards[one][:at]) for one in (number, opponent(cell)))
            found.append(lesson.float_for_game(*before))
        else:
            found.append(lesson.float_for_no_game(POINTS[cell[-1]]))
    return tuple(reversed(found))


def player(lesson, cards, number):
    card = cards[number]
    return lesson.Player(
        number,
        history(card),
        met=tuple(opponent(cell) for cell in card if was_played(cell)),
        topscorer=lesson.is_topscorer(score(card), len(card), ROUNDS),
        floats=floats(lesson, cards, number),
    )


def with_colours(lesson, attempt):
    return {
        (one.number, other.number)
        if lesson.who_has_white(one.history, other.history) == "higher"
        else (other.number, one.number)
        for one, other in attempt.pairs
    }


def test_every_colour_and_the_step_that_decides_it(lesson, rounds):
    seen = Counter()
    for made in rounds:
        never_paired = [
            number
            for number in made.absent
            if not any(opponent(cell) or cell[-1] == "U" for cell in made.cards[number])
        ]
        for white, black in (pair for pair in made.pairs if pair[1]):
            higher, lower = by_rank((white, black), made.cards)
            histories = history(made.cards[higher]), history(made.cards[lower])
            number = lesson.renumbered(higher, never_paired)
            side = lesson.who_has_white(*histories, number, made.initial)
            _colour, step = lesson.allot(*histories, number, made.initial)
            assert side == ("higher" if white == higher else "lower"), histories
            assert f"E.{step}" == made.steps[white, black], histories
            seen[step] += 1
    assert min(seen[step] for step in range(1, 6)) >= 10


def test_preferences_floats_and_topscorers(lesson, rounds):
    for made in rounds:
        for number in made.cards:
            ours, theirs = player(lesson, made.cards, number), made.facts[number]
            colour, strength, _reason = lesson.preference(ours.history)
            assert (f"{colour.lower()}{strength - 1}" if colour else "nc") == theirs["cop"]
            assert lesson.difference(ours.history) == theirs["cod"]
            assert (*ours.floats, "", "")[:2] == (
                FLOATS[theirs["flt"] % 4],
                FLOATS[theirs["flt"] // 4],
            )
            assert ours.topscorer == theirs["top"]


def test_the_checker_makes_no_pair_that_the_lesson_forbids(lesson, rounds):
    games = [(made.cards, pair) for made in rounds for pair in made.pairs if pair[1]]
    assert len(games) > 1000
    for cards, pair in games:
        assert not lesson.forbidden(*(player(lesson, cards, number) for number in pair))


def test_the_bye_goes_to_one_of_those_first_in_line(lesson, rounds):
    byes = [(made, white) for made in rounds for white, black in made.pairs if not black]
    assert len(byes) > 40
    for made, lucky in byes:
        present = {n: card for n, card in made.cards.items() if n not in made.absent}
        scores = {number: score(card) for number, card in present.items()}
        missed = {number: unplayed(card) for number, card in present.items()}
        assert lucky in lesson.first_for_the_bye(scores, missed)


@pytest.mark.parametrize("code", "UFHZ+-")
def test_which_unplayed_rounds_bar_the_bye(lesson, code):
    """Number 5 has the fewest points, so only a bar keeps the bye from them."""
    forfeit = {"+": "-", "-": "+"}.get(code)
    cards = {
        1: ["2 w =", "3 b =", "4 w ="],
        2: ["1 b =", "4 w =", "3 b ="],
        3: ["4 w =", "1 w =", "2 w ="],
        4: ["3 b =", "2 b =", "1 b ="],
        5: ["0000 - Z", "0000 - Z", f"6 w {code}" if forfeit else f"0000 - {code}"],
        6: ["0000 - F", "0000 - F", f"5 b {forfeit}" if forfeit else "0000 - F"],
        7: ["0000 - F"] * 3,
        8: ["0000 - F"] * 3,
        9: ["0000 - F"] * 3,
    }
    has_it = (5, 0) in paired(cards, rounds=ROUNDS).pairs
    assert lesson.may_have_bye(unplayed(cards[5])) == has_it == (code in "HZ-")


def test_top_groups(lesson, rounds):
    """Those whose floater may meet anybody in the next group, so that it has no say."""
    compared = 0
    for made in (made for made in rounds if made.cards[1]):
        cards = made.cards
        present = by_rank(cards.keys() - made.absent, cards)
        levels = sorted({score(cards[number]) for number in present}, reverse=True)
        top, below = (
            [player(lesson, cards, n) for n in present if score(cards[n]) == level]
            for level in levels[:2]
        )
        if not 2 <= len(top) <= 8 or not all(lesson.played(one.history) for one in top):
            continue
        if all(map(lesson.bans, lesson.attempts(top))):
            continue
        best = lesson.pair_group(top)
        if any(lesson.forbidden(one, other) for one in best.left_over for other in below):
            continue
        numbers = {one.number for one in top}
        assert with_colours(lesson, best) == {pair for pair in made.pairs if {*pair} <= numbers}
        compared += 1
    assert compared >= 30


def hard_group(lesson, dice):
    """Up to four past games are between its halves, where they are most in the way."""
    size, topscorers = dice.randint(4, 7), dice.random() < 0.5
    gaps = [dice.choice([None, dice.randrange(6)]) for _player in range(size)]
    colours = {n: lesson.invented_history(dice, 8, gap) for n, gap in enumerate(gaps, 1)}
    across = [pair for pair in combinations(colours, 2) if pair[0] <= size // 2 < pair[1]]
    met = dict.fromkeys(colours, ())
    for at in dice.sample(range(8), 4):
        for one, other in across:
            if {colours[one][at], colours[other][at]} == {"W", "B"} and other not in met[one]:
                met[one] += (other,)
                met[other] += (one,)
                break
    return [lesson.Player(n, colours[n], met[n], topscorers) for n in colours]


def test_hard_groups_with_exchanges_and_topscorers(lesson):
    exchanges = 0
    for seed in range(80):
        group = hard_group(lesson, Random(seed))
        if not all(map(lesson.bans, lesson.attempts(group))):
            best = lesson.pair_group(group)
            assert with_colours(lesson, best) == pairs_of_group(group), group
            exchanges += any(other.number <= len(group) // 2 for _one, other in best.pairs)
    assert exchanges >= 10


def test_the_worked_example(lesson):
    assert pairs_of_group(lesson.five) == {(1, 4), (5, 2)}
    assert with_colours(lesson, lesson.pair_group(lesson.five)) == {(1, 4), (5, 2)}


@needs_shared
def test_every_colour_of_the_british_championship(lesson):
    """Its ninth round is paired, and has no results yet."""
    text = (SHARED / "tournaments" / "british_2026_before_round9.trf").read_text("utf-8")
    cards = {
        int(line[4:8]): [line.ljust(180)[at : at + 8] for at in range(91, 181, 10)]
        for line in text.splitlines()
        if line.startswith("001")
    }
    cards = {
        n: [cell if cell.strip() else "0000 - Z" for cell in card] for n, card in cards.items()
    }
    agreed = []
    for at in range(9):
        before = {number: card[:at] for number, card in cards.items()}
        never_paired = [
            number
            for number, card in cards.items()
            if not any(opponent(cell) or cell[-1] == "U" for cell in card[: at + 1])
        ]
        for white in (number for number, card in cards.items() if card[at][5] == "w"):
            higher, lower = by_rank((white, opponent(cards[white][at])), before)
            number = lesson.renumbered(higher, never_paired)
            side = lesson.who_has_white(
                history(before[higher]), history(before[lower]), number, "B"
            )
            agreed.append(side == ("higher" if white == higher else "lower"))
    assert (sum(agreed), len(agreed)) == (468, 468)
