"""What the sheet of a norm and the page for its certificate both say."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from elotutor.language import _, in_round, listing, phrase, sentences, show
from elotutor.rules.editions import in_force
from elotutor.rules.games import PLAYED, Game, Kind, System
from elotutor.rules.norm_federations import ForeignField
from elotutor.rules.norm_routes import (
    NORM_MINUTES,
    Allowance,
    Decision,
    NotCounted,
    fastest_clock,
    may_stop,
    minutes_for_norm,
    why_not_eligible,
)
from elotutor.rules.requirements import NATIONAL_EXEMPTIONS, NormRules
from elotutor.sheet import Table
from elotutor.subjects.common import wording
from elotutor.subjects.common.condition_steps import facts_missing, supply_note
from elotutor.subjects.time_control.result import approval_doubts

TEXT_IN_FORCE = date(2024, 1, 1)

# No card shows these (1.1, 1.4.2d). The arbiter confirms them, or names one as `unmet`.
TO_CONFIRM = {
    "rated": phrase("The event is FIDE rated, and is standard chess."),
    "time": phrase("Each player has 120 minutes for 60 moves, the same on every board."),
    "schedule": phrase("No day has more than 2 rounds or 12 hours of play."),
    "arbiter": phrase("An IA or FA is in charge."),
    "registration": phrase("The event was registered 30 days ahead."),
    "fairness": phrase("Nothing was changed in a player's favour."),
}
TO_CONFIRM_FOR_FSI = {
    "time": phrase("Each player has 2 hours."),
    "schedule": phrase("No day has more than 2 rounds."),
}


def norm_article(rules: NormRules, number: str, national: str = "4.4.1") -> str:
    if rules.only_a_table:
        return ""
    return number if rules.international else national


def condition_wording(rules: NormRules) -> dict[str, tuple[str, str]]:
    """Each condition's label and article."""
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
        "system": (_("System"), "1.4.1e"),
        "format": (_("Format"), "1.4.2e"),
        "all-rounds": (_("Scheduled rounds completed"), "1.4.1e"),
        "players": (_("Players"), "1.4.5f"),
        "whole-field": (_("Mix of the whole field"), "1.4.1f"),
        "woman": (_("Eligible for a women's title"), ""),
        "unrated": (_("Unrated opponents"), "1.4.2b"),
    }


def games_table(check: Decision, *, with_ids: bool = False) -> Table:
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
                game.title or "–",
                game.federation or "–",
                wording.opponent_text(game),
                show(rating),
                wording.result_text(game),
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


def not_counted_text(check: Decision) -> list[str]:
    counted = {entry.round for entry in check.judged.entries}
    last = max(counted, default=0) if may_stop(check.event, check.who) else len(check.event.games)
    barred = {
        NotCounted.OTHER_CHESS: _("The game was played at a rapid or blitz rate (1.1)."),
        NotCounted.OUTSIDE_FIDE: _("The opponent belongs to no FIDE federation (1.4.2a)."),
        NotCounted.SCORED_ZERO: _(
            "The opponent is unrated, and scored zero against the rated players (1.4.2b)."
        ),
    }

    def reason(number: int, game: Game) -> str:
        if game.kind is not PLAYED:
            return wording.unplayed_text(game.kind)
        if why := why_not_eligible(game, check.event):
            return barred[why]
        if number > last:
            return _("The norm was already reached, so later games may be ignored.")
        return _("A win may be ignored (1.4.1f).")

    card = enumerate(check.event.games, 1)
    return [in_round(n, reason(n, game)) for n, game in card if n not in counted]


def _allowance_text(allowance: Allowance) -> str:
    return {
        Allowance.TEAM_CHAMPIONSHIP: _("Seven games suffice in this team championship (1.4.1b)."),
        Allowance.WORLD_CUP: _(
            "Eight games suffice in a World Cup, and are credited as nine (1.4.1b)."
        ),
        Allowance.MISSING_GAME: _(
            "These eight games count as nine. A title application may use only one such norm "
            "(1.4.1c)."
        ),
        Allowance.LAST_ROUND_FORFEIT: _(
            "The last-round forfeit is counted as a loss to that opponent (1.4.2c)."
        ),
    }[allowance]


