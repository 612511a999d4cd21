"""The score that a rating predicts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from elotutor.calculations.counting import LeftOut, count_games
from elotutor.exact import CENTS, half_up
from elotutor.games import Card, Event, Game, as_list
from elotutor.inputs import Number, as_rating
from elotutor.language import Phrase
from elotutor.rules import Rules, edition_doubts, rule_set
from elotutor.rules.model import RuleSet
from elotutor.working import Explained


@dataclass(frozen=True)
class ExpectedScore(Explained):
    rating: int
    rules: RuleSet
    opponents: Sequence[int]
    gaps: Sequence[int]  # The player's lead in each game, after the cap.
    average: int | None  # Rc, where the rules go by the average.
    each: Sequence[Decimal]  # PD for each game.
    score: Decimal
    average_given: bool
    assumptions: Sequence[Phrase]
    left_out: Sequence[LeftOut] = ()


def expected_score(
    rating: Number, opponents: Card | Iterable[Number | None], *, rules: Rules = None
) -> ExpectedScore:
    """Add up table 8.1.2 game by game, or under older rules read it once for the average.

    >>> expected_score(1900, [1500, 1900, 2000]).score
    Decimal('1.78')
    """
    if not isinstance(opponents, Event):
        items = as_list(opponents)
        opponents = Event(o if isinstance(o, Game | tuple | list) else (o, 0) for o in items)
    own, edition = as_rating(rating), rule_set(rules or opponents.rules, opponents.start)
    counted = count_games(opponents, own, edition)
    expected = expect(own, counted.opponents, edition)
    doubts = [*edition_doubts(edition, opponents.start), *expected.assumptions]
    return replace(expected, left_out=counted.left_out, assumptions=doubts)


def expect(
    rating: int, opponents: Sequence[int], rules: RuleSet, average: int | None = None
) -> ExpectedScore:
    """The sum itself. A round robin brings its own `average`."""
    gaps, given = rules.cap.apply(rating, opponents), average is not None
    if rules.against_average and gaps:
        if average is None:
            average = half_up(sum(rating - gap for gap in gaps), len(gaps))
        each = [rules.expectancy(rating - average)] * len(gaps)
    else:
        average, each = None, list(map(rules.expectancy, gaps))
    far_above = rules.doubts and max(opponents, default=0) > rating + rules.cap.points
    doubts = rules.doubts_on("cap-from-below") if far_above else ()
    total = sum(each, CENTS)
    return ExpectedScore(rating, rules, opponents, gaps, average, each, total, given, doubts)
