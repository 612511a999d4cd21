"""A recipe that names the questions of lessons. The club, its fees and its players are invented."""

import csv
import json
import re
import shutil
from xml.etree import ElementTree

import pytest

from elotutor.app.cli import main
from elotutor.course.setting import LessonQuestions, exam_by
from elotutor.course.setting.notebook import LessonNotebook
from elotutor.exams.class_mistakes import class_mistakes
from elotutor.exams.exam import more_papers
from elotutor.exams.homework import homework_notes, read_code
from elotutor.exams.lent import lesson_question
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import recipe_from
from elotutor.exams.results import Script, mark_script
from elotutor.exams.stored import exam_json
from elotutor.language import InputError, speaking
from elotutor.migrations import load_exam
from elotutor.tutor.contents import COURSE_MARK
from elotutor.tutor.course_folder import KEPT_COURSE, Course
from tests.course.test_teaching import mark, set_exam

CELLS = [
    """from elotutor import performance, exercise
from elotutor.course import Lesson, Part, Table, ask
lesson = Lesson("club", language="en")
print("ready")""",
    """%time 1
days = [7]
days.append(15)
lesson.question("notice", text="How many days' <b>notice</b>?", choices=["3", "15", "30"],
    answer=str(days[-1]), wrong={"30": "That is for norms."}, why="Article 4 of our rules.")""",
    """def fees(dice):
    players = dice.randint(10, 99)
    return dict(text=f"The entry is 3 a player, for {players}.",
        table=Table(["Players"], [[players]]),
        parts=[Part("Fees", 3 * players, wrong={players: "Multiply by 3."}, marks=2, name="fees"),
               Part("Half", 3 * players / 2, marks=0.5, name="half")])""",
    'lesson.question("fees", fees)',
    'lesson.question("sum", performance(7, 9, 1500), text="Ana made 7 of 9 against 1500.")',
    'lesson.question("drawn", "performance", seed=1)',
    'lesson.question("sums", lambda dice: performance(7, 9, dice.randint(1500, 2500)))',
    'lesson.question("colour", lambda dice: dict(text=f"Board {dice.randint(1, 3)}?", answer=1))',
    """lesson.question("two", text="Who, and why?", parts=[
    Part("White", "Eva", choices=["Ana", "Eva"]),
    Part("Rule", "Rank", choices=["Rank", "Lot"])])""",
    'Lesson("02").question(1)',
]


def write_lesson(folder, cells=CELLS, language="en"):
    prose = {"cell_type": "markdown", "metadata": {}, "source": "# Our club", "id": "top"}
    code = [
        {"cell_type": "code", "metadata": {}, "source": text, "id": f"c{number}"}
        | {"outputs": [], "execution_count": None}
        for number, text in enumerate(cells)
    ]
    path = folder / language / "30-club.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = {"cells": [prose, *code], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    path.write_text(json.dumps(notebook))
    return Course(folder)


def naming(*names, lesson="30", more=""):
    return "".join(
        f'[[question]]\nlesson = "{lesson}"\nname = "{name}"\n{more}\n' for name in names
    )


@pytest.fixture
def course(tmp_path):
    return write_lesson(tmp_path / "course")


def exam_of(course, *names, variants=1, **section):
    return exam_by(recipe_from(naming(*names, **section)), "s", variants=variants, course=course)


def reopened(exam):
    opened, corrections = load_exam(exam_json(exam).encode())
    assert not corrections
    return opened


def players_in(sheet):
    return int(re.search(r"for (\d+)", sheet.text)[1])


def test_an_invented_question_is_stored_whole_and_has_no_follow_through(course):
    exam = exam_of(course, "fees", variants=5)
    shutil.rmtree(course.folder)
    sheets = [paper[0] for paper in reopened(exam).sheets]
    assert len({*map(players_in, sheets)}) == 5
    sheet, players = sheets[2], players_in(sheets[2])
    assert sheet.tables[0].rows == [[str(players)]]
    assert sheet.mark({"fees": 3 * players, "half": 1.5 * players}, exam=True).earned == 2.5
    assert sheet.mark({"fees": 3 * players}, exam=True).earned == 2
    marked = sheet.mark({"fees": players, "half": players / 2}, exam=True)
    assert (marked.earned, marked["fees"].message) == (0, "Multiply by 3.")


@pytest.mark.parametrize("name", ["sum", "sums", "drawn", "1"])
def test_one_of_our_sums_keeps_its_follow_through(course, name):
    sheet = reopened(exam_of(course, name)).sheets[0][0]
    # Table 8.1.1 gives a dp of 0 for p = 0.50.
    average = sheet.key["average"]
    marked = sheet.mark({"average": average, "p": "0.50", "dp": 0, "rating": average}, exam=True)
    assert [marked[name].status for name in ("p", "dp", "rating")] == ["wrong", *["follows"] * 2]


