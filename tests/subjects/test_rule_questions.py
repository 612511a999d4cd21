import re
from itertools import chain

import pytest

from elotutor.course import Lesson
from elotutor.course.setting import exam_by
from elotutor.exams.exam import make_exam, typed_topics
from elotutor.exams.practice import draws_under
from elotutor.exams.recipe import load_recipe, recipe_from, recipe_text
from elotutor.rules.editions import EDITIONS
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.kinds import RULES
from elotutor.subjects.rule_questions.drills import RULE_QUESTIONS
from elotutor.tutor import Dice
from elotutor.tutor.routes import SUMS
from tests.support import text_of

# As the regulations have them.
TRUE = """own-rating exactly-the-target holder-wfm ignore-a-win k-for-good one-move-rated
    unrated-tiebreak beyond-the-prizes inactive cut-first koya-half"""
FALSE = """half-no-change performance-cap estimate-settles holder-cm round-robin-stop
    against-average forfeit-rated list-at-start buchholz-round-robin prizes-announced
    own-bye forfeit-dummy forfeit-won"""
FIGURES = """perfect-score=800 federations=2 title-games=27 fm-rating=2300
    gm-performance=2600 gm-lowest_average=2380 gm-floor=2200 gm-title_rating=2500
    im-performance=2450 im-lowest_average=2230 im-floor=2050 im-title_rating=2400
    wgm-performance=2400 wgm-lowest_average=2180 wgm-floor=2000 wgm-title_rating=2300
    wim-performance=2250 wim-lowest_average=2030 wim-floor=1850 wim-title_rating=2200
    cap=400 k-new=40 established-games=30 k-times-games=700 first-games=5 window-months=26
    floor=1400 first-at-most=2200 minutes-2400=120 minutes-1800=90 minutes-0=60
    first-period-moves=30 hours-a-day=12
    rapid-notice=3 norm-notice=30 appeal=7 closing=3 last-list=3 long-event=30"""
ANSWERS = {
    **dict.fromkeys(TRUE.split(), "True"),
    **dict.fromkeys(FALSE.split(), "False"),
    **dict(pair.split("=") for pair in FIGURES.split()),
    "lots": "Drawing lots",
    "withdrawn-opponent": "A draw",
    "who-registers": "The host federation",
    "who-uploads": "The rating officer",
}


def test_every_answer_is_that_of_the_regulations():
    assert {one.name: str(one.right) for one in RULE_QUESTIONS.values()} == ANSWERS


@pytest.mark.parametrize("name", RULE_QUESTIONS)
def test_one_option_is_right_and_any_other_gets_the_reason_and_the_article(name):
    rule = RULE_QUESTIONS[name]
    for seed in range(8):
        sheet = rule.question(rule.offer(Dice(seed)))
        (cell,) = sheet.cells
        marks = [sheet.mark({cell.name: key})[cell.name] for key in cell.options]
        wrong = [mark.message for mark in marks if mark.status != "right"]
        assert len({*cell.options.values()}) - 1 == len(wrong) > 0
        assert all(str(rule.reason) in text and str(rule.article) in text for text in wrong)


@pytest.mark.parametrize("lesson", SUMS)
@pytest.mark.usefixtures("errors_in_callbacks_are_raised")
def test_a_lessons_quiz_goes_through_its_rules_and_each_can_be_reviewed(lesson):
    own = [draw.traps for draw in draws_under(RULES[0]) if draw.kind == f"rules-{lesson}"]
    quiz, asked = Lesson(lesson).quiz(), []
    for _rule in own:
        asked.append([*quiz.place.facts.traps])
        assert quiz.place.box.sheet.text in text_of(quiz.saved_html())
        quiz.next.click()
    assert asked == own
    assert len(own) >= 2


def test_a_recipe_takes_several_and_repeats_none():
    papers = make_exam(3, "s", recipe=recipe_from(recipe_text({"rules-20": (6, None)}))).papers
    assert [len({facts.traps for facts in paper}) for paper in papers] == [6, 6, 6]
    assert all(one.traps != other.traps for one, other in zip(*papers[:2], strict=True))


def test_fides_whole_sample_exam_has_eight_sums_three_pairings_and_39_marks():
    exam = exam_by(load_recipe("fide-full"), "s")
    assert [sheet.out_of for sheet in exam.sheets[0]] == [5, 5, 4, 3, 5, 3, 2, 3, 4, 2, 3]
    assert (exam.marks, exam.pass_marks) == (39, 31.5)


def test_all_topics_are_every_lesson_with_questions():
    assert [*map(int, typed_topics("all"))] == [*range(1, 14), 18, 19, 20, 24]


@pytest.mark.parametrize(
    ("name", "condition"),
    [
        *((f"{title}-title_rating", "by norms") for title in ("gm", "im", "wgm", "wim")),
        ("fm-rating", "by rating"),
        ("who-uploads", "not one of FIDE's own"),
        ("closing", "not one of FIDE's own"),
        ("k-for-good", "published rating"),
        ("federations", "no exemption"),
        ("holder-cm", "For a norm"),
        ("round-robin-stop", "losses"),
    ],
)
def test_a_question_states_the_condition_that_leaves_one_answer(name, condition):
    assert condition in str(RULE_QUESTIONS[f"rule-{name}"].text)


# As the Spanish article has them.
CLASSIC = {"cap": "350", "against-average": "True", "k-new": "25", "established-games": "30"}
CLASSIC |= {"first-games": "9", "minutes-2400": "120", "minutes-1800": "120", "minutes-0": "120"}


@pytest.mark.parametrize("lesson", SUMS)
def test_an_old_paper_is_keyed_by_its_own_rules_or_asks_about_todays(lesson):
    kind = f"rules-{lesson}"
    count = sum(one.skill.lesson == lesson for one in RULE_QUESTIONS.values())
    exam = make_exam(6, "s", "classic", recipe=recipe_from(recipe_text({kind: (count, None)})))
    for sheet in chain(*exam.sheets):
        name, (cell,) = sheet.traps[0].name.removeprefix("rule-"), sheet.cells
        opening = "Old rules, of about 2004–06:" if name in CLASSIC else "FIDE's rules of today:"
        assert opening in sheet.text
        answer = (ANSWERS | CLASSIC)[name]
        if claim := re.search("A colleague answers “(.*)”", sheet.text):
            answer = str(claim[1] == answer)
        assert cell.options[cell.answer] == answer


@pytest.mark.parametrize("rules", [one.name for one in chain(*EDITIONS.values())])
def test_every_edition_has_one_right_option(rules):
    for rule in RULE_QUESTIONS.values():
        for seed in range(4):
            (cell,) = rule.under(rule_set(rules)).question(rule.offer(Dice(seed))).cells
            assert cell.answer in cell.options
