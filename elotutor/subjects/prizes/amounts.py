"""Amounts of money, as they are typed and written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction

from elotutor.language import InputError, _, show
from elotutor.language.inputs import number
from elotutor.rules.exact import CENTS, decimal

LARGEST_PRIZE = 10**12
_LONGEST_QUOTE = 40

_CURRENCY_WORDS = r"eur(?:os?)?|usd|gbp|chf|dollars?|d[oó]lar(?:es)?|dollari|pounds?|pesos?"
_CURRENCY = rf"(?:[€$£¥₹]|(?<![a-z])(?:{_CURRENCY_WORDS})(?![a-z]))"
# Between digits, as in 12€50, a sign may stand for the decimal point.
_BESIDE_AN_AMOUNT = re.compile(rf"(?<!\d){_CURRENCY}|{_CURRENCY}(?!\d)", re.IGNORECASE)
_BETWEEN_PRIZES = re.compile(r"[+/]|\b(?:and|y|e)\b")
_REPEATED = re.compile(r"(?<![\d.,])([1-9]) *[x×] *([1-9]\d+(?:[.,]\d\d)?)(?![.,]?\d)")
_PLACE = re.compile(
    r"(?<![\d.])(\d\d?)(?:(?:st|nd|rd|th|er|do|ro|o)\b|\.?[ºª°]|[.)](?=\s))"
    r" *(?:prize|place|premio|puesto|posto)? *[:=]?"
)
ONE_TROPHY = re.compile(
    r"(?<![\d.,])\b(?:(?:1|a|un|una) )?(?:trophy|cup|medal|trofeo|copa|coppa|medalla|medaglia)\b"
)
_TROPHIES = r"(?:trophies|cups|medals|trofeos|trofei|copas|coppe|medallas|medaglie)\b"
_COUNTED_TROPHIES = re.compile(rf"(?<!\d[.,])\b([2-9]) {_TROPHIES}")


def money(amount: Decimal | Fraction) -> str:
    """Whole amounts have no decimals, and others two, unless they are not yet rounded."""
    exact = Fraction(amount)
    if (100 * exact).denominator > 1:
        return show(exact)
    return show(int(exact) if exact.denominator == 1 else decimal(exact).quantize(CENTS))


@contextmanager
def typed_under(label: str) -> Iterator[None]:
    """A refusal names the box or the line."""
    try:
        yield
    except InputError as error:
        raise InputError(_("“{name}”: {reason}", name=label, reason=error)) from None


def as_prize(value: object) -> Decimal:
    """
    >>> as_prize("62,50 €")
    Decimal('62.50')
    """
    figure = _BESIDE_AN_AMOUNT.sub(" ", value) if isinstance(value, str) else value
    quoted = str(value)[:_LONGEST_QUOTE]
    try:
        exact = Fraction(figure) if type(figure) is int else number(figure)
    except InputError:
        message = _("“{value}” is not an amount of money. Write each amount like 100 or 62.50.")
        raise InputError(message.format(value=quoted)) from None
    thousands = isinstance(value, str) and re.search(r"[.,]\d{3}", value)
    if thousands or (100 * exact).denominator > 1 or not 0 <= exact <= LARGEST_PRIZE:
        message = _(
            "A prize of “{value}” will not do. Write 1500 or 62.50, with no thousands mark.",
            value=quoted,
        )
        raise InputError(message)
    return decimal(exact).quantize(CENTS)


def as_minimum(value: object) -> Decimal:
    """A blank is no minimum."""
    with typed_under(_("Minimum prize")):
        return CENTS if value is None or not str(value).strip() else as_prize(value)


def typed_figures(text: str) -> list[str]:
    """Figures with commas between, or with spaces or semicolons, and then a comma is decimal.

    >>> typed_figures("500,300,200"), typed_figures("7,5; 7"), typed_figures("62,50 40, 10")
    (['500', '300', '200'], ['7,5', '7'], ['62,50', '40', '10'])
    """
    text = text.strip(" ,;")
    return re.split(r",?[\s;]+" if re.search(r"[\s;]", text) else ",", text) if text else []


def typed_prizes(text: str) -> list[Decimal]:
    """The main prizes, which are money only. Figures and commas alone are a list, as in 50,30."""
    with typed_under(_("Prizes")):
        if re.fullmatch(r"[\d,]*", text.strip()):
            return _in_order(typed_figures(text))
        if ONE_TROPHY.search(text.lower()) or re.search(_TROPHIES, text.lower()):
            message = _(
                "Give only money here. A trophy goes with the category prizes: “overall: trophy”."
            )
            raise InputError(message)
        return amounts_and_trophies(text)[0]


def amounts_and_trophies(typed: str) -> tuple[list[Decimal], int]:
    """Prizes as an event announces them.

    >>> amounts_and_trophies("1st €100 + cup, 2nd €50")
    ([Decimal('100.00'), Decimal('50.00')], 1)
    """
    text = " ".join(_BESIDE_AN_AMOUNT.sub(" ", typed.lower()).split())
    if _PLACE.search(text):
        return _by_place(text)
    text, trophies = _without_trophies(text)
    if parts := re.fullmatch(r"(\d+),(\d\d?)", text):
        message = _("Is “{a},{b}” one prize or two? Write {a}.{b} for one, or {a} {b} for two.")
        raise InputError(message.format(a=parts[1], b=parts[2]))
    text = _REPEATED.sub(lambda found: "; ".join([found[2]] * int(found[1])), text)
    if re.search(r"\d *[x×] *\d", text):
        raise InputError(_("Write out each prize, from the first down: 100 50 50 50."))
    return _in_order(typed_figures(text)), trophies


def _without_trophies(text: str) -> tuple[str, int]:
    """The amounts that are left, and how many trophies there were."""
    several = sum(map(int, _COUNTED_TROPHIES.findall(text)))
    text, single = ONE_TROPHY.subn(" ", _COUNTED_TROPHIES.sub(" ", text))
    if re.search(_TROPHIES, text):
        raise InputError(_("Say how many trophies, from 2 to 9, as in “100 50 + 2 trophies”."))
    text = re.sub(r"\s,", " ", _BETWEEN_PRIZES.sub(" ", text))
    return text.strip(" ,;"), several + single


def _by_place(text: str) -> tuple[list[Decimal], int]:
    """Every place from the first has one amount, and any trophies go to the first places."""
    before, *pieces = _PLACE.split(text)
    places = [*map(int, pieces[::2])]
    amounts, trophies = zip(*map(_without_trophies, pieces[1::2]), strict=True)
    in_turn = not before and places == [*range(1, len(places) + 1)]
    from_the_top = max(trophies) <= 1 and [*trophies] == sorted(trophies, reverse=True)
    if not (in_turn and from_the_top and all(len(one.split()) == 1 for one in amounts)):
        raise InputError(_("Leave out the places, and list the prizes from the first: 100 50 25."))
    return _in_order([*amounts]), sum(trophies)


def _in_order(parts: list[str]) -> list[Decimal]:
    """A comma that was meant for thousands or cents shows as a prize that is out of order."""
    prizes = [*map(as_prize, parts)]
    if prizes != sorted(prizes, reverse=True) or any(re.match(r"0\d", part) for part in parts):
        message = _("List the prizes from the first down, with no thousands mark: 1000, 500, 250.")
        raise InputError(message)
    return prizes
