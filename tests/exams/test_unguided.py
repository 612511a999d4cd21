"""Papers with no box for the steps, and how what was written on them is marked.

The cards are invented, and their figures were worked out by hand.
"""

import json
import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor.app.cli import main
from elotutor.course.setting import exam_by
from elotutor.exams.exam import make_exam, more_papers
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import recipe_from, recipe_text
from elotutor.language import InputError
from elotutor.migrations import load_exam
from elotutor.subjects.kinds import RECIPE_KINDS

SUMS = [kind for kind in RECIPE_KINDS if not kind.startswith("rules-")]
GIVEAWAYS = (
    "floor|the cap|limit,|any limit|rounded|rounding|60 moves|both clocks|rules add|ignore|too few"
)

# 2000 is raised to 2200: 21600 / 9 = 2400. 7 of 9 is .78 and +220, so 2620, which is a norm.
# Without the floor, 21400 / 9 = 2378 and 2598, which is none.
NORM = '''
[[question]]
kind = "norm"
marks = 5
title = "GM"
federation = "ESP"
card = """
2000 1 ESP
2300 1 FM FRA
2350 1 IM GER
2400 1 IM ITA
2400 1 IM ESP
2450 ½ IM POL
2500 ½ GM NED
2500 ½ GM FRA
2500 ½ GM HUN
"""
'''
COUNTS = {"title_holders": 8, "federations": 6}
# PD .50 and .64, so 20 × (2 − 1.14) = 17.2. With K 10 it is 8.6.
CHANGE = """
[[question]]
kind = "rating-change"
marks = 4
rating = 2000
k = 20
card = "2000 1\\n1900 1"
"""


@cache
def exam_of(questions, papers=1):
    return exam_by(recipe_from(f"unguided = true\n{questions}"), "1", variants=papers)


def sheet_of(question):
    return exam_of(question).sheets[0][0]


def of_kind(kind):
    return exam_of(f'[[question]]\nkind = "{kind}"', 3)


def earned(question, **written):
    sheet = sheet_of(question)
    marks = sheet.mark(written, exam=True).earned
    assert sheet.earned_by(written) == marks
    return marks


def questions_text(exam):
    page = BeautifulSoup(exam_files(exam)["papers.html"], "html.parser")
    return " ".join(one.get_text(" ") for one in page.select(".question"))


@pytest.mark.parametrize("kind", SUMS)
def test_right_answers_alone_earn_every_mark_and_nothing_earns_none(kind):
    for (sheet,) in of_kind(kind).sheets:
        answers = {cell.name: sheet.key[cell.name] for cell in sheet.offered}
        assert sheet.mark(answers, exam=True).earned == sheet.out_of
        assert sheet.mark({}, exam=True).earned == 0


@pytest.mark.parametrize("kind", SUMS)
def test_the_paper_names_no_step_and_keeps_every_fact(kind):
    text = questions_text(of_kind(kind))
    assert not re.search(GIVEAWAYS, text, re.IGNORECASE)
    for (sheet,) in of_kind(kind).sheets:
        for one in sheet.rounds:
            assert all(rating in text for rating in re.findall(r"\d{4}", one.opponent))


@pytest.mark.parametrize("kind", SUMS)
def test_the_key_and_the_questions_are_those_of_the_guided_exam(kind):
    guided = make_exam(3, "1", recipe=recipe_from(f'[[question]]\nkind = "{kind}"'))
    for (ours,), (theirs,) in zip(of_kind(kind).sheets, guided.sheets, strict=True):
        assert (ours.key, ours.out_of) == (theirs.key, theirs.out_of)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(SUMS), st.data())
def test_writing_more_right_steps_never_costs_a_mark(kind, data):
    sheet = of_kind(kind).sheets[0][0]
    some = data.draw(st.sets(st.sampled_from([*sheet.key])))
    more = some | data.draw(st.sets(st.sampled_from([*sheet.key])))
    few, many = ({name: sheet.key[name] for name in names} for names in (some, more))
    guided = replace(sheet, unguided=False)
    assert guided.earned_by(few) <= sheet.earned_by(few) <= sheet.earned_by(many)


