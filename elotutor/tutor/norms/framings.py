"""The settings of the questions on norms, and other ways of putting them, for either sex."""

from elotutor.core.rules.requirements import NormRules
from elotutor.core.wording import title_name
from elotutor.language import _


def swiss(rounds: int) -> str:
    return _(
        "The event is a Swiss of {rounds} rounds. It is in order, and gives no exemption.",
        rounds=rounds,
    )


def league(rounds: int) -> str:
    return _(
        "The event is a league of {rounds} rounds, in which every team meets every other. It "
        "is in order, and gives no exemption.",
        rounds=rounds,
    )


def long_swiss() -> str:
    return _(
        "The event is a Swiss that is played from October to April. It is in order, and gives "
        "no exemption."
    )


def how_to_ignore() -> str:
    return _(
        "Ignore games only if that makes a norm: as few as will do, and then those that leave the "
        "best performance."
    )


def _framed(title: NormRules, federation: str, event: str, desk: str, exam: str) -> list[str]:
    """`event` describes it. `desk` and `exam` put the task, each in its own manner."""
    facts = {"title": title_name(title.title), "federation": federation}
    spoken = _(
        "You are handed this card at the desk: “I play for {federation}, and I am after a "
        "norm for {title}.”",
        **facts,
    )
    terse = _("Title sought: {title}. Player's federation: {federation}.", **facts)
    return [f"{spoken} {event} {desk}", f"{terse} {event} {exam}"]


def norm(title: NormRules, federation: str, event: str) -> list[str]:
    desk = _("Can you certify a norm?")
    exam = _("State whether the card is a norm.")
    return _framed(title, federation, event, desk, exam)


def last_round(title: NormRules, federation: str, rounds: int) -> list[str]:
    desk = _("The last pairing is up, and you are asked: “What result do I need?”")
    exam = _("Give the least result in the last round that makes the norm.")
    return _framed(title, federation, swiss(rounds), desk, exam)


def opponent_needed(title: NormRules, federation: str, rounds: int) -> list[str]:
    desk = _(
        "Before the last round is paired, you are asked: “If I draw, what is the lowest "
        "rating that my opponent may have?”"
    )
    exam = _(
        "One round is left. Give the lowest rating of an opponent against whom a draw makes "
        "the norm."
    )
    return _framed(title, federation, swiss(rounds), desk, exam)


def norm_table(title: NormRules) -> list[str]:
    return [
        _(
            "You are asked at the desk: “I am after a norm for {title}. What score would I need "
            "in each of these events?” Answer “none” if no score is enough.",
            title=title_name(title.title),
        ),
        _(
            "Title sought: {title}. For each row, give the lowest score that the norm needs, or "
            "“none” if no score is enough.",
            title=title_name(title.title),
        ),
    ]
