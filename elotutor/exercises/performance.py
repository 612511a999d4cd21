"""Questions on performances and the norm tables."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from elotutor.calculations.norm_table import Band, NormScore, norm_table
from elotutor.calculations.performance import Performance, ScoreNeeded, perform, score_needed
from elotutor.exercises import mistakes
from elotutor.exercises.question import Ask, Question
from elotutor.inputs import Number, as_score
from elotutor.language import _, listing, points, signed
from elotutor.rules.titles import NormRules
from elotutor.workings.common import title_name


def _perform(own: int, **given: Any) -> Performance:
    return perform(**given)


def performance_question(
    own: int, score: Number, games: int, opponents: int | Sequence[int], *, guided: bool = False
) -> Question:
    """`opponents` is their average, or all their ratings. A guided question asks for each step."""
    made = as_score(score, games)
    facts = {"own": own, "score": points(made), "games": games}
    if isinstance(opponents, int):
        mean = Fraction(opponents)
        text = _(
            "A player rated {own} scores {score} out of {games} against an average of {average}. "
            "What is the performance?",
            average=opponents,
            **facts,
        )
    else:
        mean = Fraction(sum(opponents), games)
        text = _(
            "A player rated {own} scores {score} out of {games} against opponents rated "
            "{ratings}. What is the performance?",
            ratings=listing(opponents),
            **facts,
        )
    steps = [Ask("p", lambda r: r.p), Ask("dp", lambda r: r.dp, signed)]
    return Question(
        text,
        _(
            "Divide the score by the games and round to two decimals. Find that p in table 8.1.1, "
            "and add its dp to the opponents' average."
        ),
        _perform,
        {"own": own, "score": made, "games": games, "mean": mean},
        [*(steps if guided else []), Ask(_("Performance"), lambda r: r.rating)],
        [
            mistakes.OWN_RATING,
            mistakes.P_CUT_OFF,
            mistakes.AVERAGE_CUT_OFF,
            mistakes.DP_SIGN,
            mistakes.DP_WRONG_TABLE,
        ],
    )


def _needed(target: int, average: int, games: int, trust: str = "") -> ScoreNeeded:
    """`trust` names an estimate that is taken for the answer without the forward check."""
    result = score_needed(target, average, games)
    if trust and (estimate := getattr(result, trust)):
        return replace(result, score=estimate.score, enough=None, too_little=None)
    return result


def needed_question(target: int, average: int, games: int, *, guided: bool = False) -> Question:
    estimate = Ask(_("Estimate, table 8.1.1 backwards"), lambda r: r.estimate)
    return Question(
        _(
            "What is the lowest score in {games} games that gives a performance of {target} or "
            "more against an average of {average}?",
            games=games,
            target=target,
            average=average,
        )
        + (" " + _("Give the estimate first, to two decimals.") if guided else ""),
        _(
            "Find the first dp at or above the difference, and multiply its p by the games. Then "
            "work out the performance of the half points on either side."
        ),
        _needed,
        {"target": target, "average": average, "games": games},
        [*([estimate] if guided else []), Ask(_("Score needed"), lambda r: r.score, points)],
        [mistakes.HAND_ESTIMATE, mistakes.TABLE_ESTIMATE, mistakes.GAP_REVERSED],
    )


def _norm_score(title: NormRules, games: int, average: int) -> NormScore:
    return norm_table(title, games).at(average)


def norm_score_question(title: NormRules, games: int, average: int) -> Question:
    return Question(
        _(
            "What score does a {title} norm need in {games} games against an average of "
            "{average}? Answer “none” if no score is enough.",
            title=title_name(title.title),
            games=games,
            average=average,
        ),
        _(
            "The performance must reach {target}, the average {lowest}, and the score 35%.",
            target=title.performance,
            lowest=title.lowest_average,
        ),
        _norm_score,
        {"title": title, "games": games, "average": average},
        [Ask(_("Score needed"), lambda r: r.score, points)],
        [
            mistakes.LOWEST_AVERAGE_FORGOTTEN,
            mistakes.SHARE_FORGOTTEN,
            mistakes.TITLE_RATING_AS_TARGET,
        ],
    )


def _band(title: NormRules, games: int, score: Decimal) -> Band:
    return next(band for band in norm_table(title, games).bands if band.score <= score)


def band_question(title: NormRules, games: int, score: Number) -> Question:
    made = as_score(score, games)
    return Question(
        _(
            "What is the lowest average at which {score} out of {games} meets the table for a "
            "{title} norm?",
            score=points(made),
            games=games,
            title=title_name(title.title),
        ),
        _(
            "Take the dp of that score from {target}. The average may never be under {lowest}.",
            target=title.performance,
            lowest=title.lowest_average,
        ),
        _band,
        {"title": title, "games": games, "score": made},
        [Ask(_("Lowest average"), lambda r: r.lowest)],
        [mistakes.LOWEST_AVERAGE_FORGOTTEN, mistakes.TITLE_RATING_AS_TARGET],
    )
