"""Drills for lessons 11 to 13. They follow today's title regulations under every rule set."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from elotutor.calculations.norm_table import norm_score
from elotutor.calculations.norms.check import NormCheck
from elotutor.calculations.norms.conditions import LEAST_MASTERS
from elotutor.exact import half_up
from elotutor.exercises import norm_mistakes as m
from elotutor.exercises import norms as questions
from elotutor.exercises.dice import Dice
from elotutor.exercises.drills import invent
from elotutor.exercises.drills.drill import Aim, Drill
from elotutor.exercises.norms import Certificate, reasons_against
from elotutor.exercises.question import Ask, Question
from elotutor.games import DRAW, WIN, Event, Game, Kind
from elotutor.language import _, points
from elotutor.rules.model import RuleSet
from elotutor.rules.titles import FIDE_NORMS, NormRules

_FEDERATIONS = ["ARG", "BRA", "CHI", "ESP", "FRA", "GER", "IND", "ITA", "NED", "POL", "SRB", "USA"]
_HELD_FROM = {2490: "GM", 2390: "IM", 2300: "FM", 2260: "WGM", 2160: "WIM", 2060: "WFM", 0: None}


def _title_at(rating: int) -> str | None:
    return next(title for lowest, title in _HELD_FROM.items() if rating >= lowest)


def _ratings(dice: Dice, title: NormRules, games: int, low: int) -> list[int]:
    """As in a Swiss: the low opponents come first, and some masters later."""
    under = [title.floor - dice.between(10, 220) for _opponent in range(low)]
    masters = [title.title_rating + dice.between(0, 170) for _opponent in range(4)]
    rest = invent.near(dice, title.title_rating - 20, games - low - len(masters), 90)
    return [*under, *dice.shuffled([*masters, *rest])]


def _needed(title: NormRules, ratings: Sequence[int]) -> Decimal:
    average = half_up(sum(title.apply_floor(ratings, title.floor)), len(ratings))
    return norm_score(title, max(average, title.lowest_average), len(ratings)) or Decimal(0)


def _card(dice: Dice, ratings: Sequence[int], score: Decimal, codes: Sequence[str]) -> list[Game]:
    results = invent.results_making(dice, score, ratings)
    federations = dice.shuffled([*codes, *codes, *codes])
    return [
        Game(rating, result, title=_title_at(rating), federation=code)
        for rating, result, code in zip(ratings, results, federations, strict=False)
    ]


def _with_trap(dice: Dice, games: list[Game], aim: Aim, title: NormRules, own: str) -> list[Game]:
    """Change the card so that the norm may well turn on the last mistake aimed at."""
    upward = sorted(range(len(games)), key=lambda place: games[place].rating or 0)
    if m.CM_COUNTED in aim:
        for place in upward[: dice.between(4, 5)]:
            held = "CM" if (games[place].rating or 0) >= 2150 else None
            games[place] = replace(games[place], title=held)
    elif m.LOWER_MASTERS in aim:
        for place in (p for p in upward[:-2] if games[p].title in title.masters):
            games[place] = replace(games[place], title="FM" if "IM" in title.masters else "IM")
    elif m.OWN_FEDERATION_OVERLOOKED in aim:
        for place in dice.shuffled(upward)[: dice.between(3, 5)]:
            games[place] = replace(games[place], federation=own)
    return games


def _made(check: NormCheck, condition: str) -> int | Decimal | None:
    return next(one.made for one in check.conditions if one.name == condition)


def _average(ask: Ask) -> Ask:
    """The lessons' label for it mentions the floor, which here is the trap."""
    return replace(ask, label=_("Opponents' average"), marks=2)


def _norm(dice: Dice, _rules: RuleSet, aim: Aim) -> Question | None:
    title, codes = dice.one_of(FIDE_NORMS), dice.shuffled(_FEDERATIONS)[:5]
    forfeit = m.FORFEIT_IN_NORM in aim
    ratings = _ratings(dice, title, 9 - forfeit, 1 + (m.EVERY_LOW_RAISED in aim))
    score = _needed(title, ratings) - DRAW * dice.chance(25)
    games = _with_trap(dice, _card(dice, ratings, score, codes), aim, title, codes[0])
    if forfeit:
        absent = _card(dice, invent.near(dice, title.title_rating, 1, 120), WIN, codes)[0]
        games.insert(dice.between(2, 8), replace(absent, kind=Kind.FORFEIT))
    question = questions.norm_question(title, codes[0], Event(games))
    average, verdict = question.asks
    asks = [
        Ask(_("Title holders"), lambda r: _made(r, "title-holders")),
        Ask(_("Other federations"), lambda r: _made(r, "federations")),
        _average(average),
        verdict,
    ]
    # With two faults there would be two right answers.
    return replace(question, asks=asks) if len(reasons_against(question.result)) < 2 else None


