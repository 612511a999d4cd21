"""The worksheets of an expected score, of K and of a rating change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from elotutor.language import Phrase, _, listing, month_and_year, phrase, show
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import PLAYED
from elotutor.rules.rating_change import RatedEvent, k_for, rate_event, standing_of
from elotutor.sheet import Step
from elotutor.subjects.common.cards import (
    card_table,
    card_tables,
    event_facts,
    rules_sentence,
)
from elotutor.subjects.common.games import Event
from elotutor.subjects.common.own_wording import sum_under
from elotutor.subjects.common.slips import in_a_score, in_pd_table, pd_row
from elotutor.subjects.common.wording import opponent_text, result_text, source, sum_of
from elotutor.subjects.performance.mistakes import AVERAGE
from elotutor.subjects.rating_change import mistakes as m
from elotutor.subjects.rating_change.expected_result import ExpectedScore, expected_score
from elotutor.subjects.rating_change.k_result import KFactor, k_factor
from elotutor.subjects.rating_change.mistakes import (
    CAP,
    CHANGE,
    EXPECTED,
    K_LIMIT,
    PD_TABLE,
    ROUNDING,
    WHICH_GAMES,
    WHICH_K,
    WHICH_LIST,
)
from elotutor.subjects.rating_change.result import RatingChange, rating_change, settle
from elotutor.subjects.time_control.mistakes import COEFFICIENT
from elotutor.tutor import RIGHT, LookUp, Mistake, Sum, Worksheet
from elotutor.tutor.form import HALF, ONE, Blank, Form, Role, Unit, only
from elotutor.tutor.slips import in_a_sum

_GAMES = {"games": Decimal(3)}  # As FIDE's scheme has it: 3 marks, less ½ for each wrong figure.
_EXPECTED_BLANKS = {
    "difference": Blank(
        CAP, phrase("Difference, after the cap"), Unit.LEAD, HALF, in_a_sum, "games"
    ),
    "opponent": Blank(CAP, phrase("Opponent, after the cap"), Unit.RATING, HALF, in_a_sum, "games"),
    "average": Blank(AVERAGE, phrase("Opponents' average, rounded"), Unit.RATING, HALF),
    "pd": Blank(PD_TABLE, Phrase("PD"), Unit.SHARE, HALF, in_pd_table, "games", row=pd_row),
    "expected": Blank(
        EXPECTED,
        phrase("Expected score We, in all"),
        marks=HALF,
        slips=in_a_sum,
        bare=phrase("Expected score"),
    ),
}
_SCORE = Blank(
    WHICH_GAMES,
    phrase("Score W in the games that count"),
    marks=HALF,
    slips=in_a_score,
    vouches=False,
)
_K = Blank(WHICH_K, phrase("K, after any limit"), marks=HALF, vouches=False, bare=Phrase("K"))
_CHANGE_BLANKS = _EXPECTED_BLANKS | {
    "score": _SCORE,
    "k": _K,
    "change": Blank(
        CHANGE, None, marks=HALF, slips=in_a_sum, bare=phrase("Change, with its decimals")
    ),
    "rounded": Blank(ROUNDING, phrase("Change, rounded"), marks=HALF).unguided(
        phrase("Change, in whole points"), Role.ANSWER
    ),
    "new_rating": Blank(CHANGE, None, Unit.RATING, HALF, in_a_sum),
}


def _rounds(rated: RatedEvent, *, results: bool = True) -> list[tuple[str, str]]:
    return [
        (opponent_text(game), result_text(game) if results or game.kind is not PLAYED else "")
        for game in rated.event.games
    ]


def expected_form(result: ExpectedScore) -> Form:
    return Form(_EXPECTED_BLANKS, _GAMES, {"": _rounds(result.rated, results=False)}, WHICH_GAMES)


def k_form(_factor: KFactor) -> Form:
    listed = Blank(WHICH_K, phrase("K, before any limit"))
    return Form({"listed_k": listed, "k": Blank(K_LIMIT, _K.label, bare=_K.bare)})


def change_form(result: RatingChange) -> Form:
    c = {"c": Blank(COEFFICIENT, Phrase("c"), marks=HALF)} if result.rules.coefficients else {}
    rounds = {part: _rounds(rated) for part, _heading, rated in result.parts()}
    return Form(_CHANGE_BLANKS | c, _GAMES, rounds, WHICH_GAMES)


def counting_form(result: RatingChange) -> Form:
    blanks = {
        "counts": Blank(WHICH_GAMES, phrase("Is it rated?"), marks=HALF, group="games"),
        "games": Blank(WHICH_GAMES, phrase("How many rounds count"), Unit.COUNT, role=Role.ANSWER),
        "score": replace(_SCORE, marks=ONE, vouches=True),
    }
    return Form(blanks, _GAMES, {"": _rounds(result.events[0])}, WHICH_GAMES)


def _career_text(factor: KFactor) -> list[str]:
    career, rules = factor.career, factor.rules
    if career is None:
        return [_("K is {k}.", k=factor.listed)]
    games = career.games
    said = [_("The highest rating so far is {peak}.", peak=career.peak)]
    if games is None:
        said.append(_("The player has {games} rated games or more.", games=rules.established_games))
    else:
        said.append(_("Rated games so far: {games}.", games=games))
    if rules.junior and career.rating < rules.junior_below:
        said.append(
            _("The player is a junior.") if career.junior else _("The player is not a junior.")
        )
    return said


def _events_text(events: Sequence[RatedEvent], rating: int) -> Iterator[str]:
    for number, rated in enumerate(events, 1):
        facts = event_facts(rated.event, rated.rules)
        if rated.rating != rating:
            facts.insert(0, _("The player is rated {rating}.", rating=rated.rating))
        if rated.average_given and rated.average:
            facts.append(_("The round robin gives an average Rc of {rc}.", rc=rated.average))
        text = " ".join(facts)
        yield _("Event {number}: {reason}", number=number, reason=text) if events[1:] else text


_EXPECTATION_MISTAKES = [
    m.CAP_FORGOTTEN,
    m.OTHER_CAP,
    m.CAP_ABOVE_2650,
    m.OTHER_EXPECTATION,
    m.PD_WRONG_TABLE,
    m.COLUMNS_SWAPPED,
    m.PD_STRAIGHT_LINE,
    m.PD_WRONG_TABLE_SIGNED,
]
_K_MISTAKES = [
    m.PEAK_FORGOTTEN,
    m.JUNIOR_FORGOTTEN,
    m.NEWCOMER_FORGOTTEN,
    m.OUTDATED_K,
    m.NEWCOMER_K_25,
    m.LIMIT_FORGOTTEN,
]
COUNTING_MISTAKES = [m.FORFEIT_COUNTED, m.UNRATED_COUNTED]


def _expectation_hint(rules: RuleSet) -> str:
    if rules.against_average:
        return _(
            "If an opponent is more than {cap} from the player, count them as just that far away. "
            "Then take the average, read table 8.1.2 once, and multiply by the games.",
            cap=rules.cap.points,
        )
    return _("Read table 8.1.2 for each game, and add up. {cap}", cap=rules.cap.rule)


def _change_hint(rules: RuleSet) -> str:
    formula = _("Leave out what does not count. The change is K × (W − We), rounded only once.")
    by_speed = _("Multiply the change by c.") if rules.coefficients else ""
    return f"{formula} {_expectation_hint(rules)} {by_speed}".strip()


def _rated_again(rated: RatedEvent, seen: Mistake) -> RatedEvent:
    rc = rated.average if rated.average_given else None
    return rate_event(rated.rating, seen(rated.event), seen(rated.rules), rc)


def expected_sum(result: ExpectedScore) -> Sum:
    def redo(seen: Mistake) -> ExpectedScore:
        return ExpectedScore(_rated_again(result.rated, seen))

    mistakes = [*COUNTING_MISTAKES, *_EXPECTATION_MISTAKES, m.PD_FORMULA]
    if result.rated.average is None:
        mistakes.append(m.PLAIN_AVERAGE)
    return sum_under(result.rated.rules, Sum(result, redo, mistakes, _each_step, expected_form))


def expected_worksheet(result: ExpectedScore) -> Worksheet:
    rated = result.rated
    ask = _("What score is expected of a player rated {rating}?", rating=rated.rating)
    text = " ".join([ask, *_events_text([rated], rated.rating)])
    card = card_table(rated.event)
    played = all(game.kind is PLAYED for game in rated.event.games)
    tables = [replace(card, rows=card.rows[:-1]) if played else card]
    return Worksheet(text, expected_sum(result), hint=_expectation_hint(rated.rules), tables=tables)


def _each_step(result: ExpectedScore) -> Iterator[Step]:
    if result.rated.average is None:
        uses, asked = [f"pd.{n}" for n in result.rated.counted.rounds], _("PD of each game")
        yield Step("each", rule=lambda *pds: sum_of(pds), uses=uses, dashes=["pd"], prompt=asked)


def expected_question(rating: int, opponents: Sequence[int], rules: RuleSet) -> Worksheet:
    text = _(
        "A player rated {rating} meets opponents rated {ratings}. What score is expected, to two "
        "decimals?",
        rating=rating,
        ratings=listing(opponents),
    )
    whole = expected_sum(expected_score(rating, opponents, rules=rules))
    wording = f"{text} {rules_sentence(rules)}"
    return Worksheet(wording, whole, hint=_expectation_hint(rules), asked=["expected"])


class History(NamedTuple):
    """What K depends on. The age is reached in the year of the event, whichever year that is."""

    games: int
    peak: int
    age: int

    def factor(self, rating: int, rules: RuleSet, period_games: int = 0) -> KFactor:
        facts: dict[str, Any] = {"born": 2026 - self.age, "on": date(2026, 6, 1), "rules": rules}
        return k_factor(
            rating, games_played=self.games, peak=self.peak, period_games=period_games, **facts
        )

    def text(self, rating: int) -> str:
        return _(
            "A player rated {rating} turns {age} this year, has {games} rated games so far, and "
            "has a highest rating of {peak}.",
            rating=rating,
            **self._asdict(),
        )


def _k_again(factor: KFactor, seen: Mistake) -> KFactor:
    rules, career = seen(factor.rules), seen(factor.career)
    listed = k_for(standing_of(career, rules), rules) if career else factor.listed
    return replace(factor, listed=listed, rules=rules, career=career)


def k_worksheet(factor: KFactor) -> Worksheet:
    mistakes = [*_K_MISTAKES, m.K_ROUNDED_UP]
    whole = sum_under(factor.rules, Sum(factor, partial(_k_again, factor), mistakes, form=k_form))
    period = _("Rated games in the whole period: {games}.", games=factor.period_games)
    said = [
        _("Which K applies?"),
        *_career_text(factor),
        *([period] if factor.period_games else []),
    ]
    text = " ".join([*said, rules_sentence(factor.rules)])
    hint = _(
        "Look at the highest rating, the age and the games so far, in that order. Today's "
        "rules also limit K times the games of the period."
    )
    return Worksheet(text, whole, hint="" if factor.rules.own else hint)


def k_question(rating: int, player: History, games: int, rules: RuleSet) -> Worksheet:
    ask = _("This period brings {games} more rated games. Which K applies to them?", games=games)
    sheet = k_worksheet(player.factor(rating, rules, games))
    return sheet.reworded(f"{player.text(rating)} {ask} {rules_sentence(rules)}").asking("k")


def _capped_twice(rated: RatedEvent) -> bool:
    """Whether it matters that the cap of 400 once held for a single game."""
    return sum(lead > 400 for lead in rated.real_differences) > 1 and 400 in rated.differences


def _rarer_mistakes(result: RatingChange) -> Iterator[Mistake]:
    """Every mistake is tried at every check, so these are only where the facts leave room."""
    if any(map(_capped_twice, result.events)):
        yield m.CAP_ONCE
    if result.k < result.factor.listed:
        yield m.K_ROUNDED_UP
    if len(result.events) > 1:
        yield m.EACH_EVENT_ROUNDED


def change_sum(result: RatingChange) -> Sum:
    def redo(seen: Mistake) -> RatingChange:
        events = [_rated_again(rated, seen) for rated in result.events]
        period_games = result.period_games if result.period_games > result.games else 0
        return settle(result.rating, events, _k_again(result.factor, seen), period_games)

    before = [*COUNTING_MISTAKES, *_EXPECTATION_MISTAKES, *_K_MISTAKES]
    after = [m.C_FORGOTTEN, m.CHANGE_CUT_OFF, m.CHANGE_REVERSED, m.EACH_GAME_ROUNDED]
    mistakes = [*before, m.ALL_POINTS_COUNTED, *after, *_rarer_mistakes(result)]
    return sum_under(result.rules, Sum(result, redo, mistakes, form=change_form))


def change_worksheet(result: RatingChange) -> Worksheet:
    said = [
        _("Find the change and the new rating of a player rated {rating}.", rating=result.rating)
    ]
    said += _career_text(result.factor)
    if result.period_games > result.games:
        said.append(_("Rated games in the whole period: {games}.", games=result.period_games))
    said += _events_text(result.events, result.rating)
    tables = card_tables([rated.event for rated in result.events])
    hint = _change_hint(result.rules)
    return Worksheet(" ".join(said), change_sum(result), hint=hint, tables=tables)


def change_question(
    rating: int, player: History, events: Sequence[Event], rules: RuleSet, *, guided: bool = False
) -> Worksheet:
    text = [player.text(rating)]
    if clock := events[0].time_control:
        text.append(_("The rate of play is {clock}.", clock=clock))
    text.append(_("These are all the games of the period. Find the change and the new rating."))
    whole = change_sum(rating_change(rating, events, k=player.factor(rating, rules), rules=rules))
    wording = " ".join([*text, rules_sentence(rules)])
    sheet = Worksheet(wording, whole, hint=_change_hint(rules), tables=card_tables(events))
    return sheet.asking(*(["expected", "k"] if guided else []), "change", "new_rating")


def counting_question(rating: int, event: Event, rules: RuleSet) -> Worksheet:
    text = _(
        "This is the card of a player rated {rating} in a Swiss. How many games are rated, and "
        "what score do they give?",
        rating=rating,
    )
    hint = _("Ask two things of each round: was it played on the board, and is the opponent rated?")
    result = rating_change(rating, event, k=rules.k_established, rules=rules)
    whole = replace(
        change_sum(result),
        mistakes=[*COUNTING_MISTAKES, m.ALL_POINTS_COUNTED],
        form=counting_form,
    )
    wording = f"{text} {rules_sentence(rules)}"
    sheet = Worksheet(wording, whole, hint=hint, tables=card_tables([event]))
    return sheet.asking("games", "score")


def list_question(start: date, months: Sequence[date], rules: RuleSet) -> Worksheet:
    options = {month.isoformat(): month_and_year(month) for month in months}

    def look_up(seen: Mistake) -> LookUp:
        day, lists = seen(start), seen(rules)
        rule, working = partial(lists.list_in_force, day), f"{show(day)} →"
        steps = [
            Step("months", _("Months between lists"), given=lists.months_between_lists),
            Step(
                "list",
                _("Rating list"),
                rule=rule,
                working=working,
                write=month_and_year,
                options=options,
            ),
        ]
        return LookUp(steps, lambda done: month_and_year(done["list"]), source(lists))

    text = _(
        "An event starts on {day} and ends in the following month. Which list gives its ratings?",
        day=start,
    )
    hint = _(
        "Only the first day matters. Today's lists are monthly; in 2004–06 they were quarterly."
    )
    if rules.own:
        hint = _("Only the first day matters. A year's first list is that of January.")
    mistakes, form = [m.LIST_AT_THE_END, m.OTHER_LISTS], only("list", WHICH_LIST)
    whole = sum_under(rules, Sum(look_up(RIGHT), look_up, mistakes, form=form))
    return Worksheet(f"{text} {rules_sentence(rules)}", whole, hint=hint, asked=["list"])
