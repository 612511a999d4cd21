"""The norms that the players of a whole tournament seek, have made, or can still make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from elotutor.core.games import ALL_PLAY_ALL, Event, Kind
from elotutor.core.norms.arithmetic.foreign_field import ForeignField, foreign_field
from elotutor.core.norms.arithmetic.judging import NORM_GAMES, Applicant
from elotutor.core.norms.arithmetic.reach import within_reach
from elotutor.core.norms.arithmetic.routes import norm_card
from elotutor.core.norms.arithmetic.still_to_meet import StillToMeet
from elotutor.core.norms.last_round_result import LastRound, last_round_for
from elotutor.core.norms.result import NormCheck, check_for
from elotutor.core.rules.requirements import (
    COMPETITIONS,
    EXEMPTIONS,
    FIDE_NORMS,
    NATIONAL_EXEMPTIONS,
    NormRules,
)
from elotutor.core.tournament import Player, Tournament
from elotutor.language import _
from elotutor.language.inputs import option

NO_EXEMPTION = "none"


class Norms(NamedTuple):
    made: list[str]
    possible: list[str]


def is_woman(player: Player) -> bool | None:
    return (player.title or "").startswith("W") or player.woman


def titles_sought(player: Player) -> Sequence[NormRules]:
    """Those above the title held, from the highest down."""
    return _above(player.title, is_woman(player) is False)


@cache
def _above(held: str | None, man: bool) -> Sequence[NormRules]:
    return tuple(t for t in FIDE_NORMS if held not in t.masters and not (man and t.for_women))


@dataclass(frozen=True)
class NormDesk:
    """Checks one tournament's players, with the facts that they all share."""

    event: Tournament
    exemption: str | None  # As the arbiter declares it. Otherwise the field decides (1.4.3d).
    competition: str | None
    standard: bool

    @cached_property
    def field(self) -> ForeignField | None:
        return None if self.event.single_card else foreign_field(self.event)

    @cached_property
    def to_meet(self) -> StillToMeet:
        return StillToMeet(self.event)

    def applicant(self, player: Player, title: NormRules) -> Applicant:
        host, own = self.event.host, player.federation
        visitor = self.exemption in NATIONAL_EXEMPTIONS and host and own and own != host
        exemption = self.field if visitor or not self.exemption else self.exemption
        exemption = None if exemption == NO_EXEMPTION else exemption
        return Applicant(
            title, own, exemption, host, self.competition, ["rated"] * (not self.standard)
        )

    def check(self, player: Player, card: Event, title: NormRules) -> NormCheck:
        who = replace(self.applicant(player, title), sex_known=is_woman(player) is not None)
        return check_for(who, norm_card(card))

    def norms(self, player: Player, card: Event) -> Norms:
        """The highest open and women's norm made, and any above them that are not yet known."""
        made: dict[bool, str] = {}
        possible = []
        sought = titles_sought(player)
        for title in sought if self.competition else within_reach(card, sought):
            if title.for_women not in made:
                verdict = self.check(player, card, title).verdict
                if verdict == "yes":
                    made[title.for_women] = title.title
                possible += [title.title] * (verdict == "unknown")
        return Norms(list(made.values()), possible)

    def next_round_decides(self, card: Event) -> bool:
        """Whether one more game can make a norm, or else all the games left are known."""
        kinds = [game.kind for game in card.games]
        to_play, games = kinds.count(Kind.PENDING), kinds.count(Kind.PLAYED)
        unpaired = not to_play and len(kinds) < card.rounds
        least = NORM_GAMES - 2 if self.competition else NORM_GAMES - 1
        known = to_play == 1 or (to_play and card.system in ALL_PLAY_ALL)
        return bool(known or unpaired) and games + max(to_play, 1) >= least

    def prospects(self, player: Player, card: Event) -> Iterator[LastRound]:
        for title in titles_sought(player) if self.next_round_decides(card) else ():
            yield last_round_for(self.applicant(player, title), norm_card(card))


def norm_desk(
    event: Tournament, exemption: str | None, competition: str | None, *, standard: bool
) -> NormDesk:
    declared = option(exemption, [*EXEMPTIONS, NO_EXEMPTION], _("Exemption")) if exemption else None
    kind = option(competition, COMPETITIONS, _("Competition")) if competition else None
    return NormDesk(event, declared, kind, standard)
