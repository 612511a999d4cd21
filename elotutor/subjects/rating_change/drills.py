"""Other ways of putting the questions of lessons 05 to 07."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elotutor.language import _, listing, phrase, show
from elotutor.rules.editions import RuleSet
from elotutor.rules.time_control import clock_fault
from elotutor.subjects.common import invent
from elotutor.subjects.common.cards import event_facts, rules_sentence
from elotutor.subjects.common.clock import as_clock
from elotutor.subjects.common.games import Event
from elotutor.subjects.drill import Aim, Drill
from elotutor.subjects.rating_change import mistakes as m
from elotutor.subjects.rating_change import questions
from elotutor.subjects.rating_change.expected_result import ExpectedScore
from elotutor.subjects.rating_change.k_result import KFactor
from elotutor.subjects.rating_change.questions import History
from elotutor.subjects.rating_change.result import RatingChange
from elotutor.subjects.subject import Subject
from elotutor.tutor import Dice, Mistake, Worksheet
from elotutor.tutor.in_parts import cases_table, in_parts


def expected_score(rating: int, opponents: Sequence[int]) -> list[str]:
    facts = {"rating": rating, "ratings": listing(opponents)}
    return [
        _(
            "A player has seen the pairings, and asks you: “I am rated {rating}, and my opponents "
            "are rated {ratings}. How many points am I expected to make?” Answer to two "
            "decimals.",
            **facts,
        ),
        _(
            "Own rating: {rating}. Opponents' ratings: {ratings}. Give the expected score, to two "
            "decimals.",
            **facts,
        ),
    ]


def k_factors() -> list[str]:
    return [
        _(
            "Your federation is checking its rating report, and asks you which K applies to each "
            "of these players in this period."
        ),
        _("Each row is one player. Give the K by which the games of the period are rated."),
    ]


def rating_change(rating: int, player: History) -> list[str]:
    facts = {"rating": rating, **player._asdict()}
    return [
        _(
            "A player hands you this card: “These are all my games of the period. I am rated "
            "{rating}, and my highest rating is {peak}. I turn {age} this year, and I had {games} "
            "rated games before these. What is my change, and my new rating?”",
            **facts,
        ),
        _(
            "Rating: {rating}. Highest rating: {peak}. Age reached this year: {age}. Earlier "
            "rated games: {games}. The card has every game of the period. Give the change and the "
            "new rating.",
            **facts,
        ),
    ]


def games_that_count(rating: int) -> list[str]:
    return [
        _(
            "After a Swiss, a player rated {rating} shows you this card: “How many of my games "
            "will be rated, and how many points did I make in those?”",
            rating=rating,
        ),
        _(
            "The rating officer queries this card from a Swiss. The player is rated {rating}. "
            "Report the number of games that are rated, and the score in them.",
            rating=rating,
        ),
    ]


def rating_list(start: date) -> list[str]:
    return [
        _(
            "An organiser writes: “Our open begins on {day}, and runs into the next month. I am "
            "loading the players' ratings. Which list should I download?”",
            day=start,
        ),
        _(
            "First round: {day}. Last round: in the following month. Name the rating list that "
            "applies.",
            day=start,
        ),
    ]


# Drills for lessons 05 to 07.


_PAST_THE_LIMIT = m.LIMIT_FORGOTTEN, m.K_ROUNDED_UP


class Opponents(NamedTuple):
    rating: int
    opponents: Sequence[int]

    def question(self, rules: RuleSet) -> Worksheet:
        question = questions.expected_question(*self, rules)
        return question.also_put(expected_score(*self), rules_sentence(rules))


class Player(NamedTuple):
    rating: int
    history: questions.History
    period_games: int


class Players(NamedTuple):
    players: Sequence[Player]

    def question(self, rules: RuleSet) -> Worksheet:
        headings = [_("Rating"), _("Highest rating"), _("Age this year"), _("Games so far")]
        rows = [
            [*map(show, (rating, history.peak, history.age, history.games, games))]
            for rating, history, games in self.players
        ]
        task = _("Which K does each player have for this period?")
        return in_parts(
            f"{task} {rules_sentence(rules)}",
            [questions.k_question(*player, rules) for player in self.players],
            [cases_table([*headings, _("Games in the period")], rows)],
        ).also_put(k_factors(), rules_sentence(rules))


class RatedCard(NamedTuple):
    rating: int
    history: questions.History
    card: Event

    def question(self, rules: RuleSet) -> Worksheet:
        rating, history, card = self
        question = questions.change_question(rating, history, [card], rules, guided=True)
        return question.also_put(rating_change(rating, history), *event_facts(card, rules))


class CardToCount(NamedTuple):
    rating: int
    card: Event

    def question(self, rules: RuleSet) -> Worksheet:
        question = questions.counting_question(*self, rules)
        return question.also_put(games_that_count(self.rating), rules_sentence(rules))


class FirstDay(NamedTuple):
    start: date
    lists: Sequence[date]  # Those to choose from.

    def question(self, rules: RuleSet) -> Worksheet:
        question = questions.list_question(*self, rules)
        return question.also_put(rating_list(self.start), rules_sentence(rules))


def _opponents(dice: Dice, own: int, count: int, aim: Aim) -> list[int]:
    """Where the cap is the trap, one opponent lies far beyond it."""
    opponents = invent.near(dice, own, count)
    if {m.CAP_FORGOTTEN, m.OTHER_CAP, m.CAP_ABOVE_2650} & {*aim}:
        gap = dice.between(420, 620)
        opponents[0] = own - gap if own - gap >= invent.LOWEST else own + gap
    if m.CAP_ONCE in aim:
        opponents[:2] = [max(own - dice.between(420, 620), invent.LOWEST) for _game in range(2)]
    return opponents


def _expected(dice: Dice, _rules: RuleSet, aim: Aim) -> Opponents:
    own = dice.between(2650, 2740) if m.CAP_ABOVE_2650 in aim else dice.between(1600, 2500)
    return Opponents(own, dice.shuffled(_opponents(dice, own, dice.between(4, 5), aim)))


def _expected_aims(rules: RuleSet) -> list[Aim]:
    always: list[Aim] = [
        [m.CAP_FORGOTTEN, m.OTHER_EXPECTATION, m.PD_WRONG_TABLE],
        [m.OTHER_CAP, m.COLUMNS_SWAPPED],
    ]
    by_game: list[Aim] = [] if rules.against_average else [[m.CAP_ABOVE_2650, m.OTHER_EXPECTATION]]
    no_table: list[Aim] = [[trap, m.CAP_FORGOTTEN] for trap in (m.PD_STRAIGHT_LINE, m.PD_FORMULA)]
    return [*always, *by_game, *no_table]


def _player(dice: Dice, rules: RuleSet, trap: Mistake | None) -> tuple[int, questions.History]:
    """A rating and a history, such that this mistake gives the wrong K."""
    rating, games, age = dice.between(1600, 2280), dice.between(60, 400), dice.between(21, 65)
    peak = rating + dice.between(0, 19)
    if trap is m.PEAK_FORGOTTEN:
        top = rules.top_rating.lowest if rules.own else 2400
        rating, peak = dice.between(top - 90, top - 5), dice.between(top + 1, top + 40)
    elif trap in (m.JUNIOR_FORGOTTEN, *_PAST_THE_LIMIT):
        age = dice.between(12, 17)
    elif trap in (m.NEWCOMER_FORGOTTEN, m.NEWCOMER_K_25):
        games = min(dice.between(9, 20), rules.established_games - 1)
    return rating, questions.History(games, peak, age)


def _k(dice: Dice, rules: RuleSet, aim: Aim) -> Players:
    players = [
        Player(
            *_player(dice, rules, trap),
            dice.between(18, 27) if trap in _PAST_THE_LIMIT else dice.between(5, 9),
        )
        for trap in dice.shuffled(aim)
    ]
    return Players(players)


def _k_aims(rules: RuleSet) -> list[Aim]:
    always: Aim = [m.PEAK_FORGOTTEN, m.NEWCOMER_FORGOTTEN, m.OUTDATED_K]
    today: Aim = [m.JUNIOR_FORGOTTEN, m.LIMIT_FORGOTTEN, m.PEAK_FORGOTTEN]
    rounding: Aim = [m.K_ROUNDED_UP, m.NEWCOMER_FORGOTTEN, m.PEAK_FORGOTTEN]
    return [always, today, rounding] if rules.junior else [always]


def _rates_with_c(rules: RuleSet, highest: int) -> list[str]:
    """Those at which every game of the card is rated."""
    if not rules.own:
        return ["20+10", "25+5", "50+10", "60+30"]
    limits = sorted({*rules.coefficients, *rules.minutes.values()})
    rates = ["{}+{}".format(*invent.rate_reaching(minutes)) for minutes in limits]
    return [rate for rate in rates if not clock_fault(as_clock(rate), highest, rules)]


def _change(dice: Dice, rules: RuleSet, aim: Aim) -> RatedCard:
    own, player = _player(dice, rules, aim[0])
    games = invent.played(dice, own, _opponents(dice, own, dice.between(4, 6), aim))
    games += [invent.forfeit(dice, own)] if m.FORFEIT_COUNTED in aim else []
    games += (
        [invent.against_unrated(dice)] if {m.UNRATED_COUNTED, m.ALL_POINTS_COUNTED} & {*aim} else []
    )
    highest = max(own, *(game.rating or 0 for game in games))
    rates = _rates_with_c(rules, highest) if rules.coefficients else []
    clock = dice.one_of(rates) if rates else None
    return RatedCard(own, player, Event(dice.shuffled(games), time_control=clock))


def _seven_games(dice: Dice, rules: RuleSet, aim: Aim) -> RatedCard:
    own, player = _player(dice, rules, aim[0])
    games = invent.played(dice, own, _opponents(dice, own, 7, aim))
    return RatedCard(own, player, Event(dice.shuffled(games)))


def _needs_rounding(question: Worksheet) -> bool:
    """No source says how the article rounds an exact half."""
    return bool(2 * question.sum.result.change % 1)


def _has_two_decimals(question: Worksheet) -> bool:
    return _needs_rounding(question) and not 100 * question.sum.result.change % 1


def _seven_games_aims(_rules: RuleSet) -> list[Aim]:
    traps = [m.OUTDATED_K, m.PEAK_FORGOTTEN, m.NEWCOMER_FORGOTTEN]
    return [[trap, m.CAP_FORGOTTEN] for trap in traps]


def _change_aims(rules: RuleSet) -> list[Aim]:
    last = m.C_FORGOTTEN if rules.coefficients else m.CHANGE_CUT_OFF
    aims: list[Aim] = [
        [m.OUTDATED_K, m.CAP_FORGOTTEN, m.FORFEIT_COUNTED],
        [m.PEAK_FORGOTTEN, m.CAP_FORGOTTEN, last],
        [m.JUNIOR_FORGOTTEN if rules.junior else m.NEWCOMER_FORGOTTEN, m.UNRATED_COUNTED, last],
        [m.CHANGE_REVERSED, m.ALL_POINTS_COUNTED],
    ]
    today: list[Aim] = [[m.NEWCOMER_K_25, m.EACH_GAME_ROUNDED], [m.PEAK_FORGOTTEN, m.CAP_ONCE]]
    return [*aims, *today] if rules.junior else aims


def _counting(dice: Dice, _rules: RuleSet, _aim: Aim) -> CardToCount:
    own = dice.between(1500, 2100)
    games = invent.played(dice, own, invent.near(dice, own, dice.between(3, 5)))
    games += [invent.against_unrated(dice) for _game in range(dice.between(1, 2))]
    games += [invent.forfeit(dice, own), invent.bye(dice)]
    return CardToCount(own, Event(dice.shuffled(games)))


def _rating_list(dice: Dice, rules: RuleSet, _aim: Aim) -> FirstDay:
    year, month = 2026 if rules.start or rules.own else 2005, dice.between(1, 12)
    first = month - (month - 1) % 3 - 1  # Of the quarter, counted from 0.
    months = [date(year + n // 12, n % 12 + 1, 1) for n in range(first, first + 4)]
    start = date(year, month, dice.between(22, 28))
    return FirstDay(start, sorted({*months, rules.list_in_force(start)}))


_COUNTING_AIMS: list[Aim] = [[m.FORFEIT_COUNTED, m.UNRATED_COUNTED]]
_LIST_AIMS: list[Aim] = [[m.LIST_AT_THE_END, m.OTHER_LISTS]]
SUBJECT = Subject(
    topics={
        "05": phrase("Expected score"),
        "06": phrase("Rating change and K"),
        "07": phrase("Which games count"),
    },
    teaching=m,
    worksheets={
        ExpectedScore: questions.expected_worksheet,
        KFactor: questions.k_worksheet,
        RatingChange: questions.change_worksheet,
    },
    kinds=[
        Drill("expected-score", "05", Opponents, _expected, _expected_aims, number=5, marks=3),
        Drill("k-factor", "06", Players, _k, _k_aims, number=6),
        Drill(
            "rating-change",
            "06",
            RatedCard,
            _change,
            _change_aims,
            suits=_has_two_decimals,
            by_turns=True,
            number=7,
            marks=4,
        ),
        Drill(
            "games-that-count", "07", CardToCount, _counting, lambda _r: _COUNTING_AIMS, number=8
        ),
        Drill("rating-list", "07", FirstDay, _rating_list, lambda _r: _LIST_AIMS, number=9),
    ],
    # Question 14 of FIDE's sample exam, for recipes.
    samples=[
        Drill(
            "fide-rating-change",
            "06",
            RatedCard,
            _seven_games,
            _seven_games_aims,
            suits=_needs_rounding,
            by_turns=True,
            number=20,
            marks=4,
        )
    ],
)
