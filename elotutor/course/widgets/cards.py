"""A player's card and a crosstable: as a notebook writes them, and as controls of a panel."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import ipywidgets as widgets

from elotutor.course.widgets.controls import Grid, choice, figure_box, text_box
from elotutor.language import InputError, _
from elotutor.rules.games import FIDE_TITLES, Kind
from elotutor.rules.requirements import EXEMPTIONS
from elotutor.subjects.common.games import Event, Game
from elotutor.subjects.common.tournament import BYES, RESULTS
from elotutor.subjects.common.wording import result_text
from elotutor.subjects.norms.card_wording import exemption_text

OUTCOMES = {code: (RESULTS | BYES)[code] for code in "1½0+-UHZ"}
_ALL_OUTCOMES = RESULTS | BYES | {"?": (Kind.PLAYED, None)}
_OPPOSITE = {"1": "0", "½": "½", "0": "1", "+": "−", "−": "+"}
_Row = tuple[str, str, str, str]  # Title, federation, rating and outcome.
Crosstable = Sequence[tuple[str, Any, str]]


def card(games: str, **facts: Any) -> Event:
    """A game is "2345 1" or "GM ENG 2700 ½", with commas or new lines between the games.

    A dash is no title or no rating. A result may also be + or - for a forfeit, ? if still to play,
    or U, F, H or Z for the pairing, full, half or zero bye. `facts` are those of `Event`.
    """
    return Event(_games(_rows(games)), **facts)


def _rows(games: object) -> list[_Row]:
    rows: list[_Row] = []
    lines = (line.split() for line in re.split(r"[,\n]", str(games)) if line.strip())
    for number, words in enumerate(lines, 1):
        if len(words) not in (2, 4) or words[-1].upper() not in _ALL_OUTCOMES:
            reason = _("Write a game as “2345 1” or as “GM ENG 2700 ½”.")
            raise InputError(_("Round {number}: {reason}", number=number, reason=reason))
        title, code, rating = (word.strip("-") for word in ["", "", *words[:-1]][-3:])
        rows.append((title.upper(), code, rating, words[-1].upper()))
    return rows


def _games(rows: Iterable[Sequence[str]]) -> list[Game]:
    games = []
    for number, (*who, rating, outcome) in enumerate(rows, 1):
        kind, score = _ALL_OUTCOMES[outcome]
        title, code = who or ("", "")
        try:
            games.append(Game(rating, score, kind=kind, title=title, federation=code))
        except InputError as error:
            raise InputError(_("Round {number}: {reason}", number=number, reason=error)) from None
    return games


def card_control(games: str) -> Grid:
    """A card, written as for `card`, whose every game can be changed. It gives a list of games."""
    rows = _rows(games)
    if not any(title or code for title, code, _rating, _outcome in rows):
        lines = [[figure_box("", rating), _outcome_choice(made)] for _t, _c, rating, made in rows]
        return grid([_("Round"), _("Opponent"), _("Result")], lines, [92, 180], read=_games)
    lines = [
        [title_choice("", title), text_box("", code), figure_box("", rating), _outcome_choice(made)]
        for title, code, rating, made in rows
    ]
    headings = [_("Round"), _("Title"), _("Fed."), _("Rating"), _("Result")]
    return grid(headings, lines, [76, 54, 60, 160], read=_games)


def grid(
    headings: Sequence[str], rows: Iterable[Sequence[Any]], widths: Sequence[int], **options: Any
) -> Grid:
    """Numbered rows of controls, which give their values row by row. `widths` are in pixels.

    Where there is less room, the widest columns give way first.
    """
    numbered = {str(number): controls for number, controls in enumerate(rows, 1)}
    columns = " ".join(f"minmax(0, {width}px)" for width in widths)
    return Grid(headings, numbered, columns, **options)


def _outcome_choice(value: str) -> Any:
    codes = dict.fromkeys([*OUTCOMES, value])
    return choice("", {code: result_text(*_games([("", code)])) for code in codes}, value)


def crosstable_control(players: Crosstable) -> Grid:
    """A single round robin, as `round_robin` takes it. Each result follows the opponent's."""
    names = [name for name, _rating, _results in players]
    rows: dict[str, list[Any]] = {}
    for own, (name, rating, results) in enumerate(players):
        marks = results.replace("-", "−").split()
        if len(marks) != len(players):
            message = _("{name} needs a result for each player, with spaces between.", name=name)
            raise InputError(message)
        before = [_mirror(rows[other][own + 1]) for other in names[:own]]
        after = [choice("", [*_OPPOSITE], mark) for mark in marks[own + 1 :]]
        rows[name] = [figure_box("", rating), *before, _label("*"), *after]

    def read(values: Sequence[Sequence[str]]) -> Crosstable:
        lines = zip(names, values, strict=True)
        return [(name, rating, " ".join(marks)) for name, (rating, *marks) in lines]

    widths = f"var(--elo-rating, 58px) repeat({len(names)}, minmax(0, 44px))"
    return Grid([_("Player"), _("Rating"), *names], rows, widths, read=read)


def _label(text: str = "") -> Any:
    return widgets.Label(text)


def _mirror(control: Any) -> Any:
    label = _label()
    widgets.dlink((control, "value"), (label, "value"), _OPPOSITE.get)
    return label


def title_choice(label: str, value: str = "") -> Any:
    return choice(label, {"": "–", **{title: title for title in FIDE_TITLES}}, value)


def exemption_choice() -> Any:
    options: Mapping[str | None, str] = {name: exemption_text(name) for name in EXEMPTIONS}
    return choice(_("Exemption"), {"": _("none"), **options}, wide=True)
