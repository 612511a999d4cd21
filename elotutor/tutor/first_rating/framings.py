"""Other ways of putting the question of lesson 08."""

from elotutor.language import _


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
