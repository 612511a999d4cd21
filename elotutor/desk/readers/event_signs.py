"""Telling an event's table that was not read from a card with faults in it."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from elotutor.language import InputError, _
from elotutor.subjects.common.round_cells import is_result_of_game

MOST_LINES = 200
_LONGEST_LINE = 1000
_WORD = re.compile(r"[+=<>-] \d{1,3}[BN]\b|\d\d?,50?(?!\d|,\d)|[^\s,;|\"]+")
_RATING = re.compile(r"[1-9]\d{2,3}[FNE]?|[1-3][.'’]\d{3}")
_TOTAL = re.compile(r"1[.,]50?|1½|(?:[2-9]|[12]\d)(?:[.,][05]0?|½)?")
_DATE = re.compile(r"\d+([./-])\d+\1\d+")
_MOST_FIGURES_ON_A_CARD = 3  # Beside the rating: the round, the board and the result.


def first_line_of_event(lines: Iterable[tuple[int, str]]) -> int | None:
    """Where the players start, if most lines with figures tell of more than one game."""
    words = [(number, _WORD.findall(line[:_LONGEST_LINE])) for number, line in lines]
    rated = [number for number, line in words if any(map(_RATING.fullmatch, line))]
    players = [number for number, line in words if _is_players_line(line)]
    return players[0] if len(players) > 1 and 2 * len(players) >= len(rated) else None


def unread_event(line: int) -> InputError:
    cause = _(
        "This looks like a whole event's table, but its columns were not understood. It needs a "
        "line of headings, such as No, Name, Rating, 1, 2, 3, with each cell lined up below its "
        "heading or set apart by tabs, commas or semicolons. Or export the FIDE rating report "
        "(TRF) from the pairing program."
    )
    return InputError(_("Line {line}: {cause}", line=line, cause=cause))


def is_total(text: str) -> bool:
    """More points than one game gives."""
    return bool(_TOTAL.fullmatch(text))


def _is_players_line(words: list[str]) -> bool:
    if any(is_result_of_game(word) and not re.search(r"\d{4}", word) for word in words):
        return True
    others = [word for word in words if not _RATING.fullmatch(word) and not _DATE.fullmatch(word)]
    figures = [word for word in others if re.search(r"[\d½]|^[*=+]$", word)]
    if len(figures) > _MOST_FIGURES_ON_A_CARD:
        return True
    after_rating = list(dropwhile(lambda word: not _RATING.fullmatch(word), words))
    totals = [word for word in after_rating if word in figures][:1]
    return figures[:1] == words[:1] and any(map(is_total, totals))
