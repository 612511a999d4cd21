"""From any result, question or kind of question to its worksheet."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from elotutor.core.calendar.result import EventCalendar
from elotutor.core.first_rating.result import FirstRating
from elotutor.core.norms.certificate import Certificate
from elotutor.core.norms.last_round_result import LastRound, Opponent
from elotutor.core.norms.result import NormCheck
from elotutor.core.norms.table_result import Band, NormScore, NormTable
from elotutor.core.performance.result import Performance, ScoreNeeded
from elotutor.core.prizes.result import PrizeShares
from elotutor.core.rating_change.expected_result import ExpectedScore
from elotutor.core.rating_change.k_result import KFactor
from elotutor.core.rating_change.result import RatingChange
from elotutor.core.report.player_result import PlayerReport
from elotutor.core.report.result import Report
from elotutor.core.round_robin.result import PlayerLine, RoundRobin
from elotutor.core.rules import Rules, rule_set
from elotutor.core.tiebreaks.encounter_result import Encounter
from elotutor.core.tiebreaks.result import Standing, Standings
from elotutor.core.tiebreaks.value_result import TiebreakValue
from elotutor.core.time_control.result import TimeControl
from elotutor.core.titles.result import TitleCheck
from elotutor.language import InputError, _, listing
from elotutor.language.inputs import option
from elotutor.tutor import Question, Sum
from elotutor.tutor.calendar.questions import calendar_sum, calendar_task
from elotutor.tutor.first_rating.cells import first_rating_task
from elotutor.tutor.first_rating.questions import first_rating_sum
from elotutor.tutor.form import Task
from elotutor.tutor.kinds import PRACTICE_KINDS
from elotutor.tutor.norms.cells import (
    band_task,
    last_round_task,
    norm_score_task,
    norm_task,
    opponent_task,
    table_task,
)
from elotutor.tutor.norms.questions import (
    band_sum,
    last_round_sum,
    norm_score_sum,
    norm_sum,
    opponent_sum,
    table_sum,
)
from elotutor.tutor.performance.cells import needed_task, performance_task
from elotutor.tutor.performance.questions import needed_sum, performance_sum
from elotutor.tutor.prizes.questions import prizes_sum, prizes_task
from elotutor.tutor.rating_change.cells import change_task, expected_task, k_task
from elotutor.tutor.rating_change.questions import change_sum, expected_sum, k_sum
from elotutor.tutor.round_robin.cells import chosen_line, round_robin_task
from elotutor.tutor.round_robin.questions import round_robin_sum
from elotutor.tutor.tiebreaks.cells import encounter_task, value_task
from elotutor.tutor.tiebreaks.questions import encounter_sum, value_sum
from elotutor.tutor.time_control.cells import clock_task
from elotutor.tutor.time_control.questions import clock_sum
from elotutor.tutor.titles.cells import title_task
from elotutor.tutor.titles.questions import title_sum
from elotutor.tutor.worksheets.cell import cells_of
from elotutor.tutor.worksheets.worksheet import Worksheet

_SUBJECTS: dict[type, tuple[Callable[[Any], Sum], Callable[[Any], Task]]] = {
    Performance: (performance_sum, performance_task),
    ScoreNeeded: (needed_sum, needed_task),
    ExpectedScore: (expected_sum, expected_task),
    KFactor: (k_sum, k_task),
    RatingChange: (change_sum, change_task),
    FirstRating: (first_rating_sum, first_rating_task),
    TimeControl: (clock_sum, clock_task),
    Band: (band_sum, band_task),
    NormScore: (norm_score_sum, norm_score_task),
    NormTable: (table_sum, table_task),
    NormCheck: (norm_sum, norm_task),
    LastRound: (last_round_sum, last_round_task),
    Opponent: (opponent_sum, opponent_task),
    TitleCheck: (title_sum, title_task),
    TiebreakValue: (value_sum, value_task),
    Encounter: (encounter_sum, encounter_task),
    PrizeShares: (prizes_sum, prizes_task),
    EventCalendar: (calendar_sum, calendar_task),
}


def exercise(
    source: object, *, seed: object = None, rules: Rules = None, player: int | str | None = None
) -> Worksheet:
    """The worksheet of a result, or of a generated question of this kind.

    `seed` and `rules` are for a generated one. `player` picks one line of a whole event.

    >>> marked = exercise("performance", seed=1).mark({"p": "0,44", "rating": "2349"})
    >>> marked["p"].status, marked.earned
    ('right', Decimal('4'))
    """
    if isinstance(source, str):
        drill = PRACTICE_KINDS[option(source, PRACTICE_KINDS, _("Kind of question"))]
        seed = secrets.token_hex() if seed is None else seed
        return worksheet_for(drill.under(rule_set(rules), seed))
    if seed is not None or rules is not None:
        raise InputError(
            _("A result has its own figures and rules. Leave out the seed and the rules.")
        )
    result = _one_players(source, player)
    if isinstance(result, RoundRobin):
        line = chosen_line(result, player)
        return _worksheet(round_robin_sum(result, line), round_robin_task(result, line))
    if type(result) not in _SUBJECTS:
        message = _(
            "A worksheet needs a result with a sum in it, such as that of rating_change, or a kind "
            "of question: {kinds}.",
            kinds=listing(PRACTICE_KINDS),
        )
        raise InputError(message)
    sum_for, task_for = _SUBJECTS[type(result)]
    return _worksheet(sum_for(result), task_for(result))


def _one_players(source: object, player: int | str | None) -> object:
    if isinstance(source, Report | Standings):
        source = source.players[0] if player is None else source.player(player)
    if isinstance(source, Standing):  # Its first Buchholz or Sonneborn-Berger, if it has one.
        sums = sorted(source.workings().items(), key=lambda one: one[0][:2] not in ("BH", "SB"))
        return sums[0][1] if sums else None
    if isinstance(source, PlayerReport):
        return source.basis.rated or source.basis.performance
    if isinstance(source, PlayerLine):
        return source.change or source.first
    return source.check if isinstance(source, Certificate) else source


def _worksheet(whole: Sum, task: Task) -> Worksheet:
    form = whole.form(whole.result)
    return Worksheet(task.text, task.tables, whole, form, cells_of(whole.steps(), form))


def worksheet_for(question: Question) -> Worksheet:
    """Its cells stop at the last step that the question asks for."""
    sheet = _worksheet(question.sum, Task(question.text, question.tables))
    order = [*question.sum.steps().named]
    last = max(order.index(ask.name) for ask in question.asks if ask.name in order)
    cells = [cell for cell in sheet.cells if order.index(cell.name) <= last]
    own = {name: getattr(question, name) for name in ("hint", "traps", "flaw", "reason")}
    return replace(sheet, cells=cells, **own)
