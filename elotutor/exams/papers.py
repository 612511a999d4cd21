"""An exam's files: the candidates' papers, the key, the question banks and the tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from elotutor.exams.asking import worksheet_from
from elotutor.exams.cloze import ClozeBank
from elotutor.exams.exam import Exam, Progress, merged_headings, no_progress
from elotutor.exams.gift import GiftBank
from elotutor.exams.key import Key
from elotutor.exams.lent import lesson_question
from elotutor.exams.moodle import working_html
from elotutor.exams.question_paper import QuestionPapers
from elotutor.exams.spool import open_spool
from elotutor.exams.stored import (
    ANSWERS,
    EXAM,
    KEY_TABLE,
    exam_json_parts,
    printed_key,
    table_lines,
)
from elotutor.language import _

PAPERS, KEY, BANK = "papers.html", "key.html", "bank.txt"
CLOZE = "bank.xml"
FILES = PAPERS, KEY, CLOZE, BANK, EXAM, KEY_TABLE, ANSWERS


def _title(given: str) -> str:
    return given.strip() or _("Arbiter's exam: ratings and norms")


def paper_alone(exam: Exam, number: int) -> tuple[str, str]:
    """The name and the text of a file with this one paper, as for a latecomer."""
    with open_spool() as spool:
        papers = QuestionPapers(exam, _title(exam.title), spool)
        papers.add(number, exam.sheets[number - 1])
        return f"paper-{exam.code}-{number}.html", "".join(papers.text())


@contextmanager
def exam_texts(
    exam: Exam, title: str = "", on_progress: Progress = no_progress
) -> Iterator[dict[str, Iterator[str]]]:
    """Each file's text, piece by piece. One paper at a time is worked out, once for them all."""
    title = _title(title or exam.title)
    with open_spool() as spool:
        papers = QuestionPapers(exam, title, spool)
        key = Key(exam, title, spool)
        cloze = ClozeBank(exam, spool)
        gift = GiftBank(exam, spool)
        for number, paper in enumerate(exam.papers, 1):
            sheets = [*map(worksheet_from, paper)]
            workings = [sheet.working for sheet in sheets]
            reasons = [one.why if one else "" for one in map(lesson_question, paper)]
            in_moodle = [*map(working_html, workings, reasons)]
            papers.add(number, sheets)
            key.add(number, sheets, workings)
            cloze.add(number, sheets, in_moodle)
            gift.add(number, sheets, in_moodle)
            spool.add("figures", printed_key(sheets))
            on_progress(number, len(exam.papers))
        headings = merged_headings(spool.read("figures"))
        yield {
            PAPERS: papers.text(),
            KEY: key.text(headings),
            CLOZE: cloze.text(),
            BANK: gift.text(),
            EXAM: exam_json_parts(exam, spool.read("figures")),
            KEY_TABLE: table_lines(headings, spool.read("figures")),
            ANSWERS: table_lines(headings, [{}] * len(exam.papers)),
        }


def exam_files(exam: Exam, title: str = "") -> dict[str, str]:
    with exam_texts(exam, title) as texts:
        return {name: "".join(pieces) for name, pieces in texts.items()}