@pytest.mark.parametrize(
    "made",
    [
        'rating_change(1500, card("1500 1"), k=30, rules="rules/club.toml")',
        'rating_change(1500, card("1500 1", rules="rules/club.toml"), k=30)',
    ],
)
def test_a_sum_under_the_course_s_rules_outlasts_their_file(tmp_path, made):
    imports = "from elotutor import rating_change\nfrom elotutor.course import card"
    course = write_lesson(tmp_path / "course", [CELLS[0], imports, f"lesson.question(1, {made})"])
    (course.folder / "rules").mkdir()
    rules = 'format = 1\nname = "Club list"\nbased_on = "fide-2025"\nfloor = 1000'
    (course.folder / "rules" / "club.toml").write_text(rules)
    exam = exam_of(course, "1")
    shutil.rmtree(course.folder)
    sheet = reopened(exam).sheets[0][0]
    assert "Club list" in sheet.text
    assert sheet.key["new_rating"] == "1515"  # 30 × (1 − 0.50)
    assert sheet.mark({"rounded": 10, "new_rating": 1510})["new_rating"].status == "follows"


def test_a_sum_keeps_the_lesson_s_words_and_the_recipe_s_marks(course):
    sheet = reopened(exam_of(course, "sum", more="marks = 6")).sheets[0][0]
    assert (sheet.text, sheet.key["rating"]) == ("Ana made 7 of 9 against 1500.", "1720")
    assert sheet.out_of == 6


@pytest.mark.parametrize("lesson", Course().notebooks("en"))
def test_every_shipped_question_can_be_set_with_one_key_in_every_language(lesson):
    if not (names := [*LessonNotebook(Course().notebooks("en")[lesson]).questions]):
        with pytest.raises(InputError, match="has no questions"):
            exam_of(None, "1", lesson=lesson)
        return
    keys = []
    for language in "en", "es", "it":
        with speaking(language):
            exam = exam_of(None, *names, lesson=lesson)
            keys.append(json.loads(exam_files(exam)["exam.json"])["key"])
            sheets = reopened(exam).sheets[0]
            assert sum(one.mark(one.key, exam=True).earned for one in sheets) == exam.marks
    assert keys[0] == keys[1] == keys[2]


@pytest.mark.parametrize(("lesson", "name"), [("11", "1"), ("15", "3"), ("20", "2"), ("04", "3")])
def test_a_shipped_sum_is_stored_as_a_sum(lesson, name):
    assert lesson_question(exam_of(None, name, lesson=lesson).papers[0][0]).call


def test_a_lesson_s_norm_is_marked_by_fide_s_scheme():
    """The verdict and its working have one mark of five, which a wrong verdict loses."""
    sheet = exam_of(None, "4", lesson="11", more="marks = 5").sheets[0][0]
    assert sheet.mark(sheet.key | {"verdict": "yes"}, exam=True).earned == 4


def test_a_paper_does_not_repeat_a_question_and_latecomers_go_on_from_the_stored_ones(course):
    exam = exam_of(course, "colour", variants=6, more="count = 3")
    for sheets in exam.sheets:
        assert sorted(sheet.text for sheet in sheets) == ["Board 1?", "Board 2?", "Board 3?"]
    first = reopened(exam_of(course, "colour", variants=2, more="count = 3"))
    assert more_papers(first, 6, lender=LessonQuestions(course)).papers == exam.papers


def test_a_fixed_question_needs_no_folder_for_a_latecomer(course):
    exam = more_papers(reopened(exam_of(course, "notice")), 2, lender=LessonQuestions(Course()))
    assert exam.sheets[1][0].cells[0].options[exam.key(2)["1.answer"]] == "15"


def test_homework_leaves_them_out_and_says_so(course):
    recipe = recipe_from(naming("fees") + '[[question]]\nkind = "performance"')
    given, left_out = homework_notes(exam_by(recipe, course=course))
    code = re.search(r"is (\S+)\.", given)[1]
    assert [item.name for item in read_code(code).recipe.items] == ["performance"]
    assert "questions of lessons, so homework leaves them out" in left_out


def test_the_class_s_mistakes_are_counted_by_their_words_and_the_rare_ones_together(tmp_path):
    invent = """def twice(dice):
    n = dice.randint(10, 9999)
    return dict(text=f"Twice {n}?", answer=2 * n, wrong={1: "Not one.", 2: f"Double {n}."})"""
    course = write_lesson(tmp_path, [CELLS[0], invent, 'lesson.question("twice", twice)'])
    exam = exam_of(course, "twice", variants=5)
    scripts = [Script("", paper, {"1.answer": one}) for paper, one in enumerate("11222", 1)]
    rare, common = class_mistakes([mark_script(exam, script) for script in scripts])
    assert (common.candidates, common.says, str(common.skill.label)) == (2, "Not one.", "Our club")
    assert rare.candidates == 3
    assert rare.says.startswith("Various errors in question 1. One of them: Double")


