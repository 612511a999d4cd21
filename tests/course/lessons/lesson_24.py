from elotutor.course import Lesson

ANSWERS = [
    {"share.3": "2", "share.5": "2", "value": "14"},  # 2 + 3½ + (1 + ½ + ½) + 4½ + 2
    {"share.3": "3½", "cut": "3½", "value": "9"},  # 2 + 1½ + 3 + 2½
    {"share.1": "3", "value": "23"},  # 3 + 3 + 5 + 3½ + 4 + 4½
    {"share.2": "2", "share.4": "2½", "cut": "2½", "value": "11½"},  # 3 + (1½ + ½) + 2½ + 4
    {"counted": "3, 6", "value": "2"},
    {"share.3": "1½", "share.6": "4", "value": "12"},  # 0 + 1 + 1½ + 2½ + 3 + 4
    {"limit": "2½", "counted": "2, 4, 5", "value": "1"},  # Nos. 6, 1 and 3: ½ + 0 + ½
]
STORY = "2024 2025 2026"


def value(player, code, **settings):
    panel = Lesson("24").panel()
    for name, chosen in {"player": player, "code": code, **settings}.items():
        panel.controls[name].value = chosen
    return panel.parts[1].steps[-1].figure


def claims():
    yield f"Marco has {value('Marco', 'BH-C1')}."
    yield f"Lucia has {value('Lucia', 'BH-C1')}."
    yield f"21½ − 3 − 5 = {value('Lucia', 'BH-M1')}"
    yield f"Lucia has {value('Lucia', 'WIN')} by WIN and {value('Lucia', 'WON')} by WON"
    (wins,) = {value("Marco", "WIN"), value("Marco", "WON")}
    yield f"Marco has {wins} by both"
    yield f"3½ + 4 = {value('Lucia', 'PS')}"
    yield f"he has only {value('Marco', 'PS')}."
    yield f"She has {value('Elena', 'BH-C1')}."
    yield f"stays at {value('Lucia', 'BH', round_5='+5B -3W')}"
    yield f"from 2 to {value('Lucia', 'WON', round_5='+5B -3W')}"
    # 2 + 5 + 4½ + 1 + 2½ + 2, and that without the 1 and the 5.
    assert [value("Marco", "BH"), value("Marco", "BH-M1")] == ["17", "11"]
