from elotutor.exams.exam import make_exam

ANSWERS = []
STORY = "400"


def claims():
    yield "the five calculations" if len(make_exam(1).kinds) == 5 else "another number"
