"""The worksheets of a tie-break, of a direct encounter and of a round robin's ranking."""

from elotutor.core.tiebreaks.arithmetic.cards import Card, Round
from elotutor.core.tiebreaks.arithmetic.ranking import Group
from elotutor.core.tiebreaks.encounter_result import Encounter
from elotutor.core.tiebreaks.value_result import TiebreakValue
from elotutor.core.tiebreaks.wording import outcome_text, player_text, tiebreak_name
from elotutor.language import _, phrase, plural, points, show
from elotutor.sheet import Table
from elotutor.tutor import skills
from elotutor.tutor.form import HALF, Blank, Form, Task
from elotutor.tutor.slips import in_a_score, in_a_sum


def _opponent_text(one: Round) -> str:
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


def value_form(result: TiebreakValue) -> Form:
    buchholz = result.tiebreak.base == "BH"
    skill = skills.BUCHHOLZ if buchholz else skills.SONNEBORN_BERGER
    blanks = {
        "share": Blank(skill, marks=HALF, counting=skill),
        "cut": Blank(skills.CUT, phrase("Taken off by the cut")),
        "value": Blank(skill, slips=in_a_score if buchholz else in_a_sum),
    }
    rounds = [(_opponent_text(one), outcome_text(one)) for one in result.card.rounds]
    return Form(blanks, rounds={"": rounds})


def card_facts(card: Card) -> list[str]:
    system = _("It is a round robin.") if card.all_play_all else _("It is a Swiss.")
    return [system, _("Use FIDE's tie-break rules ({name}).", name=card.rules.name)]


def value_facts(result: TiebreakValue) -> dict[str, object]:
    card, name = result.card, tiebreak_name(result.tiebreak.code)
    return {"score": points(card.own.points), "rounds": len(card.rounds), "tiebreak": name}


def value_task(result: TiebreakValue) -> Task:
    rounds = result.card.rounds
    text = _(
        "A player ends on {score} out of {rounds}. Work out: {tiebreak}.", **value_facts(result)
    )
    rows = [
        [_("Opponent"), *map(_opponent_text, rounds)],
        [_("Result"), *map(outcome_text, rounds)],
    ]
    headings = [_("Round"), *map(show, range(1, len(rounds) + 1))]
    table = Table(headings, rows, words=tuple(range(len(headings))))
    return Task(" ".join([text, *card_facts(result.card)]), [table])


def results_grid(group: Group, *, totals: bool = False) -> Table:
    def mark(one: Round) -> str:
        return points(one.score) if one.kind != "forfeit" else "+" if one.score else "−"

    def cell(card: Card, other: Card) -> str:
        met = [
            one for one in card.rounds if one.opponent and one.opponent.number == other.own.number
        ]
        return "·" if card is other else " ".join(map(mark, met))

    names = [player_text(card.own) for card in group]
    rows = [
        [name, *(cell(card, other) for other in group), *[points(card.own.points)] * totals]
        for name, card in zip(names, group, strict=True)
    ]
    return Table([_("Player"), *names, *[_("Points")] * totals], rows, words=(0,))


def encounter_form(_result: Encounter) -> Form:
    skill = skills.DIRECT_ENCOUNTER
    return Form({"among": Blank(skill, marks=HALF), "first": Blank(skill)})


def encounter_endings(card: Card) -> list[str]:
    return [_("An empty box means not paired, and + or − a forfeit."), *card_facts(card)]


def encounter_task(result: Encounter) -> Task:
    first = result.group[0]
    text = _(
        "These players are tied on {score}. Does direct encounter put one of them alone in front?",
        score=points(first.own.points),
    )
    return Task(" ".join([text, *encounter_endings(first)]), [results_grid(result.group)])


def ranking_form(_result: object) -> Form:
    skill = skills.SONNEBORN_BERGER
    return Form({"value": Blank(skill, slips=in_a_sum), "place": Blank(skill, vouches=False)})
