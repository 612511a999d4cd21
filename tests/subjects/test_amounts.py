"""Prizes as events announce them, read alike in every box."""

from decimal import Decimal

import pytest

from elotutor.subjects.prizes.amounts import as_minimum, typed_prizes
from elotutor.subjects.prizes.categories import as_categories


def of_a_category(text):
    (category,) = as_categories({"U18": text})
    return category.amounts, category.trophies


@pytest.mark.parametrize(
    ("texts", "amounts"),
    [
        ("€1000 €700|1000€,700€|€1000,€700|1000 EUR, 700 EUR|1000,700|$ 1000 + $ 700", "1000 700"),
        ("1st 100, 2nd 50|1º 100€ 2º 50€|1.º: 100; 2.º: 50|1st prize £100,2nd prize £50", "100 50"),
        ("1. 100 2. 50|1° premio 100 euro, 2° premio 50 euro|100 y 50", "100 50"),
        ("1º 100€|100euros", "100"),
        ("3 x 50|3×€50|50 2x50", "50 50 50"),
        ("100/50/25|100 / 50 / 25", "100 50 25"),
        ("62,50 € 40 €|1º 62,50 2º 40|62.50/40", "62.50 40"),
        ("2 x 12,50", "12.50 12.50"),
    ],
)
def test_main_and_category_prizes_are_read_alike(texts, amounts):
    for text in texts.split("|"):
        assert typed_prizes(text) == [*map(Decimal, amounts.split())], text
        assert of_a_category(text) == (typed_prizes(text), 0), text


@pytest.mark.parametrize(
    ("texts", "says"),
    [
        ("62,50 €|7,5 €", "one prize or two"),
        ("€1.000|€1,000|1 000 €|50/100|1st 50 2nd 100|1st 1,500", "thousands mark"),
        ("12€50|100-50-25|a book", "is not an amount of money"),
        ("2nd 50|1st 100 3rd 50|1st 100 50|100 2nd 50|1st-3rd 50", "Leave out the places"),
        ("50 x 3|20 x 10|2 x 5|2 x 1.000", "Write out each prize"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_box_or_line(texts, says):
    for text in texts.split("|"):
        with pytest.raises(ValueError, match=f"^“Prizes”: .*{says}"):
            typed_prizes(text)
        with pytest.raises(ValueError, match=f"^“U18”: .*{says}"):
            of_a_category(text)


def test_a_trophy_is_read_only_where_it_is_clear_whose_it_is():
    assert of_a_category("100 EUR and cup") == ([100], 1)
    assert of_a_category("1st 100 + cup, 2nd 50 + cup, 3rd 20") == ([100, 50, 20], 2)
    for text in ("100€ 50€ + trofei", "100 50 trophies"):
        with pytest.raises(ValueError, match="how many trophies"):
            of_a_category(text)
    with pytest.raises(ValueError, match="Leave out the places"):
        of_a_category("1st 100, 2nd 50 + cup")
    for text in ("1000 700 trophy", "100 50 trophies"):
        with pytest.raises(ValueError, match="“overall: trophy”"):
            typed_prizes(text)


def test_the_minimum_is_one_amount():
    assert [*map(as_minimum, ["20 €", "€20", "12,50 EUR", " "])] == [20, 20, Decimal("12.5"), 0]
    with pytest.raises(ValueError, match="“Minimum prize”: “20 30” is not an amount of money"):
        as_minimum("20 30")
