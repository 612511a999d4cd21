"""Homework codes, and the files that come back. The learners are invented."""

import json
import re
from decimal import Decimal

import pytest

from elotutor.course.setting import exam_by
from elotutor.exams.exam import make_exam
from elotutor.exams.hand_ins import PACKAGE, HandIn, homework_files, this_release
from elotutor.exams.homework import (
    EDITIONS,
    KINDS,
    LETTERS,
    check_letter,
    homework_code,
    homework_notes,
    read_code,
)
from elotutor.exams.recipe import load_recipe, recipe_from, recipe_text
from elotutor.language import InputError
from elotutor.migrations import take_in
from elotutor.subjects.kinds import RECIPE_KINDS, RULES, drill_rules

EXAM = make_exam(1, "saturday", lessons=["2"])
CODE = homework_code(EXAM)
OWN = '[[question]]\ntext = "How many rounds?"\nanswer = 9\n'


def outline(exam):
    marks = [sheet.out_of for sheet in exam.sheets[0]]
    return [kind.name for kind in exam.kinds], marks, exam.pass_marks, exam.rules.name


def test_a_code_can_name_every_kind_and_edition():
    assert set(KINDS.values()) == set(RECIPE_KINDS)
    assert set(EDITIONS.values()) == {drill_rules(name).name for name in RULES}


def test_a_code_spelt_out_by_hand_is_read():
    # Tag 0, edition 1, no recipe, lesson 02: 1024 + 2*16384 = 33792 = 2 + 5*31 + 4*961 + 29791.
    # The check letter is 5 + 3*1 + 9*2 + 27*5 + 81*4 + 243*1 = 728 = 23*31 + 15, which is F.
    homework = read_code("1254-1F")
    assert (homework.rules, homework.lessons, homework.recipe) == ("classic", ["02"], None)


@pytest.mark.parametrize(
    "plan",
    [
        {},
        {"lessons": ["1", "13"]},
        {"lessons": ["2"], "rules": "classic"},
        {"recipe": load_recipe("fide")},
        {"lessons": ["13", "18", "20"]},
        {
            "recipe": recipe_from(
                recipe_text(dict.fromkeys(map(KINDS.get, [*range(29, 34), 46]), (1, None)))
            )
        },
        {
            "recipe": recipe_from(
                recipe_text(
                    {"performance": (3, Decimal("2.5")), "title": (1, None), "k-factor": (2, 50)},
                    pass_percent=55,
                )
            )
        },
    ],
)
def test_homework_asks_what_the_exam_asks_with_other_figures(plan):
    exam = make_exam(1, "saturday", **plan)
    paper = read_code(homework_code(exam)).paper_for("Ana Ruiz")
    assert outline(paper) == outline(exam)
    assert paper.key(1) != exam.key(1)


def test_homework_of_the_whole_sample_is_its_eight_sums():
    exam = exam_by(load_recipe("fide-full"), "saturday")
    paper = read_code(homework_code(exam)).paper_for("Ana Ruiz")
    assert [sheet.out_of for sheet in paper.sheets[0]] == [5, 5, 4, 3, 3, 4, 2, 3]


def test_fides_recipe_fits_on_a_board():
    assert len(homework_code(make_exam(1, "s", recipe=load_recipe("fide"))).split("-")) <= 4


def test_a_code_says_no_more_of_the_seed_than_a_paper_does():
    exams = [make_exam(1, str(seed), lessons=["1"]) for seed in range(120)]
    codes = {}
    for exam in exams:
        codes.setdefault(int(exam.code, 16) % 1024, set()).add(homework_code(exam))
    assert len(codes) < len(exams)
    assert {len(same) for same in codes.values()} == {1}


def test_every_wrong_letter_and_swap_is_refused():
    code = CODE.replace("-", "")
    slips = {code[:n] + letter + code[n + 1 :] for n in range(len(code)) for letter in LETTERS}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code} | {"ñ", "1" * 10_000}:
        with pytest.raises(InputError, match="not a homework code"):
            read_code(slip)


