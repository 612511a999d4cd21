"""Other ways of putting the question of lesson 08."""

from collections.abc import Sequence
from typing import NamedTuple

from elotutor.language import _, phrase
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common import invent
from elotutor.subjects.common.cards import rules_sentence
from elotutor.subjects.common.games import Event, Game
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.first_rating import mistakes as m
from elotutor.subjects.first_rating import questions
from elotutor.subjects.first_rating.result import FirstRating
from elotutor.subjects.rating_change.mistakes import FORFEIT_COUNTED, UNRATED_COUNTED
from elotutor.subjects.subject import Subject
from elotutor.tutor import Dice, Worksheet


def first_rating() -> list[str]:
    return [
        _(
            "A newcomer comes to the desk: “I have no rating, and these are all my games, in "
            "Swiss events. What will my first rating be?” Answer “none” if it is not yet earned."
        ),
        _(
            "Unrated player, Swiss system, no other games. Give the first rating, or “none” if it "
            "is not yet earned."
        ),
    ]


def provisional_rating() -> list[str]:
    return [
        _(
            "A newcomer comes to the desk: “I have no rating, and these are all my games, in "
            "Swiss events. What is my provisional rating?”"
        ),
        _("Unrated player, Swiss system, no other games. Give the provisional rating."),
    ]


# The drill for lesson 08.


class Cards(NamedTuple):
    cards: Sequence[Event]
    counting: bool = False  # Whether the games that count, and their score, are asked for too.

    def question(self, rules: RuleSet) -> Worksheet:
        provisional = not rules.added_draws
        question = questions.first_rating_question(self.cards, rules, provisional=provisional)
        others = provisional_rating() if provisional else first_rating()
        if self.counting:
            question = question.asking("played_games", "played_score", *question.asked)
        return question.also_put(others, rules_sentence(rules))


def _newcomers_card(dice: Dice, strength: int, count: int) -> list[Game]:
    return invent.played(dice, strength, invent.near(dice, strength - 60, count, 180))


def _games_needed(rules: RuleSet) -> int:
    """Without added draws a provisional rating is asked for, which one event gives."""
    return max(rules.event_games, rules.first_games if rules.added_draws else 0)


def _first_rating(dice: Dice, rules: RuleSet, aim: Aim) -> Cards:
    strength = dice.between(2330, 2420) if m.CEILING_FORGOTTEN in aim else dice.between(1600, 2050)
    games = _newcomers_card(dice, strength, max(dice.between(5, 7), _games_needed(rules)))
    games += [invent.forfeit(dice, strength), invent.against_unrated(dice)]
    events = [Event(dice.shuffled(games))]
    if m.WEAK_EVENT_COUNTED in aim:
        short = [
            *_newcomers_card(dice, strength, 2),
            *(invent.against_unrated(dice) for _n in range(3)),
        ]
        events = dice.shuffled([*events, Event(dice.shuffled(short))])
    return Cards(events, counting=True)


def _eight_rounds(dice: Dice, rules: RuleSet, _aim: Aim) -> Cards:
    strength = dice.between(1550, 2050)
    count = max(7, _games_needed(rules))
    games = [*_newcomers_card(dice, strength, count), invent.forfeit(dice, strength)]
    return Cards([Event(dice.shuffled(games))])


def _is_rated(question: Worksheet) -> bool:
    return bool(question.answers[-1])


def _eight_rounds_aims(rules: RuleSet) -> list[Aim]:
    return [[FORFEIT_COUNTED, m.DRAWS_FORGOTTEN] if rules.added_draws else [FORFEIT_COUNTED]]


def _first_rating_aims(rules: RuleSet) -> list[Aim]:
    if rules.added_draws:
        return [
            [FORFEIT_COUNTED, m.DRAWS_FORGOTTEN, m.OLD_FIRST_RATING],
            [FORFEIT_COUNTED, m.DRAWS_FORGOTTEN, UNRATED_COUNTED],
            [FORFEIT_COUNTED, m.CEILING_FORGOTTEN],
        ]
    then = [UNRATED_COUNTED, m.weak_event_counted(rules)]
    return [[FORFEIT_COUNTED, m.PERFORMANCE_AS_PROVISIONAL, third] for third in then]


SUBJECT = Subject(
    topics={"08": phrase("First rating")},
    teaching=m,
    worksheets={FirstRating: questions.first_rating_worksheet},
    kinds=[
        Drill(
            "first-rating",
            "08",
            Cards,
            _first_rating,
            _first_rating_aims,
            suits=_is_rated,
            by_turns=True,
            number=10,
            marks=3,
        )
    ],
    # Question 15 of FIDE's sample exam, for recipes.
    samples=[
        Drill(
            "fide-first-rating",
            "08",
            Cards,
            _eight_rounds,
            _eight_rounds_aims,
            suits=_is_rated,
            number=21,
            marks=3,
        )
    ],
)
