"""Sheets for a performance, the score it needs, and the norm tables."""

from fractions import Fraction

from elotutor.calculations.norm_table import Band, NormScore, NormTable
from elotutor.calculations.other_performances import Performances
from elotutor.calculations.performance import Performance, ScoreNeeded, Shortcut
from elotutor.language import _, points, show, signed, term
from elotutor.rules.titles import TITLE_REGULATIONS, NormRules
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import sheet_for, title_name


def share_working(score: object, games: int, exact: Fraction, p: object) -> str:
    """“p = 7 / 9 = 0.777… →”, or without the middle part if nothing is rounded."""
    working = f"p = {score} / {games} ="
    return working if exact == p else f"{working} {show(exact)} →"


def performance_steps(result: Performance) -> list[Step]:
    share = Fraction(result.score) / result.games
    average = "Ra =" if result.mean == result.average else f"Ra = {show(result.mean)} →"
    return [
        Step(_("Opponents' average"), average, show(result.average), "1.4.7"),
        Step(
            _("Share of the points"),
            share_working(points(result.score), result.games, share, result.p),
            show(result.p),
            "1.4.9",
        ),
        Step(_("Table 8.1.1"), f"p = {show(result.p)} → dp =", signed(result.dp), "1.4.9"),
        Step(
            _("Performance"),
            f"Rp = Ra + dp = {result.average} {term(result.dp)} =",
            show(result.rating),
            "1.4.8",
        ),
    ]


@sheet_for.register
def performance_sheet(result: Performance) -> Sheet:
    notes = []
    if result.score in (0, result.games):
        notes.append(_("At 100% and 0% the table's 800 is a convention, not a measurement."))
    verdict = _("Performance: {rating}", rating=result.rating)
    return Sheet(verdict, str(TITLE_REGULATIONS), performance_steps(result), notes=notes)


def _trial(label: str, trial: Performance) -> Step:
    working = (
        f"{points(trial.score)} / {trial.games} → {show(trial.p)} → "
        f"{trial.average} {term(trial.dp)} ="
    )
    return Step(label, working, show(trial.rating))


def _estimate(label: str, shortcut: Shortcut, games: int) -> Step:
    working = f"{show(shortcut.p)} × {games} = {show(shortcut.points)} →"
    return Step(label, working, points(shortcut.score))


@sheet_for.register
def score_needed_sheet(result: ScoreNeeded) -> Sheet:
    gap = result.target - result.average
    steps = [Step(_("Difference to make up"), f"{result.target} − {result.average} =", signed(gap))]
    if result.by_hand:
        steps.append(_estimate(_("Estimate, table 8.1.1 backwards"), result.by_hand, result.games))
    steps.append(_estimate(_("Estimate, table 8.1.2"), result.by_expectancy, result.games))
    if result.too_little:
        steps.append(_trial(_("Too little"), result.too_little))
    if result.enough:
        steps.append(_trial(_("Enough"), result.enough))
    steps.append(Step(_("Score needed"), "", points(result.score)))

    notes = []
    if result.score is None:
        verdict = _("No score reaches {target}", target=result.target)
    else:
        verdict = _(
            "{score} out of {games} is needed for {target}",
            score=points(result.score),
            games=result.games,
            target=result.target,
        )
        if result.by_hand and result.by_hand.score > result.score:
            notes.append(_("Here the estimate from table 8.1.1 asks for too much."))
        if result.by_expectancy.score > result.score:
            notes.append(_("Here the estimate from table 8.1.2 asks for too much."))
    if result.score is None or result.by_expectancy.score < result.score:
        notes.append(_("Here the estimate from table 8.1.2 asks for too little."))
    return Sheet(verdict, str(TITLE_REGULATIONS), steps, notes=notes)


def _averages(band: Band) -> str:
    if band.highest is None:
        return _("{lowest} or more", lowest=band.lowest)
    return f"{band.lowest}–{band.highest}"


def norm_article(rules: NormRules, number: str, national: str = "4.4.1") -> str:
    return number if rules.international else national


