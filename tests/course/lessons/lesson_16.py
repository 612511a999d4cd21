from elotutor.course.practice.mock_paper import FULL, MINUTES, SHORT, draw_questions, mock_paper
from elotutor.language import points

ANSWERS = []
STORY = "400"


def claims():
    for recipe in (FULL, SHORT):
        paper = mock_paper(draw_questions("mock", "fide", recipe))
        yield f"{points(paper.pass_marks)} out of {points(paper.marks)}"
    yield f"{MINUTES[FULL]} minutes, or {MINUTES[SHORT]} for the short paper"
