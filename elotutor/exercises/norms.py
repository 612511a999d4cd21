"""Questions on norms, the last round and titles."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from elotutor.calculations.norms.check import NormCheck, check_norm, games_credited
from elotutor.calculations.norms.conditions import NORM_GAMES
from elotutor.calculations.norms.last_round import RESULTS, last_round, weakest_opponent
from elotutor.calculations.norms.title import TitleCheck, check_title
from elotutor.exercises import mistakes, norm_mistakes
from elotutor.exercises.cards import norm_card_table
from elotutor.exercises.question import Ask, Question
from elotutor.games import DRAW, Event
from elotutor.language import _, points, show
from elotutor.rules.titles import NormRules
from elotutor.working import Table
from elotutor.workings.last_round import need_text

_CARD_MISTAKES = [
    norm_mistakes.FLOOR_FORGOTTEN,
    norm_mistakes.EVERY_LOW_RAISED,
    norm_mistakes.FORFEIT_IN_NORM,
    norm_mistakes.CM_COUNTED,
    norm_mistakes.LOWER_MASTERS,
    norm_mistakes.OWN_FEDERATION_OVERLOOKED,
    mistakes.LOWEST_AVERAGE_FORGOTTEN,
]
_SAME_REASON = {
    "own-federation": "federations",
    "one-federation": "federations",
    "share": "performance",
}


def reasons_against(check: NormCheck) -> list[str]:
    failed = (condition.name for condition in check.conditions if not condition.met)
    return list(dict.fromkeys(_SAME_REASON.get(name, name) for name in failed))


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


def norm_question(title: NormRules, federation: str, event: Event) -> Question:
    options = {
        "yes": _("Yes, a norm"),
        "games": _("No: too few games"),
        "title-holders": _("No: too few title holders"),
        "masters": _("No: too few masters"),
        "federations": _("No: the federations"),
        "average": _("No: the average is too low"),
        "performance": _("No: the score is too low"),
    }
    text = [_setting(title, federation, event), _("Is it a norm? If not, say why.")]
    asks = [
        Ask(_("Average after the floor"), lambda r: r.average),
        Ask(_("Verdict"), lambda r: [*reasons_against(r), "yes"][0], options=options),
    ]
    if event.rounds > NORM_GAMES:
        text.append(
            _(
                "Ignore games only if that makes a norm: as few as will do, and then those that "
                "leave the best performance."
            )
        )
        asks.insert(0, Ask(_("Games that count"), lambda r: r.games))
    return Question(
        " ".join(text),
        _floor_hint(title),
        check_norm,
        {"title": title, "games": event, "federation": federation},
        asks,
        [norm_mistakes.NOTHING_IGNORED, *_CARD_MISTAKES],
        [norm_card_table(event)],
    )


def last_round_question(title: NormRules, federation: str, event: Event) -> Question:
    options = {str(result): need_text(result) for result in (*RESULTS, None)}
    task = _("The last round is paired. What result does it take?")
    return Question(
        f"{_setting(title, federation, event)} {task}",
        _floor_hint(title),
        last_round,
        {"title": title, "games": event, "federation": federation},
        [
            Ask(_("Average after the floor"), lambda r: r.best_case.average),
            Ask(_("Result needed"), lambda r: str(r.result), options=options),
        ],
        _CARD_MISTAKES,
        [norm_card_table(event)],
    )


def opponent_question(title: NormRules, federation: str, event: Event) -> Question:
    task = _(
        "The last round is not yet paired. What is the lowest rating against which a draw will do?"
    )
    return Question(
        f"{_setting(title, federation, event)} {task}",
        _(
            "Find the lowest average for the score after a draw. Half a point less still rounds "
            "up to it. Multiply by the games, and take away the ratings so far, after the floor."
        ),
        weakest_opponent,
        {"title": title, "games": event, "score": DRAW, "federation": federation},
        [Ask(_("Lowest rating"), lambda r: r and r.rating)],
        _CARD_MISTAKES[:2],
        [norm_card_table(event)],
    )


class Certificate(NamedTuple):
    games: int
    score: Decimal
    needed: Decimal
    exempt: bool
    large: bool


def _apply(title: NormRules, rating: int, peak: int, norms: Sequence[Certificate]) -> TitleCheck:
    held = [
        {
            "games": games_credited(norm.games, norm.score - norm.needed, norm.games),
            "exempt": norm.exempt,
            "large_event": norm.large,
            "single_round_days": True,
            "on": date(2025, 6, 1),
        }
        for norm in norms
    ]
    return check_title(title, rating=max(rating, peak), norms=held)


def title_question(
    title: NormRules, rating: int, peak: int, norms: Sequence[Certificate]
) -> Question:
    options = {
        "nothing": _("Nothing"),
        "rating": _("The rating"),
        "norm-games": _("More games in norms"),
        "unexempt": _("A norm without an exemption"),
        "large-event": _("A norm from a large Swiss"),
    }
    rows = [
        [
            _("Swiss, 80 players averaging 2200") if norm.large else _("Closed round robin"),
            _("yes") if norm.exempt else _("no"),
            show(norm.games),
            points(norm.score),
            points(norm.needed),
        ]
        for norm in norms
    ]
    headings = [_("Event"), _("Exemption used"), _("Games"), _("Score made"), _("Score needed")]
    return Question(
        _(
            "A player rated {rating}, with a highest rating of {peak}, holds these {title} norms. "
            "All were made in 2025, at one round a day. What does the title still lack?",
            rating=rating,
            peak=peak,
            title=title.title,
        ),
        _(
            "Credit each event alone: its games, and one more for each whole spare point. The "
            "title needs 27, and a rating of {rating}. Then look at the kinds of event.",
            rating=title.title_rating,
        ),
        _apply,
        {"title": title, "rating": rating, "peak": peak, "norms": norms},
        [
            Ask(_("Games in norms"), lambda r: sum(norm.games for norm in r.norms)),
            Ask(_("Still lacking"), lambda r: [*r.missing, "nothing"][0], options=options),
        ],
        [
            norm_mistakes.SURPLUS_FORGOTTEN,
            norm_mistakes.HALVES_ADDED,
            norm_mistakes.EXEMPTIONS_OVERLOOKED,
            norm_mistakes.LARGE_EVENT_OVERLOOKED,
            norm_mistakes.PRESENT_RATING,
        ],
        [Table(headings, rows, words=(0, 1))],
    )
