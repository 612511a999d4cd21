"""Small invented events off the ordinary path. Their figures are by hand, or FIDE's checker's."""

import json
import re
import shlex
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from elotutor import read, report, standings
from elotutor.app.cli import main
from elotutor.desk.report.outlook_wording import outlook_sheet
from elotutor.desk.standings.codes import as_codes
from tests.desk.random_events import as_trf, berger_cards, leave
from tests.events import HEADER, PLAYERS, trf
from tests.support import SHARED, needs_shared

EVENTS = Path(__file__).parent / "events"
CASES = SHARED / "cases" / "events" / "cases.json"
COMMANDS = json.loads(CASES.read_text("utf-8")) if CASES.exists() else [None]


def event(name, *changes):
    text = (EVENTS / name).read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert re.search(old, text), old
        text = re.sub(old, new, text)
    return read(text.encode())


def places(result):
    return [(line.number, line.rank, line.points) for line in result.players]


@needs_shared
@pytest.mark.parametrize("case", COMMANDS, ids=lambda case: case and case["command"].split()[2])
def test_each_command_gives_its_published_figures(case, capsys, monkeypatch):
    monkeypatch.chdir(CASES.parent)
    main([*shlex.split(case["command"])[1:], "--lang", "en"])
    rows = [row | row["values"] for row in json.loads(capsys.readouterr().out)["players"]]
    assert [{key: row[key] for key in case["players"][0]} for row in rows] == case["players"]


class TestSystem:
    @pytest.mark.parametrize(
        "words",
        [
            "092 Sistema Liga",
            "092 TODOS CONTRA TODOS",
            "092 Girone all'italiana",
            "092 All-play-all",
            "092 Individual: Swiss-System\n192 BERGER_ROUNDROBIN",
            "",
        ],
    )
    def test_an_unfinished_round_robin_has_made_no_norm(self, words):
        result = report(event("unfinished_round_robin.trf", "092 Sistema Liga", words))
        # 5½ of 9 against 2400. 6½ of 11 is .59, +65; 6 is .55, +36, short of 2450.
        assert (result.event.system, result.player(1).norms) == ("round-robin", [])
        assert {"title": "IM", "needs": 1} in result.player(1).norm_watch

    def test_a_sheet_with_imagined_results_says_so_first_and_in_their_rows(self):
        (outlook,) = report(event("unfinished_round_robin.trf")).player(1).chances
        sheet = outlook_sheet(outlook)
        assert sheet.verdict == "No IM norm yet. It needs: 1 out of 2"
        assert [row[-1] for row in sheet.tables[0].rows[8:]] == [
            "played, so counted",
            *["imagined: still to play"] * 2,
        ]

    def test_a_round_robin_has_its_rounds_although_the_file_plans_none(self):
        assert event("unfinished_round_robin.trf", "142 11\n", "").rounds == 11

    @pytest.mark.parametrize(
        ("name", "system"), [("IM Round Robin", "round-robin"), ("?", "unknown")]
    )
    def test_nine_rounds_of_twelve_players_make_a_norm_only_possible(self, name, system):
        result = report(event("unfinished_round_robin.pgn", "IM Round Robin", name))
        line = result.player("A1")
        assert (result.event.system, line.norms, line.possible_norms[0]) == (system, [], "IM")

    def test_an_unknown_system_is_named_as_what_would_settle_the_norm(self):
        unnamed = event("unfinished_round_robin.pgn", "IM Round Robin", "?")
        (check,) = [
            one for one in report(unnamed).player("A1").basis.norms.so_far if one.title == "IM"
        ]
        assert "supply: the event's system" in str(check)
        assert report(unnamed, system="swiss").player("A1").norms == ["IM"]

    @pytest.mark.parametrize("changes", [(), ("192 .*\n", ""), ("(092|192) .*\n", "")])
    def test_a_scheveningen_counts_its_last_round(self, changes):
        result = report(event("scheveningen.trf", *changes))
        line = result.player(1)
        assert (result.event.system, line.norms, line.possible_norms) == ("scheveningen", [], [])

    def test_a_scheveningen_norm_waits_for_approval_and_its_unrated_get_no_rating(self):
        draw = ("20 w 0\n001    2", "20 w =\n001    2", "(001   20 .*)1 b 1", r"\g<1>1 b =")
        result = report(event("scheveningen.trf", *draw, "(A2 +)2300", r"\1    "))
        assert (result.player(1).norms, result.player(1).possible_norms) == ([], ["IM"])
        assert any("only if FIDE approved" in text for text in result.warnings)

    def test_a_schiller_is_known_by_its_pairings(self):
        cards = {number: [] for number in range(1, 13)}
        for teams in [((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2))]:
            for shift in range(3):
                for one, other in teams:
                    for seat in range(3):
                        white, black = 3 * one + seat + 1, 3 * other + (seat + shift) % 3 + 1
                        cards[white].append(f"{black} w =")
                        cards[black].append(f"{white} b =")
        assert read(as_trf(Random(1), cards, "2026-05-10", "").encode()).system == "schiller"

    @pytest.mark.parametrize("size", [3, 4, 7, 10])
    @pytest.mark.parametrize(
        ("cycles", "system"),
        [(1, "round-robin"), (2, "double-round-robin"), (4, "multiple-round-robin")],
    )
    def test_cycles_are_counted(self, size, cycles, system):
        text = as_trf(Random(1), berger_cards(Random(size), size, cycles), "2026-05-10", "")
        assert (read(text.encode()).system, read(text.encode()).cycles) == (system, cycles)

    def test_a_double_round_robin_is_not_over_after_its_first_cycle(self):
        text = as_trf(Random(1), berger_cards(Random(1), 6), "2026-05-10", "Liga a doble vuelta")
        assert (read(text.encode()).system, read(text.encode()).rounds) == (
            "double-round-robin",
            10,
        )

    def test_a_card_that_must_drop_its_last_game_needs_the_system(self):
        flags = ["GER", "ITA", "FRA"]
        card = "\n".join(f"2400 {one} IM {flags[n % 3]}" for n, one in enumerate("11=======0"))
        facts = {"rating": 2300, "federation": "ESP"}
        assert report(read(card.encode()), **facts).players[0].possible_norms[0] == "IM"
        assert report(read(card.encode()), system="swiss", **facts).players[0].norms == ["IM"]
        nine = card.rpartition("\n")[0].encode()
        assert report(read(nine), **facts).players[0].norms == ["IM"]

    def test_standings_ask_for_the_system_where_a_place_hangs_on_it(self):
        cards = berger_cards(Random(3), 6)
        leave(cards, 6, after=1)
        swapped = {number: [card[1], card[0], *card[2:4]] for number, card in cards.items()}
        for card in swapped.values():
            card[2:] = ["0000 - Z" if cell[-1] in "+-" else cell for cell in card[2:]]
        unknown = read(as_trf(Random(1), swapped, "2026-05-10", "").encode())
        assert unknown.system == "unknown"
        with pytest.raises(ValueError, match="Swiss or a round robin.*--system"):
            standings(unknown, "SB")


