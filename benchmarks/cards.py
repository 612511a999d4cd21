"""Random cards of invented players, for the simulated learner and for elotutor to work out."""

from datetime import date
from decimal import Decimal
from random import Random
from typing import NamedTuple

import elotutor

TODAY = date(2026, 3, 1)
WIN, DRAW, LOSS = Decimal(1), Decimal("0.5"), Decimal(0)
FEDERATIONS = ["ARG", "ITA", "ESP", "GER", "IND"]
TITLES = ["GM", "IM", "FM", "WGM", "WIM", "WFM", "CM", "WCM", None]


class Norm(NamedTuple):
    performance: int
    lowest_average: int
    floor: int
    title_rating: int
    masters: set[str]


NORMS = {
    "GM": Norm(2600, 2380, 2200, 2500, {"GM"}),
    "IM": Norm(2450, 2230, 2050, 2400, {"GM", "IM"}),
    "WGM": Norm(2400, 2180, 2000, 2300, {"GM", "IM", "WGM"}),
    "WIM": Norm(2250, 2030, 1850, 2200, {"GM", "IM", "WGM", "WIM"}),
}


class Round(NamedTuple):
    rating: int | None
    score: Decimal
    kind: str = "played"
    title: str | None = None
    federation: str | None = None


class History(NamedTuple):
    peak: int = 0
    age: int = 30
    games: int = 100
    period_games: int = 0


class Card(NamedTuple):
    """Each kind of sum reads the fields that it needs."""

    rounds: list[Round]
    mean: Decimal = Decimal(0)
    rating: int = 0
    history: History = History()
    title: str = ""
    federation: str = "ARG"

    @property
    def games(self) -> list[elotutor.Game]:
        return [
            elotutor.Game(r.rating, r.score, kind=r.kind, title=r.title, federation=r.federation)
            for r in self.rounds
        ]


def scores(random: Random, games: int) -> list[Decimal]:
    form = random.uniform(0.15, 0.85)
    return random.choices([WIN, DRAW, LOSS], [form, 0.35, 1 - form], k=games)


def opponent(random: Random, level: int, spread: int) -> int:
    return max(1400, min(2850, int(random.gauss(level, spread))))


def swiss(random: Random, level: int, games: int) -> list[Round]:
    """Five rated games or more, some far off, among forfeits, byes and unrated opponents."""
    rounds = []
    for number, score in enumerate(scores(random, games)):
        rating = opponent(random, level, random.choice([150, 150, 400]))
        odd = [
            Round(rating, random.choice([WIN, LOSS]), "forfeit"),
            Round(None, score),
            random.choice([Round(None, WIN, "pairing-bye"), Round(None, DRAW, "half-bye")]),
        ]
        is_odd = number >= 5 and random.random() < 0.4
        rounds.append(random.choice(odd) if is_odd else Round(rating, score))
    random.shuffle(rounds)
    return rounds


def performance(random: Random) -> Card:
    level, games = random.randint(1500, 2700), random.randint(5, 13)
    rounds = [Round(opponent(random, level, 150), score) for score in scores(random, games)]
    total = Decimal(sum(each.rating or 0 for each in rounds))
    return Card(rounds, mean=round(total / games, 2))


def rating_change(random: Random) -> Card:
    rating = random.randint(1600, 2780)
    newcomer = rating < 2300 and random.random() < 0.3
    history = History(
        peak=rating + random.choice([0, random.randint(1, 90 if newcomer else 200)]),
        age=random.choice([random.randint(10, 18), random.randint(19, 70), 40]),
        games=random.randint(5, 29) if newcomer else random.randint(30, 900),
        period_games=random.choice([0, 0, 0, 0, random.randint(18, 27)]),
    )
    return Card(swiss(random, rating, random.randint(5, 13)), rating=rating, history=history)


def first_rating(random: Random) -> Card:
    """The player scores enough to be listed."""
    while True:
        rounds = swiss(random, random.randint(1700, 2250), random.randint(5, 11))
        if sum(each.score for each in rounds if each.rating and each.kind == "played") >= 1.5:
            return Card(rounds)


def check_norm(random: Random) -> Card:
    """Nine games, which leaves none to ignore, and at times a forfeit in a round of its own."""
    title = random.choice(list(NORMS))
    level = NORMS[title].lowest_average + random.randint(-80, 380)
    home = [random.uniform(1, 5), 1, 1, 1, 1]
    rounds = [
        Round(
            opponent(random, level, 140) if random.random() < 0.98 else None,
            score,
            title=random.choices(TITLES, [7, 4, 2, 1, 1, 1, 1, 1, 2])[0],
            federation=random.choices(FEDERATIONS, home)[0],
        )
        for score in scores(random, 10)
    ]
    extra = rounds.pop()._replace(kind="forfeit", score=random.choice([WIN, LOSS]))
    if random.random() < 0.3:
        rounds.insert(random.randrange(9), extra)
    return Card(rounds, title=title)


def result(kind: str, card: Card) -> object:
    """The card as elotutor works it out."""
    if kind == "performance":
        score = sum(each.score for each in card.rounds)
        return elotutor.performance(score, len(card.rounds), card.mean)
    if kind == "first_rating":
        return elotutor.first_rating(card.games)
    if kind == "check_norm":
        return elotutor.check_norm(card.title, card.games, federation=card.federation)
    peak, age, games, period_games = card.history
    k = elotutor.k_factor(
        card.rating, games_played=games, peak=peak, born=TODAY.year - age, on=TODAY
    )
    return elotutor.rating_change(card.rating, card.games, k=k, period_games=period_games)
