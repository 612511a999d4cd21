"""Sheets for a norm, and the worksheet for its certificate."""

from collections.abc import Sequence
from decimal import Decimal

from elotutor.calculations.norms import setting
from elotutor.calculations.norms.check import NormCheck, Worksheet
from elotutor.calculations.norms.conditions import FIDE_FLAG, Condition
from elotutor.calculations.norms.foreign_field import ForeignField
from elotutor.games import UNKNOWN_TITLE, Game, Kind
from elotutor.language import _, listing, points, show
from elotutor.working import Sheet, Step, Table
from elotutor.workings.common import (
    left_out_text,
    opponent_text,
    result_text,
    sentences,
    sheet_for,
    title_name,
)
from elotutor.workings.performance import norm_article, performance_steps

_RATING_CONDITIONS = ("average", "share", "performance")


def sign(met: bool | None) -> str:
    return "?" if met is None else "✓" if met else "✗"


def _wording(check: NormCheck) -> dict[str, tuple[str, str]]:
    """Each condition's label and article."""
    rules = check.who.rules
    return {
        "missing-game": (_("Missing game excused"), norm_article(rules, "1.4.1c", "4.4.3")),
        "games": (_("Games that count"), norm_article(rules, "1.4.1", "4.4.3")),
        "table": (_("Games in the table"), "4.4.1"),
        "title-holders": (_("Title holders"), "1.4.5a"),
        "masters": (_("Masters ({titles})", titles=listing(rules.masters)), "1.4.5b–e"),
        "federations": (_("Other federations"), "1.4.3"),
        "own-federation": (_("From the player's federation"), "1.4.4"),
        "one-federation": (_("From any one federation"), "1.4.4"),
        "average": (_("Lowest average"), norm_article(rules, "1.4.8a")),
        "share": (_("Score of 35%"), norm_article(rules, "1.4.8")),
        "performance": (_("Performance needed"), norm_article(rules, "1.4.8")),
        "minutes": (_("Minutes for 60 moves"), norm_article(rules, "1.1", "")),
        "unmet": (_("Conditions of the event"), norm_article(rules, "1.1", "")),
        "format": (_("Format"), "1.4.2e"),
        "all-rounds": (_("Scheduled rounds completed"), "1.4.1e"),
        "players": (_("Players"), "1.4.5f"),
        "whole-field": (_("Mix of the whole field"), "1.4.1f"),
        "woman": (_("Eligible for a women's title"), ""),
        "unrated": (_("Unrated opponents"), "1.4.2b"),
    }


def condition_step(condition: Condition, label: str, article: str) -> Step:
    name, needed, made, met = condition[:4]
    write = points if name == "share" else show
    if needed is None:
        return Step(label, "", sign(met), article)
    if condition.crowd or name == "table":
        working = _("at most {needed}; here", needed=write(needed))
    else:
        working = _("at least {needed}; here", needed=write(needed))
    outcome = _("✓ exempt") if condition.waived else sign(met)
    return Step(label, working, f"{write(made)} {outcome}", article)


def _figure_steps(check: NormCheck) -> list[Step]:
    made, rules = check.judged.performance, check.who.rules
    if made is None:
        return []
    raised = [
        f"{entry.game.rating or rules.unrated} → {rating}"
        for entry, rating in zip(check.judged.entries, check.judged.ratings, strict=True)
        if rating != (entry.game.rating or rules.unrated)
    ]
    floor = _("Floor of {floor}", floor=rules.floor) if rules.floor else _("Floor")
    average, *rest = performance_steps(made)
    total = f"Ra = {sum(check.judged.ratings)} / {made.games} ="
    total += "" if made.mean == made.average else f" {show(made.mean)} →"
    steps = [
        Step(floor, "", listing(raised) or _("nobody is raised"), "1.4.6"),
        average._replace(working=total),
        *rest,
    ]
    return steps if rules.international else [step._replace(article="") for step in steps]


