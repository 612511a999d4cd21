"""The data of a question, set out as an arbiter would meet it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from elotutor.language import _, show
from elotutor.rules.editions import RuleSet, is_old, successor
from elotutor.rules.games import Event, System
from elotutor.sheet import Table
from elotutor.subjects.common.wording import opponent_text, own_figures, result_text

Crosstable = Sequence[tuple[str, int | None, str]]


def rules_sentence(rules: RuleSet) -> str:
    if rules.own:
        names = {"name": rules.name, "edition": rules.edition.name}
        use = _("Use the rules “{name}”, which are based on {edition}.", **names)
        return f"{use} {own_figures(rules)}".strip()
    if rules.coefficients:
        return _("Use the old Argentine rules ({name}).", name=rules.name)
    if is_old(rules):
        return _("Use FIDE's old rules ({name}).", name=rules.name)
    return _("Use FIDE's rules ({name}).", name=rules.name)


def old_rules_warning(rules: RuleSet | None) -> str:
    """The first words of a question that is not set under today's rules."""
    if rules is None or not is_old(rules):
        return ""
    if rules.start and (following := successor(rules)) and following.start:
        first, last = rules.start.year, (following.start - timedelta(days=1)).year
        years = show(first) if first == last else f"{first}–{last % 100:02}"
        return _("Old rules, of {years}:", years=years)
    return _("Old rules, of about 2004–06:")


def event_facts(event: Event, rules: RuleSet) -> list[str]:
    """What a card's table does not show, and that may decide which of its games count."""
    facts = []
    if event.system is System.MATCH:
        facts.append(_("It is a match of {n} games.", n=event.rounds))
    if event.time_control:
        facts.append(_("The rate of play is {clock}.", clock=event.time_control))
        if event.highest and rules.minutes_by_whole_field:
            facts.append(_("The highest rating in the event is {rating}.", rating=event.highest))
    if event.approved:
        facts.append(_("FIDE has approved that rate."))
    return [*facts, rules_sentence(rules)]


def card_table(event: Event, caption: str = "") -> Table:
    """A card on its side, with a column for each round."""
    games = event.games
    rarer: dict[str, list[Any]] = {
        _("Own rating"): [game.own_rating for game in games],
        _("Opponent's standard rating"): [game.standard for game in games],
        _("Rate of play"): [game.time_control for game in games],
    }
    rows = [
        [_("Opponent"), *map(opponent_text, games)],
        *([label, *map(show, facts)] for label, facts in rarer.items() if any(facts)),
        [_("Result"), *map(result_text, games)],
    ]
    headings = [_("Round"), *map(show, range(1, len(games) + 1))]
    return Table(headings, rows, caption, words=(0,))


def norm_card_table(event: Event) -> Table:
    card = card_table(event)
    titles = [_("Title"), *(game.title or "–" for game in event.games)]
    federations = [_("Federation"), *(game.federation or "–" for game in event.games)]
    return replace(card, rows=[titles, federations, *card.rows])


def card_tables(events: Sequence[Event]) -> list[Table]:
    tables = []
    for number, event in enumerate(events, 1):
        caption = _("Event {number}", number=number) if len(events) > 1 else ""
        start = _("starts on {day}", day=event.start) if event.start else ""
        tables.append(card_table(event, ", ".join(filter(None, [caption, start]))))
    return tables


def crosstable_table(rows: Crosstable) -> Table:
    lines = [
        [name, show(rating), *results.replace("-", "−").replace("*", "·").split()]
        for name, rating, results in rows
    ]
    return Table([_("Player"), _("Rating"), *(row[0] for row in rows)], lines, words=(0,))
