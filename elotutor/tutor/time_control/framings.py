"""Other ways of putting the questions of lesson 10."""

from elotutor.language import _


def lists() -> list[str]:
    return [
        _(
            "A club sends you these games: “We would like them all rated. On which list does each "
            "go, if on any?”"
        ),
        _("Each row is one game. Name the list on which it is rated, or say that it is not rated."),
    ]


def coefficients() -> list[str]:
    return [
        _(
            "A club sends you these games: “Which coefficient c does each of them get?” Answer "
            "“none” for a game that is not rated."
        ),
        _("Each row is one game. Give its coefficient c, or “none” if it is not rated."),
    ]


def allowed(rating: int) -> list[str]:
    return [
        _(
            "An organiser writes: “The top seed of our standard open is rated {rating}, and we "
            "play twice a day. Here are our ideas for the clocks, all with the increment from "
            "move 1. Which of them may we use?”",
            rating=rating,
        ),
        _(
            "Standard chess, two games a day, increment from move 1. Highest rating: {rating}. "
            "State whether each rate of play is allowed.",
            rating=rating,
        ),
    ]
