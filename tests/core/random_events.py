"""Invented events full of byes, forfeits and withdrawals, as TRF files."""

from tests.events import trf

_RESULTS = ["10"] * 5 + ["01"] * 5 + ["=="] * 5 + ["+-", "-+", "--", "WL", "DD"]


def _file(random, cards, start, system):
    worth = {"1": 1, "W": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "D": 0.5, "H": 0.5}
    players = [
        (
            *(number, "m", "", f"Player {number}"),
            random.randint(1400, 2600) if random.random() < 0.9 else "",
            *("ESP", "", f"{sum(worth.get(cell[-1], 0) for cell in card):.1f}", card),
        )
        for number, card in cards.items()
    ]
    return trf(players, f"012 Invented\n042 {start}\n092 {system}\n")


def _play(random, cards, white, black, results):
    one, other = random.choice(results)
    cards[white].append(f"{black} w {one}")
    cards[black].append(f"{white} b {other}")


def swiss(random, start):
    """Paired at random, so that a pair may meet twice."""
    rounds = random.randint(3, 9)
    cards = {number: [] for number in range(1, random.randint(rounds + 3, 24))}
    leaves = {number: random.randint(1, 4 * rounds) for number in list(cards)[2:]}
    for done in range(rounds):
        there = []
        for number, card in cards.items():
            if done >= leaves.get(number, rounds):
                card.append("0000 - Z")
            elif number > 2 and random.random() < 0.12:
                card.append(f"0000 - {random.choice('HHZF')}")
            else:
                there.append(number)
        random.shuffle(there)
        if len(there) % 2:
            cards[there.pop()].append("0000 - U")
        for white, black in zip(there[::2], there[1::2], strict=True):
            _play(random, cards, white, black, _RESULTS)
    return _file(random, cards, start, "Individual: Swiss-System")


def round_robin(random, start, *, forfeits):
    size, cycles = random.randint(4, 9), random.choice([1, 1, 2])
    cards = {number: [] for number in range(1, size + 1)}
    seats = [*cards, *[None] * (size % 2)]
    for _round in range(cycles * (len(seats) - 1)):
        for place in range(len(seats) // 2):
            pair = random.sample([seats[place], seats[-1 - place]], 2)
            if None in pair:
                cards[pair[0] or pair[1]].append("0000 - Z")
            else:
                _play(random, cards, *pair, _RESULTS if forfeits else _RESULTS[:15])
        seats.insert(1, seats.pop())
    return _file(random, cards, start, "Individual: Round Robin")
