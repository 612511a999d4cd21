"""Lesson 16: endless questions, and a mock exam."""

from elotutor.course.practice_room import PracticeRoom


def panel() -> PracticeRoom:
    return PracticeRoom()
