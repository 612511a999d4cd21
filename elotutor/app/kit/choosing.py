"""The lessons and the times, as a lecturer types them."""

import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal

from elotutor.app.kit.days import HOUR
from elotutor.language import InputError, _, listing, show
from elotutor.language.inputs import number
from elotutor.tutor.contents import LESSONS
from elotutor.tutor.routes import EXAM_ROUTE

MOST_DAYS, MOST_HOURS = 30, 12
_NOT_IN_A_RANGE = ("00", "16", "17")  # The contents and two rooms, which teach nothing.
_CLOCK = re.compile(r"(\d\d?)(?:[:h.]([0-5]\d))?h?")


def usual_lessons(keys: Collection[str]) -> list[str]:
    """The exam route, and a course's own lessons."""
    return [key for key in keys if key in EXAM_ROUTE or key not in LESSONS]


def chosen_lessons(typed: str, keys: Collection[str]) -> list[str]:
    """In the order typed, and each once.

    >>> chosen_lessons("30, 1-2", ["01", "02", "03", "30-ours"])
    ['30-ours', '01', '02']
    """
    chosen = []
    for part in re.split(r"[,;]", typed.strip(",; ")):
        whole_name = _named(part.strip(), keys)
        words = re.sub(r"\s*[-–]\s*", "-", part).split() or [""]
        chosen += whole_name or [key for word in words for key in _meant(word, keys)]
    return [*dict.fromkeys(chosen)]


def _named(name: str, keys: Collection[str]) -> list[str]:
    """By its file's name."""
    stem = name.casefold().removesuffix(".ipynb")
    stems = {key: f"{key}-{LESSONS[key]}" if key in LESSONS else key.casefold() for key in keys}
    return [key for key in keys if stems[key] == stem]


def _meant(word: str, keys: Collection[str]) -> list[str]:
    found = _named(word, keys)
    if not found and (ends := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", word)):
        numbers = range(int(ends[1]), int(ends[2] or ends[1]) + 1)
        found = [key for key in keys if _number(key) in numbers]
        found = [key for key in found if not ends[2] or key not in _NOT_IN_A_RANGE]
    if not found:
        message = _(
            "--lessons: “{text}” names no lesson. Write them like 1-8,22. The course has {names}.",
            text=word[:40],
            names=listing(keys),
        )
        raise InputError(message)
    return found


def _number(key: str) -> int | None:
    digits = re.match(r"\d+", key)
    return int(digits[0]) if digits else None


def day_lengths(typed: str) -> list[int]:
    """In minutes.

    >>> day_lengths("4, 3.5, 2:45")
    [240, 210, 165]
    """
    has_decimal_comma = show(Decimal("0.5")) == "0,5"
    if has_decimal_comma and re.search(r"\d,(5|25|75)\b(?![.:½])", typed):
        message = _("--hours: a comma is unclear here. Write 4.5 for one day, or 4+5 for two.")
        raise InputError(message)
    days = [_length(day) for day in re.split(r"[,;+\s]+", typed.strip(",;+ "))]
    if len(days) > MOST_DAYS:
        raise InputError(_("A seminar has at most {n} days.", n=MOST_DAYS))
    return days


def _length(typed: str) -> int:
    with suppress(InputError):
        clock = None if "." in typed else _CLOCK.fullmatch(typed.lower())
        minutes = _minutes(clock) if clock else int(number(typed) * HOUR)
        if HOUR / 2 <= minutes <= MOST_HOURS * HOUR:
            return minutes
    message = _(
        "--hours: “{text}” will not do. Give each day from ½ to {n} hours, like 6 or 4+3.5.",
        text=typed[:40],
        n=MOST_HOURS,
    )
    raise InputError(message)


def time_of_day(typed: str) -> int:
    """In minutes after midnight.

    >>> time_of_day("9.30"), time_of_day("15")
    (570, 900)
    """
    clock = _CLOCK.fullmatch(typed.strip().lower())
    if not clock or _minutes(clock) >= 24 * HOUR:
        message = _("--start: “{text}” is no time of day. Write it like 14:30.", text=typed[:40])
        raise InputError(message)
    return _minutes(clock)


def _minutes(clock: re.Match[str]) -> int:
    return int(clock[1]) * HOUR + int(clock[2] or 0)
