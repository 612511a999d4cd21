import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor.app.kit.choosing import chosen_lessons, day_lengths, time_of_day
from elotutor.app.kit.timetables import Times, timetables
from elotutor.course.start.listing import Listed
from elotutor.language import InputError, speaking

KEYS = ["00", "01", "02", "03", "15", "16", "17", "18", "30-ours", "club night"]


def lessons_of(minutes):
    return {key: Listed(key, "", f"[{key}]", "", (), length, ()) for key, length in minutes.items()}


def rows(day):
    return [(start, slot.activity[:7]) for start, _end, slot in day.rows()]


def test_a_day_by_hand():
    lessons = lessons_of({"05": 50, "06": 50, "11": 60, "12": 40, "19": 30})
    (plan,) = timetables(lessons, Times([6 * 60], exam=45))
    # 10 + 200 + 15 + 60 + 45 + 15 = 345, which leaves 15 of lesson 19's 30.
    assert rows(plan.days[0]) == [
        ("09:00", "Welcome"),
        ("09:10", "[05]"),
        ("10:00", "[06]"),
        ("10:50", "Break"),
        ("11:05", "[11]"),
        ("12:05", "[12]"),
        ("12:45", "Lunch"),
        ("13:45", "Exam"),
        ("14:30", "Going t"),
    ]
    assert plan.remarks == ["These do not fit, and are to be read at home, in 30 minutes: [19]."]


def test_a_lesson_is_not_split_between_days_and_one_without_minutes_is_named():
    (plan,) = timetables(lessons_of({"05": 40, "06": 20, "x": None}), Times([60, 60], 18 * 60))
    assert [*map(rows, plan.days)] == [
        [("18:00", "Welcome"), ("18:10", "[05]")],
        [("18:00", "[06]"), ("18:20", "[x]")],
    ]
    assert "each is given 30: [x]" in plan.remarks[0]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    minutes=st.lists(st.integers(5, 110), min_size=1, max_size=20),
    days=st.lists(st.integers(120, 720), min_size=1, max_size=3),
    start=st.integers(7 * 60, 12 * 60),
    exam=st.sampled_from([0, 45, 75]),
)
def test_each_lesson_is_taught_once_in_order_or_read_at_home(minutes, days, start, exam):
    lessons = lessons_of({f"{number:02}": length for number, length in enumerate(minutes, 1)})
    (plan,) = timetables(lessons, Times(days, start, exam))
    activities = [slot.activity for day in plan.days for slot in day.slots]
    in_class = [one.title for one in lessons.values() if one.title not in "".join(plan.remarks)]
    assert [name for name in activities if name.startswith("[")] == in_class
    assert activities.count("Exam") == bool(exam)
    for day, length in zip(plan.days, days, strict=True):
        assert sum(slot.minutes for slot in day.slots) <= length
        assert not any(slot.is_rest for slot in day.slots[:1] + day.slots[-1:])


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("1-3,18", ["01", "02", "03", "18"]),
        ("18 01 – 02; 1,", ["18", "01", "02"]),
        ("15-30", ["15", "18", "30-ours"]),
        ("17, Club Night, 30-ours.ipynb", ["17", "club night", "30-ours"]),
        ("02-seven-out-of-nine", ["02"]),
    ],
)
def test_lessons_as_they_are_typed(typed, keys):
    assert chosen_lessons(typed, KEYS) == keys


@pytest.mark.parametrize("typed", ["", "4", "3-1", "1-", "pairing", "1-99999999"])
def test_what_names_no_lesson_is_refused(typed):
    with pytest.raises(InputError, match="names no lesson"):
        chosen_lessons(typed, KEYS)


@pytest.mark.parametrize("typed", ["4.5,4", "4½ 4", "4:30+4", "4h30; 4h"])
def test_hours_as_they_are_typed(typed):
    assert day_lengths(typed) == [270, 240]


def test_a_comma_that_may_be_a_decimal_is_refused():
    assert day_lengths("4,5") == [240, 300]
    with speaking("es"):
        assert day_lengths("4,4") == [240, 240]
        with pytest.raises(InputError, match=r"4\+5"):
            day_lengths("4,5")


@pytest.mark.parametrize("typed", ["", "0", "-3", "13", "six", "1e9", "4," * 31])
def test_impossible_hours_are_refused(typed):
    with pytest.raises(InputError, match=r"--hours|at most 30 days"):
        day_lengths(typed)


def test_impossible_times_are_refused():
    with pytest.raises(InputError, match="no time of day"):
        time_of_day("25:00")
    with pytest.raises(InputError, match="after midnight"):
        timetables({}, Times([240], start=21 * 60))
    with pytest.raises(InputError, match="exam's 90 minutes do not fit"):
        timetables({}, Times([60], exam=90))
