"""The sheet for a rate of play."""

from elotutor.calculations.time_control import TimeControl
from elotutor.language import _, show
from elotutor.rules.model import Pace
from elotutor.working import Sheet, Step
from elotutor.workings.common import article, sentences, sheet_for, source


def pace_text(pace: Pace | None) -> str:
    if pace is None:
        return _("Not rated")
    return {"standard": _("Standard"), "rapid": _("Rapid"), "blitz": _("Blitz")}[pace]


@sheet_for.register
def time_control_sheet(result: TimeControl) -> Sheet:
    clock, rules = result.clock, result.rules
    cite = article(rules, "minutes")
    minutes = f"{show(clock.base)} + {clock.moves_with_increment} × {clock.increment} / 60 ="
    steps = [Step(_("Minutes for 60 moves"), minutes, show(clock.minutes), cite)]
    if rules.speed_band:
        steps.append(Step(_("List"), str(rules.speed_band.rule), pace_text(rules.pace), cite))
    else:
        by_rating = result.rating and len(rules.minutes) > 1
        why = _("The higher rating is {rating}.", rating=result.rating) if by_rating else ""
        steps.append(Step(_("Minutes needed"), why, show(result.needed), cite))
    if result.hours is not None:
        hours = f"{result.rounds_a_day} × 2 × {show(clock.minutes)} / 60 ="
        steps.append(Step(_("Hours a day"), hours, show(result.hours), article(rules, "day")))

    if not result.rated:
        verdict = _("{clock} is not rated", clock=clock)
    elif rules.coefficients:
        verdict = _("{clock} is rated, with c = {c}", clock=clock, c=result.c)
        steps.append(Step("c", "", show(result.c)))
    else:
        verdict = _("{clock} is rated: {pace}", clock=clock, pace=pace_text(result.kind))
    steps.append(Step(_("Rated"), "", _("yes") if result.rated else _("no")))
    assumptions, faults = sentences(result.assumptions), sentences(result.faults)
    return Sheet(verdict, source(rules), steps, assumptions=assumptions, notes=faults)
