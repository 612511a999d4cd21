"""Questions as an examiner puts them, for `lesson.question`.

Any result is a question already. These also state facts that a result does not keep, such as the
player's own rating or age, or ask for only a part of its sum.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from elotutor.language import _
from elotutor.language.inputs import Number, as_date, as_games, as_rating, as_score, whole
from elotutor.subjects.calendar.questions import lists_question, notice_question
from elotutor.subjects.calendar.result import EventCalendar
from elotutor.subjects.common.cards import crosstable_table, rules_sentence
from elotutor.subjects.common.clock import as_clock
from elotutor.subjects.common.games import as_event, one_or_more
from elotutor.subjects.common.rule_names import Rules, norm_rules, rule_set
from elotutor.subjects.common.tournament import from_crosstable, place_of
from elotutor.subjects.first_rating.questions import first_rating_question
from elotutor.subjects.last_round.questions import (
    last_round_question,
    league_question,
    opponent_question,
)
from elotutor.subjects.norm_tables.questions import band_question
from elotutor.subjects.norms.mistakes import LongEvent
from elotutor.subjects.norms.questions import long_event_question, norm_question
from elotutor.subjects.performance.questions import performance_question
from elotutor.subjects.rating_change import questions as ratings
from elotutor.subjects.round_robin import questions as round_robins
from elotutor.subjects.tiebreaks.coded import Coded
from elotutor.subjects.tiebreaks.coded_questions import coded_question
from elotutor.subjects.tiebreaks.questions import encounter_question
from elotutor.subjects.time_control.questions import allowed_question, clock_question
from elotutor.subjects.titles.mistakes import NormMade
from elotutor.subjects.titles.questions import title_question
from elotutor.tutor import Worksheet

_MOST = 1000


def performance(score: Number, opponents: Sequence[Number], *, rating: Number) -> Worksheet:
    """From each opponent's rating. The player's own `rating` is there to mislead."""
    met = [*map(as_rating, opponents)]
    return performance_question(as_rating(rating), score, as_games(len(met)), met)


def performance_at(score: Number, games: Number, average: Number, *, rating: Number) -> Worksheet:
    return performance_question(as_rating(rating), score, as_games(games), as_rating(average))


def band(title: str, *, games: Number, score: Number) -> Worksheet:
    """The averages at which this score is the one needed."""
    return band_question(norm_rules(title), as_games(games), score)


def expected_score(
    rating: Number, opponents: Iterable[Number], *, rules: Rules = None
) -> Worksheet:
    met = [*map(as_rating, opponents)]
    return ratings.expected_question(as_rating(rating), met, rule_set(rules))


def k_factor(
    rating: Number, *, played: Number, peak: Number, age: Number, games: Number, rules: Rules = None
) -> Worksheet:
    """`played` are the rated games so far, and `games` those of this period."""
    history = _history(played, peak, age)
    return ratings.k_question(as_rating(rating), history, as_games(games), rule_set(rules))


def rating_change(
    rating: Number, games: Any, *, played: Number, peak: Number, age: Number, rules: Rules = None
) -> Worksheet:
    """The learner finds K. `games` is a card, or a list of cards."""
    history = _history(played, peak, age)
    return ratings.change_question(as_rating(rating), history, _events(games), rule_set(rules))


def games_counted(rating: Number, games: Any, *, rules: Rules = None) -> Worksheet:
    return ratings.counting_question(as_rating(rating), as_event(games), rule_set(rules))


def rating_list(
    start: date | str, lists: Iterable[date | str], *, rules: Rules = None
) -> Worksheet:
    """Which of these lists, each given by its first day, an event uses."""
    return ratings.list_question(as_date(start), [*map(as_date, lists)], rule_set(rules))


def first_rating(games: Any, *, rules: Rules = None, provisional: bool = False) -> Worksheet:
    return first_rating_question(_events(games), rule_set(rules), provisional=provisional)


def round_robin(
    players: Any, *, player: str | None = None, k: Number = 20, rules: Rules = None
) -> Worksheet:
    """One `player`'s change or first rating or else, under old rules, the field's average."""
    edition, event = rule_set(rules), from_crosstable(players)
    if player is None:
        return round_robins.round_robin_question(players, edition)
    own = event.players[place_of(player, event.players)]
    if own.rating:
        factor = whole(k, "K", 1, 100)
        sheet = round_robins.round_robin_change_question(players, own.name, factor, edition)
        return replace(sheet, sum=ratings.change_sum(sheet.sum.result))
    text = _(
        "This round robin is the first event of player {name}. A dash is no rating. What is the "
        "first rating?",
        name=own.name,
    )
    sheet = first_rating_question([event.card(own)], edition)
    tables = [crosstable_table(players)]
    return replace(sheet, wording=f"{text} {rules_sentence(edition)}", tables=tables)


def time_control(rate: str, white: Number, black: Number, *, rules: Rules = None) -> Worksheet:
    return clock_question(rate, (as_rating(white), as_rating(black)), rule_set(rules))


def rates_allowed(rates: Iterable[str], *, highest: Number, rules: Rules = None) -> Worksheet:
    """Each rate has two periods, as "40/90, 30+30" has. There are two games a day."""
    return allowed_question([*map(as_clock, rates)], as_rating(highest), rule_set(rules))


def norm(title: str, games: Any, *, federation: str, at_the_start: Any = None) -> Worksheet:
    """In an event of over 30 days, `at_the_start` is the same card by the first list."""
    if at_the_start is None:
        return norm_question(norm_rules(title), federation, as_event(games))
    cards = LongEvent(as_event(games), as_event(at_the_start))
    return long_event_question(norm_rules(title), federation, cards)


def league_norm(title: str, games: Any, *, federation: str) -> Worksheet:
    return league_question(norm_rules(title), federation, as_event(games))


def last_round(title: str, games: Any, *, federation: str) -> Worksheet:
    """The result needed in the card's game that is still to play."""
    return last_round_question(norm_rules(title), federation, as_event(games))


