"""A federation's rules file. Every figure here is a sum by hand."""

import re
from decimal import Decimal

import pytest

from elotutor import (
    Event,
    check_norm,
    check_title,
    exercise,
    expected_score,
    first_rating,
    k_factor,
    last_round,
    norm_table,
    rating_change,
    read,
    report,
    time_control,
)
from elotutor.course.report.files import SAMPLES
from elotutor.language import InputError
from elotutor.subjects.common.rule_figures import FIGURES
from elotutor.subjects.common.rule_names import LISTS, rule_set, stored_rules
from tests.own_rules import CLUB, club, rules_file
from tests.support import ROOT

TITLE = '[title]\nname = "Club Master"\nperformance = 2100\n'


@pytest.mark.parametrize("as_given", [str, lambda path: path])
def test_a_change_under_the_clubs_file(tmp_path, as_given):
    # 1200 against 1100 and 1300: We = 0.64 + 0.36. 60 minutes: 0.8 × 30 × (1½ − 1) = 12.
    event = Event([(1100, 1), (1300, "½"), (999, 1)], time_control="50+10")
    result = rating_change(1200, event, rules=as_given(rules_file(tmp_path)))
    assert (result.games, result.k, result.change, result.new_rating) == (2, 30, 12, 1212)


def test_a_sheet_has_the_files_figures_and_no_article_for_them():
    sheet = rating_change(1010, Event([(1010, 0)], time_control="90+30"), rules=CLUB).sheet()
    assert sheet.source.startswith("Club list: a federation's own rules, based on FIDE")
    assert "lowest rating: 1000" in sheet.source
    assert "K of an established player: 30" in sheet.source
    cited = {line.label: line.article for line in sheet.steps}
    assert (cited["K"], cited["Floor"], cited["Change"]) == ("", "", "")
    assert cited["Expected score"] == "8.3.1"


def test_each_kind_of_figure():
    assert expected_score(2700, [2100], rules=club("cap = 200")).score == Decimal("0.76")
    assert k_factor(2000, rules=club("top_rating = 2000", "k_top = 16")).k == 16
    junior = {"born": 2012, "on": "2026-06-01", "games_played": 50}
    assert k_factor(1900, **junior, rules=club("k_junior = false")).k == 20
    assert k_factor(1900, **junior, rules=club("k_junior = 32", based_on="classic")).k == 32
    # (3 × 1500 + 1200) / 4 = 1425, and (1½ + ½) / 4 is 50%.
    draws = club("first_games = 3", "added_draws = 1", "added_draws_against = 1200")
    assert first_rating([(1500, 1), (1500, 0), (1500, "½")], rules=draws).rating == 1425
    by_rating = club("[minutes]", "0 = 20", "2000 = 45")
    assert [time_control("15+10", rating=r, rules=by_rating).rated for r in (1999, 2000)] == [1, 0]
    slower_is_less = club("[coefficients]", "60 = 2", "120 = 0.5")
    assert time_control("90+30", rules=slower_is_less).c == Decimal("0.5")


