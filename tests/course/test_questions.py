import pytest

from elotutor.course import Lesson
from tests.course.lessons import ANSWERS, QUESTIONS, first_shown
from tests.course.test_notebooks import cells, questions_in
from tests.course.test_prose import path
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")
NUMBERED = [lesson for lesson, answers in ANSWERS.items() if 1 in answers]


def answer(box, replies):
    """Leave just these figures in the boxes, check them, and give the marks."""
    assert set(replies) <= {*box.boxes, *box.given}
    for name, control in box.boxes.items():
        by_label = name in replies and hasattr(control, "label")
        setattr(control, "label" if by_label else "value", replies.get(name, ""))
    box.buttons["check"].click()
    return box.marked


def on_the_page(lesson):
    """Its questions' numbers from the top down, each with the tags of its cell."""
    return {
        int(name): {*cell["metadata"].get("tags", ())}
        for cell in cells(path(lesson), "code")
        for name in questions_in(cell)
    }


def marks_on(box):
    return " ".join(text_of(grid.marks.value) for grid in box.grids).strip()


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_the_right_answer_is_accepted_and_any_wrong_part_is_not(lesson, number):
    box, right = first_shown(lesson, number), ANSWERS[lesson][number]
    colleagues = box.answers if box.sheet.flaw else {}  # Left as they are, these get no mark.
    by_hand = box.sheet.mark({name: right[name] for name in right if name in box.given})
    marked = answer(box, right)
    for name in right:
        assert (by_hand if name in box.given else marked)[name].status == "right", name
    assert "✓ right" in marks_on(box)
    for name in right.keys() & box.boxes.keys():
        options = getattr(box.boxes[name], "options", ())
        labels = [label for label, value in options if value not in ("", colleagues.get(name))]
        for wrong in [label for label in labels if label != right[name]] or ["0.07"]:
            assert answer(box, right | {name: wrong})[name].status == "wrong", (name, wrong)
            assert "✗ wrong" in marks_on(box)


@pytest.mark.parametrize(("lesson", "number"), QUESTIONS)
def test_help_gives_the_hint_and_the_working_opens_and_closes(lesson, number):
    box = first_shown(lesson, number)
    box.buttons["help"].click()
    box.buttons["help"].click()
    assert box.sheet.hint in text_of(box.help.value)
    assert not box.shown
    box.buttons["working"].click()
    working, shown = box.sheet.working, text_of(box.more.value)
    assert working.steps or working.verdict in shown
    for line in working.steps:
        assert text_of(line.figure) in shown, line.name
    box.buttons["working"].click()
    assert box.more.value == ""


@pytest.mark.parametrize("lesson", NUMBERED)
def test_every_question_has_an_answer_here_and_one_is_a_colleagues_sheet(lesson):
    count, page = len(ANSWERS[lesson]), on_the_page(lesson)
    assert sorted(page) == list(range(1, count + 1))
    main = [number for number, tags in page.items() if not tags & {"history", "part-two"}]
    assert 3 <= len(main) <= 5
    first, *later = map(Lesson(lesson).question, main)
    assert len(first.given) == len(first.sheet.cells) // 2
    assert not any(box.given for box in later)
    *_others, colleagues = (box for box in later if box.sheet.flaw)
    assert not colleagues.marked.solved
    assert colleagues.answers or "elo-verdict" in colleagues.children[1].value
    with pytest.raises(ValueError, match=f"Question: “{count + 1}”"):
        Lesson(lesson).question(count + 1)


@pytest.mark.parametrize(("reply", "status"), [(" ", "blank"), ("lots", "unread")])
def test_a_blank_or_unreadable_answer_is_not_a_wrong_one(reply, status):
    box = Lesson("02").question(2)
    assert answer(box, {"rating": reply})["rating"].status == status
    assert "✗" not in marks_on(box) + box.reply.value


def test_a_typical_wrong_answer_is_named_at_its_cell_and_what_follows_is_credited():
    box = Lesson("02").question(2)
    answer(box, {"p": ".62", "dp": "87", "rating": "2087"})  # 5/8 taken as .62
    assert marks_on(box).startswith("✗ wrong → follows → follows")


@pytest.mark.parametrize(
    ("lesson", "number", "name", "typed"),
    [
        ("02", 4, "rating", "2.600"),
        ("02", 2, "rating", "2,095"),
        ("02", 2, "rating", "2 095"),
        ("05", 1, "expected", "1.310"),
        ("05", 1, "expected", "1'31"),
        ("02", 2, "p", "0'63"),
        ("02", 2, "p", "63%"),
        ("02", 1, "dp", "+ 125"),
    ],
)
def test_a_box_knows_what_it_asks_for(lesson, number, name, typed):
    assert answer(Lesson(lesson).question(number), {name: typed})[name].status == "right"


def test_a_colleagues_sheet_states_the_rate_of_play_as_it_was_given():
    shown = Lesson("10").question(5).sheet.colleagues_working
    assert shown.source == "30+30 is rated: Rapid"
    assert str(shown.steps[0]) == "Minutes for 60 moves: 30 + 40 × 30 / 60 = 50"


@pytest.mark.parametrize(
    ("lesson", "replies", "named"),
    [
        ("11", {"average": "2319"}, "at the start were used"),  # 20870 / 9
        ("12", {"games": "11", "average": "2317"}, "Every round was"),  # 25490 / 11
    ],
)
def test_the_long_event_and_the_league_name_their_mistakes(lesson, replies, named):
    box = Lesson(lesson).question(5)
    answer(box, replies)
    assert named in marks_on(box)
