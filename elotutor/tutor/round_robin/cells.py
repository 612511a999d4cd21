"""The worksheet of a round robin: the field's Ra, and then one player's line."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from elotutor.core.games import PLAYED
from elotutor.core.round_robin.arithmetic import rc_after_cap, rc_of
from elotutor.core.round_robin.result import PlayerLine, RoundRobin
from elotutor.core.tournament import Player
from elotutor.language import Phrase, _, phrase, points, show
from elotutor.sheet import Step, same
from elotutor.tutor import skills
from elotutor.tutor.cards import crosstable_table, rules_sentence
from elotutor.tutor.first_rating.cells import first_rating_form
from elotutor.tutor.form import Blank, Form, Task, Unit
from elotutor.tutor.rating_change.cells import change_form

_FIELD_BLANKS = {
    "method": Blank(skills.ROUND_ROBIN),
    "rar": Blank(skills.ROUND_ROBIN, phrase("Rar, to two decimals, or a dash"), Unit.RATING),
    "dpa": Blank(skills.ROUND_ROBIN, phrase("dpa, to two decimals, or a dash")),
    "ra": Blank(skills.ROUND_ROBIN, phrase("Ra, rounded, or a dash"), Unit.RATING),
    "rc": Blank(skills.ROUND_ROBIN, Phrase("Rc"), Unit.RATING),
    "new_rc": Blank(skills.ROUND_ROBIN, phrase("New Rc"), Unit.RATING),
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
        yield Step("rc", "", line.rc, partial(rc_of, line.player, result.average.n), ["ra"])
        yield Step("new_rc", "", line.new_rc, rule, ["rc"])
        steps["average"] = replace(steps["average"], rule=same, uses=["new_rc"])
    yield from steps.values()


def round_robin_form(line: PlayerLine | None, result: RoundRobin) -> Form:
    own = Form({})
    if line and line.change:
        own = change_form(line.change)
    elif line and line.first:
        own = first_rating_form(line.first)
    given = ("average", "opponent", "rating") if result.average else ()
    blanks = {topic: blank for topic, blank in own.blanks.items() if topic not in given}
    return replace(own, blanks=_FIELD_BLANKS | blanks)


def round_robin_task(result: RoundRobin, line: PlayerLine | None) -> Task:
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
    return Task(" ".join([*said, rules_sentence(result.rules)]), [table])


def _results(player: Player, opponent: Player) -> str:
    met = [pairing for pairing in player.pairings if pairing.opponent == opponent.number]
    marks = (points(one.score) if one.kind is PLAYED else "+" if one.score else "-" for one in met)
    return "".join(marks) or "*"
