"""A federation's rules as fields of a homework code, so that a learner needs no file."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal

from elotutor.rules.editions import Adaptation
from elotutor.subjects.common.rule_figures import FIGURES, Value
from elotutor.subjects.common.rule_names import rules_in
from elotutor.subjects.common.rules_file import rules_text

Field = tuple[int, int]  # A value and its base.
Take = Callable[[int], int]  # Gives the next value, which has this base.

_KEYS = [*FIGURES]
_KEY_BASE, _BYTE, _ROW_START_BASE = 64, 256, 4096
_EDITION_LETTERS = "-0123456789abcdefghijklmnopqrstuvwxyz"
_FIGURE_LETTERS = ".0123456789"


def fields(name: str, own: Adaptation) -> Iterator[Field]:
    for byte in (*name.encode(), 0):
        yield byte, _BYTE
    yield from _word(own.based_on.name, _EDITION_LETTERS)
    for key, value in own.figures.items():
        yield _KEYS.index(key) + 1, _KEY_BASE
        yield from _value(value)
    yield 0, _KEY_BASE


def _word(word: str, letters: str) -> Iterator[Field]:
    """A zero ends it."""
    for letter in word:
        yield letters.index(letter) + 1, len(letters) + 1
    yield 0, len(letters) + 1


def _value(value: Value) -> Iterator[Field]:
    yield isinstance(value, Mapping), 2
    if isinstance(value, Mapping):
        for start, figure in value.items():
            yield start + 1, _ROW_START_BASE
            yield from _word(str(figure), _FIGURE_LETTERS)
        yield 0, _ROW_START_BASE
    else:
        yield from _word("" if value is None else str(value), _FIGURE_LETTERS)


def rules_key(take: Take) -> str:
    """What `fields` wrote. It is checked as any rules file is."""
    name = bytes(_until_zero(take, _BYTE)).decode()
    based_on = _read_word(take, _EDITION_LETTERS)
    figures = {_KEYS[place - 1]: _read_value(take) for place in _until_zero(take, _KEY_BASE)}
    return rules_in(rules_text(name, based_on, figures)).key


def _until_zero(take: Take, base: int) -> Iterator[int]:
    while value := take(base):
        yield value


def _read_word(take: Take, letters: str) -> str:
    return "".join(letters[place - 1] for place in _until_zero(take, len(letters) + 1))


def _read_value(take: Take) -> Value:
    if take(2):
        starts = _until_zero(take, _ROW_START_BASE)
        return {start - 1: Decimal(_read_word(take, _FIGURE_LETTERS)) for start in starts}
    word = _read_word(take, _FIGURE_LETTERS)
    return Decimal(word) if word else None
