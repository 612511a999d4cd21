"""Which language the command speaks."""

import argparse
import ctypes
import locale
import os
import re
import sys

from elotutor.language import languages, phrase

# argparse's own words. Listing them brings them into the catalogues.
_ARGPARSE = [
    phrase("usage: "),
    phrase("options"),
    phrase("positional arguments"),
    phrase("show this help message and exit"),
    phrase("%(prog)s: error: %(message)s\n"),
    phrase("argument %(argument_name)s: %(message)s"),
    phrase("expected one argument"),
    phrase("invalid choice: %(value)r (choose from %(choices)s)"),
    phrase("not allowed with argument %s"),
    phrase("the following arguments are required: %s"),
    phrase("unrecognized arguments: %s"),
]


def translate_argparse() -> None:
    """Python ships no translations, and argparse offers no other way to supply them."""
    known = {words.message: words for words in _ARGPARSE}
    vars(argparse)["_"] = lambda message: str(known[message]) if message in known else message


def system_language() -> str:
    """The first of the user's languages that the course has, or else English."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    wanted = next(filter(None, names), "").lower().split(":")
    codes = (re.split(r"[_.@-]", name)[0] for name in wanted)
    return next((code for code in codes if code in languages()), "en")
