"""An event's category prizes, with sex, age and rating from its file."""

from dataclasses import replace
from datetime import date
from itertools import product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor import read, standings
from elotutor.course import SAMPLES
from elotutor.desk.standings import prize_doubts
from elotutor.desk.standings.category_names import limits_of
from tests.events import CROSSTABLE, separated
from tests.support import text_of

# In May 2026. By place: the starting number, points, sex, year of birth and rating.
#   4  6   m 1990 1935      7  4½  m 2012 unrated     6  2  w 1999 1790
#   2  5   m 1985 2065      3  4   w 2010 1980        5  1  m 1962 1870
#   1  4½  m 1971 2140                                8  1  m 1984 unrated
CLUB = read(SAMPLES / "round-robin.trf")


def club(start=CLUB.start, **changes):
    """`changes` give a fact by starting number, as in born={7: None}."""
    players = [
        replace(
            one, **{fact: new[one.number] for fact, new in changes.items() if one.number in new}
        )
        for one in CLUB.players
    ]
    return standings(replace(CLUB, players=(*players,), start=start), "SB")


def paid(prizes):
    pairs = zip(prizes.players, prizes.amounts, strict=True)
    return {player.number: amount for player, amount in pairs if amount != 0}


def test_sex_age_and_rating_come_from_the_file():
    """7 gives up half of 100, so 1 has it whole. 3 takes the larger of her two."""
    categories = "women: 60; under 18: 80 70 trophy; 60+: 40; 1800-1899: 30; unrated: 20"
    prizes = club().share_prizes("300 200 100", categories=categories)
    assert paid(prizes) == {4: 300, 2: 200, 1: 100, 7: 80, 3: 70, 6: 60, 5: 40, 8: 20}
    assert (prizes.unawarded, prizes.fund) == (30, 900)
    assert prizes.won_by(7) == ["under 18", "under 18, trophy"]
    assert "Not awarded, since nobody can take it: 1800-1899." in str(prizes)
    assert "under 18: born on 1 January 2008 or later" in str(prizes)


@pytest.mark.parametrize(
    ("category", "born", "winner"),
    [
        ("U14", date(2012, 1, 1), 7),
        ("U14", date(2011, 12, 31), None),
        ("65+", date(1961, 12, 31), 7),
        ("65+", 1962, None),
        ("born 2012-09-01 or later", date(2012, 9, 1), 7),
        ("born 2012-09-01 or later", date(2012, 8, 31), None),
    ],
)
def test_an_age_is_the_one_reached_in_the_events_year(category, born, winner):
    (award,) = club(born={7: born}).share_prizes(categories={category: 50}).awards
    assert (award.number, award.status) == (winner, "given" if winner else "nobody")


@pytest.mark.parametrize(
    ("heading", "born"),
    [("Born", "2010"), ("Date of birth", "13/02/2010"), ("FECHA DE NACIMIENTO", "2010-02-13")],
)
def test_a_crosstable_gives_the_year_of_birth(heading, born):
    column = [heading, "1990", "1980", born, "1970", "1999"]
    rows = [[*row[:3], cell, *row[3:]] for row, cell in zip(CROSSTABLE, column, strict=True)]
    result = standings(read(separated(rows).encode()), "BH", start="2026-03-07")
    assert paid(result.share_prizes(categories="U18: 80")) == {3: 80}


def test_a_missing_age_that_decides_a_prize_is_unknown_until_it_is_settled():
    result = club(born={7: None})
    prizes = result.share_prizes("300 200 100", categories="U18: 80")
    assert paid(prizes) == {4: 300, 2: 200, 1: None, 7: None, 3: None}
    assert (prizes.awards[0].status, prizes.unawarded) == ("unknown", None)
    (warning,) = prizes.warnings
    assert "Clavada, Marco (7). The file lacks: date of birth" in warning
    assert "“U18 = -7”. For a player who is in it, change the minus to a plus" in warning
    assert str(prizes).index("The file lacks") < str(prizes).index("Receives")
    is_in = result.share_prizes("300 200 100", categories="U18 = +7: 80")
    assert paid(is_in) == {4: 300, 2: 200, 1: 100, 7: 80}
    for words in ("U18 = -7: 80", "U18 = − 7: 80", "Juniors = 3: 80"):
        prizes = result.share_prizes("300 200 100", categories=words)
        assert (paid(prizes), prizes.warnings) == ({4: 300, 2: 200, 1: 50, 7: 50, 3: 80}, [])


