from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor import share_prizes

FOUR = [10000, 5000, 3000, 2000]
FOUR_SMALL, EIGHT = [900, 560, 320, 120], [6.5, 6, 6, *[5.5] * 5]


@pytest.mark.parametrize(
    ("prizes", "points", "facts", "amounts"),
    [
        (FOUR, [8] * 4, {"system": "hort"}, "7500 5000 4000 3500"),  # The Manual's example.
        (FOUR, [8] * 4, {"system": "equal"}, "5000 5000 5000 5000"),
        (FOUR, [8] * 4, {"system": "tiebreak"}, "10000 5000 3000 2000"),
        (FOUR, [8, 8, 7, 7, 7, 6], {"system": "hort"}, "8750 6250 2333.34 1833.33 833.33 0"),
        ([100], [5, 5, 5], {}, "33.34 33.33 33.33"),
        ([100], [5, 5, 5], {"places": 2}, "50 50 0"),
        ([100], [5, 5], {"places": 9}, "50 50"),
        (FOUR_SMALL, EIGHT, {"minimum": 20}, "900 440 440 24 24 24 24 24"),
        (FOUR_SMALL, EIGHT, {"minimum": 25}, "900 440 440 30 30 30 30 0"),
        # The pool of 60 would give five 12, and four 15. Exactly the minimum is paid.
        (FOUR_SMALL, EIGHT, {"minimum": 20, "system": "hort"}, "900 500 380 80 20 20 0 0"),
        ([30, 10], [5, 5, 5], {"minimum": "25"}, "20 20 0"),  # Both places have a prize.
        ([100], [5, 5, 5], {"minimum": 50, "system": "tiebreak"}, "100 0 0"),
        (["62,50", "0.05"], ["6½", "6,5"], {"system": "Hort"}, "46.89 15.66"),
    ],
)
def test_amounts_worked_by_hand(prizes, points, facts, amounts):
    assert share_prizes(prizes, points, **facts).amounts == [*map(Decimal, amounts.split())]


@given(
    cents=st.lists(st.integers(1, 10**7), min_size=1, max_size=8),
    halves=st.lists(st.integers(8, 12), min_size=8, max_size=14),
    system=st.sampled_from(["equal", "hort", "tiebreak"]),
)
def test_the_fund_is_paid_to_the_cent_and_a_better_place_never_gets_less(cents, halves, system):
    prizes = [Decimal(one).scaleb(-2) for one in sorted(cents, reverse=True)]
    points = [Decimal(one) / 2 for one in sorted(halves, reverse=True)]
    amounts = share_prizes(prizes, points, system=system).amounts
    assert sum(amounts) == sum(prizes)
    assert amounts == sorted(amounts, reverse=True)
    assert all(100 * amount % 1 == 0 for amount in amounts)


@given(
    cents=st.lists(st.integers(1, 10**4), min_size=1, max_size=4),
    halves=st.lists(st.integers(10, 12), min_size=4, max_size=14),
    system=st.sampled_from(["equal", "hort", "tiebreak"]),
    minimum=st.integers(1, 60),
)
def test_a_minimum_drops_the_fewest_players_and_no_money(cents, halves, system, minimum):
    prizes = [Decimal(one).scaleb(-2) for one in sorted(cents, reverse=True)]
    points = [Decimal(one) / 2 for one in sorted(halves, reverse=True)]
    places = len(points)
    while places > len(prizes):  # As the rule is worded: one player at a time.
        if (
            share_prizes(prizes, points, system=system, places=places).amounts[places - 1]
            >= minimum
        ):
            break
        places -= 1
    amounts = share_prizes(prizes, points, system=system, minimum=minimum).amounts
    assert amounts == share_prizes(prizes, points, system=system, places=places).amounts
    assert sum(amounts) == sum(prizes)


def test_the_sheet_says_why_less_than_the_minimum_is_paid():
    assert "since that place has a prize" in str(share_prizes([30, 10], [5, 5, 5], minimum=25))


def test_the_sheet_says_when_it_had_to_round():
    assert "rounded down" in str(share_prizes([100], [5, 5, 5]))
    assert "rounded down" not in str(share_prizes([100], [5, 5]))


@pytest.mark.parametrize(
    ("prizes", "points", "facts", "says"),
    [
        ([100, 50], [5, 6], {}, "highest first"),
        ([100, 50], [5], {}, "more prizes"),
        (["1.000"], [5], {}, "thousands mark"),
        ([-5], [5], {}, "will not do"),
        ([100], [5], {"minimum": "-1"}, "will not do"),
        ([], [5], {}, "give a list"),
        ([100], [5], {"system": "lots"}, "lots"),
    ],
)
def test_bad_input_names_its_cause(prizes, points, facts, says):
    with pytest.raises(ValueError, match=says):
        share_prizes(prizes, points, **facts)
