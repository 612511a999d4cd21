"""Finding the tables among rows of cells, by English, Spanish, Italian or French headings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from elotutor.desk.readers.card_words import is_summary
from elotutor.desk.readers.event_signs import is_total
from elotutor.language.names import plain
from elotutor.rules.games import FIDE_TITLES
from elotutor.subjects.common.round_cells import is_result_of_game

# Where a table has several columns for one fact, the heading that stands first here wins.
_HEADINGS = {
    "name": "name nombre nome player jugador giocatore playername nom joueur nominativo "
    "apellidosynombre apellidosnombre cognomeenome cognomenome nomprenom",
    "opponent": "opponent rival oponente adversario contrincante avversario opponentname",
    "rating": "rtgi eloi elofide fiderating ratingfide irtg rtg elo rating opponentrating "
    "fide rat rapide blitz rtgn elon nrtg loc",
    "federation": "fed federation federacion federazione country pais paese naz nazione feder fede",
    "title": "title titulo titolo tit titre",
    "fide_id": "fideid idfide id",
    "sex": "sex sexo sesso gender",
    "born": "born birthyear birthday year nacimiento ano nascita anno dob dateofbirth "
    "birthdate yearofbirth fechadenacimiento anodenacimiento datadinascita annodinascita",
    "points": "pts points puntos punti ptos pt scr total totale punteggio puntuacion",
    "result": "result res resultado risultato ris score",
}
NATIONAL_RATINGS = ("rtgn", "elon", "nrtg", "loc")
FASTER_RATINGS = ("rapide", "blitz")
_ROUND_WORD = "(?:r|rd|rnd|round|rda|ronda|ronde|runde|t|turno)"
_ORDINAL = r"\d{1,4}(?:a|o|ra|da|era|st|nd|rd|th)?"  # “1ª” is “1a” once it is plain.
_ROUND = re.compile(f"{_ORDINAL}{_ROUND_WORD}|{_ROUND_WORD}{_ORDINAL}", re.ASCII)
_NUMBERS = {"no", "n", "nr", "num", "numero", "number", "sno", "snr", "noini", "startno"}
_RANKS = {"rk", "rank", "place", "pos", "puesto", "posto", "cl", "rg", "pl", "clt"}
_NAMES = {*_HEADINGS["name"].split(), *_HEADINGS["opponent"].split()}
_RESULTS = set(_HEADINGS["result"].split())
_TELLING = {*_NAMES, *_RESULTS, *_NUMBERS, *_RANKS}  # Every line of headings has one of these.
_NO_CAPTION = re.compile("(?i)chess-results|^sep=|^#|^`")
_KIND_OF_TABLE = re.compile(r"(?i)(?:^cross ?table(?: at round \d+)?|grille am[eé]ricaine.*)$")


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
    def is_ranked(self) -> bool:
        return not _RANKS.isdisjoint(self.words)

    @property
    def is_numbered(self) -> bool:
        return self.is_ranked or not _NUMBERS.isdisjoint(self.words)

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
        names = set(_HEADINGS["rating"].split()).difference(NATIONAL_RATINGS, FASTER_RATINGS)
        return [place for place, word in enumerate(self.words) if word in names]

    @property
    def sheets(self) -> list[str]:
        return [*dict.fromkeys(row.sheet for row in (self.top, *self.rows) if row.sheet)]

    def is_player(self, row: Row) -> bool:
        """Whether the row has a name, or a number where the table has no names."""
        if "name" in self.columns:
            return bool(self.cell(row, "name"))
        number = self.cell(row, self.number_columns[0])
        return bool(number) and not is_summary(number)

    def cell(self, row: Row, fact: str | int) -> str:
        place = fact if isinstance(fact, int) else self.columns.get(fact, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""


def is_name(heading: str) -> bool:
    return plain(heading) in _NAMES


def as_headings(cells: Sequence[str]) -> Listing | None:
    words = ["no" if cell.strip() == "#" else plain(cell[:40]) for cell in cells]
    with_results = words[:1] == ["id"] and any(w == "1" or _ROUND.fullmatch(w) for w in words)
    if with_results and _NUMBERS.isdisjoint(words) and _RANKS.isdisjoint(words):
        words[0] = "no"  # Vega's pairing number, and no FIDE ID.
    if _TELLING.isdisjoint(words):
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
    if "score" in words and (found.is_crosstable or (found.is_ranked and _has_no_opponent(words))):
        found = _with_totals(found)
    enough = found.is_crosstable or columns.keys() & {"rating", "federation", "points"}
    nameless = found.is_crosstable and found.is_numbered and "rating" in columns
    return found if enough and ("name" in columns or found.is_card or nameless) else None


def _has_no_opponent(words: Sequence[str]) -> bool:
    return not any(re.fullmatch(f"{_ROUND_WORD}|opp.*|result|res", word) for word in words)


def _with_totals(table: Listing) -> Listing:
    """The column that passed for a card's results holds the players' points."""
    columns = dict(table.columns)
    columns.setdefault("points", columns.pop("result"))
    return replace(table, columns=columns)


def _is_events(table: Listing) -> bool:
    """A card has no opponents by number, and no scores beyond one game's."""
    rows = [row for row in table.rows if not is_summary(next(filter(None, row.cells), ""))]
    totals = set(filter(is_total, (table.cell(row, "result") for row in rows)))
    with_games = sum(any(map(is_result_of_game, row.cells)) for row in rows)
    return "name" in table.columns and (len(totals) > 1 or 2 * with_games > len(rows) > 1)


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
        elif len(filled) == 1 and not _NO_CAPTION.search(filled[0]):
            caption = caption or ("" if found else _KIND_OF_TABLE.sub("", filled[0]).strip())
    tables = [
        _with_totals(one) if one.is_card and _is_events(one) else one for one in _joined(found)
    ]
    return [table if table.is_card else _with_titles(table) for table in tables]


def _with_titles(table: Listing) -> Listing:
    """A column of titles that has no heading, or just “T.”, is known by what it holds."""
    if "title" in table.columns and table.words[table.columns["title"]]:
        return table
    for place, word in enumerate(table.words):
        held = {table.cell(row, place) for row in table.rows} if word in ("", "t", "cat") else ()
        if set(held) & set(FIDE_TITLES) or (word == "t" and not any(held)):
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
