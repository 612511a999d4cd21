from tests.course.claims import change

# 07: .31 + .53 = .84, and 20 × .66; .74 + .47 + .53 = 1.74, and 20 × −.24.
ANSWERS = [
    {"games": "3", "score": "1½"},
    {"list": "January 2005"},
    {"change": "13.2", "new_rating": "1973"},
    {"change": "−4.8", "new_rating": "1675"},
    {"list": "August 2026"},  # Lists are monthly, and the first day is 29 August.
]
STORY = "1790 1400 2026 1870"


def claims():
    rated = [(2010, 0), (1905, 0.5), (1720, 1)]
    yield f"= {change(1850, rated)}, so the new rating is"
    yield f"1. {change(1850, [*rated, (1790, 1)])}."
    yield f"adds {change(1850, [(1400, 1)])[1:]}, which makes {change(1850, [*rated, (1400, 1)])}"
