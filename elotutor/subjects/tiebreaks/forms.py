"""The cells of one player's tie-break."""

from decimal import Decimal

from elotutor.language import _, phrase, plural, points
from elotutor.rules.tiebreak_cards import Card, Round
from elotutor.subjects.common.slips import in_a_score
from elotutor.subjects.tiebreaks import mistakes as m
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.wording import outcome_text
from elotutor.tutor.form import HALF, Blank, Form, Unit
from elotutor.tutor.slips import Slip, Slipped, in_a_sum


def opponent_text(one: Round) -> str:
    if not one.opponent:
        return "–"
    made, missed = one.opponent.points, int(2 * (one.opponent.adjusted - one.opponent.points))
    if not missed:
        return _("score {score}", score=points(made))
    return plural(
        "score {score}, withdrew and missed {n} round",
        "score {score}, withdrew and missed {n} rounds",
        missed,
        score=points(made),
    )


def is_plain(card: Card) -> bool:
    """Every round is a game, against an opponent whose score needs no adjusting."""
    return all(
        card.is_game(one) and one.opponent and one.opponent.adjusted == one.opponent.points
        for one in card.rounds
    )


def _one_out(figure: Decimal | int) -> Slipped:
    """In a count, or in a sum too short for more than the carry of two halves."""
    yield from ((Slip.CARRY, figure + off) for off in (-1, 1))


_CUT = phrase("Taken off by the cut")
_BOTH_CUTS = Blank(m.MEDIAN, phrase("Taken off by the cuts, together"), slips=_one_out)
# No drill has so many rounds, so the example gives nothing away.
_WHICH_COUNT = phrase("Which rounds count? List them, such as 10, 12")
_WHICH_REACH = phrase("In which rounds does the opponent reach it? List them, such as 10, 12")
_WINS = {
    "counted": Blank(m.WINS, _WHICH_COUNT, Unit.ROUNDS),
    "value": Blank(m.WINS, unit=Unit.COUNT, slips=_one_out),
}
_BLANKS = {
    "WIN": _WINS,
    "WON": _WINS,
    "PS": {
        "share": Blank(m.PROGRESSIVE, marks=HALF, slips=_one_out),
        "cut": Blank(m.PROGRESSIVE, _CUT),
        "value": Blank(m.PROGRESSIVE, slips=in_a_score),
    },
    "KS": {
        "limit": Blank(m.KOYA, marks=HALF),
        "counted": Blank(m.KOYA, _WHICH_REACH, Unit.ROUNDS),
        "value": Blank(m.KOYA, slips=_one_out),
    },
}


def value_blanks(result: TiebreakValue) -> dict[str, Blank]:
    """With no unplayed round in sight, help leads to the lesson that has none."""
    tiebreak, plain = result.tiebreak, is_plain(result.card)
    if tiebreak.base in _BLANKS:
        return _BLANKS[tiebreak.base]
    buchholz = m.BUCHHOLZ if plain else m.RAW_SCORE.skill
    skill = buchholz if tiebreak.base == "BH" else m.SONNEBORN_BERGER
    cut = Blank(m.CUT_FORGOTTEN.skill if plain else m.CUT, _CUT)
    return {
        "share": Blank(skill, marks=HALF),
        "cut": _BOTH_CUTS if tiebreak.high_cuts else cut,
        "value": Blank(skill, slips=in_a_score if tiebreak.base == "BH" else in_a_sum),
    }


def value_form(result: TiebreakValue) -> Form:
    rounds = [(opponent_text(one), outcome_text(one)) for one in result.card.rounds]
    return Form(value_blanks(result), rounds={"": rounds})
