"""A dash on a card is a forfeit, an opponent with no title, or punctuation."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto

from elotutor.desk.readers.card_words import COLOUR
from elotutor.language import InputError, _
from elotutor.language.names import federation_code, title_code
from elotutor.subjects.common.round_cells import LETTER_RESULTS, result_marks

_SETTLED = ContextVar("settled", default=False)


class Habit(Enum):
    """What dashes do on the card's lines that have a score."""

    NO_DASHES = auto()
    NO_TITLE = auto()
    PUNCTUATION = auto()


def is_dash(word: str) -> bool:
    return result_marks(word) == "-"


def habit(scored_lines: Sequence[Sequence[str]]) -> Habit:
    dashed = [words for words in scored_lines if any(map(is_dash, words))]
    if any(sum(map(is_dash, words)) > 1 or any(map(title_code, words)) for words in dashed):
        return Habit.PUNCTUATION
    return Habit.NO_TITLE if dashed else Habit.NO_DASHES


def is_surely_forfeit(before: Sequence[str], after: Sequence[str], others: Habit) -> bool:
    """Whether a dash can only be the result, given the words before and after the figures."""
    words = [*before, *after]
    if any(word.lower() in LETTER_RESULTS for word in (*before[-1:], *after)):
        return False  # W is a win as well as White.
    if others is Habit.PUNCTUATION or any(map(is_dash, before)) or not all(map(_is_known, after)):
        return False
    titles = sum(bool(title_code(word)) or is_dash(word) for word in words)
    if titles:
        return titles == 1
    return others is Habit.NO_DASHES and not any(map(federation_code, words))


@contextmanager
def doubts_settled() -> Iterator[None]:
    """For the cards of a stored exam, whose papers already show each such mark as the result."""
    token = _SETTLED.set(True)
    try:
        yield
    finally:
        _SETTLED.reset(token)


def ask_if_forfeit(line: str) -> None:
    if not _SETTLED.get():
        message = _(
            "Is “{text}” a forfeit, or is its result missing? Write 0F for a game lost by "
            "forfeit; 1, ½ or 0 for one that was played; or ? for one still to play.",
            text=line[:40],
        )
        raise InputError(message)


def _is_known(word: str) -> bool:
    return bool(
        is_dash(word) or title_code(word) or federation_code(word) or COLOUR.fullmatch(word)
    )