@pytest.mark.parametrize("name", ["ra", "ran"])
def test_the_argentine_lists_are_files(name, tmp_path):
    rules = rule_set(name)
    assert rule_set(LISTS / f"{name}.toml") is rules
    assert (rules.minutes, rules.k_established, rules.articles) == ({0: 30}, 15, {})
    assert rules.coefficients == {120: 1, 60: Decimal("0.8"), 30: Decimal("0.6")}
    changed = (LISTS / f"{name}.toml").read_text("utf-8").replace("0.8", "0.9")
    with pytest.raises(InputError, match="already stands for other rules"):
        rule_set(rules_file(tmp_path, changed))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLUB,
        CLUB.replace("\n", "\r\n"),
        CLUB.upper().replace("CLUB LIST", " Club  list"),
        CLUB.replace("k_established", '"K established"').replace("based_on", "based-on"),
        CLUB.replace("1000", "1.000").replace("0.8", '"0,80"').replace("= 1\n", "= 1.0\n"),
        CLUB.replace("fide-2025", "FIDE").replace("format = 1", "k_new = 40"),
    ],
)
def test_another_spelling_gives_the_same_rules(tmp_path, text):
    (tmp_path / "CLUB.TOML").write_bytes(text.encode())
    assert rule_set(str(tmp_path / "CLUB.TOML")) is rule_set(CLUB)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (club("k_establised = 30"), "“k_establised” is not known"),
        (club("k_new = 0"), "k_new: “0” will not do"),
        (club("k_new = true"), "k_new: “True” will not do"),
        (club("k_new = 20.5"), "k_new: “20.5” will not do"),
        (club("k_new = \"__import__('os')\""), "k_new: “__import__"),
        (club("floor = 1e999999999"), "floor: "),
        (club("floor = nan"), "floor: "),
        (club("event_score = 0.7"), "event_score: “0.7” will not do"),
        (club("months_between_lists = 5"), "months_between_lists: “5”"),
        (club("floor = 1000", "FLOOR = 1100"), "floor is given twice"),
        (CLUB + "k_new = 30", "k_new stands under [coefficients]"),
        (CLUB + "30 = -1", "[coefficients] 30: “-1” will not do"),
        (club("coefficients = 1"), "Write [coefficients] on a line"),
        (club("[coefficients]", "90 = 1"), "60 minutes are rated, but [coefficients] has no c"),
        (club("[minutes]", "1800 = 90"), "needs a row for the lowest ratings"),
        (club("[minutes]", "0 = 90", "1800 = 60"), "cannot need fewer minutes"),
        (club("minutes = 20", based_on="rapid"), "Rapid and blitz have their own minutes"),
        (club("first_at_most = 1300"), "first_at_most cannot be less than floor"),
        (club("window_months = 2", based_on="ra"), "less than months_between_lists"),
        (club("junior_below = 2000", based_on="ra"), "junior_below needs k_junior"),
        (club("added_draws = 2", based_on="fide-2022"), "needs added_draws_against"),
        (club("bonus = 20"), "added_draws or a bonus"),
        (club(based_on="../other.toml"), "based_on: “../other.toml” is not known"),
        (club("format = 2", "new_key = 1"), "newer elotutor"),
        ("floor = 1000", "name: give a name"),
        (CLUB.replace("Club list", "x" * 41), "name: give a name"),
        (CLUB.replace("Club list", "FIDE 2031"), "already stands for other rules"),
        (club("floor ="), "not valid TOML"),
        (CLUB + "#" * 20_000, "at most 20 kB"),
        (club(TITLE + "target = 1"), "[title]: Setting: “target” is not known"),
        (club(TITLE + "lowest_average = 2200"), "[title]: lowest_average: “2200”"),
        (club(TITLE.replace("Club Master", "gm")), "already stands for other rules"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_file_is_refused_by_name(tmp_path, text, cause):
    with pytest.raises(InputError, match=rf"club\.toml: .*{re.escape(cause)}"):
        rule_set(rules_file(tmp_path, text))


def test_a_file_that_cannot_be_read(tmp_path):
    (tmp_path / "wide.toml").write_text(CLUB, "utf-16")
    with pytest.raises(InputError, match="in UTF-8"):
        rule_set(tmp_path / "wide.toml")
    for path in tmp_path, tmp_path / "gone.toml":
        with pytest.raises(InputError, match="There is no such rules file"):
            rule_set(path)


def test_a_changed_file_is_read_again_and_stored_rules_open_no_file(tmp_path):
    key = rule_set(rules_file(tmp_path)).key
    path = rules_file(tmp_path, CLUB.replace("= 30", "= 24"))
    assert (rule_set(path).k_established, stored_rules(key).k_established) == (24, 30)
    with pytest.raises(InputError, match="is not known"):
        stored_rules(str(path))


def test_a_notebook_finds_its_courses_file(tmp_path, monkeypatch):
    rules_file(tmp_path / "rules")
    (tmp_path / "en").mkdir()
    monkeypatch.chdir(tmp_path / "en")
    assert rule_set("rules/club.toml").floor == 1000


def test_the_name_stays_text():
    rules = CLUB.replace("Club list", '<b>{k} \\"Ñ\\" \\\\')
    for shown in k_factor(1500, rules=rules), exercise("k-factor", seed=1, rules=rules):
        assert '<b>{k} "Ñ" \\' in str(shown)
        assert "&lt;b&gt;{k}" in shown._repr_html_()


def test_a_higher_floor_leaves_fides_norms_alone():
    # The opponents average (2 × 1990 + 7 × 2400) / 9 = 2309, and 5/9 adds 43: a WIM norm. As
    # unrated players, the first two would count 1850 and 1400, and give 2228 + 43.
    rows = [f"{rating} {score}" for rating, score in [(1990, 1), (1990, 1), *[(2400, "½")] * 6]]
    card = read("\n".join([*rows, "2400 0"]).encode())
    line = report(card, rating=2300, rules=club("floor = 2000")).players[0]
    assert (line.basis.rated.games, line.performance) == (7, 2352)


def test_a_report_goes_by_the_file():
    event = read(SAMPLES / "open.trf")
    result = report(event, rules=club("k_established = 31"))
    assert [line.k for line in result.players] == [
        31 if line.k == 20 else line.k for line in report(event).players
    ]
    assert 31 in [line.k for line in result.players]
    assert "Club list" in str(result)


def test_a_national_title_has_a_norm_table(tmp_path):
    path = rules_file(tmp_path, CLUB + TITLE + "most_games = 11")
    table = norm_table(path, games=9)
    # 2100 less the dp of 7, 6½ … 3½ out of 9: 220, 166, 125, 80, 43, 0, −43, −80.
    lowest = [1880, 1934, 1975, 2020, 2057, 2100, 2143, 2180]
    assert [band.lowest for band in table.bands] == lowest
    assert table.at(2000).score == 6
    assert "Club Master needs 6 out of 9" in str(table.at(2000))
    assert not any(line.article for line in table.at(2000).sheet().steps)
    with pytest.raises(InputError, match="from 7 to 11"):
        norm_table(str(path), games=12)
    with pytest.raises(InputError, match=r"has no \[title\]"):
        norm_table(LISTS / "ra.toml", games=9)


def test_a_national_title_has_no_more_than_its_table(tmp_path):
    path, card = str(rules_file(tmp_path, CLUB + TITLE)), [(2100, 1)] * 8
    for check in check_norm, last_round:
        with pytest.raises(InputError, match="For Club Master only the norm table"):
            check(path, card)
    with pytest.raises(InputError, match="For Club Master only the norm table"):
        check_title(path, rating=2100)


def test_every_key_is_documented():
    page = (ROOT / "docs/formats.md").read_text("utf-8")
    assert [key for key in FIGURES if f"`{key}`" not in page and f"`[{key}]`" not in page] == []