def test_a_file_that_marks_only_its_women_gets_a_line_to_paste():
    result = club(woman=dict.fromkeys([1, 2, 4, 5, 7, 8]))
    (warning,) = result.share_prizes("300", categories="Best Woman: 60 40").warnings
    assert "known to be in it: Springer, Lena (3); " in warning
    assert "“Best Woman = 3 6”" in warning
    prizes = result.share_prizes("300", categories="Best Woman = 3 6: 60 40")
    assert (paid(prizes), prizes.warnings) == ({4: 300, 3: 60, 6: 40}, [])


def test_the_line_to_paste_keeps_what_was_settled_before():
    result = club(born={1: None, 7: None})
    (warning,) = result.share_prizes(categories="U18 = -1: 80").warnings
    assert "“U18 = -1 -7”" in warning


def test_among_too_many_doubts_nobody_is_asked_about_whom_a_prize_cannot_reach():
    """1, 7, 3, 6 and 5 are under 70, so that prize is taken long before 8, who is last."""
    result = club(woman={2: None}, born={8: None})
    with patch.object(prize_doubts, "_MOST_CASES", 1):
        prizes = result.share_prizes(categories="women: 60; under 70: 40 trophy")
        (warning,) = prizes.warnings
    assert warning.startswith("“women” is unknown")
    assert 8 not in paid(prizes)


def test_the_printed_list_has_the_events_name_and_says_who_moved_up():
    """2 leaves, so 7 and 1 fill the second and third places."""
    page = text_of(club().share_prizes("300 60 40", categories="x = 2: 80; U18: 9").html())
    assert page.index(CLUB.name) < page.index("Receives")
    assert "Place 2 (Clavada, Marco, up from place 3) 50" in page
    assert "type “" not in page


def test_a_missing_fact_that_changes_no_prize_is_not_asked_for():
    prizes = club(woman={4: None, 8: None}).share_prizes("300", categories="women: 60")
    assert (paid(prizes), prizes.warnings) == ({4: 300, 3: 60}, [])


@pytest.mark.parametrize(
    ("changes", "category", "lacks"),
    [
        ({"woman": {2: None}}, "women", "sex"),
        ({"start": None}, "U18", "the event's start date"),
        ({}, "born 2012-09-01 or later", "date of birth"),
        ({"rating": dict.fromkeys(range(1, 9))}, "unrated", "rating"),
    ],
)
def test_the_warning_names_what_the_file_lacks(changes, category, lacks):
    prizes = club(**changes).share_prizes(categories={category: "trophy"})
    assert prizes.awards[0].status == "unknown"
    assert f"The file lacks: {lacks}." in prizes.warnings[0]


@settings(max_examples=60)
@given(
    hidden=st.sets(st.integers(1, 8), min_size=1, max_size=3),
    amounts=st.lists(st.sampled_from([30, 50, 70, 150, 250]), min_size=3, max_size=3),
    facts=st.fixed_dictionaries({"one_each": st.booleans(), "minimum": st.sampled_from([0, 60])}),
    most_cases=st.sampled_from([1, 64]),
)
def test_what_is_called_known_holds_whatever_the_missing_facts(hidden, amounts, facts, most_cases):
    categories = {"women": [*amounts[:2], "trophy"], "under 2000": amounts[2], "U70": 20}

    def prizes(sexes):
        result = club(woman=dict(zip(hidden, sexes, strict=True)))
        return result.share_prizes("300 200 100", categories=categories, **facts)

    cases = [*map(prizes, product([True, False], repeat=len(hidden)))]
    assert all(sum(case.amounts) + case.unawarded == 620 + sum(amounts) for case in cases)
    with patch.object(prize_doubts, "_MOST_CASES", most_cases):
        unsure = prizes([None] * len(hidden))
        for place, amount in enumerate(unsure.amounts):
            possible = {case.amounts[place] for case in cases}
            assert amount is None or possible == {amount}
            assert amount is not None or len(possible) > 1 or most_cases == 1
    for turn, award in enumerate(unsure.awards):
        assert award.status == "unknown" or {case.awards[turn] for case in cases} == {award}
    assert None not in unsure.amounts or any("is unknown for" in one for one in unsure.warnings)


