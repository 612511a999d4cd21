"""What a mock exam says once it is handed in."""

from collections.abc import Sequence
from decimal import Decimal

from elotutor.course.practice.mock_paper import MockPaper
from elotutor.exams.borrowed import topic_of
from elotutor.exams.exam import Paper
from elotutor.language import _, points, show
from elotutor.sheet import Table, notice, table_html
from elotutor.tutor.worksheets.marked import Marked


def total_html(paper: MockPaper, marking: Sequence[Marked], remark: str) -> str:
    earned, needed = sum((marked.earned for marked in marking), Decimal(0)), paper.pass_marks
    facts = {"earned": points(earned), "marks": points(paper.marks), "needed": points(needed)}
    if earned >= needed:
        passed = _("✓ Passed: {earned} of {marks} marks. The 80% pass mark is {needed}.", **facts)
        return notice(f"{passed} {remark}".strip(), "right")
    failed = _("✗ Not yet: {earned} of {marks} marks. The 80% pass mark is {needed}.", **facts)
    return notice(f"{failed} {remark}".strip(), "wrong")


def marks_html(questions: Paper, marking: Sequence[Marked]) -> str:
    rows = [
        [show(number), topic_of(facts), f"{points(one.earned)} / {points(one.out_of)}"]
        for number, (facts, one) in enumerate(zip(questions, marking, strict=True), 1)
    ]
    return table_html(Table(["", _("Topic"), _("Marks")], rows, words=(1,)))