def test_moodle_gets_each_invented_variant_and_each_part_s_own_choices(course):
    files = exam_files(exam_of(course, "notice", "fees", "two", variants=3))
    assert len(ElementTree.fromstring(files["bank.xml"]).findall("question[@type='cloze']")) == 5
    assert "<b>notice" not in files["papers.html"] + files["bank.txt"]
    assert "Article 4 of our rules." in files["key.html"]
    assert "Article 4" not in files["papers.html"]
    last = files["bank.txt"].split("$CATEGORY")[-1]
    digits = {word: digit for digit, word in re.findall(r"(\d) \\= (\w+)", last)}
    assert f"=%100%{digits['Eva']}{digits['Rank']}:0" in last


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (naming("fees", lesson="31"), r"no lesson “31”.*02.*30-club"),
        (naming("fees", lesson="../course/en/30-club"), "no lesson"),
        (naming("fess"), "notice, fees, sum"),
        (naming("notice", more="count = 2"), "only once"),
        ('[[question]]\nlesson = "30"', "needs: name"),
    ],
)
def test_what_cannot_be_set_is_refused(course, recipe, message):
    with pytest.raises(InputError, match=message):
        exam_by(recipe_from(recipe), course=course)


def test_an_inventor_that_fails_is_reported_by_lesson_and_cell(tmp_path):
    cells = [CELLS[0], "def bad(dice):\n    return 1 / 0", 'lesson.question("bad", bad)']
    with pytest.raises(InputError, match=r"en/30-club\.ipynb, cell 3: ZeroDivisionError"):
        exam_of(write_lesson(tmp_path, cells), "bad")


def test_a_stored_exam_can_name_only_our_sums(course):
    stored = exam_json(exam_of(course, "sum")).replace('"performance"', '"read"')
    with pytest.raises(InputError, match="damaged"):
        load_exam(stored.encode())


def test_lesson_17_sets_and_marks_the_lessons_that_its_copy_keeps(saving, tmp_path, monkeypatch):
    (tmp_path / COURSE_MARK).write_text("{}")
    monkeypatch.chdir(tmp_path)
    write_lesson(tmp_path)  # The learner's own files, which nobody has named.
    assert "There is no lesson" in set_exam(naming("fees")).output.value

    write_lesson(tmp_path / KEPT_COURSE)
    opened = set_exam(naming("fees", "two", "sum")).opened
    opened.papers.variants.value = "6"
    opened.papers.add.click()
    assert len({players_in(sheets[0]) for sheets in opened.kept.exam.sheets[1:]}) == 5
    assert "Our club" in opened.papers.overview.value
    mark(opened.desk, "Ana")
    (script,) = opened.kept.scripts
    assert mark_script(opened.kept.exam, script).earned == 8.5


def test_no_folder_runs_unless_it_is_named(course, monkeypatch, capsys):
    write_lesson(course.folder, ['open("ran", "w").close()', *CELLS])
    (course.folder / "exam.toml").write_text(naming("fees"))
    monkeypatch.chdir(course.folder)
    assert main(["exam", "--recipe", "exam.toml", "--out", "out"]) != 0
    assert "needs --course" in capsys.readouterr().err
    assert not [*course.folder.rglob("ran"), *course.folder.glob("out")]


def test_a_course_s_exam_is_set_translated_and_marked(course, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("elotutor.app.cli.exam.refuse_broken", lambda _course: None)  # No kernel.
    spanish = [one.replace('"en"', '"es"').replace("The entry", "La cuota") for one in CELLS]
    write_lesson(course.folder, spanish, "es")
    (course.folder / "exam.toml").write_text(naming("notice", "fees"))
    out = tmp_path / "out"
    command = ["exam", "--course", str(course.folder), "--out", str(out), "--seed", "s", "--force"]
    assert not main(command)
    players = players_in(load_exam(out)[0].sheets[0][1])

    with speaking("en"):
        assert not main([*command, "--variants", "2", "--lang", "es"])
    papers = (out / "papers.html").read_text("utf-8")
    assert f"La cuota is 3 a player, for {players}." in papers
    assert "The entry" not in papers

    write_lesson(course.folder, [one.replace("days[-1]", "3") for one in spanish], "es")
    with speaking("en"):
        assert not main([*command, "--variants", "2", "--lang", "es"])
    assert "30-club" in capsys.readouterr().err

    shutil.rmtree(course.folder)
    with (out / "answers.csv").open("w", newline="") as file:
        rows = [["candidate", "paper", "1.answer", "2.fees"], ["Ana", 1, "15", players]]
        csv.writer(file).writerows(rows)
    assert not main(["mark", str(out), "--json", "--lang", "en"])
    assert json.loads(capsys.readouterr().out)["candidates"][0]["questions"] == [1, 0]


def test_the_key_puts_no_answer_under_another_paper_s_label(tmp_path):
    doubled = """def doubled(dice):
    board = dice.randint(1, 1000)
    return dict(text=f"Double {board}.", parts={f"Board {board}": 2 * board})"""
    course = write_lesson(tmp_path, [CELLS[0], doubled, 'lesson.question("double", doubled)'])
    key = exam_files(exam_of(course, "double", variants=3))["key.html"]
    answers = re.findall(r"<td>Board (\d+): (\d+)</td>", key)
    assert [int(answer) / int(board) for board, answer in answers] == [2, 2, 2]
    assert "<span>Board" not in key
