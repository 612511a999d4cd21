"""Other ways of putting the questions of lessons 01 to 03."""

from collections.abc import Sequence
from decimal import Decimal

from elotutor.language import _, listing, points


def performance(own: int, score: Decimal, opponents: Sequence[int]) -> list[str]:
    facts = {
        "own": own,
        "score": points(score),
        "games": len(opponents),
        "ratings": listing(opponents),
    }
    return [
        _(
            "A player comes to the desk: “I am rated {own}, and I made {score} out of {games}. My "
            "opponents were rated {ratings}. What is my performance?”",
            **facts,
        ),
        _(
            "Opponents' ratings: {ratings}. Score: {score} out of {games}. Own rating: {own}. "
            "Give the performance.",
            **facts,
        ),
    ]


def score_needed(target: int, average: int, games: int) -> list[str]:
    facts = {"target": target, "average": average, "games": games}
    return [
        _(
            "An organiser offers a prize for a performance of {target} or more. A player asks "
            "you: “I have {games} games, against an average of {average}. What is the least that "
            "I must score?”",
            **facts,
        ),
        _(
            "Games: {games}. Opponents' average: {average}. Performance wanted: at least "
            "{target}. Give the lowest score that reaches it.",
            **facts,
        ),
    ]
