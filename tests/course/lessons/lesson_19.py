from elotutor import share_prizes

ANSWERS = [
    {"pool": "900", "share": "300", "amount.1": "750", "amount.2": "600", "amount.3": "450"},
    {"fund": "1000", "players": "5", "amount.2": "200", "amount.6": "200"},
    {"fund": "2400", "players": "4", "amount.2": "900", "amount.4": "500", "amount.5": "300"},
    {"players": "3", "share": "160", "amount.1": "460", "amount.2": "340", "amount.3": "160"},
]
STORY = "1000 600 400"


def shared(system, *points):
    return [
        f"{n.normalize():f}" for n in share_prizes([1000, 600, 400], points, system=system).amounts
    ]


def claims():
    yield "{}, {}, {} and {}".format(*shared("hort", 7, 7, 7, 7))
    yield f"In equal shares, {shared('equal', 7, 7, 7, 7)[3]} each"
    yield f"{shared('hort', 8, 7, 7, 7)[3]}. The first prize"
    yield f"Yes, {shared('hort', *[7] * 6)[5]}"
