"""Sheets for the expected score, K and the rating change."""

from fractions import Fraction

from elotutor.calculations.change import RatedEvent, RatingChange
from elotutor.calculations.expected import ExpectedScore
from elotutor.calculations.k_factor import KFactor
from elotutor.language import _, listing, month_and_year, points, show, signed, term
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import (
    article,
    left_out_text,
    sentences,
    sheet_for,
    source,
    sum_of,
)


def _expected_steps(result: ExpectedScore) -> list[Step]:
    cite, games = article(result.rules, "expected"), len(result.each)
    if result.average is None:
        alike = games > 1 and len(set(result.each)) == 1
        terms = f"{games} × {show(result.each[0])}" if alike else sum_of(result.each)
        working = f"We = {terms} =" if games > 1 else "We ="
        return [Step(_("Expected score"), working, show(result.score), cite)]
    moved = [result.rating - gap for gap in result.gaps]
    mean, gap = Fraction(sum(moved), games), result.rating - result.average
    average = f"Rc = {sum(moved)} / {games} ="
    if result.average_given:
        average = _("From the round robin: Rc =")
    elif mean != result.average:
        average += f" {show(mean)} →"
    look_up = f"D = {result.rating} − {result.average} = {signed(gap)} → PD ="
    total = f"We = n × PD = {games} × {show(result.each[0])} ="
    return [
        Step(_("Opponents' average"), average, show(result.average), cite),
        Step(_("Table 8.1.2"), look_up, show(result.each[0]), cite),
        Step(_("Expected score"), total, show(result.score), cite),
    ]


def _game_rows(result: ExpectedScore) -> tuple[list[str], list[list[str]]]:
    """Each game's look-up, with an arrow where the cap moves a figure."""
    rows = []
    for opponent, gap, expected in zip(result.opponents, result.gaps, result.each, strict=True):
        real = result.rating - opponent
        if result.average is None:
            lead = signed(gap) if gap == real else f"{signed(real)} → {signed(gap)}"
            rows.append([show(opponent), lead, show(expected)])
        else:
            rows.append([show(opponent), signed(real), show(result.rating - gap)])
    return [_("Opponent"), _("Difference"), _("Counts as") if result.average else "PD"], rows


def _cap_note(result: ExpectedScore) -> list[str]:
    far = any(abs(result.rating - one) > result.rules.cap.points for one in result.opponents)
    return [str(result.rules.cap.rule)] if far else []


@sheet_for.register
def expected_sheet(result: ExpectedScore) -> Sheet:
    headings, rows = _game_rows(result)
    return Sheet(
        _("Expected score: {score} out of {games}", score=result.score, games=len(rows)),
        source(result.rules),
        _expected_steps(result),
        [Table(headings, rows)] if rows else [],
        left_out_text(result.left_out),
        sentences(result.assumptions),
        _cap_note(result),
    )


def _k_steps(factor: KFactor) -> list[Step]:
    cite = article(factor.rules, "k")
    steps = [Step("K", str(factor.reason), show(factor.listed), cite)]
    if factor.k != factor.listed:
        games, limit = factor.period_games, factor.rules.k_times_games or 0
        working = (
            f"{factor.listed} × {games} = {factor.listed * games} > {limit}; "
            f"{limit} / {games} = {show(Fraction(limit, games))} →"
        )
        steps.append(Step(_("K after the limit"), working, show(factor.k), cite))
    return steps


@sheet_for.register
def k_sheet(result: KFactor) -> Sheet:
    assumptions = sentences(result.assumptions)
    return Sheet(f"K = {result.k}", source(result.rules), _k_steps(result), assumptions=assumptions)


def _event_steps(rated: RatedEvent) -> list[Step]:
    counted, rules = rated.counted, rated.rules
    steps = []
    if rated.list_date:
        starts = _("The event starts on {day}.", day=rated.event.start)
        month = month_and_year(rated.list_date)
        steps.append(Step(_("Rating list"), starts, month, article(rules, "list")))
    rounds = _("Rounds {rounds}:", rounds=listing(counted.rounds)) if counted.left_out else ""
    scores = f"W = {sum_of(map(points, counted.scores))} =" if len(counted.scores) > 1 else "W ="
    steps += [
        Step(
            _("Games that count"),
            rounds if counted.rounds else "",
            show(len(counted.rounds)),
            article(rules, "counted"),
        ),
        Step(_("Score"), scores, points(counted.score)),
        *_expected_steps(rated.expected),
    ]
    if rules.coefficients:
        clock = rated.event.time_control
        minutes = _("{minutes} minutes each →", minutes=clock.minutes) if clock else ""
        steps += [Step("c", minutes, show(rated.c))] if counted.rounds else []
    return steps


def _change_working(rated: RatedEvent, k: int) -> str:
    numbers = f"{k} × ({points(rated.counted.score)} − {show(rated.expected.score)}) ="
    if rated.rules.coefficients:
        return f"c × K × (W − We) = {show(rated.c)} × {numbers}"
    return f"K × (W − We) = {numbers}"


def _event_table(rated: RatedEvent, caption: str) -> Table:
    headings, look_ups = _game_rows(rated.expected)
    counted, by_game = rated.counted, rated.expected.average is None
    rows = [
        [show(number), *look_up, points(score), *([signed(score - pd)] if by_game else [])]
        for number, look_up, score, pd in zip(
            counted.rounds, look_ups, counted.scores, rated.expected.each, strict=True
        )
    ]
    last = [_("Score − PD")] if by_game else []
    return Table([_("Round"), *headings, _("Score"), *last], rows, caption)


@sheet_for.register
def change_sheet(result: RatingChange) -> Sheet:
    rules, several = result.rules, len(result.events) > 1
    steps: list[Step] = []
    changes, tables, left_out, notes = [], [], [], []
    for place, (rated, change) in enumerate(zip(result.events, result.changes, strict=True), 1):
        name = (rated.event.name or _("Event {number}", number=place)) if several else ""
        prefix = f"{name} · " if name else ""
        steps += [step._replace(label=prefix + step.label) for step in _event_steps(rated)]
        working, cite = _change_working(rated, result.k), article(rated.rules, "change")
        changes.append(Step(prefix + _("Change"), working, signed(change), cite))
        tables += [_event_table(rated, name)] if rated.counted.rounds else []
        left_out += [prefix + text for text in left_out_text(rated.counted.left_out)]
        notes += _cap_note(rated.expected)
    steps += [*_k_steps(result.factor), *changes]
    if several:
        first, *rest = result.changes
        working = " ".join([signed(first), *map(term, rest), "="])
        steps.append(Step(_("Change in the period"), working, signed(result.change)))
    unfloored = result.rating + result.rounded
    rounding = f"{signed(result.change)} →"
    steps += [
        Step(_("Rounded"), rounding, signed(result.rounded), article(rules, "rounding")),
        Step(_("New rating"), f"{result.rating} {term(result.rounded)} =", show(unfloored)),
    ]
    change_text = signed(result.change)
    verdict = _("Change {change}: new rating {new}", change=change_text, new=result.new_rating)
    if result.new_rating is None:
        verdict = _("Change {change}: the player becomes unrated", change=change_text)
        floor = Step(_("Floor"), f"{show(unfloored)} <", show(rules.floor), article(rules, "floor"))
        steps.append(floor)
    cited = source(*(rated.rules for rated in result.events))
    assumptions = sentences(result.assumptions)
    return Sheet(verdict, cited, steps, tables, left_out, assumptions, sentences(notes))
