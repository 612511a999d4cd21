"""The worksheets of the norm tables, of a whole card and of the last round."""

from dataclasses import replace

from elotutor.core.games import Event
from elotutor.core.norms.arithmetic.routes import countable
from elotutor.core.norms.card_wording import TO_CONFIRM, exemption_text
from elotutor.core.norms.last_round_result import LastRound, Opponent
from elotutor.core.norms.result import NormCheck
from elotutor.core.norms.table_result import Band, NormScore, NormTable
from elotutor.core.wording import system_text, title_name
from elotutor.language import _, phrase, points
from elotutor.tutor import skills
from elotutor.tutor.cards import norm_card_table
from elotutor.tutor.form import HALF, Blank, Form, Task, Unit
from elotutor.tutor.performance.cells import PERFORMANCE_BLANKS
from elotutor.tutor.slips import in_a_score, in_a_sum

_TITLES, _FEDERATIONS = skills.OPPONENTS_TITLES, skills.OPPONENTS_FEDERATIONS
_IGNORED = {
    "ignored": Blank(skills.IGNORING, phrase("Rounds to ignore, or a dash"), Unit.ROUNDS, HALF)
}
_LOWEST = Blank(
    skills.FLOOR, phrase("Lowest opponent's rating, after the floor"), Unit.RATING, HALF
)
_CARD_BLANKS = {
    "games": Blank(skills.NORM_GAMES_COUNTED, None, Unit.COUNT, HALF),
    "title_holders": Blank(
        _TITLES, phrase("Opponents who count as title holders"), Unit.COUNT, HALF
    ),
    "masters": Blank(_TITLES, phrase("Opponents who count as masters"), Unit.COUNT, HALF),
    "federations": Blank(
        _FEDERATIONS, phrase("Federations besides the player's own"), Unit.COUNT, HALF
    ),
    "own_federation": Blank(
        _FEDERATIONS, phrase("Opponents from the player's federation"), Unit.COUNT, HALF
    ),
    "one_federation": Blank(
        _FEDERATIONS, phrase("Most opponents from any one federation"), Unit.COUNT, HALF
    ),
    "lowest": _LOWEST,
    "average": Blank(skills.FLOOR, phrase("Opponents' average, rounded"), Unit.RATING),
}
_SCORE = Blank(
    skills.NORM_GAMES_COUNTED, phrase("Score in the games that count"), marks=HALF, slips=in_a_score
)
_TABLE_BLANKS = {name: replace(PERFORMANCE_BLANKS[name], marks=HALF) for name in ("p", "dp")}
_LEAST_AVERAGE = Blank(
    skills.NORM_TABLE, phrase("Lowest average that is enough"), Unit.RATING, slips=in_a_sum
)
_NEEDED = Blank(
    skills.NORM_TABLE, phrase("Score needed in all the games, or a dash"), searched=True
)
_OPPONENT_BLANKS = _TABLE_BLANKS | {
    "score": replace(_SCORE, label=phrase("Score with that result")),
    "average": _LEAST_AVERAGE,
    "needed": Blank(
        skills.AVERAGE,
        phrase("Lowest total that rounds to that average"),
        Unit.RATING,
        slips=in_a_sum,
    ),
    "lowest": _LOWEST,
    "so_far": Blank(
        skills.FLOOR, phrase("Total of the ratings so far"), Unit.RATING, slips=in_a_sum
    ),
    "rating": Blank(
        skills.FLOOR,
        phrase("Lowest rating of the last opponent"),
        Unit.RATING,
        slips=in_a_sum,
        searched=True,
    ),
}


def band_form(_band: Band) -> Form:
    return Form(_TABLE_BLANKS | {"average": _LEAST_AVERAGE})


def table_form(_table: NormTable) -> Form:
    return Form({"average": _LEAST_AVERAGE})


def norm_score_form(_result: NormScore) -> Form:
    return Form({"score": _NEEDED})


