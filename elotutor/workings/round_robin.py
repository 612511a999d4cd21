"""The sheet for a whole round robin."""

from elotutor.calculations.round_robin import FieldAverage, Line, RoundRobin
from elotutor.games import System
from elotutor.language import _, listing, points, show, signed, term
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import article, sentences, sheet_for, source


def status_text(rated_as: System | None) -> str:
    if rated_as is None:
        return _("Not rated")
    return _("Rated as a Swiss") if rated_as is System.SWISS else _("Rated as a round robin")


def _average_steps(average: FieldAverage, lines: list[Line]) -> list[Step]:
    n, rar, dpa, unrounded, ra = average
    ratings = sum(line.player.rating or 0 for line in lines)
    first, *rest = (line.dp or 0 for line in lines)
    dps = " ".join([show(first), *map(term, rest)])
    working = f"Rar − dpa × n/(n + 1) = {show(rar)} {term(-dpa)} × {n}/{n + 1} ="
    return [
        Step("Rar", f"{ratings} / {len(lines)} =", show(rar)),
        Step("dpa", f"({dps}) / {len(lines)} =", show(dpa)),
        Step("Ra", working + ("" if unrounded == ra else f" {show(unrounded)} →"), show(ra)),
    ]


def _row(line: Line, by_average: bool) -> list[str]:
    change, provisional = line.change, show(line.provisional)
    if line.first_estimate is not None:
        provisional = f"{show(line.first_estimate)} → {provisional}"
    return [
        line.player.name,
        show(line.player.rating),
        points(line.score),
        *([signed(line.dp or 0), show(line.rc), show(line.new_rc)] if by_average else []),
        provisional,
        *([show(change.expected), show(change.k), signed(change.change)] if change else ["–"] * 3),
    ]


@sheet_for.register
def round_robin_sheet(result: RoundRobin) -> Sheet:
    rated, players = sum(1 for player in result.field if player.rating), len(result.field)
    removed = listing(player.name for player in result.removed) or _("nobody")
    cite = article(result.rules, "quota")
    steps = [
        Step(_("Removed"), "", removed),
        Step(_("Rated players"), "", _("{part} of {whole}", part=rated, whole=players), cite),
        Step(_("Method"), str(result.reason), status_text(result.rated_as)),
    ]
    notes = []
    if result.average:
        steps += _average_steps(result.average, [line for line in result.lines if line.change])
        notes.append(
            _(
                "Rc is Ra for an unrated player, and (Ra × (n + 1) − R) / n for a rated one. The "
                "new Rc adds what the cap of {cap} moves the opponents by, divided by n.",
                cap=result.rules.cap.points,
            )
        )
    middle = ["dp", "Rc", _("New Rc")] if result.average else []
    headings = [_("Player"), _("Rating"), _("Score"), *middle, _("Provisional rating"), "We", "K"]
    rows = [_row(line, bool(result.average)) for line in result.lines]
    least = points(result.rules.event_score)
    left_out = [
        _("{name} is unrated and scored under {least}.", name=player.name, least=least)
        for player in result.removed
    ]
    assumed = [*result.assumptions]
    for line in result.lines:
        assumed += line.change.assumptions if line.change else []
    return Sheet(
        status_text(result.rated_as),
        source(result.rules),
        steps,
        [Table([*headings, _("Change")], rows, words=(0,))] if rows else [],
        left_out,
        sentences(assumed),
        notes,
    )
