"""One player's card: a row a round, with the opponent's rating and the result."""

import re
from decimal import Decimal

from elotutor.core.games import DRAW, FIDE_TITLES, LOSS, UNKNOWN_TITLE, WIN, Kind
from elotutor.core.tournament import BYES, RESULTS, Pairing, Player, Tournament
from elotutor.language import InputError, _
from elotutor.readers import fields
from elotutor.readers.crosstable import result_marks
from elotutor.readers.draft import Draft
from elotutor.readers.faults import MOST_ROUNDS, refuse_if_large
from elotutor.readers.headings import Listing, Row, as_headings

_BYES = {code.lower(): bye for code, bye in BYES.items()} | {"bye": (Kind.BYE, WIN)}
_RESULTS = {
    **RESULTS,
    **_BYES,
    **dict.fromkeys(["", "?", "*"], (Kind.PENDING, LOSS)),
    **dict.fromkeys(["win", "victoria", "vittoria"], RESULTS["1"]),
    **dict.fromkeys(["draw", "tablas", "patta"], RESULTS["½"]),
    **dict.fromkeys(["loss", "derrota", "sconfitta"], RESULTS["0"]),
    **dict.fromkeys(["1k", "1f"], RESULTS["+"]),
    **dict.fromkeys(["0k", "0f"], RESULTS["-"]),
}
_NOBODY = ("bye", "notpaired", "libre", "descanso", "noemparejado", "riposo", "nonabbinato")
_TYPED = re.compile(
    r"(?:(?:(?P<name>.*?)(?<!\d{3})[ ;,]+)??(?P<rating>\d{3,4}|0|-)[ ;,]+|(?=[UFHZ?] *$))"
    r"(?P<result>0[.,]5|1/2|[^ ;,]+)"
    rf"(?:[ ;,]+(?P<title>{'|'.join(FIDE_TITLES)}|-))?(?:[ ;,]+(?P<federation>[A-Z]{{3}}))?[ ;,]*",
    re.IGNORECASE,
)


def typed_card(text: str) -> list[Listing]:
    """A card without headings, such as “2350 ½ IM ESP” on each line, if the text is one."""
    lines = [(n, fields.clean(line[:200])) for n, line in enumerate(text.split("\n", 999), 1)]
    lines = [(number, line) for number, line in lines if line and not as_headings(line.split())]
    found = [(number, _TYPED.fullmatch(line), line) for number, line in lines]
    rows = [Row(n, [part or "" for part in match.groups()]) for n, match, _line in found if match]
    table = as_headings([*_TYPED.groupindex])
    if not table or 2 * len(rows) < max(len(lines), 1):
        return []
    # A line that does not fit goes in as a result, and is reported as such.
    table.rows = sorted(rows + [Row(n, ["", "", line]) for n, match, line in found if not match])
    return [table]


def read_card(table: Listing) -> Tournament:
    draft, card = Draft(), []
    rows = [row for row in table.rows if table.cell(row, "result") or table.cell(row, "rating")]
    rows = [row for row in rows if not re.fullmatch(r"(?i)\W*totale?\W*", row.cells[0])]
    refuse_if_large(rounds=len(rows))
    if not rows:
        raise InputError(_("The card has no games."))
    told = any(table.cell(row, "title") for row in rows) or (
        "title" in table.columns and any(table.cell(row, "federation") for row in rows)
    )
    for number, row in enumerate(rows[:MOST_ROUNDS], 2):
        try:
            kind, score = _result(table, row)
            nobody = (kind, score) in _BYES.values()
            card.append(Pairing(None if nobody else number, kind, score))
            opponent = Player(
                number,
                table.cell(row, "name"),
                fields.rating(table.cell(row, "rating")),
                (),
                draft.title(table.cell(row, "title") if told else UNKNOWN_TITLE),
                fields.federation(table.cell(row, "federation")),
                fide_id=fields.fide_id(table.cell(row, "fide_id")),
            )
            draft.add(row.line, opponent)
        except InputError as error:
            draft.fault(row.line, error)
    draft.add(0, Player(1, table.caption, None, tuple(card)))
    return draft.tournament(single_card=True)


def _result(table: Listing, row: Row) -> tuple[Kind, Decimal]:
    """chess-results puts the colour, or a dash for none, before the result."""
    text = table.cell(row, "result")
    marks = result_marks(re.sub(r"(?i)^[wbsn-] (?=.)", "", text))
    if marks not in _RESULTS:
        message = _(
            "“{text}” is not a result. Write 1, ½ or 0; + or − for a forfeit; U, F, H or Z for a "
            "bye; or ? for a game still to play.",
            text=text[:40],
        )
        raise InputError(message)
    kind, score = _RESULTS[marks]
    if fields.plain(table.cell(row, "name")) in _NOBODY and marks not in _BYES:
        return {WIN: _BYES["bye"], DRAW: _BYES["h"], LOSS: _BYES["z"]}[score]
    return kind, score
