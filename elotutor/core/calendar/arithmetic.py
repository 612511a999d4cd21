"""The days and lists round an event (B.02, 0.2, 7.1 and 9.1). A list is named by its first day."""

from datetime import date, timedelta

from elotutor.core.rules.events import EventRules


def list_after(day: date, lists: int = 1) -> date:
    """
    >>> list_after(date(2026, 11, 30), 3)
    datetime.date(2027, 2, 1)
    """
    year, month = divmod(12 * day.year + day.month - 1 + lists, 12)
    return date(year, month + 1, 1)


def days_before(day: date, days: int) -> date:
    return day - timedelta(days)


def has_a_star(highest: int | None, woman: int | None, rules: EventRules) -> bool:
    return (highest or 0) > rules.top_rating or (woman or 0) > rules.top_woman


def notice_days(*, star: bool, norms: bool, standard: bool, rules: EventRules) -> int:
    """Rapid and blitz need the short notice, whoever plays."""
    if standard and (norms or star):
        return rules.norm_notice if norms else rules.long_notice
    return rules.notice


def list_used(start: date) -> date:
    """That in force on the first day, even if the next has already appeared (7.1)."""
    return list_after(start, 0)


def list_reached(end: date, closing: int) -> date:
    """The first list that has not closed before the last day (7.1.3)."""
    return list_after(end + timedelta(closing - 1))


def list_due(end: date, rules: EventRules) -> date:
    """The next list, or the one after it for an event that ends near the month's end (9.1)."""
    days_left = (list_after(end) - end).days - 1
    return list_after(end, 2 if days_left <= rules.grace else 1)


def last_list(end: date, rules: EventRules) -> date:
    """A report that misses this list is not rated (9.1)."""
    return list_after(end, rules.last_list)
