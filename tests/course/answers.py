"""The lessons' questions, solved by hand from their text and the tables, as a learner types them.

An answer to a choice is its label. In a colleague's sheet, the first answer is the wrong step.
"""

ANSWERS = {
    "00": [["125"], ["−102"], ["2. Column", ".30"]],
    "01": [["0,5", "0", "1820"], ["It falls"], ["1780"], ["1. Opponents' average", "1930"]],
    "02": [[".67", "+125", "1875"], ["2095"], ["1854"], ["2. Share of the points", "2600"]],
    "03": [["4,97", "5"], ["6"], ["2½"], ["4. Score needed", "6"]],
    "04": [["5,5"], ["2325"], ["None"], ["5"], ["2. Band", "3 1/2"]],
    "05": [["1.31"], ["2.56"], ["2.32"], ["1. Opponents' average", "0.96"]],
    "06": [
        ["10"],
        ["36"],
        ["2.13", "20", "7.4", "1930"],
        ["20½", "1771"],
        ["4. K", "22.2", "2172"],
    ],
    # 07: .31 + .53 = .84, and 20 × .66; .74 + .47 + .53 = 1.74, and 20 × −.24.
    "07": [
        ["3", "1½"],
        ["January 2005"],
        ["13.2", "1973"],
        ["1. Games that count", "−4.8", "1675"],
    ],
    "08": [["1850"], ["1586"], ["none"], ["3. Opponents' average", "1707"]],
    "09": [
        ["Rated as a round robin", "1995"],  # dpa = (193 + 95 − 193 − 322) / 4
        ["Rated as a Swiss", "none"],
        ["Not rated", "none"],
        ["1. Removed", "Rated as a round robin", "2010"],  # dpa = (193 + 95 + 0 − 87) / 4
    ],
    "10": [
        ["60", "0,8"],
        ["90", "Not rated"],
        ["60", "Not rated"],
        ["9", "1909"],  # 0.6 × 15 × (2½ − 1.50)
        ["1. Minutes for 60 moves", "60", "Standard"],
    ],
    # Totals after the floor: 19700, 20970, 19680 in eight games, and 20900.
    "11": [
        ["2189", "Yes, a norm"],
        ["2330", "No: too few title holders"],
        ["2460", "Yes, a norm"],
        ["7. Floor of 2050", "2322", "No: the score is too low"],
        ["2332", "Yes, a norm"],  # 20990 / 9 on the days of the games; 6 points add 125: 2457
    ],
    # Totals: 19480; 20921 − 18600; 22430 without round 1; 21110.
    "12": [
        ["2164", "A win is needed"],
        ["2321"],
        ["9", "2492", "Yes, a norm"],
        ["1. Floor", "2346", "A draw is enough"],
        ["9", "2327", "Yes, a norm"],  # 20940 / 9 in rounds 1 to 9; 6 points add 125: 2452
    ],
    "13": [
        ["27", "Nothing"],
        ["26", "More games in norms"],
        ["28", "A norm from a large Swiss"],
        ["3. Norms without an exemption", "27", "A norm without an exemption"],
    ],
    # .92 + .97 + .50 and .92 + .92 + .50; 11100 / 7 → 1586, and 5 / 7 → .71 → 158.
    "14": [["fide-2024"], ["2.2", "2302"], ["3.2", "2303"], ["3. Opponents' average", "1744"]],
    # 700 / 20; 10 × (1½ − .50 − .62); 40 × (1½ − .50 − .43 − .64).
    "15": [["35"], ["3.8", "2389"], ["4. K", "−2.8", "1847"]],
}
