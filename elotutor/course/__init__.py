"""The one door through which a notebook reaches its panel, questions and tables."""

from elotutor.course.lesson import Lesson

__all__ = ["Lesson"]
