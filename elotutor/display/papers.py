"""An exam's files: the candidates' papers, the key, and a question bank."""

from elotutor.display.gift import gift_bank
from elotutor.display.html import render
from elotutor.exercises.exam import Exam, wrong_answers
from elotutor.exercises.question import Question
from elotutor.language import _, show
from elotutor.working import Table
from elotutor.workings.tables import dp_table, expectancy_table, requirements_table

PAPERS, KEY, BANK = FILES = "papers.html", "key.html", "bank.gift"


def exam_files(exam: Exam, title: str = "") -> dict[str, str]:
    shared = {"exam": exam, "title": title.strip() or _("Arbiter's exam: ratings and norms")}
    tables = [dp_table(), expectancy_table(), requirements_table()]
    return {
        PAPERS: render("papers.html", tables=tables, **shared),
        KEY: render("key.html", scheme=_scheme, expected=_expected, **shared),
        BANK: gift_bank(exam),
    }


def _scheme(question: Question) -> Table:
    rows = [[s.label, s.text(s.read(question.result)), show(s.marks)] for s in question.scheme]
    return Table([_("Step"), _("Answer"), _("Marks")], rows, words=(0, 1))


def _expected(question: Question) -> Table:
    rows = [
        [" · ".join(text for _label, text in wrong.question.key), wrong.says, show(wrong.marks)]
        for wrong in wrong_answers(question)
    ]
    return Table([_("Wrong answer to expect"), _("Likely mistake"), _("Marks")], rows, words=(0, 1))
