"""Typical mistakes in which games count, the expected score, K and the change."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from elotutor.language import phrase
from elotutor.rules.editions import RuleSet
from elotutor.rules.editions.classic import CLASSIC
from elotutor.rules.editions.fide import FIDE_2022, FIDE_2025
from elotutor.rules.editions.methods import capped_at
from elotutor.rules.exact import CENTS, half_away_from_zero, half_up, hundredths
from elotutor.rules.games import LOSS
from elotutor.rules.rating_change import Career, change_of
from elotutor.rules.tables import DP, percent_reaching
from elotutor.sheet import Rule, Steps
from elotutor.subjects.common.slips import forfeit_as_played, other_games
from elotutor.subjects.rating_change.expected_result import pd_at
from elotutor.subjects.time_control.mistakes import COEFFICIENT
from elotutor.tutor import NEVER, Mistake, other, other_rule
from elotutor.tutor.mistake import bent_rule, both
from elotutor.tutor.skills import Skill

CAP = Skill(
    "cap",
    "05",
    "c09",
    phrase("The cap on differences"),
    phrase(
        "Subtract the opponent's rating from the player's. If the difference is over the cap, use "
        "the cap."
    ),
)
PD_TABLE = Skill(
    "table-8.1.2",
    "05",
    "c02",
    phrase("Reading table 8.1.2"),
    phrase(
        "Find the difference in table 8.1.2. H is for the higher-rated player, L for the lower."
    ),
    met_earlier={"00": "c07"},
)
EXPECTED = Skill(
    "expected-score",
    "05",
    "c04",
    phrase("Expected score"),
    phrase("Today, add up the PD of every game that counts. The oldest rules use the average."),
)
WHICH_K = Skill(
    "which-k",
    "06",
    "c04",
    phrase("Which K"),
    phrase(
        "To find K, look first at the highest rating ever, then at the age, then at the games so "
        "far."
    ),
)
K_LIMIT = Skill(
    "k-limit",
    "06",
    "c07",
    phrase("The limit on K"),
    phrase("K times the games of the period may not exceed 700."),
)
CHANGE = Skill(
    "change",
    "06",
    "c02",
    phrase("Rating change"),
    phrase("The change is K × (W − We). Round it, and add it to the rating."),
)
ROUNDING = Skill(
    "rounding-once",
    "06",
    "c07",
    phrase("Rounding the change"),
    phrase("Keep the decimals to the end, and round the period's total once."),
)
WHICH_GAMES = Skill(
    "which-games",
    "07",
    "c02",
    phrase("Which games count"),
    phrase("A game counts if it was played on the board, against a rated opponent."),
    met_earlier={"06": "c02"},
)
WHICH_LIST = Skill(
    "which-list",
    "07",
    "c05",
    phrase("Which list applies"),
    phrase("An event uses the list and the rules in force on its first day."),
)


def _pd_from_performance_table(gap: int | None) -> Decimal | None:
    if gap is None:
        return None
    percent = percent_reaching(abs(gap)) or 100
    return hundredths(percent if gap >= 0 else 100 - percent)


def _pd_at_signed_dp(gap: int | None) -> Decimal | None:
    return None if gap is None else hundredths(100 if gap > DP[-1] else percent_reaching(gap) or 0)


def _as_a_newcomer(career: Career) -> Career:
    new = career.games is not None and career.games < FIDE_2025.established_games
    return career._replace(junior=False) if new else career


def _pd_from_a_line(gap: int | None) -> Decimal | None:
    return None if gap is None else hundredths(min(max(half_up(400 + gap, 8), 0), 100))


def _pd_from_a_formula(gap: int | None) -> Decimal | None:
    return None if gap is None else (1 / (1 + 10 ** (Decimal(-gap) / 400))).quantize(CENTS)


def _cap_of_other_period(rules: RuleSet) -> RuleSet:
    return replace(rules, cap=capped_at(400) if rules.cap == FIDE_2022.cap else FIDE_2022.cap)


def _k_to_the_nearest(limited: Rule, listed: int, games: int) -> int:
    k: int = limited(listed, games)
    limit = limited(NEVER + 1, 1)  # With a single game, K is lowered to the limit itself.
    return half_up(limit, games) if k < listed else k


def _event_change_rounded(k: int, score: Decimal, expected: Decimal, c: Decimal) -> Decimal:
    return CENTS + half_away_from_zero(change_of(k, score, expected, c))


def _capped_for_all(rules: RuleSet) -> RuleSet:
    return replace(rules, cap=capped_at(400)) if rules.cap == FIDE_2025.cap else rules


def _rounding_each_game(steps: Steps) -> Steps:
    def change(k: int, c: Decimal, results: Sequence[Decimal], *pds: Decimal | None) -> Decimal:
        games = zip(results, pds, strict=True)
        each = (change_of(k, score, pd, c) for score, pd in games if pd is not None)
        return CENTS + sum(map(half_away_from_zero, each))

    pds = [name for name in steps.named if name.startswith("pd.")]
    return steps.with_rule("change", change, "k", "c", "results", *pds) if pds else steps


def _k_of_other_period(rules: RuleSet) -> RuleSet:
    then = CLASSIC if rules.junior else FIDE_2025
    return replace(rules, k_new=then.k_new, k_established=then.k_established, junior=None)


CAP_FORGOTTEN = Mistake(
    "cap-forgotten",
    CAP,
    phrase("The cap on rating differences was forgotten."),
    other(RuleSet, lambda rules: replace(rules, cap=capped_at(NEVER))),
)
OTHER_CAP = Mistake(
    "other-cap",
    CAP,
    phrase("Today it is 400; in 2004–06 it was 350. The cap of the wrong years was used."),
    other(RuleSet, lambda rules: replace(rules, cap=capped_at(750 - rules.cap.points))),
)
CAP_ABOVE_2650 = Mistake(
    "cap-above-2650",
    CAP,
    phrase("The cap was applied, but a player rated 2650 or more no longer has it."),
    other(RuleSet, _capped_for_all),
)
CAP_ONCE = Mistake(
    "cap-once",
    CAP,
    phrase(
        "Today the cap can apply to every game. From 2022 to February 2024, the higher-rated "
        "player could use it in only one game of an event. The rule of the wrong years was used."
    ),
    other(RuleSet, _cap_of_other_period),
)
OTHER_EXPECTATION = Mistake(
    "other-expectation",
    EXPECTED,
    phrase(
        "Today PD is read for each game; in 2004–06 it was read once, for the average. The method "
        "of the wrong years was used."
    ),
    other(RuleSet, lambda rules: replace(rules, against_average=not rules.against_average)),
)
PLAIN_AVERAGE = OTHER_EXPECTATION.made_by(both(OTHER_EXPECTATION.alter, CAP_FORGOTTEN.alter))
PD_WRONG_TABLE = Mistake(
    "pd-wrong-table",
    PD_TABLE,
    phrase("PD was read from table 8.1.1. An expected score uses table 8.1.2."),
    other_rule("pd", _pd_from_performance_table),
)
PD_WRONG_TABLE_SIGNED = PD_WRONG_TABLE.made_by(other_rule("pd", _pd_at_signed_dp))
COLUMNS_SWAPPED = Mistake(
    "columns-swapped",
    PD_TABLE,
    phrase("Columns H and L were swapped. The higher-rated player expects more than half."),
    other_rule("pd", lambda gap: pd_at(gap and -gap)),
)
OUTDATED_K = Mistake(
    "outdated-k",
    WHICH_K,
    phrase(
        "Today K is 40, 20 or 10; in 2004–06 it was 25, 15 or 10. The K of the wrong years was "
        "used."
    ),
    other(RuleSet, _k_of_other_period),
    includes="newcomer-k-25",
)
PEAK_FORGOTTEN = Mistake(
    "peak-forgotten",
    WHICH_K,
    phrase("K was chosen by today's rating. The highest rating ever published decides."),
    other(Career, lambda career: career._replace(peak=career.rating)),
)
JUNIOR_FORGOTTEN = Mistake(
    "junior-forgotten",
    WHICH_K,
    phrase("The player's age was overlooked. A junior who has never reached 2300 has K 40."),
    other(RuleSet, lambda rules: replace(rules, junior=None)),
)
NEWCOMER_FORGOTTEN = Mistake(
    "newcomer-forgotten",
    WHICH_K,
    phrase("The games so far were overlooked. A player with fewer than 30 has the highest K."),
    other(Career, lambda career: career._replace(games=NEVER)),
)
LIMIT_FORGOTTEN = Mistake(
    "limit-forgotten",
    K_LIMIT,
    phrase("K was not limited. K times the games of the period may not exceed 700."),
    other(RuleSet, lambda rules: replace(rules, k_times_games=None)),
)
K_ROUNDED_UP = Mistake(
    "k-rounded-up",
    K_LIMIT,
    phrase("K was rounded up. Drop the fraction, or K times the games is still over 700."),
    bent_rule("k", _k_to_the_nearest),
)
CHANGE_CUT_OFF = Mistake(
    "change-cut-off",
    ROUNDING,
    phrase("The change was cut off. Round it to the nearest whole number."),
    other_rule("rounded", int),
)
FORFEIT_COUNTED = Mistake(
    "forfeit-counted",
    WHICH_GAMES,
    phrase("A forfeit was counted. Only games played on the board count."),
    other_games(forfeit_as_played),
)
UNRATED_COUNTED = Mistake(
    "unrated-counted",
    WHICH_GAMES,
    phrase(
        "An unrated opponent was counted as 1400. That is for norms: here the game is left out."
    ),
    other_games(lambda game: replace(game, rating=game.rating or 1400)),
)
LIST_AT_THE_END = Mistake(
    "list-at-the-end",
    WHICH_LIST,
    phrase("That list is in force when the event ends. The first day decides."),
    other(date, lambda start: start + timedelta(14)),
)
OTHER_LISTS = Mistake(
    "other-lists",
    WHICH_LIST,
    phrase(
        "Today's lists are monthly; in 2004–06 they came every three months. The calendar of the "
        "wrong years was used."
    ),
    other(
        RuleSet, lambda rules: replace(rules, months_between_lists=3 // rules.months_between_lists)
    ),
)
C_FORGOTTEN = Mistake(
    "c-forgotten",
    COEFFICIENT,
    phrase("The coefficient c was left out."),
    other(RuleSet, lambda rules: replace(rules, coefficients={0: Decimal(1)})),
)
PD_STRAIGHT_LINE = Mistake(
    "pd-straight-line",
    PD_TABLE,
    phrase("PD was worked out by a shortcut: ½ + difference / 800. FIDE's rules use table 8.1.2."),
    other_rule("pd", _pd_from_a_line),
)
PD_FORMULA = Mistake(
    "pd-formula",
    PD_TABLE,
    phrase("PD was taken from a formula. FIDE's rules use the printed table 8.1.2."),
    other_rule("pd", _pd_from_a_formula),
)
ALL_POINTS_COUNTED = Mistake(
    "all-points-counted",
    WHICH_GAMES,
    phrase("Those are the points in the standings. W is only the score in the games that count."),
    other_rule("score", lambda results: sum(results, LOSS), "results"),
)
NEWCOMER_K_25 = Mistake(
    "newcomer-k-25",
    WHICH_K,
    phrase("Today a player with fewer than 30 games has K 40. K 25 for a newcomer ended in 2011."),
    both(other(RuleSet, lambda rules: replace(rules, k_new=25)), other(Career, _as_a_newcomer)),
)
CHANGE_REVERSED = Mistake(
    "change-reversed",
    CHANGE,
    phrase(
        "The subtraction is the wrong way round. It is W − We: a player who scores more than "
        "expected gains rating."
    ),
    other_rule("change", lambda k, w, we, c: change_of(k, we, w, c), "k", "score", "expected", "c"),
)
EACH_GAME_ROUNDED = Mistake(
    "each-game-rounded",
    ROUNDING,
    phrase("Each game's change was rounded. Keep the decimals, and round only the total."),
    other(Steps, _rounding_each_game),
)
EACH_EVENT_ROUNDED = Mistake(
    "each-event-rounded",
    ROUNDING,
    phrase("Each event's change was rounded. Keep the decimals, and round only the total."),
    other_rule("change", _event_change_rounded, "k", "score", "expected", "c"),
)