def _ignoring(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question | None:
    title, codes = dice.one_of(FIDE_NORMS), dice.shuffled(_FEDERATIONS)[:5]
    ratings = _ratings(dice, title, 9, 1)
    games = _card(dice, ratings, _needed(title, ratings), codes)
    weakest = _card(dice, [title.floor - dice.between(250, 420)], WIN, codes)
    question = questions.norm_question(title, codes[0], Event([*weakest, *games]))
    counted, average, verdict = question.asks
    asks = [counted, _average(average), verdict]
    return replace(question, asks=asks) if question.result.ignored else None


def _before_the_last_round(dice: Dice, short: Decimal) -> tuple[NormRules, str, list[Game], Game]:
    title, codes = dice.one_of(FIDE_NORMS), dice.shuffled(_FEDERATIONS)[:5]
    ratings = _ratings(dice, title, 9, 2)
    games = _card(dice, ratings[:8], _needed(title, ratings) - short, codes)
    last = Game(ratings[8], None, title=_title_at(ratings[8]), federation=dice.one_of(codes))
    return title, codes[0], games, last


def _last_round(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question | None:
    short = Decimal(dice.one_of([0, 1, 1, 2, 2, 3])) / 2
    title, own, games, last = _before_the_last_round(dice, short)
    question = questions.last_round_question(title, own, Event([*games, last]))
    needed = Ask(_("Score needed"), lambda r: r.best_case.score_needed, points, marks=2)
    asks = [_average(question.asks[0]), needed, question.asks[1]]
    sound = {*reasons_against(question.result.best_case)} <= {"performance"}
    return replace(question, asks=asks) if sound else None


def _opponent(dice: Dice, _rules: RuleSet, _aim: Aim) -> Question | None:
    title, own, games, _last = _before_the_last_round(dice, DRAW)
    if sum(game.title in title.masters for game in games) < LEAST_MASTERS:
        return None
    question = questions.opponent_question(title, own, Event(games, rounds=9))
    if not question.result or not title.floor + 230 < question.result.rating < 2650:
        return None
    method = [
        Ask(_("Lowest average"), lambda r: r.check.average),
        Ask(_("Lowest total"), lambda r: sum(r.check.judged.ratings)),
    ]
    return replace(question, method=method)


def _title(dice: Dice, _rules: RuleSet, aim: Aim) -> Question | None:
    title = dice.one_of(FIDE_NORMS)
    all_exempt, all_closed = m.EXEMPTIONS_OVERLOOKED in aim, m.LARGE_EVENT_OVERLOOKED in aim
    norms = []
    for _norm in range(2 if m.HALVES_ADDED in aim else 3):
        games = dice.between(11, 13) if m.HALVES_ADDED in aim else dice.one_of([9, 9, 10])
        needed = Decimal(dice.between(games + 1, games + 4)) / 2
        score = needed + Decimal(dice.between(0, 3)) / 2
        large = not all_closed and dice.chance(60)
        norms.append(Certificate(games, score, needed, all_exempt or dice.chance(25), large))
    peak = title.title_rating + dice.between(-8, 30)
    question = questions.title_question(title, peak - dice.between(0, 40), peak, norms)
    return question if len(question.result.missing) < 2 else None


_FLOOR = m.FLOOR_FORGOTTEN
_NORM_AIMS: list[Aim] = [
    [_FLOOR, m.EVERY_LOW_RAISED, m.CM_COUNTED],
    [_FLOOR, m.EVERY_LOW_RAISED],
    [_FLOOR, m.FORFEIT_IN_NORM],
    [_FLOOR, m.LOWER_MASTERS],
    [_FLOOR, m.OWN_FEDERATION_OVERLOOKED],
]
_TITLE_TRAPS = [m.HALVES_ADDED, m.EXEMPTIONS_OVERLOOKED, m.LARGE_EVENT_OVERLOOKED, m.PRESENT_RATING]

DRILLS = [
    Drill("norm", "11", _norm, lambda _r: _NORM_AIMS),
    Drill("last-round", "12", _last_round, lambda _r: [[_FLOOR, m.EVERY_LOW_RAISED]]),
    Drill("opponent-needed", "12", _opponent, lambda _r: [[_FLOOR, m.EVERY_LOW_RAISED]]),
    Drill("games-ignored", "12", _ignoring, lambda _r: [[m.NOTHING_IGNORED, _FLOOR]]),
    Drill("title", "13", _title, lambda _r: [[m.SURPLUS_FORGOTTEN, trap] for trap in _TITLE_TRAPS]),
]
