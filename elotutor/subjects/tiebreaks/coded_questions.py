"""A tie-break question whose only facts are a coded crosstable, or one row of it."""

from dataclasses import replace
from decimal import Decimal

from elotutor.language import InputError, _
from elotutor.language.inputs import unknown_option
from elotutor.rules.games import DRAW
from elotutor.rules.tiebreak_cards import Card
from elotutor.rules.tiebreaks import TIEBREAKS, Tiebreak
from elotutor.sheet import Table
from elotutor.subjects.common.rule_names import tiebreak_rules
from elotutor.subjects.tiebreaks import coded
from elotutor.subjects.tiebreaks.forms import value_blanks
from elotutor.subjects.tiebreaks.questions import HINTS, card_facts, hint_for, value_sum
from elotutor.subjects.tiebreaks.result import TiebreakValue
from elotutor.subjects.tiebreaks.wording import tiebreak_name
from elotutor.tutor import Worksheet
from elotutor.tutor.form import Form
from elotutor.tutor.slips import Slip, Slipped

_CODES = [code for code, tiebreak in TIEBREAKS.items() if tiebreak.base in HINTS]
_FROM_ONE_ROW = ("PS", "WIN", "WON")
_MOST_MISREAD = 6  # In half points.


def _with_a_total_misread(value: Decimal) -> Slipped:
    """The eye may have slipped to another row, so a final figure alone proves little."""
    offs = (DRAW * halves for halves in range(-_MOST_MISREAD, _MOST_MISREAD + 1) if halves)
    yield from ((Slip.CARRY, value + off) for off in offs)


def _form(result: TiebreakValue) -> Form:
    """Its rounds stay in code, since looking them up is a part of the task."""
    rounds = [(code, "") for code in coded.codes_in(result.card)]
    blanks = value_blanks(result)
    if result.tiebreak.base == "BH":
        blanks = blanks | {"value": replace(blanks["value"], slips=_with_a_total_misread)}
    return Form(blanks, rounds={"": rounds})


def _named(tiebreak: Tiebreak) -> str:
    return f"{tiebreak_name(tiebreak.code)} ({tiebreak.code})"


def _from_row(card: Card, tiebreak: Tiebreak) -> Worksheet:
    name = _named(tiebreak)
    framings = [
        _(
            "This is one player's row of a crosstable. Work out their {tiebreak} tie-break.",
            tiebreak=name,
        ),
        _("A player shows you this row, and asks: “What do I have on {tiebreak}?”", tiebreak=name),
        _(
            "The event's tie-break is {tiebreak}. What is its value for these results?",
            tiebreak=name,
        ),
    ]
    return _worksheet(card, tiebreak, coded.row_table(card), framings)


def _from_crosstable(card: Card, tiebreak: Tiebreak) -> Worksheet:
    player = card.own.name or _("player number {number}", number=card.own.number)
    facts = {"tiebreak": _named(tiebreak), "player": player}
    framings = [
        _("This is the final crosstable. Work out the {tiebreak} tie-break of {player}.", **facts),
        _(
            "The computer has failed, and you have only this final crosstable. What is the "
            "{tiebreak} tie-break of {player}?",
            **facts,
        ),
        _(
            "After the last round, {player} doubts the standings. Work out their {tiebreak} "
            "tie-break.",
            **facts,
        ),
    ]
    return _worksheet(card, tiebreak, coded.table_for(card), framings)


def _worksheet(card: Card, tiebreak: Tiebreak, table: Table, framings: list[str]) -> Worksheet:
    plainest, *others = framings
    whole, endings = value_sum(TiebreakValue(card, tiebreak), _form), card_facts(card)
    hint = hint_for(card, tiebreak)
    sheet = Worksheet(" ".join([plainest, *endings]), whole, hint=hint, tables=[table])
    return sheet.asking("value").also_put(others, *endings)


def _refuse_misfit(card: Card, tiebreak: Tiebreak) -> None:
    if tiebreak.base == "KS" and not card.all_play_all:
        raise InputError(_("KS, the Koya system, is for round robins only (article 9.2)."))
    if tiebreak.base == "BH" and card.all_play_all and not card.rules.buchholz_in_round_robins:
        message = _(
            "{codes}: under {rules}, Buchholz is not to be used in a round robin (article 8). "
            "Use SB or KS.",
            codes=tiebreak.code,
            rules=card.rules.name,
        )
        raise InputError(message)


def coded_question(
    code: str, crosstable: coded.Coded, player: int | str | None, rules: str | None
) -> Worksheet:
    if (name := str(code).strip().upper()) not in _CODES:
        raise unknown_option(code, _CODES, _("Tie-break"))
    tiebreak = TIEBREAKS[name]
    if isinstance(crosstable, str) and tiebreak.base in _FROM_ONE_ROW and player is None:
        return _from_row(coded.lone_card(crosstable, tiebreak_rules(rules)), tiebreak)
    cards = coded.cards_in(crosstable, rules)
    if player is None:
        raise InputError(_("Say whose tie-break it is, such as {example}.", example="player=3"))
    card = coded.card_of(cards, player)
    _refuse_misfit(card, tiebreak)
    return _from_crosstable(card, tiebreak)
