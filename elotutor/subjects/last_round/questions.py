"""Questions on what a norm still needs, and their worksheets."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from elotutor.language import _, phrase, points
from elotutor.rules.games import DRAW, System
from elotutor.rules.norms import Applicant
from elotutor.rules.requirements import NormRules
from elotutor.subjects.common.cards import norm_card_table
from elotutor.subjects.common.games import Event
from elotutor.subjects.common.slips import in_a_score
from elotutor.subjects.last_round.mistakes import HALF_SKIPPED, LEAGUE_COUNTED_WHOLE
from elotutor.subjects.last_round.result import (
    LastRound,
    Opponent,
    last_round,
    last_round_for,
    weakest_opponent,
)
from elotutor.subjects.last_round.search import RATINGS
from elotutor.subjects.norm_tables.mistakes import NORM_TABLE
from elotutor.subjects.norm_tables.questions import (
    LEAST_AVERAGE,
    NEEDED,
    TABLE_BLANKS,
    average_hint,
)
from elotutor.subjects.norms.mistakes import FLOOR, WHOLE_CARD_MISTAKES, after_ignoring
from elotutor.subjects.norms.questions import (
    CARD_BLANKS,
    CARD_MISTAKES,
    LOWEST,
    SCORE,
    as_seen,
    card_blanks,
    card_worksheet,
    how_to_ignore,
    norm_sum,
    on_card,
    seeker_text,
    swiss_text,
    ways_to_ignore,
    without_rounds,
)
from elotutor.subjects.norms.result import check_norm
from elotutor.subjects.performance.mistakes import (
    AVERAGE,
    DP_SIGN,
    DP_WRONG_TABLE,
    P_CUT_OFF,
)
from elotutor.tutor import Mistake, Sum, Worksheet
from elotutor.tutor.form import Blank, Form, Role, Unit
from elotutor.tutor.slips import in_a_sum
from elotutor.tutor.sums import Choice


def league_text(rounds: int) -> str:
    return _(
        "The event is a league of {rounds} rounds, in which every team meets every other. It "
        "is in order, and gives no exemption.",
        rounds=rounds,
    )


_OPPONENT_BLANKS = TABLE_BLANKS | {
    "score": replace(SCORE, label=phrase("Score with that result")),
    "average": LEAST_AVERAGE,
    "needed": Blank(
        AVERAGE,
        phrase("Lowest total that rounds to that average"),
        Unit.RATING,
        slips=in_a_sum,
    ),
    "lowest": LOWEST,
    "so_far": Blank(FLOOR, phrase("Total of the ratings so far"), Unit.RATING, slips=in_a_sum),
    "rating": Blank(
        FLOOR,
        phrase("Lowest rating of the last opponent"),
        Unit.RATING,
        slips=in_a_sum,
        searched=True,
        highest=RATINGS[-1],
    ),
}


def opponent_form(_opponent: Opponent) -> Form:
    return Form(_OPPONENT_BLANKS)


def last_round_form(result: LastRound) -> Form:
    if result.to_play == 1:
        last = Blank(NORM_TABLE, phrase("Result needed in the last round"))
        label = phrase("Score needed in all, even if out of reach, or a dash if none will do")
        needed = replace(NEEDED, label=label, role=Role.DECIDING)
        return Form(card_blanks(result.deciding) | {"needed": needed, "result": last})
    if result.to_play or not result.rated_opponents():
        still = Blank(NORM_TABLE, phrase("Points still to make"), slips=in_a_score)
        return Form(CARD_BLANKS | {"needed": NEEDED, "still": still})
    return Form(
        {name: _OPPONENT_BLANKS[name] for name in ("average", "needed", "so_far", "rating")}
    )


def league_question(title: NormRules, federation: str, card: Event) -> Worksheet:
    event = replace(card, system=System.TEAM_ROUND_ROBIN)
    setting = [seeker_text(title, federation), league_text(event.rounds)]
    text = [*setting, _("Is it a norm?"), how_to_ignore()]
    whole = norm_sum(check_norm(title, event, federation=federation))
    later = after_ignoring(whole.result.ignored, CARD_MISTAKES)
    whole = replace(whole, mistakes=[LEAGUE_COUNTED_WHOLE, *CARD_MISTAKES, *later])
    return on_card(text, whole, title, event).asking("games", "average", "reason")


def last_round_sum(result: LastRound) -> Sum:
    def redo(seen: Mistake) -> LastRound:
        return last_round_for(as_seen(result.who, seen), seen(result.event))

    def taken(rounds: Sequence[int]) -> Sum | None:
        if not (chosen := without_rounds(result.deciding, rounds)):
            return None
        return last_round_sum(
            replace(result, outcomes={**result.outcomes, result.result or "win": chosen})
        )

    choice = Choice("ignored", taken, lambda: ways_to_ignore(result.deciding))
    return Sum(
        result,
        redo,
        CARD_MISTAKES + WHOLE_CARD_MISTAKES,
        form=last_round_form,
        choice=choice,
    )


def last_round_worksheet(result: LastRound) -> Worksheet:
    ask = _("What score is needed if every game is counted?")
    if result.to_play == 1:
        ask = _("The last round is paired. What result does it take?")
    elif not result.to_play and result.rated_opponents():
        ask = _(
            "The next round is not yet paired. What is the lowest rating that each result needs?"
        )
    elif not result.to_play:
        return card_worksheet(last_round_sum(result), result.best_case, result.best_case.event, ask)
    return card_worksheet(last_round_sum(result), result.best_case, result.event, ask)


def last_round_question(title: NormRules, federation: str, event: Event) -> Worksheet:
    task = _("The last round is paired. What result does it take?")
    whole = last_round_sum(last_round(title, event, federation=federation))
    text = [seeker_text(title, federation), swiss_text(event.rounds), task]
    return on_card(text, whole, title, event).asking("average", "needed", "result")


def opponent_sum(opponent: Opponent) -> Sum:
    who, (*games, last) = opponent.check.who, opponent.check.event.games
    event = replace(opponent.check.event, games=tuple(games))

    def search(seen: Mistake) -> Opponent:
        return weakest_opponent(as_seen(who, seen), event, last.score)

    mistakes = [*CARD_MISTAKES[:2], HALF_SKIPPED, P_CUT_OFF, DP_SIGN, DP_WRONG_TABLE]
    return Sum(opponent, search, mistakes, form=opponent_form)


def _opponent_hint(title: NormRules, score: Decimal) -> str:
    if score != DRAW:
        return average_hint(title)
    return _(
        "Find the average needed for the score after a draw. Take half a point from it, "
        "because averages are rounded. Multiply by the games to get the total needed. Then "
        "subtract the ratings of the opponents so far, after the floor."
    )


def opponent_worksheet(opponent: Opponent) -> Worksheet:
    *games, last = opponent.check.event.games
    ask = _(
        "What is the lowest rating against which a score of {score} will do?",
        score=points(last.score),
    )
    so_far = replace(opponent.check.event, games=tuple(games))
    sheet = card_worksheet(opponent_sum(opponent), opponent.check, so_far, ask)
    return replace(sheet, hint=_opponent_hint(opponent.check.who.rules, last.score))


def opponent_question(title: NormRules, federation: str, event: Event) -> Worksheet:
    whole = opponent_sum(weakest_opponent(Applicant(title, federation), event, DRAW))
    task = _(
        "The last round is not yet paired. What is the lowest rating against which a draw will do?"
    )
    wording = " ".join([seeker_text(title, federation), swiss_text(event.rounds), task])
    hint = _opponent_hint(title, DRAW)
    return Worksheet(wording, whole, hint=hint, tables=[norm_card_table(event)], asked=["rating"])
