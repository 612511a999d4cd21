"""A rate of play, and the many ways in which organisers write one."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from elotutor.language import InputError, _, show

RECKONED_MOVES = 60


class Period(NamedTuple):
    minutes: Fraction
    moves: int | None = None


@dataclass(frozen=True)
class Clock:
    """One player's time: one or more periods, and an increment in seconds."""

    periods: tuple[Period, ...]
    increment: int = 0
    increment_from: int = 1

    @property
    def base(self) -> Fraction:
        """The minutes of all periods that begin within the first 60 moves."""
        minutes, moves = Fraction(0), 0
        for period in self.periods:
            if moves < RECKONED_MOVES:
                minutes += period.minutes
            moves += period.moves or 0
        return minutes

    @property
    def moves_with_increment(self) -> int:
        return max(0, RECKONED_MOVES + 1 - self.increment_from)

    @property
    def minutes(self) -> Fraction:
        """The minutes that one player has for 60 moves.

        >>> as_clock("90+30").minutes
        Fraction(120, 1)
        """
        return self.base + Fraction(self.increment * self.moves_with_increment, 60)

    def __str__(self) -> str:
        text = ", ".join(
            f"{period.moves}/{show(period.minutes)}" if period.moves else show(period.minutes)
            for period in self.periods
        )
        text += f"+{self.increment}" if self.increment else ""
        if self.increment and self.increment_from > 1:
            return _("{clock} from move {move}", clock=text, move=self.increment_from)
        return text


_MOVE = r"(?:mov[a-z]*|jugadas?|moss[ae])"
_FROM_MOVE = re.compile(
    r"(?:from|desde|dalla|de la|a partir)\D{0,12}?"
    rf"(?:{_MOVE}\.? ?(?:(?:n[oº°]?\.?|number|#) ?)?(\d+)|(\d+)\D{{0,3}} ?{_MOVE})"
)
_TOKEN = re.compile(
    rf"""(?P<lead>[+/x,;:]?)\ ?(?P<figure>\d+(?:\.\d+)?)\ ?
    (?:(?P<seconds>"|''|s(?:e[cg]\w*)?\b)|(?P<moves>{_MOVE}\b)
      |(?P<minutes>'|m(?:in\w*|n)?\b)|(?P<hours>h(?:ours?|rs?|oras?)?\b|or[ae]\b))?""",
    re.VERBOSE,
)
_LONGEST_PERIOD = 600  # Minutes. A bare figure from here up can only be seconds.


def as_clock(value: object, *, in_seconds: bool = False) -> Clock:
    """Read a rate of play. With `in_seconds`, bare figures are seconds, as TRF and PGN code them.

    >>> print(as_clock("90 min for 40 moves, then 30 min, with 30 sec a move"))
    40/90, 30+30
    """
    if isinstance(value, Clock):
        return value
    text = " ".join(str(value).lower().split())
    clock = _read(text, in_seconds) if len(text) < 300 else None
    if clock is None:
        message = _(
            "“{text}” is not a rate of play that can be read. Write minutes and increment, "
            "such as 90+30, or 40/90, 30+30 for two periods.",
            text=str(value)[:60],
        )
        raise InputError(message)
    return clock


def _read(text: str, in_seconds: bool) -> Clock | None:
    text = text.translate(str.maketrans("’′´”″×", "'''\"\"x"))
    start = _FROM_MOVE.search(text)
    text = _FROM_MOVE.sub("", text)
    if not in_seconds:
        text = re.sub(r"\b(\d)(?::| ?h ?)([0-5]\d)\b(?: ?(?:min\w*|'))?", _as_minutes, text)
        text = re.sub(r"\b(\d),(\d)\b", r"\1.\2", text)
    tokens = list(_TOKEN.finditer(text))
    units = [_unit(tokens, place) for place in range(len(tokens))]
    bare = any(token.lastgroup == "figure" for token in tokens)
    if re.match(r"-|.*\d ?- ?\d", text) or (bare and _has_stray_words(text)):
        return None

    minutes: list[Fraction] = []
    moves: list[int] = []
    increments: dict[int, int] = {}  # Seconds, and the periods read when they first appear.
    for token, unit in zip(tokens, units, strict=True):
        figure = Fraction(token["figure"])
        if unit == "moves":
            moves.append(int(figure))
        elif unit == "seconds":
            increments.setdefault(int(figure), len(minutes))
        elif token.lastgroup == "figure" and (in_seconds or figure >= _LONGEST_PERIOD):
            minutes.append(figure / 60)
        else:
            minutes.append(figure * 60 if unit == "hours" else figure)
    if len(increments) > 1 or not 0 <= len(minutes) - len(moves) <= 1 or 0 in moves:
        return None
    increment, periods_before = next(iter(increments.items()), (0, 1))
    if not minutes or max(minutes) > _LONGEST_PERIOD or increment > _LONGEST_PERIOD:
        return None
    first = 1 + sum(moves[: max(periods_before - 1, 0)]) if in_seconds else 1
    periods = tuple(map(Period, minutes, [*moves, None]))
    return Clock(periods, increment, max(1, int(start[1] or start[2])) if start else first)


def _as_minutes(match: re.Match[str]) -> str:
    return f"{60 * int(match[1]) + int(match[2])} min"


def _has_stray_words(text: str) -> bool:
    """Beside words that we do not know, a figure with no unit could mean anything."""
    known = (
        rf"{_MOVE}|g|x|in|for|per|por|a|and|then|all|game|rest|end|finish|ko|fischer|inc\w*"
        r"|standard|classical|rapid|blitz"
    )
    words = re.findall(r"[^\W\d]+", _TOKEN.sub(" ", text))
    return not all(re.fullmatch(known, word) for word in words)


def _unit(tokens: list[re.Match[str]], place: int) -> str:
    """What a figure counts: its own unit, or else what its place in “40/90+30” implies."""
    token = tokens[place]
    if token.lastgroup != "figure":
        return str(token.lastgroup)
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    if after and after["lead"] == "/":
        return "minutes" if _minutes_come_first(token, after) else "moves"
    if place and token["lead"] in ("/", "x"):
        first = token["lead"] == "x" or _minutes_come_first(tokens[place - 1], token)
        return "moves" if first else "minutes"
    ends_period = after is None or (after["lead"] != "+" and after.lastgroup != "seconds")
    return "seconds" if token["lead"] == "+" and ends_period else "minutes"


def _minutes_come_first(left: re.Match[str], right: re.Match[str]) -> bool:
    """Both 40/90 and 90/40 are in use, and no period has more than 60 moves."""
    if left.lastgroup != "figure" or right.lastgroup != "figure":
        return left.lastgroup in ("minutes", "hours") or right.lastgroup == "moves"
    return Fraction(left["figure"]) > RECKONED_MOVES
