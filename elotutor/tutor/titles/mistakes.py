"""Typical mistakes in a title application."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from elotutor.language import phrase
from elotutor.tutor import Mistake, other, skills


class NormMade(NamedTuple):
    games: int
    score: Decimal
    needed: Decimal
    exempt: bool
    large: bool


class Application(NamedTuple):
    rating: int
    peak: int
    norms: Sequence[NormMade]


def _halves_together(application: Application) -> Application:
    first, *rest = application.norms
    spare = sum(norm.score - norm.needed for norm in rest)
    bare = [norm._replace(score=norm.needed) for norm in rest]
    return application._replace(norms=[first._replace(score=first.score + spare), *bare])


SURPLUS_FORGOTTEN = Mistake(
    "surplus-forgotten",
    skills.CREDITS,
    phrase("The surplus was forgotten. Each whole point over the score needed is one more game."),
    other(NormMade, lambda norm: norm._replace(score=norm.needed)),
)
HALVES_ADDED = Mistake(
    "halves-added",
    skills.CREDITS,
    phrase("Spare half points from different events were added up. Each event stands alone."),
    other(Application, _halves_together),
)
EXEMPTIONS_OVERLOOKED = Mistake(
    "exemptions-overlooked",
    skills.APPLICATION,
    phrase("The exemptions were overlooked. One norm must meet the federation conditions itself."),
    other(NormMade, lambda norm: norm._replace(exempt=False)),
)
LARGE_EVENT_OVERLOOKED = Mistake(
    "large-event-overlooked",
    skills.APPLICATION,
    phrase("The kinds of event were overlooked. One must be a large Swiss or a listed event."),
    other(NormMade, lambda norm: norm._replace(large=True)),
)
PRESENT_RATING = Mistake(
    "present-rating",
    skills.APPLICATION,
    phrase("Today's rating was used. It is enough to have reached the rating at any time."),
    other(Application, lambda application: application._replace(peak=application.rating)),
)
