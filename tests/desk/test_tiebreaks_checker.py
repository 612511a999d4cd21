"""Tie-breaks against FIDE's own checker. docs/rules.md lists where the two differ."""

from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from elotutor import read, standings
from elotutor.desk.standings.codes import CODES
from elotutor.desk.standings.scope import in_article
from tests.desk.random_events import USUAL, Points, as_trf, berger_cards, leave, round_robin, swiss
from tests.support import SHARED, needs_shared, shared_rows

STARTS = ["2025-05-10", "2026-05-10"]
BY_GAMES_PLAYED = {"WON", "BPG", "BWG", "REP", "AOB", "AOB-F"}
SCORINGS = [
    Points(3, 1, 3, stated=True),
    Points(3, 1, 1, stated=True),
    Points(3, 1, 1),
    Points(2, 1, 2, stated=True),
    Points(bye=0.5, stated=True),
    Points(bye=0.5),
    Points(stated=True, penalties=True),
]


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
    if code.startswith("AOB") and value and theirs:
        return value.quantize(theirs, ROUND_HALF_UP)  # To as many decimals.
    return value or 0 if code == "DE" else value


def is_fore(code):
    """These go last, since the checker leaves their drawn games in place for later tie-breaks."""
    return code.startswith(("FB", "AOB-F"))


def assert_agree(text, codes, random, *, all_play_all):
    event = read(text.encode())
    if all_play_all and not len(event.players) % 2 and not event.rounds % len(event.players):
        codes = [code for code in codes if code != "KS"]  # The checker takes the field to be odd.
    codes = sorted(codes, key=is_fore)
    ranked_by = random.sample([code for code in codes if not code.startswith(("DE", "AOB"))], 2)
    ranked_by.sort(key=is_fore)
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


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("points", SCORINGS, ids=str)
def test_an_events_own_points(start, points):
    for seed in range(8):
        random = Random(seed)
        codes = [code for code in CODES if code != "KS"]
        assert_agree(swiss(random, start, points), codes, random, all_play_all=False)
        text = round_robin(random, start, forfeits=False, points=points)
        codes = [code for code in CODES if not in_article("8", [code])]
        assert_agree(text, codes, random, all_play_all=True)


@pytest.mark.parametrize("size", [5, 6, 8, 10])
def test_leaving_early_gives_the_standings_of_the_smaller_field(size):
    """The checker lacks that rule, so it gets the event without the last player."""
    codes = ["DE", "WIN", "SB", "KS"]
    for seed in range(10):
        random = Random(seed)
        cards = berger_cards(random, size)
        leave(cards, size, after=random.randrange((size - 1) // 2))
        ours = standings(read(as_trf(random, cards, STARTS[1], "Round Robin").encode()), codes)
        smaller = {
            number: ["0000 - Z" if cell.startswith(f"{size} ") else cell for cell in card]
            for number, card in cards.items()
            if number != size
        }
        text = as_trf(random, smaller, STARTS[1], "Round Robin", USUAL)
        listed = codes[:-1] if size % 2 else codes  # It counts two free rounds into Koya's limit.
        theirs = checked(text, listed, all_play_all=True)
        for line in ours.players:
            figures = [line.points, *(line.values[code] for code in listed[1:])]
            assert figures == [theirs[line.number][1], *theirs[line.number][3:]]
            assert size % 2 or line.rank == theirs[line.number][0]
        assert [player.number for player in ours.withdrawn] == [size]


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
