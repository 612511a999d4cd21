from elotutor.exams.recipe import load_recipe
from elotutor.rules.tables import gaps_expecting

ANSWERS = [{"dp": "125"}, {"dp": "−102"}, {"expected": ".30"}]
STORY = "2010 2019 6.5 0.75 2025 2026 120"


def claims():
    items = load_recipe("fide-full").items
    marks = int(sum(item.marks for item in items if not item.own))
    yield f"pairing by hand, which earns {sum(item.marks for item in items) - marks} more"
    yield f"earn {marks} of the 78 marks in FIDE's sample exam, or {marks / 78:.0%},"
    yield "{0}. The row runs from {0} to {1}.".format(*gaps_expecting(75))
