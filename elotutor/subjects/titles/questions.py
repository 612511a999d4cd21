"""The worksheet of a title application."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any

from elotutor.language import _, phrase, points, show
from elotutor.rules.norms import games_credited
from elotutor.rules.requirements import NORMS, NormRules
from elotutor.sheet import Step, Steps, Table
from elotutor.subjects.common.condition_steps import step_name
from elotutor.subjects.common.wording import title_name, yes_or_no
from elotutor.subjects.titles import mistakes as m
from elotutor.subjects.titles.mistakes import APPLICATION, CREDITS
from elotutor.subjects.titles.result import TitleCheck, check_title
from elotutor.tutor import RIGHT, Mistake, Sum, Worksheet
from elotutor.tutor.form import HALF, Blank, Form, Role, Unit

_BLANKS = {
    "norm_games": Blank(CREDITS, phrase("Games credited in all"), Unit.COUNT).unguided(
        phrase("Games towards the title"), Role.DECIDING
    ),
    "unexempt": Blank(APPLICATION, None, Unit.COUNT, HALF),
    "large_event": Blank(APPLICATION, None, Unit.COUNT, HALF),
}


def question_form(_check: TitleCheck) -> Form:
    credited = Blank(CREDITS, None, Unit.COUNT, HALF)
    return Form(_BLANKS | {"credited": credited, "lacking": Blank(APPLICATION)})


def title_form(_check: TitleCheck) -> Form:
    return Form(_BLANKS | {"verdict": Blank(APPLICATION, phrase("Are the requirements met?"))})


def _apply(title: NormRules, application: m.Application, seen: Mistake) -> TitleCheck:
    rating, peak, norms = seen(application)
    held = [
        {
            "games": games_credited(norm.games, norm.score - norm.needed, norm.games),
            "exempt": norm.exempt,
            "large_event": norm.large,
            "single_round_days": True,
            "on": date(2025, 6, 1),
        }
        for norm in map(seen, norms)
    ]
    return check_title(title, rating=max(rating, peak), norms=held)


def _lacking_step(check: TitleCheck) -> Iterator[Step]:
    options = {
        "nothing": _("Nothing"),
        "rating": _("The rating"),
        "norm-games": _("More games in norms"),
        "unexempt": _("A norm without an exemption"),
        "large-event": _("A norm from a large Swiss"),
    }

    def lacking(*figures: Any) -> str:
        return next((one.name for one in check.retested(*figures) if not one.met), "nothing")

    uses = [*map(step_name, check.conditions)]
    yield Step(
        "lacking", rule=lacking, uses=uses, dashes=uses, prompt=_("Still lacking"), options=options
    )


def _hint(title: NormRules) -> str:
    return _(
        "Each norm is worth its games, and one more for each whole point above the score "
        "needed. The title needs 27 games, and a rating of {rating}. Then look for a norm "
        "without an exemption, and for one from a large event.",
        rating=title.title_rating,
    )


def title_worksheet(check: TitleCheck) -> Worksheet:
    whole = Sum(check, form=title_form)

    def known(fact: bool | None) -> str:
        return "?" if fact is None else yes_or_no(fact)

    steps = Steps(check.steps())
    said = [
        _("Does this player meet the requirements for {title}?", title=title_name(check.title)),
        _("The highest rating so far is {peak}.", peak=steps["rating"]),
    ]
    if steps.if_reached("games_played") is not None:
        said.append(_("Rated games so far: {games}.", games=steps["games_played"]))
    headings = [
        _("Games credited"),
        _("Start"),
        _("Exemption used"),
        _("Large Swiss"),
        _("3 single-round days"),
    ]
    rows = [
        [
            show(one.games),
            show(one.on),
            *map(known, (one.exempt, one.large_event, one.single_round_days)),
        ]
        for one in map(check.norms.__getitem__, check.used)
    ]
    hint = _hint(NORMS[check.title]) if check.title in NORMS else ""
    tables = [Table(headings, rows)] if rows else []
    return Worksheet(" ".join(said), whole, hint=hint, tables=tables)


def _applicant(title: NormRules, rating: int, peak: int) -> str:
    facts = {"rating": rating, "peak": peak, "title": title_name(title.title)}
    if title.for_women:
        return _(
            "A woman rated {rating}, with a highest rating of {peak}, holds these {title} norms.",
            **facts,
        )
    return _(
        "A player rated {rating}, with a highest rating of {peak}, holds these {title} norms.",
        **facts,
    )


def title_question(
    title: NormRules, rating: int, peak: int, norms: Sequence[m.NormMade]
) -> Worksheet:
    redo = partial(_apply, title, m.Application(rating, peak, norms))
    mistakes = [
        m.SURPLUS_FORGOTTEN,
        m.HALVES_ADDED,
        m.halves_added_in_total(norms),
        m.THREE_NORMS,
        m.EXEMPTIONS_OVERLOOKED,
        m.LARGE_EVENT_OVERLOOKED,
        m.EXEMPTIONS_ONLY_COUNTED,
        m.LARGE_EVENTS_ONLY_COUNTED,
        m.PRESENT_RATING,
    ]
    whole = Sum(redo(RIGHT), redo, mistakes, _lacking_step, question_form)
    rows = [
        [
            _("Swiss, 80 players averaging 2200") if norm.large else _("Closed round robin"),
            yes_or_no(norm.exempt),
            show(norm.games),
            points(norm.score),
            points(norm.needed),
        ]
        for norm in norms
    ]
    headings = [_("Event"), _("Exemption used"), _("Games"), _("Score made"), _("Score needed")]
    task = _("All were made in 2025, at one round a day. What does the title still lack?")
    wording = f"{_applicant(title, rating, peak)} {task}"
    tables = [Table(headings, rows, words=(0, 1))]
    asked = ["norm_games", "lacking"]
    return Worksheet(wording, whole, hint=_hint(title), tables=tables, asked=asked)
