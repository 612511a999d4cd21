"""The worksheet of a round robin: the field's Ra, and then one player's line."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from elotutor.language import Phrase, _, phrase, points, show
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import PLAYED
from elotutor.rules.round_robin import rc_after_cap, rc_of
from elotutor.rules.tournament import Player
from elotutor.sheet import Step, same
from elotutor.subjects.common.cards import (
    Crosstable,
    crosstable_table,
    rules_sentence,
)
from elotutor.subjects.common.own_wording import sum_under
from elotutor.subjects.drill import DRAWN_FOR
from elotutor.subjects.first_rating.questions import first_rating_form
from elotutor.subjects.rating_change.mistakes import (
    CHANGE_CUT_OFF,
    CHANGE_REVERSED,
    COLUMNS_SWAPPED,
    OTHER_EXPECTATION,
    PD_WRONG_TABLE,
)
from elotutor.subjects.rating_change.questions import change_form
from elotutor.subjects.round_robin import mistakes as m
from elotutor.subjects.round_robin.mistakes import ROUND_ROBIN
from elotutor.subjects.round_robin.result import PlayerLine, RoundRobin, round_robin
from elotutor.tutor import RIGHT, Mistake, Sum, Worksheet
from elotutor.tutor.form import Blank, Form, Role, Unit

_FIELD_BLANKS = {
    "method": Blank(ROUND_ROBIN, role=Role.ANSWER),
    "rar": Blank(ROUND_ROBIN, phrase("Rar, to two decimals, or a dash"), Unit.RATING),
    "dpa": Blank(ROUND_ROBIN, phrase("dpa, to two decimals, or a dash")),
    "ra": Blank(ROUND_ROBIN, phrase("Ra, rounded, or a dash"), Unit.RATING).unguided(
        phrase("Ra, or a dash"), Role.ANSWER
    ),
    "rc": Blank(ROUND_ROBIN, Phrase("Rc"), Unit.RATING),
    "new_rc": Blank(ROUND_ROBIN, phrase("New Rc"), Unit.RATING),
}


def chosen_line(result: RoundRobin, player: int | str | None) -> PlayerLine | None:
    """By default the first unrated player, for whom the old method exists."""
    if player is not None:
        numbered = (line for line in result.lines if line.player.number == player)
        return next(numbered, None) or result.player(str(player))
    unrated = [line for line in result.lines if line.first and result.average]
    return next(iter([*unrated, *result.lines]), None)


def line_steps(player: Player | None, result: RoundRobin) -> Iterator[Step]:
    """That player's own sum. Where it goes by the average, it starts from the new Rc."""
    line = next(
        (one for one in result.lines if player and one.player.number == player.number), None
    )
    own = line and (line.change or line.first)
    if not line or not own:
        return
    steps = {
        step.name: replace(step, label="", prompt=step.prompt or step.label) for step in own.steps()
    }
    if result.average and "average" in steps:
        others = [one.strength or 0 for one in result.lines if one is not line]
        rule = partial(rc_after_cap, line.strength or 0, others, result.rules.cap.points)
        yield Step("rc", rule=partial(rc_of, line.player, result.average.n), uses=["ra"])
        yield Step("new_rc", rule=rule, uses=["rc"])
        steps["average"] = steps["average"].by_rule(same, "new_rc")
    yield from steps.values()


def _dashes_text() -> str:
    return _("If Ra has no part to play, type a dash for Rar, dpa and Ra.")


def round_robin_form(line: PlayerLine | None, result: RoundRobin) -> Form:
    own = Form({})
    if line and line.change:
        own = change_form(line.change)
    elif line and line.first:
        own = first_rating_form(line.first)
    given = ("average", "opponent", "rating") if result.average else ()
    blanks = {topic: blank for topic, blank in own.blanks.items() if topic not in given}
    return replace(own, blanks=_FIELD_BLANKS | blanks, guidance=_dashes_text())


