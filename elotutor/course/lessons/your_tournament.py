"""Lesson 15: a whole event from a file, and what the file cannot tell."""

from elotutor.course.desk import Desk
from elotutor.course.parts import TODAY, game
from elotutor.exercises import mistakes
from elotutor.exercises.question import Question
from elotutor.exercises.rating import change_question, history, k_question
from elotutor.games import Event


def panel() -> Desk:
    return Desk()


def questions() -> list[Question]:
    weekend = Event([game(2385, "1"), game(2210, "+"), game(2300, "½")])
    newcomer = Event([game(1850, "1"), game(1900, "½"), game(1750, "0")])
    return [
        k_question(2104, history(95, 2104, 16), 20, TODAY),
        change_question(2385, history(310, 2404, 41), [weekend], TODAY),
        change_question(1850, history(12, 1850, 35), [newcomer], TODAY).as_colleagues_sheet(
            mistakes.NEWCOMER_FORGOTTEN
        ),
    ]
