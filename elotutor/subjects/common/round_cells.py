"""One round of one player, in each pairing program's shorthand."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from elotutor.language import InputError, _
from elotutor.rules.games import DRAW, LOSS, WIN, Kind
from elotutor.rules.tournament import Pairing
from elotutor.subjects.common.tournament import BYES, RESULTS

TO_PLAY = (Kind.PENDING, LOSS)
LETTER_RESULTS = {"w": RESULTS["1"], "d": RESULTS["½"], "l": RESULTS["0"]}
_SIGNS = {"+": WIN, "=": DRAW, "-": LOSS}
_SIGNED = {sign: (Kind.PLAYED, score) for sign, score in _SIGNS.items()}
_PAPI_FORFEITS = {">": RESULTS["+"], "<": RESULTS["-"]}
_NUMBER = "(?P<opponent>[0-9]{1,5})"

# Each form of a game, and what its marks mean.
_GAMES = (
    # chess-results: 12w1
    (re.compile(f"{_NUMBER}(?P<colour>[wbsn])(?P<mark>[10½=+-]?)"), RESULTS),
    # Vega: +W12, and +F12 for a forfeit
    (re.compile(f"(?P<mark>[+=-])(?P<colour>[wbnf]){_NUMBER}"), _SIGNED),
    # Papi: + 12B, and > 12B for a forfeit
    (re.compile(f"(?P<mark>[+=-]){_NUMBER}(?P<colour>[wbn])"), _SIGNED),
    (re.compile(f"(?P<mark>[<>]){_NUMBER}(?P<colour>[wbn]?)"), _PAPI_FORFEITS),
    # Swiss Perfect: 12:W, where W is a win
    (re.compile(f"{_NUMBER}:(?P<colour>)(?P<mark>[wdl10½+-]?)"), RESULTS | LETTER_RESULTS),
)
_SOME_BYE = (Kind.BYE, WIN)
_NO_OPPONENT = {
    **dict.fromkeys(["1", "+", ">", "bye", "+bye", ":w", ":1", ":+"], _SOME_BYE),
    **dict.fromkeys(["½", "=", "=bye", "hpb", "=hpb", ":d", ":½", ":="], BYES["H"]),
    **dict.fromkeys(["", "0", "<", "-bye", "zpb", "-zpb", ":", ":l", ":0", ":-"], BYES["Z"]),
    **dict.fromkeys(["exe", "pab", "+pab"], BYES["U"]),
    **dict.fromkeys(["fpb", "+fpb"], BYES["F"]),
    "=pab": (Kind.PAIRING_BYE, DRAW),
    "-pab": (Kind.PAIRING_BYE, LOSS),
}


class Round(NamedTuple):
    pairing: Pairing
    colour: str = ""  # The letter as it was written, in whatever language.


def result_marks(cell: str) -> str:
    """A cell's results, with every half written as ½ and every dash as a hyphen."""
    marks = re.sub("[−–]", "-", cell.lower()).lstrip("'")
    marks = re.sub(r"(?<![0-9])(?:0?[.,]50?|1[/⁄]2)(?![0-9])", "½", marks)
    return re.sub(r"(?<=[01])[.,]0+$", "", marks).replace(" ", "")


@lru_cache(maxsize=4096)
def as_round(cell: str) -> Round | None:
    """The round that a cell tells of, or None if it is in no known form.

    >>> [as_round(cell).pairing.opponent for cell in ("12w1", "+W12", "+ 12B", "12:W", "EXE")]
    [12, 12, 12, 12, None]
    """
    marks = result_marks(cell)
    for form, meanings in _GAMES:
        if (game := form.fullmatch(marks)) and (opponent := int(game["opponent"])):
            kind, score = meanings.get(game["mark"], TO_PLAY)
            if game["colour"] == "f":
                return Round(Pairing(opponent, Kind.FORFEIT, score))
            return Round(Pairing(opponent, kind, score), game["colour"])
    alone = re.sub("^0+(?=:)|^-+(?![a-z])", "", marks)
    return Round(Pairing(None, *_NO_OPPONENT[alone])) if alone in _NO_OPPONENT else None


def coloured_round(cell: str, letters: Mapping[str, str]) -> Round:
    """The round, with its colour as w or b, or a dash for none."""
    if (found := as_round(cell)) is None:
        message = _(
            "“{text}” is not a round. It should read like 12w1, 7b½, 3w+ or -1.", text=cell[:40]
        )
        raise InputError(message)
    if found.colour and found.colour not in letters:
        return Round(found.pairing._replace(kind=Kind.FORFEIT), "-")
    return Round(found.pairing, letters.get(found.colour, "-"))


def colour_letters(cells: Sequence[str]) -> Mapping[str, str]:
    """Beside “n”, for negras, nero or noirs, a “b” is White. Vega's N beside W is a forfeit."""
    written = {found.colour for found in map(as_round, cells) if found}
    if "w" in written and any(re.match("(?i).?[+=−–-]n", cell) for cell in cells):
        return {"w": "w", "b": "b"}
    return {"w": "w", "b": "w" if "n" in written else "b", "n": "b", "s": "b"}


def is_result_of_game(cell: str) -> bool:
    """Whether the text gives both an opponent and a result."""
    found = as_round(cell) if 1 < len(cell) < 14 and not cell.isdecimal() else None
    return bool(found and found.pairing.opponent and found.pairing.kind is not Kind.PENDING)
