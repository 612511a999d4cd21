"""Random results of every kind, awkward cards included."""

from dataclasses import replace
from datetime import date, timedelta

import elotutor
from elotutor import Event, Game
from tests.desk.random_events import swiss

TITLES = ["GM", "IM", "WGM", "WIM", "FSI"]
_UNPLAYED = [("forfeit", 1), ("forfeit", 0), ("pairing-bye", 1), ("bye", 1), ("half-bye", 0.5)]


def game(random, level, spread=300, odd=0.2):
    rating = max(1400, min(2850, int(random.gauss(level, spread))))
    kind, score = "played", random.choice([1, 1, 1, 0.5, 0.5, 0])
    if random.random() < odd:
        kind, score = random.choice(_UNPLAYED)
    return Game(
        None if random.random() < odd / 3 else rating,
        score,
        kind=kind,
        title=random.choice(["GM", "GM", "IM", "IM", "FM", None, "CM"]),
        federation=random.choice(["ESP", "ESP", "ITA", "ARG", "GER"]),
    )


def with_own_facts(random, level, games):
    """A third of the cards have games with a rating of the day, or a rate of their own."""
    if random.random() < 2 / 3:
        return games
    ratings, rates = [None, level + 25, level - 40], [None] * 8 + ["50+30", "3+2"]
    return [
        replace(one, own_rating=random.choice(ratings), time_control=random.choice(rates))
        for one in games
    ]


def event(random, level):
    games = [game(random, level) for _round in range(random.randint(0, 11))]
    return Event(
        with_own_facts(random, level, games),
        approved=random.random() < 0.2,
        start=random.choice([None, date(2026, random.randint(1, 12), 9)]),
        time_control=random.choice([None, None, None, "90+30", "60+30", "25+10"]),
    )


def events(random, level):
    return [event(random, level) for _event in range(random.choice([1, 1, 2, 3]))]


def crosstable(random):
    size, games = random.randint(4, 8), [*["10", "½½", "01"] * 20, "+-"]
    cells = [["*"] * size for _player in range(size)]
    for one in range(size):
        for other in range(one):
            cells[one][other], cells[other][one] = random.choice(games)
    ratings = [random.choice([None, *random.sample(range(1600, 2400), 3)]) for _row in cells]
    return list(zip("ABCDEFGH", ratings, map(" ".join, cells), strict=False))


def norm_case(random, played, to_play=0):
    level = random.randint(2200, 2500)
    games = [game(random, level, 200, odd=0.05) for _round in range(played)]
    games += [Game(level, None, title="GM", federation="FRA")] * to_play
    facts = {
        "federation": random.choice(["ESP", "ESP", None]),
        "exemption": random.choice([None, None, "zonal"]),
        "competition": random.choice([None, None, None, "world-cup", "team-championship"]),
    }
    system = random.choice(["swiss", "swiss", "round-robin", "team"])
    games, approved = with_own_facts(random, level, games), random.random() < 0.5
    return random.choice(TITLES), Event(games, system=system, approved=approved), facts


def _norm(random, function, played, to_play=0):
    title, card, facts = norm_case(random, played, to_play)
    return function(title, card, **facts)


def _k(random, level, rules):
    return elotutor.k_factor(
        level,
        games_played=random.choice([None, 10, 30]),
        peak=random.choice([None, level + 100]),
        born=random.choice([None, 2010, 1980]),
        on="2026-06-01",
        period_games=random.choice([0, 19, 40]),
        rules=rules,
    )


def _title(random, level):
    norms = [
        {
            "games": random.randint(8, 13),
            "exempt": random.choice([None, True, False]),
            "large_event": random.choice([None, True, False]),
        }
        for _norm in range(random.randint(1, 4))
    ]
    return elotutor.check_title(random.choice([*TITLES, "FM"]), rating=level, norms=norms)


def rating_results(random, rules):
    """One of each kind that depends on the edition."""
    level, rate = random.randint(1400, 2750), random.choice(["90+30", "60+0", "25+10", "3+2"])
    k = random.choice([None, 40, _k(random, level, rules)])
    whole = elotutor.round_robin(crosstable(random), rules=rules)
    return [
        elotutor.expected_score(level, event(random, level), rules=rules),
        _k(random, level, rules),
        elotutor.rating_change(level, events(random, level), k=k, rules=rules),
        elotutor.first_rating(events(random, level), rules=rules),
        elotutor.time_control(rate, rating=level, rules=rules, rounds_a_day=random.randint(1, 4)),
        elotutor.time_control(rate, rating=level),
        whole,
        *(line.change or line.first for line in whole.lines[:2]),
    ]


def title_results(random):
    """One of each kind that does not."""
    level, games = random.randint(1900, 2700), random.randint(1, 13)
    table = elotutor.norm_table(random.choice(TITLES), random.randint(7, 11))
    return [
        elotutor.performance(random.randint(0, 2 * games) / 2, games, level + random.random()),
        elotutor.score_needed(random.randint(1400, 2800), level, games),
        table.at(level),
        random.choice(table.bands),
        _norm(random, elotutor.check_norm, random.choice([0, 8, 9, 9, 10, 11, 14])),
        _norm(random, elotutor.last_round, random.choice([8, 8, 9, 10]), to_play=1),
        _norm(random, elotutor.last_round, 6, to_play=3),
        _norm(random, elotutor.last_round, random.choice([8, 8, 9])),
        _title(random, level),
    ]


def event_results(random):
    """Tie-breaks, prizes and the calendar."""
    event = elotutor.read(swiss(random, random.choice(["2025-05-10", "2026-05-10"])).encode())
    ranked = elotutor.standings(event, ["DE", "BH-C1", "BH-M1", "SB-C1", "SB"])
    prizes = sorted((random.randint(1, 2000) for _prize in range(3)), reverse=True)
    points = sorted([7, 7, *(random.choice([7, 6.5, 6]) for _player in range(4))], reverse=True)
    start = date(2027, random.randint(1, 12), random.randint(1, 28))
    return [
        *random.choice(ranked.players).workings().values(),
        elotutor.share_prizes(prizes, points, system=random.choice(["equal", "hort"])),
        elotutor.share_prizes(prizes, points, minimum=random.randint(1, 500)),
        elotutor.share_prizes(prizes, points, categories="Junior = B E: 700 trophy"),
        elotutor.event_calendar(start, start + timedelta(random.randint(0, 12)), highest=2701),
    ]
