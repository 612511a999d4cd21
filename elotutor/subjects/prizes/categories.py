"""Categories and their prizes, as an arbiter types them: “women: 100 50; under 18: 80 trophy”."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from elotutor.language import InputError, _
from elotutor.language.inputs import Number
from elotutor.rules.category_prizes import CategoryPrize
from elotutor.subjects.prizes.amounts import ONE_TROPHY, amounts_and_trophies, as_prize, typed_under

Listed = Iterable[Number] | Number
Categories = Mapping[str, Listed] | str
TROPHY = "trophy"
MOST_PRIZES, _LONGEST_NAME, _LONGEST_TEXT = 100, 60, 10_000


class Category(NamedTuple):
    name: str
    amounts: Sequence[Decimal]
    trophies: int
    members: Sequence[str] | None  # As listed. With a sign, as in "+7", one only amends a file.

    def prizes(self, eligible: Iterable[int]) -> list[CategoryPrize]:
        places = sorted({*eligible})
        ranked = [*enumerate(self.amounts, 1), *((n + 1, None) for n in range(self.trophies))]
        return [CategoryPrize(self.name, rank, amount, places) for rank, amount in ranked]


def as_categories(given: Categories, members: Mapping[str, Listed] | None = None) -> list[Category]:
    """
    >>> as_categories("Local = 3 7: 62.50 and a trophy")
    [Category(name='Local', amounts=[Decimal('62.50')], trophies=1, members=['3', '7'])]
    """
    if not isinstance(given, Mapping | str) or not isinstance(members, Mapping | None):
        raise _not_understood(given)
    pairs = given.items() if isinstance(given, Mapping) else _lines(given)
    listed = {str(name).casefold(): who for name, who in (members or {}).items()}
    categories = [_category(str(name), prizes, listed) for name, prizes in pairs]
    if sum(len(one.amounts) + one.trophies for one in categories) > MOST_PRIZES:
        raise _too_many()
    names = [one.name.casefold() for one in categories]
    if strays := listed.keys() - {*names}:
        raise InputError(_("“{name}” has members, but no prizes.", name=min(strays)))
    for one in categories:
        if names.count(one.name.casefold()) > 1:
            raise InputError(_("“{name}” is there twice. List its prizes together.", name=one.name))
    return categories


def _lines(text: str) -> Iterator[tuple[str, str]]:
    if len(text) > _LONGEST_TEXT:
        raise _too_many()
    for line in filter(str.strip, re.split(r"[;\r\n]", text)):
        if line.count(":") != 1:
            raise _not_understood(line)
        name, _colon, prizes = line.partition(":")
        if name.strip() and not prizes.strip():
            message = _(
                "“{name}” has no prizes after its colon. Add them on the same line, or remove "
                "the line if it is a heading.",
                name=name.strip()[:_LONGEST_NAME],
            )
            raise InputError(message)
        yield name, prizes


def _category(words: str, prizes: Listed, members: Mapping[str, Listed]) -> Category:
    name, equals, who = words.replace("<=", "≤").replace(">=", "≥").partition("=")
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise _not_understood(words)
    with typed_under(name):
        is_typed = isinstance(prizes, str)
        amounts, trophies = amounts_and_trophies(str(prizes)) if is_typed else _listed(prizes)
    if not all(amounts) or not (amounts or trophies):
        raise InputError(_("“{name}”: give amounts above 0, or a trophy.", name=name))
    listed = who if equals else members.get(name.casefold())
    return Category(name, amounts, trophies, None if listed is None else _items(listed))


def _listed(listed: Listed) -> tuple[list[Decimal], int]:
    prizes = _items(listed)
    amounts = [as_prize(one) for one in prizes if not ONE_TROPHY.fullmatch(one.lower())]
    return sorted(amounts, reverse=True), len(prizes) - len(amounts)


def _items(listed: Listed) -> list[str]:
    if isinstance(listed, str):
        return re.sub(r"([-+−])\s*", r" \1", listed).replace("−", "-").replace(",", " ").split()
    return [*map(str, listed)] if isinstance(listed, Iterable) else [str(listed)]


def _too_many() -> InputError:
    return InputError(_("There can be at most {n} category prizes.", n=MOST_PRIZES))


def _not_understood(text: object) -> InputError:
    message = _(
        "“{text}” will not do. Give each category, a colon and its prizes, with a semicolon "
        "before the next: “women: 100 50; under 18: 80 trophy”.",
        text=str(text).strip()[:_LONGEST_NAME],
    )
    return InputError(message)
