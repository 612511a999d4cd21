"""Marking an answer, and naming the mistake behind a wrong one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from elotutor.language import InputError, _, listing
from elotutor.sheet import Line
from elotutor.tutor import Answer, Ask, Mistake, Question
from elotutor.tutor.typed import read_figure


@dataclass(frozen=True)
class Feedback:
    status: Literal["right", "wrong", "unread"]
    message: str
    mistake: Mistake | None = None
    parting: Sequence[Line] = ()


def mark(question: Question, replies: Sequence[str]) -> Feedback:
    """A blank or unreadable answer is not a wrong one."""
    try:
        answers = tuple(map(_understand, question.asks, replies))
    except InputError as error:
        return Feedback("unread", str(error))
    if answers == question.answers:
        return Feedback("right", _("✓ Right."))
    wrong = [
        ask.label
        for ask, answer, right in zip(question.asks, answers, question.answers, strict=True)
        if answer != right
    ]
    for mistake in question.mistakes:
        if answers == question.answers_with(mistake):
            message = _("✗ Not yet. The likely mistake: {mistake}", mistake=mistake.says)
            return Feedback("wrong", message, mistake, parting_steps(question, mistake))
    if len(wrong) < len(answers):
        return Feedback("wrong", _("✗ Partly right. Look again at: {parts}.", parts=listing(wrong)))
    return Feedback("wrong", _("✗ Not yet. Try the hint, and go through your steps once more."))


def marks_earned(question: Question, replies: Sequence[str]) -> int:
    """Each answer stands alone, and a blank earns nothing."""
    parts = zip(question.asks, replies, question.answers, strict=True)
    return sum(
        ask.marks for ask, reply, right in parts if reply and _understand(ask, reply) == right
    )


def parting_steps(question: Question, mistake: Mistake) -> list[Line]:
    _place, wrong, right = question.parting(mistake)
    return [
        step._replace(label=f"{sign} {step.label}")
        for sign, step in (("✗", wrong), ("✓", right))
        if step
    ]


def _understand(ask: Ask, reply: str) -> Answer:
    reply = reply.strip()
    if not reply:
        raise InputError(_("Fill in “{label}” first.", label=ask.label))
    if ask.options:
        return reply
    return read_figure(reply, large=ask.large, share=ask.share)
