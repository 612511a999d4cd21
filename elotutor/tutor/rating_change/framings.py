"""Other ways of putting the questions of lessons 05 to 07."""

from collections.abc import Sequence
from datetime import date

from elotutor.language import _, listing
from elotutor.tutor.rating_change.questions import History


def expected_score(rating: int, opponents: Sequence[int]) -> list[str]:
    facts = {"rating": rating, "ratings": listing(opponents)}
    return [
        _(
            "A player has seen the pairings, and asks you: “I am rated {rating}, and my opponents "
            "are rated {ratings}. How many points am I expected to make?” Answer to two "
            "decimals.",
            **facts,
        ),
        _(
            "Own rating: {rating}. Opponents' ratings: {ratings}. Give the expected score, to two "
            "decimals.",
            **facts,
        ),
    ]


def k_factors() -> list[str]:
    return [
        _(
            "Your federation is checking its rating report, and asks you which K applies to each "
            "of these players in this period."
        ),
        _("Each row is one player. Give the K by which the games of the period are rated."),
    ]


def rating_change(rating: int, player: History) -> list[str]:
    facts = {"rating": rating, **player._asdict()}
    return [
        _(
            "A player hands you this card: “These are all my games of the period. I am rated "
            "{rating}, and my highest rating is {peak}. I turn {age} this year, and I had {games} "
            "rated games before these. What is my change, and my new rating?”",
            **facts,
        ),
        _(
            "Rating: {rating}. Highest rating: {peak}. Age reached this year: {age}. Earlier "
            "rated games: {games}. The card has every game of the period. Give the change and the "
            "new rating.",
            **facts,
        ),
    ]


def games_that_count(rating: int) -> list[str]:
    return [
        _(
            "After a Swiss, a player rated {rating} shows you this card: “How many of my games "
            "will be rated, and how many points did I make in those?”",
            rating=rating,
        ),
        _(
            "The rating officer queries this card from a Swiss. The player is rated {rating}. "
            "Report the number of games that are rated, and the score in them.",
            rating=rating,
        ),
    ]


def rating_list(start: date) -> list[str]:
    return [
        _(
            "An organiser writes: “Our open begins on {day}, and runs into the next month. I am "
            "loading the players' ratings. Which list should I download?”",
            day=start,
        ),
        _(
            "First round: {day}. Last round: in the following month. Name the rating list that "
            "applies.",
            day=start,
        ),
    ]
