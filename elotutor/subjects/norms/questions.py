"""Questions on whether a card is a norm, and their worksheets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations, islice
from typing import Any

from elotutor.language import InputError, _, phrase
from elotutor.rules.conditions import Condition
from elotutor.rules.games import WIN
from elotutor.rules.games import Event as PlainEvent
from elotutor.rules.norm_routes import barred_round, countable
from elotutor.rules.norms import NORM_GAMES, Applicant
from elotutor.rules.requirements import NormRules
from elotutor.sheet import Step
from elotutor.subjects.common.cards import norm_card_table
from elotutor.subjects.common.games import Event
from elotutor.subjects.common.slips import in_a_score
from elotutor.subjects.common.wording import system_text, title_name
from elotutor.subjects.norm_tables.mistakes import LOWEST_AVERAGE_FORGOTTEN, NORM_TABLE
from elotutor.subjects.norm_tables.questions import TABLE_BLANKS
from elotutor.subjects.norms.card_wording import TO_CONFIRM, exemption_text
from elotutor.subjects.norms.mistakes import (
    CM_COUNTED,
    EIGHT_GAMES_FORGOTTEN,
    EVERY_LOW_RAISED,
    FIRST_LIST_KEPT,
    FLOOR,
    FLOOR_FORGOTTEN,
    FORFEIT_IN_NORM,
    IGNORING,
    LOWER_MASTERS,
    NORM_GAMES_COUNTED,
    NOTHING_IGNORED,
    OPPONENTS_FEDERATIONS,
    OPPONENTS_TITLES,
    OWN_FEDERATION_OVERLOOKED,
    UNRATED_LEFT_OUT,
    WHOLE_CARD_MISTAKES,
    LongEvent,
    after_ignoring,
)
from elotutor.subjects.norms.result import NormCheck, check_for, check_norm
from elotutor.subjects.performance.mistakes import (
    TABLE_MISTAKES,
)
from elotutor.subjects.performance.questions import PERFORMANCE_BLANKS
from elotutor.tutor import RIGHT, Mistake, Sum, Worksheet
from elotutor.tutor.form import HALF, Blank, Form, Role, Unit
from elotutor.tutor.sums import Choice


def swiss_text(rounds: int) -> str:
    return _(
        "The event is a Swiss of {rounds} rounds. It is in order, and gives no exemption.",
        rounds=rounds,
    )


def long_swiss() -> str:
    return _(
        "The event is a Swiss that is played from October to April. It is in order, and gives "
        "no exemption."
    )


def how_to_ignore() -> str:
    return _(
        "Ignore games only if that makes a norm, and ignore as few as possible. If you have a "
        "choice, keep the best performance."
    )


_TITLES, _FEDERATIONS = OPPONENTS_TITLES, OPPONENTS_FEDERATIONS
_IGNORED = {"ignored": Blank(IGNORING, phrase("Rounds to ignore, or a dash"), Unit.ROUNDS, HALF)}
LOWEST = Blank(FLOOR, phrase("Lowest opponent's rating, after the floor"), Unit.RATING, HALF)
CARD_BLANKS = {
    "games": Blank(NORM_GAMES_COUNTED, None, Unit.COUNT, HALF),
    "title_holders": Blank(
        _TITLES, phrase("Opponents who count as title holders"), Unit.COUNT, HALF
    ).unguided(phrase("Title holders"), Role.DECIDING),
    "masters": Blank(_TITLES, phrase("Opponents who count as masters"), Unit.COUNT, HALF),
    "federations": Blank(
        _FEDERATIONS, phrase("Federations besides the player's own"), Unit.COUNT, HALF
    ).unguided(role=Role.DECIDING),
    "own_federation": Blank(
        _FEDERATIONS, phrase("Opponents from the player's federation"), Unit.COUNT, HALF
    ),
    "one_federation": Blank(
        _FEDERATIONS, phrase("Most opponents from any one federation"), Unit.COUNT, HALF
    ),
    "lowest": LOWEST,
    "average": Blank(FLOOR, phrase("Opponents' average, rounded"), Unit.RATING).unguided(
        phrase("Opponents' average"), Role.DECIDING
    ),
}
SCORE = Blank(
    NORM_GAMES_COUNTED, phrase("Score in the games that count"), marks=HALF, slips=in_a_score
)


def card_blanks(check: NormCheck) -> dict[str, Blank]:
    """Rounds to ignore are asked for only on a card that has games to spare."""
    spare = len(countable(check.event)) > check.route.least_games
    return (_IGNORED if spare else {}) | CARD_BLANKS


def _by_the_norm_table(sound: Mapping[str, Any]) -> bool:
    """The paper's table of scores and averages proves a verdict with no performance."""
    return {"score", "average", "verdict"} <= sound.keys()


def norm_form(check: NormCheck) -> Form:
    performance = replace(
        PERFORMANCE_BLANKS["rating"], marks=HALF, role=Role.DECIDING, spared=_by_the_norm_table
    )
    verdict = Blank(NORM_TABLE, phrase("Is it a norm?"))
    rest = {"score": SCORE, "performance": performance, "verdict": verdict}
    return Form(card_blanks(check) | TABLE_BLANKS | rest, guidance=how_to_ignore())


CARD_MISTAKES = [
    FLOOR_FORGOTTEN,
    EVERY_LOW_RAISED,
    FORFEIT_IN_NORM,
    CM_COUNTED,
    LOWER_MASTERS,
    OWN_FEDERATION_OVERLOOKED,
    LOWEST_AVERAGE_FORGOTTEN,
    EIGHT_GAMES_FORGOTTEN,
]
_SAME_REASON = {
    "own-federation": "federations",
    "one-federation": "federations",
    "share": "performance",
}


