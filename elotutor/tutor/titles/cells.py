"""The worksheet of a title application."""

from elotutor.core.titles.result import TitleCheck
from elotutor.core.wording import title_name, yes_or_no
from elotutor.language import _, phrase, show
from elotutor.sheet import Steps, Table
from elotutor.tutor import skills
from elotutor.tutor.form import HALF, Blank, Form, Task, Unit

_BLANKS = {
    "norm_games": Blank(skills.CREDITS, phrase("Games credited in all"), Unit.COUNT),
    "unexempt": Blank(skills.APPLICATION, None, Unit.COUNT, HALF),
    "large_event": Blank(skills.APPLICATION, None, Unit.COUNT, HALF),
}


def question_form(_check: TitleCheck) -> Form:
    credited = Blank(skills.CREDITS, None, Unit.COUNT, HALF)
    return Form(_BLANKS | {"credited": credited, "lacking": Blank(skills.APPLICATION)})


def title_form(_check: TitleCheck) -> Form:
    return Form(
        _BLANKS | {"verdict": Blank(skills.APPLICATION, phrase("Are the requirements met?"))}
    )


def title_task(check: TitleCheck) -> Task:
    def known(fact: bool | None) -> str:
        return "?" if fact is None else yes_or_no(fact)

    steps = Steps(check.steps())
    said = [
        _("Does this player meet the requirements for {title}?", title=title_name(check.title)),
        _("The highest rating so far is {peak}.", peak=steps["rating"]),
    ]
    if steps["games_played"] is not None:
        said.append(_("Rated games so far: {games}.", games=steps["games_played"]))
    headings = [
        _("Games credited"),
        _("Start"),
        _("Exemption used"),
        _("Large Swiss"),
        _("3 single-round days"),
    ]
    rows = [
        [
            show(one.games),
            show(one.on),
            *map(known, (one.exempt, one.large_event, one.single_round_days)),
        ]
        for one in map(check.norms.__getitem__, check.used)
    ]
    return Task(" ".join(said), [Table(headings, rows)] if rows else [])
