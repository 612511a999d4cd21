"""One of our sums as the call that made it, so that a stored exam can work it out again.

Only public functions can be named, since those keep their arguments from release to release.
"""

from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from inspect import getmembers, isfunction, signature
from types import NoneType
from typing import Any, NamedTuple

from elotutor.rules.clock import Clock
from elotutor.rules.editions import RuleSet
from elotutor.subjects import ask
from elotutor.subjects.calendar.result import event_calendar
from elotutor.subjects.common.games import Event, Game
from elotutor.subjects.common.rule_names import Rules, rule_set
from elotutor.subjects.first_rating.result import first_rating
from elotutor.subjects.last_round.result import last_round
from elotutor.subjects.norm_tables.result import NormScore, norm_table
from elotutor.subjects.norms.result import check_norm
from elotutor.subjects.performance.result import performance, score_needed
from elotutor.subjects.prizes.sharing import share_prizes
from elotutor.subjects.rating_change.expected_result import expected_score
from elotutor.subjects.rating_change.k_result import k_factor
from elotutor.subjects.rating_change.result import rating_change
from elotutor.subjects.small_events import tiebreak
from elotutor.subjects.time_control.result import time_control
from elotutor.subjects.titles.result import check_title
from elotutor.tutor.plain_data import as_plain, from_plain


def norm_score(title: str, games: int, average: int) -> NormScore:
    return norm_table(title, games).at(average)


_SUMS: list[Callable[..., Any]] = [
    check_norm,
    check_title,
    event_calendar,
    expected_score,
    first_rating,
    k_factor,
    last_round,
    norm_score,
    norm_table,
    performance,
    rating_change,
    score_needed,
    share_prizes,
    tiebreak,
    time_control,
]
FUNCTIONS = {function.__name__: function for function in _SUMS} | {
    f"ask.{name}": function
    for name, function in getmembers(ask, isfunction)
    if function.__module__ == ask.__name__ and not name.startswith("_")
}
_TAGGED: dict[str, type] = {
    "decimal": Decimal,
    "fraction": Fraction,
    "date": date,
    "clock": Clock,
    "game": Game,
    "card": Event,
}


class Call(NamedTuple):
    function: str
    arguments: Mapping[str, object]  # As `plain_argument` gives them, without the rating rules.

    def result(self, rules: RuleSet) -> object:
        if ".toml" in repr(self.arguments).lower():
            raise ValueError("what is stored never leads to a file being opened")
        arguments = {name: _argument(one, rules) for name, one in self.arguments.items()}
        if takes_rules(self.function):
            arguments["rules"] = rules
        return FUNCTIONS[self.function](**arguments)


def takes_rules(function: str) -> bool:
    """A tie-break's `rules` are no rating rules."""
    parameter = signature(FUNCTIONS[function]).parameters.get("rules")
    return parameter is not None and parameter.annotation == Rules


def plain_argument(value: object, call_for: Callable[[object], Call]) -> object:
    """`call_for` gives the call that made an argument which is itself a result."""
    if type(value) in (int, str, bool, NoneType):
        return value
    if isinstance(value, float):
        value = Decimal(str(value))
    if isinstance(value, Event) and value.rules:
        return {"card": as_plain(value) | {"rules": rule_set(value.rules).key}}
    for tag, kind in _TAGGED.items():
        if isinstance(value, kind):
            return {tag: as_plain(value)}
    if isinstance(value, Mapping):
        return {"pairs": plain_argument([*value.items()], call_for)}
    if isinstance(value, list | tuple | range):
        return [plain_argument(one, call_for) for one in value]
    return {"call": as_plain(call_for(value))}


def _argument(data: Any, rules: RuleSet) -> Any:
    if isinstance(data, list):
        return [_argument(one, rules) for one in data]
    if not isinstance(data, dict):
        return data
    ((tag, content),) = data.items()
    if tag == "pairs":
        return dict(_argument(content, rules))
    if tag == "call":
        return from_plain(Call, content).result(rules)
    return from_plain(_TAGGED[tag], content)