class TestPoints:
    @pytest.mark.parametrize("record", ["BBU 0.5", "XXS PAB=0.5", "299 U         0.5", ""])
    def test_a_cheap_bye_however_the_file_says_so(self, record):
        result = standings(event("bye_worth_half.trf", "162 .*", record), "BH-C1, WIN, REP")
        assert (result.player(4).points, result.player(4).rank) == (1, 5)
        assert result.player(4).values == {"BH-C1": Decimal("3.5"), "WIN": 0, "REP": 3}

    def test_an_inferred_scoring_is_told(self):
        sheet = str(standings(event("three_points_cheap_bye.trf"), "WON"))
        assert "Win 3, draw 1, loss 0, pairing bye 1" in sheet
        assert "explains every total" in sheet
        assert "differ" not in sheet

    def test_totals_that_change_a_place_are_asked_about(self):
        fined = event("penalty_299.trf", "299 .*", "")
        with pytest.raises(
            ValueError, match="Line 7, Orvel, Tamsin: 1½ in the file, 2½ by.*--points"
        ):
            standings(fined, "BWG")
        assert places(standings(fined, "BWG", points="results"))[0] == (1, 1, 2.5)
        assert places(standings(fined, "BWG", points="file"))[0] == (2, 1, 2)

    def test_a_total_that_changes_no_place_is_only_told(self):
        result = standings(event("bye_worth_half.trf", " 2.5    1", " 3.0    1"), "BH")
        assert places(result)[0] == (1, 1, 2.5)
        assert any("not the file's totals. Line 8, Orvel" in text for text in result.warnings)

    def test_at_half_of_the_games_a_player_who_leaves_keeps_a_place(self):
        cards = berger_cards(Random(1), 5)
        leave(cards, 1, after=3)  # The first round was free, so two games of four were played.
        result = standings(read(as_trf(Random(1), cards, "2026-05-10", "Liga").encode()), "SB")
        assert (len(result.players), result.withdrawn) == (5, [])

    def test_one_who_left_early_stays_in_the_table_and_is_still_rated(self):
        left = event("rr_early_withdrawal.trf")
        result = standings(left, "SB, KS")
        assert result.sheet().tables[0].rows[-1][:3] == ["–", "6", "Hustan, Corvin"]
        # Five players are left, so Koya's limit is 2: no. 3 drew with no. 1, and lost to no. 2.
        assert result.player(3).values["KS"] == 0.5
        assert report(left).player(6).games == 2
        with pytest.raises(ValueError, match="has no place"):
            result.player(6)

    def test_a_play_off_is_found_without_its_rate_of_play(self):
        result = standings(event("playoff_in_standings.pgn", r"\[TimeControl.*\n", ""), "SB")
        assert places(result)[:2] == [(2, 1, 2.5), (1, 2, 2.5)]
        assert result.why(1, 2).sheet().verdict.endswith("Play-off")

    def test_the_prizes_of_an_unfinished_event_say_so_themselves(self):
        def sheet(name):
            return standings(event(name), "SB").share_prizes([100]).sheet()

        assert sheet("unfinished_round_robin.trf").verdict.startswith("Provisional")
        assert not sheet("koya_withdrawn.trf").notes

    def test_names_are_taken_for_codes(self):
        typed = "Buchholz Cut-1, buchholz; Sonneborn-Berger Encuentro directo, Buchholz mediano KS"
        assert as_codes(typed) == ["BH-C1", "BH", "SB", "DE", "BH-M1", "KS"]

    def test_every_new_tiebreak_prints_its_sum(self):
        result = standings(event("fide_codes_unknown.trf"), "FB-C1 AOB-F APRO APPO STD TPN RTNG-R")
        assert "Pairing number: 1" in str(result.player(1))
        assert "Pairing number" in str(standings(event("fide_codes_unknown.trf"), "TPN").why(2, 7))


