from elotutor.language import points
from elotutor.tutor.exams.exam import make_exam

ANSWERS = []
STORY = ""


def claims():
    exam = make_exam(1)
    yield f"{points(exam.pass_marks)} out of {points(exam.marks)}"
