"""What FIDE asks before and after an event: B.02 of March 2024, and B.01 for norms."""

from dataclasses import dataclass
from datetime import date

from elotutor.core.rules.fide import FIDE_2024
from elotutor.language import Phrase


@dataclass(frozen=True, kw_only=True)
class EventRules:
    source: Phrase = FIDE_2024.source
    start: date = FIDE_2024.start or date.min
    notice: int = 3  # Days (0.2.2).
    long_notice: int = 30  # 0.2.1
    norm_notice: int = 30  # B.01, 1.1.1
    top_rating: int = 2700  # A rating over either of these calls for the long notice.
    top_woman: int = 2500
    closing: int = 3  # Days before a list's date (7.1.3).
    official_closing: int = 1
    grace: int = 5  # Days from the last round to the month's end (9.1).
    last_list: int = 3  # Counted from the event's end (9.1).
    appeal: int = 7  # Days (0.4).


EVENT_RULES = EventRules()
