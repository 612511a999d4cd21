"""Questions in GIFT, the text format that Moodle imports."""

import re
from decimal import Decimal
from html import escape

from elotutor.language import _
from elotutor.sheet import render
from elotutor.tutor import Answer, Dice, Mistake, Question
from elotutor.tutor.exams.exam import Exam
from elotutor.tutor.in_parts import Parts


def gift_bank(exam: Exam) -> str:
    """A category for each kind of question, so that a quiz can draw one of each at random."""
    blocks = []
    for place, drill in enumerate(exam.kinds):
        blocks.append(f"$CATEGORY: elotutor-{exam.code}/{drill.lesson}-{drill.name}")
        for number, paper in enumerate(exam.papers, 1):
            blocks.append(f"::{drill.name} {number}::[html]{_entry(paper[place])}")
    return "\n\n".join(blocks) + "\n"


def _entry(question: Question) -> str:
    """GIFT has one answer a question. Ask for the last figure if it alone shows up the traps."""
    last = [question.answers[-1], *(question.answers_with(m)[-1] for m in question.traps)]
    figures = all(isinstance(figure, int | Decimal) for figure in last)
    typed = figures and len({*last}) == len(last) and not isinstance(question.sum.result, Parts)
    ask = _("Give only this figure: {label}.", label=question.asks[-1].label)
    text = render(
        "tutor/templates/gift.html", q=question, ask=ask if typed and len(question.asks) > 1 else ""
    )
    working = render("tutor/templates/gift.html", sheet=question.working)
    answers = "\n".join(_figures(question) if typed else _choices(question))
    return f"{_plain(text)} {{{'#' * typed}\n{answers}\n####{_plain(working)}\n}}"


def _figures(question: Question) -> list[str]:
    found: dict[Answer, Mistake | None] = {question.answers[-1]: None}
    for mistake in question.mistakes:
        found.setdefault(question.answers_with(mistake)[-1], mistake)
    return [
        f"=%{0 if mistake else 100}%{figure}:0#{_feedback(mistake)}"
        for figure, mistake in found.items()
        if figure is not None
    ]


def _choices(question: Question) -> list[str]:
    found: dict[str, Mistake | None] = {_whole_answer(question): None}
    for mistake in question.mistakes:
        found.setdefault(_whole_answer(question.made_with(mistake)), mistake)
    lines = [f"{'~' if m else '='}{text}#{_feedback(m)}" for text, m in found.items()]
    return Dice(question.answers).shuffled(lines)


def _whole_answer(question: Question) -> str:
    return _plain(escape(" · ".join(f"{label}: {text}" for label, text in question.key), False))


def _feedback(mistake: Mistake | None) -> str:
    if mistake is None:
        return _plain(_("✓ Right."))
    lesson = _("Read about it in lesson {number}", number=mistake.lesson)
    return _plain(escape(f"{mistake.says} {lesson}.", False))


def _plain(html: str) -> str:
    """One line, in which GIFT's own marks stand for themselves."""
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", " ".join(html.split()))
