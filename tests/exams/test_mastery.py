"""Mastery, the schedule and the review, from records written by hand."""

import subprocess
import sys
from collections import Counter
from datetime import date, datetime, timedelta

import pytest

from elotutor.exams.asking import worksheet_from
from elotutor.exams.by_topic import next_by_topic
from elotutor.exams.mastery import standings
from elotutor.exams.review import next_in_review
from elotutor.migrations import practice_facts
from elotutor.subjects.kinds import MISTAKES, PRACTICE_KINDS, RULES, SKILLS
from elotutor.tutor import Dice
from elotutor.tutor.progress.record import Entry
from elotutor.tutor.worksheets.evidence import evidence_in

# Already the 2nd in UTC, but the learner's own day counts.
EVENING = datetime.fromisoformat("2026-03-01T22:00-03:00")


def tried(day, right, skill="cap", *mistakes):
    at = EVENING + timedelta(day - 1)
    return Entry(f"{day}", at, "practice", evidence={skill: right}, mistakes=mistakes)


@pytest.mark.parametrize(
    ("tries", "level"),
    [
        ([], "new"),
        ([(1, False)], "shaky"),
        ([(1, True), (1, True)], "shaky"),
        ([(1, True), (2, True)], "mastered"),
        ([(1, True), (2, True), (9, False)], "shaky"),
        ([(1, True), (2, False), (3, True)], "shaky"),
        ([(1, False), (1, True), (2, True)], "mastered"),
    ],
)
def test_mastery_takes_two_days_since_the_last_mistake(tries, level):
    assert standings(tried(*one) for one in tries)["cap"].level == level


def test_the_dates_follow_fsrs():
    def due(*tries):
        return standings(tried(*one) for one in tries)["cap"].due

    # At 90% retention the interval is the stability. FSRS-6 starts it at 2.3065 days for "good",
    # and at 0.212 for "again", where the least interval of one day applies.
    assert due((1, True)) == date(2026, 3, 3)
    assert due((1, False), (1, True)) == date(2026, 3, 2)
    assert due((1, True), (3, False)) == date(2026, 3, 3)
    (later,) = {due((1, True), (3, True), (14, True)) for _run in range(20)}
    assert later > date(2026, 3, 28)


def test_names_from_another_release_are_passed_over():
    assert {one.level for one in standings([tried(1, False, "x", "y")]).values()} == {"new"}
    assert practice_facts({"kind": "x", "rules": "ra", "seed": 1, "aim": []}) is None
    assert practice_facts({"rules": []}) is None
    assert practice_facts({"kind": "x", "rules": "ra", "case": {}}) is None


# Practice sets no trap for these, so their review is another question on the same skill.
NOT_IN_PRACTICE = {
    "window-forgotten",
    "first-period-overlooked",
    "second-period-forgotten",
    "one-clock",
    "day-overlooked",
    "minimum-games-forgotten",
    "first-floor-forgotten",
    "each-event-rounded",
    "moves-as-minutes",
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_review_aims_at_the_learners_mistake_and_can_mend_its_skill(name):
    skill = MISTAKES[name].skill.name
    for day in range(1, 4):
        draw = next_in_review([tried(1, False, skill, name)], date(2026, 3, day))
        assert (name in draw.traps) != (name in NOT_IN_PRACTICE)
        sheet = worksheet_from(draw)
        found = evidence_in(sheet.mark(sheet.key))
        right = Entry("", EVENING, "review", evidence=found.skills, avoided=found.avoided)
        assert not standings([tried(1, False, skill, name), right])[skill].missed


def test_every_skill_has_a_mistake_and_so_a_review():
    assert {mistake.skill.name for mistake in MISTAKES.values()} == {*SKILLS}


def test_nothing_is_reviewed_before_it_is_due():
    assert next_in_review([tried(1, True)], date(2026, 3, 2)) is None
    traps = next_in_review([tried(1, True)], date(2026, 3, 3)).traps
    assert "cap" in {MISTAKES[trap].skill.name for trap in traps}


def test_weak_points_come_up_more_often():
    entries = [tried(1, True, "average"), tried(2, True, "average")]
    known, dice = standings([*entries, tried(2, False, "cap", "cap-above-2650")]), Dice(1)
    asked = [next_by_topic(["01", "02", "05"], RULES[0], known, dice) for _n in range(300)]
    times = Counter(
        PRACTICE_KINDS[draw.kind].lesson for draw in asked
    )  # The weights are 1, 3 and 9.
    assert times["05"] > 2 * times["02"] > 3 * times["01"] > 0
    assert all("cap-above-2650" in draw.traps for draw in asked if draw.kind == "expected-score")


@pytest.mark.parametrize("entries", [[], [tried(1, False, "dummy", "no-dummy")]])
def test_every_kind_of_a_topic_has_its_turn(entries):
    known, dice = standings(entries), Dice(1)
    times = Counter(next_by_topic(["24"], RULES[0], known, dice).kind for _n in range(240))
    # Six sums share three quarters: 30 each, or 22 while a mistake takes a quarter first.
    for kind in ("buchholz", "crosstable-cut", "median", "progressive", "koya", "wins"):
        assert 12 <= times[kind] <= 60, kind


@pytest.mark.parametrize("fault", [{"evidence": {"floor": False}}, {"doubts": {"floor": []}}])
@pytest.mark.parametrize(("seed", "stands"), [("same", True), ("next", False)])
def test_a_mistake_stands_whatever_the_rest_of_its_paper_shows(fault, seed, stands):
    wrong = Entry("1", EVENING, "mock/1", {"seed": "same"}, **fault)
    right = Entry("2", EVENING, "mock/2", {"seed": seed}, evidence={"floor": True})
    assert standings([wrong, right])["floor"].is_due(EVENING.date()) == stands


def test_importing_elotutor_does_not_load_fsrs():
    code = "import sys, elotutor; print('fsrs' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
