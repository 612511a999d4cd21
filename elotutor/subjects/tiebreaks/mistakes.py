"""The skills, and the typical mistakes, in working out a tie-break."""

from collections.abc import Callable
from dataclasses import fields, replace
from decimal import Decimal
from typing import Any

from elotutor.language import phrase
from elotutor.rules.games import DRAW, LOSS, WIN, Kind
from elotutor.rules.tiebreak_cards import Card, Round
from elotutor.rules.tiebreaks import Shares, Tiebreak, lowest_share, opponents_scores
from elotutor.sheet import Steps
from elotutor.tutor import Alteration, Mistake, other, other_rule
from elotutor.tutor.mistake import bent_rule
from elotutor.tutor.skills import Skill

BUCHHOLZ = Skill(
    "buchholz",
    "18",
    "c03",
    phrase("Buchholz"),
    phrase("Add up the final scores of all the opponents, whatever the result against them."),
    uses_tables=False,
)
DUMMY = Skill(
    "dummy",
    "24",
    "unplayed",
    phrase("The dummy opponent"),
    phrase(
        "A bye or a forfeit counts as a game against a dummy, who has the player's own score, up "
        "to a limit. For a forfeit, the limit is the paired opponent's score. For a bye, it is "
        "half the number of rounds."
    ),
    uses_tables=False,
)
CUT = Skill(
    "cut",
    "24",
    "unplayed",
    phrase("Which round is cut"),
    phrase(
        "If the player asked for a bye or lost by forfeit, drop that round first. Otherwise drop "
        "the lowest figure."
    ),
    uses_tables=False,
    met_earlier={"18": "c03"},
)
SONNEBORN_BERGER = Skill(
    "sonneborn-berger",
    "18",
    "c02",
    phrase("Sonneborn-Berger"),
    phrase(
        "Add the whole score of each opponent beaten, and half that of each one held to a draw."
    ),
    uses_tables=False,
)
DIRECT_ENCOUNTER = Skill(
    "direct-encounter",
    "18",
    "c02",
    phrase("Direct encounter"),
    phrase(
        "Count the games that the tied players really played against each other. If some have not "
        "met, the leader goes first only if no rival could catch up by winning the missing "
        "games."
    ),
    uses_tables=False,
)
MEDIAN = Skill(
    "median",
    "24",
    "median",
    phrase("Median Buchholz"),
    phrase("Drop the round that Cut-1 would drop, and then the highest figure that is left."),
    uses_tables=False,
)
PROGRESSIVE = Skill(
    "progressive",
    "24",
    "progressive",
    phrase("Progressive score"),
    phrase(
        "Write down the player's score after each round, byes and forfeits included, and add "
        "those figures up. Cut-1 leaves out the first."
    ),
    uses_tables=False,
)
KOYA = Skill(
    "koya",
    "24",
    "koya",
    phrase("Koya"),
    phrase(
        "In a round robin, add the player's points against the opponents who made at least half "
        "of the highest score possible."
    ),
    uses_tables=False,
)
WINS = Skill(
    "wins",
    "24",
    "wins",
    phrase("Number of wins"),
    phrase(
        "WIN counts every round that gave a full point, played or not. WON counts only the games "
        "won on the board."
    ),
    uses_tables=False,
)


def _other_rounds(change: Callable[[Round], Round]) -> Alteration:
    return other(Card, lambda card: replace(card, rounds=[*map(change, card.rounds)]))


def _other_dummy(dummy: Callable[[Card, Round], Any]) -> Alteration:
    class Altered(Card):
        def dummy(self, one: Round) -> Any:
            return dummy(self, one)

    def altered(card: Card) -> Card:
        return Altered(**{one.name: getattr(card, one.name) for one in fields(card) if one.init})

    return other(Card, altered)


def _unadjusted(one: Round) -> Round:
    them = one.opponent
    return one._replace(opponent=them and them._replace(adjusted=them.points))


def _draws_as(score: Decimal) -> Alteration:
    def counted(one: Round) -> Round:
        return one._replace(score=score, awarded=None) if one.score == DRAW else one

    return _other_rounds(counted)


def _without_points(*kinds: Kind) -> Alteration:
    def counted(one: Round) -> Round:
        return one._replace(score=LOSS, awarded=None) if one.kind in kinds else one

    return _other_rounds(counted)


