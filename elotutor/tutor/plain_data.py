"""Typed values as plain JSON, and back. The type that is expected says how to read each part.

The data never names a class, so it can come from anybody. What does not fit raises ValueError.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache
from inspect import signature
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from elotutor.language.inputs import MOST_GAMES

Value = TypeVar("Value")
_LARGEST, _MOST_LETTERS = 10**6, 100_000
_WRITTEN: dict[type, tuple[str, Any]] = {
    Decimal: (r"-?\d{1,40}(\.\d{1,40})?", Decimal),
    Fraction: (r"\d{1,9}(/[1-9]\d{0,8})?", Fraction),
    date: (r"\d{4}-\d\d-\d\d", date.fromisoformat),
}


def _is_record(kind: type) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


@cache
def _fields(kind: type) -> dict[str, tuple[Any, Any]]:
    """The type of each field, and the value that it has when left out."""
    types = get_type_hints(kind)
    return {name: (types[name], one.default) for name, one in signature(kind).parameters.items()}


def as_plain(value: Any) -> Any:
    """Exact figures become text, and a field that has its usual value is left out.

    >>> from elotutor import Game
    >>> as_plain(Game(2400, 0.5, title="IM"))
    {'rating': 2400, 'score': '0.5', 'title': 'IM'}
    """
    kind: type = type(value)
    if kind in (int, str, bool, NoneType):
        return value
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, Fraction | date | Enum):
        return str(value)
    if _is_record(kind):
        fields = (
            (name, getattr(value, name), usual) for name, (_t, usual) in _fields(kind).items()
        )
        return {name: as_plain(one) for name, one, usual in fields if one != usual}
    if isinstance(value, Mapping):
        return {name: as_plain(one) for name, one in value.items()}
    return [*map(as_plain, value)]


def from_plain(kind: type[Value], data: object) -> Value:
    """
    >>> from_plain(Sequence[Decimal | None], ["6.5", None])
    [Decimal('6.5'), None]
    """
    read: Value = _read(kind, data)
    return read


def _read(kind: Any, data: Any) -> Any:
    if kind is object:  # Left for its owner to read.
        return data
    if kind in (int, str, bool):
        _require(type(data) is kind and _is_within_limits(data), kind)
        return data
    if kind in _WRITTEN:
        pattern, parse = _WRITTEN[kind]
        _require(isinstance(data, str) and re.fullmatch(pattern, data), kind)
        return parse(data)
    if get_origin(kind):
        return _read_generic(kind, data)
    if issubclass(kind, Enum):
        return kind(_read(str, data))
    fields = _fields(kind)
    _require(isinstance(data, dict) and data.keys() <= fields.keys(), kind)
    try:
        return kind(**{name: _read(fields[name][0], one) for name, one in data.items()})
    except TypeError as missing:
        raise ValueError(missing) from None


def _read_generic(kind: Any, data: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:  # Always a type, or None.
        return None if data is None else _read(parts[0], data)
    _require(isinstance(data, dict if origin is Mapping else list), kind)
    _require(len(data) <= MOST_GAMES, kind)
    if origin is Mapping:
        return {_read(str, name): _read(parts[1], one) for name, one in data.items()}
    if origin is Sequence:
        return [_read(parts[0], one) for one in data]
    if origin is frozenset:
        return frozenset(_read(parts[0], one) for one in data)
    each = parts[:1] * len(data) if parts[-1] is ... else parts
    return tuple(_read(part, one) for part, one in zip(each, data, strict=True))


def _is_within_limits(data: int | str) -> bool:
    return len(data) <= _MOST_LETTERS if isinstance(data, str) else abs(data) <= _LARGEST


def _require(fits: object, kind: object) -> None:
    if not fits:
        raise ValueError(f"expected {getattr(kind, '__name__', kind)}")
