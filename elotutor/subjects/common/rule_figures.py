"""The figures that a rules file may give: how each is read, stated, and put into a rule set."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from elotutor.language import InputError, Phrase, _, phrase
from elotutor.language.inputs import HIGHEST_RATING, in_thousands, number, option, whole
from elotutor.rules.editions import RuleSet, methods
from elotutor.rules.exact import decimal

Value = int | Decimal | Mapping[int, int | Decimal] | None  # None switches a rule off.
Reader = Callable[[Any, str], Value]
_MOST_ROWS = 8


def figure(lowest: int, highest: int) -> Callable[[Any, str], int]:
    return lambda value, key: whole(in_thousands(str(value)), key, lowest, highest)


def _or_off(read: Reader) -> Reader:
    return lambda value, key: None if value in (False, "false", "none") else read(value, key)


def _in_steps(step: str, lowest: str, highest: str) -> Callable[[Any, str], Decimal]:
    def read(value: Any, key: str) -> Decimal:
        ends = {"lowest": Decimal(lowest), "highest": Decimal(highest)}
        refusal = _(
            "{what}: “{value}” will not do. Give a figure from {lowest} to {highest}, in steps of "
            "{step}.",
            what=key,
            value=str(value)[:40],
            step=Decimal(step),
            **ends,
        )
        try:
            exact = number(value)
        except InputError:
            raise InputError(refusal) from None
        if exact % number(step) or not number(lowest) <= exact <= number(highest):
            raise InputError(refusal)
        return decimal(exact)

    return read


def _months(value: Any, key: str) -> int:
    return int(option(value, ["1", "2", "3", "4", "6", "12"], key))


def _rows(
    table: Any, key: str, start: Callable[[Any, str], int], read: Callable[[Any, str], Any]
) -> dict[int, Any]:
    if not isinstance(table, dict) or not 0 < len(table) <= _MOST_ROWS:
        raise InputError(
            _("Write [{key}] on a line, and from 1 to {n} rows under it.", key=key, n=_MOST_ROWS)
        )
    if stray := next((name for name in table if plain_key(name) in FIGURES), None):
        raise InputError(_("{key} stands under [{table}]. Move it above.", key=stray, table=key))
    heading = f"[{key}]"
    rows = {start(name, heading): read(one, f"{heading} {name}") for name, one in table.items()}
    if len(rows) < len(table):
        raise InputError(_("{key} is given twice.", key=heading))
    return dict(sorted(rows.items(), reverse=True))


_MINUTES = figure(3, 240)


def _minutes(value: Any, key: str) -> Value:
    if not isinstance(value, dict):
        return {0: _MINUTES(value, key)}
    rows = _rows(value, key, figure(0, HIGHEST_RATING), _MINUTES)
    if 0 not in rows:
        raise InputError(_("[minutes] needs a row for the lowest ratings, such as 0 = 60."))
    if [*rows.values()] != sorted(rows.values(), reverse=True):
        raise InputError(_("[minutes]: a higher rating cannot need fewer minutes."))
    return rows


def _coefficients(value: Any, key: str) -> Value:
    return _rows(value, key, _MINUTES, _in_steps("0.01", "0.01", "5"))


class Figure(NamedTuple):
    read: Reader
    label: Phrase
    topics: str  # Those whose articles and doubts no longer hold once it is changed.


_K, _RATING, _GAMES = figure(1, 100), figure(100, 3000), figure(1, 30)
# Homework codes hold a figure by its place here, so a new one comes last.
FIGURES = {
    "floor": Figure(_or_off(figure(100, 2200)), phrase("lowest rating"), "floor window"),
    "months_between_lists": Figure(_months, phrase("months between lists"), "list"),
    "minutes": Figure(_minutes, phrase("minutes needed"), "minutes"),
    "first_period_moves": Figure(
        _or_off(figure(1, 60)), phrase("fewest moves in a first period"), "first-period"
    ),
    "hours_a_day": Figure(_or_off(figure(1, 24)), phrase("most hours of play a day"), "day"),
    "rounds_a_day": Figure(_or_off(figure(1, 100)), phrase("most rounds a day"), "day"),
    "coefficients": Figure(_or_off(_coefficients), phrase("coefficient c"), "change"),
    "cap": Figure(
        figure(50, HIGHEST_RATING),
        phrase("cap on every rating difference"),
        "expected cap-from-below",
    ),
    "k_new": Figure(_K, phrase("K of a new player"), "k"),
    "k_established": Figure(_K, phrase("K of an established player"), "k"),
    "k_top": Figure(_K, phrase("K once the top rating is reached"), "k"),
    "established_games": Figure(
        figure(1, 200), phrase("games that make a player established"), "k"
    ),
    "top_rating": Figure(figure(1500, 3000), phrase("top rating"), "k"),
    "k_junior": Figure(_or_off(_K), phrase("K of a junior"), "k"),
    "junior_below": Figure(_RATING, phrase("rating at which a junior's K ends"), "k"),
    "k_times_games": Figure(
        _or_off(figure(100, 10_000)), phrase("limit on K times the games"), "k k-limit"
    ),
    "first_games": Figure(_GAMES, phrase("games for a first rating"), "window"),
    "window_months": Figure(figure(1, 120), phrase("months for a first rating"), "window"),
    "event_games": Figure(figure(1, 9), phrase("rated opponents for a newcomer's event"), "event"),
    "event_score": Figure(
        _in_steps("0.5", "0", "3"), phrase("score for a newcomer's event"), "event"
    ),
    "bonus": Figure(
        _or_off(_in_steps("0.5", "0.5", "100")),
        phrase("bonus for each half point over 50%"),
        "first",
    ),
    "added_draws": Figure(
        _or_off(figure(1, 10)), phrase("draws added for a first rating"), "first"
    ),
    "added_draws_against": Figure(_RATING, phrase("opponents' rating in those draws"), "first"),
    "first_at_most": Figure(_or_off(_RATING), phrase("highest first rating"), "first"),
}


def plain_key(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").split())


def fields_for(key: str, value: Any, base: RuleSet) -> dict[str, Any]:
    """The fields of a rule set that this figure stands for."""
    match key:
        case "cap":
            return {key: methods.capped_at(value)}
        case "top_rating":
            return {key: methods.reaching(value)}
        case "k_junior" if value is None:
            return {"junior": None}
        case "k_junior":
            return {key: value, "junior": base.junior or methods.UNTIL_YEAR_ENDS}
        case "coefficients":
            return {key: value or {}}
        case "added_draws":
            return {key: value or 0}
    return {key: value}


def stated(key: str, value: Value) -> Iterator[Phrase]:
    label = FIGURES[key].label
    if not isinstance(value, Mapping):
        said = phrase("none") if value is None else value
        yield phrase("{label}: {value}", label=label, value=said)
        return
    for start, one in value.items():
        if key == "coefficients":
            yield phrase("c from {minutes} minutes: {c}", minutes=start, c=one)
        elif start:
            yield phrase("minutes needed from a rating of {rating}: {n}", rating=start, n=one)
        else:
            yield phrase("{label}: {value}", label=label, value=one)
    if key == "coefficients":
        yield phrase("c where no rate of play is given: 1")


def contradictions(rules: RuleSet, changed: Mapping[str, Value]) -> Iterator[str]:
    """Figures that are possible one by one, but not together."""
    floor = rules.floor or 0
    above_floor = {
        "first_at_most": rules.first_at_most,
        "top_rating": rules.top_rating.lowest,
        "junior_below": rules.junior and rules.junior_below,
    }
    for key, rating in above_floor.items():
        if rating and rating < floor:
            yield _("{key} cannot be less than {other}.", key=key, other="floor")
    if rules.window_months < rules.months_between_lists:
        other = "months_between_lists"
        yield _("{key} cannot be less than {other}.", key="window_months", other=other)
    needs = [
        ("junior_below", "k_junior", rules.junior),
        ("added_draws_against", "added_draws", rules.added_draws),
        ("added_draws", "added_draws_against", rules.added_draws_against),
    ]
    for key, other, is_there in needs:
        if changed.get(key) and not is_there:
            yield _("{key} needs {other} too.", key=key, other=other)
    if rules.added_draws and rules.bonus:
        yield _("A first rating has added_draws or a bonus. Set one of the two to false.")
    if rules.added_draws and rules.round_robin:
        yield _("added_draws needs rules based on fide-2022 or later.")
    if rules.speed_band and "minutes" in changed:
        yield _("Rapid and blitz have their own minutes. To set yours, base the rules on fide.")
    fastest = min(rules.minutes.values(), default=None)
    if fastest and fastest < min(rules.coefficients, default=0):
        yield _("Games of {n} minutes are rated, but [coefficients] has no c for them.", n=fastest)
