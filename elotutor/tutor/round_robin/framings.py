"""Other ways of putting the questions of lesson 09."""

from elotutor.language import _


def one_change(name: str, k: int) -> list[str]:
    return [
        _(
            "After this round robin, player {name} asks you: “My K is {k}. By how much does my "
            "rating change?” A dash is no rating.",
            name=name,
            k=k,
        ),
        _(
            "Round robin, with a dash for no rating. Player: {name}. K: {k}. Give the rating "
            "change.",
            name=name,
            k=k,
        ),
    ]


def old_method() -> list[str]:
    return [
        _(
            "Your federation has received these round robins, and asks you how each is rated and "
            "what its average Ra is. Answer “none” for Ra if it has no part to play. A forfeit is "
            "marked + and −."
        ),
        _(
            "Round robins, with + and − for a forfeit. For each, give the method of rating, and "
            "the average Ra, or “none” if it has no part to play."
        ),
    ]
