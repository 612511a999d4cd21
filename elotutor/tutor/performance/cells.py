"""The worksheets of a performance, and of the score that one needs."""

from decimal import Decimal

from elotutor.core.performance.result import Performance, ScoreNeeded
from elotutor.language import _, phrase, points
from elotutor.tutor import skills
from elotutor.tutor.form import Blank, Form, Task, Unit
from elotutor.tutor.slips import in_a_sum, in_dp_table

PERFORMANCE_BLANKS = {
    "average": Blank(skills.AVERAGE, phrase("Opponents' average, rounded"), Unit.RATING),
    "p": Blank(skills.SHARE, phrase("p, to two decimals"), Unit.SHARE),
    "dp": Blank(skills.DP_TABLE, phrase("dp, with its sign"), slips=in_dp_table),
    "rating": Blank(skills.DP_TABLE, phrase("Performance"), Unit.RATING, slips=in_a_sum),
}
_NEEDED_BLANKS = {
    "difference": Blank(skills.SCORE_NEEDED, phrase("Target minus average"), slips=in_a_sum),
    "hand_estimate": Blank(
        skills.SCORE_NEEDED,
        phrase("Estimate: p from table 8.1.1, times the games"),
        marks=Decimal(0),
    ),
    "score": Blank(skills.SCORE_NEEDED, phrase("Lowest score that is enough"), searched=True),
}


def performance_form(_result: Performance) -> Form:
    return Form(PERFORMANCE_BLANKS)


def needed_form(_result: ScoreNeeded) -> Form:
    return Form(_NEEDED_BLANKS)


def performance_task(result: Performance) -> Task:
    text = _(
        "A player scores {score} out of {games} against an average of {average}. "
        "What is the performance?",
        score=points(result.score),
        games=result.games,
        average=result.mean,
    )
    return Task(text)


def needed_task(result: ScoreNeeded) -> Task:
    text = _(
        "What is the lowest score in {games} games that gives a performance of {target} or "
        "more against an average of {average}?",
        games=result.games,
        target=result.target,
        average=result.average,
    )
    return Task(text)
