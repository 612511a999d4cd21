"""An exam's files: the candidates' papers, the key, and a question bank."""

from elotutor.core.printed_tables import dp_table, expectancy_table, requirements_table
from elotutor.language import _, show
from elotutor.sheet import Table, render
from elotutor.tutor import Question
from elotutor.tutor.exams.cloze import cloze_bank
from elotutor.tutor.exams.exam import Exam, wrong_answers
from elotutor.tutor.exams.gift import gift_bank
from elotutor.tutor.exams.stored import ANSWERS, EXAM, KEY_TABLE, answers_csv, exam_json, key_csv

PAPERS, KEY, BANK = "papers.html", "key.html", "bank.txt"
GIFT, CLOZE = "bank.gift", "bank.xml"
FILES = PAPERS, KEY, CLOZE, BANK, GIFT, EXAM, ANSWERS, KEY_TABLE


def exam_files(exam: Exam, title: str = "") -> dict[str, str]:
    shared = {
        "exam": exam,
        "title": (title or exam.title).strip() or _("Arbiter's exam: ratings and norms"),
    }
    tables = [dp_table(), expectancy_table(), requirements_table()]
    return {
        PAPERS: render("tutor/templates/papers.html", tables=tables, **shared),
        KEY: render("tutor/templates/key.html", scheme=_scheme, expected=_expected, **shared),
        CLOZE: cloze_bank(exam),
        **dict.fromkeys([BANK, GIFT], gift_bank(exam)),
        EXAM: exam_json(exam),
        ANSWERS: answers_csv(exam),
        KEY_TABLE: key_csv(exam),
    }


def _scheme(question: Question) -> Table:
    rows = [[s.label, s.text(question.answer(s)), show(s.marks)] for s in question.scheme]
    return Table([_("Step"), _("Answer"), _("Marks")], rows, words=(0, 1))


def _expected(question: Question) -> Table:
    rows = [
        [" · ".join(text for _label, text in wrong.question.key), wrong.says, show(wrong.marks)]
        for wrong in wrong_answers(question)
    ]
    return Table([_("Wrong answer to expect"), _("Likely mistake"), _("Marks")], rows, words=(0, 1))
