"""FIDE's checker as the judge of lesson 23: it pairs invented events, and single score groups."""

from dataclasses import dataclass
from itertools import combinations, product
from random import Random

from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json

from tests.events import trf

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5, "0": 0, "-": 0, "Z": 0}
RESULTS = [("1", "0")] * 7 + [("0", "1")] * 6 + [("=", "=")] * 5 + [("+", "-"), ("-", "+")]


def was_played(cell):
    """A card is a list of cells, each as in a TRF: "12 w 1" or "0000 - H"."""
    return cell[-1] in "1=0"


def score(card):
    return sum(POINTS[cell[-1]] for cell in card)


def history(card):
    return "".join(cell.split()[1].upper() if was_played(cell) else "-" for cell in card)


def opponent(cell):
    return int(cell.split()[0])


@dataclass
class Round:
    cards: dict  # As they stood before it.
    absent: set
    initial: str
    pairs: list  # White and Black, with 0 for the bye.
    steps: dict  # The step that decided each pair's colours.
    facts: dict  # The checker's own account of each player.


def paired(cards, *, rounds, absent=(), initial="W"):
    players = [
        (number, "m", "", f"Player {number}", 2600 - number, "ESP", "", f"{score(card):.1f}", card)
        for number, card in cards.items()
    ]
    file = trf2json()
    file.parse_file(trf(players, f"012 Invented\n142 {rounds}\n192 FIDE_DUTCH_2026\n"), 0)
    event = file.get_tournament(1)
    for player in event["competitors"]:
        player["present"] = player["cid"] not in absent
    settings = {"experimental": [], "verbose": 0, "top_color": initial.lower()}
    checker = pairing_dutch(event, len(cards[1]) + 1, settings)
    games = [game for group in checker.compute_pairing(False, 0) for game in group["pairs"]]
    return Round(
        cards={number: [*card] for number, card in cards.items()},
        absent={*absent},
        initial=initial,
        pairs=[(game["w"], game["b"]) for game in games],
        steps={(game["w"], game["b"]): game["colorrule"] for game in games},
        facts={player["cid"]: player for player in checker.crosstable.competitors},
    )


def invented_event(seed, *, rounds):
    """Each of its rounds, with forfeits and every kind of bye."""
    dice = Random(seed)
    cards = {number: [] for number in range(1, dice.randint(18, 27))}
    initial = dice.choice("WB")
    for _round in range(rounds):
        absent = [number for number in cards if dice.random() < 0.07]
        made = paired(cards, rounds=rounds, absent=absent, initial=initial)
        yield made
        for number in absent:
            cards[number].append(f"0000 - {dice.choice('FHZ')}")
        for white, black in made.pairs:
            one, other = dice.choice(RESULTS)
            cards[white].append(f"{black} w {one}" if black else "0000 - U")
            if black:
                cards[black].append(f"{white} b {other}")


def pairs_of_group(group):
    """White and Black of each game inside a group, in an event built around it.

    It is the last round. Past opponents have left, and had the same points, so that nobody floated.
    Everybody draws, but topscorers win once. A spare player waits for whoever is left over.
    """
    played = len(group[0].history)
    meetings = _meetings(group)
    free = [at for at in range(played) if at not in {at for _number, at in meetings}]
    win = free[0] if group[0].topscorer else None
    byes = ["0000 - F" if at == win else "0000 - H" for at in range(played)]
    places = {player.number: place for place, player in enumerate(group, 1)}
    cards = {place: [] for place in places.values()}
    for player in group:
        place = places[player.number]
        for at, colour in enumerate(player.history.lower()):
            own, theirs = "10" if at == win else "=="
            if colour == "-":
                cards[place].append(byes[at])
            elif (player.number, at) in meetings:
                cards[place].append(f"{places[meetings[player.number, at]]} {colour} =")
            else:
                game = f"{place} {'b' if colour == 'w' else 'w'} {theirs}"
                cards[len(cards) + 1] = [*byes[:at], game, *["0000 - Z"] * (played - at - 1)]
                cards[place].append(f"{len(cards)} {colour} {own}")
    absent = range(len(group) + 1, len(cards) + 1)
    if len(group) % 2:
        cards[len(cards) + 1] = ["0000 - Z"] * played
    return {
        (group[white - 1].number, group[black - 1].number)
        for white, black in paired(cards, rounds=played + 1, absent=absent).pairs
        if black and max(white, black) <= len(group)
    }


def _meetings(group):
    """Each past game goes in a round in which its two players had opposite colours."""
    games = [(one, other) for one, other in combinations(group, 2) if other.number in one.met]
    possible = [
        [at for at, own in enumerate(one.history) if {own, other.history[at]} == {"W", "B"}]
        for one, other in games
    ]
    for chosen in product(*possible):
        found = {}
        for (one, other), at in zip(games, chosen, strict=True):
            found |= {(one.number, at): other.number, (other.number, at): one.number}
        if len(found) == 2 * len(games):
            return found
    raise AssertionError(f"These games cannot all have been played: {group}")
