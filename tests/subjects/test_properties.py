from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal

from hypothesis import given
from hypothesis import strategies as st

from elotutor import expected_score, first_rating, performance, rating_change, score_needed
from elotutor.language import InputError, points, show
from elotutor.language.inputs import number
from elotutor.rules.exact import half_away_from_zero, percentage
from elotutor.subjects.common.clock import as_clock
from elotutor.subjects.common.rule_names import RULE_SETS

ratings = st.integers(1400, 2850)
cards = st.lists(st.tuples(st.none() | ratings, st.sampled_from([0, 0.5, 1])), max_size=13)
rule_sets = st.sampled_from(sorted(RULE_SETS))


def test_p_is_rounded_half_up_for_every_score():
    for games in range(1, 31):
        for halves in range(2 * games + 1):
            exact = Decimal(50 * halves) / games
            assert percentage(Decimal(halves) / 2, games) == exact.quantize(1, ROUND_HALF_UP)


@given(st.decimals(-500, 500, places=2))
def test_halves_go_away_from_zero(change):
    assert half_away_from_zero(change) == change.quantize(1, ROUND_HALF_UP)


@given(ratings, ratings, st.integers(1, 30))
def test_the_score_needed_is_the_lowest_that_reaches_the_target(target, average, games):
    enough = [
        h / 2 for h in range(2 * games + 1) if performance(h / 2, games, average).rating >= target
    ]
    assert score_needed(target, average, games).score == min(enough, default=None)


@given(st.integers(1400, 2649), st.integers(1400, 2649))
def test_two_players_expectations_add_up_to_one(one, other):
    assert expected_score(one, [other]).score + expected_score(other, [one]).score == 1


@given(ratings, cards, rule_sets, st.randoms())
def test_the_order_of_the_games_does_not_matter(rating, card, rules, random):
    shuffled = random.sample(card, len(card))
    one, other = (rating_change(rating, games, k=20, rules=rules) for games in (card, shuffled))
    assert one.change == other.change
    assert first_rating(card, rules=rules).rating == first_rating(shuffled, rules=rules).rating


@given(ratings, cards, rule_sets)
def test_every_game_is_counted_or_explained_on_the_sheet(rating, card, rules):
    result = rating_change(rating, card, rules=rules)
    counted = result.events[0].counted
    rounds = sorted([*counted.rounds, *counted.left_out])
    assert rounds == list(range(1, len(card) + 1))
    assert show(result.change) in str(result)
    assert rules in result._repr_html_()
    assert rules in str(first_rating(card, rules=rules))


@given(st.integers(-60, 60))
def test_a_written_score_is_read_back(halves):
    assert number(points(Decimal(halves) / 2)) * 2 == halves


@given(st.text("0123456789+/,.:'\"x½- hminsec", max_size=20))
def test_typed_text_is_read_or_refused_with_our_own_error(text):
    with suppress(InputError):
        assert as_clock(text).minutes >= 0
    with suppress(InputError):
        assert number(text).denominator >= 1
