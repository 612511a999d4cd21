from elotutor.course import Lesson

ANSWERS = {
    "buchholz": {"share.4": "4½", "share.5": "3", "value": "14½"},  # 2 + 3½ + 1½ + 4½ + 3
    2: {"share.2": "1.5", "share.5": "0.75", "value": "7.25"},  # 3 + 3/2 + 0 + 2 + 1½/2
    3: {"among.1": "1½", "among.2": "1", "among.3": "½", "among.4": "0", "first": "Nobody"},
    "cut": {"share.2": "4", "share.5": "5", "cut": "1", "value": "18"},  # 2½ + 4 + 3½ + 5 + 3
}
STORY = "1.75"


def ranked(second="BH", **settings):
    """The names on the panel's standings, from the top, each with its second tie-break."""
    panel = Lesson("18").panel()
    for name, value in {"second": second, **settings}.items():
        panel.controls[name].value = value
    return {row[2]: row[-1] for row in panel.parts[0].tables[0].rows}


def both(**settings):
    values = ranked(**settings)
    return [values["Ana"], values["Bruno"]]


def claims():
    yield "his made {1} points to her opponents' {0}".format(*both())
    yield "she leads by {} to {}".format(*both(carla="1-0"))
    (level,) = {*both(carla="½-½")}
    yield f"on {level} each"
    yield "to Ana, by {} to {}".format(*both(carla="½-½", second="BH-C1"))
    yield "does, by {} to {}".format(*both(second="ARO"))
    yield "{} − 1 = {}, and Bruno {} − 1½ = {}".format(
        *(figure for pair in zip(both(), both(second="BH-C1"), strict=True) for figure in pair)
    )
    assert next(iter(ranked("TPR"))) == "Ana"
