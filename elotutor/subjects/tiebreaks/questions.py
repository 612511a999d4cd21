"""The worksheets of a tie-break, of a direct encounter and of a round robin's ranking."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from string import ascii_uppercase

from elotutor.language import InputError, _, listing, phrase, points, show
from elotutor.language.inputs import MOST_GAMES, Number, as_score
from elotutor.rules.games import DRAW, LOSS
from elotutor.rules.ranking import Group
from elotutor.rules.tiebreak_cards import (
    TIEBREAKS_2026,
    Card,
    Entrant,
    Round,
    TiebreakRules,
    cards_of,
)
from elotutor.rules.tiebreaks import SONNEBORN_BERGER, TIEBREAKS, Tiebreak
from elotutor.sheet import Step, Steps, Table
from elotutor.subjects.common.cards import Crosstable
from elotutor.subjects.common.tournament import BYES, RESULTS, from_crosstable
from elotutor.subjects.tiebreaks import mistakes as m
from elotutor.subjects.tiebreaks.encounter_result import Encounter
from elotutor.subjects.tiebreaks.forms import is_plain, opponent_text, value_form
from elotutor.subjects.tiebreaks.mistakes import DIRECT_ENCOUNTER
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.tally_result import TALLIES, Tally
from elotutor.subjects.tiebreaks.wording import (
    edition_text,
    outcome_text,
    player_text,
    tiebreak_name,
)
from elotutor.tutor import RIGHT, LookUp, Mistake, Sum, Worksheet
from elotutor.tutor.form import HALF, Blank, Form
from elotutor.tutor.slips import in_a_sum


def card_facts(card: Card) -> list[str]:
    system = _("It is a round robin.") if card.all_play_all else _("It is a Swiss.")
    return [system, _("Use FIDE's tie-break rules ({name}).", name=card.rules.name)]


def value_facts(result: TiebreakValue) -> dict[str, object]:
    card, name = result.card, tiebreak_name(result.tiebreak.code)
    rounds = card.most_games or len(card.rounds)  # A round robin's rest round is no game.
    return {"score": points(card.own.points), "rounds": rounds, "tiebreak": name}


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
    skill = DIRECT_ENCOUNTER
    return Form({"among": Blank(skill, marks=HALF), "first": Blank(skill)})


def encounter_endings(card: Card) -> list[str]:
    return [_("An empty box means not paired, and + or − a forfeit."), *card_facts(card)]


def ranking_form(_result: object) -> Form:
    skill = m.SONNEBORN_BERGER
    return Form({"value": Blank(skill, slips=in_a_sum), "place": Blank(skill, vouches=False)})


_PRODUCTS_HINT = phrase(
    "In each round, multiply the opponent's score by the points taken from them."
)
_WINS_HINT = phrase("Look at each round that gave a full point. Was it played on the board?")
HINTS = {
    "BH": phrase("Take the rounds one by one. Was the game played, and did that opponent finish?"),
    "SB": _PRODUCTS_HINT,
    "PS": phrase("How many points did the player have after round 1? And after round 2?"),
    "KS": phrase("First find the opponents who made at least 50%."),
    "WIN": _WINS_HINT,
    "WON": _WINS_HINT,
}
RULES = TIEBREAKS_2026  # Questions are written for these, so a new edition moves no figure.
Met = tuple[str, Number | None] | tuple[str, Number | None, int]
LETTERS = "ABCDEFGH"


def card_from(rounds: Sequence[Met], rules: TiebreakRules = RULES) -> Card:
    """Each round is a result's code, the opponent's score, and any rounds missed at the end."""
    own = []
    for number, (code, score, *missed) in enumerate(rounds, 1):
        name = ascii_uppercase[number - 1]
        made = None if score is None else as_score(score, MOST_GAMES)
        adjusted = (made or LOSS) + DRAW * sum(missed)
        them = None if made is None else Entrant(number, name, None, made, adjusted)
        own.append(Round(them, *(RESULTS | BYES)[code]))
    total = sum((one.score for one in own), LOSS)
    return Card(Entrant(0, "", None, total, total), own, rules)


def hint_for(card: Card, tiebreak: Tiebreak) -> str:
    if tiebreak.base == "BH" and is_plain(card):
        return _("Write down each opponent's final score. Does it matter who won?")
    return str(HINTS[tiebreak.base])


def value_sum(result: TiebreakValue, form: Callable[[TiebreakValue], Form]) -> Sum:
    card, tiebreak = result.card, result.tiebreak
    if tiebreak.base not in HINTS:
        message = _(
            "Worksheets cover direct encounter and these tie-breaks: {codes}.", codes=listing(HINTS)
        )
        raise InputError(message)
    if tiebreak.base in TALLIES:
        result = Tally(card, tiebreak)

    def redo(seen: Mistake) -> TiebreakValue:
        return replace(result, card=seen(card), tiebreak=seen(tiebreak))

    return Sum(result, redo, m.typical_of(tiebreak), form=form)


def value_worksheet(result: TiebreakValue) -> Worksheet:
    whole = value_sum(result, value_form)
    rounds = result.card.rounds
    text = _(
        "A player ends on {score} out of {rounds}. Work out their {tiebreak} tie-break.",
        **value_facts(result),
    )
    rows = [
        [_("Opponent"), *map(opponent_text, rounds)],
        [_("Result"), *map(outcome_text, rounds)],
    ]
    headings = [_("Round"), *map(show, range(1, len(rounds) + 1))]
    table = Table(headings, rows, words=tuple(range(len(headings))))
    hint = hint_for(result.card, result.tiebreak)
    return Worksheet(" ".join([text, *card_facts(result.card)]), whole, hint=hint, tables=[table])


def value_question(card: Card, code: str) -> Worksheet:
    return value_worksheet(TiebreakValue(card, TIEBREAKS[code])).asking("value")


def encounter_worksheet(result: Encounter) -> Worksheet:
    def redo(seen: Mistake) -> Encounter:
        return Encounter([*map(seen, result.group)])

    mistakes = [m.FORFEIT_AS_ENCOUNTER]
    if not Steps(result.steps())["all_met"]:
        mistakes += [m.MISSING_GAMES_OVERLOOKED, m.ONLY_IF_ALL_MET]
    whole = Sum(result, redo, mistakes, form=encounter_form)
    first = result.group[0]
    text = _(
        "These players are tied on {score}. Does direct encounter put one of them alone in front?",
        score=points(first.own.points),
    )
    hint = _("Give each rival a win in every game that is missing. Is the leader still alone?")
    wording = " ".join([text, *encounter_endings(first)])
    return Worksheet(wording, whole, hint=hint, tables=[results_grid(result.group)])


def encounter_question(score: Decimal, rows: Sequence[str]) -> Worksheet:
    """A row for each tied player of a Swiss, such as "* 1 . +", with a dot where not paired."""
    tied = [Entrant(n + 1, LETTERS[n], None, score, score) for n in range(len(rows))]
    group = []
    for own, row in zip(tied, rows, strict=True):
        met = zip(tied, row.split(), strict=True)
        rounds = [Round(them, *RESULTS[code]) for them, code in met if code in RESULTS]
        group.append(Card(own, rounds, RULES))
    among = [f"among.{own.number}" for own in tied]
    return encounter_worksheet(Encounter(group)).asking(*among, "first")


def round_robin_cards(rows: Crosstable) -> list[Card]:
    return cards_of(from_crosstable(rows), RULES, None)


def _place(scores: Sequence[Decimal], own: int, *values: Decimal) -> int:
    keys = [*zip(scores, values, strict=True)]
    return 1 + sum(key > keys[own] for key in keys)


def _ranking(cards: Sequence[Card]) -> LookUp:
    values = []
    for card in cards:
        sum_ = Steps(TiebreakValue(card, SONNEBORN_BERGER).steps())
        step, label = sum_.named["value"], f"{card.own.name} · Sonneborn-Berger"
        working = sum_.line("value").working
        name = f"value.{card.own.number}"
        values.append(
            replace(
                step, name=name, label=label, given=step.figure, rule=None, uses=(), working=working
            )
        )
    scores, names, places = [card.own.points for card in cards], [s.name for s in values], []
    for own_place, card in enumerate(cards):
        rule = partial(_place, scores, own_place)
        label = f"{card.own.name} · " + _("Place")
        working = _("Points: {score}.", score=points(card.own.points))

        places.append(
            Step(f"place.{card.own.number}", label, rule=rule, uses=names, working=working)
        )

    def verdict(steps: Steps) -> str:
        ranked = sorted(cards, key=lambda card: steps[f"place.{card.own.number}"])
        return _("Standings") + ": " + listing(card.own.name for card in ranked)

    return LookUp([*values, *places], verdict, edition_text(RULES))


def ranking_task() -> str:
    return _("Give every player's Sonneborn-Berger, tied or not, and every player's place.")


def ranking_question(rows: Crosstable) -> Worksheet:
    cards = round_robin_cards(rows)

    def redo(seen: Mistake) -> LookUp:
        return _ranking([*map(seen, cards)])

    whole = Sum(redo(RIGHT), redo, [m.DRAWS_WHOLE, m.DRAWS_LEFT_OUT], form=ranking_form)
    text = _("Rank this round robin by points, and then by Sonneborn-Berger.")
    tables = [results_grid(cards, totals=True)]
    sheet = Worksheet(f"{text} {ranking_task()}", whole, hint=str(_PRODUCTS_HINT), tables=tables)
    return sheet.asking(*whole.steps().named)
