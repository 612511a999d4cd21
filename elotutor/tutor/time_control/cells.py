"""The worksheet of a rate of play."""

from elotutor.core.rules import rule_set
from elotutor.core.time_control.result import TimeControl
from elotutor.language import _, phrase
from elotutor.tutor import skills
from elotutor.tutor.cards import rules_sentence
from elotutor.tutor.form import Blank, Form, Task


def clock_form(result: TimeControl) -> Form:
    blanks = {"minutes": Blank(skills.MINUTES, phrase("Minutes each for 60 moves"))}
    if result.rounds_a_day:
        blanks["hours"] = Blank(skills.WHICH_RATE, phrase("Hours of play a day, on both clocks"))
    if result.rules.coefficients:
        return Form(blanks | {"c": Blank(skills.COEFFICIENT, phrase("c, or a dash if not rated"))})
    return Form(blanks | {"list": Blank(skills.WHICH_RATE)})


def allowed_form(result: TimeControl) -> Form:
    blanks = clock_form(result).blanks
    return Form(
        {
            "minutes": blanks["minutes"],
            "hours": blanks["hours"],
            "allowed": Blank(skills.WHICH_RATE),
        }
    )


def clock_task(result: TimeControl) -> Task:
    said = [_("The rate of play is {clock}.", clock=result.clock)]
    if result.opponents_clock:
        said.append(_("The opponent has {clock}.", clock=result.opponents_clock))
    if result.rating:
        said.append(_("The higher rating is {rating}.", rating=result.rating))
    if result.rounds_a_day:
        said.append(_("Rounds a day: {n}.", n=result.rounds_a_day))
    said.append(_("On which list is the game rated, if any?"))
    named = not result.by_minutes or result.rules.pace == "standard"
    return Task(
        " ".join([*said, rules_sentence(result.rules if named else rule_set(None, result.start))])
    )
