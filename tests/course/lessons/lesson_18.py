from elotutor.course.tiebreaks.lesson_18 import ranked
from elotutor.language import points

ANSWERS = [
    {"share.3": "2", "share.5": "2", "value": "14"},  # 2 + 3½ + (1 + ½ + ½) + 4½ + 2
    {"share.2": "1.5", "share.5": "0.75", "value": "7.25"},  # 3 + 3/2 + 0 + 2 + 1½/2
    {"among.1": "1½", "among.2": "1", "among.3": "½", "among.4": "0", "first": "Nobody"},
    {"share.3": "3½", "cut": "3½", "value": "9"},  # 2 + 1½ + 3 + 2½
    {"share.1": "3", "value": "23"},  # 3 + 3 + 5 + 3½ + 4 + 4½
]
STORY = "1.75 2025"


def both(code, *settings):
    result = ranked(*settings)
    return [points(result.player(name).values[code]) for name in ("Ana", "Bruno")]


def claims():
    yield "his made {1} points to her opponents' {0}".format(*both("BH", "01", "01", "DE", "BH"))
    yield "she leads by {} to {}".format(*both("BH", "10", "01", "DE", "BH"))
    (level,) = {*both("BH", "½½", "01", "DE", "BH")}
    yield f"on {level} each"
    yield "to Ana, by {} to {}".format(*both("BH-C1", "½½", "01", "DE", "BH-C1"))
    assert both("BH", "01", "-+", "DE", "BH") == both("BH", "01", "01", "DE", "BH")
    assert ranked("01", "-+", "DE", "BH", "fide-2024").players[0].name == "Ana"
