"""Questions on the norm tables, a whole card and the last round."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from elotutor.core.conditions import Condition
from elotutor.core.games import DRAW, Event, System
from elotutor.core.norms.arithmetic.judging import NORM_GAMES, Applicant
from elotutor.core.norms.last_round_result import (
    LastRound,
    Opponent,
    last_round,
    last_round_for,
    weakest_opponent,
)
from elotutor.core.norms.result import NormCheck, check_for, check_norm
from elotutor.core.norms.table_result import Band, NormScore, norm_table
from elotutor.core.rules.requirements import NormRules
from elotutor.core.wording import title_name
from elotutor.language import _, points
from elotutor.language.inputs import Number, as_score
from elotutor.sheet import Step
from elotutor.tutor import RIGHT, Mistake, Question, Sum
from elotutor.tutor.cards import norm_card_table
from elotutor.tutor.norms import mistakes as m

_CARD_MISTAKES = [
    m.FLOOR_FORGOTTEN,
    m.EVERY_LOW_RAISED,
    m.FORFEIT_IN_NORM,
    m.CM_COUNTED,
    m.LOWER_MASTERS,
    m.OWN_FEDERATION_OVERLOOKED,
    m.LOWEST_AVERAGE_FORGOTTEN,
]
_SAME_REASON = {
    "own-federation": "federations",
    "one-federation": "federations",
    "share": "performance",
}


def norm_score_sum(result: NormScore) -> Sum:
    def redo(seen: Mistake) -> NormScore:
        return norm_table(seen(result.table.rules), result.table.games).at(result.average)

    return Sum(
        result, redo, [m.LOWEST_AVERAGE_FORGOTTEN, m.SHARE_FORGOTTEN, m.TITLE_RATING_AS_TARGET]
    )


def norm_score_question(title: NormRules, games: int, average: int) -> Question:
    whole = norm_score_sum(norm_table(title, games).at(average))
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
        whole,
        whole.asks("score"),
    )


def _band(title: NormRules, games: int, score: Decimal) -> Band:
    return next(band for band in norm_table(title, games).bands if band.score <= score)


def band_sum(band: Band) -> Sum:
    mistakes = [m.LOWEST_AVERAGE_FORGOTTEN, m.TITLE_RATING_AS_TARGET]
    return Sum(band, lambda seen: _band(seen(band.rules), band.games, band.score), mistakes)


def band_question(title: NormRules, games: int, score: Number) -> Question:
    made = as_score(score, games)
    whole = band_sum(_band(title, games, made))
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
        whole,
        whole.asks("average"),
    )


def reasons_against(conditions: Iterable[Condition]) -> list[str]:
    failed = (condition.name for condition in conditions if not condition.met)
    return list(dict.fromkeys(_SAME_REASON.get(name, name) for name in failed))


def _as_seen(who: Applicant, seen: Mistake) -> Applicant:
    return seen(replace(who, rules=seen(who.rules)))


def _setting(title: NormRules, federation: str, event: Event) -> str:
    return _(
        "A player from {federation} seeks a norm for {title} in a Swiss of {rounds} rounds. The "
        "event is in order, and gives no exemption.",
        federation=federation,
        title=title.title,
        rounds=event.rounds,
    )


def _floor_hint(title: NormRules) -> str:
    return _(
        "Count titles and federations first. Then raise the single lowest opponent to {floor}, "
        "and take the average. It must reach {lowest}, and the performance {target}.",
        floor=title.floor,
        lowest=title.lowest_average,
        target=title.performance,
    )


def _reason_step(check: NormCheck) -> Iterator[Step]:
    options = {
        "yes": _("Yes, a norm"),
        "games": _("No: too few games"),
        "title-holders": _("No: too few title holders"),
        "masters": _("No: too few masters"),
        "federations": _("No: the federations"),
        "average": _("No: the average is too low"),
        "performance": _("No: the score is too low"),
    }

    def reason(conditions: Iterable[Condition]) -> str:
        return [*reasons_against(conditions), "yes"][0]

    def rule(*figures: Any) -> str:
        return reason(check.retested(*figures))

    uses, asked = ["judged", *check.figures_tested], _("Verdict")
    yield Step("reason", "", reason(check.conditions), rule, uses, prompt=asked, options=options)


def norm_sum(check: NormCheck) -> Sum:
    def redo(seen: Mistake) -> NormCheck:
        return check_for(_as_seen(check.who, seen), seen(check.event))

    return Sum(check, redo, [m.NOTHING_IGNORED, *_CARD_MISTAKES], _reason_step)


def _how_to_ignore() -> str:
    return _(
        "Ignore games only if that makes a norm: as few as will do, and then those that leave the "
        "best performance."
    )


def norm_question(title: NormRules, federation: str, event: Event) -> Question:
    text = [_setting(title, federation, event), _("Is it a norm? If not, say why.")]
    if long := event.rounds > NORM_GAMES:
        text.append(_how_to_ignore())
    whole = norm_sum(check_norm(title, event, federation=federation))
    asks = whole.asks(*["games"] * long, "average", "reason")
    return Question(" ".join(text), _floor_hint(title), whole, asks, [norm_card_table(event)])


def league_question(title: NormRules, federation: str, card: Event) -> Question:
    event = replace(card, system=System.TEAM_ROUND_ROBIN)
    setting = _(
        "A player from {federation} seeks a norm for {title} in a league of {rounds} rounds, in "
        "which every team meets every other. The event is in order, and gives no exemption.",
        federation=federation,
        title=title.title,
        rounds=event.rounds,
    )
    text = " ".join([setting, _("Is it a norm? If not, say why."), _how_to_ignore()])
    whole = norm_sum(check_norm(title, event, federation=federation))
    whole = replace(whole, mistakes=[m.LEAGUE_COUNTED_WHOLE, *_CARD_MISTAKES])
    asks = whole.asks("games", "average", "reason")
    return Question(text, _floor_hint(title), whole, asks, [norm_card_table(event)])


def long_event_question(title: NormRules, federation: str, cards: m.LongEvent) -> Question:
    def redo(seen: Mistake) -> NormCheck:
        who = _as_seen(Applicant(title, federation), seen)
        return check_for(who, seen(seen(cards).on_the_day))

    setting = _(
        "A player from {federation} seeks a norm for {title} in a Swiss that is played from "
        "October to April. The event is in order, and gives no exemption.",
        federation=federation,
        title=title.title,
    )
    text = " ".join([setting, _("Is it a norm? If not, say why.")])
    whole = Sum(redo(RIGHT), redo, [m.FIRST_LIST_KEPT, *_CARD_MISTAKES], _reason_step)
    tables = [
        replace(norm_card_table(cards.at_the_start), caption=_("The opponents at the start")),
        replace(norm_card_table(cards.on_the_day), caption=_("On the day of each game")),
    ]
    return Question(text, _floor_hint(title), whole, whole.asks("average", "reason"), tables)


def last_round_sum(result: LastRound) -> Sum:
    def redo(seen: Mistake) -> LastRound:
        return last_round_for(_as_seen(result.who, seen), seen(result.event))

    return Sum(result, redo, _CARD_MISTAKES)


def last_round_question(title: NormRules, federation: str, event: Event) -> Question:
    task = _("The last round is paired. What result does it take?")
    whole = last_round_sum(last_round(title, event, federation=federation))
    text, asks = f"{_setting(title, federation, event)} {task}", whole.asks("average", "result")
    return Question(text, _floor_hint(title), whole, asks, [norm_card_table(event)])


def opponent_question(title: NormRules, federation: str, event: Event) -> Question:
    def search(seen: Mistake) -> Opponent:
        return weakest_opponent(Applicant(seen(title), federation), event, DRAW)

    whole = Sum(search(RIGHT), search, _CARD_MISTAKES[:2])
    task = _(
        "The last round is not yet paired. What is the lowest rating against which a draw will do?"
    )
    return Question(
        f"{_setting(title, federation, event)} {task}",
        _(
            "Find the lowest average for the score after a draw. Half a point less still rounds "
            "up to it. Multiply by the games, and take away the ratings so far, after the floor."
        ),
        whole,
        whole.asks("rating"),
        [norm_card_table(event)],
    )
