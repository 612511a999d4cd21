"""Typical mistakes in performances and ratings, each as an altered rule set or game list."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Any

from elotutor.clock import Clock
from elotutor.exact import hundredths
from elotutor.exercises.question import Given, Mistake
from elotutor.games import Event, Game, Kind
from elotutor.language import phrase
from elotutor.rules import classic, fide, methods
from elotutor.rules.model import Method, Quota
from elotutor.tables import dp_for, gaps_expecting, percent_reaching

NEVER = 10_000  # A rating, a difference or a count that nobody reaches.


def other_rules(**changes: Any) -> Callable[[Given], Given]:
    return lambda given: {"rules": replace(given["rules"], **changes)}


def other_games(change: Callable[[Game], Game]) -> Callable[[Given], Given]:
    def alter(given: Given) -> Given:
        events: list[Event] = given["events"]
        return {"events": [replace(e, games=tuple(map(change, e.games))) for e in events]}

    return alter


def forfeit_as_played(game: Game) -> Game:
    return replace(game, kind=Kind.PLAYED) if game.kind is Kind.FORFEIT else game


def _dp_from_expectancy_table(percent: int) -> int:
    return gaps_expecting(percent)[0] * (1 if percent >= 50 else -1)


def _pd_from_performance_table(gap: int) -> Decimal:
    percent = percent_reaching(abs(gap)) or 100
    return hundredths(percent if gap >= 0 else 100 - percent)


P_CUT_OFF = Mistake(
    "p-cut-off",
    "02",
    phrase("p was cut off after two decimals. Round it, and a half goes up."),
    lambda given: {"round_p": lambda score, games: floor(100 * Fraction(score) / games)},
)
AVERAGE_CUT_OFF = Mistake(
    "average-cut-off",
    "02",
    phrase("The average was cut off. Round it to the nearest whole number, and a half goes up."),
    lambda given: {"round_average": floor},
)
DP_SIGN = Mistake(
    "dp-sign",
    "02",
    phrase("dp has the wrong sign. It is negative under 50% and positive over it."),
    lambda given: {"table": lambda percent: -dp_for(percent)},
)
DP_WRONG_TABLE = Mistake(
    "dp-wrong-table",
    "02",
    phrase("dp was read from table 8.1.2. A performance uses table 8.1.1."),
    lambda given: {"table": _dp_from_expectancy_table},
)
OWN_RATING = Mistake(
    "own-rating",
    "01",
    phrase("The player's own rating was used. A performance starts from the opponents' average."),
    lambda given: {"mean": Fraction(given["own"])},
)
HAND_ESTIMATE = Mistake(
    "hand-estimate",
    "03",
    phrase("The estimate from table 8.1.1 was taken as final. Check it forwards."),
    lambda given: {"trust": "by_hand"},
)
TABLE_ESTIMATE = Mistake(
    "table-estimate",
    "03",
    phrase("The estimate from table 8.1.2 was taken as final. Check it forwards."),
    lambda given: {"trust": "by_expectancy"},
)
GAP_REVERSED = Mistake(
    "gap-reversed",
    "03",
    phrase("The difference was taken the wrong way round. It is the target minus the average."),
    lambda given: {"target": given["average"], "average": given["target"]},
)
LOWEST_AVERAGE_FORGOTTEN = Mistake(
    "lowest-average-forgotten",
    "04",
    phrase("The lowest average was forgotten. Under it, no score makes a norm."),
    lambda given: {"title": replace(given["title"], lowest_average=1)},
)
SHARE_FORGOTTEN = Mistake(
    "share-forgotten",
    "04",
    phrase("The minimum score was forgotten. A norm needs 35% against any opposition."),
    lambda given: {"title": replace(given["title"], lowest_share=Fraction(0))},
)
TITLE_RATING_AS_TARGET = Mistake(
    "title-rating-as-target",
    "04",
    phrase("The rating for the title was taken as the target. A norm needs a higher performance."),
    lambda given: {"title": replace(given["title"], performance=given["title"].title_rating)},
)

CAP_FORGOTTEN = Mistake(
    "cap-forgotten",
    "05",
    phrase("The cap on rating differences was forgotten."),
    other_rules(cap=methods.capped_at(NEVER)),
)
OTHER_CAP = Mistake(
    "other-cap",
    "05",
    phrase("The cap of another period was used: it was 350 in the article's day, and is 400 now."),
    lambda given: other_rules(cap=methods.capped_at(750 - given["rules"].cap.points))(given),
)
CAP_ABOVE_2650 = Mistake(
    "cap-above-2650",
    "05",
    phrase("The cap was applied, but a player rated 2650 or more no longer has it."),
    other_rules(cap=methods.capped_at(400)),
)
OTHER_EXPECTATION = Mistake(
    "other-expectation",
    "05",
    phrase("The methods were mixed up: the article uses the average, and today it is each game."),
    lambda given: other_rules(against_average=not given["rules"].against_average)(given),
)
PD_WRONG_TABLE = Mistake(
    "pd-wrong-table",
    "05",
    phrase("PD was read from table 8.1.1. An expected score uses table 8.1.2."),
    other_rules(expectancy=_pd_from_performance_table),
)
COLUMNS_SWAPPED = Mistake(
    "columns-swapped",
    "05",
    phrase("Columns H and L were swapped. The higher-rated player expects more than half."),
    lambda given: other_rules(expectancy=lambda gap: given["rules"].expectancy(-gap))(given),
)


def _k_of_other_period(given: Given) -> Given:
    other = classic.CLASSIC if given["rules"].junior else fide.FIDE_2025
    return other_rules(k_new=other.k_new, k_established=other.k_established, junior=None)(given)


def _k_by_present_rating(given: Given) -> Given:
    return {"player": {**given["player"], "peak": given["rating"]}}


OUTDATED_K = Mistake(
    "outdated-k",
    "06",
    phrase("K is from another period: 25, 15 and 10 in the article, and 40, 20 and 10 today."),
    _k_of_other_period,
)
PEAK_FORGOTTEN = Mistake(
    "peak-forgotten",
    "06",
    phrase("K was chosen by today's rating. The highest rating ever published decides."),
    _k_by_present_rating,
)
JUNIOR_FORGOTTEN = Mistake(
    "junior-forgotten",
    "06",
    phrase("The player's age was overlooked. A junior who has never reached 2300 has K 40."),
    other_rules(junior=None),
)
NEWCOMER_FORGOTTEN = Mistake(
    "newcomer-forgotten",
    "06",
    phrase("The games so far were overlooked. A player with fewer than 30 has the highest K."),
    lambda given: {"player": {**given["player"], "games_played": NEVER}},
)
LIMIT_FORGOTTEN = Mistake(
    "limit-forgotten",
    "06",
    phrase("K was not limited. K times the games of the period may not exceed 700."),
    other_rules(k_times_games=None),
)
CHANGE_CUT_OFF = Mistake(
    "change-cut-off",
    "06",
    phrase("The change was cut off. Round it to the nearest whole number."),
    lambda given: other_rules(rounding=Method(given["rules"].rounding.rule, int))(given),
)
FORFEIT_COUNTED = Mistake(
    "forfeit-counted",
    "07",
    phrase("A forfeit was counted. Only games played on the board count."),
    other_games(forfeit_as_played),
)
UNRATED_COUNTED = Mistake(
    "unrated-counted",
    "07",
    phrase(
        "An unrated opponent was counted as 1400. That is for norms: here the game is left out."
    ),
    other_games(lambda g: replace(g, rating=g.rating or 1400)),
)
LIST_AT_THE_END = Mistake(
    "list-at-the-end",
    "07",
    phrase("That list is in force when the event ends. The first day decides."),
    lambda given: {"events": [replace(e, start=e.start + timedelta(14)) for e in given["events"]]},
)
OTHER_LISTS = Mistake(
    "other-lists",
    "07",
    phrase("The lists were mixed up: the article's are quarterly, and today's are monthly."),
    lambda given: other_rules(months_between_lists=3 // given["rules"].months_between_lists)(given),
)

DRAWS_FORGOTTEN = Mistake(
    "draws-forgotten",
    "08",
    phrase("The two draws against 1800 were left out."),
    other_rules(added_draws=0),
)
OLD_FIRST_RATING = Mistake(
    "old-first-rating",
    "08",
    phrase("That is the formula used before March 2024, with 20 for each half point over 50%."),
    other_rules(added_draws=0, bonus=fide.FIDE_2022.bonus),
)
CEILING_FORGOTTEN = Mistake(
    "ceiling-forgotten",
    "08",
    phrase("The upper limit was forgotten. A first rating is at most 2200."),
    other_rules(first_at_most=None),
)
PERFORMANCE_AS_PROVISIONAL = Mistake(
    "performance-as-provisional",
    "08",
    phrase("That is the performance. Over 50%, a provisional rating gains 12.5 a half point."),
    other_rules(bonus=None),
)
WEAK_EVENT_COUNTED = Mistake(
    "weak-event-counted",
    "08",
    phrase("An event was counted that does not qualify: look at its games and its score."),
    other_rules(event_games=0, event_score=Decimal(0)),
)
WINDOW_FORGOTTEN = Mistake(
    "window-forgotten",
    "08",
    phrase("An event was counted that lies outside the time window."),
    other_rules(window_months=NEVER),
)

NOBODY_REMOVED = Mistake(
    "nobody-removed",
    "09",
    phrase("An unrated player with under 1 point was kept. Remove them, with all their games."),
    other_rules(event_score=Decimal(0)),
)
QUOTA_FORGOTTEN = Mistake(
    "quota-forgotten",
    "09",
    phrase("The rated players were not counted. They must be 33% of the field, and 4 or more."),
    other_rules(round_robin=Quota(Fraction(0), rated=1)),
)
OLD_ROUND_ROBIN = Mistake(
    "old-round-robin",
    "09",
    phrase("That is the article's method. Today a round robin is rated like any other event."),
    lambda given: {"rules": classic.CLASSIC},
)
FORFEIT_OVERLOOKED = Mistake(
    "forfeit-overlooked",
    "09",
    phrase("A forfeit was overlooked. A single one makes a round robin a Swiss."),
    lambda given: {
        "crosstable": [
            (name, rating, results.translate(str.maketrans("+-", "10")))
            for name, rating, results in given["crosstable"]
        ]
    },
)

INCREMENT_FORGOTTEN = Mistake(
    "increment-forgotten",
    "10",
    phrase("The increment was left out. Each second of it adds a minute over 60 moves."),
    lambda given: {"rate": Clock(given["rate"].periods)},
)
FORTY_MOVES = Mistake(
    "forty-moves",
    "10",
    phrase("The increment was reckoned on 40 moves. The rules reckon on 60."),
    lambda given: {"rate": replace(given["rate"], increment_from=21)},
)
RATINGS_OVERLOOKED = Mistake(
    "ratings-overlooked",
    "10",
    phrase("The ratings were overlooked: 90 minutes are needed from 1800, and 120 from 2400."),
    other_rules(minutes={0: 60}),
)
C_FORGOTTEN = Mistake(
    "c-forgotten",
    "10",
    phrase("The coefficient c was left out."),
    other_rules(coefficients={0: Decimal(1)}),
)
