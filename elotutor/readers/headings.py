"""Finding the tables among rows of cells, by their English, Spanish or Italian headings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from elotutor.core.games import FIDE_TITLES
from elotutor.core.names import plain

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
_ROUND_WORD = "(?:r|rd|rnd|round|rda|ronda|ronde|runde|t|turno)"
_ORDINAL = r"\d{1,4}(?:a|o|ra|da|era|st|nd|rd|th)?"  # “1ª” is “1a” once it is plain.
_ROUND = re.compile(f"{_ORDINAL}{_ROUND_WORD}|{_ROUND_WORD}{_ORDINAL}", re.ASCII)
_NUMBERS = {"no", "n", "nr", "num", "numero", "number", "sno", "snr", "noini", "startno"}
_RANKS = {"rk", "rank", "place", "pos", "puesto", "posto", "cl", "rg"}
_NAMES = {*_HEADINGS["name"].split(), *_HEADINGS["opponent"].split()}
_RESULTS = set(_HEADINGS["result"].split())


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    sheet: str = ""


@dataclass
class Listing:
    """One table: where each fact stands, and the rows below the headings."""

    words: list[str]
    columns: Mapping[str, int]
    rounds: Sequence[int]  # The columns of a Swiss's rounds …
    grid: Sequence[int]  # … or those of a round robin's opponents.
    caption: str = ""
    rows: list[Row] = field(default_factory=list)
    top: Row = field(default=Row(1, ()))  # The headings as they were written.

    @property
    def is_crosstable(self) -> bool:
        return bool(self.rounds or self.grid)

    @property
    def is_card(self) -> bool:
        return not self.is_crosstable and "result" in self.columns

    @property
    def number_columns(self) -> list[int]:
        """Those that opponents may go by: numbers, then ranks, or else the very first column."""
        headed = [place for place, word in enumerate(self.words) if word]
        numbers = [place for place in headed if self.words[place] in _NUMBERS]
        numbers += [place for place in headed if self.words[place] in _RANKS]
        results = min([*self.rounds, *self.grid], default=len(self.words))
        return [place for place in numbers if place < results] or numbers or headed[:1]

    @property
    def rating_columns(self) -> list[int]:
        """Those that could hold FIDE ratings."""
        names = set(_HEADINGS["rating"].split()).difference(NATIONAL_RATINGS)
        return [place for place, word in enumerate(self.words) if word in names]

    @property
    def sheets(self) -> list[str]:
        return [*dict.fromkeys(row.sheet for row in (self.top, *self.rows) if row.sheet)]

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
    grid = [place for place, word in enumerate(words) if word.isdecimal() and not rounds]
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
            new.caption, new.top = caption, row
            found.append(new)
        elif found and found[-1].top.sheet == row.sheet:
            found[-1].rows.append(row)
        elif len(filled) == 1 and not re.search("(?i)chess-results|^sep=|^#|^`", filled[0]):
            caption = caption or ("" if found else filled[0])
    return [table if table.is_card else _with_titles(table) for table in _joined(found)]


def _with_titles(table: Listing) -> Listing:
    """A column of titles that has no heading, or just “T.”, is known by what it holds."""
    if "title" in table.columns and table.words[table.columns["title"]]:
        return table
    for place, word in enumerate(table.words):
        if word in ("", "t") and any(table.cell(row, place) in FIDE_TITLES for row in table.rows):
            return replace(table, columns={**table.columns, "title": place})
    return table


def _joined(parts: Iterable[Listing]) -> list[Listing]:
    tables: list[Listing] = []
    for part in parts:
        if tables and _continues(tables[-1], part):
            tables[-1].rows += part.rows
        else:
            tables.append(part)
    return tables


def _continues(table: Listing, part: Listing) -> bool:
    """Under the same headings, a crosstable that is numbered afresh is another event."""
    if table.words != part.words:
        return False
    column = table.number_columns[0]
    firsts = [one.cell(row, column) for one in (table, part) for row in one.rows[:1]]
    return not (table.is_crosstable and firsts == ["1", "1"])
