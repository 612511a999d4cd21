"""The worksheet of a first rating."""

from collections.abc import Sequence
from dataclasses import replace

from elotutor.language import _, phrase, points
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import Event as PlainEvent
from elotutor.subjects.common.cards import (
    card_tables,
    event_facts,
    rules_sentence,
)
from elotutor.subjects.common.games import Event
from elotutor.subjects.common.own_wording import sum_under
from elotutor.subjects.common.slips import in_a_score
from elotutor.subjects.drill import DRAWN_FOR
from elotutor.subjects.first_rating import mistakes as m
from elotutor.subjects.first_rating.mistakes import FIRST_LIMITS, PROVISIONAL, TWO_DRAWS
from elotutor.subjects.first_rating.result import FirstRating, first_rating
from elotutor.subjects.performance.mistakes import TABLE_MISTAKES
from elotutor.subjects.performance.questions import PERFORMANCE_BLANKS
from elotutor.subjects.rating_change.mistakes import WHICH_GAMES
from elotutor.subjects.rating_change.questions import COUNTING_MISTAKES
from elotutor.tutor import Mistake, Sum, Worksheet
from elotutor.tutor.form import Blank, Form, Unit
from elotutor.tutor.slips import in_a_sum


def first_rating_form(result: FirstRating) -> Form:
    """Today `games`, `score` and `average` are as they stand after the two added draws."""
    if result.rules.added_draws:
        skill = TWO_DRAWS
        games, score = phrase("Games, with any that the rules add"), phrase("Score in those games")
    else:
        skill = WHICH_GAMES
        games, score = phrase("How many rounds count"), phrase("Score in those rounds")
    blanks = PERFORMANCE_BLANKS | {
        "games": Blank(skill, games, Unit.COUNT),
        "score": Blank(skill, score, slips=in_a_score),
        "average": Blank(skill, phrase("Average of those games, rounded"), Unit.RATING),
        "half_points": Blank(PROVISIONAL),
        "rating": Blank(
            FIRST_LIMITS, phrase("First rating, or a dash"), Unit.RATING, slips=in_a_sum
        ),
    }
    if not result.rules.added_draws:
        blanks["provisional"] = Blank(PROVISIONAL, None, Unit.RATING, slips=in_a_sum)
    return Form(blanks)


def _card_as_seen(card: PlainEvent, rules: RuleSet, seen: Mistake) -> PlainEvent:
    """Each event keeps the edition that it was played under."""
    return replace(seen(card), rules=seen(rules))  # type: ignore[arg-type]


def _hint(rules: RuleSet) -> str:
    if rules.own:
        return ""
    if rules.added_draws:
        return _(
            "Pool the games that count, and add two draws against 1800. Then add dp to the "
            "average, and check the limits."
        )
    if rules.name not in DRAWN_FOR:
        return ""
    return _(
        "Test each event for 3 rated opponents and 1 point. Start from their average: over "
        "50% add 12.5 for each half point, and under 50% add dp."
    )


def first_rating_sum(result: FirstRating) -> Sum:
    def redo(seen: Mistake) -> FirstRating:
        events = [
            _card_as_seen(one.card, one.rules, seen) if one.card else one for one in result.events
        ]
        return first_rating(events, rules=seen(result.rules))

    mistakes = [
        *COUNTING_MISTAKES,
        m.DRAWS_FORGOTTEN,
        *([m.OLD_FIRST_RATING, m.OLD_BONUS_AS_DP] if result.rules.added_draws else []),
        m.CEILING_FORGOTTEN,
        m.PERFORMANCE_AS_PROVISIONAL,
        *m.limits_overlooked(result.rules),
        *TABLE_MISTAKES,
    ]
    return sum_under(result.rules, Sum(result, redo, mistakes, form=first_rating_form))


def first_rating_worksheet(result: FirstRating) -> Worksheet:
    said = [_("These are all the games of an unrated player. What is the first rating, if any?")]
    for number, one in enumerate(result.events, 1):
        games, score, total, opponents = one.tally
        facts = (
            event_facts(one.card, one.rules)
            if one.card
            else [
                _(
                    "In a round robin with {n} opponents, the player made {score} out of {games} "
                    "against an average Rc of {rc}.",
                    n=opponents,
                    score=points(score),
                    games=games,
                    rc=total // games,
                ),
                rules_sentence(one.rules),
            ]
        )
        text = " ".join(facts)
        said.append(
            _("Event {number}: {reason}", number=number, reason=text) if result.events[1:] else text
        )
    tables = card_tables([one.card or Event([]) for one in result.events])
    tables = [table for table in tables if len(table.headings) > 1]
    whole = first_rating_sum(result)
    return Worksheet(" ".join(said), whole, hint=_hint(result.rules), tables=tables)


def first_rating_question(
    events: Sequence[Event], rules: RuleSet, *, provisional: bool = False
) -> Worksheet:
    text = [_("These are all the games of an unrated player, in Swiss events.")]
    if provisional:
        text.append(_("What provisional rating do they give?"))
    else:
        text.append(_("What is the first rating? Answer “none” if it is not yet earned."))
    whole = first_rating_sum(first_rating(events, rules=rules))
    wording = " ".join([*text, rules_sentence(rules)])
    sheet = Worksheet(wording, whole, hint=_hint(rules), tables=card_tables(events))
    return sheet.asking("provisional" if provisional else "rating")