def norm_steps(check: NormCheck) -> list[Step]:
    wording = _wording(check)
    steps = {c.name: condition_step(c, *wording[c.name]) for c in check.conditions}
    last = [steps.pop(name) for name in _RATING_CONDITIONS if name in steps]
    last.append(Step(_("Score needed"), "", points(check.score_needed)))
    if check.verdict != "no":
        base, extra = max(check.games, check.route.credit), int(check.surplus or 0)
        adds = extra and check.who.rules.international
        working = (
            f"{base} + {extra} {'=' if base + extra == check.credited else '→'}" if adds else ""
        )
        cite = norm_article(check.who.rules, "1.4.1d, 1.7", "")
        last.append(Step(_("Games credited"), working, show(check.credited), cite))
    return [*steps.values(), *_figure_steps(check), *last]


def title_text(game: Game) -> str:
    return game.title or "–"


def _games_table(check: NormCheck, *, with_ids: bool = False) -> Table:
    judged = check.judged
    counts_as = {e.round: (r, e.game) for e, r in zip(judged.entries, judged.ratings, strict=True)}
    named = with_ids or any(game.name for game in check.event.games)
    people = [_("Opponent"), *([_("FIDE ID")] if with_ids else [])] if named else []
    rows = []
    for number, game in enumerate(check.event.games, 1):
        rating, as_judged = counts_as.get(number, (None, game))
        status = _("played, so counted") if rating else _("left out")
        rows.append(
            [
                show(number),
                *[game.name, game.fide_id][: len(people)],
                title_text(game),
                game.federation or "–",
                opponent_text(game),
                show(rating),
                result_text(game),
                status if as_judged.kind is game.kind else _("counted as a loss"),
            ]
        )
    headings = [_("Round"), *people, _("Title"), _("Federation"), _("Rating"), _("Counts as")]
    words = (*range(1, len(people) + 3), len(headings) + 1)
    return Table([*headings, _("Result"), ""], rows, words=words)


def exemption_text(name: str) -> str:
    return {
        "national-championship": _("Final of a national championship (1.4.3a)"),
        "national-team-championship": _("National team championship (1.4.3b)"),
        "zonal": _("Zonal or subzonal (1.4.3c)"),
        "international-swiss": _("Swiss with 20 foreign players (1.4.3d)"),
    }[name]


def _notes(check: NormCheck) -> list[str]:
    notes = (
        [_("To decide, supply: {facts}.", facts="; ".join(check.missing))] if check.missing else []
    )
    notes += [str(check.route.note)] if check.route.note else []
    notes += [_("Not met: {condition}", condition=setting.TO_CONFIRM[key]) for key in check.unmet]
    if check.exempt and check.exemption and check.who.exempt:
        name = check.exemption if isinstance(check.exemption, str) else "international-swiss"
        notes.append(_("Exemption: {exemption}.", exemption=exemption_text(name)))
    return notes


def to_confirm(check: NormCheck) -> list[str]:
    """What no card shows. It matters only while a norm is still possible."""
    if check.verdict == "no":
        return sentences(check.assumptions)
    rules = check.who.rules
    if not rules.international:
        return sentences([*setting.TO_CONFIRM_FOR_FSI.values(), *check.assumptions])
    assumed = [
        _(
            "For the arbiter to confirm (1.1): {list}",
            list=" ".join(sentences(setting.TO_CONFIRM.values())),
        ),
        _(
            "Ratings and confirmed titles are those at the start, or on the day of each game if "
            "the event lasted over 30 days. Every federation given is a member of FIDE."
        ),
    ]
    if check.exempt and check.exemption == "national-championship":
        assumed.append(_("The federation has no zonal or subzonal of its own this year."))
    if check.exempt and check.exemption == "national-team-championship":
        assumed.append(_("The games are all from one division."))
    return sentences([*assumed, *check.assumptions])