def _card_blanks(check: NormCheck) -> dict[str, Blank]:
    """Rounds to ignore are asked for only on a card that has games to spare."""
    spare = len(countable(check.event)) > check.route.least_games
    return (_IGNORED if spare else {}) | _CARD_BLANKS


def norm_form(check: NormCheck) -> Form:
    performance = replace(PERFORMANCE_BLANKS["rating"], marks=HALF)
    verdict = Blank(skills.NORM_TABLE, phrase("Is it a norm?"))
    rest = {"score": _SCORE, "performance": performance, "verdict": verdict}
    return Form(_card_blanks(check) | _TABLE_BLANKS | rest)


def opponent_form(_opponent: Opponent) -> Form:
    return Form(_OPPONENT_BLANKS)


def last_round_form(result: LastRound) -> Form:
    if result.to_play == 1:
        last = Blank(skills.NORM_TABLE, phrase("Result needed in the last round"))
        return Form(_card_blanks(result.deciding) | {"needed": _NEEDED, "result": last})
    if result.to_play or not result.rated_opponents():
        still = Blank(skills.NORM_TABLE, phrase("Points still to make"), slips=in_a_score)
        return Form(_CARD_BLANKS | {"needed": _NEEDED, "still": still})
    return Form(
        {name: _OPPONENT_BLANKS[name] for name in ("average", "needed", "so_far", "rating")}
    )


def band_task(band: Band) -> Task:
    text = _(
        "What is the lowest average at which {score} out of {games} meets the table of a "
        "norm for {title}?",
        score=points(band.score),
        games=band.games,
        title=title_name(band.rules.title),
    )
    return Task(text)


def table_task(table: NormTable) -> Task:
    facts = {"title": title_name(table.rules.title), "games": table.games}
    return Task(_("Work out the table of a norm for {title} in {games} games.", **facts))


def norm_score_task(result: NormScore) -> Task:
    text = _(
        "What score does a norm for {title} need in {games} games against an average of "
        "{average}? Answer “none” if no score is enough.",
        title=title_name(result.table.rules.title),
        games=result.table.games,
        average=result.average,
    )
    return Task(text)


def _card_task(check: NormCheck, event: Event, ask: str) -> Task:
    who = check.who
    setting = _(
        "Title sought: {title}. Player's federation: {federation}. System: {system}. "
        "Rounds: {rounds}.",
        title=title_name(check.title),
        federation=who.federation or _("not known"),
        system=system_text(event.system),
        rounds=max(event.rounds, check.event.rounds),
    )
    said = [setting]
    if clock := event.time_control:
        said.append(_("The rate of play is {clock}.", clock=clock))
    if who.exempt:
        name = who.exemption if isinstance(who.exemption, str) else "international-swiss"
        said.append(_("Exemption: {exemption}.", exemption=exemption_text(name)))
    if who.competition:
        said.append(
            _("World Cup") + "."
            if who.competition == "world-cup"
            else _("World or continental team event") + "."
        )
    said += [_("Not met: {condition}", condition=TO_CONFIRM[name]) for name in who.unmet]
    if who.rules.for_women and not who.sex_known:
        said.append(_("The file does not give the sex."))
    return Task(" ".join([*said, ask]), [norm_card_table(event)])


def norm_task(check: NormCheck) -> Task:
    return _card_task(check, check.event, _("Is it a norm?"))


def opponent_task(opponent: Opponent) -> Task:
    *games, last = opponent.check.event.games
    ask = _(
        "What is the lowest rating against which a score of {score} will do?",
        score=points(last.score),
    )
    return _card_task(opponent.check, replace(opponent.check.event, games=tuple(games)), ask)


def last_round_task(result: LastRound) -> Task:
    ask = _("What score is needed if every game is counted?")
    if result.to_play == 1:
        ask = _("The last round is paired. What result does it take?")
    elif not result.to_play and result.rated_opponents():
        ask = _(
            "The next round is not yet paired. What is the lowest rating that each result needs?"
        )
    elif not result.to_play:
        return _card_task(result.best_case, result.best_case.event, ask)
    return _card_task(result.best_case, result.event, ask)
