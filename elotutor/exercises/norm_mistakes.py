"""Typical mistakes in norms and titles, each as altered requirements or an altered card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from elotutor.exercises.mistakes import forfeit_as_played
from elotutor.exercises.question import Given, Mistake
from elotutor.games import Game
from elotutor.language import phrase


def other_requirements(**changes: Any) -> Callable[[Given], Given]:
    return lambda given: {"title": replace(given["title"], **changes)}


def other_card(change: Callable[[Game], Game]) -> Callable[[Given], Given]:
    def alter(given: Given) -> Given:
        return {"games": replace(given["games"], games=tuple(map(change, given["games"].games)))}

    return alter


def other_norms(**changes: Any) -> Callable[[Given], Given]:
    return lambda given: {"norms": [norm._replace(**changes) for norm in given["norms"]]}


def _raise_all(ratings: Sequence[int], floor: int) -> list[int]:
    return [max(rating, floor) for rating in ratings]


def _halves_together(given: Given) -> Given:
    first, *rest = given["norms"]
    spare = sum(norm.score - norm.needed for norm in rest)
    bare = [norm._replace(score=norm.needed) for norm in rest]
    return {"norms": [first._replace(score=first.score + spare), *bare]}


FLOOR_FORGOTTEN = Mistake(
    "floor-forgotten",
    "11",
    phrase("The floor was forgotten. The lowest opponent is raised to it before the average."),
    other_requirements(floor=0),
)
EVERY_LOW_RAISED = Mistake(
    "every-low-raised",
    "11",
    phrase("Every low opponent was raised. The floor is for the single lowest one."),
    other_requirements(apply_floor=_raise_all),
)
CM_COUNTED = Mistake(
    "cm-counted",
    "11",
    phrase("A CM or WCM was counted as a title holder. For a norm they are not."),
    lambda given: other_requirements(title_holders=(*given["title"].title_holders, "CM", "WCM"))(
        given
    ),
)
LOWER_MASTERS = Mistake(
    "lower-masters",
    "11",
    phrase("Lower titles were counted as masters. Only the title sought and those above it count."),
    lambda given: other_requirements(masters=given["title"].title_holders)(given),
)
OWN_FEDERATION_OVERLOOKED = Mistake(
    "own-federation-overlooked",
    "11",
    phrase(
        "The player's own federation was treated like any other. It is not one of the two others "
        "needed, and at most three fifths of the opponents may come from it."
    ),
    lambda given: {"federation": "-"},
)
FORFEIT_IN_NORM = Mistake(
    "forfeit-in-norm",
    "11",
    phrase("A forfeit was counted. A norm is judged on the games played on the board."),
    other_card(forfeit_as_played),
)
NOTHING_IGNORED = Mistake(
    "nothing-ignored",
    "12",
    phrase("Every game was counted. A win may be ignored, and in a Swiss all that follows a norm."),
    lambda given: {"ignore": []},
)

SURPLUS_FORGOTTEN = Mistake(
    "surplus-forgotten",
    "13",
    phrase("The surplus was forgotten. Each whole point over the score needed is one more game."),
    lambda given: {"norms": [norm._replace(score=norm.needed) for norm in given["norms"]]},
)
HALVES_ADDED = Mistake(
    "halves-added",
    "13",
    phrase("Spare half points from different events were added up. Each event stands alone."),
    _halves_together,
)
EXEMPTIONS_OVERLOOKED = Mistake(
    "exemptions-overlooked",
    "13",
    phrase("The exemptions were overlooked. One norm must meet the federation conditions itself."),
    other_norms(exempt=False),
)
LARGE_EVENT_OVERLOOKED = Mistake(
    "large-event-overlooked",
    "13",
    phrase("The kinds of event were overlooked. One must be a large Swiss or a listed event."),
    other_norms(large=True),
)
PRESENT_RATING = Mistake(
    "present-rating",
    "13",
    phrase("Today's rating was used. It is enough to have reached the rating at any time."),
    lambda given: {"peak": given["rating"]},
)
