"""Results on the page, with links to what is handed back."""

from collections.abc import Mapping, Sequence

from elotutor.exams.exam import Exam, Progress
from elotutor.exams.handing_back import FILES, handing_back_files
from elotutor.exams.result_tables import (
    class_notes,
    paper_of,
    shorter_homework,
    total_of,
    unread_notes,
    verdict_of,
    with_remarks,
)
from elotutor.exams.results import Result, Script, mark_script
from elotutor.language import _
from elotutor.sheet import Table, download_link, notice, table_html


def links_html(exam: Exam, files: Mapping[str, str], labels: Mapping[str, str]) -> str:
    return "".join(
        download_link(label, f"{exam.code}-{name}", files[name])
        for name, label in labels.items()
        if name in files
    )


def marked_papers(exam: Exam, scripts: Sequence[Script], on_progress: Progress) -> list[Result]:
    results = []
    for script in scripts:
        results.append(mark_script(exam, script))
        on_progress(len(results), len(scripts))
    return results


def handed_back_html(exam: Exam, results: Sequence[Result]) -> str:
    labels = [
        _("Save the results, to print"),
        _("Save the results, for a spreadsheet"),
        _("Save a slip for each candidate"),
        _("Save the class's mistakes, to project"),
    ]
    files = handing_back_files(exam, results)
    links = links_html(exam, files, dict(zip(FILES, labels, strict=True)))
    rows = [
        [one.candidate, paper_of(one), total_of(one, exam.marks), _outcome(one)] for one in results
    ]
    table = Table([_("Candidate"), _("Paper"), _("Marks"), ""], rows, words=(0, 3))
    parts = [*map(notice, unread_notes(results)), links, table_html(with_remarks(table, results))]
    if notes := [*shorter_homework(results, exam.marks), *class_notes(results)]:
        parts.append(notice("\n".join(notes)))
    return "".join(parts)


def _outcome(result: Result) -> str:
    if result.awaited:
        return verdict_of(result)
    return "✓" if result.passed else "✗"
