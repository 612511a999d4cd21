"""Seed 1 of every kind, solved by hand from its printed text and the tables.

The printed figures are repeated here, which also holds a seed to its question on every Python.
"""

from dataclasses import replace

import pytest
from markupsafe import escape

from elotutor.course.widgets.worksheet_box import WorksheetBox
from elotutor.migrations.first_draw import first_aims
from elotutor.sheet import table_html
from elotutor.subjects.kinds import DRILLS, drill_rules
from elotutor.tutor.typed import read_figure
from tests.course.test_questions import answer
from tests.support import text_of

TODAY = {
    # 12724 / 7 = 1817.7, and dp is 0.
    "half-the-points": (["3½ out of 7", "1599, 1795, 1972, 2009, 1690, 1646, 2013"], ["1818"]),
    # 19139 / 8 = 2392.4; .4375 → .44 → −43.
    "performance": (["3½ out of 8", "2328, 2162, 2454, 2435, 2449, 2448, 2417, 2446"], ["2349"]),
    # The difference is 74. 6 gives 72, and 6½ gives 110.
    "score-needed": (["10 games", "of 1950", "average of 1876"], ["6,5"]),
    # 82 needs 6 (5½ gives 80); 148 needs 6½; 2376 is under 2380.
    "norm-table": (["norm for GM", "(a) 9 2518 (b) 9 2452 (c) 9 2376"], ["6", "6½", "none"]),
    # .67 + .92 (capped) + .61 + .78.
    "expected-score": (["rated 2476", "2354, 1885, 2396, 2251"], ["2.98"]),
    # A junior; a junior with 700 / 19; once over 2400.
    "k-factor": (
        ["(a) 1913 1932 13 109 7 (b) 1879 1892 15 293 19 (c) 2351 2430 45 288 8"],
        ["40", "36", "10"],
    ),
    # .30 + .08 (capped) + .64 + .35 + .27; 20 × (2½ − 1.64).
    "rating-change": (
        [
            "rated 1822 turns 24 this year, has 77 rated games so far",
            "highest rating of 1831",
            "1968 2290 1718 1683 1931 1996 Result 1 ½ ½ forfeit win 0 ½",
        ],
        ["1.64", "20", "17.2", "1839"],
    ),
    "games-that-count": (
        [
            "1930 – 2074 1877 unrated 2154 1985 unrated 2129",
            "1 pairing bye forfeit win 1 1 1 1 1 1",
        ],
        ["5", "5"],
    ),
    "rating-list": (["starts on 26 May 2026"], ["May 2026"]),
    # (7780 + 3600) / 7 = 1625.7; 4½ / 7 → .64 → 102.
    "first-rating": (
        ["1678 1590 1815 unrated 1565 1509 1438 Result 0 ½ forfeit win 1 1 1 1"],
        ["5", "3½", "1728"],
    ),
    # .20 + .35 + .35 + .51; 20 × (2 − 1.41).
    "round-robin": (
        ["Player D", "K 20", "A 1965", "B 1836", "C 1831", "D 1723 0 1 1 · 0 0 1 E 1713", "G –"],
        ["4", "1.41", "11.8"],
    ),
    # 105 minutes where 90 are needed; 120; 60, too slow for rapid and too fast for 2400.
    "time-control": (
        ["(a) 75 30 2198 – 2062 (b) 120 0 2110 – 1968 (c) 50 10 2465 – 2474"],
        ["Standard", "Standard", "Not rated"],
    ),
    # 1798 → 2000, and 20200 / 9 = 2244.4. Only the two IMs are masters.
    "norm": (
        [
            "from CHI seeks a norm for WGM. The event is a Swiss of 9",
            "– – FM WIM WIM FM FM IM IM Federation POL CHI SRB CHI POL ITA USA USA CHI",
            "1798 1900 2304 2207 2224 2353 2303 2469 2440 Result 1 1 0 1 1 1 ½ 1 0",
        ],
        ["7", "4", "2244", "No: too few masters"],
    ),
    # 20081 / 9 = 2231.2, and 169 needs 7, which she has.
    "last-round": (
        [
            "from CHI seeks a norm for WGM. The event is a Swiss of 9",
            "– – FM FM IM WIM FM WGM WGM Federation CHI CHI IND GER IND BRA IND BRA BRA",
            "1809 1938 2350 2312 2404 2221 2321 2265 2270 Result 1 1 1 1 0 1 1 1 to play",
        ],
        ["2231", "7", "Any result on the board will do"],
    ),
    # 5½ needs 2250 − 80 = 2170, or 19526 in all. So far, with 1746 → 1850: 17176.
    "opponent-needed": (
        [
            "WIM. The event is a Swiss of 9",
            "1833 1746 2301 2301 2224 2205 2250 2212 Result 1 1 ½ 0 ½ 1 ½ ½",
        ],
        ["2350"],
    ),
    # All ten: 2250 + 149. Without round 10: 2231 + 166. Without round 1: 20562 / 9, + 125 = 2410.
    "games-ignored": (
        [
            "from NED seeks a norm for WGM. The event is a Swiss of 10",
            "– – FM IM FM WIM WGM IM WIM IM Federation GER ARG ARG ITA FRA ITA FRA ARG ITA GER",
            "1672 1937 2309 2403 2343 2224 2266 2394 2206 2417 Result 1 1 1 0 ½ 1 1 0 1 ½",
        ],
        ["9", "2285", "Yes, a norm"],
    ),
    # 11 + 10 + 9.
    "title": (
        ["highest rating of 2507", "GM norms", "yes 10 7½ 6", "yes 9 7 5½", "2200 yes 9 7 6½"],
        ["30", "A norm without an exemption"],
    ),
    # 3½ (half of 7 rounds) + 5½ + (3 + 1½) + 2 + 4 + 5 + 6, and the bye is cut.
    "buchholz": (
        ["4 out of 7", "Cut-1", "– score 5½ score 3, withdrew and missed 3 rounds score 2 score 4"],
        ["27"],
    ),
    # 2 for the win, and half of 2, 4 and 4.
    "sonneborn-berger": (
        ["score 4 score 2 score 2½ score 4 score 2 score 4 Result 0 ½ 0 ½ 1 ½"],
        ["7"],
    ),
    # C's forfeit win is left out. Nobody else can pass 2.
    "direct-encounter": (
        ["A · ½ 0 B · − 0 C ½ + · 0 D 1 1 1 ·"],
        ["½", "0", "½", "3", "D"],
    ),
    # A pool of 150 gives 50 each.
    "prizes": (["Hort", "Points 6 6 6 5½ Prize 180 120 – –"], ["140", "110", "50", "0"]),
    # C to F have 75. C takes 200, so D, E and F share 300. Both juniors keep 100, and not the 80.
    "category-prizes": (
        [
            "Equal shares",
            "Main list 660 · 300 · 240 · 60 Junior 80 · trophy Veteran 200",
            "A 6½ – B 6 – C 5½ Veteran D 5½ – E 5½ Junior F 5½ Junior G 5 Veteran",
        ],
        ["660", "300", "200", "100", "100", "100", "0", "E"],
    ),
    # Seven would have 40 each, and six 46.67.
    "minimum-prize": (
        ["Equal shares", "minimum is 50", "7½ 7 6½ 6½ 6½ 6½ 6½ 6½ 6½ 6 Prize 1080 680 280 –"],
        ["1080", "680", "56", "56", "56", "56", "56", "0", "0", "0"],
    ),
    "plain-buchholz": (["Cut-1", "score 4½ score 4½ score 1 score 2 score 2"], ["13"]),
    # 2½ + 2½ (the bye's limit) + 1½ + 2½ + 4, less the 1½.
    "crosstable-cut": (
        ["number 8", "−1B 1½ 3", "+7W 2½ 7", "−6B 2½ 8 −7B PAB +2W +6W −9B 3", "+8W 4"],
        ["11½"],
    ),
    # 2½ + 2½ + 3½ + 2½ + 2, less the requested bye's 2½ and the 3½.
    "median": (["number 8", "−8W 2 3", "=3W 3½ 7", "8 HPB =9W −6B PAB +2B 3", "−5B 2½ 10"], ["7"]),
    # ½ + 1½ + 2½ + 3½ + 4 + 5 + 6.
    "progressive": (["=25B PAB +37W +F2 =7B +35W +5B"], ["23"]),
    # Only Nos. 7 and 8 are under 3½, which leaves ½ + 0 + 1 + ½ + ½.
    "koya": (["number 6", "6 =3B −5W +7W +2W =4B +8B =1W 4½", "+8W 2½ 8", "−7B 1½"], ["2½"]),
    "wins": (["(WON)", "=10W =19B PAB =37W +23B −3W =30B +F14 +21W"], ["2"]),
    "registration": (["12 February 2027", "standard", "2719"], ["30", "13 January 2027"]),
    # December's list closes on 28 November. The month has 3 days left, which gives a list's grace.
    "event-lists": (
        ["23 November 2029 to 27 November 2029"],
        ["November 2029", "December 2029", "January 2030", "February 2030"],
    ),
}
CLASSIC = {
    # 1664 → 1736, and 10044 / 5 → 2009; 77 → .61, times 5.
    "expected-score": (["rated 2086", "2139, 1975, 2160, 1664, 2034"], ["3.05"]),
    "k-factor": (
        ["(a) 1614 1631 55 11 6 (b) 1826 1842 31 74 9 (c) 2340 2425 53 115 7"],
        ["25", "15", "10"],
    ),
    # 1848 → 2014, and 8796 / 4 = 2199; 165 → .72, times 4; 10 × (2 − 2.88).
    "rating-change": (
        ["rated 2364", "343 rated games", "rating of 2439", "1848 2378 2165 2239 Result ½ 0 1 ½"],
        ["2.88", "10", "−8,8", "2355"],
    ),
    "rating-list": (["starts on 25 March 2005"], ["January 2005"]),
    # Event 1 has two rated opponents. 11330 / 7 → 1619, and four half points of 12.5.
    "first-rating": (
        [
            "1696 unrated 1800 unrated unrated",
            "1703 1589 1664 1578 unrated 1520 1688 1696 1588 Result 1 1 1 ½ 1 1 ½ forfeit win ½",
        ],
        ["7", "5½", "1669"],
    ),
    # (a) has only three rated. (b) loses F: 1828.75 − (193 + 193 − 193 − 87) / 4 × 4/5 = 1807.55.
    "round-robin": (
        [
            "C 1643 ½ 0 · ½ 0 D – 0 1 ½ · 1 E –",
            "A 1928 · 1 ½ ½ 1 1 B 1918 0 · 1 1 1 1 C 1776 ½ 0 · ½ 0 1 D 1693 ½ 0 ½ · ½ ½",
            "F – 0 0 0 ½ 0 ·",
        ],
        ["Not rated", "none", "Rated as a round robin", "1808"],
    ),
    "time-control": (
        ["(a) 15 10", "(b) 90 30", "(c) 100 30"],
        ["Not rated", "Standard", "Standard"],
    ),
}


