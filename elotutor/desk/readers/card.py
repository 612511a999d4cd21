"""One player's card: a row a round, with the opponent's rating and the result."""

import re
from decimal import Decimal

from elotutor.desk.readers import card_columns, card_dashes, card_words, fields
from elotutor.desk.readers.card_words import BYE_MARKS, NOBODY, RESULT_MARKS
from elotutor.desk.readers.draft import Draft
from elotutor.desk.readers.faults import refuse_if_large, some
from elotutor.desk.readers.headings import Listing, Row
from elotutor.desk.readers.typed_card import TypedCard, is_game
from elotutor.language import InputError, _, phrase
from elotutor.language.names import federation_code
from elotutor.rules.games import DRAW, LOSS, UNKNOWN_TITLE, WIN, Kind
from elotutor.rules.tournament import Pairing, Player
from elotutor.subjects.common.round_cells import result_marks
from elotutor.subjects.common.tournament import Tournament

_LOWEST_RATING = 100  # Anything less is a result or a round that slipped into the column.
_UNTITLED = ("none", "untitled", "ninguno", "sintitulo", "nessuno", "senzatitolo")


def read_card(table: Listing) -> Tournament:
    draft, card = Draft(), []
    if isinstance(table, TypedCard):
        draft.faults += table.findings.faults
        draft.warnings += table.findings.warnings
    table = card_columns.opponents_columns(table)
    if unused := card_columns.unused_columns(table):
        draft.warnings.append(phrase("Columns that are not used: {columns}", columns=some(unused)))
    rows, total = _games_and_total(table, draft)
    refuse_if_large(rounds=len(rows))
    _check_order(table, rows, draft)
    told = any(table.cell(row, "title") for row in rows)
    for number, row in enumerate(rows, 2):
        try:
            card_columns.check_cells(table, row)
            kind, score = _result(table, row)
            nobody = (kind, score) in BYE_MARKS.values()
            card.append(Pairing(None if nobody else number, kind, score))
            opponent = Player(
                number,
                table.cell(row, "name"),
                _rating(table.cell(row, "rating")),
                (),
                _title(table.cell(row, "title"), row, draft) if told else UNKNOWN_TITLE,
                _federation(table.cell(row, "federation"), row, draft),
                fide_id=fields.fide_id(table.cell(row, "fide_id")),
            )
            draft.add(row.line, opponent)
        except InputError as error:
            draft.fault(row.line, error)
    try:
        draft.refuse_if_faulty()
        if not rows:
            raise InputError(_("The card has no games."))
    except InputError as error:
        raise InputError(f"{error}\n{card_words.the_form()}") from None
    draft.add(total.line, Player(1, table.caption, None, tuple(card)), _stated(table, total))
    return draft.tournament(single_card=True)


def _games_and_total(table: Listing, draft: Draft) -> tuple[list[Row], Row]:
    games, total = [], Row(0, ())
    for row in table.rows:
        filled = [cell for cell in row.cells if cell]
        text, rated = " ".join(filled), fields.plain(table.cell(row, "rating"))
        if filled and card_words.is_summary(filled[0]):
            if fields.plain(filled[0]).startswith("total"):
                total = row
            else:
                draft.warn(row.line, phrase("This is taken as a summary, and not as a game."))
        elif table.cell(row, "result") or (len(filled) > 1 and rated):
            games.append(row)
        elif is_game(text):
            draft.fault(row.line, phrase("The cells are not separated as the headings are."))
        elif rated:
            games.append(row)
        else:
            left_out = phrase("“{text}” has no rating or result, and is left out.", text=text[:40])
            draft.warn(row.line, left_out)
    return games, total


def _stated(table: Listing, total: Row) -> Decimal | None:
    return fields.stated_points(table.cell(total, "result"))


def _check_order(table: Listing, rows: list[Row], draft: Draft) -> None:
    for place, row in enumerate(rows, 1):
        written = table.cell(row, "round").strip(".").lstrip("0")
        if written.isdecimal() and written != str(place) and not draft.faults:
            cause = phrase(
                "Round {written} is taken as round {place}. Give every round a line, in order, "
                "with Z for one that was missed.",
                written=written[:10],
                place=place,
            )
            draft.warn(row.line, cause)
            return


def _rating(text: str) -> int | None:
    rating = fields.rating(text)
    if rating and rating < _LOWEST_RATING:
        raise InputError(_("“{text}” has no rating. For an unrated opponent, write 0.", text=text))
    return rating


def _title(text: str, row: Row, draft: Draft) -> str | None:
    """A short code is a national title. Longer words may be a FIDE title that we cannot read."""
    title = draft.title(text)
    if title is None and len(text) > 3 and fields.plain(text) not in _UNTITLED:
        draft.odd_titles.discard(text.upper())
        cause = phrase(
            "“{text}” is not understood, so the title is taken as not known.", text=text[:40]
        )
        draft.warn(row.line, cause)
        return UNKNOWN_TITLE
    return title


def _federation(text: str, row: Row, draft: Draft) -> str | None:
    """A word that names no federation must not count as a foreign one."""
    code = federation_code(text)
    if code is None and fields.federation(text):
        cause = phrase(
            "“{text}” is not a federation that is known here, so the federation is taken as not "
            "known. Write FIDE's code, such as ESP.",
            text=text[:40],
        )
        draft.warn(row.line, cause)
    return code


def _result(table: Listing, row: Row) -> tuple[Kind, Decimal]:
    """chess-results puts the colour, or a dash for none, before the result."""
    text = table.cell(row, "result")
    marks = result_marks(re.sub(r"(?i)^[wbsn-] (?=.)", "", text))
    if marks not in RESULT_MARKS:
        raise card_words.not_a_result(text)
    slipped = federation_code(table.cell(row, "title"))  # The dash may be the title's.
    if marks == "-" and (slipped or text.startswith("W")):
        card_dashes.ask_if_forfeit(" ".join(filter(None, row.cells)))
    kind, score = RESULT_MARKS[marks]
    if fields.plain(table.cell(row, "name")) in NOBODY and marks not in BYE_MARKS:
        return {WIN: BYE_MARKS["bye"], DRAW: BYE_MARKS["h"], LOSS: BYE_MARKS["z"]}[score]
    return kind, score
