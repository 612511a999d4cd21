"""What goes back to the class: the results, a slip for each candidate, and their mistakes."""

from collections.abc import Sequence

from elotutor.exams.class_mistakes import mistakes_html
from elotutor.exams.exam import Exam
from elotutor.exams.result_tables import results_html, results_spreadsheet
from elotutor.exams.results import Result
from elotutor.exams.slips import slips_html

FILES = "results.html", "results.csv", "slips.html", "mistakes.html"


def handing_back_files(exam: Exam, results: Sequence[Result]) -> dict[str, str]:
    writers = results_html, results_spreadsheet, slips_html, mistakes_html
    return {name: write(exam, results) for name, write in zip(FILES, writers, strict=True)}
