"""A question is its facts: what is stored marks the same, whatever becomes of a generator."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elotutor.app.cli import main
from elotutor.course import Lesson
from elotutor.course.practice.lesson_16 import PracticeRoom
from elotutor.exams.asking import sound_facts, worksheet_from
from elotutor.exams.exam import make_exam
from elotutor.exams.homework import homework_code
from elotutor.exams.stored import exam_json
from elotutor.language import InputError, speaking
from elotutor.migrations import load_exam
from elotutor.subjects.drill import Drill
from elotutor.subjects.kinds import RECIPE_KINDS, RULES, drill_rules
from elotutor.tutor.contents import COURSE_MARK
from elotutor.tutor.facts import stored_facts
from elotutor.tutor.progress.record import Record

TODAY = drill_rules("fide")
PERFORMANCE = {
    "kind": "performance",
    "rules": "fide-2025",
    "case": {"rating": 1500, "score": "1.5", "opponents": [1900, 2100]},
}


def change_a_generator(monkeypatch):
    monkeypatch.setattr("elotutor.subjects.common.invent.LOWEST", 1550)
    monkeypatch.setattr("elotutor.subjects.common.invent.near.__defaults__", (240,))


def test_facts_written_by_hand_give_their_worksheet():
    sheet = worksheet_from(stored_facts(PERFORMANCE | {"marks": "2"}))
    assert sheet.key == {"average": "2000", "p": "0.75", "dp": "+193", "rating": "2193"}
    assert sheet.out_of == 2


@pytest.mark.parametrize("kind", RECIPE_KINDS)
def test_the_stored_facts_give_the_question_that_was_drawn(kind):
    drill = RECIPE_KINDS[kind]
    for rules in map(drill_rules, RULES[:1] if kind == "fide-time-control" else RULES[:3]):
        for seed, aim in enumerate(drill.aims(rules)):
            with speaking("it"):
                facts = drill.draw(seed, rules, aim).facts
            drawn = drill.question(seed, rules, aim)
            again = worksheet_from(stored_facts(json.loads(json.dumps(facts.stored()))))
            assert (again.text, again.tables, again.key) == (drawn.text, drawn.tables, drawn.key)
            assert [trap.name for trap in again.traps] == [trap.name for trap in aim]


def test_three_perfect_papers_stay_perfect_when_a_generator_changes(tmp_path, monkeypatch, capsys):
    main(["exam", "--variants", "3", "--seed", "s", "--out", str(tmp_path), "--lang", "en"])
    before = make_exam(3, "s").papers
    change_a_generator(monkeypatch)
    assert make_exam(3, "s").papers != before
    monkeypatch.delattr(Drill, "draw")
    capsys.readouterr()
    assert main(["mark", str(tmp_path), str(tmp_path / "key.csv"), "--json", "--lang", "en"]) == 0
    printed = capsys.readouterr()
    assert [one["earned"] for one in json.loads(printed.out)["candidates"]] == [20, 20, 20]
    assert printed.err == ""


@pytest.mark.usefixtures("errors_in_callbacks_are_raised", "saving")
def test_a_learners_questions_stay_when_a_generator_changes(tmp_path, monkeypatch):
    def on_screen():
        room = PracticeRoom(Record(tmp_path / "progress.jsonl"))
        boxes = [room.by_topic.place.box, *room.homework.boxes, *Lesson("16").mock_exam().boxes]
        return room, [(box.sheet.text, box.sheet.tables, box.sheet.key) for box in boxes]

    (tmp_path / COURSE_MARK).write_text("{}")
    monkeypatch.chdir(tmp_path)
    room, _shown = on_screen()
    for lesson, tick in room.by_topic.topics.ticks.items():
        tick.value = lesson == "02"
    room.by_topic.next.click()
    room.homework.code.value = homework_code(make_exam(1, "s"))
    room.homework.learner.value = "Ana Ruiz"
    room.homework.start.click()
    before = on_screen()[1]
    change_a_generator(monkeypatch)
    assert len(before) == 1 + 5 + 11
    assert on_screen()[1] == before


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "os.system"},
        {"rules": "fide-1066"},
        {"marks": "0.3"},
        {"marks": "1e9"},
        {"case": None},
        {"case": {"rating": 1500}},
        {"case": PERFORMANCE["case"] | {"question": 1}},
        {"case": PERFORMANCE["case"] | {"score": "NaN"}},
        {"case": PERFORMANCE["case"] | {"score": "3"}},
        {"case": PERFORMANCE["case"] | {"rating": 10**30}},
        {"case": PERFORMANCE["case"] | {"rating": True}},
        {"case": PERFORMANCE["case"] | {"opponents": [2000] * 999}},
    ],
)
def test_facts_that_are_not_sound_give_no_question(change):
    assert len(sound_facts([PERFORMANCE])) == 1
    assert sound_facts([PERFORMANCE | change]) == ()


def places_in(data):
    for name in data if isinstance(data, dict) else range(len(data)):
        yield data, name
        if isinstance(data[name], dict | list):
            yield from places_in(data[name])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([*RECIPE_KINDS]), st.data())
def test_an_exam_with_any_one_fact_changed_is_refused_or_can_be_marked(kind, data):
    facts = RECIPE_KINDS[kind].draw(1, TODAY).facts._replace(marks=4)
    exam = make_exam(1, "s", lessons=["1"])
    stored = json.loads(exam_json(exam)) | {"papers": [[facts.stored() | {"marks": "4"}]]}
    holder, name = data.draw(st.sampled_from([*places_in(stored["papers"][0][0])]))
    holder[name] = data.draw(st.sampled_from([None, 0, -1, 3, 999_999, "", "9", "x", [], {}]))
    try:
        (sheet,) = load_exam(json.dumps(stored).encode())[0].sheets[0]
    except InputError as error:
        message = str(error)
    else:
        message = ""
        assert sheet.mark({}, exam=True).earned == 0
    assert not message or message.startswith("exam.json is damaged.")


def test_a_stored_exam_does_not_read_its_recipe_again():
    exam = make_exam(2, "s", lessons=["2"])
    stored = json.loads(exam_json(replace(exam, title="Club"))) | {"recipe": "not TOML", "pass": 50}
    again = load_exam(json.dumps(stored).encode())[0]
    assert (again.papers, again.title, again.pass_marks) == (exam.papers, "Club", 2)
