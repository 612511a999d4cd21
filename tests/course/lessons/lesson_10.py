from elotutor import (
    time_control,
)
from elotutor.core.rules import rule_set
from elotutor.course.shared import THEN, TODAY
from tests.course.claims import change, lowest

ANSWERS = [
    {"minutes": "60", "c": "0,8"},
    {"minutes": "90", "list": "Not rated"},
    {"minutes": "60", "list": "Not rated"},
    # 0.6 × 15 × (2½ − 1.50)
    {"change": "9", "new_rating": "1909"},
    {"minutes": "60", "list": "Standard"},
]
STORY = "1600 2026 2650 2024"


def claims():
    def kind(rate, **options):
        return time_control(rate, **options).kind

    yield f"only with {THEN.minutes[0]} minutes each"
    yield from (f"| {m} to {2 * m - 1} | {time_control(m, rules='ra').c} |" for m in (30, 60))
    yield f"= {change(1900, [(1900, 1)], 15, rules='ra', time_control='20+10')}."
    yield f"| 2400 or more | {TODAY.minutes[2400]} |\n| 1800 to 2399 | {TODAY.minutes[1800]} |"
    yield f"3+2 is {kind('3+2')}. 10+0 is {kind('10+0')}, but 6+5 makes 11 and is {kind('6+5')}"
    yield f"The cap of {rule_set('rapid').cap.points} holds"
    yield "the difference is {gap} or more and either player is above {above}".format(
        **dict(rule_set("rapid").mismatch.rule.slots)
    )
    yield f"2. {lowest(lambda s: kind(f'60+{s}', rating=1800), 0)} seconds"
    yield f"3. {lowest(lambda m: kind(f'{m}+5') == 'rapid', 1) - 1} minutes."
