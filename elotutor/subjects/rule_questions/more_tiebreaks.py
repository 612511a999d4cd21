"""Rule questions on unplayed rounds, the wins and Koya: lesson 24."""

from elotutor.language import phrase
from elotutor.subjects.rule_questions.model import RuleQuestion
from elotutor.subjects.tiebreaks.mistakes import CUT, DUMMY, KOYA, RAW_SCORE, WINS

QUESTIONS = [
    RuleQuestion(
        "withdrawn-opponent",
        RAW_SCORE.skill,
        "C.07 16.3",
        phrase(
            "An opponent withdraws from a Swiss, and is not paired again. For your Buchholz, what "
            "does each round that they missed count as?"
        ),
        RAW_SCORE.says,
        phrase("A draw"),
        [phrase("A loss"), phrase("A win")],
    ),
    RuleQuestion(
        "own-bye",
        DUMMY,
        "C.07 16.4",
        phrase("In a Swiss, a player's own bye adds nothing to their Buchholz."),
        DUMMY.rule,
        False,
    ),
    RuleQuestion(
        "forfeit-dummy",
        DUMMY,
        "C.07 16.4",
        phrase(
            "In a Swiss, a forfeit win always adds the absent opponent's score to the winner's "
            "Buchholz."
        ),
        DUMMY.rule,
        False,
    ),
    RuleQuestion(
        "cut-first",
        CUT,
        "C.07 16.5",
        phrase(
            "A player lost one round of a Swiss by forfeit, and played all the others. Buchholz "
            "Cut-1 drops that round, even if another has a lower figure."
        ),
        CUT.rule,
        True,
    ),
    RuleQuestion(
        "forfeit-won",
        WINS,
        "C.07 7.1, 7.2",
        phrase("A forfeit win counts for the tie-break WON."),
        WINS.rule,
        False,
    ),
    RuleQuestion(
        "koya-half",
        KOYA,
        "C.07 9.2",
        phrase("For Koya, an opponent who made exactly 50% counts."),
        KOYA.rule,
        True,
    ),
]
