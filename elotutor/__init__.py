"""An arbiter's sums, done as by hand. Print any result to see its working."""

from elotutor.calculations.change import rating_change
from elotutor.calculations.expected import expected_score
from elotutor.calculations.first_rating import first_rating
from elotutor.calculations.k_factor import k_factor
from elotutor.calculations.norm_table import norm_table
from elotutor.calculations.norms.check import check_norm
from elotutor.calculations.norms.last_round import last_round
from elotutor.calculations.norms.title import check_title
from elotutor.calculations.performance import performance, score_needed
from elotutor.calculations.report import report
from elotutor.calculations.round_robin import round_robin
from elotutor.calculations.time_control import time_control
from elotutor.games import Event, Game
from elotutor.readers import read

__all__ = [
    "Event",
    "Game",
    "check_norm",
    "check_title",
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
    "time_control",
]
