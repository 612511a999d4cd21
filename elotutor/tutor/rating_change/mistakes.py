"""Typical mistakes in which games count, the expected score, K and the change."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from elotutor.core.exact import hundredths
from elotutor.core.rating_change.arithmetic import Career
from elotutor.core.rating_change.expected_result import pd_at
from elotutor.core.rules import RuleSet
from elotutor.core.rules.classic import CLASSIC
from elotutor.core.rules.fide import FIDE_2025
from elotutor.core.rules.methods import capped_at
from elotutor.core.tables import percent_reaching
from elotutor.language import phrase
from elotutor.tutor import NEVER, Mistake, forfeit_as_played, other, other_games, other_rule


def _pd_from_performance_table(gap: int | None) -> Decimal | None:
    if gap is None:
        return None
    percent = percent_reaching(abs(gap)) or 100
    return hundredths(percent if gap >= 0 else 100 - percent)


def _k_of_other_period(rules: RuleSet) -> RuleSet:
    then = CLASSIC if rules.junior else FIDE_2025
    return replace(rules, k_new=then.k_new, k_established=then.k_established, junior=None)


CAP_FORGOTTEN = Mistake(
    "cap-forgotten",
    "05",
    phrase("The cap on rating differences was forgotten."),
    other(RuleSet, lambda rules: replace(rules, cap=capped_at(NEVER))),
)
OTHER_CAP = Mistake(
    "other-cap",
    "05",
    phrase("The cap of another period was used: it was 350 in the article's day, and is 400 now."),
    other(RuleSet, lambda rules: replace(rules, cap=capped_at(750 - rules.cap.points))),
)
CAP_ABOVE_2650 = Mistake(
    "cap-above-2650",
    "05",
    phrase("The cap was applied, but a player rated 2650 or more no longer has it."),
    other(RuleSet, lambda rules: replace(rules, cap=capped_at(400))),
)
OTHER_EXPECTATION = Mistake(
    "other-expectation",
    "05",
    phrase("The methods were mixed up: the article uses the average, and today it is each game."),
    other(RuleSet, lambda rules: replace(rules, against_average=not rules.against_average)),
)
PD_WRONG_TABLE = Mistake(
    "pd-wrong-table",
    "05",
    phrase("PD was read from table 8.1.1. An expected score uses table 8.1.2."),
    other_rule("pd", _pd_from_performance_table),
)
COLUMNS_SWAPPED = Mistake(
    "columns-swapped",
    "05",
    phrase("Columns H and L were swapped. The higher-rated player expects more than half."),
    other_rule("pd", lambda gap: pd_at(gap and -gap)),
)
OUTDATED_K = Mistake(
    "outdated-k",
    "06",
    phrase("K is from another period: 25, 15 and 10 in the article, and 40, 20 and 10 today."),
    other(RuleSet, _k_of_other_period),
)
PEAK_FORGOTTEN = Mistake(
    "peak-forgotten",
    "06",
    phrase("K was chosen by today's rating. The highest rating ever published decides."),
    other(Career, lambda career: career._replace(peak=career.rating)),
)
JUNIOR_FORGOTTEN = Mistake(
    "junior-forgotten",
    "06",
    phrase("The player's age was overlooked. A junior who has never reached 2300 has K 40."),
    other(RuleSet, lambda rules: replace(rules, junior=None)),
)
NEWCOMER_FORGOTTEN = Mistake(
    "newcomer-forgotten",
    "06",
    phrase("The games so far were overlooked. A player with fewer than 30 has the highest K."),
    other(Career, lambda career: career._replace(games=NEVER)),
)
LIMIT_FORGOTTEN = Mistake(
    "limit-forgotten",
    "06",
    phrase("K was not limited. K times the games of the period may not exceed 700."),
    other(RuleSet, lambda rules: replace(rules, k_times_games=None)),
)
CHANGE_CUT_OFF = Mistake(
    "change-cut-off",
    "06",
    phrase("The change was cut off. Round it to the nearest whole number."),
    other_rule("rounded", int),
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
    other_games(lambda game: replace(game, rating=game.rating or 1400)),
)
LIST_AT_THE_END = Mistake(
    "list-at-the-end",
    "07",
    phrase("That list is in force when the event ends. The first day decides."),
    other(date, lambda start: start + timedelta(14)),
)
OTHER_LISTS = Mistake(
    "other-lists",
    "07",
    phrase("The lists were mixed up: the article's are quarterly, and today's are monthly."),
    other(
        RuleSet, lambda rules: replace(rules, months_between_lists=3 // rules.months_between_lists)
    ),
)
C_FORGOTTEN = Mistake(
    "c-forgotten",
    "10",
    phrase("The coefficient c was left out."),
    other(RuleSet, lambda rules: replace(rules, coefficients={0: Decimal(1)})),
)