def reasons_against(conditions: Iterable[Condition]) -> list[str]:
    failed = (condition.name for condition in conditions if not condition.met)
    return list(dict.fromkeys(_SAME_REASON.get(name, name) for name in failed))


def as_seen(who: Applicant, seen: Mistake) -> Applicant:
    return seen(replace(who, rules=seen(who.rules)))


def seeker_text(title: NormRules, federation: str) -> str:
    facts = {"federation": federation, "title": title_name(title.title)}
    if title.for_women:
        return _("A woman from {federation} seeks a norm for {title}.", **facts)
    return _("A player from {federation} seeks a norm for {title}.", **facts)


def _floor_hint(title: NormRules) -> str:
    return _(
        "Count titles and federations first. Then raise the single lowest opponent to {floor}, "
        "and take the average. It must reach {lowest}, and the performance {target}.",
        floor=title.floor,
        lowest=title.lowest_average,
        target=title.performance,
    )


def on_card(said: Sequence[str], whole: Sum, title: NormRules, card: PlainEvent) -> Worksheet:
    return Worksheet(" ".join(said), whole, hint=_floor_hint(title), tables=[norm_card_table(card)])


def card_worksheet(whole: Sum, check: NormCheck, event: PlainEvent, ask: str) -> Worksheet:
    who = check.who
    setting = _(
        "Title sought: {title}. Player's federation: {federation}. System: {system}. "
        "Rounds: {rounds}.",
        title=title_name(check.title),
        federation=who.federation or _("not known"),
        system=system_text(event.system),
        rounds=max(event.rounds, check.event.rounds),
    )
    said = [setting]
    if clock := event.time_control:
        said.append(_("The rate of play is {clock}.", clock=clock))
    if who.exempt:
        name = who.exemption if isinstance(who.exemption, str) else "international-swiss"
        said.append(_("Exemption: {exemption}.", exemption=exemption_text(name)))
    if who.competition:
        said.append(
            _("World Cup") + "."
            if who.competition == "world-cup"
            else _("World or continental team event") + "."
        )
    said += [_("Not met: {condition}", condition=TO_CONFIRM[name]) for name in who.unmet]
    if who.rules.for_women and not who.sex_known:
        said.append(_("The file does not give the sex."))
    return on_card([*said, ask], whole, who.rules, event)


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
    yield Step("reason", rule=rule, uses=uses, dashes=uses, prompt=asked, options=options)


def without_rounds(check: NormCheck, rounds: Sequence[int]) -> NormCheck | None:
    """The card without these rounds, if the rules allow that and the verdict stands."""
    with suppress(InputError):
        chosen = check_for(replace(check.who, ignore=rounds), check.event)
        if chosen.verdict == check.verdict and chosen.games >= min(check.games, NORM_GAMES):
            return chosen
    return None


def ways_to_ignore(check: NormCheck) -> Iterator[tuple[int, ...]]:
    """Wins, and the last rounds: the fewest first, and no more than can be tried in a moment."""
    entries = countable(check.event)
    spare = len(entries) - check.route.least_games
    free = [
        n
        for place, (n, game) in enumerate(entries)
        if game.score == WIN or place >= len(entries) - spare
    ]
    return islice((way for size in range(spare + 1) for way in combinations(free, size)), 200)


def norm_sum(check: NormCheck) -> Sum:
    def redo(seen: Mistake) -> NormCheck:
        who, event = as_seen(check.who, seen), seen(check.event)
        if who.ignore and barred_round(event, who, who.ignore):  # As by a later forfeit, counted.
            who = replace(who, ignore=None)
        return check_for(who, event)

    def taken(rounds: Sequence[int]) -> Sum | None:
        chosen = without_rounds(check, rounds)
        return norm_sum(chosen) if chosen else None

    mistakes = [NOTHING_IGNORED, *CARD_MISTAKES, *WHOLE_CARD_MISTAKES, *TABLE_MISTAKES]
    if any(not game.rating for _round, game in countable(check.event)):
        mistakes.append(UNRATED_LEFT_OUT)
    mistakes += after_ignoring(check.ignored, CARD_MISTAKES)
    choice = Choice("ignored", taken, partial(ways_to_ignore, check))
    return Sum(check, redo, mistakes, _reason_step, norm_form, choice)


def norm_worksheet(check: NormCheck) -> Worksheet:
    return card_worksheet(norm_sum(check), check, check.event, _("Is it a norm?"))


def norm_question(title: NormRules, federation: str, event: Event) -> Worksheet:
    text = [seeker_text(title, federation), swiss_text(event.rounds), _("Is it a norm?")]
    if event.rounds > NORM_GAMES:
        text.append(how_to_ignore())
    whole = norm_sum(check_norm(title, event, federation=federation))
    return on_card(text, whole, title, event).asking("average", "reason")


def long_event_question(title: NormRules, federation: str, cards: LongEvent) -> Worksheet:
    def redo(seen: Mistake) -> NormCheck:
        who = as_seen(Applicant(title, federation), seen)
        return check_for(who, seen(seen(cards).on_the_day))

    text = " ".join([seeker_text(title, federation), long_swiss(), _("Is it a norm?")])
    whole = Sum(redo(RIGHT), redo, [FIRST_LIST_KEPT, *CARD_MISTAKES], _reason_step, norm_form)
    tables = [
        replace(norm_card_table(cards.at_the_start), caption=_("The opponents at the start")),
        replace(norm_card_table(cards.on_the_day), caption=_("On the day of each game")),
    ]
    asked = ["average", "reason"]
    return Worksheet(text, whole, hint=_floor_hint(title), tables=tables, asked=asked)
