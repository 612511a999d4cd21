"""An invented edition is written into a copy of the package, and nothing else there changes."""

import json
import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from elotutor.exams.asking import worksheet_from
from elotutor.exams.exam import make_exam
from elotutor.exams.homework import homework_code
from elotutor.exams.practice import draws_under
from elotutor.exams.recipe import recipe_from, recipe_text
from elotutor.exams.stored import exam_json
from elotutor.subjects.kinds import RECIPE_KINDS
from tests.support import ROOT

EDITION = """
FIDE_2027 = FIDE_2025.amended(
    "fide-2027",
    _standard(2027),
    start=date(2027, 1, 1),
    number=4,
    k_established=24,
    first_games=6,
    window_months=30,
    floor=1450,
    hours_a_day=11,
    minutes={2400: 120, 1900: 90, 0: 60},
    articles=FIDE_2025.articles,
)
"""


@pytest.fixture(scope="module")
def in_2027(tmp_path_factory):
    """Runs some code there, and gives its `answer`."""
    root = tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT / "elotutor", root / "elotutor")
    with (root / "elotutor/rules/editions/fide.py").open("a", encoding="utf-8") as file:
        file.write(EDITION)

    def run(code, given=None):
        script = (
            f"import json\ngiven = json.loads(input())\n{dedent(code)}\nprint(json.dumps(answer))"
        )
        command = [sys.executable, "-X", "utf8", "-c", script]
        done = subprocess.run(
            command, cwd=root, input=json.dumps(given).encode(), capture_output=True
        )
        assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]
        return json.loads(done.stdout.splitlines()[-1])

    return run


def test_it_is_calculated(in_2027):
    code = """
        from elotutor import Event, rating_change
        cards = [Event([(2000, 1)], start=day) for day in ("2026-12-31", "2027-01-01", None)]
        answer = [rating_change(2000, card).new_rating for card in cards]
    """
    assert in_2027(code) == [2010, 2012, 2012]  # K × (1 − 0.50), with K of 20 and then 24.


def test_it_is_drilled(in_2027):
    code = """
        from elotutor.exams.asking import worksheet_from
        from elotutor.exams.practice import draws_under
        from elotutor.subjects.kinds import PRACTICE_KINDS, RULE_QUESTIONS, RULES
        from elotutor.subjects import drill
        drill._MOST_DRAWS = 200  # The new floor defeats one trap, which need not be sought so long.
        drawn = [draw.facts(1) for draw in draws_under(RULES[0])]
        answer = {
            "rules": [*{facts.rules for facts in drawn}],
            "kinds left out": [*PRACTICE_KINDS.keys() - {facts.kind for facts in drawn}],
            "old": [one.kind for one in drawn if "Old rules" in worksheet_from(one).text],
            "floor": RULE_QUESTIONS["rule-floor"].right,
        }
    """
    assert in_2027(code) == {"rules": ["fide-2027"], "kinds left out": [], "old": [], "floor": 1450}


def test_it_is_examined(in_2027):
    code = """
        from dataclasses import replace
        from elotutor.exams.exam import make_exam
        from elotutor.exams.homework import homework_code, read_code
        from elotutor.exams.recipe import load_recipe
        whole = load_recipe("fide-full")
        sums = replace(whole, items=[item for item in whole.items if not item.own])
        answer = []
        for rules in ({}, {"rules": "fide-2027"}, {"rules": "fide-2025"}):
            exam = make_exam(2, "s", recipe=sums, **rules)
            old = any("old rules" in sheet.text.lower() for sheet in exam.sheets[0])
            answer.append([exam.rules.name, read_code(homework_code(exam)).rules, old])
    """
    new = ["fide-2027", "fide-2027", False]
    assert in_2027(code) == [new, new, ["fide-2025", "fide-2025", True]]


@pytest.mark.parametrize("rules", ["fide-2025", "classic"])
def test_an_earlier_exam_has_the_same_answers(in_2027, rules):
    kinds = [kind for kind in RECIPE_KINDS if rules != "classic" or kind.startswith("rules-")]
    exam = make_exam(
        3, "s", rules, recipe=recipe_from(recipe_text(dict.fromkeys(kinds[-40:], (1, None))))
    )
    code = """
        from elotutor.exams.homework import homework_code
        from elotutor.migrations import load_exam
        exam, corrections = load_exam(given.encode())
        answer = [corrections, homework_code(exam), [exam.key(n) for n in (1, 2, 3)]]
    """
    keys = [exam.key(number) for number in (1, 2, 3)]
    assert in_2027(code, exam_json(exam)) == [[], homework_code(exam), keys]


def test_earlier_practice_has_the_same_answers(in_2027):
    drawn = [draw.facts(1) for rules in ("fide-2025", "classic") for draw in draws_under(rules)]
    drawn += [one._replace(rules="classic") for one in drawn if one.kind.startswith("rules-")]
    code = """
        from elotutor.exams.asking import worksheet_from
        from elotutor.migrations.progress import practice_facts
        answer = [worksheet_from(practice_facts(question)).key for question in given]
    """
    keys = [worksheet_from(facts).key for facts in drawn]
    assert in_2027(code, [facts.stored() for facts in drawn]) == keys
