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
}
