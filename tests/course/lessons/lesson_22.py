"""The notebook's own rules work out the figures, and have their own tests."""

from tests.course.own_code import defined_in

ANSWERS = {
    "ten-players": {"part1": "8", "part2": "10", "part3": "9", "part4": "7", "part5": "1"}
    | {"part6": "6"},
    "berger-round": {"part1": "7", "part2": "1", "part3": "Black"},  # Seven players, round 6: 1-6.
    "double-round": {"part1": "3", "part2": "6", "part3": "Black"},  # Round 3 has 2-6.
    "initial-order": {"part1": "Costa", "part2": "Bravo", "part3": "Ferri", "part4": "Adler"},
    "first-round": {"part1": "Number 12", "part2": "3", "part3": "8"},  # 1-6, 7-2, 3-8.
    "colleague": {"part1": "The bye", "part2": "5"},
}
STORY = ""


def listed(figures):
    return ", ".join(map(str, figures))


def whites(own, players):
    games = [pair for round in range(1, 8) for pair in own.games_played(players, round)]
    return [sum(white == number for white, _black in games) for number in range(1, players + 1)]


def late_entry(own, title, absent="–"):
    return own.late_entry(2305, title, absent, "white")


def claims():
    own = defined_in("22")
    assert whites(own, 8) == [4, 4, 4, 4, 3, 3, 3, 3]
    yield "Numbers 1 to 4 will have White four times, and numbers 5 to 8 only three times"
    assert whites(own, 7) == [3] * 7
    yield "Everyone has three games with each colour"
    yield f"the pivots are {listed(own.pivot(8, round) for round in range(1, 8))}."
    yield from (f": {game}" for game in own.written(own.berger(8, 2)))
    yield f"The pivot is {own.pivot(10, 4)}: {listed(own.written(own.berger(10, 4)))}."
    yield f"2. Number {own.resting(7, 7)}."
    yield f"in the order {listed(own.table_round(6, round) for round in range(1, 6))}."
    yield f"by title: {listed(own.titles[:-1])}, no title"
    second = {title: late_entry(own, title).tables[1].rows[1][1] for title in ("WGM", "FM")}
    assert second == {"WGM": "Marin", "FM": "Novak"}
    assert late_entry(own, "FM").tables[1].rows[2][1] == "Adler"
    yield "1. WGM. As an FM she would still follow Adler"
    before, after = late_entry(own, "–"), late_entry(own, "–", "Costa")
    assert before.tables[0].rows[1][2] == after.tables[0].rows[0][1] == "Novak (2)"
    yield f"2. {after.verdict}. Novak changes from Black to White"
