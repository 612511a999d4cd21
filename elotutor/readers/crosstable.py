"""Crosstables and starting ranks, as chess-results.com sets them out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from elotutor.core.games import DRAW, LOSS, UNKNOWN_TITLE, WIN, Kind, System
from elotutor.core.tournament import RESULTS, Pairing, Player, Tournament, agree
from elotutor.language import InputError, _, phrase
from elotutor.readers import fields, layout
from elotutor.readers.draft import ABSENT, Draft
from elotutor.readers.faults import refuse_if_large, some
from elotutor.readers.headings import NATIONAL_RATINGS, Listing, Row

# The colour is w or b, s in German, and b or n in Spanish and Italian.
_GAME = re.compile(r"([0-9]{1,5})([wbsn])([10½=+-]?)")
_ALONE = {"1": (Kind.BYE, WIN), "½": (Kind.HALF_BYE, DRAW), "0": ABSENT[1:3], "": ABSENT[1:3]}
_TO_PLAY = (Kind.PENDING, LOSS)
_IN_SPANISH = {"H": "m", "M": "w"}


def result_marks(cell: str) -> str:
    """A cell's results, with every half written as ½ and every dash as a hyphen."""
    marks = re.sub("[−–]", "-", cell.lower()).lstrip("'")
    marks = re.sub(r"(?<![0-9])(?:0?[.,]50?|1[/⁄]2)(?![0-9])", "½", marks)
    return re.sub(r"(?<=[01])[.,]0+$", "", marks).replace(" ", "")


