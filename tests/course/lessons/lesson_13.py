from elotutor import Game, check_norm, norm_table
from elotutor.rules.requirements import BY_RATING_ALONE, FSI_MAESTRO, NORMS
from tests.support import against

ANSWERS = [
    {"norm_games": "27", "lacking": "Nothing"},
    {"norm_games": "26", "lacking": "More games in norms"},
    {"norm_games": "28", "lacking": "A norm from a large Swiss"},
    {"norm_games": "27", "lacking": "A norm without an exemption"},
]
STORY = "2022 2024 2150 1900 1800"  # The last two are minimums of direct titles (0.6.2).


def claims():
    ratings = (NORMS[title].title_rating for title in ("GM", "IM", "WGM", "WIM"))
    yield "{} for GM, {} for IM, {} for WGM and {} for WIM".format(*ratings)
    yield "| {FM} | {CM} | {WFM} | {WCM} |".format(**BY_RATING_ALONE)
    yield f"the floor of {FSI_MAESTRO.floor}"
    yield f"a rating of {FSI_MAESTRO.title_rating}, {FSI_MAESTRO.title_games} games"
    six = norm_table("IM", 9).bands[2].lowest
    games = [Game(*game, title="GM") for game in against(six, 9, 7.5)]
    yield f"made 7½ is credited with {check_norm('IM', games, exemption='zonal').credited} games"