def _only_the_performance() -> str:
    return _("The table tests the performance only. A norm has further conditions.")


@sheet_for.register
def norm_table_sheet(table: NormTable) -> Sheet:
    target = table.rules.performance
    rows = [
        [
            points(band.score),
            show(band.p),
            signed(band.dp),
            show(target - band.dp),
            _averages(band),
            show(band.width),
        ]
        for band in table.bands
    ]
    headings = [_("Score"), "p", "dp", f"{target} − dp", _("Opponents' average"), _("Width")]
    verdict = _(
        "{title} in {games} games: a performance of {target}",
        title=title_name(table.rules.title),
        games=table.games,
        target=target,
    )
    limits = _(
        "No band begins under the lowest average, {lowest}, and no score under 35% will do.",
        lowest=table.rules.lowest_average,
    )
    return Sheet(
        verdict,
        str(table.rules.source),
        tables=[Table(headings, rows)],
        notes=[limits, _only_the_performance()],
    )


def _band_steps(band: Band) -> list[Step]:
    rules, share = band.rules, Fraction(band.score) / band.games
    start = f"Rp − dp = {rules.performance} {term(-band.dp)} ="
    steps = [
        Step(
            _("Share of the points"),
            share_working(points(band.score), band.games, share, band.p),
            show(band.p),
        ),
        Step(_("Table 8.1.1"), f"p = {show(band.p)} → dp =", signed(band.dp)),
        Step(_("The band begins at"), start, show(rules.performance - band.dp)),
    ]
    if band.lowest > rules.performance - band.dp:
        lowest = Step(_("Lowest average"), "", show(band.lowest), norm_article(rules, "1.4.8a"))
        steps.append(lowest)
    return steps


@sheet_for.register
def band_sheet(band: Band) -> Sheet:
    verdict = _(
        "{score} out of {games} is enough from an average of {lowest}",
        score=points(band.score),
        games=band.games,
        lowest=band.lowest,
    )
    return Sheet(verdict, str(band.rules.source), _band_steps(band))


@sheet_for.register
def norm_score_sheet(result: NormScore) -> Sheet:
    rules, band = result.table.rules, result.band
    test = f"{result.average} {'≥' if band else '<'}"
    steps = [
        Step(_("Lowest average"), test, show(rules.lowest_average), norm_article(rules, "1.4.8a"))
    ]
    if band is None:
        verdict = _("No score is enough for {title} at this average", title=title_name(rules.title))
    else:
        verdict = _(
            "{title} needs {score} out of {games}",
            title=title_name(rules.title),
            score=points(band.score),
            games=band.games,
        )
        check = f"Rp = Ra + dp = {result.average} {term(band.dp)} ="
        steps += [
            Step(_("Band"), f"{_averages(band)} →", points(band.score)),
            *_band_steps(band)[:2],
            Step(_("Performance"), check, show(result.average + band.dp)),
        ]
    return Sheet(verdict, str(rules.source), steps, notes=[_only_the_performance()])


@sheet_for.register
def performances_sheet(result: Performances) -> Sheet:
    fide, mean = result.fide, show(result.fide.mean)
    won, lost = points(fide.score), points(fide.games - fide.score)
    steps = [
        Step(
            _("FIDE's table"), f"{fide.average} {term(fide.dp)} =", show(fide.rating), "C.07 10.2"
        ),
        Step(
            _("Perfect performance"),
            _("The lowest rating that expects this score."),
            show(result.perfect),
            "C.07 10.3",
        ),
        Step(_("Linear"), f"{mean} + 400 × ({won} − {lost}) / {fide.games} →", show(result.linear)),
        Step(_("Logistic"), f"{mean} + 400 × log₁₀({won} / {lost}) →", show(result.logistic)),
    ]
    note = _(
        "Only the first is the performance of FIDE's title rules. The others are for comparison."
    )
    return Sheet(_("Performance: {rating}", rating=fide.rating), "", steps, notes=[note])
