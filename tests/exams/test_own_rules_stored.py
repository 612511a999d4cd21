"""Exams and homework under a federation's file, which is then changed or gone."""

import json

import pytest
from hypothesis import given, settings

from elotutor.app.cli import main
from elotutor.exams.exam import make_exam
from elotutor.exams.hand_ins import HandIn, this_release
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.recipe import load_recipe, recipe_from
from elotutor.exams.rules_code import rules_key
from elotutor.language import InputError
from elotutor.migrations import load_exam, take_in
from elotutor.subjects.common.rule_names import rules_in
from tests.own_rules import CLUB, odd_rules, rules_file

# 1200 against 1100 and 1300: We = 0.64 + 0.36, and 30 × (1½ − 1) = 15. FIDE would rate no game.
RECIPE = '''rules = "rules/club.toml"
[[question]]
kind = "rating-change"
rating = 1200
k = 30
card = """
1100 1
1300 ½
"""
[[question]]
kind = "k-factor"
'''


@pytest.fixture
def recipe(tmp_path):
    rules_file(tmp_path / "course/rules")
    return rules_file(tmp_path / "course", RECIPE, "exam.toml")


def test_an_exam_outlasts_its_rules_file(recipe, tmp_path):
    out = tmp_path / "exam"
    assert not main(["exam", "--recipe", str(recipe), "--variants", "3", "--out", str(out)])
    (recipe.parent / "rules/club.toml").unlink()
    exam, corrections = load_exam(out)
    assert (exam.rules.name, exam.rules.floor, corrections) == ("Club list", 1000, [])
    assert exam.key(3)["1.new_rating"] == "1215"
    assert all("K of an established player: 30" in sheet.text for sheet in exam.sheets[2])
    with pytest.raises(InputError, match=r"club\.toml: There is no such rules file"):
        load_recipe(recipe)


def test_other_figures_of_the_same_name_are_another_exam(tmp_path):
    path, out = rules_file(tmp_path), tmp_path / "exam"
    command = ["exam", "--rules", str(path), "--topics", "6", "--seed", "s", "--out", str(out)]
    assert not main(command)
    first = load_exam(out)[0]
    rules_file(tmp_path, CLUB.replace("= 30", "= 24"))
    assert not main([*command, "--force"])
    second = load_exam(out)[0]
    assert (first.rules.k_established, second.rules.k_established) == (30, 24)
    assert first.code != second.code


def test_a_stored_exam_never_opens_a_rules_file(tmp_path):
    assert not main(["exam", "--topics", "6", "--out", str(tmp_path / "exam")])
    stored = json.loads((tmp_path / "exam/exam.json").read_bytes())
    stored["papers"][0][0]["rules"] = str(rules_file(tmp_path))
    (tmp_path / "exam/exam.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match="is damaged"):
        load_exam(tmp_path / "exam")


def test_homework_needs_no_file(tmp_path):
    exam = make_exam(1, "s", rules_file(tmp_path), ["6"])
    (tmp_path / "club.toml").unlink()
    code = homework_code(exam)
    paper = read_code(code.lower()).paper_for("Ana Vidal")
    assert paper.rules.k_established == 30
    hand_in = HandIn(code, "Ana Vidal", paper.key(1), paper.papers[0], this_release())
    (tmp_path / "ana.json").write_text(hand_in.json())
    theirs, hand_ins, _faults = take_in(exam, [tmp_path / "ana.json"])
    (taken,) = hand_ins.values()
    assert (theirs.key(1), taken.note) == (paper.key(1), "")


@settings(max_examples=30)
@given(rules=odd_rules())
def test_a_code_holds_any_rules(rules):
    exam = make_exam(1, "s", rules, recipe=recipe_from('[[question]]\nkind = "performance"'))
    assert read_code(homework_code(exam)).rules == rules.key


def test_a_code_holds_the_longest_name():
    exam = make_exam(1, "s", CLUB.replace("Club list", '♞ñ𝔸\\"' * 10), ["2"])
    assert read_code(homework_code(exam)).rules == exam.rules.key


def test_the_fields_of_a_code_keep_their_meaning():
    # "A", based on "ra", with the 10th figure (k_established) at 30. A zero ends each list.
    fields = iter([65, 0, 29, 12, 0, 10, 0, 5, 2, 0, 0])
    rules = rules_in(rules_key(lambda _base: next(fields)))
    assert (rules.name, rules.edition.name, rules.k_established) == ("A", "ra", 30)
