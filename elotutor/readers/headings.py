"""Finding the tables among rows of cells, by their English, Spanish or Italian headings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from elotutor.readers.fields import plain

# Where a table has several columns for one fact, the heading that stands first here wins.
_HEADINGS = {
    "name": "name nombre nome player jugador giocatore playername",
    "opponent": "opponent rival oponente adversario contrincante avversario opponentname",
    "rating": "rtgi eloi elofide fiderating ratingfide irtg rtg elo rating opponentrating "
    "fide rtgn elon nrtg",
    "federation": "fed federation federacion federazione country pais paese naz nazione",
    "title": "title titulo titolo tit",
    "fide_id": "fideid idfide id",
    "sex": "sex sexo sesso gender",
    "born": "born birthyear birthday year nacimiento ano nascita anno",
    "points": "pts points puntos punti ptos pt",
    "result": "result res resultado risultato ris score",
}
NATIONAL_RATINGS = ("rtgn", "elon", "nrtg")
_ROUND = re.compile(
    r"(\d{1,4})(?:rd|r|round|ronda|turno|t)|(?:rd|r|round|ronda|turno|t)(\d{1,4})", re.ASCII
)
_NUMBERS = {"no", "n", "nr", "num", "sno", "snr", "noini", "rk", "rank", "pos", "cl", "rg"}
_NAMES = {*_HEADINGS["name"].split(), *_HEADINGS["opponent"].split()}
_RESULTS = set(_HEADINGS["result"].split())


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


@dataclass
class Listing:
    """One table: where each fact stands, and the rows below the headings."""

    words: list[str]
    columns: Mapping[str, int]
    rounds: Sequence[int]  # The columns of a Swiss's rounds …
    grid: Sequence[int]  # … or those of a round robin's opponents.
    caption: str = ""
    rows: list[Row] = field(default_factory=list)

    @property
    def is_crosstable(self) -> bool:
        return bool(self.rounds or self.grid)

    @property
    def is_card(self) -> bool:
        return not self.is_crosstable and "result" in self.columns

    @property
    def number_column(self) -> int:
        """The first that is headed as a number or a rank, or else the very first."""
        headed = [place for place, word in enumerate(self.words) if word]
        return next((place for place in headed if self.words[place] in _NUMBERS), headed[0])

    def cell(self, row: Row, fact: str | int) -> str:
        place = fact if isinstance(fact, int) else self.columns.get(fact, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""


def as_headings(cells: Sequence[str]) -> Listing | None:
    words = [plain(cell[:40]) for cell in cells]
    if _NAMES.isdisjoint(words) and _RESULTS.isdisjoint(words):
        return None
    columns = {
        fact: next(words.index(name) for name in names.split() if name in words)
        for fact, names in _HEADINGS.items()
        if set(names.split()) & set(words)
    }
    if "opponent" in columns:
        columns["name" if "rating" in columns else "rating"] = columns.pop("opponent")
    name = columns.get("name", 0)
    if name > 1 and not words[name - 1] and any(words[:name]):
        columns.setdefault("title", name - 1)  # chess-results gives it no heading.
    rounds = [place for place, word in enumerate(words) if _ROUND.fullmatch(word)]
    grid = [place for place, word in enumerate(words) if word.isdigit()]
    found = Listing(words, columns, rounds, grid)
    enough = found.is_crosstable or columns.keys() & {"rating", "federation", "points"}
    return found if enough and ("name" in columns or found.is_card) else None


def listings(rows: Iterable[Row]) -> list[Listing]:
    """Title rows stand above a table, and a long one may repeat its headings on every page."""
    found: list[Listing] = []
    caption = ""
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        if len(filled) > 1 and (new := as_headings(row.cells)):
            if not found or found[-1].words != new.words:
                new.caption = caption
                found.append(new)
        elif found:
            found[-1].rows.append(row)
        elif len(filled) == 1 and not re.search("(?i)chess-results|^sep=|^#|^`", filled[0]):
            caption = caption or filled[0]
    return found
