"""Tie-breaks against FIDE's own checker. docs/standings.md lists where the two differ."""

from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from elotutor import read, standings
from elotutor.core.tiebreaks.scope import CODES, in_article
from tests.core.random_events import round_robin, swiss
from tests.support import SHARED, needs_shared, shared_rows

STARTS = ["2025-05-10", "2026-05-10"]
BY_GAMES_PLAYED = {"WON", "BPG", "BWG", "REP", "AOB"}


def checked(text, codes, *, all_play_all):
    """Each player's rank, points and values."""
    file = trf2json()
    file.parse_file(text, 0)
    event = file.get_tournament(1)
    asked = {
        "tiebreak": ["PTS", *(code.replace("-", "/") for code in codes)],
        "pre_determined": all_play_all,
        "swiss": not all_play_all,
        "unrated": 1400,
        "check": False,
    }
    players = tiebreak(event, -1, asked).compute_tiebreaks(event, asked)["competitors"]
    return {one["cid"]: [one["rank"], *one["tiebreakScore"]] for one in players}


def as_the_checker_writes(code, value, theirs):
    if code == "AOB" and value and theirs:
        return value.quantize(theirs, ROUND_HALF_UP)  # To as many decimals.
    return value or 0 if code == "DE" else value


def assert_agree(text, codes, random, *, all_play_all):
    event = read(text.encode())
    ranked_by = random.sample([code for code in codes if code not in ("DE", "AOB")], 2)
    ranked_by.insert(random.randint(0, 2), "DE")
    for listed, first in ((["DE"], 0), (ranked_by, 0), ([c for c in codes if c != "DE"], 1)):
        theirs = checked(text, listed, all_play_all=all_play_all)
        for line in standings(event, listed, unrated=1400).players:
            values = map(
                as_the_checker_writes, listed, line.values.values(), theirs[line.number][2:]
            )
            ours = [line.rank, line.points, *values]
            assert ours[first:] == theirs[line.number][first:], (line.number, listed, text)


@pytest.mark.parametrize("start", STARTS)
def test_random_swiss_events(start):
    for seed in range(120):
        random = Random(seed)
        codes = [code for code in CODES if code != "KS"]
        assert_agree(swiss(random, start), codes, random, all_play_all=False)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("forfeits", [False, True])
def test_random_round_robins(start, forfeits):
    left_out = {*in_article("8", CODES)} if start > "2026-03" else set()
    if forfeits:
        left_out |= BY_GAMES_PLAYED | {*(in_article("10", CODES) if start < "2026-03" else ())}
    for seed in range(40):
        random = Random(seed)
        text = round_robin(random, start, forfeits=forfeits)
        assert_agree(text, [c for c in CODES if c not in left_out], random, all_play_all=True)


@needs_shared
@pytest.mark.parametrize(
    "files", [["arad_2026.trf"], ["arad_2026_crosstable.tsv", "arad_2026_startingrank.tsv"]]
)
def test_every_value_and_rank_of_arad(files):
    event = read(*(SHARED / "tournaments" / name for name in files))
    rows = shared_rows("tournaments/expected_arad_2026_tiebreaks.csv")
    codes = [code for code in rows[0] if code in CODES]
    today = standings(event, codes, unrated=1400)
    before = standings(event, codes, unrated=1400, rules="fide-2024")
    ranked = standings(event, ["DE", "BH-C1", "BH", "SB"], unrated=1400)
    assert (len(rows), len(codes), today.rules) == (209, 15, "fide-2026")
    for row in rows:
        number = row.pop("number")
        ours = today.player(number).values | {
            f"{code}_2024": value for code, value in before.player(number).values.items()
        }
        ours |= {"points": ranked.player(number).points, "rank": ranked.player(number).rank}
        expected = {key: Decimal(text) if text else None for key, text in row.items()}
        assert {key: ours[key] for key in row} == expected, number
