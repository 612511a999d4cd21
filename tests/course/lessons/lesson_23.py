from tests.course.own_code import defined_in

ANSWERS = {
    "preferences": {"part1": "strong Black", "part2": "mild Black", "part3": "absolute Black"},
    "three-colours": {
        "part1": "Fabio",  # Both have played B W W B W, and Bruno gets his Black.
        "part2": "The higher rank",
        "part3": "Ana",  # Her −1 beats Hugo's 0.
        "part4": "The stronger preference",
        "part5": "Elena",  # Both are at +1. Her last game was Black, and Carla's White.
        "part6": "Looking back",
    },
    "may-they-meet": {"part1": "They may meet", "part2": "Forbidden", "part3": "They may meet"},
    "the-bye": {"part1": "Hugo", "part2": "A downfloat"},
    "small-group": {"part1": "25", "part2": "26", "part3": "28", "part4": "Black, White"},
    "last-round-group": {
        "part1": "mild White",
        "part2": "strong White",
        "part3": "mild White",
        "part4": "absolute Black",
        "part5": "1",
        "part6": "5",
        "part7": "3",
        "part8": "7",
        "part9": "1–4, 2–5, 3–7",  # 3 has played 6.
    },
}
STORY = "2026"


def claims():
    lesson = defined_in("23")
    colour, step = lesson.allot("BWW-B", "WB-WB")
    yield f"Bruno has {lesson.colours[lesson.other[colour]]}, by step {step}"
    yield f"the histories are the same, so step {lesson.allot('BWW-B', 'B-WWB')[1]} decides"
    yield f"his is {lesson.due('WWB-B').split()[0]}: step {lesson.allot('BWBWB', 'WWB-B')[1]}"
    yield f"the difference is only {lesson.signed(lesson.difference('WBW-BB'))}"
    yield f"Stop. Number {lesson.pair_group(lesson.five).left_over[0].number} floats down"
    five = "WBWB, BWBW, BWWB, BWBW, BWWB"
    unmet = lesson.pair_group(lesson.typed_group(five, "", topscorers=False))
    yield f"Number {unmet.left_over[0].number}, because the third attempt"
    exchanged = lesson.pair_group(lesson.typed_group(five, "1-3 1-4 1-5", topscorers=False))
    pairs = lesson.in_short(exchanged).replace(",", " and")
    yield f"That gives {pairs}, and {exchanged.left_over[0].number} floats"