def test_a_trophy_between_players_who_share_a_place_waits_for_lots():
    level = standings(CLUB, "WIN")  # 5 and 8 have one win each.
    assert "lots" in level.share_prizes(categories="x = 5 8: trophy").warnings[0]
    assert not level.share_prizes(categories="x = 5: trophy").warnings


@pytest.mark.parametrize(
    ("names", "reading"),
    [
        ("Women|best woman|LADIES|Femenino|mejor jugadora|Donne|Women's prize", "women"),
        (
            "U18|u-18|Under 18|sub 18|Sub-18|S18|juniors (under 18)",
            "born on 1 January 2009 or later",
        ),
        ("S50|50+|+50|over 50|veterans 50+|Over50", "born on 31 December 1977 or earlier"),
        ("born 2012 or later|nacidos desde 2012|nati dal 2012", "born on 1 January 2012 or later"),
        ("Girls U12|sub 12 femenino", "women, born on 1 January 2015 or later"),
        ("U1800|under 1.800|<1800|Elo ≤ 1799|sotto 1800|hasta 1799", "rated 1799 or less"),
        ("1600-1799|1600 – 1799|de 1600 a 1799|Fascia B 1799/1600", "rated from 1600 to 1799"),
        ("over 2000|2001+|más de 2000", "rated 2001 or more"),
        ("rating 2010-2012", "rated from 2010 to 2012"),
        ("unrated|sin rating|senza Elo", "unrated"),
        ("under 1600 or unrated|U1600, or unrated", "rated 1599 or less, or unrated"),
        ("1st U2000|1º sub 2000|1° U2000|1.º Sub-2000", "rated 1999 or less"),
        ("over 1599 under 1800", "rated from 1600 to 1799"),
        ("women U18 U1800", "women, born on 1 January 2009 or later, rated 1799 or less"),
    ],
)
def test_a_category_as_people_name_it(names, reading):
    for name in names.split("|"):
        assert str(limits_of(name, 2027)) == reading, name


@pytest.mark.parametrize(
    ("categories", "says"),
    [
        ("Veterans: 50", "events differ on this age"),
        ("Best girl: 50", "events differ on this age"),
        ("2010-2012: 50", "a rating or a year of birth"),
        ("desde 2012: 50", "a rating or a year of birth"),
        ("2nd U2000: 50", "all the prizes of a category on one line"),
        ("CATEGORY PRIZES:\nwomen: 50", "“CATEGORY PRIZES” has no prizes .* a heading"),
        ("Local: 50", "list the players by starting number"),
        ("women or under 18: 50", "Who is in"),
        ("under 300: 50", "Who is in"),
        ("born 2012-13-01 or later: 50", "Who is in"),
        ("Local = 9: 50", "“9” is no player's starting number"),
        ("Local = Torre: 50", "no player's starting number"),
        ("U18 = 3 -7: 50", "give each a sign"),
    ],
)
def test_a_category_that_could_be_misread_is_refused(categories, says):
    with pytest.raises(ValueError, match=says):
        club().share_prizes(categories=categories)


@pytest.mark.parametrize("year", [2027, None])
@pytest.mark.parametrize(
    "name",
    [
        *("U14, U16, U18", "Sub-12, Sub-14, Sub-16", "U14 U16 U18", "U14, 16, 18", "U14 and U16"),
        *("S50, S65", "S50 S65", "U2000, U2200", "U2000 U2200", "1600-1799 1800-1999"),
        *("Women, U18", "U18,U1800", "U1600, unrated", "U12 boys girls", "Veterans U18"),
        *("Juniors S50", "U18 born 2012 or later", "U1800 1800+"),
    ],
)
def test_a_name_that_may_be_several_categories_is_refused(name, year):
    with pytest.raises(ValueError, match="Give each category its own line"):
        limits_of(name, year)
