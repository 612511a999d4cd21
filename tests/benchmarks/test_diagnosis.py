"""The benchmark of diagnosis, on a few hundred sheets."""

from decimal import Decimal
from random import Random

import pytest

from benchmarks import learner
from benchmarks.cards import DRAW, WIN, Card, History, Round
from benchmarks.diagnosis import Trial, measure
from benchmarks.pencil import Pencil, carries, swaps


@pytest.fixture(scope="module")
def measures():
    return measure(seed=1, sheets=106)


@pytest.fixture(scope="module")
def naming(measures):
    return next(each for each in measures if each.holds is Trial.located_and_named)


def test_the_marker_meets_the_targets_other_than_naming(measures, naming):
    missed = [each for each in measures if each is not naming and not each.met]
    assert {each.label: each.share() for each in missed} == {}


def test_every_rule_mistake_is_located(naming):
    assert [each.pencil.errors for each in naming.trials if not each.located()] == []


def test_rule_mistakes_are_named(naming):
    assert naming.share() >= 95


def test_the_learner_carries_a_mistake_through():
    rounds = [Round(1700, WIN), Round(2011, DRAW), Round(None, WIN)]
    pencil = Pencil(Random(1), mistakes=("cap-forgotten",))
    learner.rating_change(Card(rounds, rating=2212, history=History(peak=2212)), pencil)
    # Table 8.1.2: 512 → .96 and 201 → .76. 20 × (1.5 − 1.72) = −4.4, and 2212 − 4 = 2208.
    assert pencil.errors == {"cap-forgotten": ["difference.1"]}
    assert pencil.typed() == {
        "difference.1": "+512",
        "pd.1": "0.96",
        "difference.2": "+201",
        "pd.2": "0.76",
        "difference.3": "-",
        "pd.3": "-",
        "score": "1.5",
        "expected": "1.72",
        "k": "20",
        "change": "-4.40",
        "rounded": "-4",
        "new_rating": "2208",
    }


def test_the_slips_of_a_sum():
    assert swaps(Decimal(2041)) == [2401, 2014]
    assert carries(Decimal("4.37")) == [Decimal(each) for each in ("4.47", "4.27", "5.37", "3.37")]
