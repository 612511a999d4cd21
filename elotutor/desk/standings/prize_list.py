"""An event's prize list, with each player's sex, age and rating taken from its file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from elotutor.desk.standings.category_names import limits_of
from elotutor.desk.standings.doubt_wording import Doubt
from elotutor.desk.standings.eligibility import Limits
from elotutor.desk.standings.prize_doubts import Entry, Settled, settled, waiting_for_lots
from elotutor.language import InputError, _, listing, points, show
from elotutor.rules.category_prizes import CategoryPrize
from elotutor.rules.tournament import Player
from elotutor.sheet import Explained, Sheet, Steps, Table, page_html, sheet_html, sheet_text
from elotutor.subjects.common.tournament import Tournament
from elotutor.subjects.prizes.amounts import money
from elotutor.subjects.prizes.categories import Category
from elotutor.subjects.prizes.category_result import (
    CategoryPrizes,
    category_rules,
    prize_name,
    prizes_text,
)
from elotutor.subjects.prizes.result import PrizeShares

UNKNOWN = "unknown"
_MOST_UNKNOWN_ROWS = 20


class EventAward(NamedTuple):
    category: str
    amount: Decimal | None  # None is a trophy.
    status: str  # "given", "nobody" or "unknown".
    number: int | None  # The winner's starting number.


@dataclass(frozen=True, repr=False)
class PrizeList(Explained):
    """An amount is None where it hangs on a fact that the file lacks."""

    players: Sequence[Player]  # In the order of the standings.
    ranks: Sequence[int]
    at_most: CategoryPrizes  # With every doubtful player counted in.
    lacking: Mapping[Entry, Sequence[str]]
    readings: Sequence[str]  # How each category was understood.
    finished: bool
    said: Mapping[str, Mapping[int, bool]]  # For each category, who was put in or out by hand.
    event_name: str
    cautions: Sequence[str] = ()  # About the standings on which it rests.

    @property
    def main(self) -> PrizeShares:
        return self.at_most.main

    @property
    def offered(self) -> bool:
        return bool(self.main.prizes or self.at_most.prizes)

    @cached_property
    def _settled(self) -> Settled:
        return settled(self.at_most, {*self.lacking})

    @property
    def amounts(self) -> list[Decimal | None]:
        return self._settled.amounts

    @property
    def fund(self) -> Decimal:
        return self.at_most.fund

    @property
    def unawarded(self) -> Decimal | None:
        return None if None in self.amounts else self.at_most.unawarded

    @cached_property
    def awards(self) -> list[EventAward]:
        awards = []
        for turn, (prize, place) in enumerate(self.at_most.given):
            award = EventAward(prize.category, prize.amount, status="nobody", number=None)
            if turn in self._settled.open_prizes:
                award = award._replace(status=UNKNOWN)
            elif place is not None:
                award = award._replace(status="given", number=self.players[place].number)
            awards.append(award)
        return awards

    def won_by(self, number: int) -> list[str]:
        return [*map(prize_name, self._prizes_of(number))]

    def _prizes_of(self, number: int) -> list[CategoryPrize]:
        pairs = zip(self.at_most.prizes, self.awards, strict=True)
        return [prize for prize, award in pairs if award.number == number]

    @cached_property
    def warnings(self) -> list[str]:
        warnings = [*self.cautions]
        if self.offered and not self.finished:
            warnings.append(
                _("The event is not finished. These prizes are as they stand now: do not pay them.")
            )
        if places := listing(waiting_for_lots(self.at_most, self.ranks)):
            text = _(
                "No tie-break parts the players in place {places}, so their prizes wait for the "
                "drawing of lots. They are shown in starting order.",
                places=places,
            )
            warnings.append(text)
        doubts = dict.fromkeys(category for category, _place in sorted(self._settled.deciding))
        known = [
            one for n, one in enumerate(self.at_most.given) if n not in self._settled.open_prizes
        ]
        return [*warnings, *map(self._doubt, doubts), *self.at_most.untaken_notes(known)]

    def _doubt(self, category: str) -> str:
        places = sorted(place for name, place in self._settled.deciding if name == category)
        eligible = next(one.eligible for one in self.at_most.prizes if one.category == category)
        members = [self.players[one] for one in eligible if (category, one) not in self.lacking]
        doubt = Doubt(
            category,
            facts=dict.fromkeys(fact for one in places for fact in self.lacking[category, one]),
            deciding=[self.players[place] for place in places],
            doubtful=len(eligible) - len(members),
            members=members,
            said=self.said[category],
        )
        return str(doubt)

    def _players_table(self) -> Table:
        rows, unknown = [], 0
        for player, rank, score, amount in zip(
            self.players, self.ranks, self.main.points, self.amounts, strict=True
        ):
            won = prizes_text(self._prizes_of(player.number))
            unknown += amount is None
            if amount or won or (amount is None and unknown <= _MOST_UNKNOWN_ROWS):
                receives = _("unknown") if amount is None else money(amount)
                rows.append([show(rank), player.name, points(score), won or "–", receives])
        if unknown > _MOST_UNKNOWN_ROWS:
            rows.append(["…", _("and others"), "", "", _("unknown")])
        headings = [_("Place"), _("Name"), _("Points"), _("Category prize"), _("Receives")]
        return Table(headings, rows, words=(1, 3))

    def _awards_table(self) -> Table:
        names = {player.number: player.name for player in self.players}
        rows = []
        for prize, award in zip(self.at_most.prizes, self.awards, strict=True):
            nobody = _("unknown") if award.status == UNKNOWN else _("nobody")
            worth = "–" if prize.amount is None else money(prize.amount)
            rows.append([prize_name(prize), worth, names.get(award.number or 0, nobody)])
        return Table([_("Category prize"), _("Prize"), _("Goes to")], rows, words=(0, 2))

    def _whole_sheet(self) -> Sheet:
        result = self.at_most
        if not result.prizes:
            return self.main.sheet()
        tables = [self._players_table(), self._awards_table()]
        if not self._settled.open_prizes:
            sheet = result.sheet()
            notes = result.main_sheet(result.given).notes
            return replace(sheet, tables=tables, notes=notes)
        verdict = _("Some prizes are unknown. The fund is {fund}", fund=money(self.fund))
        rules = category_rules(result.prizes, one_each=result.one_each)
        return Sheet(verdict, _("By the event's announced rules"), tables=tables, assumptions=rules)

    def sheets(self) -> list[Sheet]:
        """The list, and then its working. If prizes are unknown, the reason comes first."""
        if not self.offered:
            return []
        whole = self._whole_sheet()
        verdict = (
            whole.verdict if self.finished else _("Provisional: {prizes}", prizes=whole.verdict)
        )
        listed = replace(
            whole,
            verdict=verdict,
            steps=(),
            notes=[*(f"⚠ {warning}" for warning in self.warnings), *whole.notes],
            assumptions=[*self.readings, *whole.assumptions],
        )
        if self._settled.open_prizes:
            known = replace(listed, verdict=_("What is known so far"), notes=())
            return [Sheet(verdict, notes=listed.notes), known]
        working = Sheet(_("How the prizes were worked out"), steps=whole.steps)
        return [listed, working] if whole.steps else [listed]

    def _shown(self) -> list[Sheet]:
        return self.sheets() or [Sheet(_("No prizes were given."))]

    def set_out(self, steps: Steps) -> Sheet:
        return self._shown()[0]

    def to_print(self) -> list[Sheet]:
        """Its sheets, under the name of the event."""
        heading = Sheet(self.event_name, _("Prizes")) if self.event_name else Sheet(_("Prizes"))
        return [heading, *self._shown()]

    def html(self) -> str:
        return page_html(self.to_print())

    def __str__(self) -> str:
        return "\n\n".join(map(sheet_text, self._shown()))

    def _repr_html_(self) -> str:
        return "".join(map(sheet_html, self._shown()))


def _by_hand(category: Category, event: Tournament) -> dict[int, bool]:
    """Who is said to be in or out, by starting number."""
    said = {}
    for word in category.members or ():
        if not re.fullmatch(r"[-+]?\d{1,9}", word) or abs(int(word)) not in event.by_number:
            message = _("“{name}”: “{word}” is no player's starting number.")
            raise InputError(message.format(name=category.name, word=word[:20]))
        said[abs(int(word))] = int(word) > 0
    if len({word.isdigit() for word in category.members or ()}) > 1:
        message = _("“{name}”: list all its players, as in 3 7 12, or give each a sign: +3 -7.")
        raise InputError(message.format(name=category.name))
    return said


def _reading(name: str, limits: Limits | None, said: Mapping[int, bool], event: Tournament) -> str:
    """How the category was understood."""
    parts = [f"{limits}."] if limits else []
    for is_in, text in ((True, _("Counted in: {players}.")), (False, _("Left out: {players}."))):
        if names := [event.by_number[number].name for number in said if said[number] == is_in]:
            parts.append(text.format(players="; ".join(names)))
    return f"{name}: " + (" ".join(parts) or _("nobody"))


def _conventions(limits: Sequence[Limits]) -> Iterator[str]:
    if any(one.by_age for one in limits):
        yield _(
            "An age is the one reached in the year in which the event starts, and a limit "
            "includes that age."
        )
    if any(one.ratings and not one.unrated for one in limits):
        yield _("An unrated player is in no rating band that does not say so.")


def prize_list(
    event: Tournament,
    ranks: Mapping[int, int],
    main: PrizeShares,
    categories: Sequence[Category],
    *,
    one_each: bool,
    finished: bool,
) -> PrizeList:
    """`ranks` are by starting number, in the order of the standings."""
    players = [event.by_number[number] for number in ranks]
    has_ratings = any(player.rating for player in event.players)
    year = event.start.year if event.start else None
    prizes, readings, used = [], [], []
    lacking: dict[Entry, Sequence[str]] = {}
    by_hand = {category.name: _by_hand(category, event) for category in categories}
    for category in categories:
        said = by_hand[category.name]
        is_listed = category.members is not None and all(map(str.isdigit, category.members))
        limits = None if is_listed else limits_of(category.name, year)
        eligible = []
        for place, player in enumerate(players):
            if limits and player.number not in said:
                facts = limits.lacking(player, has_ratings=has_ratings)
            else:
                facts = [] if said.get(player.number) else None
            if facts is not None:
                eligible.append(place)
            if facts:
                lacking[category.name, place] = facts
        prizes += category.prizes(eligible)
        if said or str(limits).casefold() != category.name.casefold():
            readings.append(_reading(category.name, limits, said, event))
        used += [limits] if limits else []
    named = replace(main, names=[player.name for player in players])
    at_most = CategoryPrizes(named, prizes, one_each)
    readings += _conventions(used)
    return PrizeList(
        players,
        [*ranks.values()],
        at_most,
        lacking,
        readings,
        finished=finished,
        said=by_hand,
        event_name=event.name,
    )
