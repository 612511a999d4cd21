"""Crosstables and starting ranks, as chess-results, Vega, Papi and Swiss Perfect have them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from elotutor.desk.readers import fields, grid, layout, programs
from elotutor.desk.readers.draft import Draft
from elotutor.desk.readers.faults import refuse_if_large, some
from elotutor.desk.readers.headings import NATIONAL_RATINGS, Listing, Row
from elotutor.language import InputError, _, phrase
from elotutor.rules.games import UNKNOWN_TITLE, System
from elotutor.rules.tournament import Player
from elotutor.subjects.common.round_cells import colour_letters, coloured_round
from elotutor.subjects.common.tournament import Tournament

_IN_SPANISH = {"H": "m", "M": "w"}


def read_crosstable(table: Listing) -> Tournament:
    """Opponents go by number or by rank, whichever makes the players' lines agree."""
    refuse_if_large(rounds=max(len(table.rounds) // 3, len(table.grid) - 1))
    table = layout.tidied(table)
    refuse_if_large(rounds=len(table.rounds))
    notes = programs.rating_notes(table)
    table = programs.in_common_form(table)
    if table.grid and programs.is_vegas(table):
        table = grid.from_vegas(table)
    drafts = {column: _draft(table, column) for column in table.number_columns[:3]}
    draft = min(drafts.values(), key=lambda one: len(one.faults))
    sound = {column: _meetings(one) for column, one in drafts.items() if not one.faults}
    if len(set(sound.values())) > 1:
        cause = phrase(
            "The opponents' numbers could refer to any of these columns: {headings}. Delete the "
            "wrong one.",
            headings=some([table.top.cells[column] for column in sound]),
        )
        draft.fault(table.top.line, cause)
    draft.warnings += notes
    if "name" not in table.columns:
        draft.warnings.append(phrase("No column is headed Name, so players go by their numbers."))
    pace = programs.pace(table)
    if table.grid:
        draft.warnings.append(phrase("The file does not give the order of the rounds."))
        return draft.tournament(System.ROUND_ROBIN, name=table.caption, pace=pace, in_order=False)
    return draft.tournament(rounds=len(table.rounds), name=table.caption, pace=pace)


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
    cycles = grid.cycles(table, [row for _number, row in rows])
    letters = colour_letters([table.cell(row, at) for row in table.rows for at in table.rounds])
    for number, row in rows:
        try:
            rounds = [coloured_round(table.cell(row, column), letters) for column in table.rounds]
            card = [*(one.pairing for one in rounds), *grid.card(table, row, number, cycles)]
            colours = "".join(one.colour for one in rounds)
            player = _player(table, row, number, draft)
            player = replace(player, pairings=tuple(card), colours=colours)
            draft.add(row.line, player, fields.stated_points(table.cell(row, "points")))
        except InputError as error:
            draft.reject(row.line, number, error)
    if table.grid:
        grid.check(draft, len(table.grid), rows[-1][1].line if rows else 1)
    else:
        draft.check_rounds()
    return draft


def _numbered_rows(table: Listing, column: int, draft: Draft) -> Iterator[tuple[int, Row]]:
    """Opponents go by one column, which a ranking leaves empty for a shared place."""
    number, count = 0, 0
    for row in table.rows:
        text = table.cell(row, column)
        given = re.fullmatch(r"([0-9]{1,5})(?:[.,]0*| ?- ?[0-9]{1,5})?", text)
        whole_row = table.is_player(row) and sum(map(bool, row.cells)) > 2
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
    rating_ends = table.columns.get("rating", table.columns.get("name", 0)) + 1
    stops = row is table.rows[-1] and len(row.cells) == rating_ends and len(row.cells[-1]) < 4
    if not number or len(row.cells) < rating_ends or (stops and row.cells[-1].strip("0-")):
        raise InputError(_("This player's line is cut short, or its columns are out of place."))
    sex = table.cell(row, "sex")
    if sex.upper() in _IN_SPANISH and _has_spanish_sexes(table):
        sex = _IN_SPANISH[sex.upper()]
    return Player(
        number,
        table.cell(row, "name") if "name" in table.columns else str(number),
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


def with_starting_rank(event: Tournament, table: Listing) -> Tournament:
    """Add what a list of players knows. They are found by name, as numbers may be final ranks."""
    draft, listed = Draft(), defaultdict(list)
    table = programs.in_common_form(table)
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
            "These players are missing from the starting rank, or appear in it more than once: "
            "{names}. Is it incomplete, or from another event?",
            names=some(lost),
        )
        raise InputError(message)
    if differ := [p.name for p, match in matches if match and _ratings_differ(p, match)]:
        note = phrase(
            "The starting rank and the crosstable give different ratings. The crosstable's are "
            "used for: {names}",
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
