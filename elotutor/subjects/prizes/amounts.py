"""Amounts of money, as they are typed and written."""

import re
from decimal import Decimal
from fractions import Fraction

from elotutor.language import InputError, _, show
from elotutor.language.inputs import number
from elotutor.rules.exact import CENTS, decimal

LARGEST_PRIZE = 10**12


def money(amount: Decimal | Fraction) -> str:
    """Whole amounts have no decimals, and others two, unless they are not yet rounded."""
    exact = Fraction(amount)
    if (100 * exact).denominator > 1:
        return show(exact)
    return show(int(exact) if exact.denominator == 1 else decimal(exact).quantize(CENTS))


def as_prize(value: object) -> Decimal:
    exact = Fraction(value) if type(value) is int else number(value)
    thousands = isinstance(value, str) and re.search(r"[.,]\d{3}", value)
    if thousands or (100 * exact).denominator > 1 or not 0 <= exact <= LARGEST_PRIZE:
        message = _(
            "A prize of “{value}” will not do. Write 1500 or 62.50, with no thousands mark.",
            value=str(value)[:40],
        )
        raise InputError(message)
    return decimal(exact).quantize(CENTS)


def as_minimum(value: object) -> Decimal:
    """A blank is no minimum."""
    return CENTS if value is None or not str(value).strip() else as_prize(value)


def typed_figures(text: str) -> list[str]:
    """Figures with commas between, or with spaces or semicolons, and then a comma is decimal.

    >>> typed_figures("500,300,200"), typed_figures("7,5; 7"), typed_figures("62,50 40, 10")
    (['500', '300', '200'], ['7,5', '7'], ['62,50', '40', '10'])
    """
    text = text.strip(" ,;")
    return re.split(r",?[\s;]+" if re.search(r"[\s;]", text) else ",", text) if text else []


def typed_prizes(text: str) -> list[Decimal]:
    """A comma that was meant for thousands or cents shows as a prize that is out of order."""
    parts = typed_figures(text)
    prizes = [*map(as_prize, parts)]
    if prizes != sorted(prizes, reverse=True) or any(re.match(r"0\d", part) for part in parts):
        message = _("List the prizes from the first down, with no thousands mark: 1000, 500, 250.")
        raise InputError(message)
    return prizes
