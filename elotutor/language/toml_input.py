"""TOML as a lecturer writes it, within limits that keep the parser quick."""

import re
import tomllib
from decimal import Decimal
from typing import Any

from elotutor.language import InputError, _

_MOST_DIGITS, _MOST_KEY_PARTS = 100, 100
_LONG_NUMBER = re.compile(rf"\d[\dA-Fa-fxo_]{{{_MOST_DIGITS}}}")
_JOINING_DOT = re.compile(r"""[\w"'-][ \t]*\.[ \t]*(?=[\w"'-])""")


def read_toml(text: str) -> dict[str, Any]:
    """Decimals stay exact. The parser's time grows with the square of a dotted key's parts."""
    for number, line in enumerate(text.split("\n"), 1):
        if _LONG_NUMBER.search(line):
            raise InputError(_("Line {line}: this number is too long.", line=number))
        if line.count(".") > _MOST_KEY_PARTS < len(_JOINING_DOT.findall(line)):
            raise InputError(_("Line {line}: too many words are joined by dots.", line=number))
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except (tomllib.TOMLDecodeError, RecursionError, ArithmeticError) as error:
        raise InputError(_("The file is not valid TOML: {reason}", reason=error)) from None