def first_draw_of(drill, rules):
    """Among the traps that the drill had when these were solved."""
    aims = first_aims(drill, rules) if drill.number <= 46 else drill.aims(rules)
    return replace(drill, aims=lambda _rules: aims).question(1, rules)


@pytest.mark.parametrize(
    ("rules", "name"),
    [*(("fide", name) for name in DRILLS), *(("classic", name) for name in CLASSIC)],
)
def test_the_printed_text_gives_all_that_is_needed(rules, name):
    facts, solution = (TODAY if rules == "fide" else CLASSIC)[name]
    question = first_draw_of(DRILLS[name], drill_rules(rules))
    plainest = question.framings[0]  # test_framings.py holds the others to the same facts.
    printed = text_of(" ".join([str(escape(plainest)), *map(table_html, question.tables)]))
    assert [fact for fact in facts if fact not in printed] == [], printed
    steps = question.sum.steps().named
    for name, reply, figure in zip(question.asked, solution, question.answers, strict=True):
        options = steps[name].options
        assert reply == options[figure] if options else read_figure(reply, large=False) == figure
    box = WorksheetBox("", question)
    asked = zip(question.asked, solution, strict=True)
    cells = {name: reply for name, reply in asked if name in box.boxes}
    marked = answer(box, cells)
    assert {marked[cell].status for cell in cells} == {"right"}
