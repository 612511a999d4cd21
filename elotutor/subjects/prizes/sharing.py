"""From the prizes and points that are given to the result that shares them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from string import ascii_uppercase

from elotutor.language import InputError, _
from elotutor.language.inputs import MOST_GAMES, Number, as_score, option, whole
from elotutor.rules.prizes import POOLED
from elotutor.subjects.prizes.amounts import as_minimum, as_prize, typed_prizes
from elotutor.subjects.prizes.categories import Categories, Category, Listed, as_categories
from elotutor.subjects.prizes.category_result import CategoryPrizes
from elotutor.subjects.prizes.result import PrizeShares

MOST_PLAYERS = 10_000


def share_prizes(
    prizes: Iterable[Number],
    points: Iterable[Number],
    *,
    system: str = "equal",
    places: Number | None = None,
    minimum: Number | None = None,
    categories: Categories = "",
    members: Mapping[str, Listed] | None = None,
    one_each: bool = True,
) -> PrizeShares | CategoryPrizes:
    """`points` are in the order of the standings. `system` is "equal", "hort" or "tiebreak".

    `places` is for an event whose rules let only so many places share, and `minimum` for one that
    pays no smaller share. `members` says who is in each of the `categories`: by place, or by
    letter, with A for the first. Without `one_each`, a player may take several prizes.

    >>> [int(one) for one in share_prizes([100, 50], [7, 7, 7], system="hort").amounts]
    [75, 50, 25]
    >>> juniors = {"categories": {"junior": [80, "trophy"]}, "members": {"junior": ["B"]}}
    >>> [int(one) for one in share_prizes([100, 50], [7, 6, 5], **juniors).amounts]
    [100, 80, 50]
    """
    fund = [*map(as_prize, _figures(prizes, _("Prizes")))]
    scores = [as_score(one, MOST_GAMES) for one in _figures(points, _("Points"))]
    if any(one < following for one, following in pairwise(scores)):
        raise InputError(_("List the points in the order of the standings, the highest first."))
    main = main_shares(fund, scores, system, places=places, minimum=minimum)
    offered = as_categories(categories, members)
    return with_categories(main, offered, one_each=one_each) if offered else main


def main_shares(
    prizes: Iterable[Number] | str,
    scores: Sequence[Decimal],
    system: str,
    *,
    places: Number | None = None,
    minimum: Number | None = None,
) -> PrizeShares:
    """The scores may be of any scoring, as those of standings are."""
    listed = isinstance(prizes, Iterable) and not isinstance(prizes, str)
    fund = [*map(as_prize, prizes)] if listed else typed_prizes(str(prizes))
    if len(fund) > len(scores):
        message = _("There are more prizes ({prizes}) than players ({players}).")
        raise InputError(message.format(prizes=len(fund), players=len(scores)))
    sharing = len(scores) if places is None else whole(places, _("Places"), len(fund), MOST_PLAYERS)
    system = option(system, POOLED, _("System"))
    return PrizeShares(fund, scores, system, sharing, as_minimum(minimum))


def with_categories(
    main: PrizeShares, categories: Iterable[Category], *, one_each: bool = True
) -> CategoryPrizes:
    """The players are called A, B, C and so on, or by their places if the letters run out."""
    count = len(main.points)
    numbers = [str(place) for place in range(1, count + 1)]
    names = [*ascii_uppercase[:count]] if count <= len(ascii_uppercase) else numbers
    places = {
        word: place
        for words in (numbers, ascii_uppercase[:count])
        for place, word in enumerate(words)
    }
    prizes = []
    for category in categories:
        if category.members is None or not all(who.upper() in places for who in category.members):
            message = _(
                "Say who is in “{name}”, by letter or by place, from {first} to {last}.",
                name=category.name,
                first=names[0],
                last=names[-1],
            )
            raise InputError(message)
        prizes += category.prizes(places[who.upper()] for who in category.members)
    return CategoryPrizes(replace(main, names=names), prizes, one_each)


def _figures(given: object, what: str) -> list[object]:
    items = [*given] if isinstance(given, Iterable) and not isinstance(given, str | bytes) else []
    if not 0 < len(items) <= MOST_PLAYERS:
        raise InputError(_("{what}: give a list of 1 to {n} figures.", what=what, n=MOST_PLAYERS))
    return items
