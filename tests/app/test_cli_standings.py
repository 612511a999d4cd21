"""The figures are worked by hand in tests/desk/test_tiebreaks.py."""

import csv
import json

import pytest

from elotutor.app.cli import main
from tests.events import trf


@pytest.fixture
def run(tmp_path, capsys):
    path = tmp_path / "open.trf"
    path.write_text(trf().replace("Turm, Sven", "=Turm<b>,S"), "utf-8")

    def standings(*options):
        status = main(["standings", str(path), *options, "--lang", "en"])
        return status, *capsys.readouterr()

    return standings


def test_json_has_the_ranks_values_and_prizes(run):
    options = ["--tiebreaks", "DE,BH", "--prizes", "500,300,200", "--prize-system", "hort"]
    whole = json.loads(run(*options, "--json")[1])
    assert (whole["rules"], whole["tiebreaks"]) == ("fide-2026", ["DE", "BH"])
    assert whole["players"][0]["values"] == {"DE": None, "BH": 4.5}
    paid = [(line["number"], line["rank"], line["prize"]) for line in whole["players"]]
    assert paid == [(2, 1, 450), (1, 2, 350), (4, 3, 150), (3, 4, 50), (5, 5, 0)]


def test_category_prizes_come_last_in_the_exports(run):
    """Peón leaves with 450, so the two on 1½ share 300 + 0."""
    options = ["--tiebreaks", "DE,BH", "--prizes", "500,300", "--minimum", "20"]
    options += ["--categories", "+local = 1: 450 trophy; rated 2700 or more: 70"]
    whole = json.loads(run(*options, "--json")[1])
    assert [line["prize"] for line in whole["players"]] == [500, 450, 150, 150, 0]
    assert (whole["minimum"], whole["unawarded"]) == (20, 70)
    assert [[*award.values()] for award in whole["category_prizes"]] == [
        ["+local", 450, "given", 1],
        ["rated 2700 or more", 70, "nobody", None],
        ["+local", None, "given", 1],
    ]
    headings, _first, second, *_rest = csv.reader(run(*options, "--csv")[1].splitlines())
    assert headings == ["rank", "number", "name", "points", "DE", "BH", "prize", "category_prizes"]
    assert second[-2:] == ["450.00", "'+local;' +local, trophy"]
    both = json.loads(run(*options, "--several-prizes", "--json")[1])
    assert [line["prize"] for line in both["players"]] == [400, 850, 0, 0, 0]


def test_an_unknown_prize_is_not_exported_as_none_paid(run):
    options = [
        "--tiebreaks",
        "DE,BH",
        "--prizes",
        "500",
        "--categories",
        "U12: 9",
    ]
    _status, out, err = run(*options, "--csv")
    assert "unknown" in [row["prize"] for row in csv.DictReader(out.splitlines())]
    assert "date of birth" in err
    assert json.loads(run(*options, "--json")[1])["unawarded"] is None


def test_a_name_stays_text_in_a_spreadsheet_and_a_page(run):
    _status, out, err = run("--tiebreaks", "BH", "--csv")
    assert [*csv.DictReader(out.splitlines())][2]["name"] == "'=Turm<b>,S"
    assert "fide-2026" in err
    assert "Turm&lt;b&gt;" in run("--tiebreaks", "BH", "--html")[1]


def test_two_players_get_the_sheet_that_parts_them(run):
    assert (
        "is ahead of Peón, Ana: Buchholz"
        in run("--tiebreaks", "BH", "--player", "1", "--player", "2")[1]
    )


def test_prizes_that_wait_for_lots_say_so(run):
    out = run("--tiebreaks", "BH-C1", "--prizes", "500", "--prize-system", "tiebreak")[1]
    assert "wait for the drawing of lots" in out


def test_an_unknown_code_is_refused(run):
    status, out, err = run("--tiebreaks", "BH,XY")
    assert (bool(status), out, "XY" in err) == (True, "", True)
