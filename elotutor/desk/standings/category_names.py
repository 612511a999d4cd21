"""The limits of a category that is named in English, Spanish or Italian."""

import re
import unicodedata
from dataclasses import replace
from datetime import date, timedelta

from elotutor.desk.standings.eligibility import Limits
from elotutor.language import InputError, _
from elotutor.language.inputs import HIGHEST_RATING
from elotutor.rules.rating_change import birthdays

_OLDEST, _LOWEST_RATING = 120, 500
_ANY_YEAR = 2000
_WOMEN = r"wom[ae]n|lad(?:y|ies)|girls?|females?|mujer(?:es)?|femenin[oa]s?|feminas?|chicas?|ninas?"
_WOMEN += r"|damas?|jugadoras?|donn[ae]|femminil[ei]|ragazz[ae]|giocatric[ei]"
_MEN = r"m[ae]n|boys?|males?|hombres?|masculinos?|chicos|uomini|maschil[ei]"
_UNRATED = r"unrated|non ?-? ?rated|(?:no|without|sin|senza) (?:elo|rating)|non classificat[io]|nc"
_YOUNG = r"junior(?:s|es)?|youth|juvenil(?:es)?|infantil(?:es)?|giovan[ei]|giovanil[ei]"
_OLD = r"veterans?|senior(?:s|es)?|(?:super)?veteran[oaie]s?"
_CHILDREN = r"\b(?:girls?|boys?|chic[oa]s?|ninas?|ragazz[ae])\b"
_RATING = r"rating|rated|elo|fide"
_EVERYONE = r"everyone|all|overall|open|general|todos|absolut[oa]|tutti|assolut[oai]|generale"
_FILLERS = r"best|top|first|prizes?|players?|category|group|band|aged?"
_FILLERS += r"|years?|old|the|in(?! su| poi)|on|mejor(?:es)?|primer[oa]?|premios?|jugador(?:es)?"
_FILLERS += r"|categoria|tramo|grupo|anos|edad|el|en(?! adelante)|miglior[ei]?|prim[oa]|premi"
_FILLERS += r"|giocator[ei]|fascia|anni|eta|il|i|nel|1(?:st|er|o)"
_LOWER_PLACE = r"[2-9](?:nd|rd|th|do|ro|er|o)|second[oa]?|third|segund[oa]|tercer[oa]?|terz[oa]"
_BORN = r"(?P<born>(?:born|nacid[oa]s?|nat[aeio]) )?"
_IN_TIME = r"since|before|after|later|earlier|antes|despues|prima|dopo|poi|\d{8}"
_FIGURE = r"(\d+)"  # A day is eight digits by then.
_OR = "(?:or|and|o|y|e)"
_BOUNDS = {  # The first that fits is taken.
    "between": rf"(?:(?:from|between|de|desde|entre|dai?|dal|tra|fra) )?{_FIGURE}"
    rf"(?: ?[-/] ?| (?:to|and|a|ai|al|y|e|hasta) ){_FIGURE}",
    "at most": rf"(?:up to|until|hasta|fino a[il]?|entro|max|≤) ?{_FIGURE}"
    rf"|{_FIGURE} {_OR} (?:less|under|below|younger|earlier|before|menos|antes|meno|prima)",
    "at least": rf"(?:(?:from|de|dai?|dal) )?{_FIGURE} (?:en adelante|in su|in poi)"
    rf"|(?:from|since|desde|a partir del?|dai?|dal|min|≥|\+) ?{_FIGURE}|{_FIGURE} ?\+"
    rf"|{_FIGURE} {_OR} (?:more|over|above|older|later|after|mas|despues|piu|dopo|oltre)",
    "under": r"(?:under|below|less than|before|u|s|sub|meno(?:s|res) de|antes del?|sotto|meno di"
    rf"|minori di|prima del|inferiore? a|<) ?-? ?{_FIGURE}",
    "over": r"(?:over|above|more than|after|o|mas de|mayores de|despues del?|oltre|sopra|piu di"
    rf"|dopo|superiore? a|>) ?-? ?{_FIGURE}",
}


class _Words:
    """A category's name, from which each part is taken as it is understood."""

    def __init__(self, name: str) -> None:
        letters = unicodedata.normalize("NFKD", re.sub(r"(?<=\d)\.?[ºª°]", "o", name.casefold()))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
        text = re.sub(r"(?<=\d)[.,](?=\d{3})|['’]s\b", "", re.sub("[–—−]", "-", text))
        text = re.sub(r"\b(group|band|category|grupo|tramo|categoria|fascia) [a-h]\b", " ", text)
        text = re.sub(r"\b(\d{4})[-/](\d\d)[-/](\d\d)\b", r"\1\2\3", text)
        text = re.sub(r"\bs ?-?([5-9]\d)\b", r"\1+", text)  # S50 is for seniors, and S12 “sub 12”.
        self.is_a_list = bool(re.search(r",(?! ?(?:or|o) )", text.strip(" ,")))
        self.left = " ".join(re.sub(r"[(),.]", " ", text).split())

    def take(self, pattern: str) -> list[re.Match[str]]:
        whole = re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")
        found = [*whole.finditer(self.left)]
        self.left = " ".join(whole.sub(" ", self.left).split())
        return found


