"""Questions on expected scores, K, rating changes and first ratings."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from elotutor.calculations.change import RatingChange, rating_change
from elotutor.calculations.expected import expected_score
from elotutor.calculations.first_rating import first_rating
from elotutor.calculations.k_factor import KFactor, k_factor
from elotutor.exercises import mistakes
from elotutor.exercises.cards import card_tables, rules_sentence
from elotutor.exercises.question import Ask, Question, Worked
from elotutor.games import Event
from elotutor.language import _, listing, month_and_year, points, show, signed
from elotutor.rules.model import RuleSet
from elotutor.working import Sheet, Step
from elotutor.workings.common import source

_EXPECTATION_MISTAKES = [
    mistakes.CAP_FORGOTTEN,
    mistakes.OTHER_CAP,
    mistakes.CAP_ABOVE_2650,
    mistakes.OTHER_EXPECTATION,
    mistakes.PD_WRONG_TABLE,
    mistakes.COLUMNS_SWAPPED,
]
_K_MISTAKES = [
    mistakes.PEAK_FORGOTTEN,
    mistakes.JUNIOR_FORGOTTEN,
    mistakes.NEWCOMER_FORGOTTEN,
    mistakes.OUTDATED_K,
]
_COUNTING_MISTAKES = [mistakes.FORFEIT_COUNTED, mistakes.UNRATED_COUNTED]


def _expectation_hint(rules: RuleSet) -> str:
    if rules.against_average:
        return _(
            "Move each opponent to within {cap} of the player, average them, read table 8.1.2 "
            "once and multiply by the games.",
            cap=rules.cap.points,
        )
    return _("Read table 8.1.2 for each game, and add up. {cap}", cap=rules.cap.rule)


def expected_question(rating: int, opponents: Sequence[int], rules: RuleSet) -> Question:
    text = _(
        "A player rated {rating} meets opponents rated {ratings}. What score is expected, to two "
        "decimals?",
        rating=rating,
        ratings=listing(opponents),
    )
    return Question(
        f"{text} {rules_sentence(rules)}",
        _expectation_hint(rules),
        expected_score,
        {"rating": rating, "opponents": opponents, "rules": rules},
        [Ask(_("Expected score"), lambda r: r.score)],
        _EXPECTATION_MISTAKES,
    )


def history(games_played: int, peak: int, age: int) -> dict[str, Any]:
    """What K depends on. `age` is reached in the year of the event, so the year is immaterial."""
    return {"games_played": games_played, "peak": peak, "born": 2026 - age, "on": date(2026, 6, 1)}


def _player_text(rating: int, player: Mapping[str, Any]) -> str:
    return _(
        "A player rated {rating} turns {age} this year, has {games} rated games so far, and has "
        "a highest rating of {peak}.",
        rating=rating,
        age=player["on"].year - player["born"],
        games=player["games_played"],
        peak=player["peak"],
    )


def _k(rating: int, player: Mapping[str, Any], rules: RuleSet, period_games: int = 0) -> KFactor:
    return k_factor(rating, **player, period_games=period_games, rules=rules)


def k_question(rating: int, player: Mapping[str, Any], games: int, rules: RuleSet) -> Question:
    ask = _("This period brings {games} more rated games. Which K applies to them?", games=games)
    return Question(
        f"{_player_text(rating, player)} {ask} {rules_sentence(rules)}",
        _(
            "Look at the highest rating, the age and the games so far, in that order. Today's "
            "rules also limit K times the games of the period."
        ),
        _k,
        {"rating": rating, "player": player, "period_games": games, "rules": rules},
        [Ask("K", lambda r: r.k)],
        [*_K_MISTAKES, mistakes.LIMIT_FORGOTTEN],
    )


def _change(
    rating: int, player: Mapping[str, Any], events: Sequence[Event], rules: RuleSet
) -> RatingChange:
    return rating_change(rating, events, k=_k(rating, player, rules), rules=rules)


def change_question(
    rating: int,
    player: Mapping[str, Any],
    events: Sequence[Event],
    rules: RuleSet,
    *,
    guided: bool = False,
) -> Question:
    text = [_player_text(rating, player)]
    if clock := events[0].time_control:
        text.append(_("The rate of play is {clock}.", clock=clock))
    text.append(_("These are all the games of the period. Find the change and the new rating."))
    steps = [Ask(_("Expected score"), lambda r: r.expected), Ask("K", lambda r: r.k)]
    formula = _("Leave out what does not count. The change is K × (W − We), rounded only once.")
    by_speed = _("Multiply the change by c.") if rules.coefficients else ""
    return Question(
        " ".join([*text, rules_sentence(rules)]),
        f"{formula} {_expectation_hint(rules)} {by_speed}".strip(),
        _change,
        {"rating": rating, "player": player, "events": events, "rules": rules},
        [
            *(steps if guided else []),
            Ask(_("Change, before rounding"), lambda r: r.change, signed),
            Ask(_("New rating"), lambda r: r.new_rating),
        ],
        [
            *_COUNTING_MISTAKES,
            *_EXPECTATION_MISTAKES,
            *_K_MISTAKES,
            mistakes.LIMIT_FORGOTTEN,
            mistakes.C_FORGOTTEN,
            mistakes.CHANGE_CUT_OFF,
        ],
        card_tables(events),
    )


def _count(rating: int, events: Sequence[Event], rules: RuleSet) -> RatingChange:
    return rating_change(rating, events, k=rules.k_established, rules=rules)


def counting_question(rating: int, event: Event, rules: RuleSet) -> Question:
    text = _(
        "This is the card of a player rated {rating} in a Swiss. How many games are rated, and "
        "what score do they give?",
        rating=rating,
    )
    return Question(
        f"{text} {rules_sentence(rules)}",
        _("Ask two things of each round: was it played on the board, and is the opponent rated?"),
        _count,
        {"rating": rating, "events": [event], "rules": rules},
        [Ask(_("Games that count"), lambda r: r.games), Ask(_("Score"), lambda r: r.score, points)],
        _COUNTING_MISTAKES,
        card_tables([event]),
    )


def _list_in_force(events: Sequence[Event], rules: RuleSet) -> Worked:
    start = events[0].start or date.min
    first = rules.list_in_force(start)
    steps = [
        Step(_("Months between lists"), "", show(rules.months_between_lists)),
        Step(_("Rating list"), f"{show(start)} →", month_and_year(first)),
    ]
    return Worked(first.isoformat(), Sheet(month_and_year(first), source(rules), steps))


def list_question(event: Event, months: Sequence[date], rules: RuleSet) -> Question:
    text = _(
        "An event starts on {day} and ends in the following month. Which list gives its ratings?",
        day=event.start,
    )
    options = {month.isoformat(): month_and_year(month) for month in months}
    return Question(
        f"{text} {rules_sentence(rules)}",
        _("Only the first day matters. The article's lists are quarterly, and today's monthly."),
        _list_in_force,
        {"events": [event], "rules": rules},
        [Ask(_("Rating list"), lambda r: r.figure, options=options)],
        [mistakes.LIST_AT_THE_END, mistakes.OTHER_LISTS],
    )


def first_rating_question(
    events: Sequence[Event], rules: RuleSet, *, provisional: bool = False
) -> Question:
    text = [_("These are all the games of an unrated player, in Swiss events.")]
    if provisional:
        ask = Ask(_("Provisional rating"), lambda r: r.provisional)
        text.append(_("What provisional rating do they give?"))
    else:
        ask = Ask(_("First rating"), lambda r: r.rating)
        text.append(_("What is the first rating? Answer “none” if it is not yet earned."))
    if rules.added_draws:
        hint = _(
            "Pool the games that count, and add two draws against 1800. Then add dp to the "
            "average, and check the limits."
        )
    else:
        hint = _(
            "Test each event for 3 rated opponents and 1 point. Start from their average: over "
            "50% add 12.5 for each half point, and under 50% add dp."
        )
    return Question(
        " ".join([*text, rules_sentence(rules)]),
        hint,
        first_rating,
        {"events": events, "rules": rules},
        [ask],
        [
            *_COUNTING_MISTAKES,
            mistakes.DRAWS_FORGOTTEN,
            *([mistakes.OLD_FIRST_RATING] if rules.added_draws else []),
            mistakes.CEILING_FORGOTTEN,
            mistakes.PERFORMANCE_AS_PROVISIONAL,
            mistakes.WEAK_EVENT_COUNTED,
            mistakes.WINDOW_FORGOTTEN,
        ],
        card_tables(events),
    )
