"""The sheet for a title application."""

from elotutor.calculations.norms.title import TitleCheck
from elotutor.language import _, listing
from elotutor.rules.titles import TITLE_REGULATIONS
from elotutor.working import Sheet
from elotutor.workings.common import sheet_for, sum_of, title_name
from elotutor.workings.norms import condition_step


def title_labels() -> dict[str, str]:
    return {
        "rating": _("Highest rating"),
        "games-played": _("Rated games"),
        "norm-games": _("Games in norms"),
        "unexempt": _("Norms without an exemption"),
        "single-round-days": _("Norms with 3 single-round days"),
        "large-event": _("Norms from a large Swiss or a listed event"),
        "fsi-norms": _("One norm of 9 rounds, or two shorter ones within 4 years"),
    }


_ARTICLES = {
    "rating": "1.5.3",
    "norm-games": "1.5.1",
    "unexempt": "1.4.3e",
    "single-round-days": "1.1.3a",
    "large-event": "1.5.6",
}


@sheet_for.register
def title_sheet(check: TitleCheck) -> Sheet:
    rules, labels = check.rules, title_labels()
    steps = []
    for condition in check.conditions:
        article = (
            "1.3" if not rules else _ARTICLES[condition.name] if rules.international else "4.3.4"
        )
        step = condition_step(condition, labels[condition.name], article)
        if condition.name == "norm-games" and len(check.used) > 1:
            games = sum_of(check.norms[place].games for place in check.used)
            step = step._replace(working=f"{step.working} {games} =")
        steps.append(step)
    verdict = {
        "yes": _("✓ {title}: the requirements are met", title=title_name(check.title)),
        "no": _("✗ {title}: not yet", title=title_name(check.title)),
        "unknown": _("? {title}: unknown", title=title_name(check.title)),
    }[check.verdict]
    left_out = [
        _("Norm {number}: only one norm of eight games may be used (1.4.1c).", number=place + 1)
        if norm.missing_game
        else _("Norm {number}: the application does better without it.", number=place + 1)
        for place, norm in enumerate(check.norms)
        if place not in check.used
    ]
    notes = []
    if facts := [str(fact) for c in check.conditions if c.met is None for fact in c.missing]:
        notes.append(_("To decide, supply: {facts}.", facts="; ".join(facts)))
    if check.by_rating:
        by_rating = _(
            "With 30 rated games, this rating alone earns: {titles}. W titles are for women.",
            titles=listing(check.by_rating),
        )
        notes.append(by_rating)
    source = str(rules.source if rules else TITLE_REGULATIONS)
    return Sheet(verdict, source, steps, left_out=left_out, notes=notes)
