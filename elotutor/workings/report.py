"""The sheets of a tournament report: one for the field, and several for each player."""

from collections.abc import Sequence
from dataclasses import replace

from elotutor.calculations.norms.entrants import NO_EXEMPTION, is_woman, titles_sought
from elotutor.calculations.report import PlayerReport, Report
from elotutor.games import System
from elotutor.language import _, listing, points, show, signed
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import opponent_text, result_text, sheet_for, source
from elotutor.workings.norms import exemption_text, sign


def system_text(system: System) -> str:
    return {
        System.SWISS: _("Swiss"),
        System.ROUND_ROBIN: _("Round robin"),
        System.DOUBLE_ROUND_ROBIN: _("Double round robin"),
        System.TEAM: _("Team event"),
        System.TEAM_ROUND_ROBIN: _("Team round robin"),
        System.KNOCKOUT: _("Knockout"),
        System.MATCH: _("Match"),
    }[system]


def _row(line: PlayerReport) -> list[str]:
    return [
        show(line.number),
        line.name,
        show(line.rating),
        show(line.k) + "*" * bool(line.k_assumed),
        f"{points(line.score)}/{line.games}",
        show(line.average),
        show(line.performance),
        "–" if line.change is None else signed(line.change),
        show(line.first_rating),
        listing([*line.norms, *(f"{title}?" for title in line.possible_norms)]),
    ]


def players_table(lines: Sequence[PlayerReport]) -> Table:
    headings = [_("No."), _("Name"), _("Rating"), "K", _("Rated score"), _("Average")]
    headings += [_("Performance"), _("Change"), _("First rating"), _("Norms")]
    return Table(headings, [_row(line) for line in lines], words=(1, 9))


def _exemption_step(result: Report) -> list[Step]:
    desk = result.desk
    if desk.exemption:
        text = _("none") if desk.exemption == NO_EXEMPTION else exemption_text(desk.exemption)
        return [Step(_("Exemption"), "", text)]
    if desk.field and desk.field.met is not False:
        return [Step(_("Exemption"), exemption_text("international-swiss"), sign(desk.field.met))]
    return []


def setting_sheet(result: Report) -> Sheet:
    """What the report went by, and what the file could not tell."""
    event = result.event
    steps = [
        Step(_("System"), "", system_text(event.system)),
        Step(_("Rounds"), "", show(event.rounds)),
        Step(_("Start"), "", show(event.start) if event.start else _("not known")),
        Step(_("Rate of play"), "", str(event.time_control or _("not known"))),
        *_exemption_step(result),
    ]
    assumed = [_("These are each player's only games of the period, and a newcomer's first.")]
    if any(line.k_assumed for line in result.players):
        assumed.append(
            _(
                "A K marked * comes from the rating and the year of birth alone. A file does not "
                "give a player's earlier games or highest rating."
            )
        )
    notes = [f"⚠ {warning}" for warning in result.warnings]
    name = event.name or _("Tournament report")
    return Sheet(name, source(result.edition), steps, notes=notes, assumptions=assumed)


@sheet_for.register
def report_sheet(result: Report) -> Sheet:
    return replace(setting_sheet(result), tables=[players_table(result.players)])


@sheet_for.register
def card_sheet(line: PlayerReport) -> Sheet:
    rows = [
        [show(n), g.name, g.title or "–", g.federation or "–", opponent_text(g), result_text(g)]
        for n, g in enumerate(line.basis.card.games, 1)
    ]
    headings = [_("Round"), _("Opponent"), _("Title"), _("Federation"), _("Rating"), _("Result")]
    summary = players_table([line])
    tables = [Table(summary.headings[2:], [summary.rows[0][2:]]), Table(headings, rows, words=(1,))]
    name = line.name or _("The player")
    return Sheet(f"{line.number}. {name}", tables=tables)


def norm_topic(title: str) -> str:
    return _("{title} norm", title=title)


def player_sheets(line: PlayerReport) -> dict[str, list[Sheet]]:
    """Everything about one player, under the name of each topic."""
    basis = line.basis
    rating = [sheet_for(one) for one in (basis.rated, basis.round_robin) if one]
    prospects = []
    for need in basis.desk.prospects(basis.player, basis.card):
        sheet = sheet_for(need)
        if need.rules.for_women and is_woman(basis.player) is None:
            sheet = replace(sheet, notes=[*sheet.notes, _("The file does not give the sex.")])
        prospects.append(sheet)
    checks = [basis.desk.check(basis.player, basis.card, t) for t in titles_sought(basis.player)]
    topics = {
        _("Card"): [card_sheet(line)],
        _("Rating change") if line.rating else _("First rating"): rating,
        _("Performance"): [sheet_for(basis.performance)] if basis.performance else [],
        _("Last round"): prospects,
        **{norm_topic(check.title): [sheet_for(check)] for check in checks},
    }
    return {topic: sheets for topic, sheets in topics.items() if sheets}
