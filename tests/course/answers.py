"""The lessons' questions, solved by hand from their text and the tables, as a learner types them.

Each is a cell's name and its figure; an answer to a choice is its label. Other cells are skipped.
"""

ANSWERS = {
    "00": [{"dp": "125"}, {"dp": "−102"}, {"expected": ".30"}],
    "01": [
        {"p": "0,5", "dp": "0", "rating": "1820"},
        {"way": "It falls"},
        {"rating": "1780"},
        {"rating": "1930"},
    ],
    "02": [
        {"p": ".67", "dp": "+125", "rating": "1875"},
        {"rating": "2095"},
        {"rating": "1854"},
        {"rating": "2600"},
    ],
    "03": [
        {"hand_estimate": "4,97", "score": "5"},
        {"score": "6"},
        {"score": "2½"},
        {"score": "6"},
    ],
    "04": [
        {"score": "5,5"},
        {"average": "2325"},
        {"score": "None"},
        {"score": "5"},
        {"score": "3 1/2"},
    ],
    "05": [{"expected": "1.31"}, {"expected": "2.56"}, {"expected": "2.32"}, {"expected": "0.96"}],
    "06": [
        {"k": "10"},
        {"k": "36"},
        {"expected": "2.13", "k": "20", "change": "7.4", "new_rating": "1930"},
        {"change": "20½", "new_rating": "1771"},
        {"change": "22.2", "new_rating": "2172"},
    ],
    # 07: .31 + .53 = .84, and 20 × .66; .74 + .47 + .53 = 1.74, and 20 × −.24.
    "07": [
        {"games": "3", "score": "1½"},
        {"list": "January 2005"},
        {"change": "13.2", "new_rating": "1973"},
        {"change": "−4.8", "new_rating": "1675"},
    ],
    "08": [{"provisional": "1850"}, {"rating": "1586"}, {"rating": "none"}, {"rating": "1707"}],
    "09": [
        # dpa = (193 + 95 − 193 − 322) / 4
        {"method": "Rated as a round robin", "ra": "1995"},
        {"method": "Rated as a Swiss", "ra": "none"},
        {"method": "Not rated", "ra": "none"},
        # dpa = (193 + 95 + 0 − 87) / 4
        {"method": "Rated as a round robin", "ra": "2010"},
    ],
    "10": [
        {"minutes": "60", "c": "0,8"},
        {"minutes": "90", "list": "Not rated"},
        {"minutes": "60", "list": "Not rated"},
        # 0.6 × 15 × (2½ − 1.50)
        {"change": "9", "new_rating": "1909"},
        {"minutes": "60", "list": "Standard"},
    ],
    # Totals after the floor: 19700, 20970, 19680 in eight games, and 20900.
    "11": [
        {"average": "2189", "verdict": "yes"},
        {"average": "2330", "title_holders": "4", "verdict": "no"},
        {"average": "2460", "verdict": "yes"},
        {"average": "2322", "verdict": "no"},
        # 20990 / 9 on the days of the games; 6 points add 125: 2457
        {"average": "2332", "verdict": "yes"},
    ],
    # Totals: 19480; 20921 − 18600; 22430 without round 1; 21110.
    "12": [
        {"average": "2164", "result": "A win is needed"},
        {"rating": "2321"},
        {"games": "9", "average": "2492", "verdict": "yes"},
        {"average": "2346", "result": "A draw is enough"},
        # 20940 / 9 in rounds 1 to 9; 6 points add 125: 2452
        {"games": "9", "average": "2327", "verdict": "yes"},
    ],
    "13": [
        {"norm_games": "27", "lacking": "Nothing"},
        {"norm_games": "26", "lacking": "More games in norms"},
        {"norm_games": "28", "lacking": "A norm from a large Swiss"},
        {"norm_games": "27", "lacking": "A norm without an exemption"},
    ],
    # .92 + .97 + .50 and .92 + .92 + .50; 11100 / 7 → 1586, and 5 / 7 → .71 → 158.
    "14": [
        {"rules": "fide-2024"},
        {"change": "2.2", "new_rating": "2302"},
        {"change": "3.2", "new_rating": "2303"},
        {"rating": "1744"},
    ],
    # 700 / 20; 10 × (1½ − .50 − .62); 40 × (1½ − .50 − .43 − .64).
    "15": [
        {"k": "35"},
        {"change": "3.8", "new_rating": "2389"},
        {"change": "−2.8", "new_rating": "1847"},
    ],
}
