"""Category prizes, trophies and one prize a player. The players are invented."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor import exercise, share_prizes

PRIZES, POINTS = [520, 340, 180, 90], [7, 6.5, 6, 6, 6, 5.5]
OFFERED = "Junior = A F: 110 trophy; Veteran = D: 210"


def hort(categories=OFFERED, **facts):
    return share_prizes(PRIZES, POINTS, system="hort", categories=categories, **facts)


@pytest.mark.parametrize(
    ("categories", "facts", "amounts", "winners"),
    [
        # At first C has 135, D 90 and E 45. D leaves, and C and E share 180 + 90.
        (OFFERED, {}, "520 340 157.50 210 112.50 110", [4, 6, 1]),
        (OFFERED, {"one_each": False}, "630 340 135 300 45 0", [4, 1, 1]),
        # Of equal amounts, the main one is kept.
        ("Veteran = D F: 90", {}, "520 340 135 90 45 90", [6]),
        # E has 45 at first, but 112.50 once D has left, and keeps that.
        ("Veteran = D: 210; Junior = E F: 100", {}, "520 340 157.50 210 112.50 100", [4, 6]),
        # Equal category prizes go in the order announced, and nobody takes two.
        ("Women = F: 40; Junior = F: 40", {}, "520 340 135 90 45 40", [6, None]),
        # C and D leave, so E is third alone and F moves up to fourth.
        ("Women = C D: 200 160", {}, "520 340 200 160 180 90", [3, 4]),
        ("Women = C D: 200 150", {}, "520 340 200 157.50 112.50 0", [3, None]),
        ("Junior = A F: 2 trophies", {}, "520 340 135 90 45 0", [1, 6]),
        # A pool of 135 gives three 45, which is too little. E has nothing, and takes the 30.
        ("Junior = E: 30", {"minimum": 50}, "520 340 157.50 112.50 30 0", [5]),
    ],
)
def test_amounts_worked_by_hand(categories, facts, amounts, winners):
    result = hort(categories, **facts)
    assert result.amounts == [*map(Decimal, amounts.split())]
    assert [award.place for award in result.awards] == winners


def test_a_prize_that_nobody_can_take_is_shown_as_not_awarded():
    result = share_prizes([100, 50], [3, 2], categories="Junior = B: 80; Women =: 30")
    assert (result.amounts, result.unawarded, result.fund) == ([100, 80], 80, 260)
    assert "180 paid, of 260" in str(result)
    assert "Not awarded, since nobody can take it: Women; Place 2." in str(result)


@given(data=st.data(), one_each=st.booleans(), minimum=st.sampled_from([None, 20, 70]))
def test_the_amounts_and_what_is_not_awarded_add_up_to_the_fund(data, one_each, minimum):
    amount = st.integers(1, 30000).map(lambda cents: Decimal(cents).scaleb(-2))
    halves = data.draw(st.lists(st.integers(9, 12), min_size=3, max_size=9))
    prizes = sorted(data.draw(st.lists(amount, min_size=1, max_size=3)), reverse=True)
    own = st.lists(amount | st.just("trophy"), min_size=1, max_size=3)
    categories = data.draw(st.dictionaries(st.sampled_from("xyz"), own, min_size=1))
    members = {name: data.draw(st.sets(st.integers(1, len(halves)))) for name in categories}
    result = share_prizes(
        prizes,
        sorted((one / 2 for one in halves), reverse=True),
        system=data.draw(st.sampled_from(["equal", "hort", "tiebreak"])),
        minimum=minimum,
        categories=categories,
        members=members,
        one_each=one_each,
    )
    offered = [one for own in categories.values() for one in own if one != "trophy"]
    assert sum(result.amounts) + result.unawarded == sum(prizes + offered) == result.fund
    won = [award for award in result.awards if award.place]
    assert all(award.place in members[award.category] for award in won)
    if one_each:
        paid = [(award.place, award.amount) for award in won if award.amount]
        assert len(dict(paid)) == len(paid)
        assert all(result.amounts[place - 1] == amount for place, amount in paid)
    assert ("Not awarded" in str(result)) == (len(won) < len(result.awards) or result.unawarded > 0)


@pytest.mark.parametrize(
    "categories",
    [
        "Junior = A F: 110 trophy\r\n\r\nVeteran = D: 210\r\n",
        " junior=a,f : 110 € + Trophy ;VETERAN = 4:210.00 € ;",
        "Juvenil = 1, 6: un trofeo y 110 euros; Veterano = 4: 210",
        "Giovani = A F: 110, coppa; Veterani = D: 210",
    ],
)
def test_categories_as_people_type_them(categories):
    assert [award[1:] for award in hort(categories).awards] == [(210, 4), (110, 6), (None, 1)]


def test_categories_as_a_program_gives_them():
    result = hort(
        {"Junior": ["trophy", "62,50"], "Veteran": 210}, members={"junior": "A F", "Veteran": 4}
    )
    assert result.amounts == [*map(Decimal, ["520", "340", "157.50", "210", "112.50", "62.50"])]


@pytest.mark.parametrize(
    ("categories", "facts", "says"),
    [
        ("Junior = A 110", {}, "a colon"),
        ("Junior = A:", {}, "no prizes after its colon"),
        ("Junior = A: 0", {}, "amounts above 0"),
        ("Junior: 110", {}, "Say who is in “Junior”"),
        ("Junior = G: 110", {}, "from A to F"),
        ("Junior = A: 62,50", {}, "one prize or two"),
        ("Junior = A: 1.000", {}, "thousands mark"),
        ("Junior = A: 1 000", {}, "thousands mark"),
        ("Junior = A: a book", {}, "“Junior”: “a” is not an amount of money"),
        ("Junior = A: 9; junior = B: 8", {}, "twice"),
        ("Junior = A: " + "9 " * 101, {}, "at most 100"),
        ("", {"members": {"Junior": [1]}}, "no prizes"),
        (["Junior"], {}, "a colon"),
    ],
)
def test_bad_input_names_its_cause(categories, facts, says):
    with pytest.raises(ValueError, match=says):
        hort(categories, **facts)


def test_the_worksheet_states_the_rules_and_the_prize_list():
    sheet = exercise(hort(minimum=20))
    for rule in ("Hort", "The minimum is 20", "One prize a player", "trophy"):
        assert rule in sheet.text
    assert sheet.tables[0].rows == [
        ["Main list", "520 · 340 · 180 · 90"],
        ["Junior", "110 · trophy"],
        ["Veteran", "210"],
    ]


def test_a_wrong_winner_costs_one_mark_and_the_rest_follows():
    """With nobody as the veteran, C, D and E keep 135, 90 and 45."""
    sheet = exercise(hort())
    typed = {"winner.1": "nobody", "receives.3": 135, "receives.4": 90, "receives.5": 45}
    marked = sheet.mark(sheet.key | typed)
    assert [str(marked[name].status) for name in typed] == ["wrong", *["follows"] * 3]
    assert marked.earned == marked.out_of - 1


def test_with_no_steps_a_mistake_is_named_only_if_it_gives_every_wrong_amount():
    sheet, unmoved = exercise(hort()), {"receives.3": 135, "receives.5": 45, "receives.6": 110}
    assert sheet.mark(unmoved)["receives.3"].mistake == "nobody-moves-up"
    assert sheet.mark(unmoved | {"receives.2": 17})["receives.3"].mistake is None


def marked_tie(typed):
    """B, C and D have 240. C leaves with 320, so B and D have 300, and E moves up to 120."""
    categories = "Junior = B F: 100 trophy; Women = C F: 320"
    result = share_prizes([600, 360, 240, 120], [7, 6, 6, 6, 5.5, 5], categories=categories)
    sheet = exercise(result)
    return sheet.mark(sheet.key | typed)


def test_a_wrong_share_costs_one_mark_however_often_it_is_paid():
    marked = marked_tie({"held.2": 280, "receives.2": 280, "receives.4": 280})
    assert [marked[name].status for name in ("receives.2", "receives.4")] == ["follows"] * 2
    assert marked.earned == marked.out_of - 1


def test_a_player_below_the_tie_who_does_not_move_up_is_a_named_mistake():
    assert marked_tie({"receives.5": 0})["receives.5"].mistake == "nobody-moves-up"


def test_a_share_that_is_handed_down_is_not_blamed_on_a_winner_who_was_not_chosen():
    marked = marked_tie(dict.fromkeys(["held.2", "receives.2", "receives.4", "receives.5"], 240))
    assert marked["held.2"].mistake == marked["receives.5"].mistake == "share-handed-down"
    assert [marked[name].status for name in ("receives.2", "receives.4")] == ["follows"] * 2


def test_one_wrong_amount_is_not_blamed_on_a_winner_whom_other_amounts_bear_out():
    assert "would follow if" not in marked_tie({"receives.5": 240})["receives.5"].message


@pytest.mark.parametrize("typed", ["0", "-", "–", "none", "0 €"])
def test_a_player_with_no_prize_may_be_given_a_dash(typed):
    sheet = exercise(hort(one_each=False))
    assert sheet.mark({"receives.6": typed})["receives.6"].status == "right"
    assert sheet.mark({"receives.1": "€630"})["receives.1"].status == "right"


def test_a_short_list_shows_every_player_and_names_each_category_once():
    rows = hort(one_each=False).sheet().tables[0].rows
    assert rows[0] == ["1", "A", "7", "520", "Junior + trophy", "630"]
    assert rows[5] == ["6", "F", "5½", "0", "–", "0"]
