"""A question as HTML."""

from functools import partial

from elotutor.sheet import macro
from elotutor.tutor.contents import notebook_name
from elotutor.tutor.marking import Feedback

_macro = partial(macro, "tutor/templates/question.html")
question_html, heading_html = _macro("question"), _macro("heading")
answers_html, folded_html = _macro("answers"), _macro("folded")
saved_question_html, _feedback = _macro("saved_question"), _macro("feedback")


def feedback_html(feedback: Feedback) -> str:
    link = notebook_name(feedback.mistake.lesson) if feedback.mistake else None
    return _feedback(feedback, link)