def read_crosstable(table: Listing) -> Tournament:
    """Opponents go by number or by rank, whichever makes the players' lines agree."""
    refuse_if_large(rounds=max(len(table.rounds) // 3, len(table.grid) - 1))
    table = layout.tidied(table)
    refuse_if_large(rounds=len(table.rounds))
    drafts = {column: _draft(table, column) for column in table.number_columns[:3]}
    draft = min(drafts.values(), key=lambda one: len(one.faults))
    sound = {column: _meetings(one) for column, one in drafts.items() if not one.faults}
    if len(set(sound.values())) > 1:
        cause = phrase(
            "Opponents could go by any of these columns: {headings}. Delete the wrong one.",
            headings=some([table.top.cells[column] for column in sound]),
        )
        draft.fault(table.top.line, cause)
    if table.grid:
        draft.warnings.append(phrase("The file does not give the order of the rounds."))
        return draft.tournament(System.ROUND_ROBIN, name=table.caption, in_order=False)
    return draft.tournament(rounds=len(table.rounds), name=table.caption)


def _meetings(draft: Draft) -> frozenset[tuple[int, int, int]]:
    """Who met whom and when, by their lines."""
    return frozenset(
        (draft.lines[number], index, draft.lines[pairing.opponent])
        for number, player in draft.players.items()
        for index, pairing in enumerate(player.pairings)
        if pairing.opponent
    )


def _draft(table: Listing, number_column: int) -> Draft:
    draft = Draft()
    rows = list(_numbered_rows(table, number_column, draft))
    cycles = 1 + any(len(result_marks(table.cell(r, c))) == 2 for _n, r in rows for c in table.grid)
    colours = _colours(table, rows)
    for number, row in rows:
        try:
            card = _grid_card(table, row, number, cycles) if table.grid else _swiss_card(table, row)
            player = _player(table, row, number, draft)
            player = replace(player, pairings=tuple(card), colours=colours[number])
            draft.add(row.line, player, fields.stated_points(table.cell(row, "points")))
        except InputError as error:
            draft.reject(row.line, number, error)
    if table.grid:
        _check_grid(draft, len(table.grid), rows[-1][1].line if rows else 1)
    else:
        draft.check_rounds()
    return draft


def _numbered_rows(table: Listing, column: int, draft: Draft) -> Iterator[tuple[int, Row]]:
    """Opponents go by one column, which a ranking leaves empty for a shared place."""
    number, count = 0, 0
    for row in table.rows:
        text = table.cell(row, column)
        given = re.fullmatch(r"([0-9]{1,5})(?:[.,]0*)?", text)
        named = bool(table.cell(row, "name"))
        whole_row = named and sum(map(bool, row.cells)) > 2
        if given or (whole_row and (not text or column == table.columns.get("name"))):
            number, count = int(given[1]) if given else number + 1, count + 1
            refuse_if_large(players=count)
            yield number, row
        elif whole_row and table.is_crosstable:
            draft.fault(row.line, phrase("“{text}” is not a player's number.", text=text[:40]))
        elif layout.has_games(row):
            draft.fault(row.line, phrase("This line has games, but no player's number or name."))


def _player(table: Listing, row: Row, number: int, draft: Draft) -> Player:
    # Empty cells may be trimmed from a line's end, but a file must not stop at or in a rating.
    rating_ends = table.columns.get("rating", table.columns["name"]) + 1
    stops = row is table.rows[-1] and len(row.cells) == rating_ends and len(row.cells[-1]) < 4
    if not number or len(row.cells) < rating_ends or (stops and row.cells[-1].strip("0-")):
        raise InputError(_("This player's line is cut short, or its columns are out of place."))
    sex = table.cell(row, "sex")
    if sex.upper() in _IN_SPANISH and _has_spanish_sexes(table):
        sex = _IN_SPANISH[sex.upper()]
    return Player(
        number,
        table.cell(row, "name"),
        fields.rating(table.cell(row, "rating")),
        (),
        draft.title(table.cell(row, "title") if "title" in table.columns else UNKNOWN_TITLE),
        fields.federation(table.cell(row, "federation")),
        fields.woman(sex or "m") if "sex" in table.columns else None,  # Only women are marked.
        fields.born(table.cell(row, "born")),
        fields.fide_id(table.cell(row, "fide_id")),
    )


def _has_spanish_sexes(table: Listing) -> bool:
    """Beside H for “hombre”, M is “mujer”."""
    return any(table.cell(row, "sex").upper() == "H" for row in table.rows[:50])


def _swiss_card(table: Listing, row: Row) -> Iterator[Pairing]:
    for column in table.rounds:
        cell = result_marks(table.cell(row, column))
        if (game := _GAME.fullmatch(cell)) and int(game[1]):
            yield Pairing(int(game[1]), *RESULTS.get(game[3], _TO_PLAY))
        elif alone := _ALONE.get(cell.lstrip("-")):
            yield Pairing(None, *alone)
        else:
            message = _(
                "“{text}” is not a round. It should read like 12w1, 7b½, 3w+ or -1.",
                text=table.cell(row, column)[:40],
            )
            raise InputError(message)


def _colours(table: Listing, rows: Sequence[tuple[int, Row]]) -> dict[int, str]:
    """Beside “n”, for negras or nero, a “b” is White."""

    def letter(cell: str) -> str:
        return next((mark for mark in cell.lower() if mark in "wbsn"), "-")

    written = {n: "".join(letter(table.cell(row, c)) for c in table.rounds) for n, row in rows}
    spanish = any("n" in letters for letters in written.values())
    english = str.maketrans("bns", "wbb" if spanish else "bbb")
    return {number: letters.translate(english) for number, letters in written.items()}


def _grid_card(table: Listing, row: Row, own: int, cycles: int) -> Iterator[Pairing]:
    for opponent, column in enumerate(table.grid, 1):
        cell = result_marks(table.cell(row, column))
        known = len(cell) <= cycles and set(cell) <= RESULTS.keys()
        if cell.strip("*x×-") if opponent == own else not known:
            message = _(
                "“{text}” does not fit column {column}. A grid holds 1, ½, 0, + or −, and * for "
                "the player's own place.",
                text=table.cell(row, column)[:40],
                column=opponent,
            )
            raise InputError(message)
        if opponent != own:
            yield from (Pairing(opponent, *RESULTS.get(m, _TO_PLAY)) for m in cell.ljust(cycles))


def _check_grid(draft: Draft, size: int, last_line: int) -> None:
    if odd := sorted({*draft.players, *draft.unreadable} ^ set(range(1, size + 1))):
        cause = phrase(
            "Rows and columns differ at: {numbers}. Is the file cut short?", numbers=some(odd)
        )
        draft.fault(last_line, cause)
    for one, two in combinations(draft.players.values(), 2):
        own = [pairing for pairing in one.pairings if pairing.opponent == two.number]
        theirs = [pairing for pairing in two.pairings if pairing.opponent == one.number]
        for first, second in zip(own, theirs, strict=False):
            if not agree(first, second):
                draft.disagree(one.number, two.number, first, second)


def with_starting_rank(event: Tournament, table: Listing) -> Tournament:
    """Add what a list of players knows. They are found by name, as numbers may be final ranks."""
    draft, listed = Draft(), defaultdict(list)
    for number, row in _numbered_rows(table, table.number_columns[0], draft):
        try:
            player = _player(table, row, number, draft)
            listed[fields.plain(player.name)].append(player)
        except InputError as error:
            draft.fault(row.line, error)
    draft.refuse_if_faulty()
    matches = [(p, _namesake(p, listed[fields.plain(p.name)])) for p in event.players]
    if lost := [player.name for player, match in matches if match is None]:
        message = _(
            "These players are not in the starting rank, or not just once: {names}. Is it cut "
            "short, or from another event?",
            names=some(lost),
        )
        raise InputError(message)
    if differ := [p.name for p, match in matches if match and _ratings_differ(p, match)]:
        note = phrase(
            "The starting rank has other ratings than the crosstable, whose own are used: {names}",
            names=some(differ),
        )
        draft.warnings.append(note)
    players = tuple(_completed(player, match) for player, match in matches if match)
    return replace(event, players=players, warnings=(*event.warnings, *draft.notes()))


def _ratings_differ(player: Player, listed: Player) -> bool:
    return bool(player.rating and listed.rating) and player.rating != listed.rating


def _namesake(player: Player, namesakes: Sequence[Player]) -> Player | None:
    same = [one for one in namesakes if len(namesakes) == 1 or one.number == player.number]
    return same[0] if same else None


def _completed(player: Player, listed: Player) -> Player:
    return replace(
        player,
        name=listed.name,
        rating=player.rating or listed.rating,
        title=listed.title if player.title == UNKNOWN_TITLE else player.title,
        federation=player.federation or listed.federation,
        woman=listed.woman if player.woman is None else player.woman,
        born=player.born or listed.born,
        fide_id=player.fide_id or listed.fide_id,
    )


def has_national_ratings(table: Listing) -> bool:
    return "rating" in table.columns and table.words[table.columns["rating"]] in NATIONAL_RATINGS
