"""The worksheet of a first rating."""

from elotutor.core.first_rating.result import FirstRating
from elotutor.core.games import Event
from elotutor.language import _, phrase, points
from elotutor.tutor import skills
from elotutor.tutor.cards import card_tables, event_facts, rules_sentence
from elotutor.tutor.form import Blank, Form, Task, Unit
from elotutor.tutor.performance.cells import PERFORMANCE_BLANKS
from elotutor.tutor.slips import in_a_score, in_a_sum


def first_rating_form(result: FirstRating) -> Form:
    """Today `games`, `score` and `average` are as they stand after the two added draws."""
    if result.rules.added_draws:
        skill = skills.TWO_DRAWS
        games, score = phrase("Games, with any that the rules add"), phrase("Score in those games")
    else:
        skill = skills.WHICH_GAMES
        games, score = phrase("How many rounds count"), phrase("Score in those rounds")
    blanks = PERFORMANCE_BLANKS | {
        "games": Blank(skill, games, Unit.COUNT),
        "score": Blank(skill, score, slips=in_a_score),
        "average": Blank(skill, phrase("Average of those games, rounded"), Unit.RATING),
        "half_points": Blank(skills.PROVISIONAL),
        "rating": Blank(
            skills.FIRST_LIMITS, phrase("First rating, or a dash"), Unit.RATING, slips=in_a_sum
        ),
    }
    if not result.rules.added_draws:
        blanks["provisional"] = Blank(skills.PROVISIONAL, None, Unit.RATING, slips=in_a_sum)
    return Form(blanks)


def first_rating_task(result: FirstRating) -> Task:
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
    return Task(" ".join(said), [table for table in tables if len(table.headings) > 1])
