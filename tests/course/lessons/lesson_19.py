from elotutor import share_prizes

ANSWERS = [
    {"pool": "900", "share": "300", "amount.1": "750", "amount.2": "600", "amount.3": "450"},
    {"fund": "1000", "players": "5", "amount.2": "200", "amount.6": "200"},
    {"fund": "2400", "players": "4", "amount.2": "900", "amount.4": "500", "amount.5": "300"},
    {"players": "3", "share": "160", "amount.1": "460", "amount.2": "340", "amount.3": "160"},
    {"fund": "150", "players": "5", "amount.3": "30", "amount.7": "30", "amount.8": "0"},
    # B, C and D have 720 / 3. C leaves, so B and D have 600 / 2, and E moves up to fourth.
    {"held.1": "240", "winner.1": "C", "held.2": "300", "winner.2": "F", "trophy1.holder": "B"}
    | {"receives.2": "300", "receives.3": "320", "receives.5": "120", "receives.6": "100"},
    {"winner.1": "C", "winner.2": "E", "receives.3": "150", "receives.4": "120"},
]
STORY = "1000 600 400 120 500 300 150"


def shared(system, *points):
    return [
        f"{n.normalize():f}" for n in share_prizes([1000, 600, 400], points, system=system).amounts
    ]


def given(categories="Veteran = D: 210; Junior = A F: 110", **facts):
    prizes, points = [520, 340, 180, 90], [7, 6.5, 6, 6, 6, 5.5]
    result = share_prizes(prizes, points, system="hort", categories=categories, **facts)
    return [f"{n.normalize():f}" for n in result.amounts]


def claims():
    yield "{}, {}, {} and {}".format(*shared("hort", 7, 7, 7, 7))
    yield f"In equal shares, {shared('equal', 7, 7, 7, 7)[3]} each"
    yield f"{shared('hort', 8, 7, 7, 7)[3]}. The first prize"
    yield f"Yes, {shared('hort', *[7] * 6)[5]}"
    yield "By Hort they have {2}, {3} and {4}".format(*given(""))
    yield f"she receives {given()[2]}0"
    yield f"E has 45 + 67.50 = {given()[4]}0"
    yield f"A receives 520 + 110 = {given(one_each=False)[0]}"
    yield "{}, {} and {}".format(*share_prizes([1000], [7] * 3).amounts)
    tied = share_prizes([120], [5] * 5, system="hort", minimum=20)
    yield "they receive {:.0f}, {:.0f} and {:.0f}".format(*tied.amounts)
