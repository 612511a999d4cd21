"""The worksheets of an expected score, of K and of a rating change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from elotutor.core.games import PLAYED
from elotutor.core.rating_change.arithmetic import RatedEvent
from elotutor.core.rating_change.expected_result import ExpectedScore
from elotutor.core.rating_change.k_result import KFactor
from elotutor.core.rating_change.result import RatingChange
from elotutor.core.wording import opponent_text, result_text
from elotutor.language import Phrase, _, phrase
from elotutor.tutor import skills
from elotutor.tutor.cards import card_table, card_tables, event_facts, rules_sentence
from elotutor.tutor.form import HALF, ONE, Blank, Form, Task, Unit
from elotutor.tutor.slips import in_a_score, in_a_sum, in_pd_table

_GAMES = {"games": Decimal(3)}  # As FIDE's scheme has it: 3 marks, less ½ for each wrong figure.
_EXPECTED_BLANKS = {
    "difference": Blank(
        skills.CAP, phrase("Difference, after the cap"), Unit.LEAD, HALF, in_a_sum, "games"
    ),
    "opponent": Blank(
        skills.CAP, phrase("Opponent, after the cap"), Unit.RATING, HALF, in_a_sum, "games"
    ),
    "average": Blank(skills.AVERAGE, phrase("Opponents' average, rounded"), Unit.RATING, HALF),
    "pd": Blank(skills.PD_TABLE, Phrase("PD"), Unit.SHARE, HALF, in_pd_table, "games"),
    "expected": Blank(
        skills.EXPECTED, phrase("Expected score We, in all"), marks=HALF, slips=in_a_sum
    ),
}
_SCORE = Blank(
    skills.WHICH_GAMES,
    phrase("Score W in the games that count"),
    marks=HALF,
    slips=in_a_score,
    vouches=False,
)
_K = Blank(skills.WHICH_K, phrase("K, after any limit"), marks=HALF, vouches=False)
_CHANGE_BLANKS = _EXPECTED_BLANKS | {
    "score": _SCORE,
    "k": _K,
    "change": Blank(skills.CHANGE, None, marks=HALF, slips=in_a_sum),
    "rounded": Blank(skills.ROUNDING, phrase("Change, rounded"), marks=HALF),
    "new_rating": Blank(skills.CHANGE, None, Unit.RATING, HALF, in_a_sum),
}


def _rounds(rated: RatedEvent, *, results: bool = True) -> list[tuple[str, str]]:
    return [
        (opponent_text(game), result_text(game) if results or game.kind is not PLAYED else "")
        for game in rated.event.games
    ]


def expected_form(result: ExpectedScore) -> Form:
    return Form(_EXPECTED_BLANKS, _GAMES, {"": _rounds(result.rated, results=False)})


def k_form(_factor: KFactor) -> Form:
    listed = Blank(skills.WHICH_K, phrase("K, before any limit"))
    return Form({"listed_k": listed, "k": Blank(skills.K_LIMIT, _K.label)})


def change_form(result: RatingChange) -> Form:
    c = (
        {"c": Blank(skills.COEFFICIENT, Phrase("c"), marks=HALF)}
        if result.rules.coefficients
        else {}
    )
    rounds = {part: _rounds(rated) for part, _heading, rated in result.parts()}
    return Form(_CHANGE_BLANKS | c, _GAMES, rounds)


def counting_form(result: RatingChange) -> Form:
    blanks = {
        "counts": Blank(skills.WHICH_GAMES, phrase("Is it rated?"), marks=HALF, group="games"),
        "games": Blank(skills.WHICH_GAMES, phrase("How many rounds count"), Unit.COUNT),
        "score": replace(_SCORE, marks=ONE, vouches=True),
    }
    return Form(blanks, _GAMES, {"": _rounds(result.events[0])})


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


def expected_task(result: ExpectedScore) -> Task:
    rated = result.rated
    ask = _("What score is expected of a player rated {rating}?", rating=rated.rating)
    text = " ".join([ask, *_events_text([rated], rated.rating)])
    card = card_table(rated.event)
    played = all(game.kind is PLAYED for game in rated.event.games)
    return Task(text, [replace(card, rows=card.rows[:-1]) if played else card])


def k_task(factor: KFactor) -> Task:
    period = _("Rated games in the whole period: {games}.", games=factor.period_games)
    said = [
        _("Which K applies?"),
        *_career_text(factor),
        *([period] if factor.period_games else []),
    ]
    return Task(" ".join([*said, rules_sentence(factor.rules)]))


def change_task(result: RatingChange) -> Task:
    said = [
        _("Find the change and the new rating of a player rated {rating}.", rating=result.rating)
    ]
    said += _career_text(result.factor)
    if result.period_games > result.games:
        said.append(_("Rated games in the whole period: {games}.", games=result.period_games))
    said += _events_text(result.events, result.rating)
    return Task(" ".join(said), card_tables([rated.event for rated in result.events]))