def _as_played(*kinds: Kind) -> Alteration:
    return _other_rounds(lambda one: one._replace(kind=Kind.PLAYED) if one.kind in kinds else one)


def _unless_lost(card: Card) -> Shares:
    both = zip(opponents_scores(card), card.rounds, strict=True)
    return [LOSS if one.kind is Kind.PLAYED and not one.score else share for share, one in both]


def _as_if_all_had_met(steps: Steps) -> Steps:
    missing = steps.if_reached("missing") or []
    return steps.with_rule("missing", lambda: [0] * len(missing))


_BYES = (Kind.PAIRING_BYE, Kind.FULL_BYE, Kind.HALF_BYE, Kind.BYE)
LOSSES_LEFT_OUT = Mistake(
    "losses-left-out",
    BUCHHOLZ,
    phrase("Buchholz counts every opponent's score, even where the player lost the game."),
    other(Tiebreak, lambda tiebreak: replace(tiebreak, shares=_unless_lost)),
)
RAW_SCORE = Mistake(
    "withdrawn-raw-score",
    replace(
        BUCHHOLZ,
        lesson="24",
        paragraph="unplayed",
        rule=phrase(
            "Add up the opponents' scores. If an opponent withdrew, count a draw for each round "
            "missed at the end. For the player's own bye or forfeit, count an imaginary opponent, "
            "called a dummy."
        ),
    ),
    phrase("An opponent who withdrew counts with a draw for each round missed at the end."),
    _other_rounds(_unadjusted),
)
OPPONENT_FOR_DUMMY = Mistake(
    "opponent-for-dummy",
    DUMMY,
    phrase("A forfeit is a game against a dummy, who never has more than the player's own score."),
    _other_dummy(lambda card, r: r.opponent.adjusted if r.opponent else Card.dummy(card, r)),
)
NO_DUMMY = Mistake(
    "no-dummy",
    DUMMY,
    phrase("An unplayed round was left out. It counts, as a game against a dummy."),
    _other_dummy(lambda _card, _round: LOSS),
)
NO_DUMMY_AS_A_DASH = NO_DUMMY.made_by(_other_dummy(lambda _card, _round: None))
OLD_DUMMY = Mistake(
    "dummy-of-2024",
    DUMMY,
    phrase(
        "Today the dummy's score has a limit: the paired opponent's score for a forfeit, and half "
        "the number of rounds for a bye. Until February 2026 it had none."
    ),
    other(Card, lambda card: replace(card, rules=replace(card.rules, limits_dummy=False))),
)
LOWEST_CUT = Mistake(
    "lowest-cut",
    CUT,
    phrase("The lowest figure was cut. A requested bye or a forfeit loss is cut before any other."),
    other(Tiebreak, lambda tiebreak: replace(tiebreak, lowest=lowest_share)),
)
CUT_FORGOTTEN = Mistake(
    "cut-forgotten",
    CUT.as_met_in("18"),
    phrase("Nothing was cut. This tie-break leaves a round out."),
    other_rule("cut", lambda *_shares: LOSS),
)
DRAWS_WHOLE = Mistake(
    "draws-whole",
    SONNEBORN_BERGER,
    phrase("A draw brings in half of the opponent's score, not all of it."),
    _draws_as(WIN),
)
DRAWS_LEFT_OUT = Mistake(
    "draws-left-out",
    SONNEBORN_BERGER,
    phrase("The draws were left out. Each brings in half of the opponent's score."),
    _draws_as(LOSS),
)
MISSING_GAMES_OVERLOOKED = Mistake(
    "missing-games-overlooked",
    DIRECT_ENCOUNTER,
    phrase(
        "Some of these players have not met. The leader goes first only if no rival could catch "
        "up by winning the missing games."
    ),
    other(Steps, _as_if_all_had_met),
)
ONLY_IF_ALL_MET = Mistake(
    "only-if-all-met",
    DIRECT_ENCOUNTER,
    phrase("A player whom nobody could catch goes first, even if some of the others have not met."),
    other_rule("first", lambda *_figures: None),
)
FORFEIT_AS_ENCOUNTER = Mistake(
    "forfeit-as-encounter",
    DIRECT_ENCOUNTER,
    phrase("A forfeit was counted. In a Swiss, direct encounter takes only games on the board."),
    _other_rounds(lambda one: one._replace(kind=Kind.PLAYED) if one.opponent else one),
)
HIGHEST_KEPT = Mistake(
    "highest-kept",
    MEDIAN,
    phrase("The cut was made at one end only. The median drops the highest figure too."),
    other(Tiebreak, lambda tiebreak: replace(tiebreak, high_cuts=0)),
)
NOT_RUNNING = Mistake(
    "results-not-running",
    PROGRESSIVE,
    phrase("Each round counts with all the points made so far, and not just with its own result."),
    bent_rule("share", lambda rule, _before: rule(LOSS)),
)
UNPLAYED_NOT_RUNNING = Mistake(
    "unplayed-points-left-out",
    PROGRESSIVE,
    phrase("The points of a bye or a forfeit win go into the running score like any others."),
    _without_points(Kind.FORFEIT, *_BYES),
)
LAST_ROUND_LEFT_OUT = Mistake(
    "last-round-left-out",
    PROGRESSIVE,
    phrase("The score after the last round is one of the figures to add."),
    bent_rule("value", lambda rule, *shares: rule(*shares[:-1])),
)
EXACTLY_HALF_LEFT_OUT = Mistake(
    "exactly-half-left-out",
    KOYA,
    phrase("An opponent with exactly half of the highest score possible counts too."),
    bent_rule("counted", lambda rule, limit: rule(limit + DRAW)),
)
LIMIT_BY_PLAYERS = Mistake(
    "half-of-the-players",
    KOYA,
    phrase("Halve the number of games that each player has, and not the number of players."),
    other(Card, lambda card: replace(card, most_games=len(card.others))),
)
KOYA_AS_BUCHHOLZ = Mistake(
    "koya-opponents-scores",
    KOYA,
    phrase("Koya adds the player's own points against those opponents, and not their scores."),
    _other_rounds(lambda one: one._replace(awarded=one.opponent and one.opponent.points)),
)
KOYA_WINS_ONLY = Mistake(
    "koya-draws-left-out",
    KOYA,
    phrase("The draws were left out. A draw with one of those opponents adds half a point."),
    _draws_as(LOSS),
)
BYE_NO_WIN = Mistake(
    "bye-left-out-of-wins",
    WINS,
    phrase("A bye that gave a full point counts for WIN."),
    _without_points(*_BYES),
)
ONLY_GAMES_WON = Mistake(
    "only-games-won",
    WINS,
    phrase("Only games were counted. WIN also counts forfeit wins and byes of a full point."),
    _without_points(Kind.FORFEIT, *_BYES),
    includes=BYE_NO_WIN.name,
)
UNPLAYED_AS_WON = Mistake(
    "unplayed-as-won",
    WINS,
    phrase("WON counts only games won on the board, so no bye or forfeit adds to it."),
    _as_played(Kind.FORFEIT, *_BYES),
)
FORFEIT_AS_WON = Mistake(
    "forfeit-as-won",
    WINS,
    phrase("A forfeit win was not won on the board, so it does not count for WON."),
    _as_played(Kind.FORFEIT),
    includes=UNPLAYED_AS_WON.name,
)


def typical_of(tiebreak: Tiebreak) -> list[Mistake]:
    unplayed = [RAW_SCORE, OPPONENT_FOR_DUMMY, NO_DUMMY, NO_DUMMY_AS_A_DASH, OLD_DUMMY]
    median = [HIGHEST_KEPT] if tiebreak.high_cuts else []
    ending = CUT_FORGOTTEN if tiebreak.low_cuts else LAST_ROUND_LEFT_OUT
    return {
        "BH": [*unplayed, CUT_FORGOTTEN, LOWEST_CUT, LOSSES_LEFT_OUT, *median],
        "SB": [*unplayed, CUT_FORGOTTEN, DRAWS_WHOLE, DRAWS_LEFT_OUT],
        "PS": [NOT_RUNNING, UNPLAYED_NOT_RUNNING, ending],
        "KS": [EXACTLY_HALF_LEFT_OUT, LIMIT_BY_PLAYERS, KOYA_AS_BUCHHOLZ, KOYA_WINS_ONLY],
        "WIN": [BYE_NO_WIN, ONLY_GAMES_WON],
        "WON": [UNPLAYED_AS_WON, FORFEIT_AS_WON],
    }[tiebreak.base]