def norm_notes(check: Decision) -> list[str]:
    notes = supply_note(facts_missing(check.conditions)) if check.verdict == "unknown" else []
    notes += [_allowance_text(check.route.allowance)] if check.route.allowance else []
    notes += [_("Not met: {condition}", condition=TO_CONFIRM[key]) for key in check.who.unmet]
    if check.exempt and check.who.exemption and check.who.exempt:
        name = (
            check.who.exemption if isinstance(check.who.exemption, str) else "international-swiss"
        )
        notes.append(_("Exemption: {exemption}.", exemption=exemption_text(name)))
    return notes


def _assumptions(check: Decision) -> Iterator[str]:
    who, start = check.who, check.event.start
    if who.exemption in NATIONAL_EXEMPTIONS and not who.host:
        yield _("The player belongs to the federation that registered the championship.")
    by_field = isinstance(who.exemption, ForeignField) or who.exemption == "international-swiss"
    if by_field and check.exempt and check.event.system is System.TEAM:
        yield _(
            "This team event is a Swiss, and 1.4.3d covers a team Swiss; no source in hand "
            "confirms that it does."
        )
    if who.rules.international and start and start < TEXT_IN_FORCE:
        yield _("This event is older than the text of 2024 by which it is judged.")
    if who.rules.international:
        yield from map(str, approval_doubts(check.event, in_force(start, "standard")))
    if not who.rules.international and any(not one.game.rating for one in check.judged.entries):
        yield _("An unrated opponent counts 1399; no source in hand confirms it.")


def to_confirm(check: Decision) -> list[str]:
    """What no card shows. It matters only while a norm is still possible."""
    if check.verdict == "no":
        return sentences(_assumptions(check))
    rules = check.who.rules
    if not rules.international:
        return sentences([*TO_CONFIRM_FOR_FSI.values(), *_assumptions(check)])
    confirm, minutes = dict(TO_CONFIRM), minutes_for_norm(check.event, rules)
    if minutes < NORM_MINUTES:
        confirm["time"] = phrase("FIDE has approved this rate of play, the same on every board.")
    assumed = [
        _(
            "For the arbiter to confirm (1.1): {list}",
            list=" ".join(sentences(confirm.values())),
        ),
        _(
            "Ratings and confirmed titles are those at the start, or on the day of each game if "
            "the event lasted over 30 days. Every federation given is a member of FIDE."
        ),
    ]
    if check.exempt and check.who.exemption == "national-championship":
        assumed.append(_("The federation has no zonal or subzonal of its own this year."))
    if check.exempt and check.who.exemption == "national-team-championship":
        assumed.append(_("The games are all from one division."))
    return sentences([*assumed, *_assumptions(check)])


def approval_notes(check: Decision) -> list[str]:
    """For a rate of play that gives a norm only with FIDE's approval."""
    event, rules, clock = check.event, check.who.rules, fastest_clock(check.event)
    if clock and clock.minutes >= NORM_MINUTES:
        return []
    if minutes_for_norm(event, rules) < NORM_MINUTES:
        note = _(
            "FIDE sets further limits on norms from an approved faster event. They are not "
            "checked here: ask the Qualification Commission before you sign."
        )
        return [note]
    if clock and clock.minutes >= minutes_for_norm(replace(event, approved=True), rules):
        note = _(
            "This rate of play gives norms only if FIDE approved it for the event. If so, use "
            "--approved, approved=True or the box on the desk."
        )
        return [note]
    return []


def verdict_text(check: Decision) -> str:
    kinds = [game.kind for game in check.event.games]
    if check.verdict == "no" and (Kind.PENDING in kinds or len(kinds) < check.event.rounds):
        return _("✗ {title} norm: not on the games so far", title=wording.title_name(check.title))
    return {
        "yes": _("✓ {title} norm: yes", title=wording.title_name(check.title)),
        "no": _("✗ {title} norm: no", title=wording.title_name(check.title)),
        "unknown": _("? {title} norm: unknown", title=wording.title_name(check.title)),
    }[check.verdict]
