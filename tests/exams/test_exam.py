import re
from collections import defaultdict

import pytest
from bs4 import BeautifulSoup

from elotutor.app.cli import main
from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import make_exam
from elotutor.exams.papers import exam_files
from elotutor.exams.recipe import load_recipe, recipe_from
from elotutor.subjects.kinds import topics
from elotutor.subjects.norms.mistakes import FLOOR_FORGOTTEN
from tests.support import text_of


def exam_command(folder, *options):
    return main(["exam", "--lang", "en", "--out", str(folder), *options])


def test_a_class_of_100_gets_100_papers_alike_in_marks(tmp_path, capsys):
    assert exam_command(tmp_path, "--variants", "100", "--seed", "caissa") == 0
    assert "Paper 50 of 100" in capsys.readouterr().err
    papers = (tmp_path / "papers.html").read_text("utf-8").split("<section")[1:]
    assert len({re.sub(r"Paper \w+-\d+", "", text_of(paper)) for paper in papers}) == 100
    assert all("Table 8.1.1" in paper and "Table 8.1.2" in paper for paper in papers)
    assert "caissa" not in "".join(papers)
    few = make_exam(5, "caissa").sheets
    assert {tuple(q.out_of for q in paper) for paper in few} == {(5, 5, 4, 3, 3)}
    assert all(question.text in text_of(papers[4]) for question in few[4])


def soup(html):
    return BeautifulSoup(html, "html.parser")


def rows_of(table):
    return [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")]


@pytest.mark.parametrize("rules", ["fide", "classic", "ra"])
def test_the_boxes_give_nothing_away(rules):
    """Papers that set the same tables, rounds and prize system have the same boxes, all empty."""
    exam = make_exam(8, "1", rules, topics())
    boxes = defaultdict(set)
    for paper in soup(exam_files(exam, "Exam")["papers.html"]).select("section"):
        assert {box.get_text() for box in paper.select(".box")} == {""}
        for kind, question in zip(exam.kinds, paper.select(".question"), strict=True):
            parts = [".elo-table tr", ".rounds tr"] + [".elo-table td"] * (kind.lesson == "19")
            shape = *(len(question.select(part)) for part in parts), "Hort" in question.text
            boxes[kind.name, shape].add(
                tuple(sorted(row[0] for row in rows_of(question.select_one(".totals"))))
            )
    assert [kind for kind, labels in boxes.items() if len(labels) > 1] == []


def test_a_paper_has_the_time_a_box_for_each_step_and_its_norm_tables():
    recipe = recipe_from("minutes = 90\n" + load_recipe("fide").text.replace("minutes =", "# "))
    exam = make_exam(1, "1", recipe=recipe)
    paper = soup(exam_files(exam, "Exam")["papers.html"])
    assert "Time allowed: 90 minutes. There are 20 marks, and 16 are a pass." in text_of(str(paper))
    for sheet, question in zip(exam.sheets[0], paper.select(".question"), strict=True):
        assert len(question.select(".box")) == sum(not cell.options for cell in sheet.cells)
        assert len(question.select(".choice")) == sum(len(cell.options) for cell in sheet.cells)
    gm, im = paper.select(".tables .elo-table")[3:]
    # B.01, 1.4.9: the bands for nine games, from 3½ points up to 7.
    assert "GM norm" in gm.get_text()
    assert "9 – – 2680 2643 2600 2557 2520 2475 2434 2380" in text_of(str(gm))
    assert "9 – – 2530 2493 2450 2407 2370 2325 2284 2230" in text_of(str(im))


@pytest.mark.parametrize("lessons", [["4", "11"], ["12"], ["1"]])
def test_no_norm_table_is_printed_where_it_is_an_answer_or_of_no_use(lessons):
    assert (
        "norm: the lowest"
        not in exam_files(make_exam(1, "1", lessons=lessons), "Exam")["papers.html"]
    )


def test_the_key_has_marks_working_and_wrong_answers():
    exam = make_exam(1, "1", lessons=["1"])
    key, asked = (
        text_of(exam_files(exam, "<b>Club")["key.html"]),
        worksheet_from(exam.papers[0][0]).framings[0],
    )
    opponents = [int(n) for n in re.search(r"opponents rated (.*?)\. What", asked)[1].split(", ")]
    average, own = sum(opponents) // len(opponents) + 1, re.search(r"player rated (\d+)", asked)[1]
    assert re.search(rf"Performance 1 {average} 0.50 \+?0 {average} Step Marks", key)
    assert f"Rp = Ra + dp = {average} + 0 = {average}" in key
    assert re.search(rf"The player's own rating was used[^/]*: {own} 1½ / 2", key)
    assert re.search(rf"The average was cut off[^/]*: {average - 1} 1½ / 2", key)
    assert "<b>Club" in key


def test_the_key_opens_with_grids_and_follows_a_forgotten_floor_through():
    exam = make_exam(26, "saturday", recipe=load_recipe("fide"))
    key = soup(exam_files(exam, "Exam")["key.html"])
    grids = key.select(".grid")
    assert [len(grid.select(".answers tbody tr")) for grid in grids] == [25, 1] * 5
    assert not key.section.find_all_next(class_="grid")
    assert rows_of(grids[5].table)[1] == ["26", *exam.sheets[25][2].key.values()]
    # FIDE's scheme: the games 3, less ½ for each wrong one; a forgotten floor still earns 4 of 5.
    assert rows_of(grids[4].select_one(".scheme"))[1][1:] == ["3", "−½ each."]
    for paper in key.select("section"):
        floors = [row[2:] for row in rows_of(paper) if row[0] == str(FLOOR_FORGOTTEN.says)]
        assert floors == [["4 / 5", "18 / 20"]] * 2


def test_files_are_not_overwritten_unasked(tmp_path, capsys):
    (tmp_path / "key.html").write_text("mine")
    assert exam_command(tmp_path) == 1
    assert "--force" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("key.html", "mine")]
    assert exam_command(tmp_path, "--force", "--topics", "2,5-6", "--rules", "classic") == 0
    assert (tmp_path / "key.html").read_text("utf-8").count('<div class="question">') == 4


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--variants", "0", "from 1 to"), ("--topics", "14", "Topic"), ("--rules", "x", "classic")],
)
def test_a_bad_option_writes_nothing(tmp_path, capsys, option, value, message):
    assert exam_command(tmp_path / "new", option, value) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
