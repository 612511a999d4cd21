"""The drills for lessons 18 and 24, and questions 21 to 23 of FIDE's sample exam."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import combinations
from typing import NamedTuple

from elotutor.language import _, phrase, points
from elotutor.rules.editions import RuleSet
from elotutor.rules.games import DRAW
from elotutor.rules.tiebreak_cards import Card
from elotutor.subjects.common.cards import Crosstable
from elotutor.subjects.common.tournament import RESULTS
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.subject import Subject
from elotutor.subjects.tiebreaks import coded_drills, questions
from elotutor.subjects.tiebreaks import mistakes as m
from elotutor.subjects.tiebreaks import questions as cells
from elotutor.subjects.tiebreaks.encounter_result import Encounter
from elotutor.subjects.tiebreaks.questions import LETTERS
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.tutor import Dice, Worksheet

_OPPOSITE = {"1": "0", "0": "1", "½": "½", "+": "-", "-": "+", ".": "."}


class Met(NamedTuple):
    result: str
    opponents_score: Decimal | None = None
    rounds_missed: int = 0  # By that opponent, at the end.


class SwissCard(NamedTuple):
    rounds: Sequence[Met]
    tiebreak: str

    def question(self, _rules: RuleSet) -> Worksheet:
        return _framed(questions.card_from(self.rounds), self.tiebreak)


class RoundRobinLine(NamedTuple):
    crosstable: Crosstable
    player: str

    def question(self, _rules: RuleSet) -> Worksheet:
        cards = {card.own.name: card for card in questions.round_robin_cards(self.crosstable)}
        return _framed(cards[self.player], "SB")


class Tie(NamedTuple):
    score: Decimal
    results: Sequence[str]  # Among themselves: a row for each player.

    def question(self, _rules: RuleSet) -> Worksheet:
        question = questions.encounter_question(*self)
        others = [
            _(
                "The organiser asks: “They all have {score}, and our first tie-break is direct "
                "encounter. Who gets the trophy by it, if anyone?”",
                score=points(self.score),
            ),
            _(
                "These players all end on {score}. Name the leader by direct encounter, if there "
                "is one.",
                score=points(self.score),
            ),
        ]
        return question.also_put(others, *cells.encounter_endings(question.sum.result.group[0]))


class Unranked(NamedTuple):
    crosstable: Crosstable

    def question(self, _rules: RuleSet) -> Worksheet:
        others = [
            _("The last game is over, and Sonneborn-Berger breaks the ties in the standings."),
            _("An organiser hands you this crosstable: “We use Sonneborn-Berger. Who came where?”"),
        ]
        return questions.ranking_question(self.crosstable).also_put(
            others, questions.ranking_task()
        )


def _swiss_card(dice: Dice, rounds: int, unplayed: str, *, withdrawal: bool) -> list[Met]:
    """One round is `unplayed`. Each opponent's score fits the result against the player."""
    codes = dice.shuffled([unplayed, *(dice.one_of("1111½½0") for _round in range(rounds - 1))])
    early = [n for n, code in enumerate(codes[:-2]) if code != unplayed]
    leaver = dice.one_of(early) if withdrawal else None
    met: list[Met] = []
    for place, code in enumerate(codes):
        if code not in RESULTS:
            met.append(Met(code))
            continue
        missed = dice.between(1, min(3, rounds - place - 2)) if place == leaver else 0
        others = rounds - 1 - missed
        from_others = DRAW * dice.between(others // 2, 2 * others - 1)
        met.append(Met(code, 1 - RESULTS[code][1] + from_others, missed))
    return met


def _framed(card: Card, code: str) -> Worksheet:
    question = questions.value_question(card, code)
    facts = cells.value_facts(question.sum.result)
    others = [
        _(
            "At the prize-giving you are asked: “I made {score} in {rounds} rounds. What do I "
            "have on {tiebreak}?”",
            **facts,
        ),
        _(
            "The event's tie-break is {tiebreak}. What is its value for this player, who made "
            "{score} in {rounds} rounds?",
            **facts,
        ),
    ]
    return question.also_put(others, *cells.card_facts(card))


def _buchholz(dice: Dice, _rules: RuleSet, aim: Aim) -> SwissCard:
    cut = m.LOWEST_CUT in aim
    unplayed = dice.one_of("H-" if cut else "++-UH")
    card = _swiss_card(dice, dice.between(5, 7), unplayed, withdrawal=m.RAW_SCORE in aim)
    return SwissCard(card, "BH-C1" if cut else "BH")


def _plain(dice: Dice, _rules: RuleSet, _aim: Aim) -> SwissCard:
    """Every game was played, and one of them lost."""
    return SwissCard(_swiss_card(dice, dice.between(5, 7), "0", withdrawal=False), "BH-C1")


def _sample(
    rounds: int, unplayed: str, code: str, dice: Dice, _rules: RuleSet, _aim: Aim
) -> SwissCard:
    return SwissCard(_swiss_card(dice, rounds, unplayed, withdrawal=False), code)


def _grid(dice: Dice, size: int, results: Sequence[str]) -> list[str]:
    grid = [["*"] * size for _player in range(size)]
    for one, other in combinations(range(size), 2):
        grid[one][other] = dice.one_of(results)
        grid[other][one] = _OPPOSITE[grid[one][other]]
    return [*map(" ".join, grid)]


def _round_robin(dice: Dice, size: int) -> Crosstable:
    return [(LETTERS[n], None, row) for n, row in enumerate(_grid(dice, size, "1½0"))]


def _sonneborn_berger(dice: Dice, _rules: RuleSet, _aim: Aim) -> RoundRobinLine:
    rows = _round_robin(dice, dice.between(6, 8))
    return RoundRobinLine(rows, dice.one_of(LETTERS[: len(rows)]))


def _encounter(dice: Dice, _rules: RuleSet, _aim: Aim) -> Tie | None:
    score, rows = Decimal(dice.between(10, 17)) / 2, _grid(dice, dice.between(4, 5), "1100½..+-")
    return Tie(score, rows) if "".join(rows).count("+") == 1 else None


def _ranking(dice: Dice, _rules: RuleSet, _aim: Aim) -> Unranked | None:
    """At least two ties on points."""
    rows = _round_robin(dice, len(LETTERS))
    scores = {card.own.points for card in questions.round_robin_cards(rows)}
    return Unranked(rows) if len(scores) <= len(rows) - 3 else None


def _parts_every_tie(question: Worksheet) -> bool:
    return len({*question.answers[len(LETTERS) :]}) == len(LETTERS)


_DRAWS = [m.DRAWS_WHOLE, m.DRAWS_LEFT_OUT]
_PLAIN = [m.LOSSES_LEFT_OUT, m.CUT_FORGOTTEN]
_DUMMIES: list[Aim] = [
    [m.OPPONENT_FOR_DUMMY, m.RAW_SCORE],
    [m.NO_DUMMY, m.OLD_DUMMY],
    [m.LOWEST_CUT, m.CUT_FORGOTTEN, m.RAW_SCORE],
]
_ENCOUNTERS: list[Aim] = [
    [m.MISSING_GAMES_OVERLOOKED, m.FORFEIT_AS_ENCOUNTER],
    [m.ONLY_IF_ALL_MET, m.FORFEIT_AS_ENCOUNTER],
]
SUBJECT = Subject(
    topics={"18": phrase("Tie-breaks"), "24": phrase("More tie-breaks")},
    teaching=m,
    worksheets={
        TiebreakValue: questions.value_worksheet,
        Encounter: questions.encounter_worksheet,
    },
    kinds=[
        Drill("plain-buchholz", "18", SwissCard, _plain, lambda _r: [_PLAIN], number=54, marks=2),
        Drill(
            "sonneborn-berger",
            "18",
            RoundRobinLine,
            _sonneborn_berger,
            lambda _r: [_DRAWS],
            number=27,
            marks=3,
        ),
        Drill(
            "direct-encounter",
            "18",
            Tie,
            _encounter,
            lambda _r: _ENCOUNTERS,
            by_turns=True,
            number=28,
            marks=2,
        ),
        Drill("buchholz", "24", SwissCard, _buchholz, lambda _r: _DUMMIES, number=26, marks=2),
        *coded_drills.KINDS,
    ],
    samples=[
        Drill(
            "fide-ranking",
            "18",
            Unranked,
            _ranking,
            lambda _r: [_DRAWS],
            suits=_parts_every_tie,
            number=23,
            marks=4,
        ),
        Drill(
            "fide-buchholz",
            "24",
            SwissCard,
            partial(_sample, 6, "+", "BH"),
            lambda _r: [[m.OLD_DUMMY, m.NO_DUMMY], [m.OPPONENT_FOR_DUMMY, m.NO_DUMMY]],
            number=24,
            marks=2,
        ),
        Drill(
            "fide-buchholz-cut",
            "24",
            SwissCard,
            partial(_sample, 5, "-", "BH-C1"),
            lambda _r: [[m.LOWEST_CUT, m.CUT_FORGOTTEN]],
            number=25,
            marks=3,
        ),
    ],
    has_old_rules=False,
)