def test_a_code_for_a_lesson_that_is_no_topic_is_refused():
    # Lesson 22 alone is 2**21 * 16384 = 2**35.
    body = "2" + "".join(LETTERS[2**35 // 31**place % 31] for place in range(8))
    with pytest.raises(InputError, match="not a homework code"):
        read_code(body + check_letter(body))


def test_a_code_is_read_as_it_is_copied_from_a_board():
    assert read_code(" l z54 – if.") == read_code("1254-1F")


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(InputError, match="newer elotutor"):
        read_code("42541" + check_letter("42541"))


def test_each_learner_has_their_own_paper_however_they_type_their_name():
    keys = [read_code(CODE).paper_for(n).key(1) for n in ("José Núñez", "NUNEZ, jose", "Ana Ruiz")]
    assert keys[0] == keys[1] != keys[2]


def test_own_questions_stay_behind_and_the_lecturer_is_told():
    exam = make_exam(1, "s", recipe=recipe_from(recipe_text({"title": (1, 2)}, more=OWN)))
    assert [k.name for k in read_code(homework_code(exam)).paper_for("Ana").kinds] == ["title"]
    assert "cannot hold your own" in homework_notes(exam)[1]
    only_own = make_exam(1, "s", recipe=recipe_from(OWN))
    assert homework_code(only_own) == ""
    assert homework_notes(only_own) == homework_notes(exam)[1:]


def handed_in(learner):
    questions = read_code(CODE).paper_for(learner).papers[0]
    return HandIn(CODE, learner, {"1.p": "0,5"}, questions, this_release())


def stored(**changes):
    own = handed_in("Bo" if changes.get("learner") == "Bo" else "Ana Ruiz")
    return json.dumps(json.loads(own.json()) | changes)


def of_another_release(**changes):
    return stored(learner="Bo", release="other", questions=[ANAS.stored() | changes])


(ANAS,) = handed_in("Ana Ruiz").questions


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (stored(code="1254-1F", learner="Bo"), "for the code 1254-1F"),
        (stored(format=3), "newer elotutor"),
        (stored(more=" " * 100_000), "at most 100 kB"),
        (stored()[:-9], "damaged"),
        (stored(learner=" "), "damaged"),
        (stored(learner="Bo", answers={"1.p": 1}), "damaged"),
        (stored(learner="Bo", answers={"1.p": "\ud800"}), "damaged"),
        (stored(learner="Bo", answers={"9.p": "1"}), "damaged"),
        ("[" * 50_000, "damaged"),
        ("", "damaged"),
        (stored(learner="Bo", questions=[]), "damaged"),
        (stored(learner="Bo", questions=[ANAS.stored()]), "not the questions"),
        (of_another_release(kind="half-the-points"), "not the questions"),
        (of_another_release(rules="ra"), "not the questions"),
        (of_another_release(own=True), "not the questions"),
        (of_another_release(case={"rating": 2000, "score": "1", "opponents": []}), "damaged"),
    ],
    ids=range(16),
)
def test_a_file_is_refused_by_name_and_cause(tmp_path, content, cause):
    (tmp_path / "a.json").write_text(stored())
    (tmp_path / "b.json").write_text(content)
    taken = take_in(EXAM, homework_files([tmp_path])[0])
    (fault,) = taken.left_out()
    assert re.search(rf"b\.json: .*{cause}", fault)
    assert [*taken.hand_ins] == [tmp_path / "a.json"]


def test_a_copy_counts_once_and_neither_of_two_files_that_differ_does(tmp_path):
    (tmp_path / "a.json").write_text(stored())
    (tmp_path / "b.json").write_text(stored(learner="ruiz, ANA"))
    taken = take_in(EXAM, homework_files([tmp_path])[0])
    assert (len(taken.hand_ins), taken.faults) == (1, {})
    (tmp_path / "b.json").write_text(stored(answers={"1.p": "0.123"}))
    taken = take_in(EXAM, homework_files([tmp_path])[0])
    assert not taken.hand_ins
    assert ["different files" in fault for fault in taken.left_out()] == [True, True]


def test_files_are_found_in_subfolders_once_and_as_an_editor_saves_them(tmp_path):
    (tmp_path / "ana").mkdir()
    file, other = tmp_path / "ana" / "a.JSON", tmp_path / "photo.jpg"
    file.write_text(stored(), "utf-16")
    other.touch()
    (tmp_path / "._a.json").touch()
    assert homework_files([tmp_path, file]) == ([file], [other])
    assert take_in(EXAM, [file]).hand_ins == {file: handed_in("Ana Ruiz")}


def test_another_releases_file_is_marked_on_its_own_figures_and_the_exams_marks(tmp_path):
    case = {"rating": 1500, "score": "1.5", "opponents": [1900, 2100]}
    (file := tmp_path / "bo.json").write_text(of_another_release(case=case, marks="50"))
    exam, hand_ins, _faults = take_in(EXAM, [file])
    assert (exam.key(1)["1.rating"], exam.marks) == ("2193", 4)  # 2000, and 193 for .75.
    assert "could not be checked" in hand_ins[file].note


def test_a_release_is_told_by_the_package_and_nothing_beside_it():
    assert PACKAGE.name == "elotutor"
    assert (PACKAGE / "__main__.py").is_file()