def limits_of(name: str, year: int | None) -> Limits:
    """An age is the one reached in the event's `year`. Under 18 and 50+ both include that age.

    >>> print(limits_of("Girls U18", 2027))
    women, born on 1 January 2009 or later
    >>> print(limits_of("sub 1800", 2027))
    rated 1799 or less
    """
    words = _Words(name)
    if words.take(_LOWER_PLACE):
        message = _("“{name}”: put all the prizes of a category on one line: “U2000: 100 50”.")
        raise InputError(message.format(name=name))
    limits = Limits(unrated=bool(words.take(_UNRATED)))
    children, says_rating = re.search(_CHILDREN, words.left), words.take(_RATING)
    women, men = words.take(_WOMEN), words.take(_MEN)
    young, old = words.take(_YOUNG), words.take(_OLD)
    everyone = words.take(_EVERYONE)
    words.take(_FILLERS)
    if women or men:
        limits = replace(limits, woman=bool(women))
    ends: list[str] = []
    try:
        for bound, pattern in _BOUNDS.items():
            for found in words.take(f"{_BORN}(?:{pattern})"):
                limits = _narrowed(limits, bound, found, year)
                ends += _narrowed(Limits(), bound, found, year or _ANY_YEAR).ends
    except (ValueError, OverflowError):
        raise _not_known(name) from None
    if limits.unrated and limits.ratings:
        words.take(_OR)
    is_empty = limits.ratings == range(0) or limits.born_from > limits.born_until
    repeats = len({*ends}) < len(ends) or (is_empty and len(ends) > 1)
    other_age = (young and "born_from" not in ends) or (old and "born_until" not in ends)
    if words.is_a_list or repeats or (women and men) or (other_age and limits.by_birth):
        raise _several(name)
    if (young or old or children) and not limits.by_birth:
        message = _("“{name}”: events differ on this age. Add it, as in “under 18” or “60+”.")
        raise InputError(message.format(name=name))
    if words.left or is_empty or (limits == Limits() and not everyone):
        raise _not_known(name)
    if limits.ratings and not says_rating and _may_be_years(limits.ratings):
        message = _("“{name}”: is that a rating or a year of birth? Add “rating” or “born”.")
        raise InputError(message.format(name=name))
    return limits


def _may_be_years(ratings: range) -> bool:
    """A band ends at a round figure, such as 2000, or beside one."""
    return any(1900 < end < 2100 and 1 < end % 50 < 49 for end in (ratings[0], ratings[-1]))


def _narrowed(limits: Limits, bound: str, found: re.Match[str], year: int | None) -> Limits:
    figures = [one for one in found.groups()[1:] if one]
    if found["born"] or re.search(_IN_TIME, found[0]):
        return _born(limits, *_birth_days(bound, figures))
    numbers = sorted(map(int, figures))
    lowest = numbers[0] if bound in ("between", "at least", "over") else None
    highest = numbers[-1] if bound in ("between", "at most", "under") else None
    if numbers[-1] <= _OLDEST:
        if year is None:
            return replace(limits, by_age=True, needs_year=True)
        first = date.min if highest is None else date(year - highest, 1, 1)
        last = date.max if lowest is None else date(year - lowest, 12, 31)
        return _born(replace(limits, by_age=True), first, last)
    if not _LOWEST_RATING <= numbers[-1] <= HIGHEST_RATING:
        raise ValueError("neither an age nor a rating")
    before = range(1, HIGHEST_RATING + 1) if limits.ratings is None else limits.ratings
    start = before.start if lowest is None else lowest + (bound == "over")
    stop = before.stop if highest is None else highest + (bound != "under")
    return replace(limits, ratings=range(max(start, before.start), min(stop, before.stop)))


def _birth_days(bound: str, figures: list[str]) -> tuple[date, date]:
    spans = sorted(
        birthdays(date.fromisoformat(one) if len(one) > 4 else int(one)) for one in figures
    )
    first, last = spans[0][0], spans[-1][1]
    if first.year < 1900:
        raise ValueError("no year of birth")
    return {
        "between": (first, last),
        "at least": (first, date.max),
        "at most": (date.min, last),
        "over": (last + timedelta(days=1), date.max),
        "under": (date.min, first - timedelta(days=1)),
    }[bound]


def _born(limits: Limits, first: date, last: date) -> Limits:
    return replace(
        limits, born_from=max(first, limits.born_from), born_until=min(last, limits.born_until)
    )


def _several(name: str) -> InputError:
    message = _(
        "“{name}” may be more than one category. Give each category its own line and its own "
        "prizes. For a single one, write each limit once and no comma: “women U18”.",
        name=name,
    )
    return InputError(message)


def _not_known(name: str) -> InputError:
    message = _(
        "Who is in “{name}”? Use words such as women, under 18, 60+, born 2012 or later, "
        "1600-1799 or unrated. Or list the players by starting number: “{name} = 3 7 12: 100”.",
        name=name,
    )
    return InputError(message)
