"""The worksheet of a rate of play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from elotutor.language import _, phrase, show
from elotutor.rules.clock import Clock
from elotutor.rules.editions import RuleSet
from elotutor.subjects.common.cards import old_rules_warning, rules_sentence
from elotutor.subjects.common.clock import as_clock
from elotutor.subjects.common.own_wording import sum_under
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.time_control import mistakes as m
from elotutor.subjects.time_control.mistakes import COEFFICIENT, MINUTES, WHICH_RATE
from elotutor.subjects.time_control.result import TimeControl
from elotutor.tutor import RIGHT, Mistake, Sum, Worksheet
from elotutor.tutor.form import Blank, Form
from elotutor.tutor.in_parts import cases_table, in_parts

_HINT = phrase("Reckon on 60 moves, so that each second of increment adds a minute.")


def clock_form(result: TimeControl) -> Form:
    counted = phrase("Minutes that each player is taken to have")
    blanks = {"minutes": Blank(MINUTES, phrase("Minutes each for 60 moves"), bare=counted)}
    if result.rounds_a_day:
        hours = Blank(WHICH_RATE, phrase("Hours of play a day, on both clocks"))
        blanks["hours"] = hours.unguided(phrase("Hours of play a day"))
    if result.rules.coefficients:
        return Form(blanks | {"c": Blank(COEFFICIENT, phrase("c, or a dash if not rated"))})
    return Form(blanks | {"list": Blank(WHICH_RATE)})


def _refused_for(*reasons: str) -> Callable[[Mapping[str, Any]], bool]:
    return lambda sound: sound.get("allowed") in reasons


def allowed_form(result: TimeControl) -> Form:
    blanks = clock_form(result).blanks
    return Form(
        {
            "minutes": replace(blanks["minutes"], spared=_refused_for("first-period")),
            "hours": replace(blanks["hours"], spared=_refused_for("first-period", "minutes")),
            "allowed": Blank(WHICH_RATE),
        }
    )


def _on_its_list(result: TimeControl, seen: Mistake) -> TimeControl:
    clock = seen(result.clock)
    return replace(result, clock=clock, rules=seen(result.rules_at(clock.minutes)))


def clock_sum(result: TimeControl) -> Sum:
    further = [m.RATINGS_OVERLOOKED] if result.rules.start or len(result.rules.minutes) > 1 else []
    if result.by_minutes:
        further.append(m.EDGE_MISPLACED)
    if result.clock.periods[1:]:
        further += [m.SECOND_PERIOD_FORGOTTEN, m.FIRST_PERIOD_OVERLOOKED, m.MOVES_AS_MINUTES]
    if result.rounds_a_day:
        further += [m.ONE_CLOCK, m.DAY_OVERLOOKED]
    mistakes = [m.INCREMENT_FORGOTTEN, m.FORTY_MOVES, *further]
    whole = Sum(result, partial(_on_its_list, result), mistakes, form=clock_form)
    return sum_under(result.rules, whole)


def clock_worksheet(result: TimeControl) -> Worksheet:
    said = [_("The rate of play is {clock}.", clock=result.clock)]
    if result.opponents_clock:
        said.append(_("The opponent has {clock}.", clock=result.opponents_clock))
    if result.rating:
        said.append(_("The higher rating is {rating}.", rating=result.rating))
    if result.rounds_a_day:
        said.append(_("Rounds a day: {n}.", n=result.rounds_a_day))
    said.append(_("On which list is the game rated, if any?"))
    named = not result.by_minutes or result.rules.pace == "standard"
    said.append(rules_sentence(result.rules if named else rule_set(None, result.start)))
    return Worksheet(" ".join(said), clock_sum(result), hint=str(_HINT))


def clock_question(rate: str, ratings: tuple[int, int], rules: RuleSet) -> Worksheet:
    clock = as_clock(rate)
    text = [
        _(
            "Players rated {one} and {other} have {base} minutes each, plus {seconds} seconds a "
            "move. How many minutes does that count as?",
            one=ratings[0],
            other=ratings[1],
            base=show(clock.base),
            seconds=clock.increment,
        )
    ]
    if rules.coefficients:
        text.append(_("What is c? Answer “none” if the game is not rated."))
    else:
        text.append(_("On which list is the game rated, if any?"))
    # FIDE has three lists, and the minutes choose among them.
    judged = TimeControl(clock, rules, max(ratings), by_minutes=bool(rules.start))
    whole = replace(clock_sum(_on_its_list(judged, RIGHT)), warning=old_rules_warning(rules))
    sheet = Worksheet(" ".join([*text, rules_sentence(rules)]), whole, hint=str(_HINT))
    return sheet.asking("minutes", "c" if rules.coefficients else "list")


def allowed_question(clocks: Sequence[Clock], rating: int, rules: RuleSet) -> Worksheet:
    """Rates of two periods for a standard event, with two games a day."""
    hint = _("Test three things: the minutes for 60 moves, the first period, and the whole day.")
    parts, rows = [], []
    for clock in clocks:
        whole = replace(
            clock_sum(TimeControl(clock, rules, rating, rounds_a_day=2)), form=allowed_form
        )
        parts.append(Worksheet("", whole, hint=hint, asked=["allowed"]))
        (first, moves), (second, _rest) = clock.periods
        rows.append([*map(show, (moves, first, second, clock.increment))])
    text = _(
        "A standard event has two games a day, and its highest rating is {rating}. Is each of "
        "these rates of play allowed? The increment is given from move 1.",
        rating=rating,
    )
    headings = [
        _("Moves in the first period"),
        _("Minutes for them"),
        _("Minutes for the rest"),
        _("Seconds a move"),
    ]
    return in_parts(f"{text} {rules_sentence(rules)}", parts, [cases_table(headings, rows)])
