"""An arbiter's sums, done as by hand. Print any result to see its working."""

from elotutor.desk.readers import read
from elotutor.desk.report.result import report
from elotutor.desk.standings.standings import standings
from elotutor.exams.exercise import exercise
from elotutor.subjects.calendar.result import event_calendar
from elotutor.subjects.common.games import Event, Game
from elotutor.subjects.first_rating.result import first_rating
from elotutor.subjects.last_round.result import last_round
from elotutor.subjects.norm_tables.result import norm_table
from elotutor.subjects.norms.result import check_norm
from elotutor.subjects.performance.result import performance, score_needed
from elotutor.subjects.prizes.sharing import share_prizes
from elotutor.subjects.rating_change.expected_result import expected_score
from elotutor.subjects.rating_change.k_result import k_factor
from elotutor.subjects.rating_change.result import rating_change
from elotutor.subjects.round_robin.result import round_robin
from elotutor.subjects.time_control.result import time_control
from elotutor.subjects.titles.result import check_title

__all__ = [
    "Event",
    "Game",
    "check_norm",
    "check_title",
    "event_calendar",
    "exercise",
    "expected_score",
    "first_rating",
    "k_factor",
    "last_round",
    "norm_table",
    "performance",
    "rating_change",
    "read",
    "report",
    "round_robin",
    "score_needed",
    "share_prizes",
    "standings",
    "time_control",
]