def _results(player: Player, opponent: Player) -> str:
    met = [pairing for pairing in player.pairings if pairing.opponent == opponent.number]
    marks = (points(one.score) if one.kind is PLAYED else "+" if one.score else "-" for one in met)
    return "".join(marks) or "*"


def round_robin_again(result: RoundRobin, seen: Mistake) -> RoundRobin:
    factors = {line.player.number: line.change.factor for line in result.lines if line.change}
    event, rules = seen(result.event), seen(result.rules)
    return round_robin(event, rules=rules, k=factors, national=result.national)


def _old_method_hint(rules: RuleSet) -> str:
    if rules.name not in DRAWN_FOR:
        return ""
    return _(
        "Look for a forfeit, then for an unrated player under 1 point, then count the rated "
        "players. Ra = Rar − dpa × n/(n + 1)."
    )


def _game_by_game_hint() -> str:
    return _(
        "Today a round robin is rated like a Swiss: game by game, against rated opponents only."
    )


def round_robin_sum(result: RoundRobin, line: PlayerLine | None = None) -> Sum:
    mistakes = [m.FORFEIT_OVERLOOKED, m.NOBODY_REMOVED, m.QUOTA_FORGOTTEN, m.FRACTION_FORGOTTEN]
    if line and line.change:
        mistakes += [PD_WRONG_TABLE, COLUMNS_SWAPPED, CHANGE_REVERSED, CHANGE_CUT_OFF]
    more, form = (
        partial(line_steps, line.player if line else None),
        partial(round_robin_form, line),
    )
    redo = partial(round_robin_again, result)
    return sum_under(result.rules, Sum(result, redo, mistakes, more, form))


def round_robin_worksheet(result: RoundRobin, line: PlayerLine | None) -> Worksheet:
    said = [_("How is this round robin rated, and what is its average Ra, if that plays a part?")]
    if line:
        said.append(_("Then work out the line of {name}.", name=line.player.name))
    if line and line.change:
        said.append(_("K is {k}.", k=line.change.factor.listed))
    if clock := result.event.time_control:
        said.append(_("The rate of play is {clock}.", clock=clock))
    players = result.event.players
    rows = [
        (one.name, one.rating, " ".join(_results(one, other) for other in players))
        for one in players
    ]
    table = replace(
        crosstable_table(rows),
        headings=[_("Player"), _("Rating"), *(show(n) for n in range(1, len(rows) + 1))],
    )
    text = " ".join([*said, rules_sentence(result.rules)])
    hint = _old_method_hint(result.rules) if result.rules.round_robin else _game_by_game_hint()
    return Worksheet(text, round_robin_sum(result, line), hint=hint, tables=[table])


def round_robin_question(rows: Crosstable, rules: RuleSet) -> Worksheet:
    ask = _("How is this round robin rated, and what is its average Ra?")
    text = " ".join([ask, _dashes_text(), _("A forfeit is marked + and −.")])
    whole = round_robin_sum(round_robin(rows, rules=rules))
    wording = f"{text} {rules_sentence(rules)}"
    sheet = Worksheet(wording, whole, hint=_old_method_hint(rules), tables=[crosstable_table(rows)])
    return sheet.asking("method", "ra")


def round_robin_change_question(rows: Crosstable, name: str, k: int, rules: RuleSet) -> Worksheet:
    def redo(seen: Mistake) -> Any:
        return round_robin(rows, k=k, rules=seen(rules)).player(name).change

    text = _(
        "Player {name} of this round robin has K {k}. A dash is no rating. Find the change.",
        name=name,
        k=k,
    )
    mistakes = [m.OLD_ROUND_ROBIN, OTHER_EXPECTATION, COLUMNS_SWAPPED, PD_WRONG_TABLE]
    mistakes.append(CHANGE_REVERSED)
    whole = sum_under(rules, Sum(redo(RIGHT), redo, mistakes, form=change_form))
    wording = f"{text} {rules_sentence(rules)}"
    sheet = Worksheet(wording, whole, hint=_game_by_game_hint(), tables=[crosstable_table(rows)])
    return sheet.asking("games", "expected", "change")
