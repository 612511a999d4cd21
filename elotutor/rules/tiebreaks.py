"""The tie-breaks that each player has alone (C.07, 7 to 10 and 14).

Each takes a share from every round, or None from one that does not count. Some shares may be cut,
and the rest are added up or averaged. The table at the end puts each tie-break together.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Any, cast

from elotutor.rules.games import DRAW, LOSS, WIN
from elotutor.rules.performance import average_of, perfect_performance, perform
from elotutor.rules.tiebreak_cards import ON_THE_BOARD, Card, Round, is_voluntary

Value = int | Decimal | Fraction | None
Shares = Sequence[Any]


# The share of each round (7 to 10).


def wins(card: Card) -> Shares:
    return [int(one.points == card.scoring.win) for one in card.rounds]


def games_won(card: Card) -> Shares:
    return [int(r.score == WIN) if card.is_game_for_counts(r) else None for r in card.rounds]


def games_with_black(card: Card) -> Shares:
    return [int(r.colour == "b") if card.is_game_for_counts(r) else None for r in card.rounds]


def wins_with_black(card: Card) -> Shares:
    both = zip(games_with_black(card), wins(card), strict=True)
    return [black and won for black, won in both]


def running_scores(card: Card) -> Shares:
    return [*accumulate(one.points for one in card.rounds)]


def rounds_elected(card: Card) -> Shares:
    return [int(card.is_game_for_counts(one) or not is_voluntary(one)) for one in card.rounds]


def standard_points(card: Card) -> Shares:
    """1 for outscoring the opponent and ½ for equalling. An unplayed round is held to a draw."""

    def theirs(place: int, one: Round) -> Decimal:
        if not one.opponent or one.kind not in ON_THE_BOARD:
            return card.scoring.draw
        earlier = sum(other.opponent == one.opponent for other in card.rounds[:place])
        rounds = card.others[one.opponent.number].rounds
        return [other.points for other in rounds if other.opponent == card.own][earlier]

    leads = [one.points - theirs(place, one) for place, one in enumerate(card.rounds)]
    return [WIN if lead > 0 else LOSS if lead < 0 else DRAW for lead in leads]


def opponents_scores(card: Card) -> Shares:
    """A round robin has no dummy, so its free round counts for nothing."""
    if card.all_play_all:
        return [one.opponent.adjusted if one.opponent else None for one in card.rounds]
    return [
        one.opponent.adjusted if one.opponent and card.is_game(one) else card.dummy(one)
        for one in card.rounds
    ]


def opponents_values(code: str, card: Card) -> Shares:
    """Another tie-break's value, for each opponent played."""
    tiebreak = TIEBREAKS[code]
    is_game = card.is_game_for_ratings if tiebreak.article.startswith("10.") else card.is_game

    def value_of(other: Card) -> Value:
        if code not in other.known_values:
            other.known_values[code] = tiebreak.value(other)
        return cast(Value, other.known_values[code])

    return [
        value_of(card.others[one.opponent.number]) if one.opponent and is_game(one) else None
        for one in card.rounds
    ]


def products(card: Card) -> Shares:
    pairs = zip(opponents_scores(card), card.rounds, strict=True)
    return [None if theirs is None else theirs * one.points for theirs, one in pairs]


def koya_limit(card: Card) -> Decimal:
    """Half of the highest score possible, whatever games an opponent really had (9.2)."""
    return card.scoring.win * card.most_games / 2


def points_against(card: Card, limit: Decimal) -> Shares:
    """Those taken from the opponents whose games gave them at least the limit."""

    def reaches(number: int) -> bool:
        return sum(one.points for one in card.others[number].rounds if one.opponent) >= limit

    return [
        one.points if one.opponent and reaches(one.opponent.number) else None for one in card.rounds
    ]


def points_against_top_half(card: Card) -> Shares:
    return points_against(card, koya_limit(card))


def opponents_ratings(card: Card) -> Shares:
    return [
        one.opponent.rating if one.opponent and card.is_game_for_ratings(one) else None
        for one in card.rounds
    ]


def score_in_games(card: Card) -> Decimal:
    return sum([one.score for one in card.rounds if card.is_game_for_ratings(one)], LOSS)


# Which round is cut (14 and 16.5).


def lowest_share(_card: Card, shares: Shares, left: Sequence[int]) -> int:
    return min(left, key=shares.__getitem__)


def first_round(_card: Card, _shares: Shares, left: Sequence[int]) -> int:
    return left[0]


def lowest_or_voluntary(card: Card, shares: Shares, left: Sequence[int]) -> int:
    """The lowest share of a VUR is cut before any other (16.5)."""
    return lowest_share(card, shares, _voluntary(card, left) or left)


def weakest_or_voluntary(card: Card, shares: Shares, left: Sequence[int]) -> int:
    """The higher of two: the lowest-scoring opponent's product, and the lowest of a VUR (16.5)."""
    scores = opponents_scores(card)
    weakest = min(left, key=lambda place: (scores[place], shares[place]))
    unplayed = _voluntary(card, left) or [weakest]
    voluntary = min(unplayed, key=lambda place: (shares[place], scores[place]))
    return max(voluntary, weakest, key=shares.__getitem__)