class TestFacts:
    @pytest.mark.parametrize(
        ("rate", "pace"),
        [
            ("Lampo 3+2", "blitz"),
            ("Semilampo 15+10", "rapid"),
            ("Ajedrez rápido 15+10", "rapid"),
            ("G/25;d5", "rapid"),
            ("Blitz", "blitz"),
            ("Semilampo", "rapid"),
        ],
    )
    def test_fast_chess_gives_no_norm(self, rate, pace):
        result = report(event("blitz_in_words.trf", r"Lampo 3\+2", rate))
        line = result.player(1)
        assert (result.edition.pace, line.norms, line.possible_norms) == (pace, [], [])

    def test_a_rate_that_is_not_understood_is_refused_with_its_remedy(self):
        odd = event("blitz_in_words.trf", r"Lampo 3\+2", "7 o 9 según el día")
        with pytest.raises(ValueError, match="7 o 9.*--time-control"):
            report(odd)
        assert report(odd, time_control="90+30").player(1).norms == ["IM"]

    def test_no_rate_is_taken_as_standard_and_says_so(self):
        result = report(event("blitz_in_words.trf", "122 .*\n", ""))
        assert result.player(1).norms == ["IM"]
        assert any("taken as standard" in text for text in result.warnings)

    def test_a_rating_under_the_floor_is_none(self):
        result = report(event("under_the_floor.trf"))
        assert [(line.rating, line.change) for line in result.players[:2]] == [
            (1500, 0),
            (1399, None),
        ]
        assert standings(event("under_the_floor.trf"), "ARO").player(1).values == {"ARO": None}
        # Under the floor of 1000, two losses to 1399 at .64 each cost 20 × 1.28.
        before = report(event("under_the_floor.trf"), start="2023-05-01", k=20)
        assert before.player(1).change == Decimal("-25.6")

    def test_an_unknown_host_is_refused_or_in_a_file_no_host(self):
        with pytest.raises(ValueError, match="“GBR” is not a FIDE federation"):
            report(event("blitz_in_words.trf"), host="GBR")
        hosts = ["GBR", "FID", "España", "ENG (England)"]
        found = [event("blitz_in_words.trf", "032 ESP", f"032 {host}").host for host in hosts]
        assert found == [None, None, "ESP", "ENG"]

    def test_a_national_championship_exempts_nobody_for_sure_while_its_host_is_unknown(self):
        def norms(host):
            changes = (
                "032 ESP",
                f"032 {host}",
                "(?<=2400 )(ITA|FRA)",
                "GER",
                r"Lampo 3\+2",
                "90+30",
            )
            result = report(
                event("blitz_in_words.trf", *changes), exemption="national-championship"
            )
            return result.player(1).norms, result.player(1).possible_norms

        assert [*map(norms, ["ESP", "GER", "GBR"])] == [(["IM"], []), ([], []), ([], ["IM"])]

    @pytest.mark.parametrize(("title", "k"), [("GM", 10), ("IM", 10), ("WGM", 40), ("FM", 40)])
    def test_a_gm_or_im_has_k_10_even_as_a_junior(self, title, k):
        players = [*PLAYERS[:2], (*PLAYERS[2][:2], title, *PLAYERS[2][3:]), *PLAYERS[3:]]
        line = report(read(trf(players, HEADER).encode())).player(3)
        assert (line.k, line.k_assumed) == (k, True)
