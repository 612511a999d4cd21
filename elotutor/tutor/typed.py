"""An answer as people type it. A box knows what it asks for, so 2.600 and 1.310 are both read."""

import re
from fractions import Fraction

from elotutor.language import InputError, _
from elotutor.language.inputs import number

_THOUSANDS = re.compile(r"\d{1,2}[.,'’ ]\d{3}")
_AS_P = re.compile(r"\d[.,]\d\d")  # 2.00 follows from an impossible score; 77.0 is a percentage.
_DASHES = ("-", "–", "—", "−")


def read_figure(text: str, *, large: bool, share: bool = False) -> Fraction | None:
    """None is “no such figure”. A `large` figure, such as a rating, may have a thousands mark.

    >>> read_figure("2.600", large=True), read_figure("0'67", large=False)
    (Fraction(2600, 1), Fraction(67, 100))
    """
    text = " ".join(text.split())
    if says_none(text):
        return None
    if large and _THOUSANDS.fullmatch(text):
        return Fraction(re.sub(r"\D", "", text))
    if share and text.endswith("%"):
        return number(text[:-1]) / 100
    # A bare 3/4 may be a score out of four games, so only “7 3/4” is read.
    text = re.sub(r"(?<=\d) 1/4$", "¼", re.sub(r"(?<=\d) 3/4$", "¾", text))
    figure = number(re.sub(r"(?<=\d)['’´](?=\d)", ",", text))
    if share and figure > 1 and figure.denominator == 1 and not _AS_P.fullmatch(text):
        raise InputError(_("Write a share with its decimals, such as 0.77, or as 77%."))
    return figure


def read_amount(text: str) -> Fraction:
    """A prize table has a dash for no prize, so a dash is nothing.

    >>> read_amount("€ 1.500"), read_amount("157,50 €"), read_amount("–")
    (Fraction(1500, 1), Fraction(315, 2), Fraction(0, 1))
    """
    return read_figure(text.strip("€$£ "), large=True) or Fraction(0)


def says_none(text: str) -> bool:
    word = text.casefold().strip("“”«»\"'. ")
    # Without its last letter, the word fits either gender in Spanish and Italian.
    return word in ("none", *_DASHES) or word[:-1] == _("none").casefold()[:-1]
