"""What stands above an exam's title: who sets it, their logo, and the day."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from elotutor.language import InputError, _, show
from elotutor.language.dates import readings
from elotutor.language.inputs import as_date
from elotutor.tutor.plain_data import from_plain

MOST_LOGO_KB = 200
MOST_NAME_LETTERS = 120
# By how their files begin. SVG is left out, since it can hold a script.
_PICTURE_TYPES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}


@dataclass(frozen=True)
class Heading:
    federation: str = ""
    day: date | None = None
    logo: bytes = b""

    def __post_init__(self) -> None:
        if len(self.federation) > MOST_NAME_LETTERS:
            message = _("The federation's name may have at most {n} characters.")
            raise InputError(message.format(n=MOST_NAME_LETTERS))
        if self.logo:
            as_logo(self.logo)

    def over(self, earlier: "Heading") -> "Heading":
        """What this one leaves blank stays as it was."""
        return Heading(
            federation=self.federation or earlier.federation,
            day=self.day or earlier.day,
            logo=self.logo or earlier.logo,
        )

    @property
    def day_in_words(self) -> str:
        return show(self.day) if self.day else ""

    @property
    def logo_address(self) -> str:
        return f"data:{_picture_type(self.logo)};base64,{b64encode(self.logo).decode()}"

    def stored(self) -> dict[str, str]:
        return {
            "federation": self.federation,
            "date": self.day.isoformat() if self.day else "",
            "logo": b64encode(self.logo).decode(),
        }


def stored_heading(stored: Mapping[str, Any]) -> Heading:
    names = "federation", "date", "logo"
    federation, day, logo = (from_plain(str, stored.get(name, "")) for name in names)
    return Heading(federation, as_date(day) if day else None, b64decode(logo))


def typed_heading(federation: object, day: object, logo: bytes = b"") -> Heading:
    return Heading(" ".join(str(federation).split()), _typed_day(str(day).strip()), logo)


def _typed_day(text: str) -> date | None:
    if not text:
        return None
    days = {day for order, day in readings(text).items() if order != "ymd" or text[:4].isdigit()}
    if len(days) > 1:
        message = _(
            "“{text}” could be more than one day. Write year, month and day: 2026-03-07.", text=text
        )
        raise InputError(message)
    return days.pop() if days else as_date(text)


def _picture_type(content: bytes) -> str | None:
    return next((kind for start, kind in _PICTURE_TYPES.items() if content.startswith(start)), None)


def as_logo(content: bytes) -> bytes:
    if len(content) > MOST_LOGO_KB * 1024 or not _picture_type(content):
        raise InputError(_("A logo is a PNG or JPEG picture of at most {n} KB.", n=MOST_LOGO_KB))
    return content


def read_logo(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            return as_logo(file.read(MOST_LOGO_KB * 1024 + 1))
    except OSError:
        raise InputError(_("The logo {file} could not be opened.", file=path)) from None
