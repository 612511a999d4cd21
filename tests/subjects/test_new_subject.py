"""A new subject takes one rules file, one folder and one line. Here one is added to a copy."""

import json
import shutil
import subprocess
import sys

import pytest

from elotutor.subjects.kinds import MISTAKES, RECIPE_KINDS, SKILLS, SUBJECTS
from tests.support import ROOT

TOY = {
    "rules/boards.py": """
def boards_for(players):
    return players // 2
""",
    "subjects/boards/__init__.py": "",
    "subjects/boards/result.py": """
from dataclasses import dataclass
from elotutor.rules.boards import boards_for
from elotutor.sheet import Explained, Sheet, Step

@dataclass(frozen=True)
class Boards(Explained):
    players: int

    def steps(self):
        yield Step("players", "Players", given=self.players)
        yield Step("boards", "Boards", rule=boards_for, uses=["players"])

    def set_out(self, steps):
        return Sheet(f"{steps['boards']} boards", "", steps.lines())
""",
    "subjects/boards/mistakes.py": """
from elotutor.language import Phrase
from elotutor.tutor import Mistake, other_rule
from elotutor.tutor.skills import Skill

BOARDS = Skill("boards", "21", "c02", Phrase("Boards"), Phrase("Two players to a board."))
BYE_SEATED = Mistake(
    "bye-seated",
    BOARDS,
    Phrase("The bye needs no board."),
    other_rule("boards", lambda players: (players + 1) // 2),
)
""",
    "subjects/boards/drills.py": """
from typing import NamedTuple
from elotutor.language import Phrase
from elotutor.subjects.boards import mistakes as m
from elotutor.subjects.boards.result import Boards
from elotutor.subjects.drill import Drill
from elotutor.subjects.subject import Subject
from elotutor.tutor import Sum, Worksheet
from elotutor.tutor.form import only

def worksheet(result):
    whole = Sum(result, mistakes=[m.BYE_SEATED], form=only("boards", m.BOARDS))
    return Worksheet(f"How many boards for {result.players} players?", whole)

class Hall(NamedTuple):
    players: int

    def question(self, _rules):
        return worksheet(Boards(self.players)).asking("boards")

def invent(dice, _rules, _aim):
    return Hall(dice.between(10, 99))

SUBJECT = Subject(
    topics={"21": Phrase("Boards")},
    teaching=m,
    worksheets={Boards: worksheet},
    kinds=[Drill("boards", "21", Hall, invent, lambda _r: [[m.BYE_SEATED]], number=90, marks=2)],
)
""",
}
USE = """
import json
from elotutor import exercise
from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import make_exam, no_progress
from elotutor.exams.homework import homework_code, read_code
from elotutor.exams.mastery import standings
from elotutor.exams.by_topic import next_by_topic
from elotutor.exams.recipe import recipe_from
from elotutor.exams.stored import exam_from, exam_json, read_exam_file
from elotutor.subjects.boards.result import Boards
from elotutor.tutor import Dice

def seen(sheet):
    return [sheet.text, sheet.key["boards"], int(sheet.out_of)]

def homework(exam):
    return seen(read_code(homework_code(exam)).paper_for("Ana Ruiz").sheets[0][0])

by_topic = make_exam(2, "seed", lessons=["21"])
by_recipe = make_exam(2, "seed", recipe=recipe_from('format = 1\\n[[question]]\\nkind = "boards"'))
reopened, _notes = exam_from(read_exam_file(exam_json(by_topic).encode()), no_progress)
practised = next_by_topic(["21"], by_topic.rules.name, standings([]), Dice(1))
print(json.dumps({
    "right": exercise(Boards(15)).mark({"boards": "7"})["boards"].status,
    "wrong": str(exercise(Boards(15)).mark({"boards": "8"})),
    "drill": seen(exercise("boards", seed=1)),
    "practice": seen(worksheet_from(practised)),
    "exam by topic": seen(by_topic.sheets[1][0]),
    "exam by recipe": seen(by_recipe.sheets[1][0]),
    "stored exam": seen(reopened.sheets[1][0]),
    "homework by topic": homework(by_topic),
    "homework by recipe": homework(by_recipe),
}))
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    package = shutil.copytree(ROOT / "elotutor", folder / "elotutor")
    (package / "subjects/boards").mkdir()
    for name, text in TOY.items():
        (package / name).write_text(text, "utf-8")
    listed = package / "subjects/kinds.py"
    text = listed.read_text("utf-8").replace('"calendar",\n', '"calendar",\n    "boards",\n')
    listed.write_text(text, "utf-8")
    done = subprocess.run([sys.executable, "-c", USE], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_its_result_is_marked_and_its_mistake_is_named(seen):
    assert seen["right"] == "right"
    assert "The bye needs no board." in seen["wrong"]


@pytest.mark.parametrize(
    ("use", "marks"),
    [
        ("drill", 1),
        ("practice", 1),
        ("exam by topic", 2),
        ("exam by recipe", 2),
        ("stored exam", 2),
        ("homework by topic", 2),
        ("homework by recipe", 2),
    ],
)
def test_it_is_set_with_its_trap_and_its_usual_marks(seen, use, marks):
    text, key, out_of = seen[use]
    players = int(text.removeprefix("How many boards for ").removesuffix(" players?"))
    assert (players, out_of) == (2 * int(key) + 1, marks)


def test_no_two_kinds_share_a_name_and_every_skill_is_listed():
    names = [drill.name for one in SUBJECTS for drill in [*one.kinds, *one.samples]]
    assert len(names) == len(set(names))
    assert {skill for one in SUBJECTS for skill in one.skills} == set(SKILLS.values())
    assert {mistake.skill for mistake in MISTAKES.values()} <= set(SKILLS.values())


def test_the_numbers_in_homework_codes_never_change():
    given_out = """
        half-the-points performance score-needed norm-table expected-score k-factor rating-change
        games-that-count rating-list first-rating round-robin time-control norm last-round
        opponent-needed games-ignored title fide-norm fide-last-round fide-rating-change
        fide-first-rating fide-time-control fide-ranking fide-buchholz fide-buchholz-cut buchholz
        sonneborn-berger direct-encounter prizes registration event-lists rules-01 rules-02 rules-03
        rules-04 rules-05 rules-06 rules-07 rules-08 rules-10 rules-11 rules-12 rules-13 rules-18
        rules-19 rules-20
    """
    assert [RECIPE_KINDS[name].number for name in given_out.split()] == [*range(1, 47)]
    assert RECIPE_KINDS["rules-24"].number == 55
    assert len({drill.number for drill in RECIPE_KINDS.values()}) == len(RECIPE_KINDS)
