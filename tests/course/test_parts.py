from decimal import Decimal

import pytest

from elotutor.course import InputError, Part
from elotutor.course.own_question import own_worksheet


def test_each_part_earns_its_own_marks_and_gives_its_reason():
    parts = [Part("Fee", 80, marks=2, why="40 × 2 ="), Part("Days", 7, marks="½"), Part("Men", 3)]
    sheet = own_worksheet("An event has 40 players.", parts=parts)
    marked = sheet.mark({"part1": "80", "part2": "7", "part3": "4"})
    assert (marked.earned, marked.out_of) == (Decimal("2.5"), Decimal("3.5"))
    assert str(sheet.working.steps[0]) == "Fee: 40 × 2 = 80"


@pytest.mark.parametrize("marks", [0, -1, 0.25, 51])
def test_a_part_s_marks_go_in_halves(marks):
    with pytest.raises(InputError, match="Marks go in halves"):
        own_worksheet("How many?", parts=[Part("Days", 7, marks=marks)])
