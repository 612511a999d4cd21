"""Lesson 17's form for a new exam. The federation and its logo are invented."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elotutor.course import Lesson
from elotutor.course.teaching.question_menu import Offer, offers_by_lesson, section
from elotutor.exams.recipe import recipe_from
from elotutor.language import speaking
from elotutor.subjects.kinds import RECIPE_KINDS
from tests.course.test_teaching import CARD, folder, set_exam, upload  # noqa: F401
from tests.exams.test_heading import LOGO
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("errors_in_callbacks_are_raised")


def own_choice():
    office = Lesson("17").panel()
    office.exams.value = ""
    office.new.form.source.value = "own"
    return office, office.new.form.own


def add(own, lesson, question):
    own.lesson.value = next(title for title, _key in own.lesson.options if title.startswith(lesson))
    own.question.label = question
    own.add.click()
    return own.lines.children[-1].boxes


def add_open(own, **typed):
    own.add_open.click()
    for name, text in typed.items():
        own.lines.children[-1].boxes[name].value = text


def test_fides_whole_sample_has_39_marks():
    office = Lesson("17").panel()
    office.new.form.source.label = "FIDE's sample with tie-breaks and pairings"
    assert "pass mark 31½ of 39" in office.output.value
    assert "The colours on three boards" in office.output.value
    office.make.click()
    assert "pass mark 31½ of 39" in office.opened.papers.overview.value  # 80% is 31.2.
    labels = [button.description for button in office.opened.desk.questions]
    assert labels[5:7] == ["6. Preferences and colours 3/3", "7. Pairing a score group 2/2"]


def test_a_paper_has_tables_only_if_a_question_may_need_them():
    without = '[[question]]\nkind = "prizes"\n[[question]]\nlesson = "23"\nname = "the-bye"\n'
    for recipe, has_tables in (without, False), (without + CARD, True):
        paper = text_of(set_exam(recipe).opened.kept.files["papers.html"])
        assert ("8.1.1" in paper, "on the last page" in paper) == (has_tables, has_tables)


def test_the_tick_leaves_out_the_boxes_for_the_steps():
    office = set_exam(CARD)
    assert "dp, with its sign" in office.opened.kept.files["papers.html"]
    office.exams.value, office.new.unguided.value = "", True
    office.make.click()
    office.opened.papers.latecomer.click()
    assert "dp, with its sign" not in office.opened.kept.files["papers.html"]
    assert "Unguided" in office.opened.papers.overview.value


def test_what_was_taken_out_is_put_back_in_its_place():
    _office, own = own_choice()
    add(own, "02", "A performance")
    add_open(own, text="Why?")
    before = own.lines.value
    for _click in range(2):
        own.lines.children[0].drop.click()
    assert own.lines.value == []
    for _click in range(3):
        own.lines.undo.click()
    assert own.lines.value == before


def test_questions_are_added_one_at_a_time_and_summed():
    office, own = own_choice()
    office.make.click()
    assert "Add at least one question" in office.output.value
    add(own, "02", "A performance")["marks"].value = "2,5"
    assert "Add at least one question" not in office.output.value
    own.add.click()
    add(own, "24", "Buchholz Cut-1, as in FIDE's sample")
    own.lines.children[-1].drop.click()
    add(own, "23", "Pairing a small score group")
    add_open(own, text='Why "no"?', model="No game\nwas played.", marks="3")
    own.more.value, own.pass_percent.value, own.minutes.value = CARD, "50%", "45"
    # 2 × 2½ + 2 + 3 + 4
    assert "Questions: 5. Marks in all: 14. Needed to pass: 7." in own.total.value
    office.make.click()
    kept = office.opened.kept
    assert (kept.exam.marks, kept.exam.pass_marks, kept.exam.minutes) == (14, 7, 45)
    assert 'Why "no"?' in text_of(kept.files["papers.html"])
    assert "was played" not in kept.files["papers.html"]
    assert "No game\nwas played." in kept.files["key.html"]


def test_a_fault_names_its_question_and_nothing_typed_is_lost():
    office, own = own_choice()
    boxes = add(own, "23", "Colour preferences")
    assert "The same on every paper" in own.preview.value
    own.add.click()
    assert boxes["count"].value == "1"
    boxes["marks"].value = "1,2"
    assert "Colour preferences. Marks go in halves" in own.total.value
    boxes["marks"].value = "1"
    own.add_open.click()
    add_open(own, text="Why?")  # A double click adds one.
    office.make.click()
    assert "An open question. Type the question and a model answer" in office.output.value
    assert [typed.get("text") for typed in own.lines.value] == [None, "Why?"]


@pytest.mark.parametrize("language", ["en", "es", "it"])
def test_every_kind_and_the_pairings_are_offered_in_plain_words(language):
    with speaking(language):
        lessons = offers_by_lesson().values()
        labels = [[offer.label for offer in offers] for offers in lessons]
    offered = {offer for offers in lessons for offer in offers}
    assert {*map(Offer, RECIPE_KINDS), Offer(lesson="23", name="the-bye")} <= offered
    assert all(len({*some}) == len(some) for some in labels)
    assert not [label for some in labels for label in some if re.search(r"(fide|rules)-\w", label)]


def test_a_kind_with_no_name_goes_by_its_first_words(monkeypatch):
    monkeypatch.setattr("elotutor.course.teaching.question_menu._NAMES", {})
    assert Offer("performance").label[:30] == Offer("performance").text[:30]


@given(st.text().map(lambda text: f"<{text}>"))
def test_any_text_comes_through_a_recipe_as_it_was_typed(text):
    (item,) = recipe_from(section({"text": text, "model": text})).items
    assert item.own == (text, text)


def test_the_form_goes_before_the_recipes_heading():
    office = set_exam(f'federation = "Old"\ndate = 2026-03-07\nlogo = "x.png"\n{CARD}')
    assert "names the logo x.png" in office.output.value
    head = office.new.head
    upload(head.logo.upload, b"<svg/>")
    assert "PNG or JPEG" in head.logo.preview.value
    upload(head.logo.upload, LOGO)
    head.federation.value = "<b>Ruritania"
    office.make.click()
    papers = office.opened.kept.files["papers.html"]
    assert "<b>Ruritania 7 March 2026" in text_of(papers)
    assert "data:image/png" in papers


def test_a_reload_brings_the_form_back_without_its_seed(folder):  # noqa: F811
    set_exam()
    office, own = own_choice()
    add(own, "02", "A performance")["count"].value = "3"
    add_open(own, text="Half a quest")
    office.new.seed.value, office.new.head.federation.value = "secret", "Ruritania"
    upload(office.new.head.logo.upload, LOGO)

    again = Lesson("17").panel()
    assert again.opened is None
    assert [line.typed() for line in again.new.form.own.lines.children] == [
        {"kind": "performance", "count": "3", "marks": "4"},
        {"text": "Half a quest", "model": "", "marks": "2"},
    ]
    heading = again.new.head.heading()
    assert (heading.federation, heading.logo, again.new.seed.value) == ("Ruritania", LOGO, "")


@pytest.mark.parametrize("junk", [None, 7, "?", [], [7], [{"kind": "gone"}], [{}], {"a": []}])
def test_a_damaged_memory_of_the_form_is_passed_over(folder, junk):  # noqa: F811
    name = set_exam().opened.kept.name
    path = folder / "last-visit.json"
    facts = dict.fromkeys(["exam", "tab", "chosen", "rules", "logo", "cards", "date"], junk)
    for stored in junk, facts | {"format": 1, "recipe": "own"}:
        path.write_text(json.dumps(stored))
        assert Lesson("17").panel().opened.kept.name == name
