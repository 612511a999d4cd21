import pytest

from elotutor.course import Lesson
from tests.course.answers import ANSWERS
from tests.support import text_of

QUESTIONS = [(lesson, n) for lesson, answers in ANSWERS.items() for n in range(1, len(answers) + 1)]


def answer(box, replies):
    for control, reply in zip(box.boxes, replies, strict=True):
        setattr(control, "label" if hasattr(control, "label") else "value", reply)
    box.buttons[0].click()
    return text_of(box.reply.value)


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_the_right_answer_is_accepted_and_any_wrong_part_is_not(lesson, number):
    box, right = Lesson(lesson).question(number), ANSWERS[lesson][number - 1]
    assert answer(box, right) == "✓ Right."
    for place, control in enumerate(box.boxes):
        labels = [label for label, value in getattr(control, "options", ()) if value]
        for wrong in [label for label in labels if label != right[place]] or ["7.7"]:
            assert answer(box, [*right[:place], wrong, *right[place + 1 :]]).startswith("✗")


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_hint_and_working_open_and_close(lesson, number):
    box = Lesson(lesson).question(number)
    _check, hint, working = box.buttons
    hint.click()
    assert text_of(box.help.value) == box.question.hint
    working.click()
    assert box.question.working.verdict in text_of(box.help.value)
    working.click()
    assert box.help.value == ""


@pytest.mark.parametrize("lesson", ANSWERS)
def test_every_question_has_an_answer_here_and_one_is_a_colleagues_sheet(lesson):
    count = len(ANSWERS[lesson])
    assert 3 <= count <= 5
    questions = [Lesson(lesson).question(number + 1).question for number in range(count)]
    *_others, sheet = (question for question in questions if question.flaw)
    assert sheet.answers_with(sheet.flaw)[1:] != sheet.answers[1:]
    with pytest.raises(ValueError, match=f"from 1 to {count}"):
        Lesson(lesson).question(count + 1)


@pytest.mark.parametrize(("reply", "message"), [(" ", "Fill in"), ("lots", "not a number")])
def test_a_blank_or_unreadable_answer_is_not_a_wrong_one(reply, message):
    text = answer(Lesson("02").question(2), [reply])
    assert message in text
    assert "✗" not in text


def test_a_typical_wrong_answer_is_named_and_traced():
    box = Lesson("02").question(2)
    text = answer(box, ["2087"])  # 5/8 taken as .62
    assert "p was cut off" in text
    assert "✗ Share of the points p = 5 / 8 = 0.625 → 0.62" in text
    assert "✓ Share of the points p = 5 / 8 = 0.625 → 0.63" in text
    assert 'href="02-seven-out-of-nine.ipynb"' in box.reply.value


@pytest.mark.parametrize(
    ("lesson", "number", "replies"),
    [
        ("02", 4, ["2. Share of the points", "2.600"]),
        ("02", 2, ["2,095"]),
        ("02", 2, ["2 095"]),
        ("05", 1, ["1.310"]),
        ("05", 1, ["1'31"]),
        ("02", 1, ["0'67", "+ 125", "1.875"]),
        ("02", 1, ["67%", "125", "1875"]),
    ],
)
def test_a_box_knows_what_it_asks_for(lesson, number, replies):
    assert answer(Lesson(lesson).question(number), replies) == "✓ Right."


def test_a_colleagues_sheet_states_the_rate_of_play_as_it_was_given():
    shown = Lesson("10").question(5).question.shown
    assert shown.source == "30+30 is rated: Rapid"
    assert str(shown.steps[0]) == "Minutes for 60 moves: 30 + 40 × 30 / 60 = 50"


@pytest.mark.parametrize(
    ("lesson", "replies", "named"),
    [
        ("11", ["2319", "No: the score is too low"], "at the start were used"),  # 20870 / 9
        ("12", ["11", "2317", "No: the score is too low"], "Every round was"),  # 25490 / 11
    ],
)
def test_the_long_event_and_the_league_name_their_mistakes(lesson, replies, named):
    assert named in answer(Lesson(lesson).question(5), replies)
