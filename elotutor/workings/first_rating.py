"""The sheet for a first rating."""

from fractions import Fraction

from elotutor.calculations.first_rating import FirstRating
from elotutor.calculations.provisional import Provisional
from elotutor.language import _, plural, points, show, signed, term
from elotutor.rules.model import RuleSet
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import article, left_out_text, sentences, sheet_for, source
from elotutor.workings.performance import share_working


def provisional_steps(result: Provisional, rules: RuleSet) -> list[Step]:
    played, counted, cite = result.played, result.counted, article(rules, "first")
    average, score = f"{counted.total} / {counted.games} =", points(counted.score)
    if draws := rules.added_draws:
        added = f"{played.total} + {draws} × {rules.added_draws_against}"
        average = f"({added}) / ({played.games} + {draws}) ="
        score = f"({points(played.score)} + {points(counted.score - played.score)})"
    if (mean := Fraction(counted.total, counted.games)) != result.average:
        average += f" {show(mean)} →"
    if played.opponents:
        average = _("From the round robin: Rc =")
    steps = [Step(_("Opponents' average"), average, show(result.average), cite)]

    if result.half_points is not None:
        over = f"2 × {points(counted.score)} − {counted.games} ="
        steps.append(Step(_("Half points over 50%"), over, show(result.half_points), cite))
        total = f"{result.average} + {result.half_points} × {show(rules.bonus)} ="
    else:
        share = share_working(
            score, counted.games, Fraction(counted.score) / counted.games, result.p
        )
        steps += [
            Step(_("Share of the points"), share, show(result.p), cite),
            Step(_("Table 8.1.1"), f"p = {show(result.p)} → dp =", signed(result.dp), cite),
        ]
        factor = f" × {n}/{n + 1}" if (n := played.opponents) else ""
        total = f"{result.average} {term(result.dp)}{factor} ="
    if (exact := result.average + result.adjustment) != result.uncapped:
        total += f" {show(exact)} →"
    steps.append(Step(_("Provisional rating"), total, show(result.uncapped), cite))
    if result.rating != result.uncapped:
        steps.append(Step(_("Upper limit"), f"{result.uncapped} →", show(result.rating), cite))
    return steps


def _verdict(result: FirstRating) -> str:
    if result.rating is not None:
        return _("First rating: {rating}", rating=result.rating)
    if result.games_missing:
        return plural(
            "No rating yet: {n} more game is needed",
            "No rating yet: {n} more games are needed",
            result.games_missing,
        )
    return _(
        "No rating yet: {rating} is under the floor of {floor}",
        rating=result.provisional,
        floor=result.rules.floor or 1,
    )


@sheet_for.register
def first_rating_sheet(result: FirstRating) -> Sheet:
    rules, several = result.rules, len(result.events) > 1
    enough = _("At least {n} are needed.", n=rules.first_games)
    steps = [
        Step(_("Games that count"), enough, show(result.games), article(rules, "window")),
        Step(_("Score"), "W =", points(result.score)),
    ]
    rows, left_out, weighted = [], [], []
    for place, event in enumerate(result.events, 1):
        name = _("Event {number}", number=place)
        prefix = f"{name} · " if several else ""
        left_out += [prefix + text for text in left_out_text(event.left_out)]
        if event.fault:
            left_out.append(_("{event} does not count. {reason}", event=name, reason=event.fault))
        if event.provisional:
            own = provisional_steps(event.provisional, rules)
            steps += [step._replace(label=prefix + step.label) for step in own]
            weighted.append(f"{event.tally.games} × {event.provisional.rating}")
        games, score, total, _n = event.tally
        counts = _("no") if event.fault else _("yes")
        rows.append(
            [show(place), show(event.start), show(games), points(score), show(total), counts]
        )
    if result.pooled:
        steps += provisional_steps(result.pooled, rules)
    elif len(weighted) > 1:
        mean = f"({' + '.join(weighted)}) / {result.games} →"
        steps.append(Step(_("Mean of the events"), mean, show(result.provisional)))
    headings = [_("Event"), _("Start"), _("Games"), _("Score"), _("Sum of ratings"), _("Counts")]
    tables = [Table(headings, rows)] if several else []
    assumptions = sentences(result.assumptions)
    return Sheet(_verdict(result), source(rules), steps, tables, left_out, assumptions)
