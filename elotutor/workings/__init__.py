"""Each result's sheet. These modules arrange stored figures and work nothing out."""

# Importing a module registers its sheets.
from elotutor.workings import (  # noqa: F401
    first_rating,
    last_round,
    norms,
    performance,
    rating,
    report,
    round_robin,
    time_control,
    title,
)
from elotutor.workings.common import sheet_for

__all__ = ["sheet_for"]