def opponent_needed(title: str, games: Any, *, federation: str) -> Worksheet:
    """The lowest rating against which a draw in one more round will do."""
    card = as_event(games)
    card = replace(card, rounds=len(card.games) + 1)
    return opponent_question(norm_rules(title), federation, card)


def title(
    title: str, norms: Iterable[dict[str, Any]], *, rating: Number, peak: Number
) -> Worksheet:
    """Each norm gives its `games`, `score` and `needed`, and may be `exempt` or `closed`."""
    made = [_norm_made(**one) for one in norms]
    return title_question(norm_rules(title), as_rating(rating), as_rating(peak), made)


def direct_encounter(score: Number, rows: Sequence[str]) -> Worksheet:
    """A row for each tied player of a Swiss, such as "* 1 . +", with a dot where not paired."""
    return encounter_question(as_score(score, _MOST), rows)


def tiebreak(
    code: str,
    crosstable: Coded,
    *,
    player: int | str | None = None,
    rules: str | None = None,
) -> Worksheet:
    """One `player`'s tie-break, from a crosstable in codes such as "+4W =2B -F3 HPB".

    Give each name its row, in the order of the numbers, or give a whole event. For the progressive
    score and the wins, the player's own row is enough.
    """
    return coded_question(code, crosstable, player, rules)


def notice(event: EventCalendar) -> Worksheet:
    """The last day to register an event."""
    return notice_question(event)


def lists(event: EventCalendar) -> Worksheet:
    """The lists that an event uses and reaches, and when its report is due."""
    return lists_question(event)


def _history(played: Number, peak: Number, age: Number) -> ratings.History:
    games = whole(played, _("Games so far"), 0, 100_000)
    return ratings.History(games, as_rating(peak), whole(age, _("Age reached this year"), 3, 120))


def _events(games: Any) -> list[Any]:
    return [*map(as_event, one_or_more(games))]


def _norm_made(
    games: Number, score: Number, needed: Number, *, exempt: bool = False, closed: bool = False
) -> NormMade:
    count = as_games(games)
    return NormMade(count, as_score(score, count), as_score(needed, count), exempt, not closed)
