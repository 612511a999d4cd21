"""The sheet for what a norm still needs."""

from elotutor.calculations.norms.check import NormCheck
from elotutor.calculations.norms.last_round import LastRound, Opponent
from elotutor.language import _, listing, points, show
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import sheet_for, sum_of
from elotutor.workings.norms import norm_steps, sign, to_confirm


def result_name(result: str) -> str:
    return {"loss": _("Loss"), "draw": _("Draw"), "win": _("Win")}[result]


def need_text(result: str | None) -> str:
    return {
        "loss": _("Any result on the board will do"),
        "draw": _("A draw is enough"),
        "win": _("A win is needed"),
        None: _("No result is enough"),
    }[result]


def _faults(check: NormCheck) -> list[Step]:
    return [step for step in norm_steps(check) if step.figure.endswith("✗")]


def _outcome_step(result: str, check: NormCheck) -> Step:
    working = _(
        "{score} / {games}, average {average}, performance {rating} →",
        score=points(check.score),
        games=check.games,
        average=check.average,
        rating=check.performance,
    )
    if check.ignored:
        working = _("Ignoring rounds {rounds}: {rest}", rounds=listing(check.ignored), rest=working)
    met = {"yes": True, "no": False, "unknown": None}[check.verdict]
    return Step(result_name(result), working, sign(met))


def _paired(result: LastRound) -> tuple[str, list[Step], list[Table]]:
    deciding = result.outcomes[result.result or "win"]
    wanted = (_("Opponents' average"), _("Score needed"))
    steps = [s for s in norm_steps(deciding) if s.label in wanted or s.article == "1.4.6"]
    steps += [_outcome_step(name, check) for name, check in result.outcomes.items()]
    return need_text(result.result), steps + _faults(deciding), []


def _opponent_row(result: str, opponent: Opponent) -> list[str]:
    return [
        result_name(result),
        show(opponent.rating) if opponent.rating else _("any"),
        listing(opponent.titles) or _("any"),
        _("not {codes}", codes=listing(opponent.not_from)) if opponent.not_from else _("any"),
    ]


def _lowest_step(result: str, opponent: Opponent) -> Step:
    check, total = opponent.check, sum(opponent.check.judged.ratings)
    working = _(
        "{score} / {games} needs an average of {average}, or a total of {total}:",
        score=points(check.score),
        games=check.games,
        average=check.average,
        total=total,
    )
    rest = total - (opponent.rating or 0)
    return Step(result_name(result), f"{working} {total} − {rest} =", show(opponent.rating))


@sheet_for.register
def opponent_sheet(opponent: Opponent) -> Sheet:
    check, total = opponent.check, sum(opponent.check.judged.ratings)
    score, rest = f"{points(check.score)} / {check.games}", total - (opponent.rating or 0)
    steps = [
        Step(_("Score with that result"), "", score),
        Step(_("Lowest average"), "Ra ≥", show(check.average), "1.4.8"),
        Step(_("Lowest total"), f"({check.average} − ½) × {check.games} →", show(total), "1.4.7"),
        *(step for step in norm_steps(check) if step.article == "1.4.6"),
        Step(_("Total so far"), f"{sum_of(check.judged.ratings[:-1])} =", show(rest)),
        Step(_("Lowest rating"), f"{total} − {rest} =", show(opponent.rating)),
    ]
    verdict = _("An opponent rated {rating} or more", rating=opponent.rating)
    return Sheet(verdict, str(check.who.rules.source), steps)


def _unpaired(result: LastRound) -> tuple[str, list[Step], list[Table]]:
    rows, steps = [], []
    for name, opponents in reversed(list(result.opponents.items())):
        rows += [_opponent_row(name, opponent) for opponent in opponents]
        steps += [_lowest_step(name, opponent) for opponent in opponents if opponent.rating]
        rows += [] if opponents else [[result_name(name), _("nobody"), "", ""]]
    headings = [_("Result"), _("Lowest rating"), _("Title"), _("Federation")]
    possible = any(result.opponents.values())
    verdict = _("The opponent needed") if possible else _("No opponent is enough")
    return verdict, steps or _faults(result.best_case), [Table(headings, rows, words=(0, 2, 3))]


def _several(result: LastRound) -> tuple[str, list[Step], list[Table]]:
    best, needed = result.best_case, result.score_needed
    if_all_won = (_("Share of the points"), _("Table 8.1.1"), _("Performance"), _("Score of 35%"))
    if_all_won_too = (_("Performance needed"), _("Games credited"))
    steps = [step for step in norm_steps(best) if step.label not in if_all_won + if_all_won_too]
    if needed is None:
        return _("No score is enough if every game is counted"), steps, []
    still = f"{points(needed)} − {points(result.made)} ="
    steps.append(Step(_("Still to make"), still, points(needed - result.made)))
    return _("{score} out of {games} is needed", score=points(needed), games=best.games), steps, []


@sheet_for.register
def last_round_sheet(result: LastRound) -> Sheet:
    verdict, steps, tables = {0: _unpaired, 1: _paired}.get(result.to_play, _several)(result)
    notes = []
    if result.missing:
        notes.append(
            _("This holds only if these turn out well: {facts}.", facts="; ".join(result.missing))
        )
    if result.by_ignoring:
        notes.append(_("A norm is still possible by ignoring wins. Check again nearer the end."))
    return Sheet(
        f"{result.rules.title}: {verdict}" + (" (?)" if result.missing else ""),
        str(result.rules.source),
        steps,
        tables,
        assumptions=to_confirm(result.best_case),
        notes=notes,
    )
