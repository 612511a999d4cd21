"""What the tests know of each lesson, a file for each.

ANSWERS has its questions, solved by hand from their text and the tables, as a learner types them:
a cell's name and its figure, or a choice's label. Other cells are skipped. Numbered questions are
a list, and named ones a dict in the order of the page. An endless one is answered as first shown.
claims() gives words that its prose must contain, with every figure worked out by the module.
STORY has the figures of its prose that are facts of the story, or of the regulations.
"""

from importlib import import_module

from elotutor.course import Lesson
from elotutor.course.questions import Endless
from elotutor.tutor.contents import LESSONS


def _by_name(answers):
    return answers if isinstance(answers, dict) else dict(enumerate(answers, 1))


def first_shown(lesson, name):
    """A question's box."""
    made = Lesson(lesson).question(name)
    return made.box if isinstance(made, Endless) else made


_KNOWN = {number: import_module(f"{__name__}.lesson_{number}") for number in LESSONS}
ANSWERS = {number: _by_name(known.ANSWERS) for number, known in _KNOWN.items() if known.ANSWERS}
QUESTIONS = [(lesson, name) for lesson, answers in ANSWERS.items() for name in answers]
CLAIMS = {number: known.claims for number, known in _KNOWN.items()}
STORY = {number: known.STORY for number, known in _KNOWN.items()}