def test_a_final_figure_that_nothing_explains_earns_all_or_nothing():
    assert earned(CHANGE, new_rating=2017) == 4
    assert earned(CHANGE, new_rating=2009) == 0
    assert earned(CHANGE, rounded=9, new_rating=2009) == 0


def test_the_steps_that_were_written_follow_through():
    assert earned(CHANGE, k=10, change="8.6", new_rating=2009) == 3
    assert earned(CHANGE, expected="1.14", new_rating=2030) == 3
    assert earned(CHANGE, new_rating=2017, **{"pd.2": "0.65"}) == 3  # Four cells share 3 marks.


def test_a_verdict_needs_its_deciding_figures():
    assert earned(NORM, verdict="yes") == 0
    assert earned(NORM, verdict="yes", average=2400, performance=2620, **COUNTS) == 5
    assert earned(NORM, verdict="yes", average=2400, performance=2620) == 3
    assert earned(NORM, verdict="no", average=2400, performance=2620, **COUNTS) < 5


@pytest.mark.parametrize("also", [{}, {"lowest": 2000}])
def test_forgetting_the_floor_still_earns_4_of_5(also):
    assert earned(NORM, verdict="no", average=2378, performance=2598, **COUNTS, **also) == 4


def test_the_norm_table_proves_a_verdict_as_well_as_the_performance_does():
    assert earned(NORM, verdict="yes", average=2400, score=7, **COUNTS) == 5
    assert earned(NORM, average=2400, score=7, **COUNTS) < 4


def test_a_typical_mistake_costs_the_same_with_or_without_its_steps():
    # 1400 is 600 below: .92 with the cap and .98 without. 40 × (2 − 1.42) = 23.2, or else 20.8.
    capped = CHANGE.replace("1900", "1400").replace("k = 20", "k = 40")
    steps = {"difference.2": 600, "pd.2": "0.98", "expected": "1.48", "change": "20.8"}
    assert earned(capped, new_rating=2023) == 4
    assert earned(capped, new_rating=2021, **steps) == 3  # 4 − ¾, rounded down to a half.
    assert earned(capped, new_rating=2021, expected="1.48") == 3
    bare = sheet_of(capped).mark({"new_rating": 2021}, exam=True)
    assert (bare.earned, bare["new_rating"].status) == (3, "wrong")
    assert "would give your answer" in bare["difference.2"].message


def test_a_rate_of_play_needs_only_the_figures_of_its_reason():
    figures = {"first-period": [], "minutes": ["minutes"], "long-day": ["hours"], "yes": ["hours"]}
    for (sheet,) in of_kind("fide-time-control").sheets:
        verdicts = {name: key for name, key in sheet.key.items() if name.endswith("allowed")}
        needed = [name[:2] + topic for name, key in verdicts.items() for topic in figures[key]]
        assert sheet.earned_by(verdicts) == [*verdicts.values()].count("first-period")
        assert sheet.earned_by(verdicts | {name: sheet.key[name] for name in needed}) == 3


def test_a_wrong_trophy_leaves_the_marks_of_the_money():
    for (sheet,) in of_kind("category-prizes").sheets:
        for trophy in (cell for cell in sheet.offered if cell.options):
            other = next(key for key in trophy.options if key != sheet.key[trophy.name])
            answers = {cell.name: sheet.key[cell.name] for cell in sheet.offered}
            marked = sheet.mark(answers | {trophy.name: other}, exam=True)
            lost = [name for name, one in marked.cells.items() if one.marks < one.cell.marks]
            assert lost == [trophy.name]


def test_made_up_deciding_figures_earn_next_to_nothing():
    figures = {"title_holders": 1, "federations": 1, "average": 2111, "performance": 2222}
    assert earned(NORM, verdict="no", **figures) <= Decimal("0.5")


