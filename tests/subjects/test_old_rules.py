"""Nobody is drilled in rules that have been replaced without being told so."""

import re

import pytest

from elotutor import exercise, expected_score, first_rating, k_factor, rating_change
from elotutor.course import rules_choice
from elotutor.exams.exam import make_exam, typed_topics
from elotutor.exams.own_questions import own_card
from elotutor.language import InputError, speaking
from elotutor.subjects.common.rule_names import rule_set
from elotutor.subjects.kinds import MISTAKES, RECIPE_KINDS, SKILLS
from tests.course.claims import THEN, TODAY
from tools.translate import english_messages

# An edition ends on the day before the next begins: 2022's on 29 February 2024.
PERIODS = {
    "classic": "about 2004–06",
    "ra": "about 2004–06",
    "ran": "about 2004–06",
    "fide-2007": "2007–09",
    "fide-2018": "2018–21",
    "fide-2022": "2022–24",
    "fide-2024": "2024–25",
}
PAST = r"(?<!floor is )(?<!Manual of )\b20[0-2]\d\b|(?<!months )\bold(est)?\b"
CARD = [(2000, 1), (2100, 0), (1900, "½"), (1950, 1), (2050, 0)]


@pytest.mark.parametrize("kind", [kind for kind in RECIPE_KINDS if "rules-" not in kind])
def test_a_question_under_old_rules_begins_with_their_period(kind):
    drill = RECIPE_KINDS[kind]
    by_rules = "05" <= drill.lesson <= "10"  # The others are the same under every rule set.
    for name, period in PERIODS.items():
        for seed in range(3):
            try:
                text = drill.under(rule_set(name), seed).text
            except InputError:
                assert kind == "fide-time-control"  # Older rules do not limit the day.
            else:
                assert text.startswith(f"Old rules, of {period}: ") == by_rules, text
    assert "old" not in drill.under(TODAY, 1).text.lower().split()


@pytest.mark.parametrize(
    "result",
    [
        expected_score(2000, CARD, rules="classic"),
        k_factor(2000, rules="classic"),
        rating_change(2000, CARD, k=15, rules="classic"),
        first_rating(CARD, rules="classic"),
    ],
)
def test_so_does_the_worksheet_of_a_result(result):
    assert exercise(result).text.startswith("Old rules, of about 2004–06: ")


def test_an_edition_of_less_than_a_year_names_that_year():
    result = rating_change(2000, CARD, k=20, rules="rapid-2024")  # March to November.
    assert exercise(result).text.startswith("Old rules, of 2024: ")


def test_a_lecturers_own_words_come_after_the_warning_which_is_given_once():
    own = own_card("rating-change", {"card": "2000 1", "text": "Ana.", "rating": 2000, "k": 15})
    text = own.question(THEN).text
    assert text.startswith("Old rules, of about 2004–06: Ana. ")
    assert text.count("Old rules") == 1


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "Old rules"), ("es", "Reglas antiguas"), ("it", "Vecchie regole")],
)
def test_papers_warn_in_every_language(language, words):
    with speaking(language):
        (sheets,) = make_exam(1, "seed", "classic", typed_topics("05,06,07,08,09,10")).sheets
        assert {sheet.text.split(",")[0] for sheet in sheets} == {words}


def test_no_message_leans_on_an_article_that_the_learner_has_not_read():
    leaning = re.compile(r"\barticle(?!s? [{\d])", re.IGNORECASE)  # “Article 1.4.8” is a rule.
    assert [entry.msgid for entry in english_messages() if leaning.search(entry.msgid)] == []


def test_feedback_that_mentions_old_rules_states_todays_first():
    said = [str(one.says) for one in MISTAKES.values()] + [str(s.rule) for s in SKILLS.values()]
    looking_back = [text for text in said if re.search(PAST, text)]
    assert len(looking_back) >= 10
    assert [text for text in looking_back if not text.startswith("Today")] == []


def test_a_choice_of_rules_lists_todays_first():
    choice = rules_choice("classic", "fide-2022", "fide-2025")
    assert choice.value == "classic"
    assert [label for label, _name in choice.options] == [
        "Today (fide-2025)",
        "FIDE, about 2005 (classic)",
        "Old rules (fide-2022)",
    ]
