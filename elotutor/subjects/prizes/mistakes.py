"""The skills, and the typical mistakes, in sharing prizes."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from elotutor.language import phrase
from elotutor.rules.exact import CENTS
from elotutor.sheet import Rule
from elotutor.subjects.prizes.category_result import NOBODY, CategoryPrizes, Shares, first_of
from elotutor.subjects.prizes.result import PrizeShares
from elotutor.tutor import Alteration, Mistake, other, other_rule
from elotutor.tutor.mistake import bent_rule
from elotutor.tutor.skills import Skill

PRIZES = Skill(
    "prizes",
    "19",
    "c02",
    phrase("Sharing prizes"),
    phrase(
        "All the tied players share the prizes of the places that they fill. In the Hort system, "
        "each keeps half the prize of their own place. The other halves go into a pool, which is "
        "shared equally."
    ),
    uses_tables=False,
)
MINIMUM = Skill(
    "prize-minimum",
    "19",
    "minimum",
    phrase("A minimum prize"),
    phrase(
        "If a share is under the announced minimum, leave out the last of the tied players and "
        "share the same money again. Never leave out a player whose own place has a prize."
    ),
    uses_tables=False,
)
CATEGORIES = Skill(
    "category-prizes",
    "19",
    "categories",
    phrase("Category prizes"),
    phrase(
        "With one prize a player, give the category prizes from the largest down, each to the "
        "best-placed player of the category whose main share is smaller. That player leaves the "
        "main list, which is shared again. A trophy goes by tie-break, whatever else is won."
    ),
    uses_tables=False,
)


def _by(system: str) -> Alteration:
    return other(PrizeShares, lambda shares: replace(shares, system=system))


LAST_LEFT_OUT = Mistake(
    "beyond-the-prizes-left-out",
    PRIZES,
    phrase("A tied player gets a share of the pool even if their place has no prize."),
    other_rule("players", lambda prizes: sum(map(bool, prizes)), "prizes"),
)
WHOLE_FUND_POOLED = Mistake(
    "whole-fund-pooled",
    PRIZES,
    phrase("By the Hort system, only half of each prize goes into the pool."),
    other_rule("pool", Fraction),
)
OWN_HALF_FORGOTTEN = Mistake(
    "own-half-forgotten",
    PRIZES,
    phrase("By the Hort system, each player also keeps half the prize of their own place."),
    bent_rule("amount", lambda rule, own, share, *more: rule(own, share, *more) and share),
)
HORT_FOR_EQUAL = Mistake(
    "hort-for-equal",
    PRIZES,
    phrase("That is the Hort system. With equal shares, the whole of each prize is pooled."),
    _by("hort"),
)
MINIMUM_FORGOTTEN = Mistake(
    "minimum-forgotten",
    MINIMUM,
    phrase("Shared among all the tied players, the pool gives less than the minimum."),
    other_rule("players", len, "prizes"),
)
EXACT_MINIMUM_REFUSED = Mistake(
    "exact-minimum-refused",
    MINIMUM,
    phrase("A share of exactly the minimum is paid."),
    other(PrizeShares, lambda shares: replace(shares, minimum=shares.minimum + Decimal("0.01"))),
)
POOL_NOT_SHARED_AGAIN = Mistake(
    "pool-not-shared-again",
    MINIMUM,
    phrase("When a player drops out, the others share the whole pool again."),
    other_rule("share", lambda pool, prizes: pool / len(prizes), "pool", "prizes"),
)


def _on_the_main_list(change: Callable[[PrizeShares], PrizeShares]) -> Alteration:
    return other(CategoryPrizes, lambda prizes: replace(prizes, main=change(prizes.main)))


def _at_first(shares: Rule, *winners: str) -> Shares:
    """`shares` gives those of the main list, once these winners have left it."""
    first: Shares = shares(*[NOBODY] * len(winners))
    return first


def _only_those_paid_at_first(shares: Rule, *winners: str) -> Shares:
    pairs = zip(_at_first(shares, *winners), shares(*winners), strict=True)
    return [first and now for first, now in pairs]


def _handed_down(shares: Rule, *winners: str) -> Shares:
    first = _at_first(shares, *winners)
    in_turn = iter(first)
    return [CENTS if str(n) in winners else next(in_turn) for n in range(1, len(first) + 1)]


IN_THE_MAIN_LIST = [
    LAST_LEFT_OUT.made_by(_on_the_main_list(lambda main: replace(main, places=len(main.prizes)))),
    MINIMUM_FORGOTTEN.made_by(_on_the_main_list(lambda main: replace(main, minimum=CENTS))),
]
TWO_PRIZES = Mistake(
    "two-prizes",
    CATEGORIES,
    phrase("A player takes only one prize: the main share or the category prize, never both."),
    other(CategoryPrizes, lambda prizes: replace(prizes, one_each=False)),
)
SMALLER_PRIZE_TAKEN = Mistake(
    "smaller-prize-taken",
    CATEGORIES,
    phrase("A player keeps a main share that is as large or larger. The category prize passes on."),
    bent_rule("winner", lambda rule, _held, *earlier: rule(CENTS, *earlier)),
)
NOBODY_MOVES_UP = Mistake(
    "nobody-moves-up",
    CATEGORIES,
    phrase(
        "Whoever takes a category prize leaves the main list. Those below move up, and that list "
        "is shared again."
    ),
    bent_rule("main", _at_first),
)
NOBODY_NEW_IS_PAID = NOBODY_MOVES_UP.made_by(bent_rule("main", _only_those_paid_at_first))
SHARE_HANDED_DOWN = Mistake(
    "share-handed-down",
    CATEGORIES,
    phrase(
        "A player who moves up does not take over the share of the one above. Share the main "
        "prizes again: only players on the same points share together."
    ),
    bent_rule("main", _handed_down),
)
TROPHY_PASSED_ON = Mistake(
    "trophy-passed-on",
    CATEGORIES,
    phrase("A trophy is not the one prize. It goes to the best-placed player of the category."),
    other_rule(
        "holder",
        lambda candidates, main: first_of(place for place in candidates if not main[place]),
        "candidates",
        "main",
    ),
)