def verdict_text(check: NormCheck) -> str:
    kinds = [game.kind for game in check.event.games]
    if check.verdict == "no" and (Kind.PENDING in kinds or len(kinds) < check.event.rounds):
        return _("✗ {title} norm: not on the games so far", title=title_name(check.title))
    return {
        "yes": _("✓ {title} norm: yes", title=title_name(check.title)),
        "no": _("✗ {title} norm: no", title=title_name(check.title)),
        "unknown": _("? {title} norm: unknown", title=title_name(check.title)),
    }[check.verdict]


@sheet_for.register
def norm_sheet(check: NormCheck) -> Sheet:
    return Sheet(
        verdict_text(check),
        str(check.who.rules.source),
        norm_steps(check),
        [_games_table(check)] if check.event.games else [],
        left_out_text(check.left_out),
        to_confirm(check),
        _notes(check),
    )


def _count_rows(check: NormCheck) -> list[tuple[str, object]]:
    games, own = [entry.game for entry in check.judged.entries], check.who.federation
    codes = [game.federation for game in games]
    known = own and None not in codes
    foreign = [code for code in codes if code not in (own, FIDE_FLAG)]
    titles = [game.title for game in games]
    held = listing(f"{t} {titles.count(t)}" for t in check.who.rules.title_holders if t in titles)
    field = check.exemption if isinstance(check.exemption, ForeignField) else None
    return [
        (_("Other federations"), len(set(foreign)) if known else "?"),
        (_("Foreign opponents"), len(foreign) if known else "?"),
        (_("Rated opponents"), sum(1 for game in games if game.rating)),
        (_("Title holders"), "?" if UNKNOWN_TITLE in titles else held or 0),
        (_("1.4.3d: foreign rated players in every round"), field.players if field else ""),
        (_("1.4.3d: their federations"), field.federations if field else ""),
        (_("1.4.3d: GM, IM, WGM and WIM among them"), field.masters if field else ""),
        (_("Average after the floor"), check.average),
        (_("Performance"), check.performance),
        (_("Score needed"), points(check.score_needed)),
        (_("Score made"), points(check.score)),
        (_("Surplus"), points(check.surplus and max(check.surplus, Decimal(0)))),
        (_("Games credited"), check.credited),
    ]


def _facts_table(rows: Sequence[tuple[str, object]]) -> Table:
    """Two facts to a line, to keep the worksheet on one page."""
    cells = [[label, "……" if value == "" else show(value)] for label, value in rows] + [["", ""]]
    half = len(cells) // 2
    return Table(
        [],
        [a + b for a, b in zip(cells[:half], cells[half:], strict=False)],
        group=2,
        words=(0, 1, 2, 3),
    )


@sheet_for.register
def worksheet_sheet(sheet: Worksheet) -> Sheet:
    check, event = sheet.check, sheet.check.event
    facts = [
        (_("Player"), sheet.player),
        (_("FIDE ID"), sheet.fide_id),
        (_("Federation"), check.who.federation or ""),
        (_("Rate of play"), event.time_control or ""),
        (_("Event"), event.name),
        (_("Start"), event.start or ""),
        (_("End"), sheet.end or ""),
        (_("Rounds"), event.rounds),
    ]
    wording = _wording(check)
    failed = [str(condition_step(c, *wording[c.name])) for c in check.conditions if not c.met]
    final = _("A norm is not final until FIDE's Qualification Commission has checked it.")
    return Sheet(
        _("Worksheet for an IT1 certificate. This is not FIDE's form."),
        f"{verdict_text(check)} · {check.who.rules.source}",
        tables=[
            _facts_table(facts),
            _games_table(check, with_ids=True),
            _facts_table(_count_rows(check)),
        ],
        left_out=left_out_text(check.left_out),
        assumptions=to_confirm(check),
        notes=[*failed, *_notes(check), *([final] if check.who.rules.international else [])],
    )
