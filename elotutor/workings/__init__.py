"""Each result's sheet. These modules arrange stored figures and work nothing out."""

from elotutor.workings import first_rating, performance, rating, round_robin, time_control
from elotutor.workings.common import sheet_for

__all__ = ["first_rating", "performance", "rating", "round_robin", "sheet_for", "time_control"]