def test_one_figure_never_proves_its_cause():
    sheet = sheet_of(NORM)
    bare = sheet.mark({"average": 2378}, exam=True)["average"]
    assert bare.mistake is None
    assert "another error" in bare.message
    assert sheet.mark({"lowest": 2000}, exam=True)["lowest"].mistake == "floor-forgotten"


def test_the_paper_asks_for_deciding_figures_and_only_the_key_names_them():
    paper = questions_text(exam_of(NORM))
    assert "all the figures that decide it" in paper
    assert "average" not in paper
    key = exam_files(exam_of(NORM))["key.html"]
    assert "Title holders · Federations besides" in key
    assert "after the floor" in key


@pytest.mark.parametrize("kind", SUMS)
def test_moodle_asks_for_no_step(kind):
    files, sheet = exam_files(of_kind(kind)), of_kind(kind).sheets[0][0]
    first = BeautifulSoup(files["bank.xml"].split("<questiontext")[1], "html.parser").find("text")
    fields = re.findall(r"<p>([^<]*): \{(\d+):", first.get_text())
    assert sum(int(weight) for _label, weight in fields) == 2 * sheet.out_of
    asked = re.findall(r"Give only this figure\\: ([^<]*)", files["bank.txt"])
    assert not re.search(GIVEAWAYS, " ".join([*asked, *dict(fields)]), re.IGNORECASE)


def test_a_lessons_question_keeps_all_its_answers_and_hides_its_steps():
    lent = '[[question]]\nlesson = "{}"\nname = "{}"'.format
    berger = sheet_of(lent("22", "ten-players"))
    assert [cell.label for cell in berger.cells if cell.name not in names(berger)] == ["Pivot"]
    assert names(sheet_of(lent("23", "small-group"))) == ["part1", "part2", "part3", "part4"]
    assert len(names(sheet_of(lent("02", "1")))) == 1


def names(sheet):
    return [cell.name for cell in sheet.offered]


MIXED = """
unguided = true
[[question]]
kind = "performance"
[[question]]
kind = "performance"
unguided = false
[[question]]
kind = "norm"
count = 2
"""


def test_a_question_overrides_its_recipe_in_the_file_and_for_a_latecomer():
    exam = load_exam(exam_files(exam_by(recipe_from(MIXED), "1"))["exam.json"].encode())[0]
    for paper in more_papers(exam, 2).papers:
        assert [facts.unguided for facts in paper] == [True, False, True, True]


def test_a_homework_code_carries_it():
    def flags(exam):
        return [one.unguided for one in read_code(homework_code(exam)).paper_for("Ana").papers[0]]

    assert flags(exam_by(recipe_from(MIXED), "1")) == [True, False, True, True]
    assert flags(make_exam(1, "1", lessons=["02"], unguided=True)) == [True]
    assert flags(make_exam(1, "1", unguided=True)) == [True] * 5
    assert flags(make_exam(1, "1")) == [False] * 5


def test_a_recipe_says_true_or_false():
    with pytest.raises(InputError, match="unguided: “maybe” is not known"):
        recipe_from('unguided = "maybe"\n' + recipe_text({"norm": (1, None)}))


def test_the_command_sets_and_marks_one(tmp_path, capsys):
    recipe, out = tmp_path / "recipe.toml", tmp_path / "exam"
    recipe.write_text(CHANGE, "utf-8")
    main(["exam", "--unguided", "--recipe", str(recipe), "--out", str(out)])
    (out / "answers.csv").write_text("candidate,paper,1.new_rating\nAna,1,2017\nEva,1,2009\n")
    capsys.readouterr()
    main(["mark", str(out), "--json"])
    candidates = json.loads(capsys.readouterr().out)["candidates"]
    assert [float(one["earned"]) for one in candidates] == [4, 0]
