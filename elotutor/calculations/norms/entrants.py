"""The norms that the players of a whole tournament seek, have made, or can still make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from elotutor.calculations.norms.check import NormCheck, check_norm
from elotutor.calculations.norms.conditions import NORM_GAMES, Condition
from elotutor.calculations.norms.foreign_field import ForeignField, foreign_field
from elotutor.calculations.norms.last_round import LastRound, last_round
from elotutor.calculations.norms.reach import within_reach
from elotutor.calculations.norms.setting import NATIONAL_EXEMPTIONS
from elotutor.games import ALL_PLAY_ALL, Event, Kind
from elotutor.language import phrase
from elotutor.rules.titles import FIDE_NORMS, NormRules
from elotutor.tournament import Player, Tournament

NO_EXEMPTION = "none"
_SEX_UNKNOWN = Condition("woman", None, None, None, (phrase("the player's sex"),))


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

    def _facts(self, player: Player) -> dict[str, Any]:
        host, own = self.event.host, player.federation
        visitor = self.exemption in NATIONAL_EXEMPTIONS and host and own and own != host
        exemption = self.field if visitor or not self.exemption else self.exemption
        return {
            "federation": own,
            "host": host,
            "exemption": None if exemption == NO_EXEMPTION else exemption,
            "competition": self.competition,
            "unmet": () if self.standard else ["rated"],
        }

    def check(self, player: Player, card: Event, title: NormRules) -> NormCheck:
        check = check_norm(title, card, **self._facts(player))
        if title.for_women and is_woman(player) is None:
            return replace(check, conditions=[*check.conditions, _SEX_UNKNOWN])
        return check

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

    def prospects(self, player: Player, card: Event) -> Iterator[LastRound]:
        """What each title still needs, once the next round can decide it or all are known."""
        kinds = [game.kind for game in card.games]
        to_play, games = kinds.count(Kind.PENDING), kinds.count(Kind.PLAYED)
        unpaired = not to_play and len(kinds) < card.rounds
        least = NORM_GAMES - 2 if self.competition else NORM_GAMES - 1
        known = to_play == 1 or (to_play and card.system in ALL_PLAY_ALL)
        if (known or unpaired) and games + max(to_play, 1) >= least:
            yield from (last_round(t, card, **self._facts(player)) for t in titles_sought(player))
