"""FIDE's tie-break regulations (Handbook C.07), each edition made from the one before it."""

from dataclasses import dataclass, replace
from datetime import date

from elotutor.language import Phrase, _, phrase
from elotutor.language.inputs import option


@dataclass(frozen=True, kw_only=True, repr=False)
class TiebreakRules:
    name: str
    source: Phrase
    start: date
    limits_dummy: bool = False  # 16.4
    buchholz_in_round_robins: bool = True  # 8
    every_forfeit_is_a_game: bool = True  # In a round robin (15.2).

    def __repr__(self) -> str:
        return self.name


def _source(year: int) -> Phrase:
    return phrase("FIDE tie-break regulations (C.07) of {year}", year=year)


TIEBREAKS_2024 = TiebreakRules(name="fide-2024", source=_source(2024), start=date(2024, 8, 1))
TIEBREAKS_2026 = replace(
    TIEBREAKS_2024,
    name="fide-2026",
    source=_source(2026),
    start=date(2026, 3, 1),
    limits_dummy=True,
    buchholz_in_round_robins=False,
    every_forfeit_is_a_game=False,
)
TIEBREAK_EDITIONS = (TIEBREAKS_2024, TIEBREAKS_2026)
_NAMES = {rules.name: rules for rules in TIEBREAK_EDITIONS} | {"fide": TIEBREAK_EDITIONS[-1]}


def tiebreak_rules(name: str | None, start: date | None = None) -> TiebreakRules:
    """The edition named, else that of the start date, else the newest. None is older than 2024's.

    >>> tiebreak_rules(None, date(2026, 2, 28)), tiebreak_rules(None, date(2026, 3, 1))
    (fide-2024, fide-2026)
    """
    if name is not None:
        return _NAMES[option(name, _NAMES, _("Tie-break rules"))]
    begun = [rules for rules in TIEBREAK_EDITIONS if rules.start <= (start or date.max)]
    return begun[-1] if begun else TIEBREAK_EDITIONS[0]
