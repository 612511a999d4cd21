from elotutor import (
    round_robin,
)
from elotutor.course.round_robin.lesson_09 import CROSSTABLE
from elotutor.course.shared import THEN
from elotutor.language import show

ANSWERS = [
    # dpa = (193 + 95 − 193 − 322) / 4
    {"method": "Rated as a round robin", "ra": "1995"},
    {"method": "Rated as a Swiss", "ra": "none"},
    {"method": "Not rated", "ra": "none"},
    # dpa = (193 + 95 + 0 − 87) / 4
    {"method": "Rated as a round robin", "ra": "2010"},
]
STORY = "2005 2022 2003"


def claims():
    def with_result(one, other, results):
        rows = [[name, rating, row.split()] for name, rating, row in CROSSTABLE]
        rows[one][2][other], rows[other][2][one] = results
        return round_robin([(n, r, " ".join(row)) for n, r, row in rows], rules=THEN)

    result = round_robin(CROSSTABLE, rules=THEN)
    dps = [line.dp for line in result.lines if line.change]
    yield "| dp | {} | {} | | {} | | {} | {} | | | {} |".format(*map(show, dps))
    yield f"{sum(dps)} / 6 = {result.dpa}"
    yield f"5 × {THEN.bonus} = 2410.5, or {result.player('C').strength}."
    yield f"count as {2600 - THEN.cap.points}, which adds"
    yield f"100 + 100 + {2250 - result.player('I').strength}"
    yield f"lifts A's Rc to {result.player('A').new_rc}"
    yield f"It becomes {with_result(0, 9, '+-').player('C').provisional}, from six games"
    yield f"Ra becomes {with_result(8, 9, '01').ra}."