def _voluntary(card: Card, places: Sequence[int]) -> list[int]:
    return [] if card.all_play_all else [n for n in places if is_voluntary(card.rounds[n])]


# From the shares that are kept to the value.


def added(total: Any, _count: int, _card: Card) -> Any:
    return total


def mean(total: Decimal, count: int, _card: Card) -> Value:
    return Fraction(total) / count if count else None


def average_rating(total: int, count: int, _card: Card) -> Value:
    return average_of(total, count) if count else None


def by_the_table(total: int, count: int, card: Card) -> Value:
    return perform(score_in_games(card), count, average_of(total, count)).rating if count else None


def perfect(_total: int, count: int, card: Card) -> Value:
    ratings = [rating for rating in opponents_ratings(card) if rating]
    return perfect_performance(ratings, score_in_games(card)) if count else None


def no_shares(_card: Card) -> Shares:
    return []


def pairing_number(_total: int, _count: int, card: Card) -> Value:
    return card.own.number


def own_rating(_total: int, _count: int, card: Card) -> Value:
    return card.own.rating


# The tie-breaks, by article.


@dataclass(frozen=True)
class Tiebreak:
    base: str
    article: str
    shares: Callable[[Card], Shares]
    finish: Callable[[Any, int, Card], Value] = added  # From the total and count of those kept.
    lowest: Callable[[Card, Shares, Sequence[int]], int] = lowest_share
    low_cuts: int = 0
    high_cuts: int = 0
    variant: str = ""  # "R" for reversed, or "F" for Fore.
    lower_first: bool = False
    fore: bool = False  # With the last round's games taken as drawn.

    @property
    def code(self) -> str:
        cuts = f"{'M' if self.high_cuts else 'C'}{self.low_cuts}" * bool(self.low_cuts)
        return "-".join(filter(None, [self.base, cuts, self.variant]))

    def basis(self, card: Card) -> Card:
        return card.forecast() if self.fore else card

    def cut(self, card: Card, shares: Shares) -> list[int]:
        """The places of the shares that are cut: the lowest first, and then the highest (14)."""
        left = [place for place, share in enumerate(shares) if share is not None]
        gone = []
        for turn in range(min(self.low_cuts + self.high_cuts, len(left))):
            low = turn < self.low_cuts
            gone.append(
                self.lowest(card, shares, left) if low else max(left, key=shares.__getitem__)
            )
            left.remove(gone[-1])
        return gone

    def value(self, card: Card) -> Value:
        card = self.basis(card)
        shares = self.shares(card)
        gone = self.cut(card, shares) if self.low_cuts else ()
        kept = [share for n, share in enumerate(shares) if share is not None and n not in gone]
        return self.finish(sum(kept), len(kept), card)


PROGRESSIVE = Tiebreak("PS", "7.5", running_scores, lowest=first_round)
BUCHHOLZ = Tiebreak("BH", "8.1", opponents_scores, lowest=lowest_or_voluntary)
FORE_BUCHHOLZ = replace(BUCHHOLZ, base="FB", article="8.3", fore=True)
SONNEBORN_BERGER = Tiebreak("SB", "9.1", products, lowest=weakest_or_voluntary)
AVERAGE_RATING = Tiebreak("ARO", "10.1", opponents_ratings, average_rating)
TIEBREAKS = {
    one.code: one
    for one in (
        Tiebreak("WIN", "7.1", wins),
        Tiebreak("WON", "7.2", games_won),
        Tiebreak("BPG", "7.3", games_with_black),
        Tiebreak("BWG", "7.4", wins_with_black),
        *(replace(PROGRESSIVE, low_cuts=n) for n in (0, 1)),
        Tiebreak("REP", "7.6", rounds_elected),
        Tiebreak("STD", "7.7", standard_points),
        Tiebreak("TPN", "7.8", no_shares, pairing_number, lower_first=True),
        Tiebreak("TPN", "7.8", no_shares, pairing_number, variant="R"),
        *(replace(BUCHHOLZ, low_cuts=n) for n in (0, 1, 2)),
        *(replace(BUCHHOLZ, low_cuts=n, high_cuts=n) for n in (1, 2)),
        Tiebreak("AOB", "8.2", partial(opponents_values, "BH"), mean),
        Tiebreak("AOB", "8.2", partial(opponents_values, "FB"), mean, variant="F"),
        *(replace(FORE_BUCHHOLZ, low_cuts=n) for n in (0, 1, 2)),
        *(replace(SONNEBORN_BERGER, low_cuts=n) for n in (0, 1, 2)),
        Tiebreak("KS", "9.2", points_against_top_half),
        *(replace(AVERAGE_RATING, low_cuts=n) for n in (0, 1)),
        Tiebreak("TPR", "10.2", opponents_ratings, by_the_table),
        Tiebreak("PTP", "10.3", opponents_ratings, perfect),
        Tiebreak("APRO", "10.4", partial(opponents_values, "TPR"), average_rating),
        Tiebreak("APPO", "10.5", partial(opponents_values, "PTP"), average_rating),
        Tiebreak("RTNG", "10.6", no_shares, own_rating),
        Tiebreak("RTNG", "10.6", no_shares, own_rating, variant="R", lower_first=True),
    )
}
