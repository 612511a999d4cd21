from elotutor import (
    Event,
    first_rating,
)
from elotutor.course.shared import THEN, TODAY
from tests.course.claims import rp
from tests.support import against

ANSWERS = [{"provisional": "1850"}, {"rating": "1586"}, {"rating": "none"}, {"rating": "1707"}]
STORY = "2025"


def claims():
    def story(second, third="2025-06-01", rules=THEN):
        cards = [against(1750, 4, 1.5), against(1600, second, 2), against(1700, 5, 3.5)]
        days = ["2024-03-01", "2024-10-01", third]
        return first_rating(
            [Event(c, start=d) for c, d in zip(cards, days, strict=True)], rules=rules
        )

    boy = against(1600, 5, 3)
    yield f"results page, {rp(3, 5, 1600)},"
    yield f"Higher: {first_rating(boy).rating}."
    yield f"provisional figure of {first_rating(boy, rules=THEN).provisional}."
    yield f"at most {TODAY.first_at_most}. It is published only if it is {TODAY.floor} or more"
    yield f"a performance of {rp(5, 5, 1600)}, and a provisional rating of "
    yield f"of {first_rating(against(1600, 5, 5), rules=THEN).provisional}."
    yield f"Down, from {story(2).rating} to {story(3).rating}."
    assert (story(2, "2025-09-01").rating, story(2, "2025-10-01").rating) == (1697, None)
    yield f"After event 2, at {story(2, rules=TODAY).rating}."
